title: Doubling down
id: course-doubles
pass_mark: 80
skills: signals, draws, payouts, order
intro: |
  Chips set beside the bet, with one finger shown, ask to double down. Only a hand of two cards may double. It gets exactly one more card, and its turn is over. Refuse any request for another.

  In the shoe game, any two cards but a blackjack may double, for the amount of the bet or for less, but never for more.

  That game deals the double card face down. The exception is a stiff hand, hard 12 or more, which could bust: its card goes face up and sideways, and a bust is taken at once.

  The bet and the added chips together are the stake. A doubled hand wins or loses all of it: $20 doubled for $10 wins or loses $30.

scenarios:
  - id: eleven
    title: Six and five
    note: "A double gets one card. The 20 beats your 18, and both stacks are paid: $20, not just the first $10."
    dealer: 6 10 2
    seats:
      - bet: 10
        cards: 6 5
        play: double 9

  - id: both-stacks-lose
    title: Six and four
    note: "17 loses to 19. A double risks as much as it can win, so take both stacks: $50."
    dealer: 9 10
    seats:
      - bet: 25
        cards: 6 4
        play: double 7

  - id: double-push
    title: Five and four
    note: The doubled 19 ties with your 19. Both stacks stay with the player.
    dealer: 5 9 5
    seats:
      - bet: 15
        cards: 5 4
        play: double Q

  - id: just-a-hit
    title: Eight and three
    note: >-
      Most players double 11, but this one added no chips. A scratch is only a hit, so the hand may draw again, and it
      wins $20.
    dealer: 7 K
    seats:
      - bet: 20
        cards: 8 3
        play: scratch 4, scratch 5, wave

  - id: one-card-only
    title: Seven and four
    note: The double leaves the player with 13, and that is final. Refuse the extra card; your 18 takes $40.
    dealer: 8 10
    seats:
      - bet: 20
        cards: 7 4
        play: double 2, hit refused

  - id: for-less
    title: Two stacks of different sizes
    note: >-
      This table allows a double for less. Pay what is really there: $50 and $20 win $70, not $100.
    house: shoe
    dealer: 4 10 4
    seats:
      - bet: 50
        cards: 7 3
        play: double K for 20

  - id: stiff-up
    title: Ten and two
    note: Hard 12 is stiff, so its double card goes face up, where a bust would show. This one makes 20 and wins $20.
    house: shoe
    dealer: 3 10 5
    seats:
      - bet: 10
        cards: 10 2
        play: double 8

  - id: stiff-busts
    title: Eight and five
    note: The stiff 13 gets its card face up and busts with 22. Take the whole stake, $40, at once.
    house: shoe
    dealer: 2 10
    seats:
      - bet: 30
        cards: 8 5
        play: double 9 for 10

  - id: soft-down
    title: Ace and six
    note: >-
      Soft 17 is more than 12, but one card cannot bust it. It is not stiff, so the card goes face down. Hard 16 then
      loses $50.
    house: shoe
    dealer: 5 10 3
    seats:
      - bet: 25
        cards: A 6
        play: double 9

  - id: fives
    title: A pair of fives
    note: >-
      Chips beside a pair could mean two things, so read the fingers. One finger is a double. Your bust pays the 14 on
      both stacks: $30.
    dealer: 6 9 8
    seats:
      - bet: 15
        cards: 5 5
        play: double 4

  - id: three-cards
    title: Four and two
    note: >-
      The hand reached 11 with three cards, and only two may double. It may still hit, and its 19 wins the single bet.
    dealer: 7 Q
    seats:
      - bet: 10
        cards: 4 2
        play: hit 5, double refused, hit 8, stand

  - id: too-much
    title: Nine and two
    note: >-
      A double may never be more than the bet. Refuse the $40, and accept $20. The 21 wins even money on the stake: $40.
    dealer: 6 J 4
    seats:
      - bet: 20
        cards: 9 2
        play: double for 40 refused, double 10

  - id: soft-to-21
    title: Ace and three
    note: "The 7 makes soft 21, which beats your 20. It is no blackjack, so pay 1 to 1 on the $35 and the $15: $50."
    house: shoe
    dealer: 4 K 6
    seats:
      - bet: 35
        cards: A 3
        play: double 7 for 15

  - id: three-doubles
    title: Three players add chips
    note: >-
      Decide each card's face from the hand: down for the 10, up for the stiff 12, down for the soft 18. Then settle
      each whole stake against 19.
    house: shoe
    dealer: 5 8 6
    seats:
      - bet: 10
        cards: 8 2
        play: double 9
      - seat: 3
        bet: 25
        cards: 7 5
        play: double 6 for 10
      - seat: 6
        bet: 40
        cards: A 7
        play: double 2

questions:
  - id: q-double-down
    rule: double-one-card
    ask: How many more cards does a player get after choosing to double down?
    answer: One, whatever it is
    wrong:
      - Two at most
      - One, or two if it stays under 12
      - As many as the player asks for
    explain: One card ends the hand's turn, however poor the total.

  - id: q-which-hands
    rule: double-on
    ask: At a table that doubles on any two, which hands may double?
    answer: Any two cards but a blackjack
    wrong:
      - Only two cards that total 10 or 11
      - Any two cards without an ace
      - Any hand that has not yet bust
    explain: The total does not matter there, but the hand must have only two cards. A blackjack is simply paid.

  - id: q-how-much
    rule: double-amount
    ask: At a table that allows a double for less, how much may a player add to a $50 bet?
    answer: Any amount up to $50
    wrong:
      - Exactly $50
      - Any amount up to $100
      - No more than $25
    explain: The double may be less than the bet, or equal to it, but never more.

  - id: q-card-face
    rule: double-card
    ask: At a table that deals the double card face down unless the hand is stiff, which hand gets it face up?
    answer: 8 and 4
    wrong:
      - Ace and 6
      - 6 and 5
      - Ace and 2
    explain: >-
      Only a stiff hand, hard 12 or more, can bust on one card. Its card goes face up so that a bust is seen at once.

  - id: q-stake
    rule: higher-wins
    ask: At a table that allows it, a $30 bet is doubled for $20, and wins. What do you pay on that stake?
    answer: $50
    wrong:
      - $30
      - $60
      - $100
    explain: The stake is everything riding on the hand, $30 and $20. It wins 1 to 1.

  - id: q-double-signal
    rule: double
    ask: A player with two fives sets chips beside the bet and shows one finger. What is it?
    answer: A double
    wrong:
      - A split
      - A hit
      - An insurance bet
    explain: One finger is a double and two are a split. With a pair of fives, the fingers are how you tell.
