"""A record's rounds, checked against the procedure."""
