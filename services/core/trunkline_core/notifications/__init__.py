"""Each account's inbox, and its delivery to the outside."""
