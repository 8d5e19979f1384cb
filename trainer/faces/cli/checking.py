"""The command that checks records."""
