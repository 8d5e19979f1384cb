# A house: your casino's rules. These are the shoe game's values. Change those that differ at your tables.
#
#   dealer-trainer rules FILE    prints the rulebook that they make
#   dealer-trainer add FILE      puts the house in the menu's settings

name: NAME
based_on: shoe                  # gives any setting that is left out below
currency: $

game: shoe                      # shoe (cards face up, never touched) or hand-held
decks: 6                        # 1 to 8
soft_17: hit                    # what the dealer does on it: hit or stand
blackjack_pays: 3 to 2
insurance_pays: 2 to 1
even_money: yes

hole_card: peek                 # peek (under an ace or a ten), peek-ace, no-peek or none
late_blackjack_takes: all       # of doubles and splits, if it is found after play: all or one-bet
naturals_paid: in-turn          # in-turn, before-play or at-end

double_on: any                  # any, 9-11 or 10-11
double_for_less: yes
double_after_split: yes
double_card: down-unless-stiff  # or up

split_by: value                 # value (a king and a ten are a pair) or rank
max_hands: 4                    # 2 to 4
resplit_aces: no
hit_split_aces: no
surrender: no

settle_from: third-base         # or first-base
round_to: 0.25                  # every bet and payout is a multiple of this
rounding: down                  # or up
min_bet: 5
max_bet: 5000

chips:                          # the rack
  0.25: bronze
  0.50: silver
  1: white
  2.50: pink
  5: red
  25: green
  100: black
  500: purple
  1000: orange
