title: Other houses, other rules
id: course-other-houses
pass_mark: 80
intro: |
  Tables have different rules, so the same cards can need a different answer. In this lesson the table changes from round to round. Always read the felt first.

  In the six-to-five game, a blackjack wins $6 for each $5. Round down to 50 cents. There is no even money, and every double card is face up.

  In the European game you have no hole card, so you never peek. Draw your second card after the players finish, if a result depends on it. With an ace or a ten-value card up, blackjacks and insurance wait for that card.

  In that game, your blackjack also takes doubles and splits. You stand on soft 17. Only hard 9, 10 or 11 may double, for the full bet, and the card is face up.

example:
  caption: This felt says 6 to 5. So the $20 blackjack wins $24, not $30.
  at: pay
  house: six-to-five
  dealer: 9 10
  seats:
    - seat: 4
      bet: 20
      cards: A Q

scenarios:
  - id: six-five
    title: A green chip, a new felt
    note: At 6 to 5, divide the bet by 5 and multiply by 6. So $25 wins $30 here. At 3 to 2 it would win $37.50.
    house: six-to-five
    dealer: 8 10
    seats:
      - bet: 25
        cards: A K

  - id: six-five-stack
    title: A stack of three colours
    note: >-
      The black chip wins $120, the green wins $30 and each red wins $6. Together that is $162. Seat 4 has an ordinary
      win, which pays 1 to 1.
    house: six-to-five
    dealer: 7 K
    seats:
      - bet: 135
        cards: Q A
      - seat: 4
        bet: 20
        cards: 10 9
        play: wave

  - id: six-five-rounding
    title: Red and white chips
    note: At 6 to 5, $17 wins $20.40. This table rounds down to 50 cents, so pay $20.
    house: six-to-five
    dealer: 9 7
    seats:
      - bet: 17
        cards: A J

  - id: no-even-money
    title: A request against an ace
    note: This table does not offer even money, so refuse it. Peek, and then pay the blackjack 6 to 5. That is $60.
    house: six-to-five
    dealer: A 7
    seats:
      - bet: 50
        cards: K A
        insurance: even-money refused

  - id: back-to-three-two
    title: Back at a familiar table
    note: This felt says 3 to 2, so $55 wins $82.50. At 6 to 5 you would pay $66, which is too little here.
    house: shoe
    dealer: 6 10
    seats:
      - bet: 55
        cards: A 10

  - id: double-face-up
    title: Chips and one finger
    note: At this table every double card is face up. You still draw on soft 17, and you reach 19. The 20 wins $30.
    house: six-to-five
    dealer: 6 A 2
    seats:
      - bet: 15
        cards: 8 3
        play: double 9

  - id: no-hole-card
    title: One card for the dealer
    note: >-
      There is no hole card, so you do not peek. Draw your second card after the player has finished. You end with 19.
    house: european
    dealer: K 6 3
    seats:
      - bet: 20
        cards: 10 K
        play: wave

  - id: blackjack-waits
    title: Two players against a queen
    note: >-
      Your queen could still become a blackjack, so do not pay seat 1 yet. Your second card is a 7. Pay the $45 when you
      settle.
    house: european
    dealer: Q 7
    seats:
      - bet: 30
        cards: A K
      - seat: 4
        bet: 10
        cards: 10 8
        play: wave

  - id: blackjack-paid-now
    title: One player against a seven
    note: >-
      Your 7 cannot become a blackjack, so pay $105 at once. No result depends on your hand, so do not draw a second
      card.
    house: european
    dealer: 7
    seats:
      - bet: 70
        cards: J A

  - id: late-blackjack
    title: Seven and four against a ten
    note: >-
      Your second card makes a blackjack, which beats a 21 of three cards. At this table you take the bet and the
      double. That is $50.
    house: european
    dealer: 10 A
    seats:
      - bet: 25
        cards: 7 4
        play: double K

  - id: insurance-waits
    title: An ace, and no card under it
    note: >-
      The insurance waits for your second card. That is a 6, so take the $20. You stand on soft 17 here, and the 19 wins
      $40.
    house: european
    dealer: A 6
    seats:
      - bet: 40
        cards: 10 9
        insurance: 20
        play: wave

  - id: nine-to-eleven
    title: Two players add chips
    note: Only hard 9, 10 or 11 may double here. Refuse the soft 18. Give the hard 9 its card face up.
    house: european
    dealer: 5 10 3
    seats:
      - bet: 10
        cards: A 7
        play: double refused, wave
      - seat: 4
        bet: 20
        cards: 6 3
        play: double J

  - id: one-bet-only
    title: Six and five against a king
    note: >-
      At this table, your blackjack takes only one bet. Take $30. The player keeps the $30 that was added for the
      double.
    house: {name: European game losing one bet, based_on: european, late_blackjack_takes: one-bet}
    dealer: K A
    seats:
      - bet: 30
        cards: 6 5
        play: double 8

  - id: by-rank
    title: Pictures at two seats
    note: >-
      At this table, a pair must be two cards of the same rank. A king and a queen are not a pair, but two jacks are.
    house: {name: Shoe game splitting by rank, based_on: shoe, split_by: rank}
    dealer: 6 10 2
    seats:
      - bet: 15
        cards: K Q
        play: split refused, wave
      - seat: 4
        bet: 10
        cards: J J
        play: split 9 7, wave / wave

  - id: no-double-after-split
    title: A pair of sevens
    note: This felt says "No double after a split". The 11 may still hit. It makes 20 and wins one bet. The 17 loses.
    house: {name: Shoe game with no split doubles, based_on: shoe, double_after_split: no}
    dealer: 6 10 3
    seats:
      - bet: 20
        cards: 7 7
        play: split 4 K, double refused, scratch 9, wave / wave

  - id: resplit-aces
    title: A pair of aces
    note: >-
      At this table, aces may be split again. Each ace still gets only one card. The ace and king are not a blackjack,
      so they win $10.
    house: {name: Shoe game resplitting aces, based_on: shoe, resplit_aces: yes}
    dealer: 7 J
    seats:
      - bet: 10
        cards: A A
        play: split A 8, split K 4 / wave / wave

  - id: peek-ace-only
    title: The dealer shows a jack
    note: >-
      Here you peek only under an ace, so you find this blackjack after play. It beats the 21, and pushes with the
      player's blackjack.
    house: {name: Shoe game peeking under aces, based_on: shoe, hole_card: peek-ace}
    dealer: J A
    seats:
      - bet: 15
        cards: 9 5
        play: scratch 7
      - seat: 4
        bet: 25
        cards: A Q

  - id: from-first-base
    title: Three players, new conventions
    note: >-
      Here you pay blackjacks at the end, and settle from first base. Do not pay seat 4 during play. At the end, pay
      $10, pay $22.50 and take $20.
    house: {name: Shoe game settling from the left, based_on: shoe, settle_from: first-base, naturals_paid: at-end}
    dealer: 8 J
    seats:
      - bet: 10
        cards: 10 9
        play: wave
      - seat: 4
        bet: 15
        cards: A K
      - seat: 7
        bet: 20
        cards: 10 7
        play: wave

