"""Makes what students are given: the handout for this term's choices, and their folder."""
