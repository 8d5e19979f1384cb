title: The dealer's draw
id: course-dealer-draws
pass_mark: 80
skills: signals, draws
fill_in: yes
intro: |
  When the players have finished, you play your own hand. You never have a choice. Draw a card on 16 or less. Stop on hard 17, and on 18 or more. For soft 17, read the felt.

  {dealer-soft-17} Other tables may be different.

  Your first card is face up, and is called the up card. {second-card}

  The players' totals never change what you do. Count again after each card, because an ace can change from 11 to 1.

  {dealer-bust} {no-hand-left}

  In this lesson you answer signals, and then draw or stop. The bets are settled for you.

example:
  caption: You had 15, so you drew a card. Now you have 18, so you stop.
  at: stop
  dealer: 10 5 3
  seats:
    - seat: 4
      bet: 20
      cards: 10 9
      play: stand

scenarios:
  - id: sixteen
    title: The dealer shows a nine
    note: Always draw on 16, even though you may bust. [The 4 makes 20, so you stop.]
    dealer: 9 7 4
    seats:
      - bet: 10
        cards: 10 9
        play: stand

  - id: hard-17
    title: The dealer shows a seven
    note: Always stop on hard 17. [It loses to the player's 18, but you may not draw to beat a hand.]
    dealer: 7 K
    seats:
      - bet: 15
        cards: 10 8
        play: stand

  - id: keep-drawing
    title: The dealer shows a two
    note: Say your total after each card, and draw until the rule tells you to stop. [Here you count 5, 9, 14 and 20.]
    dealer: 2 3 4 5 6
    seats:
      - bet: 10
        cards: J 8
        play: stand

  - id: already-ahead
    title: Ten and three
    note: Your 15 is higher than the player's 13, but you must still draw. [The 8 makes 23, so you bust.]
    dealer: 6 9 8
    seats:
      - bet: 25
        cards: 10 3
        play: stand

  - id: behind
    title: Two pictures to face
    note: You have 18 and the player has 20. The player's cards do not change your rule, so stop on 18.
    dealer: 8 J
    seats:
      - bet: 50
        cards: K Q
        play: stand

  - id: soft-17-draws
    title: The dealer shows a six
    note: A 6 and an ace are soft 17. Read the felt. {dealer-soft-17} [The 4 makes 21.]
    house: shoe
    dealer: 6 A 4
    seats:
      - bet: 10
        cards: 10 8
        play: wave

  - id: soft-18
    title: Seven up, one player
    note: You stop on soft 18 at every table. Only the rule for soft 17 changes from table to table.
    dealer: 7 A
    seats:
      - bet: 20
        cards: 10 9
        play: stand

  - id: soft-16
    title: The dealer shows a five
    note: Draw on soft 16. [The 9 makes hard 15, so you draw again. The 3 makes 18.]
    dealer: 5 A 9 3
    seats:
      - bet: 15
        cards: Q 7
        play: stand

  - id: soft-17-three-cards
    title: Four up, one player
    note: >-
      A 4, a 2 and an ace are also soft 17. {dealer-soft-17} [The 8 makes hard 15, so you draw again. The 5 makes 20.]
    house: shoe
    dealer: 4 2 A 8 5
    seats:
      - bet: 10
        cards: K 9
        play: wave

  - id: hard-17-two-aces
    title: Six up, one player
    note: 6, 9, ace, ace is hard 17, so stop. Both aces must count 1. A hand is soft only when an ace counts 11.
    dealer: 6 9 A A
    seats:
      - bet: 25
        cards: 10 8
        play: stand

  - id: soft-17-stands
    title: A six up at another table
    note: >-
      This felt says that the dealer stands on all 17s. So you stop on soft 17 here. At many other tables you would
      draw.
    house: &stands-on-17 {name: Shoe game standing on 17, based_on: shoe, soft_17: stand}
    dealer: 6 A
    seats:
      - bet: 15
        cards: J 8
        play: wave

  - id: soft-turns-hard
    title: The dealer shows a three
    note: >-
      3, ace, 2, ace is soft 17. {dealer-soft-17} [After the king you still have 17, but now it is hard, so you stop.]
    house: shoe
    dealer: 3 A 2 A K
    seats:
      - bet: 20
        cards: 10 9
        play: wave

  - id: nobody-left
    title: Two players against a nine
    note: Both players have busted and lost. {no-hand-left}
    dealer: 9 5
    seats:
      - bet: 10
        cards: 10 6
        play: hit 9
      - seat: 4
        bet: 15
        cards: 8 7
        play: hit Q

  - id: one-left
    title: Two players against an eight
    note: First base busts, but one hand is still on the table. So you must draw on your 14. [The 5 makes 19.]
    dealer: 8 6 5
    seats:
      - bet: 10
        cards: J 5
        play: hit 8
      - seat: 5
        bet: 20
        cards: 9 4
        play: hit 5, stand

  - id: ace-makes-17
    title: The dealer shows a four
    note: On hard 16, an ace counts 1 and makes hard 17. You stop on hard 17 at every table.
    dealer: 4 2 10 A
    seats:
      - bet: 10
        cards: 9 9
        play: stand

questions:
  - id: q-hole-card
    rule: second-card
    ask: What is the hole card?
    answer: The dealer's face-down card
    wrong:
      - The dealer's face-up card
      - The first card out of the shoe
      - The last card the dealer draws
    explain: At most tables you deal two cards to yourself. The up card is face up, and the hole card is face down.

  - id: q-up-card
    rule: deal-order
    ask: At a table with a hole card, how do your own two cards lie after the deal?
    answer: One up card and one face down
    wrong:
      - Both face down until your turn
      - Both face up, like the players'
      - One up card, with none under it
    explain: Players see only your up card while they play. Your other card stays hidden.

  - id: q-when-reveal
    rule: reveal
    ask: At a table with a hole card, when is it turned over if you have no blackjack?
    answer: After every player has acted
    wrong:
      - As soon as the deal is finished
      - Just before third base acts
      - After drawing your third card
    explain: Players must not see it while they play. Turn it over after the last hand is finished, and before you draw.

  - id: q-sixteen-ahead
    rule: dealer-draws
    ask: You have 16, and the only player stood on 14. What do you do?
    answer: Draw, although you are higher
    wrong:
      - Stop, because you are higher
      - Choose what you prefer
      - Call it a push
    explain: The dealer always draws on 16 or less. The players' totals do not matter.

  - id: q-seventeen-behind
    rule: dealer-stands
    ask: You have hard 17, and every player has 19 or 20. What do you do?
    answer: Stop on 17
    wrong:
      - Draw once
      - Draw until you pass 19
      - Ask the supervisor
    explain: The dealer always stands on hard 17, even if every player wins.

  - id: q-which-draws
    rule: dealer-soft-17
    ask: At a table that hits soft 17, on which of these hands do you draw?
    answer: Ace, 3, 3
    wrong:
      - Ace, 6, 10
      - Ace, 3, 4
      - 6, 9, ace, ace
    explain: Ace, 3, 3 is soft 17, because the ace counts 11. Ace, 3, 4 is soft 18. The other two hands are hard 17.

  - id: q-all-bust
    rule: no-hand-left
    ask: Every player has bust, and your two cards make 12. What now?
    answer: "Draw nothing: the round is over"
    wrong:
      - Draw until you reach 17 or more
      - Draw one card for the camera
      - Return the bets if you bust too
    explain: Those bets have already lost, so your cards cannot change any result. At most tables you do not draw.
