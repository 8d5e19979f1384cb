"""Self-contained, printable pages. Every value that reaches a template is escaped."""
