"""The browser client: static files, which the API serves."""
