"""What the adapters share: windows and time, things to draw, colours, fonts and pictures."""