questions:
  - id: q-six-five-pays
    rule: natural-pays
    ask: In the six-to-five game, what does a blackjack win on a $40 bet?
    answer: $48
    wrong:
      - $60
      - $46
      - $88
    explain: $40 is eight red chips, and each wins $6. At 3 to 2 it would win $60.

  - id: q-rounds-down
    rule: rounding
    ask: The six-to-five game rounds down to 50 cents. What does a blackjack win on a $9 bet?
    answer: $10.50
    wrong:
      - $10.80
      - $11.00
      - $13.50
    explain: At 6 to 5, $9 wins $10.80. The chips cannot make that amount, so round down to $10.50.

  - id: q-second-card-when
    rule: second-card
    ask: In the European game, when do you take your second card?
    answer: After every player has acted
    wrong:
      - Right after the players' second cards
      - As soon as insurance is closed
      - Just before third base acts
    explain: There is no hole card. You have only one card until the players have finished.

  - id: q-european-late
    rule: late-blackjack
    ask: >-
      At a table where a late blackjack takes all, a $20 bet is doubled and you then make blackjack. What do you take?
    answer: $40
    wrong:
      - $20
      - $30
      - Nothing
    explain: At that table you take the bet and the double. Some other tables take only one bet, and their felt says so.

  - id: q-european-double
    rule: double-on
    ask: At a table that doubles only on hard 9 to 11, which of these hands may double?
    answer: 5 and 4
    wrong:
      - Ace and 8
      - 5 and 3
      - 10 and 2
    explain: 5 and 4 make hard 9. Ace and 8 is soft 19, and does not count as 9.

  - id: q-decks
    rule: decks
    ask: How many decks does the shoe game in this course use?
    answer: Six
    wrong:
      - One
      - Two
      - Eight
    explain: >-
      Each casino chooses the number of decks. In this course the shoe game has six, and the hand-held game has two.
