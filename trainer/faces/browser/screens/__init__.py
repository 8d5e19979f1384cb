"""The browser's pages. Each is a function from an `Usher` to worded JSON data, which static/ draws."""
