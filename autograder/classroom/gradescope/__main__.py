import sys
from pathlib import Path

from autograder.classroom.gradescope.harness import grade_submission

if __name__ == "__main__":
    grade_submission(Path(sys.argv[1]))
