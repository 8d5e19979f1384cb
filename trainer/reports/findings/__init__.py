"""The result of checking records."""
