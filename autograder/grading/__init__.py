"""Runs an assignment's checks on one program."""
