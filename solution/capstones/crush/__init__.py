"""Impact and crush damage for any pymunk space, and a mode of the arcade game that shows it.

This file imports nothing, so that the arcade game starts on a computer with no pymunk.
"""
