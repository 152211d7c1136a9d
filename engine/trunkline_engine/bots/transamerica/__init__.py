"""TransAmerica's bots."""
