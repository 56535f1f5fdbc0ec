"""Plays a program: the child process, one game, a robot player, and what it sets out to do."""
