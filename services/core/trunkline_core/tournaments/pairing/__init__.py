"""Who sits with whom. Nothing here reads the database, and only workers load it."""
