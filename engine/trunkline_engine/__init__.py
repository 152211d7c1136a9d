"""The games as a pure library: no database, network or clock."""
