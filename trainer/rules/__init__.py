"""The game and its procedure. Standard library only: no clock, no random source, no I/O."""
