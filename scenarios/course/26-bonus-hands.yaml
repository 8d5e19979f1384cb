title: The bonuses of Spanish 21
id: built-in-course-bonus-hands
pass_mark: 80
house: spanish-21
fill_in: yes
intro: |
  Some hands of 21 win a bonus in place of 1 to 1. Before you pay a 21, count its cards. If it has three, look at their numbers and suits.

  {bonus-table}

  {bonus}

  The order of the cards does not matter. A bonus is the whole win, so do not add 1 to 1 to it. You can open the pay tables at any time.

example:
  caption: Count the cards. [Five cards make 21.] [That is a bonus of 3 to 2, so this $20 bet wins $30.]
  at: pay
  dealer: 8 K
  seats:
    - seat: 4
      bet: 20
      cards: 4 3
      play: hit 2, hit 6, hit 6

scenarios:
  - id: five-cards
    title: Two and three
    note: Count the cards before you pay. [Five cards make 21.] [3 to 2 on $10 is $10 plus $5, which is $15.]
    dealer: 9 K
    seats:
      - seat: 4
        bet: 10
        cards: 2 3
        play: hit 4, hit 5, hit 7

  - id: four-cards
    title: Five and four
    note: This 21 has only four cards, so it gets no bonus. It wins 1 to 1. [Pay $20.]
    dealer: 8 Q
    seats:
      - seat: 4
        bet: 20
        cards: 5 4
        play: hit 3, hit 9

  - id: six-cards
    title: Three and two
    note: >-
      [Six cards make 21.] The ace counts 1, and is a card like any other. [2 to 1 on $15 is $30.]
    dealer: 9 J
    seats:
      - seat: 4
        bet: 15
        cards: 3 2
        play: hit 2, hit 4, hit A, hit 9

  - id: five-card-20
    title: Four and two
    note: >-
      These five cards make only 20, and a bonus needs exactly 21. [The hand waits, beats your 19 and wins 1 to 1.] [Pay
      $25.]
    dealer: 9 Q
    seats:
      - seat: 4
        bet: 25
        cards: 4 2
        play: hit 3, hit 5, hit 6, wave

  - id: seven-cards
    title: Two and two
    note: >-
      [Seven cards make 21.] Pay only the best line that the hand makes. [3 to 1 on $10 is $30.]
    dealer: 8 K
    seats:
      - seat: 4
        bet: 10
        cards: 2 2
        play: hit 3, hit A, hit 4, hit 3, hit 6

  - id: mixed-678
    title: Eight and six
    note: 8, 6 and 7 are a 6-7-8, because the order does not matter. The suits are mixed. [3 to 2 on $20 is $30.]
    dealer: 9s Kd
    seats:
      - seat: 4
        bet: 20
        cards: 8d 6c
        play: hit 7h

  - id: suited-678
    title: Six and seven
    note: This 6-7-8 is all hearts, so it is suited. [2 to 1 on $25 is $50.]
    dealer: 8c Qs
    seats:
      - seat: 4
        bet: 25
        cards: 6h 7h
        play: hit 8h

  - id: spade-678
    title: Seven and eight
    note: This 6-7-8 is all spades. [That is the best suit for a bonus.] [3 to 1 on $15 is $45.]
    dealer: 9d Jh
    seats:
      - seat: 4
        bet: 15
        cards: 7s 8s
        play: hit 6s

  - id: one-colour
    title: Six and eight
    note: >-
      Two spades and a club are one colour, but not one suit. So this 6-7-8 is mixed. [3 to 2 on $35 is $35 plus $17.50,
      which is $52.50.]
    dealer: 9h 9d
    seats:
      - seat: 4
        bet: 35
        cards: 6s 8s
        play: hit 7c

  - id: other-suited-21
    title: Five and seven
    note: 5, 7 and 9 make 21 in one suit, but they are not a 6-7-8 or a 7-7-7. There is no bonus. [Pay $30.]
    dealer: 8s Kc
    seats:
      - seat: 4
        bet: 30
        cards: 5h 7h
        play: hit 9h

  - id: mixed-777
    title: A pair of sevens
    note: Three sevens make 21. These are in mixed suits. [3 to 2 on $45 is $45 plus $22.50, which is $67.50.]
    dealer: 9c Qh
    seats:
      - seat: 4
        bet: 45
        cards: 7d 7c
        play: hit 7h

  - id: suited-777
    title: Two pairs of sevens
    note: >-
      Seat 2's sevens are all diamonds, and seat 5's are all spades. [The diamonds win 2 to 1, so $10 wins $20. The
      spades win 3 to 1, so $20 wins $60.]
    dealer: 8h Jc
    seats:
      - seat: 2
        bet: 10
        cards: 7d 7d
        play: hit 7d
      - seat: 5
        bet: 20
        cards: 7s 7s
        play: hit 7s

  - id: doubled-678
    title: Seven and six
    note: This 6-7-8 is all spades, but a doubled hand gets no bonus. Pay 1 to 1 on both stacks. [$25 and $25 win $50.]
    dealer: 8d Kh
    seats:
      - seat: 4
        bet: 25
        cards: 7s 6s
        play: double 8s

  - id: doubled-five
    title: Three and three
    note: >-
      The double card is the fifth card, and makes 21. A doubled hand gets no bonus, so pay 1 to 1. [$15 and $15 win
      $30.]
    dealer: 9 K
    seats:
      - seat: 4
        bet: 15
        cards: 3 3
        play: hit 2, hit 3, double Q

  - id: after-a-split
    title: Eights against a nine
    note: >-
      The first hand becomes a 6-7-8 in mixed suits. {split-bonus} [3 to 2 on $20 is $30.] [The 18 loses to your 19.]
    dealer: 9s Kh
    seats:
      - seat: 4
        bet: 20
        cards: 8h 8c
        play: split 6d Kc, hit 7s / wave

  - id: three-players
    title: Three players against an eight
    note: >-
      Seat 1 has 21 with four cards, seat 4 with five, and seat 6 has a 6-7-8 in clubs. [$40 wins $40. 3 to 2 on $25 is
      $37.50, and 2 to 1 on $5 is $10.]
    dealer: 8d Qh
    seats:
      - seat: 1
        bet: 40
        cards: 6d 7h
        play: hit 2s, hit 6s
      - seat: 4
        bet: 25
        cards: A 3
        play: hit K, hit 2, hit 5
      - seat: 6
        bet: 5
        cards: 8c 7c
        play: hit 6c

