"""Third parties' apps, which sign people in by OAuth and never see a password."""
