"""What check, report, progress, key and worksheet make, as text, CSV and pages."""
