"""Bringing people in: invitation links, imports, and accounts that are made for them."""
