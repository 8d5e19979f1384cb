"""The trainer in a browser, for one trainee or for a class."""
