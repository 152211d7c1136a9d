"""One sender for each kind of channel. Only workers load them."""
