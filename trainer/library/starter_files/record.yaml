# A record: what a dealer really did, mistakes and all. These two rounds were dealt rightly.
#
#   dealer-trainer check FILE    says what was wrong, under which rule, and what it cost

title: NAME
house: shoe             # or another built-in house, such as european, or a house file

scenarios:
  - id: 1
    staff: Dealer A     # who dealt
    dealer: 9 7 2       # the up card, the hole card, then each card that was drawn
    seats:
      - bet: 35
        cards: A K      # the first two, or the whole hand; ? is a card that was not seen
        paid: 52.50     # the winnings without the stake, push, take, win, void, or -10 for part of a stake
      - seat: 4
        bet: 25
        cards: 8 8
        play: split 3 K, double 10 / wave     # each signal and the cards given; / starts the next hand
        paid: 50 push   # one entry for each hand
        toke: 2         # a bet for the dealer
        toke_paid: 2
        # side_bets: 21+3 5, buster 2   # in a house that offers them; write the cards' suits too, as in 8h 8s
        # side_paid: 45 take            # one entry for each side bet

  - id: 2
    staff: Dealer A
    dealer: A 8
    seats:
      - bet: 20
        cards: 10 5
        insurance: 10   # the bet that the dealer let stand
        play: tap 9
        paid: take
        insurance_paid: take
        # saw: no-peek  # a fault that cards and money cannot show, or a remark of your own
