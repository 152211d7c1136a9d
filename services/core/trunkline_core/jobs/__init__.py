"""Work that no request waits for. Postgres holds it, and Redis only carries nudges."""
