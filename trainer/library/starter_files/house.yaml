# A house: your casino's rules. Every setting is listed. Change those that differ at your tables.
#
# To start from the values of another game, such as spanish-21, free-bet or european, make a new file:
#
#   dealer-trainer new house FILE --house spanish-21
#
# When you have made your changes:
#
#   dealer-trainer rules FILE    prints the rulebook that they make
#   dealer-trainer add FILE      puts the house in the menu's settings

name: NAME
currency: $

game: shoe                      # shoe (cards face up, never touched) or hand-held
decks: 6                        # 1 to 8
deck: standard                  # standard, or spanish, which has no 10s
soft_17: hit                    # what the dealer does on it: hit or stand
blackjack_pays: 3 to 2
blackjack_unit: no              # with 5, a blackjack wins its odds on whole fives, and 1 to 1 on the rest
natural_tie: push               # push, or wins: a blackjack beats the dealer's
charlie: no                     # 5, 6 or 7: so many cards without a bust win at once
twenty_one: stands              # stands, or wins: a player's 21 is paid at once
bonuses: none                   # none, yes for Spanish 21's table, or your own, such as {777: 3 to 2, suited-678: 2}
bonus_after_split: yes
dealer_22: busts                # busts, or pushes: when the dealer makes exactly 22, the hands that are left push
dealer_plays_out: no            # yes: the dealer draws even when no hand is left
insurance_pays: 2 to 1
insurance_for: anyone           # anyone or naturals
even_money: yes

hole_card: peek                 # peek (under an ace or a ten), peek-ace, no-peek or none
late_blackjack_takes: all       # if it is found after play: all, one-bet, one-per-hand or original-bet
naturals_paid: in-turn          # in-turn, before-play or at-end

double_on: any                  # any, or a range of hard totals, such as 9-11
double_for_less: yes
double_after_split: yes
double_card: down-unless-stiff  # down-unless-stiff or up
double_cards: 2                 # the most cards that a hand may hold when it doubles: 2, 3 or any
rescue: no                      # yes: a doubled hand may surrender, and loses one bet
free_doubles: no                # no, or a range of hard totals, such as 9-11

split_by: value                 # value (a king and a ten are a pair) or rank
max_hands: 4                    # 2 to 4
resplit_aces: no
hit_split_aces: no
free_splits: no                 # no, not-tens or any
surrender: no
surrender_against: any          # any or not-ace

settle_from: third-base         # third-base or first-base
round_to: 0.25                  # every bet and payout is a multiple of this
rounding: down                  # down or up
min_bet: 5
max_bet: 5000

# To offer side bets, write a list, as in [21+3, perfect-pairs]. The others are top-3, lucky-ladies,
# match-the-dealer, lucky-lucky, royal-match, buster, push-22 and pot-of-gold. For your own limits and odds, write:
#   side_bets:
#     perfect-pairs: {min: 1, max: 25, pays: {perfect: 30, coloured: 10, pair: 5}}
# With max: bet, a side bet may be no more than the seat's main bet.
side_bets: none
side_bets_settled: after-deal   # after-deal, after-peek or with-hand

case_bets: no                   # yes: every round opens before the deal, to look over the bets
calls: none                     # what the dealer calls out, such as {checks-play: 100, colour-up: yes}
approvals: none                 # the calls that wait for the floor, such as colour-up
call_words: none                # this house's own words for a call, such as {big-payout: Purple out}
remedies: none                  # the floor's own words, such as {late-bet: No bet.}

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
