title: Blackjacks and odd bets
id: course-blackjacks
pass_mark: 80
skills: signals, draws, payouts, order
fill_in: yes
intro: |
  A blackjack is an ace and a ten-value card as a player's first two cards. {blackjack-odds}

  For example, {blackjack-examples}. For a large bet, work out each part and add the answers. The felt tells you how to round a payout.

  A blackjack is also called a natural, and takes no more cards. {natural-timing}

  You can have a blackjack too, if your up card is an ace or a ten-value card. {peek}

  {dealer-blackjack} {natural-push} In this lesson, insurance is done for you.

example:
  caption: An ace and a jack are a blackjack. [This $20 bet wins $30.]
  at: pay
  dealer: 8 10
  seats:
    - seat: 4
      bet: 20
      cards: A J

scenarios:
  - id: bet-plus-half
    title: One plain stack
    note: >-
      {blackjack-odds} Pay only the winnings. [$20 and $10 make $30.]
    dealer: 8 9
    seats:
      - bet: 20
        cards: A K

  - id: fifteen
    title: Two short stacks
    note: >-
      Only the blackjack wins more than 1 to 1. [Half of $15 is $7.50, so it wins $22.50.] [Seat 4's 18 is an ordinary
      win.]
    dealer: 7 J
    seats:
      - bet: 15
        cards: Q A
      - seat: 4
        bet: 10
        cards: 10 8
        play: stand

  - id: twenty-five
    title: An ace and a ten
    note: >-
      An ace and a {ten} are a blackjack. All ten-value cards count the same. [$25 wins $37.50.] [No other hand is left, so you
      do not draw.]
    dealer: 5 9
    seats:
      - bet: 25
        cards: A 10

  - id: drawn-21
    title: Seven and four
    note: >-
      Three cards that make 21 are not a blackjack. [The hand waits until the end. It beats your 19 and wins 1 to 1.]
      [Pay $30.]
    dealer: 9 10
    seats:
      - bet: 30
        cards: 7 4
        play: hit K

  - id: thirty-five
    title: Two players, two stacks
    note: >-
      Seat 1 has 21 with three cards, so only seat 4 has a blackjack. [Its $25 wins $37.50 and its $10 wins $15.
      Together that is $52.50.]
    dealer: 9 8
    seats:
      - bet: 10
        cards: 10 6
        play: hit 5
      - seat: 4
        bet: 35
        cards: J A

  - id: peek-first
    title: The dealer shows a queen
    note: You could have a blackjack too. {peek} [$75 wins $112.50.]
    dealer: Q 8
    seats:
      - bet: 75
        cards: A K
      - seat: 5
        bet: 10
        cards: 10 9
        play: stand

  - id: dealer-has-it
    title: The dealer shows a king
    note: Your king and ace are a blackjack. {dealer-blackjack} Even a 20 loses.
    dealer: K A
    seats:
      - bet: 25
        cards: Q J
      - seat: 4
        bet: 15
        cards: 10 9

  - id: both-have-it
    title: The dealer shows a jack
    note: Your jack and ace are a blackjack. {natural-push} The 18 loses.
    dealer: J A
    seats:
      - bet: 50
        cards: A Q
      - seat: 3
        bet: 20
        cards: 10 8

  - id: beats-21
    title: Two players against a six
    note: >-
      A blackjack always beats a 21 of three or more cards. [Your 21 beats only seat 4's 20.] [The $90 blackjack wins
      $135.]
    dealer: 6 5 K
    seats:
      - bet: 90
        cards: K A
      - seat: 4
        bet: 20
        cards: 10 K
        play: stand

  - id: ace-nine
    title: Two aces on the table
    note: >-
      Look at the card beside the ace. Ace and 9 is only soft 20. Ace and jack is a blackjack. [The 20 wins $45, and the
      blackjack wins $82.50.]
    dealer: 8 Q
    seats:
      - bet: 45
        cards: A 9
        play: stand
      - bet: 55
        cards: A J

  - id: white-chips
    title: An awkward stack
    note: Divide a difficult bet into easy parts. [$40 wins $60, and $9 wins $13.50. Together that is $73.50.]
    dealer: 4 10
    seats:
      - bet: 49
        cards: A Q

  - id: four-colours
    title: A mixed stack
    note: >-
      Work out each colour, and then add. [$100 wins $150, $25 wins $37.50, $5 wins $7.50 and $3 wins $4.50. Together
      that is $199.50.]
    dealer: 7 9
    seats:
      - bet: 133
        cards: 10 A

  - id: pink-chip
    title: One more stack
    note: Remember every chip in the stack. [$10 wins $15, and $2.50 wins $3.75. Pay exactly $18.75.]
    house: shoe
    dealer: 9 7
    seats:
      - bet: 12.50
        cards: A K

  - id: ace-up
    title: The dealer shows an ace
    note: >-
      With an ace up, you could have a blackjack too. This time you do not. [The $150 blackjack wins $150 plus $75,
      which is $225.] [The 19 pushes.]
    dealer: A 8
    seats:
      - bet: 150
        cards: K A
      - seat: 6
        bet: 25
        cards: 10 9
        play: stand

  - id: high-roller
    title: Three players, three stacks
    note: >-
      Divide a large bet into easy parts. [$800 wins $1,200 and $7 wins $10.50, so $807 wins $1,210.50. In the same way,
      $65 wins $97.50.]
    dealer: 3 10 5
    seats:
      - bet: 807
        cards: A J
      - seat: 5
        bet: 65
        cards: Q A
      - seat: 7
        bet: 10
        cards: 10 7
        play: stand

