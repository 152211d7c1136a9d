"""Tournaments, as callers see them. Anyone may see all of it."""
