"""One module for each `breakout export KIND`. See subcommands.py for what a module provides."""
