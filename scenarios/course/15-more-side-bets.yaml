title: Side bets on totals and matches
id: course-more-side-bets
pass_mark: 80
intro: |
  These four are also settled after the deal. Odds are to 1, and differ between casinos, so read the pay table.

  Lucky Ladies wins if the seat's two cards make 20, soft or hard: 4; one suit, 9; one rank and suit, 19; two queens of hearts, 125.

  Lucky Lucky adds your up card to those two: 19 or 20 wins 2; 21 wins 3, or 15 in one suit; 6-7-8 wins 30, or 100; 7-7-7 wins 50, or 200.

  Match the Dealer pays for each card of your up card's rank: 4, or 11 in the same suit. With two matches, add the odds.

  Royal Match pays 5 to 2 on two cards of one suit, or 25 to 1 if they are the king and queen.

scenarios:
  - id: any-twenty
    title: Two players against an eight
    note: "Seat 5 has 19, so its suit is no help. Seat 2 has a plain 20: 4 to 1 on $5 is $20."
    house: {name: Shoe game with Lucky Ladies, based_on: shoe, side_bets: [lucky-ladies]}
    dealer: 8d 10
    seats:
      - seat: 2
        bet: 10
        side_bets: lucky-ladies 5
        cards: Kc 10h
        play: wave
      - seat: 5
        bet: 10
        side_bets: lucky-ladies 5
        cards: Qh 9h
        play: wave

  - id: soft-twenty
    title: An ace at each seat
    note: Ace and 9 is a 20 too, and $3 wins $12. A blackjack is 21, so its Lucky Ladies loses.
    house: {name: Shoe game with Lucky Ladies, based_on: shoe, side_bets: [lucky-ladies]}
    dealer: 7c 10
    seats:
      - seat: 3
        bet: 15
        side_bets: lucky-ladies 3
        cards: Ad 9s
        play: wave
      - seat: 6
        bet: 10
        side_bets: lucky-ladies 5
        cards: Ah Qh

  - id: three-twenties
    title: Pictures at three seats
    note: >-
      On $5 each: queens of two suits are a plain 20, $20. Two diamonds win $45. Two jacks of spades are matched, and
      win $95.
    house: {name: Shoe game with Lucky Ladies, based_on: shoe, side_bets: [lucky-ladies]}
    dealer: 9h 9
    seats:
      - seat: 1
        bet: 10
        side_bets: lucky-ladies 5
        cards: Js Js
        play: wave
      - seat: 4
        bet: 10
        side_bets: lucky-ladies 5
        cards: Kd 10d
        play: wave
      - seat: 7
        bet: 10
        side_bets: lucky-ladies 5
        cards: Qh Qd
        play: wave

  - id: ladies
    title: Two queens against a six
    note: "Two queens of hearts win 125 to 1: $250. Your 6 cannot be a blackjack, so there is nothing to wait for."
    house: {name: Shoe game with Lucky Ladies, based_on: shoe, side_bets: [lucky-ladies]}
    dealer: 6s 10 3
    seats:
      - seat: 4
        bet: 25
        side_bets: lucky-ladies 2
        cards: Qh Qh
        play: wave

  - id: three-card-totals
    title: Three players against a five
    note: Add your 5 to each hand. Seat 6 makes 21 and wins $15, seat 4 makes 19 and wins $10, and seat 1's 18 loses.
    house: {name: Shoe game with Lucky Lucky, based_on: shoe, side_bets: [lucky-lucky]}
    dealer: 5d 10 2
    seats:
      - seat: 1
        bet: 10
        side_bets: lucky-lucky 5
        cards: 10c 3h
        play: wave
      - seat: 4
        bet: 10
        side_bets: lucky-lucky 5
        cards: 9s 5h
        play: wave
      - seat: 6
        bet: 10
        side_bets: lucky-lucky 5
        cards: Kh 6c
        play: wave

  - id: ace-either-way
    title: Aces against a nine
    note: "Take the best total. Ace, ace, 9 is 21 in clubs: 15 to 1, $30. Ace, 10, 9 is 20, and $4 wins $8."
    house: {name: Shoe game with Lucky Lucky, based_on: shoe, side_bets: [lucky-lucky]}
    dealer: 9c 8
    seats:
      - seat: 2
        bet: 10
        side_bets: lucky-lucky 4
        cards: As 10d
      - seat: 5
        bet: 10
        side_bets: lucky-lucky 2
        cards: Ac Ac
        play: hit 7, wave

  - id: six-seven-eight
    title: Two players against a seven
    note: Both make 21, but each has a better line. Three sevens win 50 to 1, $150. 6-7-8 wins 30 to 1, also $150.
    house: {name: Shoe game with Lucky Lucky, based_on: shoe, side_bets: [lucky-lucky]}
    dealer: 7h 10
    seats:
      - seat: 3
        bet: 10
        side_bets: lucky-lucky 5
        cards: 6s 8d
        play: hit 5, wave
      - seat: 6
        bet: 10
        side_bets: lucky-lucky 3
        cards: 7c 7d
        play: hit 4, wave

  - id: one-match
    title: The dealer shows a king
    note: >-
      A match is by rank. Seat 5's ten-value cards lose, and seat 2's king wins $20. Both are settled before the peek.
    house: {name: Shoe game with matching bets, based_on: shoe, side_bets: [match-the-dealer, royal-match]}
    dealer: Ks 8
    seats:
      - seat: 2
        bet: 10
        side_bets: match-the-dealer 5
        cards: Kd 9c
        play: wave
      - seat: 5
        bet: 10
        side_bets: match-the-dealer 5
        cards: Qs 10s
        play: wave

  - id: two-matches
    title: Nines
    note: Look at both cards. The diamond wins 11 and the club 4, so 15 to 1 on $5 is $75.
    house: {name: Shoe game with matching bets, based_on: shoe, side_bets: [match-the-dealer, royal-match]}
    dealer: 9d 10
    seats:
      - seat: 4
        bet: 20
        side_bets: match-the-dealer 5
        cards: 9d 9c
        play: wave

  - id: five-to-two
    title: Two players against a four
    note: "A king and a queen of two suits lose. Two clubs win 5 to 2: twice the bet and half again, $12.50."
    house: {name: Shoe game with matching bets, based_on: shoe, side_bets: [match-the-dealer, royal-match]}
    dealer: 4h 10 4
    seats:
      - seat: 1
        bet: 10
        side_bets: royal-match 5
        cards: Jc 9c
        play: wave
      - seat: 5
        bet: 10
        side_bets: royal-match 5
        cards: Kh Qd
        play: wave

  - id: royal
    title: Spades at two seats
    note: >-
      Seat 7's 8 of spades wins 11 to 1, $22, and its two spades $10. Seat 3 has no match, but its royal wins 25 to 1:
      $75.
    house: {name: Shoe game with matching bets, based_on: shoe, side_bets: [match-the-dealer, royal-match]}
    dealer: 8s 10
    seats:
      - seat: 3
        bet: 15
        side_bets: match-the-dealer 2, royal-match 3
        cards: Ks Qs
        play: wave
      - seat: 7
        bet: 10
        side_bets: match-the-dealer 2, royal-match 4
        cards: 8s Js
        play: wave

