"""The server: HTTP and WebSockets over `app`, and the page's files."""
