"""The import paths that earlier releases taught, as adapters over today's code.

This folder is on the package's path, so `released/evidence.py` is `autograder.evidence`.
"""
