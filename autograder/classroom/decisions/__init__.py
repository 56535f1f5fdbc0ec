"""What people decided about each student, in overrides.csv and on the marking page."""
