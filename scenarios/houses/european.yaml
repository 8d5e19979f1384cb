name: European game
based_on: shoe
soft_17: stand
hole_card: none
double_on: 9-11
double_for_less: no
double_card: up
