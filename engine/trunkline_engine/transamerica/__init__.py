"""TransAmerica: join five secret cities with rails that everyone may share."""
