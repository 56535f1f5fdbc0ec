"""Notices beginners' mistakes and explains them."""
