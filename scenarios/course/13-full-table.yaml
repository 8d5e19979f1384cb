title: The full table
id: course-full-table
pass_mark: 80
fill_in: yes
intro: |
  Now you use everything that you have learned, at a busy table. Do the steps in the same order in every round. First try to be correct. You will get faster with practice.

  1. Read the felt, and look at your up card.
  2. With an ace up, offer insurance and check each amount.
  3. {peek}
  4. Start at first base, and finish each hand before the next. Take a bust at once. {paid-at-once}
  5. When the players have finished, {show-second-card} and finish your hand.
  6. Settle one hand at a time. Start at {first-to-settle}.

  {natural-timing} {insurance-loses}

example:
  caption: Start at first base, on your left. Finish one hand at a time.
  at: stand
  dealer: 8 10
  seats:
    - seat: 1
      bet: 20
      cards: K 9
      play: stand
    - seat: 2
      bet: 25
      cards: 9 4
      play: hit 6, stand
    - seat: 4
      bet: 50
      cards: 10 8
      play: stand
    - seat: 5
      bet: 20
      cards: 7 4
      play: hit 9, stand
    - seat: 7
      bet: 30
      cards: J 7
      play: stand

scenarios:
  - id: four-seats
    title: Four players warm up
    note: >-
      Players take turns from your left. Settling starts at {first-to-settle}. [Seat 7 loses, seat 3 pushes and seat 1
      wins.]
    dealer: 8 10
    seats:
      - bet: 10
        cards: 10 9
        play: stand
      - seat: 3
        bet: 25
        cards: 7 6
        play: hit 5, stand
      - seat: 5
        bet: 15
        cards: 10 4
        play: hit Q
      - seat: 7
        bet: 20
        cards: K 7
        play: stand

  - id: five-seats
    title: Five players against a six
    note: >-
      Check the stake of each hand, and do not pay the blackjack twice. [You bust. The double wins $40, and each split
      hand wins $50.]
    dealer: 6 10 9
    seats:
      - bet: 15
        cards: 10 3
        play: stand
      - bet: 35
        cards: A Q
      - seat: 4
        bet: 20
        cards: 7 4
        play: double 2
      - bet: 50
        cards: 9 9
        play: split 10 5, stand / stand
      - seat: 7
        bet: 5
        cards: K 2
        play: stand

  - id: close-totals
    title: Six players against a nine
    note: >-
      These totals are all close to yours. Add up each hand again when you settle it. Do not guess from the hand before.
    dealer: 9 3 2 5
    seats:
      - bet: 10
        cards: 5 3
        play: hit 4, hit 6, stand
      - bet: 25
        cards: 10 9
        play: stand
      - bet: 15
        cards: 2 6
        play: hit 7, hit 5, stand
      - bet: 40
        cards: A 3
        play: hit 9, hit 6, stand
      - bet: 30
        cards: 4 8
        play: hit 4, hit 6
      - bet: 20
        cards: Q 8
        play: stand

  - id: ten-up
    title: A full table against a king
    note: >-
      {peek} [Your 20 pushes with two hands, beats two, and loses to the doubled 21.]
    dealer: K 5 5
    seats:
      - bet: 25
        cards: Q J
        play: stand
      - bet: 10
        cards: 9 6
        play: hit 8
      - bet: 75
        cards: A 10
      - bet: 15
        cards: 10 7
        play: stand
      - bet: 20
        cards: 6 5
        play: double K
      - bet: 5
        cards: A 7
        play: hit 2, stand
      - bet: 45
        cards: 8 4
        play: hit 7, stand

  - id: insured-table
    title: A full table against an ace
    note: >-
      Check the insurance amounts first. [Cut seat 4 back to $12.50.] You have blackjack, so settle each seat's hand and
      then pay its insurance.
    dealer: A K
    seats:
      - bet: 20
        cards: 10 9
        insurance: 10
      - bet: 15
        cards: 10 7
      - bet: 50
        cards: A J
      - bet: 25
        cards: K Q
        insurance: 15
      - bet: 10
        cards: 9 8
      - bet: 100
        cards: 10 10
        insurance: 30
      - bet: 35
        cards: J 8
        insurance: 17.50

  - id: insurance-clears
    title: Six players against an ace
    note: >-
      First pay the even money, and cut back seat 6's insurance. Seat 5 did not ask for even money, so it wins the full
      odds. [That is $37.50.]
    house: shoe
    dealer: A 6 2
    seats:
      - bet: 30
        cards: 10 9
        insurance: 15
        play: wave
      - bet: 65
        cards: K A
        insurance: even-money
      - bet: 10
        cards: 8 5
        play: scratch 7, wave
      - seat: 5
        bet: 25
        cards: A Q
      - bet: 40
        cards: Q 8
        insurance: 25
        play: wave
      - bet: 15
        cards: 10 6
        play: tap 9

  - id: splits-and-doubles
    title: Chips going out everywhere
    note: >-
      Count each stake before you settle it. [You have 19. Seat 5 loses $75, the split 21 wins only $25, and seat 1's
      doubled 20 wins $40.]
    house: shoe
    dealer: 5 10 4
    seats:
      - bet: 20
        cards: 8 8
        play: split 3 10, double 9 / wave
      - bet: 15
        cards: A 6
        play: double 2
      - seat: 4
        bet: 25
        cards: A A
        play: split K 6
      - bet: 50
        cards: 9 3
        play: double 5 for 25
      - seat: 7
        bet: 10
        cards: 10 4
        play: wave

  - id: all-gone
    title: Five players against a ten
    note: Four players bust, and the other has a blackjack. {no-hand-left}
    dealer: 10 3
    seats:
      - bet: 10
        cards: 10 6
        play: hit 7
      - bet: 25
        cards: 9 5
        play: hit K
      - seat: 4
        bet: 95
        cards: A K
      - bet: 15
        cards: 8 7
        play: hit 8
      - seat: 7
        bet: 20
        cards: 10 2
        play: hit 4, hit 6

  - id: noisy-table
    title: A noisy table
    note: >-
      When you refuse, the player's turn usually goes on. Move on only when the player stands or busts, or the hand can
      take no more cards.
    house: shoe
    dealer: 7 9 2
    seats:
      - bet: 10
        cards: 10 5
        play: says hit, scratch 4, wave
      - bet: 25
        cards: K 9
        play: tuck refused, wave
      - bet: 15
        cards: 3 2
        play: tap 6, double refused, tap 7, wave
      - bet: 30
        cards: 10 6
        play: surrender refused, scratch 10
      - bet: 20
        cards: 6 4
        play: double 3, scratch refused
      - bet: 5
        cards: Q 7
        play: says stand, wave
      - bet: 50
        cards: J K
        play: wave

  - id: long-dealer-hand
    title: A full table against a two
    note: Count your own hand with care. {dealer-soft-17} [You have soft 13, soft 17, hard 16, and then hard 17.]
    house: shoe
    dealer: 2 A 4 9 A
    seats:
      - bet: 15
        cards: 10 7
        play: wave
      - bet: 20
        cards: 10 3
        play: wave
      - bet: 37
        cards: J A
      - bet: 10
        cards: 9 9
        play: split 9 7, wave / wave
      - bet: 25
        cards: 5 5
        play: double 6
      - bet: 60
        cards: A 8
        play: wave
      - bet: 5
        cards: 10 2
        play: scratch 5, wave

  - id: held-table
    title: A full table, cards in hand
    note: >-
      The steps are the same when players hold their cards. But at this table you stand on soft 17. Both 17s push, and
      the doubled 16 loses $40.
    house: hand-held
    dealer: 6 A
    seats:
      - bet: 10
        cards: 10 7
        play: tuck
      - bet: 25
        cards: 5 3
        play: scrape 10, tuck
      - bet: 15
        cards: A K
      - bet: 20
        cards: 9 2
        play: double 5
      - bet: 30
        cards: 10 4
        play: tuck
      - bet: 10
        cards: 7 7
        play: split J 2, wave / scratch 10, wave
      - bet: 45
        cards: 10 2
        play: scrape Q

  - id: six-five-table
    title: A full table on a new felt
    note: Only the two blackjacks win 6 to 5. Pay them $18 and $132. The other two 21s win 1 to 1.
    house: six-to-five
    dealer: 9 10
    seats:
      - bet: 15
        cards: A Q
      - bet: 25
        cards: 10 9
        play: wave
      - bet: 10
        cards: 6 5
        play: double 10
      - bet: 110
        cards: K A
      - bet: 20
        cards: 10 6
        play: scratch 5
      - bet: 35
        cards: 8 8
        play: split 10 A, wave / wave
      - bet: 5
        cards: 7 5
        play: scratch K

  - id: european-table
    title: A full table, one dealer card
    note: >-
      There is no hole card, so everyone plays first. Your blackjack beats the split hands and the 21. The player's
      blackjack pushes, and the insurance wins.
    house: european
    dealer: A K
    seats:
      - bet: 20
        cards: 10 9
        insurance: 10
        play: wave
      - bet: 25
        cards: A J
      - bet: 10
        cards: 10 5
        play: scratch 9
      - bet: 15
        cards: 8 8
        play: split 10 9, wave / wave
      - bet: 30
        cards: 7 4
        play: scratch 10
      - bet: 50
        cards: K Q
        insurance: 20
        play: wave
      - bet: 10
        cards: 10 7
        play: wave

  - id: last-round
    title: The last round of the shift
    note: >-
      Do one step at a time. [Cut seat 4's insurance back to $77.50. The blackjack wins $127.50.] [Compare the other
      hands with your 18.]
    house: shoe
    dealer: A 2 10 5
    seats:
      - bet: 85
        cards: Q A
      - bet: 25
        cards: 8 8
        insurance: 12.50
        play: split 2 K, double 9 for 15 / wave
      - bet: 10
        cards: 4 3
        play: says hit, scratch 5, scratch 6, wave
      - bet: 155
        cards: K J
        insurance: 80
        play: wave
      - bet: 20
        cards: 10 6
        play: tap 6
      - bet: 15
        cards: A A
        play: split 10 5, wave / scratch refused
      - bet: 40
        cards: 9 8
        play: wave

