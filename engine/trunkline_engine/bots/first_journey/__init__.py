"""First Journey's bots."""
