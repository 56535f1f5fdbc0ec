"""Draws the pictures that are kept in the repository: python -m tools.figures

Each module here with a function `figures` is run. That returns PNG files by name, which go
into handout/figures unless the module names another FOLDER.
"""
