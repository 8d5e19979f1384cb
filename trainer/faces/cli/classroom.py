"""Commands for running a class."""
