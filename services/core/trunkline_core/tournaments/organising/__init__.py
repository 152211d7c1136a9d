"""What an organiser does to a tournament."""
