"""Serving the browser's pages with aiohttp, to one trainee or to a class."""
