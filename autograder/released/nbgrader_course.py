"""What an exported nbgrader course imports."""

from autograder.publish.nbgrader import configure, grade_stage

__all__ = ["configure", "grade_stage"]
