"""What a class downloads: see `breakout export students`."""
