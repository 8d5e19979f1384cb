title: Win, lose or push
id: course-win-lose-push
pass_mark: 80
skills: signals, draws, payouts, order
intro: |
  Now you run the whole round. Answer the signals from first base. Take a bust the moment it happens, even if the player waves as if all were well. Then turn over your hole card, and draw or stop.

  Settle the hands that are left one by one, starting from third base, on your right. Compare each with your hand only:
  - Higher than yours, or you bust: pay even money (1 to 1).
  - Lower than yours: take the bet.
  - Equal: push, also called a standoff. The bet stays.

  The amount you pay is the winnings alone. A $25 bet wins $25, and the player keeps the bet as well.

scenarios:
  - id: one-higher
    title: Ten and nine
    note: "19 beats 18. Pay $25, the winnings alone: the player's own $25 never left the table."
    dealer: 8 K
    seats:
      - bet: 25
        cards: 10 9
        play: stand

  - id: one-lower
    title: Jack and eight
    note: 18 against 19 loses. Being close earns nothing, so take the whole bet.
    dealer: 9 Q
    seats:
      - bet: 30
        cards: J 8
        play: stand

  - id: tie
    title: Queen and seven
    note: "Both hands are 17. The house does not win ties: push, and leave the bet alone."
    dealer: 7 10
    seats:
      - bet: 15
        cards: Q 7
        play: stand

  - id: low-hand-wins
    title: Ten and two
    note: Your 16 draws to 22, which is a bust for you as for anyone. Every hand still on the table wins, even a 12.
    dealer: 6 10 6
    seats:
      - bet: 20
        cards: 10 2
        play: stand

  - id: bust-stays-lost
    title: Two players against a seven
    note: Seat 1 bust with 24 and lost at once. Your own bust later does not bring that bet back; only seat 4 is paid.
    dealer: 7 8 K
    seats:
      - bet: 10
        cards: 10 6
        play: hit 8
      - seat: 4
        bet: 15
        cards: 10 8
        play: stand

  - id: long-22
    title: Four and three
    note: 7, 12, 16, 22. A long hand is easy to read as 21, so keep a running total and take the bust when it comes.
    dealer: 9 8
    seats:
      - bet: 25
        cards: 4 3
        play: hit 5, hit 4, hit 6

  - id: long-21
    title: Three and two
    note: "5, 12, 16, 21, which beats your soft 20. Five cards earn no bonus, and a drawn 21 wins even money: $35."
    dealer: 9 A
    seats:
      - bet: 35
        cards: 3 2
        play: hit 7, hit 4, hit 5

  - id: long-tie
    title: Small cards everywhere
    note: >-
      Both hands take five cards to reach 19. Add each one with care, since a slip of one would turn this push into a
      win or a loss.
    dealer: 3 4 2 5 5
    seats:
      - bet: 10
        cards: 2 4
        play: hit 2, hit 3, hit 8, stand

  - id: both-21
    title: Eight and seven
    note: A 21 is not a sure winner. You draw to 21 as well, and equal totals push.
    dealer: 7 4 Q
    seats:
      - bet: 20
        cards: 8 7
        play: hit 6

  - id: soft-loses
    title: Ace and seven
    note: Settle a soft hand at its higher total. Soft 18 is still one short of your 19.
    dealer: 8 5 6
    seats:
      - bet: 15
        cards: A 7
        play: stand

  - id: mixed-stack
    title: A mixed stack
    note: "19 beats 18, so match every chip in the stack: a black, a green, a red and a white make $131."
    dealer: 5 K 3
    seats:
      - bet: 131
        cards: K 9
        play: stand

  - id: three-results
    title: Three players
    note: "Your 18 gives three different results. From third base: push the 18, take the 17, pay the 20."
    dealer: 9 9
    seats:
      - bet: 10
        cards: K J
        play: stand
      - seat: 4
        bet: 25
        cards: 10 7
        play: stand
      - seat: 7
        bet: 15
        cards: 8 Q
        play: stand

  - id: not-each-other
    title: Neighbours
    note: >-
      Players do not compete with each other. The 18 and the 20 both beat your 17, and each wins its own bet; the 15
      loses.
    dealer: 4 10 3
    seats:
      - bet: 20
        cards: 10 8
        play: stand
      - bet: 40
        cards: Q J
        play: stand
      - bet: 5
        cards: 9 6
        play: stand

  - id: gap-in-the-row
    title: Four players
    note: >-
      Seat 3 is taken during play, so skip it when you settle. Against your 19: hard 17 loses, 20 wins and 19 pushes.
    dealer: 8 4 7
    seats:
      - bet: 15
        cards: 9 3
        play: hit 7, stand
      - seat: 3
        bet: 10
        cards: 10 4
        play: hit J
      - seat: 5
        bet: 45
        cards: 6 5
        play: hit 9, stand
      - seat: 6
        bet: 25
        cards: A 6
        play: hit 10, stand

questions:
  - id: q-standoff
    rule: push
    ask: What is a push, or standoff?
    answer: "A tie: the player keeps the bet"
    wrong:
      - "A tie: the house takes the bet"
      - "A tie: the player loses half the bet"
      - "A tie: the bet must ride again"
    explain: With equal totals nobody wins or loses. The player is free to take the whole bet back.

  - id: q-both-bust
    rule: bust
    ask: A player busts with 23. Later you bust with 25. What happens to that bet?
    answer: It was lost when the player bust
    wrong:
      - It pushes, since both hands bust
      - It wins, since 23 is closer to 21
      - It wins, since the dealer bust
    explain: A bust loses at once, before the dealer plays. Nothing that happens later changes it.

  - id: q-dealer-busts
    rule: dealer-bust
    ask: You bust. Which of the hands still on the table win?
    answer: Every one of them
    wrong:
      - Those of 17 or more
      - Those that took a card
      - Only the highest
    explain: When the dealer goes over 21, every hand that is still in play wins, however low it is.

  - id: q-other-players
    rule: higher-wins
    ask: You have 18. One player has 19 and another has drawn to 21. Who is paid?
    answer: Both, at 1 to 1
    wrong:
      - Only the 21, at 1 to 1
      - Both, but the 21 at 3 to 2
      - Only the 21, at 3 to 2
    explain: Each hand is compared with the dealer's alone. A 21 made by drawing cards is an ordinary win.

  - id: q-fewer-cards
    rule: lower-loses
    ask: A player has 18 in five cards, and you have 19 in two. What is the result?
    answer: The player loses
    wrong:
      - The player wins
      - It is a push
      - The player loses half
    explain: Only totals count. Five cards without a bust earn nothing extra, and 18 is lower than 19.

  - id: q-settle-from
    rule: settling-order
    ask: At a table that settles from third base, where do you start?
    answer: With the last player on your right
    wrong:
      - With the first player on your left
      - With the largest bet on the table
      - With the winners, wherever they sit
    explain: Play runs from first base, on your left, to third base, on your right. The felt says where settling starts.

  - id: q-rack
    ask: What is the rack?
    answer: The tray that holds the house's chips
    wrong:
      - The box that cards are dealt from
      - The holder for the used cards
      - The space where a bet is placed
    explain: Losing bets go into the rack, and winners are paid from it.
