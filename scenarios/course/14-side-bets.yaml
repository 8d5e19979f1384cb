title: Side bets on threes and pairs
id: course-side-bets
pass_mark: 80
intro: |
  A side bet is an extra bet on the cards. Each line of its pay table is a winning hand, with its odds. Settle the bet right after the deal, before insurance. Pay the best winning hand, or take the bet.

  Start at third base. After that, the main hands play as usual.

  21+3 uses the player's two cards and your up card. A flush (one suit), a straight (ranks in a row) or three of a kind wins 9 to 1. An ace can be high or low, but king, ace, 2 is not a straight.

  Top 3 uses the same cards. Three of a kind wins 90 to 1. A straight flush wins 180 to 1. Three of a kind in one suit wins 270 to 1.

  Perfect Pairs uses only the player's two cards. A pair wins 6 to 1. A coloured pair, in one colour, wins 12 to 1. A perfect pair, in one suit, wins 25 to 1. Hearts and diamonds are red. Clubs and spades are black.

example:
  caption: The player's cards and your up card are all hearts. This flush wins 21+3.
  at: pay
  house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
  dealer: 8h 10
  seats:
    - seat: 4
      bet: 20
      cards: Kh 9h
      side_bets: 21+3 5
      play: wave

scenarios:
  - id: three-in-a-row
    title: A second bet beside the first
    note: >-
      The 7, the 8 and your 9 are a straight. At 9 to 1, $5 wins $45. Pay it before play. The player keeps it when the
      18 loses.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: 9c 10
    seats:
      - seat: 4
        bet: 10
        side_bets: 21+3 5
        cards: 7h 8h
        play: hit 3

  - id: two-of-a-suit
    title: Two players against a seven
    note: >-
      A flush must include your up card. Seat 5's two spades lose. Seat 2 has two diamonds, and your 7 is a diamond, so
      $3 wins $27.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: 7d 10
    seats:
      - seat: 2
        bet: 15
        side_bets: 21+3 3
        cards: Kd 9d
        play: wave
      - seat: 5
        bet: 10
        side_bets: 21+3 5
        cards: Qs 8s
        play: wave

  - id: ace-low
    title: Small cards and an ace
    note: An ace can be low, so ace, 2, 3 is a straight. At 9 to 1, $4 wins $36.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: 3s 10 5
    seats:
      - seat: 3
        bet: 20
        side_bets: 21+3 4
        cards: Ah 2c
        play: hit 6, wave

  - id: round-the-corner
    title: The dealer shows a two
    note: >-
      King, ace, 2 is not a straight, because an ace cannot be in the middle. Take the $5. The blackjack still wins $15.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: 2d 10
    seats:
      - seat: 3
        bet: 10
        side_bets: 21+3 5
        cards: Ks Ah

  - id: pictures
    title: Pictures all round
    note: >-
      Look at the ranks, not the values. Ten, queen, king is not a winning hand. Queen, king, ace is a straight, so $2
      wins $18.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: Qh 9
    seats:
      - seat: 1
        bet: 10
        side_bets: 21+3 2
        cards: Kc As
      - seat: 6
        bet: 25
        side_bets: 21+3 5
        cards: Kd 10s
        play: wave

  - id: before-insurance
    title: The dealer shows an ace
    note: Settle side bets before you offer insurance. Three clubs are a flush, so $5 wins $45.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: Ac 7
    seats:
      - seat: 4
        bet: 20
        side_bets: 21+3 5
        cards: 10c 9c
        insurance: 10
        play: wave

  - id: three-pairs
    title: Eights, nines and tens
    note: >-
      Each bet is $5. Two diamonds are a perfect pair and win $125. A club and a spade are both black and win $60. A
      heart and a spade win $30.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: 7s 10
    seats:
      - seat: 1
        bet: 10
        side_bets: perfect-pairs 5
        cards: 9h 9s
        play: wave
      - seat: 4
        bet: 10
        side_bets: perfect-pairs 5
        cards: 10c 10s
        play: wave
      - seat: 7
        bet: 10
        side_bets: perfect-pairs 5
        cards: 8d 8d
        play: wave

  - id: value-is-no-pair
    title: Two hands of twenty
    note: Two red jacks win 12 to 1, which is $36. A king and a queen are not the same rank, so that bet loses.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: 8c 10
    seats:
      - seat: 2
        bet: 15
        side_bets: perfect-pairs 5
        cards: Kh Qh
        play: wave
      - seat: 5
        bet: 15
        side_bets: perfect-pairs 3
        cards: Jh Jd
        play: wave

  - id: flush-is-not-enough
    title: Two side bets at one seat
    note: >-
      Each side bet has its own pay table. Three hearts win $45 on 21+3. A flush is not a winning hand for Top 3, so
      that bet loses.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: 6h 10 2
    seats:
      - seat: 4
        bet: 25
        side_bets: 21+3 5, top-3 5
        cards: Kh 9h
        play: wave

  - id: three-sixes
    title: Sixes
    note: >-
      Three sixes win $45 on 21+3. On Top 3 they win 90 to 1, which is $180. The pair is one red card and one black
      card, so $4 wins $24.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: 6c 10 9
    seats:
      - seat: 3
        bet: 10
        side_bets: 21+3 5, top-3 2, perfect-pairs 4
        cards: 6d 6s
        play: wave

  - id: best-line
    title: Spades and hearts
    note: >-
      Both seats have a straight, and each wins $18 on 21+3. Only seat 2's straight is all one suit. It also wins Top 3,
      so $1 wins $180.
    house: {name: Shoe game with side bets, based_on: shoe, side_bets: [21+3, top-3, perfect-pairs]}
    dealer: 9s 8
    seats:
      - seat: 2
        bet: 10
        side_bets: 21+3 2, top-3 1
        cards: 10s 8s
        play: wave
      - seat: 6
        bet: 10
        side_bets: 21+3 2, top-3 1
        cards: 10h 8h
        play: wave

questions:
  - id: q-when
    rule: side-bet-timing
    ask: When is a side bet such as 21+3 settled?
    answer: Right after the deal
    wrong:
      - After the offer of insurance
      - In that seat's turn
      - With the hands, at the end
    explain: The result is known right after the deal. Settle it before insurance, and before anyone gets more cards.

  - id: q-straight
    rule: side-bet-pays
    ask: In mixed suits, which of these is a straight for 21+3?
    answer: Ace, 2, 3
    wrong:
      - King, ace, 2
      - 10, jack, king
      - 2, 4, 6
    explain: An ace can be the lowest or the highest card of a straight. It cannot be in the middle.

  - id: q-nine-to-one
    rule: side-bet-pays
    ask: A flush wins 9 to 1. What do you pay on a $15 bet?
    answer: $135
    wrong:
      - $150
      - $125
      - $145
    explain: Multiply the bet by 10, and then subtract the bet. $150 minus $15 is $135.

  - id: q-colour
    rule: side-bet-pays
    ask: Which line of Perfect Pairs do the 4 of hearts and the 4 of diamonds make?
    answer: A coloured pair
    wrong:
      - A perfect pair
      - A plain pair only
      - None of the lines
    explain: Both cards are red, but their suits are different. Pay only the best hand that the cards make.

  - id: q-hand-busts
    rule: side-bet-timing
    ask: A seat wins its 21+3 bet, and then its hand busts. What happens to the winnings?
    answer: The player keeps them
    wrong:
      - You take them back
      - You take half of them back
      - They are bet on the next round
    explain: The two bets are separate. One result does not change the other.
