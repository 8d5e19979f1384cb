title: The dealer's draw
id: course-dealer-draws
pass_mark: 80
skills: signals, draws
intro: |
  You start with an up card, which everyone sees, and a face-down hole card. When all the players have acted, the hole card is turned over and you play your hand. You never have a choice:

  - 16 or less: draw, even if you are already ahead.
  - Hard 17, or any 18 or more: stop, even if you are behind.
  - Soft 17: read the felt. The shoe game draws; some houses stop.
  - Over 21: stop. You have bust, and every hand left wins.

  Count again after each card, because an ace can drop from 11 to 1. If every player has bust, there is nothing to play for: draw no card.

  Here you answer signals, then draw or stop. Settling is done for you.

scenarios:
  - id: sixteen
    title: The dealer shows a nine
    note: 16 always draws, however likely a bust looks. The 4 makes 20, and you stop.
    dealer: 9 7 4
    seats:
      - bet: 10
        cards: 10 9
        play: stand

  - id: hard-17
    title: The dealer shows a seven
    note: Hard 17 always stops. It loses to the player's 18, but a dealer never draws to beat a hand.
    dealer: 7 K
    seats:
      - bet: 15
        cards: 10 8
        play: stand

  - id: keep-drawing
    title: The dealer shows a two
    note: "Call the total after every card: 5, 9, 14, 20. Keep drawing until the rule tells you to stop."
    dealer: 2 3 4 5 6
    seats:
      - bet: 10
        cards: J 8
        play: stand

  - id: already-ahead
    title: Ten and three
    note: Your 15 is ahead of the player's 13, and still it must draw. The 8 busts you with 23.
    dealer: 6 9 8
    seats:
      - bet: 25
        cards: 10 3
        play: stand

  - id: behind
    title: Two pictures to face
    note: "You have 18 against 20. The player's cards never change your rule: 18 stops."
    dealer: 8 J
    seats:
      - bet: 50
        cards: K Q
        play: stand

  - id: soft-17-draws
    title: The dealer shows a six
    note: Six and ace is soft 17. The felt says that the dealer hits soft 17, so you draw, and the 4 makes 21.
    house: shoe
    dealer: 6 A 4
    seats:
      - bet: 10
        cards: 10 8
        play: wave

  - id: soft-18
    title: Seven up, one player
    note: Soft 18 stops in every house. The only soft total that houses disagree about is 17.
    dealer: 7 A
    seats:
      - bet: 20
        cards: 10 9
        play: stand

  - id: soft-16
    title: The dealer shows a five
    note: Soft 16 draws. The 9 turns it into hard 15, which draws again, and the 3 makes 18.
    dealer: 5 A 9 3
    seats:
      - bet: 15
        cards: Q 7
        play: stand

  - id: soft-17-three-cards
    title: Four up, one player
    note: >-
      4, 2 and ace is soft 17 too, so this house draws. The 8 makes hard 15, which must draw again, and the 5 makes 20.
    house: shoe
    dealer: 4 2 A 8 5
    seats:
      - bet: 10
        cards: K 9
        play: wave

  - id: hard-17-two-aces
    title: Six up, one player
    note: >-
      6, 9, ace, ace is hard 17: neither ace can count 11 without a bust. An ace in the hand does not make it soft.
      Stop.
    dealer: 6 9 A A
    seats:
      - bet: 25
        cards: 10 8
        play: stand

  - id: soft-17-stands
    title: A six up at another table
    note: >-
      This felt says that the dealer stands on all 17s. Soft 17 stops here, though the usual shoe game would draw to it.
    house: &stands-on-17 {name: Shoe game standing on 17, based_on: shoe, soft_17: stand}
    dealer: 6 A
    seats:
      - bet: 15
        cards: J 8
        play: wave

  - id: soft-turns-hard
    title: The dealer shows a three
    note: 3, ace, 2, ace is soft 17, so you draw. The king leaves it at 17, but now it is hard, and you stop.
    house: shoe
    dealer: 3 A 2 A K
    seats:
      - bet: 20
        cards: 10 9
        play: wave

  - id: nobody-left
    title: Two players against a nine
    note: Both players bust and have already lost. With no hand left to play against, your 14 draws nothing.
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
    note: "First base busts, but one hand is still in play. That is enough: your 14 must draw, and the 5 makes 19."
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
    note: An ace on hard 16 counts 1 and makes hard 17. Stop there, in every house.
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
    explain: At most tables you deal yourself two cards. The up card is face up, and the hole card is face down.

  - id: q-up-card
    rule: deal-order
    ask: At a table with a hole card, how do your own two cards lie after the deal?
    answer: One up card and one face down
    wrong:
      - Both face down until your turn
      - Both face up, like the players'
      - One up card, with none under it
    explain: Players make their decisions seeing only your up card. The other one stays hidden.

  - id: q-when-reveal
    rule: reveal
    ask: At a table with a hole card, when is it turned over if you have no blackjack?
    answer: After every player has acted
    wrong:
      - As soon as the deal is finished
      - Just before third base acts
      - After drawing your third card
    explain: Players decide without seeing it. Turn it over once the last hand is finished, and before you draw.

  - id: q-sixteen-ahead
    rule: dealer-draws
    ask: You have 16, and the only player stood on 14. What do you do?
    answer: Draw, though you are ahead
    wrong:
      - Stop, as you are ahead
      - Choose either way
      - Call it a push
    explain: The dealer draws on 16 or less whatever the players hold.

  - id: q-seventeen-behind
    rule: dealer-stands
    ask: You have hard 17, and every player has 19 or 20. What do you do?
    answer: Stop on 17
    wrong:
      - Draw once
      - Draw until you pass 19
      - Ask the supervisor
    explain: The dealer stands on hard 17 even when it loses to the whole table.

  - id: q-which-draws
    rule: dealer-soft-17
    ask: At a table that hits soft 17, on which of these hands do you draw?
    answer: Ace, 3, 3
    wrong:
      - Ace, 6, 10
      - Ace, 3, 4
      - 6, 9, ace, ace
    explain: >-
      Ace, 3, 3 is soft 17: an ace counted as 11, and other cards that total 6. Ace, 3, 4 is soft 18, and the other two
      are hard 17.

  - id: q-all-bust
    rule: no-hand-left
    ask: Every player has bust, and your two cards make 12. What now?
    answer: "Draw nothing: the round is over"
    wrong:
      - Draw until you reach 17 or more
      - Draw one card for the camera
      - Return the bets if you bust too
    explain: Those bets were lost when the hands bust. With no hand left, no card of yours could change a result.
