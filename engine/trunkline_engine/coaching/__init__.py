"""Teaching from an expert's advice. It sees what the seat sees, and nothing of the search."""
