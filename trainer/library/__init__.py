"""Where packs and houses are found, added and started from."""
