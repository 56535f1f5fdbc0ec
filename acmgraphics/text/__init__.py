"""Fonts, and how big text is in them."""
