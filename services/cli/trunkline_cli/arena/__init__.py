"""`trunkline arena`: bots against each other."""
