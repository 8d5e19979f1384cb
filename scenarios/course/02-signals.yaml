title: Reading the signals
id: course-signals
pass_mark: 80
skills: signals
fill_in: yes
intro: |
  Players use hand signals. {hit-signal} {stand-signal}

  To "hit" is to take one card. To "stand" is to take no more. In a scratch, the fingers pull back along the felt. In a tap, one finger knocks on it.

  Players bet before any card is dealt. Then they take turns, from first base on your left to third base on your right. Follow the signal, even if you think it is a bad choice.

  If a player only speaks, ask for a signal. The camera must see it. Refuse a card to a face-up hand of 21.

  In this lesson you only answer signals. The rest is done for you.

example:
  caption: This player scratches the felt. Give one card.
  at: hit
  dealer: 9 10
  seats:
    - seat: 4
      bet: 20
      cards: 9 4
      play: scratch 5, wave

scenarios:
  - id: wave
    title: A flat hand
    note: A flat hand that moves sideways means "stand". Do not give a card. Move on.
    dealer: 7 10
    seats:
      - bet: 10
        cards: K 9
        play: wave

  - id: scratch
    title: Fingers along the felt
    note: Fingers that pull back along the felt ask for a card. Give one card, and then wait for the next signal.
    dealer: 9 8
    seats:
      - bet: 10
        cards: 8 4
        play: scratch 7, wave

  - id: tap
    title: One finger on the felt
    note: A tap on the felt means the same as a scratch. Give one card.
    dealer: 8 K
    seats:
      - bet: 15
        cards: 5 3
        play: tap Q, wave

  - id: card-by-card
    title: Two and three
    note: One signal asks for one card. Wait for a new signal each time, even when the total is very low. {charlie}
    dealer: 7 Q
    seats:
      - bet: 5
        cards: 2 3
        play: scratch 4, scratch 3, scratch 8, wave

  - id: stands-low
    title: Ten and three
    note: >-
      A player may stand on any total. This player stands on 13 and hopes that you will bust. Do not give a card without
      a signal.
    dealer: 5 10 8
    seats:
      - bet: 20
        cards: 10 3
        play: wave

  - id: hits-soft-18
    title: Ace and seven
    note: Many players stand on soft 18, but this player scratched. Watch the signal. Do not guess from the cards.
    dealer: 9 10
    seats:
      - bet: 25
        cards: A 7
        play: scratch 2, wave

  - id: mixed-signals
    title: Four and two
    note: >-
      A player may use both a tap and a scratch. Each one asks for a card. [This turn ends only when the player waves.] {charlie}
    dealer: 8 9
    seats:
      - bet: 10
        cards: 4 2
        play: tap 6, scratch 2, tap 5, wave

  - id: says-hit
    title: A player speaks up
    note: The words "hit me" are not a signal. Ask for a signal, and give the card when the player scratches.
    dealer: 9 9
    seats:
      - bet: 15
        cards: 9 5
        play: says hit, scratch 5, wave

  - id: says-stand
    title: A player in conversation
    note: A player must also give a signal to stand. Then the camera can show that you did not miss the player.
    dealer: 6 10 4
    seats:
      - bet: 10
        cards: Q 8
        play: says stand, wave

  - id: changes-mind
    title: Ten and six
    note: >-
      The player said "hit", but then waved. Only the signal counts. This is why you wait for it before you give a card.
    dealer: 7 K
    seats:
      - bet: 20
        cards: 10 6
        play: says hit, wave

  - id: hits-hard-17
    title: Ten and seven
    note: A hit on hard 17 is a bad choice, but the player may make it. The signal is clear, so give the card.
    dealer: 9 J
    seats:
      - bet: 10
        cards: 10 7
        play: tap 3, wave

  - id: card-on-21
    title: Seven and four
    note: The king makes 21. A face-up 21 gets no more cards, so refuse the second scratch and move on.
    house: shoe
    dealer: 8 10
    seats:
      - bet: 15
        cards: 7 4
        play: scratch K, scratch refused

  - id: two-seats
    title: Two players
    note: Finish one seat before you go to the next. First base stands, so the next card goes to seat 4.
    dealer: 7 J
    seats:
      - bet: 10
        cards: J Q
        play: wave
      - seat: 4
        bet: 25
        cards: 6 7
        play: scratch 6, wave

  - id: three-seats
    title: Three players
    note: >-
      Go from first base to third base, and watch each player's signal. Third base said "stand" but then scratched. Only
      the signal counts.
    dealer: 8 Q
    seats:
      - bet: 15
        cards: 9 3
        play: tap 8, wave
      - seat: 4
        bet: 10
        cards: 10 9
        play: wave
      - seat: 7
        bet: 20
        cards: 5 9
        play: says stand, scratch 4, wave

questions:
  - id: q-bets-first
    rule: deal-order
    ask: When must a player's bet be in its place on the layout?
    answer: Before any card is dealt
    wrong:
      - Before the second card is dealt
      - Before that player's turn
      - Before the hole card is turned
    explain: The bet must be in its place before the deal starts. Then nobody can bet after seeing a card.

  - id: q-first-base
    rule: deal-order
    ask: Which seat is first base?
    answer: The one on the dealer's far left
    wrong:
      - The one on the dealer's far right
      - The one straight across from the dealer
      - The one with the largest bet
    explain: First base is on your left when you face the players. It gets the first card and plays first.

  - id: q-third-base
    rule: play-order
    ask: Which player is at third base?
    answer: The last to be dealt to
    wrong:
      - The third to be dealt to
      - The first to be dealt to
      - The one in the middle seat
    explain: Third base is always the last seat, on your right. The number of seats does not matter.

  - id: q-next-player
    rule: play-order
    ask: First base has finished. Who acts next?
    answer: The next player to the dealer's right
    wrong:
      - The player at the far end, third base
      - The player who gives a signal first
      - The dealer, against that one hand
    explain: Players take turns from your left to your right. You play your own hand last.

  - id: q-scratch
    rule: hit-signal
    ask: "A player makes a scratch: fingers drawn back along the felt. What is it asking for?"
    answer: Exactly one more card
    wrong:
      - No more cards
      - Cards until the hand reaches 17
      - The return of the bet
    explain: A scratch asks for one card. The player must give a new signal for each card.

  - id: q-wave
    rule: stand-signal
    ask: A player with 12 gives a sideways wave over the cards. What do you do?
    answer: "Move on: the player stands"
    wrong:
      - "Give a card: 12 is too low to stand"
      - "Take the bet: the hand is given up"
      - Ask the player to say it aloud
    explain: A wave means "stand", and a player may stand on any total. Only the dealer must reach 17.

  - id: q-tap
    rule: hit-signal
    ask: What does a tap on the felt mean?
    answer: Hit
    wrong:
      - Stand
      - Double down
      - Split
    explain: A tap is another way to ask for a card.

  - id: q-words
    rule: words-alone
    ask: A player says "hit me" and keeps both hands still. What do you do?
    answer: Wait, and ask for a hand signal
    wrong:
      - Deal, because the words were clear
      - Count it as a stand and move on
      - Deal, if a neighbour heard it too
    explain: >-
      The camera sees hands, but it does not hear words. A signal protects you and the player if you disagree later.
