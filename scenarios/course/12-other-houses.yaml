title: Other houses, other rules
id: course-other-houses
pass_mark: 80
intro: |
  The same cards can have another answer at the next table. The house changes from round to round here, so read the felt first.

  Six-to-five game: a blackjack wins $6 for every $5, rounded down to 50 cents. There is no even money, and double cards go face up.

  European game: you have no hole card, so you never peek. Draw your second card after the players finish, if a result depends on it. With an ace or a ten up, blackjacks and insurance wait for that card, and your blackjack takes doubles and splits too. You stand on soft 17. Only hard 9, 10 or 11 may double, for the full bet, card face up.

  Other tables change a rule or two. The felt always says which.

scenarios:
  - id: six-five
    title: A green chip, a new felt
    note: At 6 to 5, divide the bet by 5 and multiply by 6. $25 wins $30 here, not the $37.50 of a 3 to 2 table.
    house: six-to-five
    dealer: 8 10
    seats:
      - bet: 25
        cards: A K

  - id: six-five-stack
    title: A stack of three colours
    note: >-
      Go by chip: the black wins $120, the green $30 and each red $6, so $162. An ordinary win, like seat 4's, is still
      1 to 1.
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
    note: $17 at 6 to 5 comes to $20.40. This house rounds down to 50 cents, so pay $20.
    house: six-to-five
    dealer: 9 7
    seats:
      - bet: 17
        cards: A J

  - id: no-even-money
    title: A request against an ace
    note: "This house has no even money. Refuse, peek, and pay the blackjack 6 to 5: $60."
    house: six-to-five
    dealer: A 7
    seats:
      - bet: 50
        cards: K A
        insurance: even-money refused

  - id: back-to-three-two
    title: Back at a familiar table
    note: This felt says 3 to 2, so $55 wins $82.50. Paying $66 out of habit from the last table would short the player.
    house: shoe
    dealer: 6 10
    seats:
      - bet: 55
        cards: A 10

  - id: double-face-up
    title: Chips and one finger
    note: >-
      This house deals every double card face up, stiff or not. It still hits soft 17, so you reach 19, and the 20 wins
      $30.
    house: six-to-five
    dealer: 6 A 2
    seats:
      - bet: 15
        cards: 8 3
        play: double 9

  - id: no-hole-card
    title: One card for the dealer
    note: >-
      With no hole card there is nothing to peek at or turn over. Draw your second card after the player acts, and go on
      to 19.
    house: european
    dealer: K 6 3
    seats:
      - bet: 20
        cards: 10 K
        play: wave

  - id: blackjack-waits
    title: Two players against a queen
    note: >-
      Your queen could still become a blackjack, so pass seat 1 without paying. Once your 7 rules it out, the $45 is
      paid at settling.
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
      A 7 cannot become a blackjack, so pay $105 at once. No result depends on your hand, so you take no second card.
    house: european
    dealer: 7
    seats:
      - bet: 70
        cards: J A

  - id: late-blackjack
    title: Seven and four against a ten
    note: "Your second card makes a blackjack, which beats even a drawn 21. This house takes the whole stake: $50."
    house: european
    dealer: 10 A
    seats:
      - bet: 25
        cards: 7 4
        play: double K

  - id: insurance-waits
    title: An ace, and no card under it
    note: >-
      The insurance stays up until your second card. The 6 loses it, so take the $20. Soft 17 stands here, and 19 wins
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
    note: Only hard 9, 10 or 11 may double here. Refuse the soft 18, and deal the 9 its card face up.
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
      At this table a blackjack found after play takes only one bet. Take $30, and leave the player the $30 added for
      the double.
    house: {name: European game losing one bet, based_on: european, late_blackjack_takes: one-bet}
    dealer: K A
    seats:
      - bet: 30
        cards: 6 5
        play: double 8

  - id: by-rank
    title: Pictures at two seats
    note: This table splits by rank. A king and a queen are not a pair here, but two jacks are.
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
    note: This felt says no double after a split. The 11 may still hit; its 20 wins a single bet, and the 17 loses.
    house: {name: Shoe game with no split doubles, based_on: shoe, double_after_split: no}
    dealer: 6 10 3
    seats:
      - bet: 20
        cards: 7 7
        play: split 4 K, double refused, scratch 9, wave / wave

  - id: resplit-aces
    title: A pair of aces
    note: >-
      This table lets aces be split again. Each still gets one card, and the ace and king is still a plain 21 that wins
      $10.
    house: {name: Shoe game resplitting aces, based_on: shoe, resplit_aces: yes}
    dealer: 7 J
    seats:
      - bet: 10
        cards: A A
        play: split A 8, split K 4 / wave / wave

  - id: peek-ace-only
    title: The dealer shows a jack
    note: >-
      This table peeks only under an ace, so your blackjack is found after play. It beats the drawn 21, and pushes with
      the blackjack that waited.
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
      This table pays blackjacks at the end and settles from first base. Pass seat 4 during play; then pay $10, pay
      $22.50 and take $20.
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
    explain: $40 is eight red chips, and each wins $6. At 3 to 2 it would have been $60.

  - id: q-rounds-down
    rule: rounding
    ask: The six-to-five game rounds down to 50 cents. What does a blackjack win on a $9 bet?
    answer: $10.50
    wrong:
      - $10.80
      - $11.00
      - $13.50
    explain: $9 at 6 to 5 is $10.80, which the chips cannot make. The next 50 cents down is $10.50.

  - id: q-second-card-when
    rule: second-card
    ask: In the European game, when do you take your second card?
    answer: After every player has acted
    wrong:
      - Straight after the players' second cards
      - As soon as insurance is closed
      - Just before third base acts
    explain: There is no hole card. You hold one card until the players have finished.

  - id: q-european-late
    rule: late-blackjack
    ask: >-
      At a table where a late blackjack takes all, a $20 bet is doubled and you then make blackjack. What do you take?
    answer: $40
    wrong:
      - $20
      - $30
      - Nothing
    explain: This house takes the whole stake. Some others take only the first bet, and their felt says so.

  - id: q-european-double
    rule: double-on
    ask: At a table that doubles only on hard 9 to 11, which of these hands may double?
    answer: 5 and 4
    wrong:
      - Ace and 8
      - 5 and 3
      - 10 and 2
    explain: Only a hard 9, 10 or 11 may. Ace and 8 is soft 19, and does not count as a 9.

  - id: q-decks
    rule: decks
    ask: How many decks does the shoe game in this course use?
    answer: Six
    wrong:
      - One
      - Two
      - Eight
    explain: >-
      The number is up to the house. Here the shoe game has six and the hand-held game two, and every card counts the
      same in both.
