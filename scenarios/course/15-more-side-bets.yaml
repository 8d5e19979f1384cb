title: Side bets on totals and matches
id: course-more-side-bets
pass_mark: 80
intro: |
  Here are four more side bets that you settle right after the deal. Each uses the player's first two cards, and two also use your up card. Casinos pay different odds, so always read the pay table.

  Lucky Ladies wins if the player's two cards make 20. Any 20 wins 4 to 1, and a 20 in one suit wins 9 to 1. The same rank and suit wins 19 to 1. Two queens of hearts win 125 to 1.

  Lucky Lucky adds your up card to the player's cards. 19 or 20 wins 2 to 1, and 21 wins 3 to 1. 6-7-8 wins 30 to 1, and 7-7-7 wins 50 to 1. In one suit, 21 wins 15 to 1, 6-7-8 wins 100 to 1, and 7-7-7 wins 200 to 1.

  Match the Dealer wins for each card with the same rank as your up card. A match wins 4 to 1, or 11 to 1 in the same suit. If both cards match, add the odds.

  Royal Match wins 5 to 2 on two cards of one suit. If they are the king and queen, it wins 25 to 1.

example:
  caption: The player's two cards make 20, so Lucky Ladies wins 4 to 1.
  at: pay
  house: {name: Shoe game with Lucky Ladies, based_on: shoe, side_bets: [lucky-ladies]}
  dealer: 7c 10
  seats:
    - seat: 4
      bet: 20
      cards: Kd Js
      side_bets: lucky-ladies 5
      play: wave

scenarios:
  - id: any-twenty
    title: Two players against an eight
    note: Seat 5 has 19, so it loses, even in one suit. Seat 2 has 20. At 4 to 1, $5 wins $20.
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
    note: Ace and 9 is also 20, so $3 wins $12. A blackjack is 21, so its Lucky Ladies bet loses.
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
      Each bet is $5. Queens of different suits win $20. Two diamonds win $45. Two jacks of spades have the same rank
      and suit, and win $95.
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
    note: Two queens of hearts win 125 to 1, which is $250. Your 6 cannot be a blackjack, so pay at once.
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
    note: >-
      Add your 5 to each hand. Seat 6 makes 21 and wins $15. Seat 4 makes 19 and wins $10. Seat 1 makes 18 and loses.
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
    note: >-
      Use the best total. Ace, ace, 9 is 21, all in clubs. At 15 to 1, that wins $30. Ace, 10, 9 is 20, so $4 wins $8.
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
    note: >-
      Both hands make 21, but both have a better win. Three sevens win 50 to 1, which is $150. 6-7-8 wins 30 to 1, which
      is also $150.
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
      A match must have the same rank. Seat 5's queen and ten lose. Seat 2's king wins $20. Settle both before you peek.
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
    note: >-
      Look at both cards. The diamond wins 11 to 1 and the club wins 4 to 1. Together that is 15 to 1, so $5 wins $75.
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
    note: >-
      A king and a queen of different suits lose. Two clubs win 5 to 2. That is twice the bet plus half of the bet, so
      $5 wins $12.50.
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
      Seat 7's 8 of spades wins $22 on Match the Dealer. Its two spades win $10 on Royal Match. Seat 3 has no match, but
      its king and queen win $75.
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
    explain: Any two cards that make 20 win. That includes soft 20.

  - id: q-both-match
    rule: side-bet-pays
    ask: Match the Dealer pays 4 to 1 a match. Both cards match, in other suits. What does $5 win?
    answer: $40
    wrong:
      - $20
      - $45
      - $80
    explain: Add the odds of the two matches. That makes 8 to 1, so $5 wins $40.

  - id: q-five-to-two
    rule: side-bet-pays
    ask: What does a $15 side bet win at 5 to 2?
    answer: $37.50
    wrong:
      - $22.50
      - $52.50
      - $75.00
    explain: Twice the bet is $30, and half of the bet is $7.50. Together that is $37.50.

  - id: q-which-cards
    rule: side-bet-pays
    ask: Which cards does Lucky Lucky add up?
    answer: The seat's two and the up card
    wrong:
      - The seat's two and the hole card
      - The seat's first three
      - The seat's two and no others
    explain: Only the player's first two cards and your up card count. Later cards do not.

  - id: q-two-lines
    rule: side-bet-pays
    ask: "A 6, a 7 and an 8 make two lines of Lucky Lucky: 6-7-8 and 21. Which do you pay?"
    answer: The higher line
    wrong:
      - The lower line
      - Both lines, added up
      - The one the player asks for
    explain: A side bet wins only its best hand. Match the Dealer is different, because each card can win separately.
