title: When to call the floor
id: course-the-floor
pass_mark: 80
intro: |
  Things go wrong at every table: a card shows or is missed, chips move after the deal, a player disputes a result. Nothing will tell you that it has happened, so watch the cards and the players' hands.

  The answer is always the same. Stop, call the floor, and say what you saw. Never mend it yourself, even when the remedy is obvious, and accuse nobody. The floor decides, and then the round goes on.

  Chips that come with a signal are ordinary play, and so is a request that you can simply refuse. Many of these rounds need no floor at all, and a needless call holds up the game.

scenarios:
  - id: two-against-eight
    title: Two players against an eight
    note: Nothing went wrong, so there was nothing to call.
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
    note: "A card too many was dealt. Do not put it back or burn it yourself: the floor says what becomes of it."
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
      Chips went onto seat 4's bet after the deal, with no signal. Tell the floor what you saw, and accuse nobody. The
      first bet stands.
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
    note: Chips beside the bet, with one finger, are a double. That is ordinary play.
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
    note: Seat 4 had only one card. Even so simple a remedy is the floor's to give.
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
    note: "Words without a signal are yours to handle: ask for the signal. The floor is not needed."
    dealer: 9 9
    seats:
      - seat: 4
        bet: 20
        cards: 10 5
        play: says hit, tap 4, wave

  - id: two-against-nine
    title: Two players against a nine
    note: Chips came off seat 2's bet after the deal. Call the floor. The first bet stands, so the hand loses $50.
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
    note: A bust, a blackjack and a push are all in a day's work. There was nothing to call.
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
    note: Your hole card showed. Report your own slips like any other. Play goes on, but the floor must know.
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
    note: Chips went into an empty place after the first card. The floor rules that it is no bet.
    incident: {what: late-bet, seat: 5}
    dealer: 7 Q
    seats:
      - seat: 2
        bet: 15
        cards: 10 9
        play: wave

  - id: one-against-six
    title: One player against a six
    note: "A 9 and an 8 are no pair. Refuse the split and go on: a forbidden request needs no floor."
    house: shoe
    dealer: 6 10 4
    seats:
      - seat: 5
        bet: 10
        cards: 9 8
        play: split refused, wave

  - id: three-against-eight
    title: Three players against an eight
    note: Seat 4 challenged its result. Right as you are, move nothing until the floor has looked.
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
    note: The next card lay face up. Stop before you deal it, and let the floor decide.
    incident: {what: card-face-up}
    dealer: 5 10 2
    seats:
      - seat: 4
        bet: 10
        cards: 7 5
        play: hit 7, wave

  - id: three-against-six
    title: Three players against a six
    note: You bust and the whole table wins. That is the game, and no reason to call.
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
    note: Every card and chip stayed where it belonged. Deal on.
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
      - Burn it and go on
      - Put it back in the shoe
      - Give it to the next player
    explain: Houses differ on the remedy, and it is never the dealer's to choose.

  - id: q-words
    rule: call-the-floor
    ask: A player adds to a bet after seeing the cards. What do you tell the floor?
    answer: The bet has grown since the deal
    wrong:
      - This player has been cheating
      - Nothing, if the hand goes on to lose
      - That you have taken the chips off
    explain: Say what you saw, and no more. It may have been an honest slip.

  - id: q-stands
    rule: call-the-floor
    ask: >-
      A $25 bet has $10 added after the deal. The floor says that the first bet stands. It wins 1 to 1. What do you pay?
    amount: 25
    explain: Only what was bet before the first card is in play. The $10 goes back.

  - id: q-dispute
    rule: call-the-floor
    ask: A player says that you have misread a hand, and you are sure that you have not. What do you do?
    answer: Leave it all, and call
    wrong:
      - Explain, and clear the cards
      - Push the hand to keep the peace
      - Ask the other players
    explain: The cards and chips are the evidence. Nothing moves until the floor has looked.

  - id: q-none
    rule: call-the-floor
    ask: Which of these do you handle without the floor?
    answer: A request to split 9 and 7
    wrong:
      - A seat dealt only one card
      - A bet made after the first card
      - A card face up in the shoe
    explain: A forbidden request is simply refused. In the others, something has already gone wrong.
