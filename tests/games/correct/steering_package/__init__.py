"""A package with relative imports. Where the ball lands on the paddle steers the rebound."""
