"""Trains casino blackjack dealers and checks their procedure."""
