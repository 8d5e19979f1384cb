"""Each page around the table, described once as typed blocks. A face has one renderer for them all."""
