"""Families and classes: their leaders, their members, and the accounts in their care."""
