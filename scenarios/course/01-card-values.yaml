title: Card values and soft hands
id: course-card-values
pass_mark: 80
skills: payouts
fill_in: yes
intro: |
  You are the dealer. Each player tries to get closer to 21 than you, without going over. Cards from 2 to 10 count their number. A jack, queen or king counts 10. An ace counts 1 or 11.

  An ace counts 11, unless that takes the hand over 21. A hand with an ace that counts 11 is called soft. Ace and 6 is soft 17. Any other hand is called hard. Suits do not matter. {the-deck}

  In this lesson the cards are dealt for you. Add up both hands.
  - If the player is higher, pay the same amount as the bet.
  - If the player is lower, take the bet.
  - If the totals are equal, push. You pay nothing and take nothing.
  - If the player is over 21, that is a bust. Take the bet at once. {paid-at-once}

example:
  caption: The player has 19 and you have 18, so you pay the player.
  at: pay
  dealer: 8 J
  seats:
    - seat: 4
      bet: 20
      cards: K 9
      play: stand

scenarios:
  - id: numbers
    title: Number cards
    note: Number cards count their number. [The player's {ten} and 8 make 18. Your 8 and 9 make 17. The higher hand wins.]
    dealer: 8 9
    seats:
      - bet: 10
        cards: 10 8
        play: stand

  - id: picture
    title: A picture card
    note: A king counts 10, so the player has 17. [Your 19 is closer to 21, so you take the bet.]
    dealer: 9 10
    seats:
      - bet: 10
        cards: K 7
        play: stand

  - id: pictures-equal
    title: Pictures on both sides
    note: A ten, jack, queen and king all count 10. [Both hands are 20, so the bet pushes.]
    dealer: J 10
    seats:
      - bet: 15
        cards: K Q
        play: stand

  - id: three-cards
    title: Three cards
    note: Add each card as it comes. The player has 10, and then 19. [That beats your 18.]
    dealer: 8 Q
    seats:
      - bet: 5
        cards: 4 6
        play: hit 9, stand

  - id: past-21
    title: Queen and six
    note: 16 and 6 make 22. Any total over 21 is a bust, so take the bet at once.
    dealer: 7 J
    seats:
      - bet: 20
        cards: Q 6
        play: hit 6

  - id: ace-eleven
    title: An ace and an eight
    note: This ace counts 11, because the hand does not go over 21. Ace and 8 is soft 19. [That beats your 18.]
    dealer: 8 K
    seats:
      - bet: 10
        cards: A 8
        play: stand

  - id: ace-drops
    title: An ace and a five
    note: >-
      Soft 16 and an 8 would be 24, so the ace now counts 1. The hand is hard 14, and the 3 makes 17. [That loses to
      your 18.]
    dealer: 9 9
    seats:
      - bet: 25
        cards: A 5
        play: hit 8, hit 3, stand

  - id: ace-late
    title: An ace arrives
    note: This ace must count 1, because 16 and 11 would be 27. The hand is hard 17. [You also have 17, so it pushes.]
    dealer: 7 Q
    seats:
      - bet: 15
        cards: 10 6
        play: hit A, stand

  - id: two-aces
    title: More than one ace
    note: >-
      Only one ace in a hand can count 11. Other aces count 1. Here 11, 2, 1 and 6 make soft 20. [That beats your 19.]
    dealer: 9 J
    seats:
      - bet: 10
        cards: A 2
        play: hit A, hit 6, stand

  - id: soft-equals-hard
    title: Ace, four and more
    note: >-
      Ace, 4 and 3 is soft 18. When you compare hands, soft and hard do not matter. [Both hands are 18, so the bet
      pushes.]
    dealer: 8 10
    seats:
      - bet: 20
        cards: A 4
        play: hit 3, stand

  - id: dealer-ace
    title: The dealer shows a nine
    note: Your own ace can also count 11. Your 9 and ace are soft 20. [That beats the player's 19.]
    dealer: 9 A
    seats:
      - bet: 15
        cards: 10 9
        play: stand

  - id: five-cards
    title: A row of small cards
    note: Look for cards that add up to 10. The 4 and 6 make 10. The 2, 3 and 5 also make 10. [That 20 beats your 19.] {charlie}
    dealer: 9 K
    seats:
      - bet: 10
        cards: 2 3
        play: hit 4, hit 6, hit 5, stand

  - id: ace-cannot-save
    title: An ace and a three
    note: After the king, the ace counts 1 and the hand is hard 14. The 9 makes 23, which is a bust.
    dealer: 8 J
    seats:
      - bet: 25
        cards: A 3
        play: hit K, hit 9

  - id: soft-to-21
    title: An ace and a six
    note: >-
      Say both totals of a soft hand: "7 or 17". The first 7 makes hard 14, and the second makes 21. [That beats your
      20.]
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
      - Reach exactly 21, because no other total can win a bet
      - Take more cards than the dealer without going over 21
    explain: Each player plays only against the dealer. Any total up to 21 can win, if the dealer is lower or busts.

  - id: q-pictures
    rule: card-values
    ask: What do the jack, queen and king count?
    answer: 10 each
    wrong:
      - 11, 12 and 13
      - 11 each
      - 1 or 10
    explain: All three count 10, the same as a ten. A king is not higher than a jack.

  - id: q-ace
    rule: card-values
    ask: What does an ace count?
    answer: 1 or 11
    wrong:
      - 1 or 10
      - Always 11
      - Always 1
    explain: An ace counts 11 if the hand stays at 21 or less. If not, it counts 1.

  - id: q-ace-changes
    rule: best-total
    ask: A player holds an ace and a 5, then draws a 9. What is the total?
    answer: Hard 15
    wrong:
      - Soft 15
      - 25, a bust
      - Hard 14
    explain: The value of an ace can change. As 11 it would make 25. So it now counts 1, and the hand is hard.

  - id: q-soft-hand
    rule: card-values
    ask: Which of these is a soft hand?
    answer: Ace, 4, 2
    wrong:
      - Ace, 6, 10
      - Ace, 9, 5
      - 2, 3, 4
    explain: >-
      A hand is soft only while its ace counts 11. Ace, 4, 2 is soft 17. In the other two hands with an ace, the ace
      must count 1.

  - id: q-hard-hand
    rule: card-values
    ask: What is a hard hand?
    answer: One with no ace counted as 11
    wrong:
      - One that totals 17 or more
      - One with a ten or a picture in it
      - One made of three or more cards
    explain: >-
      A hard hand has no ace, or only aces that count 1. A 5 and a 3 are hard 8. An ace, a 6 and a 10 are hard 17.

  - id: q-stiff
    ask: Which of these hands is a stiff?
    answer: 9 and 4
    wrong:
      - Ace and 5
      - 6 and 5
      - Ace and 2
    explain: >-
      A stiff is a hand of hard 12 or more, so one more card could bust it. One card can never bust a soft hand, or a
      total of 11 or less.

  - id: q-go-broke
    rule: bust
    ask: What does it mean to bust, or go broke?
    answer: To draw to a total over 21
    wrong:
      - To lose to the dealer's total
      - To stop below 17
      - To run out of chips
    explain: Both mean a total of 22 or more. A player who busts loses at once.

  - id: q-two-aces-and-nine
    rule: best-total
    ask: What is the best total of ace, ace, 9?
    answer: 21
    wrong:
      - 11
      - 20
      - 31
    explain: One ace counts 11 and the other counts 1. With the 9, that makes 21.
