"""The use cases and their SQL, one folder a subject."""
