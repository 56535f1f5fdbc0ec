"""Projects that build on the arcade game. Each folder stands alone, and the game needs none."""
