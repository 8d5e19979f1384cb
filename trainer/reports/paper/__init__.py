"""Packs and drills, set out for a worksheet."""
