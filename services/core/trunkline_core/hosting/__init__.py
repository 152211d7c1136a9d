"""What admins set and write for the whole server, and how the first of them comes about."""
