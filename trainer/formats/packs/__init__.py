"""Packs, and the notation of their scenarios."""
