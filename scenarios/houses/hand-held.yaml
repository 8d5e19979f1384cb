name: Hand-held game
based_on: shoe
game: hand-held
decks: 2
soft_17: stand
double_for_less: no
surrender: yes
