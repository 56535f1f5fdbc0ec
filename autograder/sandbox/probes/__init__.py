"""These run in the confined child, beside a student's capstone, and put questions to it.

A probe only reports what the capstone did. The check, in the parent, decides what that is worth.
"""
