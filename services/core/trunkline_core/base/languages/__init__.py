"""Saying things in the reader's language."""
