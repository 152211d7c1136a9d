"""`trunkline up`: Postgres, Redis and the services, as children of one process."""
