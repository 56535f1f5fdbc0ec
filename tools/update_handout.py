"""Bring the tables in handout/assignment.md into line with the classic assignment file.

python -m tools.update_handout
"""

from autograder import load_assignment
from autograder.data.files import shipped_folder, write_atomically
from autograder.publish.handout.document import fill_blocks
from autograder.publish.handout.sections import read_page

if __name__ == "__main__":
    text = fill_blocks(read_page("assignment.md"), load_assignment())
    write_atomically(shipped_folder("handout") / "assignment.md", text)
