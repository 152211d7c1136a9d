"""A stored tournament, and what its results come to."""
