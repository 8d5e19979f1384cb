title: The rules of Spanish 21
id: built-in-course-spanish-rules
pass_mark: 80
house: spanish-21
fill_in: yes
intro: |
  Spanish 21 is blackjack with some extra rules that help the player. {the-deck} {cards-to-double}

  {twenty-one-wins} {natural-push}

  {double-card} {rescue}

  {surrender} Bonuses come in the next lesson.

example:
  caption: Nine, four and eight make 21. [Pay this hand now, before the next player's turn.]
  at: pay
  dealer: 7 K
  seats:
    - seat: 3
      bet: 20
      cards: 9 4
      play: hit 8
    - seat: 5
      bet: 10
      cards: K 8
      play: wave

scenarios:
  - id: drawn-21
    title: Eight and three
    note: The king makes 21. [Pay it at once, at 1 to 1.] [That is $20.] [No hand is left, so you do not draw.]
    dealer: 9 6
    seats:
      - seat: 4
        bet: 20
        cards: 8 3
        play: hit K

  - id: only-20
    title: Seven and four
    note: This hand stops on 20, so it must wait for your hand. [You also have 20, and the bet pushes.]
    dealer: 9 A
    seats:
      - seat: 4
        bet: 25
        cards: 7 4
        play: hit 9, wave

  - id: before-the-next
    title: Two players against an eight
    note: >-
      Ace, 2, 3 and 5 make 21. [A soft 21 wins at once too, so pay it before seat 5 plays.] [It wins $25.] [Seat 5's 17
      loses to your 18.]
    dealer: 8 Q
    seats:
      - seat: 2
        bet: 25
        cards: A 2
        play: hit 3, hit 5
      - seat: 5
        bet: 10
        cards: 9 4
        play: hit 4, wave

  - id: dealer-21-too
    title: Two players against a six
    note: >-
      Seat 2 makes 21, and later so do you. [Seat 2 has already won, and keeps the winnings. Your 21 beats only the 20.]
    dealer: 6 5 K
    seats:
      - seat: 2
        bet: 15
        cards: 9 5
        play: hit 7
      - seat: 5
        bet: 30
        cards: K Q
        play: wave

  - id: split-21
    title: A pair of aces
    note: >-
      After a split, an ace and a king are 21, but not a blackjack. [Pay that hand at once, at 1 to 1.] [It wins $10.]
      [The soft 19 waits, and beats your 18.]
    dealer: 8 J
    seats:
      - seat: 4
        bet: 10
        cards: A A
        play: split K 8 / wave

  - id: both-have-it
    title: The dealer shows a king
    note: Your king and ace are a blackjack. {natural-push} [$30 plus $15 is $45.] The 20 loses.
    dealer: K A
    seats:
      - seat: 2
        bet: 30
        cards: A Q
      - seat: 6
        bet: 10
        cards: K J

  - id: no-even-money
    title: A question from first base
    note: >-
      Refuse the request for even money. [A blackjack wins here even if you have one too, so it needs no protection.]
      [$20 wins $30.]
    dealer: A 8
    seats:
      - seat: 1
        bet: 20
        insurance: even money refused
        cards: A K

  - id: three-card-double
    title: Two and four
    note: >-
      This hand has three cards, and may still double. Give it one more card. [The 20 beats your 18.] [$15 and $15 win
      $30.]
    dealer: 6 K 2
    seats:
      - seat: 4
        bet: 15
        cards: 2 4
        play: hit 5, double 9, wave

  - id: doubled-21
    title: Four and two
    note: The double card makes 21. [Pay it at once, on both stacks.] [$25 and $25 win $50.]
    dealer: 5 9
    seats:
      - seat: 4
        bet: 25
        cards: 4 2
        play: hit 5, double Q

  - id: rescue
    title: Six and five
    note: >-
      The double makes only 13, and the player gives it up. That is a rescue. Take one whole bet, and leave the double.
      [Take $20, not $10 or $40.]
    dealer: 9 K
    seats:
      - seat: 4
        bet: 20
        cards: 6 5
        play: double 2, rescue

  - id: no-rescue
    title: Nine and two
    note: >-
      This player doubles to 14 and keeps the hand, so both stacks stay in play. [Your 18 wins.] [Take $25 and $25,
      which is $50.]
    dealer: 8 Q
    seats:
      - seat: 4
        bet: 25
        cards: 9 2
        play: double 3, wave

  - id: surrender
    title: King and six
    note: >-
      This hand was not doubled, so this is an ordinary surrender and not a rescue. Take half of the bet. [Half of $30
      is $15.]
    dealer: Q 9
    seats:
      - seat: 4
        bet: 30
        cards: K 6
        play: surrender

  - id: rescue-for-less
    title: Stacks of different sizes
    note: >-
      A rescue always costs the first bet, even after a double for less. [Take the $50, and leave the $20. Do not take
      half of $70.]
    dealer: 9 J
    seats:
      - seat: 4
        bet: 50
        cards: 7 3
        play: double 4 for 20, rescue

  - id: double-busts
    title: Nine and four
    note: The double card makes 23. A bust cannot be rescued, so take both stacks. [That is $20.]
    dealer: 5 K
    seats:
      - seat: 4
        bet: 10
        cards: 9 4
        play: double K

  - id: four-players
    title: Four players against a nine
    note: >-
      Finish each seat before the next. [Seat 1's 21 is paid at once, and seat 3 is rescued.] [Pay $35, and take $15.]
      [Your 19 beats the 18, and loses to the doubled 20.]
    dealer: 9 Q
    seats:
      - seat: 1
        bet: 35
        cards: K 5
        play: hit 6
      - seat: 3
        bet: 15
        cards: 8 3
        play: double 4, rescue
      - seat: 5
        bet: 10
        cards: 3 2
        play: hit 6, double 9, wave
      - seat: 7
        bet: 20
        cards: J 8
        play: wave

questions:
  - id: q-deck
    rule: decks
    ask: Which cards are missing from a Spanish deck?
    answer: The four 10s
    wrong:
      - The four kings
      - All the pictures
      - The four 2s
    explain: A Spanish deck has 48 cards. It keeps its jacks, queens and kings, and they still count 10.

  - id: q-when
    rule: twenty-one-wins
    ask: At a table where 21 always wins, a player draws to 21. When do you pay?
    answer: Before the next hand plays
    wrong:
      - After you finish your own hand
      - Only if you end below 21
      - After third base plays
    explain: The hand has won, whatever you hold. Pay it at once, so that it cannot be pushed by mistake.

  - id: q-both
    rule: natural-push
    ask: A felt says that a blackjack always wins, at 3 to 2. You and a $50 bet both have one. What do you pay?
    amount: 75
    explain: The player wins at the usual odds. $50 plus half of $50 is $75.

  - id: q-cards
    rule: double
    ask: At a table that doubles on any number of cards, which hand may double?
    answer: 2, 3, 2 and 4
    wrong:
      - An ace and a king
      - A hand that has doubled
      - 9, 5 and 7
    explain: Four cards may double there. A blackjack or a 21 takes no more cards, and a hand may double only once.

  - id: q-rescue
    rule: rescue
    ask: At a table that allows it, a $40 bet is doubled for $40 and then rescued. How much do you take?
    amount: 40
    explain: A rescue costs one whole bet. The $40 that was added for the double goes back.

  - id: q-wait
    rule: rescue
    ask: At a table that allows a rescue, a double card makes 15. What do you do next?
    answer: Wait for a signal
    wrong:
      - Go to the next seat
      - Take the double
      - Give one more card
    explain: The player may stand or rescue the hand. Only the signal tells you which.
