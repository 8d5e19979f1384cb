# A typical Australian game. These are no casino's own rules.
name: Australian game
based_on: european
decks: 8
late_blackjack_takes: one-bet
max_hands: 3
side_bets: [perfect-pairs]
