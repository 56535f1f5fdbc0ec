"""Reference games. Never shipped to students."""
