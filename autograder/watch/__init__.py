"""Works out, from frames alone, which shapes are the bricks, the ball and the paddle."""
