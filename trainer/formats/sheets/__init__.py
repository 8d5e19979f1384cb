"""CSV, TSV and .xlsx files."""
