"""A player that knows only what is on the screen."""
