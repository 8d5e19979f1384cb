"""The instructor's page of a served class."""
