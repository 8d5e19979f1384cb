"""The trainer in a browser: a server that signs students in, and gives each a process of their own."""
