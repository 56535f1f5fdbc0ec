"""Your crush capstone. Begin with detector.py; events.py says what it reports.

Import nothing here, so that the arcade game still starts on a computer with no pymunk.
"""
