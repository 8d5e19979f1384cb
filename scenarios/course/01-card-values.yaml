title: Card values and soft hands
id: course-card-values
pass_mark: 80
skills: payouts
intro: |
  Each player tries to get closer to 21 than you, the dealer, without going over. Cards from 2 to 10 count their number. A jack, queen or king counts 10. Suits do not matter.

  An ace counts 11 unless that would take the hand over 21; then it counts 1. A hand with an ace counted as 11 is soft: ace and 6 is soft 17. Any other hand is hard.

  Here the cards are dealt for you. Add up both hands, then:
  - Player higher: pay the same amount as the bet.
  - Player lower: take the bet.
  - Equal: push. Nothing is paid or taken.
  - Player over 21 (a bust): take the bet at once.

scenarios:
  - id: numbers
    title: Number cards
    note: >-
      Number cards count what they show. The player's 10 and 8 make 18, your 8 and 9 make 17, and the higher hand wins.
    dealer: 8 9
    seats:
      - bet: 10
        cards: 10 8
        play: stand

  - id: picture
    title: A picture card
    note: A king counts 10, so the player has 17. Your 19 is closer to 21, and the bet is taken.
    dealer: 9 10
    seats:
      - bet: 10
        cards: K 7
        play: stand

  - id: pictures-equal
    title: Pictures on both sides
    note: "Ten, jack, queen and king all count 10, and none outranks another. Both hands are 20: a push."
    dealer: J 10
    seats:
      - bet: 15
        cards: K Q
        play: stand

  - id: three-cards
    title: Three cards
    note: "Keep a running total as each card lands: 10, then 19. That beats your 18."
    dealer: 8 Q
    seats:
      - bet: 5
        cards: 4 6
        play: hit 9, stand

  - id: past-21
    title: Queen and six
    note: "16 and 6 make 22. One over is as bust as ten over: take the bet at once."
    dealer: 7 J
    seats:
      - bet: 20
        cards: Q 6
        play: hit 6

  - id: ace-eleven
    title: An ace and an eight
    note: The ace counts 11 because that does not pass 21. Ace and 8 is soft 19, which beats 18.
    dealer: 8 K
    seats:
      - bet: 10
        cards: A 8
        play: stand

  - id: ace-drops
    title: An ace and a five
    note: "Soft 16 and an 8 would be 24, so the ace drops to 1: hard 14, not a bust. The 3 makes 17, which loses to 18."
    dealer: 9 9
    seats:
      - bet: 25
        cards: A 5
        play: hit 8, hit 3, stand

  - id: ace-late
    title: An ace arrives
    note: On 16 an ace can only count 1, since 11 would make 27. The hand is hard 17 and ties with yours.
    dealer: 7 Q
    seats:
      - bet: 15
        cards: 10 6
        play: hit A, stand

  - id: two-aces
    title: More than one ace
    note: Only one ace in a hand can count 11; any other counts 1. Here 11, 2, 1 and 6 make soft 20, which beats 19.
    dealer: 9 J
    seats:
      - bet: 10
        cards: A 2
        play: hit A, hit 6, stand

  - id: soft-equals-hard
    title: Ace, four and more
    note: "Ace, 4 and 3 is soft 18. When hands are compared, soft and hard make no difference: 18 pushes with 18."
    dealer: 8 10
    seats:
      - bet: 20
        cards: A 4
        play: hit 3, stand

  - id: dealer-ace
    title: The dealer shows a nine
    note: Your own ace counts 11 too when it fits. Nine and ace is soft 20, which beats the player's 19.
    dealer: 9 A
    seats:
      - bet: 15
        cards: 10 9
        play: stand

  - id: five-cards
    title: A row of small cards
    note: Look for cards that make ten together. The 4 and 6 make 10, and so do the 2, 3 and 5. That 20 beats your 19.
    dealer: 9 K
    seats:
      - bet: 10
        cards: 2 3
        play: hit 4, hit 6, hit 5, stand

  - id: ace-cannot-save
    title: An ace and a three
    note: >-
      The king turns soft 14 into hard 14. The ace already counts 1 and can drop no further, so the 9 makes 23, a bust.
    dealer: 8 J
    seats:
      - bet: 25
        cards: A 3
        play: hit K, hit 9

  - id: soft-to-21
    title: An ace and a six
    note: >-
      Call a soft hand both ways: "7 or 17". The first 7 leaves only 14, and the second makes 21, which beats 20.
    dealer: K Q
    seats:
      - bet: 5
        cards: A 6
        play: hit 7, hit 7, stand

questions:
  - id: q-object
    rule: higher-wins
    ask: What is a player trying to do?
    answer: Get closer to 21 than the dealer without going over
    wrong:
      - Get closer to 21 than everyone else at the table
      - Reach exactly 21, since no other total can win a bet
      - Take more cards than the dealer without going over 21
    explain: Each player plays against the dealer alone. Any total up to 21 can win, if the dealer ends lower or busts.

  - id: q-pictures
    rule: card-values
    ask: What do the jack, queen and king count?
    answer: 10 each
    wrong:
      - 11, 12 and 13
      - 11 each
      - 1 or 10
    explain: All three count 10, the same as a ten. None of them beats another.

  - id: q-ace
    rule: card-values
    ask: What does an ace count?
    answer: 1 or 11
    wrong:
      - 1 or 10
      - Always 11
      - Always 1
    explain: An ace counts 11 when that fits within 21, and 1 when it does not.

  - id: q-ace-changes
    rule: best-total
    ask: A player holds an ace and a 5, then draws a 9. What is the total?
    answer: Hard 15
    wrong:
      - Soft 15
      - 25, a bust
      - Hard 14
    explain: An ace's value is never locked in. As 11 it would make 25, so it now counts 1, and the hand is hard.

  - id: q-soft-hand
    rule: card-values
    ask: Which of these is a soft hand?
    answer: Ace, 4, 2
    wrong:
      - Ace, 6, 10
      - Ace, 9, 5
      - 2, 3, 4
    explain: >-
      A hand is soft only while an ace in it counts 11. Ace, 4, 2 is soft 17. In the other two hands with an ace, it
      must count 1.

  - id: q-hard-hand
    rule: card-values
    ask: What is a hard hand?
    answer: One with no ace counted as 11
    wrong:
      - One that totals 17 or more
      - One with a ten or a picture in it
      - One made of three or more cards
    explain: A hard hand has no ace, or only aces that count 1. Both 5, 3 and ace, 6, 10 are hard.

  - id: q-stiff
    ask: Which of these hands is a stiff?
    answer: 9 and 4
    wrong:
      - Ace and 5
      - 6 and 5
      - Ace and 2
    explain: >-
      A stiff is a hand that a ten-value card would bust: hard 12 or more. One card can never bust a soft hand, or a
      total of 11 or less.

  - id: q-go-broke
    rule: bust
    ask: What does it mean to bust, or go broke?
    answer: To draw to a total over 21
    wrong:
      - To lose to the dealer's total
      - To stop below 17
      - To run out of chips
    explain: Both terms mean a total of 22 or more. A player's hand that busts loses at once.

  - id: q-two-aces-and-nine
    rule: best-total
    ask: What is the best total of ace, ace, 9?
    answer: 21
    wrong:
      - 11
      - 20
      - 31
    explain: One ace counts 11 and the other 1. With the 9 that makes 21, the best total that does not bust.
