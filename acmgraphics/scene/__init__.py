"""What lies behind the shapes: stacking, hit tests, and the flat list that displays draw."""
