"""Endless drills, and the rounds that they deal."""
