"""A static site on which a student writes, plays and checks a program.

contents.py     every file of the site
kit.py          the Python that the site runs
packages.py     Pyodide and CodeMirror, from a CDN or copied in
completions.py  the library's names, for the editor
site/           the page
in_browser/     what the page asks of Python
"""
