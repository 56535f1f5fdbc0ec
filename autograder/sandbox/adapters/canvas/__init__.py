"""Stanford's two libraries called `graphics`, in which a shape is an id on a Canvas.

surface.py   the calls that both have
browser.py   Code in Place's, which runs in a web page
desktop.py   CS Bridge's and CS106A's, which extends Tk's canvas
tk*.py       the part of Tk that the desktop one inherits
"""
