"""What admins and moderators do, by a route or by a command. Each deed is in the audit log."""
