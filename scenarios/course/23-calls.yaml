title: Calls
id: course-calls
pass_mark: 80
intro: |
  The floor supervisor watches several tables, so you call out large bets and unusual plays. Make the call just before you act. Each casino has its own list of calls.

  At this table, call "checks play" once before the deal if any bet is $100 or more. Call a buy-in or change of $100 or more, any colour-up, and a side bet that wins $500 or more.

  Also call a double for less, a double on hard 12 or more, and a hit on hard 17 or more. Call a split of ten-value cards, and a surrender.

  After a colour-up call or a side bet call, wait for the floor to agree. After other calls, continue at once. Do not call anything else, and do not call a request that you refuse.

  Some casinos also call a big payout, just before you pay a hand that wins a large amount. This table does not.

example:
  caption: This player splits two ten-value cards. Make the call, and then split.
  at: split
  house:
    name: Shoe game with calls
    based_on: shoe
    surrender: yes
    side_bets: [perfect-pairs]
    case_bets: yes
    calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
      hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
    approvals: colour-up, side-bet-win
  dealer: 5 10 2
  seats:
    - seat: 4
      bet: 20
      cards: J 10
      play: split 9 8, wave / wave

scenarios:
  - id: ninety-five
    title: Green and red together
    note: $95 is under $100, so no call is needed.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 8 10
    seats:
      - seat: 4
        bet: 3 green 4 red
        cards: 10 9
        play: wave

  - id: four-green
    title: Two players
    note: Four green chips are $100, so call "checks play" before you deal. One call is enough for both bets.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 7 10
    seats:
      - seat: 2
        bet: 4 green
        cards: 10 8
        play: wave
      - seat: 5
        bet: 150
        cards: 10 7
        play: wave

  - id: cash-large
    title: A new player
    note: $200 needs a call. Call "change", and then give the chips. You do not have to wait.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    before:
      - {seat: 3, cash: 200}
    dealer: 9 9
    seats:
      - seat: 3
        bet: 10
        cards: 10 K
        play: wave

  - id: cash-small
    title: Another new player
    note: $80 is under $100, so give the chips without a call.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    before:
      - {seat: 5, cash: 80}
    dealer: 8 9
    seats:
      - seat: 5
        bet: 10
        cards: 10 9
        play: wave

  - id: soft-seventeen
    title: An ace and a six
    note: You call a hit only on hard 17 or more. This 17 is soft, so give the card without a call.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 9 10
    seats:
      - seat: 4
        bet: 15
        cards: A 6
        play: hit 3, wave

  - id: hard-seventeen
    title: A ten and a seven
    note: A hit on hard 17 is allowed, but it is unusual. Call it, and then give the card.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 9 10
    seats:
      - seat: 4
        bet: 15
        cards: 10 7
        play: hit 3, wave

  - id: heap
    title: A heap of chips
    note: Call every colour-up, and wait for the floor. 15 red and 5 green chips are $200, so give two black chips.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    before:
      - {seat: 6, colour_up: 15 red 5 green}
    dealer: 7 K
    seats:
      - seat: 2
        bet: 10
        cards: 10 9
        play: wave

  - id: eights
    title: A pair against a six
    note: You call a split only for ten-value cards. Split the eights without a call.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 6 10 2
    seats:
      - seat: 3
        bet: 20
        cards: 8 8
        play: split K A, wave / wave

  - id: pictures
    title: Pictures against a six
    note: A king and a queen are both ten-value cards. Make the call, and then split them.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 6 10 2
    seats:
      - seat: 3
        bet: 20
        cards: K Q
        play: split 9 7, wave / wave

  - id: eleven
    title: Chips and one finger
    note: A full double on 11 is a normal play, so no call is needed.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 5 10 3
    seats:
      - seat: 4
        bet: 25
        cards: 7 4
        play: double 9

  - id: odd-doubles
    title: Two players add chips
    note: Each double needs its own call. Seat 2 doubles on hard 12, and seat 6 doubles for less.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 5 10 3
    seats:
      - seat: 2
        bet: 20
        cards: 10 2
        play: double 7
      - seat: 6
        bet: 30
        cards: 6 4
        play: double K for 10

  - id: pair-small
    title: Nines and a side bet
    note: A perfect pair wins 25 to 1, so $15 wins $375. That is under $500, so pay without a call.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 7d 10
    seats:
      - seat: 4
        bet: 10
        side_bets: perfect-pairs 15
        cards: 9h 9h
        play: wave

  - id: pair-large
    title: Tens and a side bet
    note: At 25 to 1, $20 wins $500. Call it, and wait for the floor before you pay.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 8c 10
    seats:
      - seat: 4
        bet: 10
        side_bets: perfect-pairs 20
        cards: 10s 10s
        play: wave

  - id: sixteen-gives-up
    title: Sixteen against a ten
    note: Call the surrender, and then take $20.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 10 9
    seats:
      - seat: 5
        bet: 40
        cards: 10 6
        play: surrender

  - id: sixteen-draws
    title: Sixteen against a nine
    note: A hit on 16 is a normal play. You call a hit only on hard 17 or more.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 9 10
    seats:
      - seat: 5
        bet: 40
        cards: 10 6
        play: hit 4, wave

  - id: words-only
    title: A talkative player
    note: You do not give a card for words alone, so no call is needed. Ask for a signal. This player then waves.
    house:
      name: Shoe game with calls
      based_on: shoe
      surrender: yes
      side_bets: [perfect-pairs]
      case_bets: yes
      calls: {checks-play: 100, change: 100, colour-up: yes, double-for-less: yes, double-hard-12: yes,
        hit-hard-17: yes, split-tens: yes, surrender: yes, side-bet-win: 500}
      approvals: colour-up, side-bet-win
    dealer: 8 10
    seats:
      - seat: 3
        bet: 10
        cards: 10 8
        play: says hit, wave

questions:
  - id: q-when
    rule: calls
    ask: When do you call a split of tens?
    answer: Just before you split them
    wrong:
      - After both hands are played
      - When you settle the seat
      - As soon as tens are dealt
    explain: If you call first, the floor can watch while you do it.

  - id: q-approval
    rule: approvals
    ask: A colour-up needs approval. You have called it, and nobody has answered. What do you do?
    answer: Wait, and call again
    wrong:
      - Give the player the chips
      - Ask a player to check it
      - Give half of the chips
    explain: After most calls you continue at once. But when a call needs approval, you must wait for it.

  - id: q-checks
    rule: calls
    ask: What does "checks play" tell the floor?
    answer: There is a large bet
    wrong:
      - A player wants credit
      - The rack needs more chips
      - A bet has to be checked
    explain: >-
      "Checks" is another word for chips. The call tells the floor about a large bet before the deal.

  - id: q-refused
    rule: calls
    ask: A house calls splits of tens. A player asks for one with too few chips, and you refuse. What do you call?
    answer: Nothing
    wrong:
      - Splitting tens
      - Checks play
      - Double for less
    explain: You call only something that you are going to do. You refused this split, so no call is needed.

  - id: q-threshold
    rule: approvals
    ask: Side bets that win $500 or more need approval. At 25 to 1, what is the smallest bet that needs it?
    amount: 20
    explain: $500 divided by 25 is $20.
