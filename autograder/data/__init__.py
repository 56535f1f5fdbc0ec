"""Results, submissions, settings, errors and file helpers."""
