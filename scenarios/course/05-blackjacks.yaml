title: Blackjacks and odd bets
id: course-blackjacks
pass_mark: 80
skills: signals, draws, payouts, order
intro: |
  An ace and a ten-value card as a seat's first two cards are a blackjack, or natural. It takes no card and wins 3 to 2 unless the felt says otherwise. That is the bet plus half: $20 wins $30, and $15 wins $22.50. On a mixed stack, work colour by colour and add up.

  You can have a blackjack too. With an ace or a ten-value card up, peek at your hole card before anyone plays. If you have one, turn it over: a player's blackjack pushes, and every other hand loses.

  With 2 to 9 up, or after a peek finds nothing, your blackjack is ruled out. Then pay a player's blackjack when you reach that seat.

  Insurance, offered when an ace is up, is handled for you here.

scenarios:
  - id: bet-plus-half
    title: One plain stack
    note: >-
      3 to 2 is the bet plus half of it: $20 and $10 make $30. Pay the winnings only; the bet stays with the player.
    dealer: 8 9
    seats:
      - bet: 20
        cards: A K

  - id: fifteen
    title: Two short stacks
    note: Half of $15 is $7.50, so the blackjack wins $22.50. Seat 4's 18 wins even money.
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
      A plain ten makes a blackjack as well as a picture does. $25 wins $37.50. With no other hand left, your 14 draws
      nothing.
    dealer: 5 9
    seats:
      - bet: 25
        cards: A 10

  - id: drawn-21
    title: Seven and four
    note: >-
      Three cards that make 21 are not a blackjack. The hand waits to be settled, beats your 19, and wins even money:
      $30.
    dealer: 9 10
    seats:
      - bet: 30
        cards: 7 4
        play: hit K

  - id: thirty-five
    title: Two players, two stacks
    note: >-
      Colour by colour: the $25 wins $37.50 and the $10 wins $15, so $52.50 in all. Seat 1 drew its 21, and wins only
      $10.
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
    note: >-
      With a ten-value card up, peek before you pay: you might have a blackjack too. You do not, so $75 wins $112.50.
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
    note: "The peek finds a blackjack. Turn it over at once: nobody plays, and even a 20 loses."
    dealer: K A
    seats:
      - bet: 25
        cards: Q J
      - seat: 4
        bet: 15
        cards: 10 9

  - id: both-have-it
    title: The dealer shows a jack
    note: Blackjack against blackjack is a push, which is why you peek before you pay. The 18 loses.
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
      The blackjack is paid $135 in its turn. You go on to draw 21, which beats the 20 but could never have tied a
      blackjack.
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
      Check the card beside the ace. Ace and 9 is soft 20 and wins $45 when you settle; ace and jack wins $82.50 in its
      turn.
    dealer: 8 Q
    seats:
      - bet: 45
        cards: A 9
        play: stand
      - bet: 55
        cards: A J

  - id: white-chips
    title: An awkward stack
    note: "Split an awkward bet into easy parts: $40 wins $60, and $9 wins $13.50. Together that is $73.50."
    dealer: 4 10
    seats:
      - bet: 49
        cards: A Q

  - id: four-colours
    title: A mixed stack
    note: >-
      Miss no colour: the black wins $150, the green $37.50, the red $7.50 and the three whites $4.50. That is $199.50.
    dealer: 7 9
    seats:
      - bet: 133
        cards: 10 A

  - id: pink-chip
    title: One more stack
    note: The $10 wins $15 and the pink $2.50 wins $3.75, so pay $18.75, with nothing rounded away.
    house: shoe
    dealer: 9 7
    seats:
      - bet: 12.50
        cards: A K

  - id: ace-up
    title: The dealer shows an ace
    note: >-
      An ace up calls for a peek too. It finds nothing, so the blackjack wins $150 plus $75: $225. The 19 pushes with
      your soft 19.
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
      Work a large bet by place value: $800 wins $1,200 and $7 wins $10.50, so $1,210.50. Likewise $60 and $5 win
      $97.50.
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
    explain: "It takes exactly two cards, the first two: an ace, and a ten, jack, queen or king."

  - id: q-pays
    rule: natural-pays
    ask: At a table that pays 3 to 2, what does a blackjack win?
    answer: The bet plus half
    wrong:
      - Twice the bet
      - The bet plus a fifth
      - The same as the bet
    explain: "3 to 2 is one and a half times the bet: $3 for every $2."

  - id: q-thirty-five-pays
    rule: natural-pays
    ask: At a table that pays 3 to 2, what does a blackjack win on a $35 bet?
    answer: $52.50
    wrong:
      - $52.00
      - $87.50
      - $42.00
    explain: >-
      $35 plus half, $17.50, is $52.50. The bet itself is not part of the payout, and the $0.50 must not be dropped.

  - id: q-both
    rule: natural-push
    ask: You and a player both have blackjack. What happens to the bet?
    answer: It stays, as a push
    wrong:
      - It wins 1 to 1
      - It wins 3 to 2
      - It loses
    explain: Two blackjacks tie. Nothing is paid and nothing is taken.

  - id: q-peek-when
    rule: peek
    ask: At a table that peeks whenever you could have a blackjack, under which up cards do you peek?
    answer: An ace or any ten-value card
    wrong:
      - An ace, and no other card
      - An ace or a picture, but not a 10
      - Any card from 7 up to an ace
    explain: >-
      Only an ace or a ten-value card can be half of a blackjack. The peek tells you whether you have one, and nothing
      more.

  - id: q-ruled-out
    rule: natural-timing
    ask: >-
      At a table that peeks under tens, you show a king and first base has blackjack. When do you know that it has won?
    answer: Once a peek has ruled out your blackjack
    wrong:
      - Straight after the deal, before you peek
      - Only once you have drawn to 17 or more
      - Only if your hand ends on less than 21
    explain: Until your own blackjack is ruled out, the hand might push. After that it has won, whatever you draw.

  - id: q-dealer-natural
    rule: dealer-blackjack
    ask: At a table with a peek, you find a blackjack. A player has 11 and wants a card. What happens?
    answer: The round ends and the bet loses
    wrong:
      - The player draws, and 21 would push
      - The player draws, and 21 would win
      - The round ends and the bet is returned
    explain: A dealer's blackjack beats every hand but another blackjack, so there is nothing to play for.