questions:
  - id: q-natural
    rule: natural-pays
    ask: Which of these is a blackjack, or natural?
    answer: An ace and a 10 as the first two cards
    wrong:
      - An ace, a 5 and a 5 as the first three
      - A king and a queen, then an ace on a hit
      - A pair of aces as the first two cards
    explain: A blackjack is always the first two cards. One is an ace. The other is a ten, jack, queen or king.

  - id: q-pays
    rule: natural-pays
    ask: At a table that pays 3 to 2, what does a blackjack win?
    answer: The bet plus half
    wrong:
      - Twice the bet
      - The bet plus a fifth
      - The same as the bet
    explain: 3 to 2 means $3 for every $2. That is the bet plus half of the bet.

  - id: q-thirty-five-pays
    rule: natural-pays
    ask: At a table that pays 3 to 2, what does a blackjack win on a $35 bet?
    answer: $52.50
    wrong:
      - $52.00
      - $87.50
      - $42.00
    explain: Half of $35 is $17.50. $35 plus $17.50 is $52.50. Pay only the winnings, and remember the $0.50.

  - id: q-both
    rule: natural-push
    ask: You and a player both have blackjack. What happens to the bet?
    answer: It stays, as a push
    wrong:
      - It wins 1 to 1
      - It wins 3 to 2
      - It loses
    explain: At most tables, two blackjacks are a tie. You pay nothing and take nothing.

  - id: q-peek-when
    rule: peek
    ask: At a table that peeks whenever you could have a blackjack, under which up cards do you peek?
    answer: An ace or any ten-value card
    wrong:
      - An ace, and no other card
      - An ace or a picture, but not a 10
      - Any card from 7 up to an ace
    explain: >-
      You can have a blackjack only if your up card is an ace or a ten-value card. The peek tells you only if you have
      one.

  - id: q-ruled-out
    rule: natural-timing
    ask: >-
      At a table that peeks under tens, you show a king and first base has blackjack. When do you know that it has won?
    answer: After a peek has ruled out your blackjack
    wrong:
      - Right after the deal, before you peek
      - Only after you have drawn to 17 or more
      - Only if your hand ends on less than 21
    explain: If you also have a blackjack, the hand pushes. When the peek shows that you do not, the player has won.

  - id: q-dealer-natural
    rule: dealer-blackjack
    ask: At a table with a peek, you find a blackjack. A player has 11 and wants a card. What happens?
    answer: The round ends and the bet loses
    wrong:
      - The player draws, and 21 would push
      - The player draws, and 21 would win
      - The round ends and the bet is returned
    explain: Your blackjack beats every hand that is not a blackjack. Another card cannot help the player.
