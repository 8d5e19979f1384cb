title: Casing the layout
id: course-casing
pass_mark: 80
skills: limits, payouts, side-bets
intro: |
  Before you deal, check each bet against the limits on the sign. This is called casing the layout. If a bet is over the maximum, cut it back. If it is under the minimum, refuse it.

  After you refuse a bet, the player adds chips. A bet of exactly the minimum or the maximum is allowed. If all the bets are allowed, deal.

  Each table has its own limits, and so does each side bet.

  You must check before the first card. After the deal, every bet is settled in full.

  In this lesson the hands are played for you, and you settle the bets.

example:
  caption: This bet is $700, and the maximum is $500. Cut it back before you deal.
  at: limit-bet
  house:
    name: Shoe game with lower limits
    based_on: shoe
    case_bets: yes
    min_bet: 10
    max_bet: 500
    side_bets: {21+3: {min: 5, max: 25}}
  dealer: 8 10
  seats:
    - seat: 4
      put_out: 7 black
      bet: 500
      cards: Q 9
      play: wave

scenarios:
  - id: two-players
    title: Two players
    note: $15 and $50 are both between $10 and $500, so you can deal.
    house:
      name: Shoe game with lower limits
      based_on: shoe
      case_bets: yes
      min_bet: 10
      max_bet: 500
      side_bets: {21+3: {min: 5, max: 25}}
    dealer: 8 10
    seats:
      - seat: 2
        bet: 15
        cards: 10 9
        play: wave
      - seat: 5
        bet: 50
        cards: 10 7
        play: wave

  - id: one-red
    title: Early in the evening
    note: One red chip is under the $10 minimum. Refuse the bet, and the player adds more.
    house:
      name: Shoe game with lower limits
      based_on: shoe
      case_bets: yes
      min_bet: 10
      max_bet: 500
      side_bets: {21+3: {min: 5, max: 25}}
    dealer: 9 9
    seats:
      - seat: 1
        bet: 25
        cards: 10 K
        play: wave
      - seat: 4
        put_out: 5
        bet: 10
        cards: 10 7
        play: wave

  - id: six-black
    title: Black chips
    note: Six black chips are $600. Cut the bet back to the $500 maximum. It then wins $500.
    house:
      name: Shoe game with lower limits
      based_on: shoe
      case_bets: yes
      min_bet: 10
      max_bet: 500
      side_bets: {21+3: {min: 5, max: 25}}
    dealer: 7 10
    seats:
      - seat: 3
        put_out: 6 black
        bet: 500
        cards: 10 9
        play: wave
      - seat: 6
        bet: 20
        cards: 10 7
        play: wave

  - id: on-the-limits
    title: Large and small
    note: $10 is the minimum and $500 is the maximum. A bet of exactly the limit is allowed, so deal.
    house:
      name: Shoe game with lower limits
      based_on: shoe
      case_bets: yes
      min_bet: 10
      max_bet: 500
      side_bets: {21+3: {min: 5, max: 25}}
    dealer: 10 8
    seats:
      - seat: 2
        bet: 2 red
        cards: 10 K
        play: wave
      - seat: 6
        bet: 5 black
        cards: 9 8
        play: wave

  - id: tall-green
    title: Green chips
    note: A tall stack is not always too much. 18 green chips are $450, which is under the maximum.
    house:
      name: Shoe game with lower limits
      based_on: shoe
      case_bets: yes
      min_bet: 10
      max_bet: 500
      side_bets: {21+3: {min: 5, max: 25}}
    dealer: 8 9
    seats:
      - seat: 4
        bet: 18 green
        cards: 10 8
        play: wave
      - seat: 7
        bet: 10
        cards: 10 6
        play: wave

  - id: many-whites
    title: A handful of chips
    note: One red and four white chips are only $9. That is under the minimum, so refuse the bet.
    house:
      name: Shoe game with lower limits
      based_on: shoe
      case_bets: yes
      min_bet: 10
      max_bet: 500
      side_bets: {21+3: {min: 5, max: 25}}
    dealer: 7 K
    seats:
      - seat: 3
        put_out: 1 red 4 white
        bet: 10
        cards: 10 9
        play: wave
      - seat: 5
        bet: 30
        cards: K 7
        play: wave

  - id: side-over
    title: Two bets at each seat
    note: >-
      The main bets are allowed, but the maximum for 21+3 is $25. Cut seat 5's $50 back. Its flush then wins $225, not
      $450.
    house:
      name: Shoe game with lower limits
      based_on: shoe
      case_bets: yes
      min_bet: 10
      max_bet: 500
      side_bets: {21+3: {min: 5, max: 25}}
    dealer: 9c 9
    seats:
      - seat: 2
        bet: 20
        side_bets: 21+3 5
        cards: 10h 7d
        play: wave
      - seat: 5
        side_put_out: 21+3 50
        bet: 100
        side_bets: 21+3 25
        cards: Kc 10c
        play: wave

  - id: side-good
    title: Side bets again
    note: This side bet has its own limits, $5 to $25. So the $5 is allowed, even though a main bet must be $10 or more.
    house:
      name: Shoe game with lower limits
      based_on: shoe
      case_bets: yes
      min_bet: 10
      max_bet: 500
      side_bets: {21+3: {min: 5, max: 25}}
    dealer: 8d 10
    seats:
      - seat: 1
        bet: 10
        side_bets: 21+3 25
        cards: 10s Qh
        play: wave
      - seat: 6
        bet: 40
        side_bets: 21+3 5
        cards: Kh 7c
        play: wave

  - id: new-sign-low
    title: Another table
    note: Read the sign at every table. The minimum here is $25, so refuse the $20.
    house: {name: Shoe game with higher limits, based_on: shoe, case_bets: yes, min_bet: 25, max_bet: 1000}
    dealer: 9 10
    seats:
      - seat: 2
        put_out: 4 red
        bet: 25
        cards: 10 K
        play: wave
      - seat: 5
        bet: 75
        cards: 10 8
        play: wave

  - id: new-sign-high
    title: A big bettor
    note: $800 is under this table's $1,000 maximum. Five red chips make the $25 minimum. You can deal.
    house: {name: Shoe game with higher limits, based_on: shoe, case_bets: yes, min_bet: 25, max_bet: 1000}
    dealer: 7 10
    seats:
      - seat: 4
        bet: 1 purple 3 black
        cards: 10 8
        play: wave
      - seat: 6
        bet: 5 red
        cards: 10 7
        play: wave

  - id: both-ends
    title: A crowded table
    note: Check every bet, even after you find a problem. Cut seat 1's $1,025 back to $1,000, and refuse seat 7's $15.
    house: {name: Shoe game with higher limits, based_on: shoe, case_bets: yes, min_bet: 25, max_bet: 1000}
    dealer: 8 10
    seats:
      - seat: 1
        put_out: 2 purple 1 green
        bet: 1000
        cards: 10 9
        play: wave
      - seat: 3
        bet: 50
        cards: 10 8
        play: wave
      - seat: 5
        bet: 100
        cards: 9 8
        play: wave
      - seat: 7
        put_out: 3 red
        bet: 25
        cards: K Q
        play: wave

  - id: crowded-good
    title: Another crowded table
    note: The limits are $25 to $1,000. The bets are $25, $35, $1,000 and $110, so you can deal.
    house: {name: Shoe game with higher limits, based_on: shoe, case_bets: yes, min_bet: 25, max_bet: 1000}
    dealer: 9 9
    seats:
      - seat: 1
        bet: 1 green
        cards: 10 9
        play: wave
      - seat: 2
        bet: 7 red
        cards: 10 7
        play: wave
      - seat: 4
        bet: 2 purple
        cards: 10 8
        play: wave
      - seat: 7
        bet: 4 green 2 red
        cards: K J
        play: wave

