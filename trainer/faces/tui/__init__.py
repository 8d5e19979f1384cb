"""The Textual application: screens that draw a session and forward keys and clicks to it."""
