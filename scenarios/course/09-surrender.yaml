title: Surrender
id: course-surrender
pass_mark: 80
house: &with-surrender {name: Shoe game with surrender, based_on: shoe, surrender: yes}
intro: |
  At some tables a player may give up a bad hand and lose only half of the bet. This is called surrender. The player draws a line behind the bet with a finger and says "surrender".

  Take half of the bet at once. The player keeps the other half, and is out of the round. On a $25 bet, you take $12.50.

  The word alone is not enough, so ask for the signal. Only the first two cards may be surrendered. Refuse after a hit, a double or a split.

  If you need to peek, do that first. If you have blackjack, the player loses the whole bet.

  Not every table allows surrender. Read the felt in each round.

example:
  caption: This player draws a line behind the bet. Take $15, which is half.
  at: surrender
  dealer: 9 9
  seats:
    - seat: 4
      bet: 30
      cards: J 6
      play: surrender

scenarios:
  - id: half
    title: Ten and six
    note: A surrender costs half of the bet. Take $10 at once, and leave $10 for the player.
    house: *with-surrender
    dealer: 9 10
    seats:
      - bet: 20
        cards: 10 6
        play: surrender

  - id: odd-bet
    title: A green chip against a king
    note: Peek first, and then answer the surrender. Half of $25 is $12.50. Make change, and take the exact amount.
    house: *with-surrender
    dealer: K 7
    seats:
      - bet: 25
        cards: 9 7
        play: surrender
      - seat: 4
        bet: 10
        cards: 10 9
        play: wave

  - id: plays-on
    title: Ten and six against a ten
    note: Only the player can choose to surrender. This player scratched, made 20 and wins $30.
    house: *with-surrender
    dealer: 10 8
    seats:
      - bet: 30
        cards: 10 6
        play: scratch 4, wave

  - id: wave-is-not
    title: Ten and five
    note: A wave means "stand", not "surrender". The 15 stays in the round, and loses all of its $40 to your 18.
    house: *with-surrender
    dealer: 9 9
    seats:
      - bet: 40
        cards: 10 5
        play: wave

  - id: after-hit
    title: Nine and three
    note: After a hit, it is too late to surrender. The player stands on 16 and loses the full $50.
    house: *with-surrender
    dealer: Q 9
    seats:
      - bet: 50
        cards: 9 3
        play: scratch 4, surrender refused, wave

  - id: word-only
    title: A player speaks up
    note: >-
      The word is not enough. Wait until the player draws the line behind the bet. Then take half of $15, which is
      $7.50.
    house: *with-surrender
    dealer: J 10
    seats:
      - bet: 15
        cards: Q 5
        play: says surrender, surrender

  - id: no-second-chance
    title: Two players against a nine
    note: Seat 1 surrenders, so you take $17.50 and that seat is out of the round. When you bust, pay only seat 5.
    house: *with-surrender
    dealer: 9 6 K
    seats:
      - bet: 35
        cards: J 6
        play: surrender
      - seat: 5
        bet: 20
        cards: 10 7
        play: wave

  - id: peek-comes-first
    title: Ten and six against a king
    note: The peek comes before any surrender. Your blackjack ends the round, so take all of the $60.
    house: *with-surrender
    dealer: K A
    seats:
      - bet: 60
        cards: 10 6

  - id: after-split
    title: A pair of eights
    note: A split hand may not surrender, so refuse. The player hits, makes 20 and wins. The soft 19 pushes.
    house: *with-surrender
    dealer: 10 9
    seats:
      - bet: 20
        cards: 8 8
        play: split 7 A, surrender refused, scratch 5, wave / wave

  - id: insured
    title: A side bet and a second thought
    note: >-
      These are two separate bets. After the peek, take all of the $20 insurance. Then the player surrenders, so take
      half of the $50 bet.
    house: *with-surrender
    dealer: A 8
    seats:
      - bet: 50
        cards: 10 6
        insurance: 20
        play: surrender

  - id: not-here
    title: The same request, another table
    note: This felt says "No surrender". Refuse, and let the player choose again. The player hits, makes 19 and wins.
    house: shoe
    dealer: 10 7
    seats:
      - bet: 25
        cards: 10 6
        play: surrender refused, scratch 3, wave

  - id: nobody-left
    title: Two players against a ten
    note: >-
      Half of $115 is $57.50. One player has surrendered and the other has busted. Turn over your hole card, but do not
      draw on your 14.
    house: *with-surrender
    dealer: 10 4
    seats:
      - bet: 115
        cards: 9 6
        play: surrender
      - seat: 3
        bet: 10
        cards: 10 3
        play: scratch K

questions:
  - id: q-what-surrender
    rule: surrender
    ask: Where surrender is allowed, what does it cost the player?
    answer: Half the bet
    wrong:
      - The whole bet
      - A quarter of the bet
      - The table minimum
    explain: The player gives up the hand, loses half of the bet and keeps the other half.

  - id: q-when-surrender
    rule: surrender
    ask: Where surrender is allowed, which hand may use it?
    answer: A seat's first two cards
    wrong:
      - Any hand that has not busted
      - Any two cards, even after a split
      - Only a total of 15 or 16
    explain: The total does not matter. But the player must surrender before hitting, doubling or splitting.

  - id: q-surrender-45
    rule: surrender
    ask: A player surrenders a $45 bet at a table that allows it. How much do you take?
    answer: $22.50
    wrong:
      - $22.00
      - $23.00
      - $45.00
    explain: Half of $45 is $22.50. You take $22.50, and the player keeps $22.50.

  - id: q-surrender-then-bust
    rule: surrender
    ask: A player surrenders at a table that allows it, and later you bust. What does that player get?
    answer: Only the half that was kept
    wrong:
      - The half that was lost
      - 1 to 1 on the half that was kept
      - 1 to 1 on the whole bet
    explain: You settle a surrender at once. After that, the hand is not in the round.

  - id: q-surrender-signal
    rule: surrender
    ask: Where surrender is allowed, how does a player ask for it?
    answer: With a line behind the bet, and the word
    wrong:
      - With a wave over the cards, and the word
      - By pushing half the bet toward the dealer
      - By saying so clearly, with no other sign
    explain: The camera sees the line. The word tells you that it is not a different signal.
