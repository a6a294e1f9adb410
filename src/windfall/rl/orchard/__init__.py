"""Many games of Orchard at once, on the compiled moves."""
