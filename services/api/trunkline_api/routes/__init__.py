"""The routes, one module a subject, each with the schemas of its requests."""
