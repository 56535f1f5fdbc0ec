"""From a failure to its cause, and the line to fix."""
