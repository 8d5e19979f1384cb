# A pack of rounds to deal. Write what happens at the table: the right answers are worked out for you.
# Indent with spaces, never tabs. A line that starts with # is a comment.
#
#   dealer-trainer preview FILE    shows each round with its answers, and again whenever you save
#   dealer-trainer add FILE        puts the pack in the menu

title: NAME
intro: Shown before the first round. Say what the pack is about, or take this line out.
house: shoe             # or another built-in house, such as european, or a house file such as my-casino.yaml
pass_mark: 80           # per cent
# skills: payouts       # grades only what you name: signals, draws, payouts, insurance, order, side-bets,
#                       # limits, calls, incidents, chips
# example:              # one round to show with the intro. It is never dealt
#   caption: This player asks for a card.
#   dealer: 9 8
#   seats: [{bet: 10, cards: 10 4, play: scratch 5}]

scenarios:
  # To add a round, copy one from its dash downward, and give it a title of its own.
  - title: A hit and a stand
    note: Shown after the round.
    dealer: 9 7 2       # the up card, the hole card, then each draw
    seats:
      - bet: 15
        cards: 10 4     # only the first two
        play: scratch 5, wave     # each signal, and the card that it brings

  - title: A blackjack, a double and a split
    dealer: 6 10 K
    seats:
      - bet: 35
        cards: A Q      # with no play, the player stands
      - bet: 20
        cards: 6 5
        play: double 9
      - seat: 6         # 1 is first base; without it, the next seat along
        bet: 25
        cards: 8 8
        play: split 2 J, tap 9 / wave     # a split brings two cards, and / starts the next hand

  - title: Insurance, and a request to refuse
    dealer: A 8
    seats:
      - bet: 30
        cards: 10 6
        insurance: 20   # an amount, yes or even-money
        play: surrender refused, says hit, tap 4

  # - title: Side bets and a toke
  #   house: main-floor           # a house that offers them
  #   dealer: 9c 10               # s, h, d or c gives a suit, where a side bet depends on it
  #   seats:
  #     - bet: 25
  #       cards: 10h Jh
  #       side_bets: 21+3 5, lucky-ladies 5
  #       toke: 1                 # a bet for the dealer

questions:
  - ask: What does a $25 blackjack win at 3 to 2?
    answer: $37.50
    wrong: [$25, $30, $62.50]
    explain: The bet, and half as much again.
