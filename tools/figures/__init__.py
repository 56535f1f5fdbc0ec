"""Draws the handout's figures by playing the solutions: python -m tools.figures

Each module here with a function `figures` is run. That returns PNG files by name, which go
into handout/figures unless the module names another FOLDER.
"""
