"""Stored games: creating, joining, playing and reading them."""
