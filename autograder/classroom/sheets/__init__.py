"""The spreadsheets: grades.csv, overrides.csv and the LMS gradebook."""
