"""What the host has decided and written for the whole server."""
