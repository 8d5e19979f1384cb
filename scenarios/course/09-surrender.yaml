title: Surrender
id: course-surrender
pass_mark: 80
house: &with-surrender {name: Shoe game with surrender, based_on: shoe, surrender: yes}
intro: |
  Some houses let a player give up a poor hand and lose only half the bet. The player draws a line behind the bet with a finger and says "surrender". The word alone is not enough: ask for the signal.

  Take half the bet at once. The player keeps the rest, and the hand is out of the round. On a $25 bet you take $12.50.

  Only a seat's first two cards may be surrendered, so refuse after a hit, a double or a split. Where you peek, the peek comes first, and your blackjack takes the whole bet.

  Not every table has surrender. Read the felt in each round.

scenarios:
  - id: half
    title: Ten and six
    note: A surrender costs half the bet. Take $10 at once, and leave $10 with the player.
    house: *with-surrender
    dealer: 9 10
    seats:
      - bet: 20
        cards: 10 6
        play: surrender

  - id: odd-bet
    title: A green chip against a king
    note: >-
      Peek first, then hear the surrender. Half of $25 is $12.50: make change, and do not round it to whole dollars.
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
    note: Surrender is the player's choice, never yours. This one scratched instead, made 20, and wins $30.
    house: *with-surrender
    dealer: 10 8
    seats:
      - bet: 30
        cards: 10 6
        play: scratch 4, wave

  - id: wave-is-not
    title: Ten and five
    note: A wave is a stand, not a surrender. The 15 stays in the round, and loses its whole $40 to your 18.
    house: *with-surrender
    dealer: 9 9
    seats:
      - bet: 40
        cards: 10 5
        play: wave

  - id: after-hit
    title: Nine and three
    note: Once a hand has taken a card, it is too late to surrender. The 16 stands and loses the full $50.
    house: *with-surrender
    dealer: Q 9
    seats:
      - bet: 50
        cards: 9 3
        play: scratch 4, surrender refused, wave

  - id: word-only
    title: A player speaks up
    note: "Wait for the line behind the bet as well as the word. Then take half of $15: $7.50."
    house: *with-surrender
    dealer: J 10
    seats:
      - bet: 15
        cards: Q 5
        play: says surrender, surrender

  - id: no-second-chance
    title: Two players against a nine
    note: You take $17.50 from seat 1 and it is out of the round. When you bust, only seat 5 is paid.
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
    note: >-
      The player might have liked to surrender, but the peek comes first. Your blackjack ends the round and takes all
      $60.
    house: *with-surrender
    dealer: K A
    seats:
      - bet: 60
        cards: 10 6

  - id: after-split
    title: A pair of eights
    note: >-
      A split hand has two cards, but they are not the seat's first two. Refuse; the hand hits to 20 and wins, and the
      soft 19 pushes.
    house: *with-surrender
    dealer: 10 9
    seats:
      - bet: 20
        cards: 8 8
        play: split 7 A, surrender refused, scratch 5, wave / wave

  - id: insured
    title: A side bet and a second thought
    note: >-
      These are separate bets. The $20 insurance is lost in full after the peek, and the surrender then costs half of
      the $50 bet.
    house: *with-surrender
    dealer: A 8
    seats:
      - bet: 50
        cards: 10 6
        insurance: 20
        play: surrender

  - id: not-here
    title: The same request, another table
    note: This felt says no surrender, so refuse, and let the player choose again. The hit makes 19, which wins.
    house: shoe
    dealer: 10 7
    seats:
      - bet: 25
        cards: 10 6
        play: surrender refused, scratch 3, wave

  - id: nobody-left
    title: Two players against a ten
    note: >-
      Half of $115 is $57.50. With one hand surrendered and the other bust, turn over your hole card but draw nothing to
      your 14.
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
    explain: The player gives up the hand, loses half the bet and keeps the other half.

  - id: q-when-surrender
    rule: surrender
    ask: Where surrender is allowed, which hand may use it?
    answer: A seat's first two cards
    wrong:
      - Any hand that has not bust
      - Any two cards, even after a split
      - Only a total of 15 or 16
    explain: The total does not matter, but it must be the first decision on the first two cards.

  - id: q-surrender-45
    rule: surrender
    ask: A player surrenders a $45 bet at a table that allows it. How much do you take?
    answer: $22.50
    wrong:
      - $22.00
      - $23.00
      - $45.00
    explain: Take exactly half, $22.50, and leave the player the same.

  - id: q-surrender-then-bust
    rule: surrender
    ask: A player surrenders at a table that allows it, and later you bust. What does that player get?
    answer: Nothing beyond the half kept
    wrong:
      - The lost half back
      - 1 to 1 on the half kept
      - 1 to 1 on the whole bet
    explain: A surrender is settled on the spot. The hand is no longer in the round.

  - id: q-surrender-signal
    rule: surrender
    ask: Where surrender is allowed, how does a player ask for it?
    answer: With a line behind the bet, and the word
    wrong:
      - With a wave over the cards, and the word
      - By pushing half the bet toward the dealer
      - By saying so clearly, with no other sign
    explain: The line is what the camera sees, and the word keeps you from mistaking it for another signal.
