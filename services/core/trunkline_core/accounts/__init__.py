"""Who is calling: accounts, guests, passwords and tokens."""
