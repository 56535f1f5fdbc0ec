"""The games that the grader plays. A scenario is a function of a Playtest that returns a record."""
