"""A whole shift: the same players at one table, round after round."""
