"""One module for each `breakout COMMAND`. See subcommands.py for what a module provides."""
