"""Databases, saved items, export and import: all of the SQL."""
