"""What runs on Gradescope. `breakout export gradescope` packs it."""