questions:
  - id: q-when
    rule: case-bets
    ask: When do you check the bets against the limits?
    answer: Before the first card
    wrong:
      - As each seat plays
      - When you settle them
      - After the deal has ended
    explain: After a card is dealt, it would not be fair to change a bet.

  - id: q-over
    rule: table-limits
    ask: The maximum is $500. A player puts out a purple and three green chips. How much goes back?
    amount: 75
    explain: The bet is $575. Cut it back to $500, and give the other $75 back to the player.

  - id: q-short
    rule: table-limits
    ask: The minimum is $15. A player puts out two red and two white chips. How much more is needed?
    amount: 3
    explain: The bet is $12. Refuse it until the player adds $3.

  - id: q-dealt
    rule: case-bets
    ask: In this course, you deal to a $600 bet at a $500 table, and it wins 1 to 1. What do you pay?
    amount: 600
    explain: >-
      In this course, a bet is settled in full after the deal. Casinos have different rules, so at work tell the floor
      before you settle it.

  - id: q-side
    rule: table-limits
    ask: The table takes $10 to $500, and its side bet $1 to $25. Which needs your attention?
    answer: A side bet of $30
    wrong:
      - A side bet of $2
      - A main bet of $500
      - A main bet of $10
    explain: Each bet has its own limits. A bet of exactly the limit is allowed.
