"""A small game, and a real JupyterLab in Chromium to play it in."""

import os

import pytest

from benchmarks.lab_driver import Lab, running_lab
from tests.notebooks.running import need_teach, text
from tests.support import need

GAME = """
from acmgraphics import *

class Game(GraphicsProgram):
    def run(self):
        self.heard = []
        self.block = GRect(0, 0, 20, 20)
        self.block.set_filled(True)
        self.block.set_color("red")
        self.add(self.block)
        while True:
            self.step()
            self.pause(10)

    def step(self):
        pass

    def mouse_moved(self, event):
        self.block.set_location(event.x - 10, event.y - 10)

    def mouse_clicked(self, event):
        self.heard.append((event.x, event.y))
        self.block.set_color("blue")

    def key_pressed(self, event):
        self.heard.append(event.key)
        if event.key == "q":
            self.exit()
"""
PLAY = "game = Game()\ngame.start(300, 150)"
RED, BLUE = [255, 0, 0], [0, 0, 255]


@pytest.fixture(scope="module")
def browser_tab(chromium, tmp_path_factory):
    need_teach()
    folder = tmp_path_factory.mktemp("lab")
    with running_lab(folder) as address:
        page = chromium.new_page(viewport={"width": 1000, "height": 900})
        page.set_default_timeout(60_000)
        yield Lab(page, address, folder)
        page.close()


def wait_for_pixel(lab, x, y, color):
    lab.page.wait_for_function(
        """([x, y, color]) => {
            const canvas = document.querySelector(".acmgraphics-game canvas");
            const pixel = canvas?.getContext("2d").getImageData(x, y, 1, 1).data;
            return pixel && color.every((value, index) => value == pixel[index]);
        }""",
        arg=[x, y, color],
    )


def open_with_game(lab, version):
    """Open a new notebook on this ipykernel, with the class Game defined in it."""
    if version == 6:
        need(os.environ.get("IPYKERNEL6_DIR"), "ipykernel 6 in the folder IPYKERNEL6_DIR")
    kernel = "ipykernel6" if version == 6 else "installed"
    lab.open(kernel, [GAME + "\nimport ipykernel\nprint(ipykernel.version_info[0])"])
    lab.run(0)
    assert text(lab.outputs(0)) == f"{version}\n"
    return lab
