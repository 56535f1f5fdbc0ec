"""What the grader knows about Breakout: its roles, its robot, its checks and its extensions."""
