"""The pages: the overview of the class, and the feedback that students get back."""
