"""Signing up, checking in, waiting and withdrawing."""
