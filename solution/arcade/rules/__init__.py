"""What happens in the game. Nothing here draws, waits or imports the graphics library."""
