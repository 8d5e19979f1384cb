"""The game: cards, money, houses and the procedure. Standard library only, with no I/O, clock or chance."""
