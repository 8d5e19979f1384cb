"""One trainee's side of a browser: presses in, and screens out. It has no server, command line or thread."""