questions:
  - id: q-round-order
    rule: insurance-offer
    ask: At a table with a peek, with an ace up, which order is right?
    answer: Offer insurance, peek, play the hands
    wrong:
      - Peek, offer insurance, play the hands
      - Offer insurance, play the hands, peek
      - Play the hands, offer insurance, peek
    explain: Insurance must be finished before you peek. You peek before anyone plays.

  - id: q-deal
    rule: deal-order
    ask: In a shoe game, how are the players' first two cards dealt?
    answer: Face up, one at a time, from first base
    wrong:
      - Face up, two at a time, from first base
      - Face up, one at a time, from third base
      - Face down, one at a time, from first base
    explain: >-
      Each seat gets one card, starting on your left, and then you get one. Then everyone gets a second card in the same
      order.

  - id: q-limits
    rule: table-limits
    ask: A table's limits are $5 to $5,000. Which of these bets is outside them?
    answer: $4
    wrong:
      - $5
      - $7.50
      - $5,000
    explain: A bet may be the minimum, the maximum, or any amount between them. Check the bets before you deal.

  - id: q-settled-early
    rule: bust
    ask: Which of these is settled before you play your own hand?
    answer: A hand that has busted
    wrong:
      - A hand that drew to 21
      - A doubled hand of 20
      - A split ace with a king
    explain: A bust has already lost. The other three hands may not win, so they wait for your total.

  - id: q-split-order
    rule: settling-order
    ask: At a table that settles from third base, seats 2 and 6 are left, and seat 6 has split. Which hand is first?
    answer: Seat 6's hand on your right
    wrong:
      - Seat 6's hand on your left
      - Seat 2's only hand
      - The one that has lost
    explain: You settle from your right to your left. Split hands are settled in the same direction.
