"""What can be learnt from a program without running it."""
