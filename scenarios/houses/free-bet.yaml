# A typical game of Free Bet Blackjack. These are no casino's own rules.
name: Free Bet
dealer_22: pushes
free_doubles: 9-11
free_splits: not-tens
double_card: up
resplit_aces: yes
side_bets:
  push-22: {min: 1, max: 25}
  pot-of-gold: {min: 1, max: 25}
