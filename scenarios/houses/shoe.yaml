# The face-up shoe game. Every other house starts from these settings unless it names another in based_on.
name: Shoe game
currency: $
game: shoe
decks: 6
soft_17: hit
blackjack_pays: 3 to 2
insurance_pays: 2 to 1
even_money: yes
hole_card: peek
late_blackjack_takes: all
naturals_paid: in-turn
double_on: any
double_for_less: yes
double_after_split: yes
double_card: down-unless-stiff
split_by: value
max_hands: 4
resplit_aces: no
hit_split_aces: no
surrender: no
settle_from: third-base
round_to: 0.25
rounding: down
min_bet: 5
max_bet: 5000
chips:
  0.25: bronze
  0.50: silver
  1: white
  2.50: pink
  5: red
  25: green
  100: black
  500: purple
  1000: orange
