"""All that the server holds about one person: handing it over, and erasing it."""
