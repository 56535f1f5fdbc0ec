"""The file formats of pictures and sounds, read and written without pygame."""
