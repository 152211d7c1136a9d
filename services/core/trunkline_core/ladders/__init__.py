"""Ladders. Everything about one is written under its row's lock."""
