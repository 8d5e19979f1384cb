# A typical American double-deck game. These are no casino's own rules.
name: Double-deck game
based_on: hand-held
soft_17: hit
surrender: no
case_bets: yes
calls:
  checks-play: 100
  change: 100
  colour-up: yes
  double-hard-12: yes
  hit-hard-17: yes
  split-tens: yes
approvals: colour-up
