title: When to call the floor
id: course-the-floor
pass_mark: 80
fill_in: yes
intro: |
  Sometimes things go wrong at the table. When they do, stop, call the floor supervisor, and say what you saw. Never fix the problem yourself. The supervisor decides what to do.

  A card may be shown by mistake, or a seat may miss a card. Chips may move after the deal. A player may disagree with a result. You get no warning, so watch the cards and the players' hands.

  Do not say that anyone has cheated.

  Chips that come with a signal are normal play. A request that you can refuse is also normal. Many of these rounds have no problem, and a call that is not needed slows the game.

example:
  caption: This player adds chips to the bet after the deal. Stop and call the floor.
  at: call
  incident: {what: bet-capped, seat: 4}
  dealer: 7 10
  seats:
    - seat: 4
      bet: 20
      cards: K J
      play: wave

scenarios:
  - id: two-against-eight
    title: Two players against an eight
    note: Nothing went wrong, so you did not need the floor.
    dealer: 8 10
    seats:
      - seat: 2
        bet: 10
        cards: 10 9
        play: wave
      - seat: 5
        bet: 25
        cards: 10 4
        play: hit 6, wave

  - id: two-against-seven
    title: Two players against a seven
    note: >-
      An extra card was dealt by mistake. Do not put it back or remove it yourself. The floor decides what to do with
      it.
    incident: {what: card-exposed}
    dealer: 7 10
    seats:
      - seat: 3
        bet: 15
        cards: 10 8
        play: wave
      - seat: 6
        bet: 10
        cards: 9 5
        play: hit 5, wave

  - id: two-against-six
    title: Two players against a six
    note: >-
      Seat 4 added chips to the bet after the deal, with no signal. Tell the floor only what you saw. Only the original
      bet counts.
    incident: {what: bet-capped, seat: 4}
    dealer: 6 10 2
    seats:
      - seat: 1
        bet: 10
        cards: 10 7
        play: wave
      - seat: 4
        bet: 25
        cards: K Q
        play: wave

  - id: two-against-five
    title: Two players against a five
    note: Chips beside the bet, with one finger, are a double. That is normal play.
    house: shoe
    dealer: 5 10 3
    seats:
      - seat: 2
        bet: 20
        cards: 6 5
        play: double 9
      - seat: 6
        bet: 10
        cards: 10 7
        play: wave

  - id: three-against-nine
    title: Three players against a nine
    note: Seat 4 had only one card. This is easy to fix, but you must still ask the floor.
    incident: {what: seat-missed, seat: 4}
    dealer: 9 10
    seats:
      - seat: 1
        bet: 10
        cards: 10 K
        play: wave
      - seat: 4
        bet: 15
        cards: 10 8
        play: wave
      - seat: 7
        bet: 10
        cards: 9 9
        play: wave

  - id: one-against-nine
    title: One player against a nine
    note: When a player only speaks, ask for a signal. You do not need the floor.
    dealer: 9 9
    seats:
      - seat: 4
        bet: 20
        cards: 10 5
        play: says hit, tap 4, wave

  - id: two-against-nine
    title: Two players against a nine
    note: >-
      Seat 2 took chips off the bet after the deal. Call the floor. The whole original bet still counts. [The hand loses
      $50.]
    incident: {what: bet-pinched, seat: 2}
    dealer: 9 K
    seats:
      - seat: 2
        bet: 50
        cards: 10 6
        play: wave
      - seat: 5
        bet: 10
        cards: 10 K
        play: wave

  - id: three-against-seven
    title: Three players against a seven
    note: A bust, a blackjack and a push are all normal. You did not need the floor.
    dealer: 7 J
    seats:
      - seat: 1
        bet: 10
        cards: 10 6
        play: hit K
      - seat: 3
        bet: 25
        cards: A K
      - seat: 6
        bet: 15
        cards: 10 7
        play: wave

  - id: one-against-eight
    title: One player against an eight
    note: >-
      The players could see your second card. Report your own mistakes too. The game continues, but the floor must know.
    house: shoe
    incident: {what: hole-card-exposed}
    dealer: 8 9
    seats:
      - seat: 3
        bet: 10
        cards: 10 9
        play: wave

  - id: one-against-seven
    title: One player against a seven
    note: Someone put chips on an empty place after the first card. The floor decides that this is not a bet.
    incident: {what: late-bet, seat: 5}
    dealer: 7 Q
    seats:
      - seat: 2
        bet: 15
        cards: 10 9
        play: wave

  - id: one-against-six
    title: One player against a six
    note: A 9 and an 8 are not a pair. Refuse the split and continue. You do not need the floor to refuse a request.
    house: shoe
    dealer: 6 10 4
    seats:
      - seat: 5
        bet: 10
        cards: 9 8
        play: split refused, wave

  - id: three-against-eight
    title: Three players against an eight
    note: Seat 4 disagreed with the result. Even if you are right, do not move anything until the floor has looked.
    incident: {what: dispute, seat: 4}
    dealer: 8 Q
    seats:
      - seat: 2
        bet: 10
        cards: 10 9
        play: wave
      - seat: 4
        bet: 30
        cards: 10 7
        play: wave
      - seat: 6
        bet: 10
        cards: K 8
        play: wave

  - id: two-against-four
    title: Two players against a four
    note: A second bet with two fingers is a split. Nothing went wrong.
    dealer: 4 10 5
    seats:
      - seat: 3
        bet: 15
        cards: 9 9
        play: split K 8, wave / wave
      - seat: 7
        bet: 10
        cards: 10 K
        play: wave

  - id: one-against-five
    title: One player against a five
    note: The next card was face up. Stop before you deal it, and let the floor decide.
    incident: {what: card-face-up}
    dealer: 5 10 2
    seats:
      - seat: 4
        bet: 10
        cards: 7 5
        play: hit 7, wave

  - id: three-against-six
    title: Three players against a six
    note: You bust, and every player wins. That is normal, so you do not need the floor.
    dealer: 6 10 K
    seats:
      - seat: 1
        bet: 25
        cards: 10 3
        play: wave
      - seat: 4
        bet: 10
        cards: 10 K
        play: wave
      - seat: 5
        bet: 40
        cards: 9 7
        play: wave

  - id: three-against-five
    title: Three players against a five
    note: Nothing went wrong with the cards or the chips, so you did not need the floor.
    dealer: 5 9 4
    seats:
      - seat: 2
        bet: 10
        cards: 10 9
        play: wave
      - seat: 3
        bet: 20
        cards: 8 4
        play: hit 6, wave
      - seat: 7
        bet: 15
        cards: 10 7
        play: wave

