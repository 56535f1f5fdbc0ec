"""Shows a submission to a person: live in the sandbox, outside it, or as a recorded clip."""
