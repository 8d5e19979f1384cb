"""Sessions, drills and saved progress: everything between the rules and a screen."""
