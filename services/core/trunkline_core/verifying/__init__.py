"""Checking that what is stored agrees with itself. It only reads, so a live server may run it."""
