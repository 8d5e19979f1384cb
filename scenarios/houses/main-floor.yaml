# Typical of the main floor of a large American casino. These are no casino's own rules.
name: Main-floor game
based_on: six-to-five
blackjack_unit: 5
min_bet: 15
max_bet: 2000
side_bets: [21+3, lucky-ladies]
case_bets: yes
calls:
  checks-play: 100
  change: 100
  colour-up: yes
  double-for-less: yes
  double-hard-12: yes
  hit-hard-17: yes
  split-tens: yes
  side-bet-win: 500
approvals: colour-up, side-bet-win
