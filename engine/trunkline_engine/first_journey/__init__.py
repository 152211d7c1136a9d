"""Ticket to Ride: First Journey. Collect cards, claim routes, and complete six tickets."""