questions:
  - id: q-first
    rule: call-the-floor
    ask: You draw a card that nobody asked for. What do you do first?
    answer: Stop and call the floor
    wrong:
      - Remove it and continue
      - Put it back in the shoe
      - Give it to the next player
    explain: Casinos fix this in different ways. The floor decides, never the dealer.

  - id: q-words
    rule: call-the-floor
    ask: A player adds to a bet after seeing the cards. What do you tell the floor?
    answer: Chips were added after the deal
    wrong:
      - This player has been cheating
      - Nothing, if the hand loses later
      - That you have taken the chips off
    explain: Say only what you saw. The player may have made an honest mistake.

  - id: q-stands
    rule: call-the-floor
    ask: >-
      A $25 bet has $10 added after the deal. The floor says that the first bet stands. It wins 1 to 1. What do you pay?
    amount: 25
    explain: Only the chips that were bet before the first card count. The player gets the $10 back.

  - id: q-dispute
    rule: call-the-floor
    ask: A player says that you have misread a hand, and you are sure that you have not. What do you do?
    answer: Move nothing, and call the floor
    wrong:
      - Explain, and clear the cards
      - Push the hand to calm the player
      - Ask the other players
    explain: The cards and chips show what happened. Do not move them until the floor has looked.

  - id: q-none
    rule: call-the-floor
    ask: Which of these do you handle without the floor?
    answer: A request to split 9 and 7
    wrong:
      - A seat dealt only one card
      - A bet made after the first card
      - A card face up in the shoe
    explain: You can refuse that request yourself. In the other three, something has already gone wrong.
