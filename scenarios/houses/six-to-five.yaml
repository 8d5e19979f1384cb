name: Six-to-five game
based_on: shoe
blackjack_pays: 6 to 5
even_money: no
double_card: up
round_to: 0.50
chips:
  0.50: silver
  1: white
  2.50: pink
  5: red
  25: green
  100: black
  500: purple
  1000: orange
