"""From a download to one program for each student."""
