"""Shows a game and passes on the player's input. It reads the rules' objects, never alters them."""
