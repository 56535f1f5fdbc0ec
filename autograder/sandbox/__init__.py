"""Runs a program, and reports what it draws as plain data."""
