"""Taking a tournament from its start to its end, with nobody attending."""
