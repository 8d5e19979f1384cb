"""House files, and the notation of their settings."""
