"""Joining, pausing and leaving."""
