"""What people see: the command line, the table, plain mode and pages. These draw and forward input."""
