"""The HTTP API: parse, authorise, call the core, serialise."""
