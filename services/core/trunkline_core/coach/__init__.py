"""The expert as a teacher: hints in a running game, reviews of a finished one, and puzzles."""
