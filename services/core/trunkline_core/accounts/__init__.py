"""Who is calling: accounts, guests, passwords, addresses and tokens."""
