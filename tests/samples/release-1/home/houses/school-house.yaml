name: School house
based_on: shoe
min_bet: 15
