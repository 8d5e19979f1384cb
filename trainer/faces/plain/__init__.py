"""Plain mode: the same scenes, line by line, for screen readers and pipes."""
