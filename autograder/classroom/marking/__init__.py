"""The marking page, and the bundles in which several people share its work."""
