title: Side bets on threes and pairs
id: course-side-bets
pass_mark: 80
intro: |
  A side bet has its own place and its own pay table. Settle it as soon as the deal ends, from third base, before insurance or any play. Pay the best line that it makes, or take it. The hand plays on.

  21+3 reads the seat's two cards and your up card. A flush (one suit), a straight (ranks in a row) or trips (one rank) wins 9 to 1. An ace is high or low, but king, ace, 2 is no straight. Top 3 reads the same cards: trips win 90 to 1, a straight flush 180, suited trips 270.

  Perfect Pairs reads the seat's two cards. One rank wins 6 to 1; in one colour, 12 to 1; in one suit, 25 to 1. Hearts and diamonds are red, and clubs and spades are black.

scenarios:
  - id: three-in-a-row
    title: A second bet beside the first
    note: >-
      7, 8 and your 9 are a straight: 9 to 1 on $5 is $45. It is paid before play, and stays paid when the 18 loses.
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
    note: A flush needs your up card too. Seat 5's two spades lose. Seat 2's diamonds match your 7, and $3 wins $27.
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
    note: An ace may be low, so ace, 2, 3 is a straight. $4 at 9 to 1 is $36.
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
    note: "King, ace, 2 is no straight: an ace cannot be in the middle. Take the $5. The blackjack still wins its $15."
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
      Go by rank, not value. Ten, queen, king is neither trips nor a straight. Queen, king, ace is a straight, and $2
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
    note: Side bets come before the offer of insurance. Three clubs are a flush, and $5 wins $45.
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
      On $5 each: two diamonds are perfect, $125. A club and a spade are one colour, $60. A heart and a spade are a
      plain pair, $30.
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
    note: >-
      Two red jacks win 12 to 1: $36. A king and a queen could be split here, but they are not one rank, so that bet
      loses.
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
    note: Each bet has its own table. Three hearts win $45 on 21+3, but Top 3 has no line for a flush, so it loses.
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
    note: "Trips win $45 on 21+3 and, at 90 to 1, $180 on Top 3. A diamond and a spade are a plain pair: $4 wins $24."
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
      Both seats have a straight, $18 on 21+3. Only seat 2's is all one suit, so only it wins Top 3: 180 to 1 on $1.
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
    explain: The deal has decided it, and play would change the cards. It comes before everything else.

  - id: q-straight
    rule: side-bet-pays
    ask: In mixed suits, which of these is a straight for 21+3?
    answer: Ace, 2, 3
    wrong:
      - King, ace, 2
      - 10, jack, king
      - 2, 4, 6
    explain: An ace may be low or high, but a straight does not go round the corner.

  - id: q-nine-to-one
    rule: side-bet-pays
    ask: A flush wins 9 to 1. What do you pay on a $15 bet?
    answer: $135
    wrong:
      - $150
      - $125
      - $145
    explain: "Ten times the bet, less the bet: $150 less $15. The bet itself is not part of the payout."

  - id: q-colour
    rule: side-bet-pays
    ask: Which line of Perfect Pairs do the 4 of hearts and the 4 of diamonds make?
    answer: A coloured pair
    wrong:
      - A perfect pair
      - A plain pair only
      - None of the lines
    explain: Both are red, but the suits differ. Pay only the best line that the cards make.

  - id: q-hand-busts
    rule: side-bet-timing
    ask: A seat wins its 21+3 bet, and then its hand busts. What happens to the winnings?
    answer: The player keeps them
    wrong:
      - You take them back
      - You take half of them back
      - They ride on the next round
    explain: The two bets are separate. Neither result changes the other.
