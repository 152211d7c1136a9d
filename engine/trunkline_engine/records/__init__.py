"""A finished game as one JSON document, which anyone can check offline."""
