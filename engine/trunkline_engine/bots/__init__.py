"""Players that see only what their seat may see. Only workers and the command load them."""