questions:
  - id: q-twenty
    rule: side-bet-pays
    ask: Which of these first two cards win Lucky Ladies?
    answer: Ace and 9
    wrong:
      - Ace and queen
      - Queen and 9
      - 8 and 8
    explain: Any two cards that make 20 win, and a soft 20 is one.

  - id: q-both-match
    rule: side-bet-pays
    ask: Match the Dealer pays 4 to 1 a match. Both cards match, in other suits. What does $5 win?
    answer: $40
    wrong:
      - $20
      - $45
      - $80
    explain: "The odds are added: 4 and 4 make 8 to 1."

  - id: q-five-to-two
    rule: side-bet-pays
    ask: What does a $15 side bet win at 5 to 2?
    answer: $37.50
    wrong:
      - $22.50
      - $52.50
      - $75.00
    explain: Twice the bet is $30, and half of it is $7.50.

  - id: q-which-cards
    rule: side-bet-pays
    ask: Which cards does Lucky Lucky add up?
    answer: The seat's two and the up card
    wrong:
      - The seat's two and the hole card
      - The seat's first three
      - The seat's two and no others
    explain: It is decided by the deal. A card drawn later does not count.

  - id: q-two-lines
    rule: side-bet-pays
    ask: "A 6, a 7 and an 8 make two lines of Lucky Lucky: 6-7-8 and 21. Which do you pay?"
    answer: The higher line
    wrong:
      - The lower line
      - Both lines, added up
      - Whichever is asked for
    explain: A bet wins only its best line. Match the Dealer differs because each card is judged by itself.
