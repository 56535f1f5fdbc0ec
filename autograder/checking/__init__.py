"""The way to drive a program and to write a check. It knows no game."""
