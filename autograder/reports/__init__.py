"""Shows a result: in a terminal, as a page or as a picture."""
