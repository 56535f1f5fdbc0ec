"""The display of an exported site, where the program runs under Pyodide in a worker.

    page.js  <-- frames, sounds, output --  worker.js  <-->  display.py
             --------- input ----------->

The folder `site` holds the files that `breakout export web` copies.
"""

import sys

from acmgraphics.displays.base import Display


def create() -> Display:
    # In a site, launch.py supplies the display and this is never called.
    sys.exit("To play a program in a browser, run: breakout export web PROGRAM --out site --serve")
