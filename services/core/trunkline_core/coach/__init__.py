"""The expert as a teacher: hints in a running game, and reviews of a finished one."""
