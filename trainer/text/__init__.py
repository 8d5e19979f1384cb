"""Every sentence about the game that a trainee is told."""
