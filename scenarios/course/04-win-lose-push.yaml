title: Win, lose or push
id: course-win-lose-push
pass_mark: 80
skills: signals, draws, payouts, order
fill_in: yes
intro: |
  Now you deal the whole round. Answer the signals, play your own hand, and then settle each bet. If the player's hand is higher than yours, pay. If it is lower, take the bet. If it is equal, push.

  Take a bust as soon as it happens, even if the player waves. {charlie} {paid-at-once} When all the players have finished, {show-second-card} and finish your hand.

  Settle one hand at a time. Start at {first-to-settle}. Compare each hand only with yours. {dealer-bust}

  A win pays 1 to 1, which is called even money. Pay only the winnings. A {a-bet} bet wins {a-bet}, and the player also keeps the bet. A push is also called a standoff. {bonus}

example:
  caption: You have 18. So the 20 wins, the 18 pushes and the 17 loses.
  at: pay
  dealer: 9 9
  seats:
    - seat: 2
      bet: 20
      cards: K Q
      play: stand
    - seat: 4
      bet: 25
      cards: 10 8
      play: stand
    - seat: 6
      bet: 20
      cards: 9 8
      play: stand

scenarios:
  - id: one-higher
    title: Ten and nine
    note: 19 beats 18. Pay only the winnings, because the player's bet is still on the table. [Here you pay $25.]
    dealer: 8 K
    seats:
      - bet: 25
        cards: 10 9
        play: stand

  - id: one-lower
    title: Jack and eight
    note: 18 loses to 19. The player loses even by one point, so take the whole bet.
    dealer: 9 Q
    seats:
      - bet: 30
        cards: J 8
        play: stand

  - id: tie
    title: Queen and seven
    note: Both hands are 17, so the bet pushes. The house does not win a tie. Leave the bet where it is.
    dealer: 7 10
    seats:
      - bet: 15
        cards: Q 7
        play: stand

  - id: low-hand-wins
    title: Ten and two
    note: Your 16 draws a 6 and makes 22. [You bust, so every hand still on the table wins, even a 12.] {dealer-22}
    dealer: 6 10 6
    seats:
      - bet: 20
        cards: 10 2
        play: stand

  - id: bust-stays-lost
    title: Two players against a seven
    note: Seat 1 busted with 24 and lost at once. [You busted later, but that bet is still lost. Pay only seat 4.]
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
    note: >-
      Count 7, 12, 16, 22. It is easy to make a mistake with many cards, so add each card as it comes. Take the bust at
      once.
    dealer: 9 8
    seats:
      - bet: 25
        cards: 4 3
        play: hit 5, hit 4, hit 6

  - id: long-21
    title: Three and two
    note: >-
      Count 5, 12, 16, 21. [That beats your soft 20. A 21 with five cards is an ordinary win, and pays 1 to 1.] [Pay
      $35.] {charlie}
    dealer: 9 A
    seats:
      - bet: 35
        cards: 3 2
        play: hit 7, hit 4, hit 5

  - id: long-tie
    title: Small cards everywhere
    note: Add each card with care. A mistake of one point can change the result. [Both hands are 19, so the bet pushes.] {charlie}
    dealer: 3 4 2 5 5
    seats:
      - bet: 10
        cards: 2 4
        play: hit 2, hit 3, hit 8, stand

  - id: both-21
    title: Eight and seven
    note: >-
      [A 21 does not always win. You also draw to 21, and equal totals push.]
    dealer: 7 4 Q
    seats:
      - bet: 20
        cards: 8 7
        play: hit 6

  - id: soft-loses
    title: Ace and seven
    note: When you settle a soft hand, use its higher total. [Soft 18 loses to your 19.]
    dealer: 8 5 6
    seats:
      - bet: 15
        cards: A 7
        play: stand

  - id: mixed-stack
    title: A mixed stack
    note: 19 beats 18, so pay the same value as the whole stack. [$100, $25, $5 and $1 make $131.]
    dealer: 5 K 3
    seats:
      - bet: 131
        cards: K 9
        play: stand

  - id: three-results
    title: Three players
    note: Start settling at {first-to-settle}. [You have 18. The 18 pushes, the 17 loses and the 20 wins.]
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
    note: Players do not play against each other. [The 18 and the 20 both beat your 17, so both win. The 15 loses.]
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
      You took seat 3's bet when it busted, so do not settle it again. [You have 19. The 17 loses, the 20 wins and the
      19 pushes.]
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
      - "A tie: the bet must be played again"
    explain: When the totals are equal, nobody wins or loses. The player may take the whole bet back.

  - id: q-both-bust
    rule: bust
    ask: A player busts with 23. Later you bust with 25. What happens to that bet?
    answer: It was lost when the player busted
    wrong:
      - It pushes, because both hands busted
      - It wins, because 23 is closer to 21
      - It wins, because the dealer busted
    explain: A bust loses at once, before the dealer plays. Nothing can change that later.

  - id: q-dealer-busts
    rule: dealer-bust
    ask: You bust. Which of the hands still on the table win?
    answer: Every one of them
    wrong:
      - Those of 17 or more
      - Those that took a card
      - Only the highest
    explain: When you bust, even a very low hand wins. At a few tables, the felt says that your 22 is a push instead.

  - id: q-other-players
    rule: higher-wins
    ask: You have 18. One player has 19 and another has drawn to 21. Who is paid?
    answer: Both, at 1 to 1
    wrong:
      - Only the 21, at 1 to 1
      - Both, but the 21 at 3 to 2
      - Only the 21, at 3 to 2
    explain: Compare each hand only with your own. A 21 of three or more cards is an ordinary win.

  - id: q-fewer-cards
    rule: lower-loses
    ask: A player has 18 in five cards, and you have 19 in two. What is the result?
    answer: The player loses
    wrong:
      - The player wins
      - It is a push
      - The player loses half
    explain: Only the totals matter, and 18 is lower than 19. At most tables, five cards win nothing extra.

  - id: q-settle-from
    rule: settling-order
    ask: At a table that settles from third base, where do you start?
    answer: With the last player on your right
    wrong:
      - With the first player on your left
      - With the largest bet on the table
      - With the winners, in any seat
    explain: Third base is the last seat, on your right. The felt tells you where to start settling.

  - id: q-rack
    ask: What is the rack?
    answer: The tray that holds the house's chips
    wrong:
      - The box that cards are dealt from
      - The holder for the used cards
      - The space where a bet is placed
    explain: You put losing bets into the rack, and you pay winners from it.
