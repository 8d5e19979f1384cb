# A typical game of Spanish 21. These are no casino's own rules.
name: Spanish 21
deck: spanish
natural_tie: wins
twenty_one: wins
bonuses: yes
double_cards: any
double_card: up
rescue: yes
surrender: yes
resplit_aces: yes
hit_split_aces: yes
side_bets:
  match-the-dealer:
    min: 1
    max: 25
    pays: {suited: 9, match: 4}
