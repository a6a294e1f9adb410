"""The static site, which runs Windfall in the browser alone."""
