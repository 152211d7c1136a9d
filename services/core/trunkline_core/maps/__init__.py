"""Stored maps. A game is pinned to one edition, so changing a map never changes a game."""
