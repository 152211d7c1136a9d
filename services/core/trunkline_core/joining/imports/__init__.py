"""Importing members from a spreadsheet: reading it, a preview, and then the work."""
