"""The HTTP routes, a module for each subject. `docs/server.md` lists them."""
