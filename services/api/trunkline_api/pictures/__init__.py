"""A game as an SVG picture, for clients that draw nothing themselves."""
