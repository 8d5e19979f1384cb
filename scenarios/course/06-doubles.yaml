title: Doubling down
id: course-doubles
pass_mark: 80
skills: signals, draws, payouts, order
fill_in: yes
intro: |
  To double down, a player puts more chips beside the bet and shows one finger. You give exactly one more card, and then {after-the-double-card}. {cards-to-double}

  {double-on} {double-amount}

  {double-card} {rescue} {free-double}

  The bet and the double win or lose together. They are called the stake. A {a-bet} bet that is doubled for {a-bet} wins or loses {twice-that-bet}. {lammer}

  If the player asks for another card after a double, refuse.

example:
  caption: This player adds chips and shows one finger. That is a double.
  at: double
  dealer: 6 10 3
  seats:
    - seat: 4
      bet: 20
      cards: 8 3
      play: double 9

scenarios:
  - id: eleven
    title: Six and five
    note: A double gets one card. [The 20 beats your 18, so pay both stacks.] [That is $20, not $10.]
    dealer: 6 10 2
    seats:
      - bet: 10
        cards: 6 5
        play: double 9

  - id: both-stacks-lose
    title: Six and four
    note: When a doubled hand loses, take both stacks. [Here 17 loses to 19.] [Take $50.]
    dealer: 9 10
    seats:
      - bet: 25
        cards: 6 4
        play: double 7

  - id: double-push
    title: Five and four
    note: When a doubled hand pushes, the player keeps both stacks. [Here both hands are 19.]
    dealer: 5 9 5
    seats:
      - bet: 15
        cards: 5 4
        play: double Q

  - id: just-a-hit
    title: Eight and three
    note: >-
      Most players double on 11, but this player added no chips. A scratch is only a hit, so the player may hit again.
      [The hand wins $20.]
    dealer: 7 K
    seats:
      - bet: 20
        cards: 8 3
        play: scratch 4, scratch 5, wave

  - id: one-card-only
    title: Seven and four
    note: >-
      After the double the player has only 13, but may not take another card. Refuse it. [Your 18 wins, so take $40.]
    dealer: 8 10
    seats:
      - bet: 20
        cards: 7 4
        play: double 2, hit refused

  - id: for-less
    title: Two stacks of different sizes
    note: >-
      This player doubled for less than the bet. Count the chips that are really there. [$50 and $20 win $70, not $100.]
    house: shoe
    dealer: 4 10 4
    seats:
      - bet: 50
        cards: 7 3
        play: double K for 20

  - id: stiff-up
    title: Ten and two
    note: >-
      Hard 12 is a stiff hand, because one card could bust it. Deal its double card face up. [The hand makes 20 and wins
      $20.]
    house: shoe
    dealer: 3 10 5
    seats:
      - bet: 10
        cards: 10 2
        play: double 8

  - id: stiff-busts
    title: Eight and five
    note: >-
      Hard 13 is a stiff hand, so its double card is face up. It busts with 22. Take both stacks at once. [That is $40.]
    house: shoe
    dealer: 2 10
    seats:
      - bet: 30
        cards: 8 5
        play: double 9 for 10

  - id: soft-down
    title: Ace and six
    note: One card cannot bust soft 17, so it is not stiff. {double-card}
    house: shoe
    dealer: 5 10 3
    seats:
      - bet: 25
        cards: A 6
        play: double 9

  - id: fives
    title: A pair of fives
    note: >-
      With a pair, look at the fingers. One finger is a double, and two fingers are a split. [You bust, so the 14 wins
      on both stacks.] [Pay $30.]
    dealer: 6 9 8
    seats:
      - bet: 15
        cards: 5 5
        play: double 4

  - id: three-cards
    title: Four and two
    note: >-
      This hand has three cards, and only two cards may double. The player may still hit. [The 19 wins only the first
      bet.]
    dealer: 7 Q
    seats:
      - bet: 10
        cards: 4 2
        play: hit 5, double refused, hit 8, stand

  - id: too-much
    title: Nine and two
    note: >-
      A double may never be more than the bet. Refuse it, and let the player try again. [The player doubles for $20. The
      21 wins $40.]
    dealer: 6 J 4
    seats:
      - bet: 20
        cards: 9 2
        play: double for 40 refused, double 10

  - id: soft-to-21
    title: Ace and three
    note: The 7 makes soft 21, but that is not a blackjack. [It beats your 20 and wins 1 to 1.] [$35 and $15 win $50.]
    house: shoe
    dealer: 4 K 6
    seats:
      - bet: 35
        cards: A 3
        play: double 7 for 15

  - id: three-doubles
    title: Three players add chips
    note: Look at each hand before you deal its card. {double-card} [Here only the 12 is stiff.]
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
    answer: One, and no more
    wrong:
      - Two at most
      - One, or two if it stays under 12
      - As many as the player asks for
    explain: The player gets one card and no more, even if the total is low.

  - id: q-which-hands
    rule: double-on
    ask: At a table that doubles on any two, which hands may double?
    answer: Any two cards except a blackjack
    wrong:
      - Only two cards that total 10 or 11
      - Any two cards without an ace
      - Any hand that has not busted
    explain: >-
      At that table the total does not matter, but the hand must have only two cards. A blackjack is paid, not doubled.

  - id: q-how-much
    rule: double-amount
    ask: At a table that allows a double for less, how much may a player add to a $50 bet?
    answer: Any amount up to $50
    wrong:
      - Exactly $50
      - Any amount up to $100
      - No more than $25
    explain: The double may be the same as the bet or less, but never more.

  - id: q-card-face
    rule: double-card
    ask: At a table that deals the double card face down unless the hand is stiff, which hand gets it face up?
    answer: 8 and 4
    wrong:
      - Ace and 6
      - 6 and 5
      - Ace and 2
    explain: >-
      Only a stiff hand, which is hard 12 or more, can bust with one card. Its card is face up so that you see a bust at
      once.

  - id: q-stake
    rule: higher-wins
    ask: At a table that allows it, a $30 bet is doubled for $20, and wins. What do you pay on that stake?
    answer: $50
    wrong:
      - $30
      - $60
      - $100
    explain: The stake is the bet and the double together. $30 and $20 make $50, and that wins 1 to 1.

  - id: q-double-signal
    rule: double
    ask: A player with two fives sets chips beside the bet and shows one finger. What is it?
    answer: A double
    wrong:
      - A split
      - A hit
      - An insurance bet
    explain: One finger is a double, and two fingers are a split. With a pair, only the fingers tell you which it is.
