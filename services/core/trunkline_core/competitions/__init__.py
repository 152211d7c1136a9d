"""What ladders and tournaments share."""
