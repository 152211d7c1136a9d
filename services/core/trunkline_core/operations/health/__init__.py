"""Whether the server is well, in words for a host who is no engineer."""