questions:
  - id: q-five
    rule: bonus
    ask: At a table where 21 with five cards wins 3 to 2, what do you pay such a hand on a $30 bet?
    amount: 45
    explain: The bonus is the whole win. $30 plus half of $30 is $45.

  - id: q-best
    rule: bonus
    ask: >-
      A 6-7-8 in spades makes three lines of a bonus table: 3 to 2, 2 to 1 and 3 to 1. What does $10 win?
    answer: $30
    wrong:
      - $15
      - $20
      - $65
    explain: Pay only the best line. 3 to 1 on $10 is $30.

  - id: q-doubled
    rule: bonus
    ask: A $20 bet is doubled for $20, and makes 21 with three sevens. What do you pay?
    amount: 40
    explain: A doubled hand gets no bonus. It wins 1 to 1 on the whole $40.

  - id: q-which
    rule: bonus
    ask: With the usual bonuses of Spanish 21, which of these hands wins one?
    answer: 2, 3, 4, 5 and 7
    wrong:
      - 2, 3, 4, 5 and 6
      - 6, 7, 4 and 4
      - 5, 7 and 9 of spades
    explain: >-
      That hand makes 21 with five cards. The other five cards make only 20. The other two 21s are not in the table.

  - id: q-suited
    rule: bonus
    ask: Which of these is a suited 6-7-8?
    answer: All three are clubs
    wrong:
      - All three are red cards
      - Two of them are spades
      - They came in order
    explain: Suited means that all three cards are of one suit. Their colour and their order do not matter.
