"""Reads and writes the files that people make: packs, houses, records and classes."""
