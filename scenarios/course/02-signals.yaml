title: Reading the signals
id: course-signals
pass_mark: 80
skills: signals
intro: |
  Bets go down first, and each seat gets two cards. Players then act one at a time, from first base on your left to third base on your right. To hit is to take a card; to stand is to take no more.

  - Scratch (fingers drawn toward the player): give one card.
  - Tap (a finger knocked on the felt): give one card.
  - Wave (a flat hand moved sideways): move on.
  - Words with no signal: ask for a signal. The camera must see it.

  Follow the signal even when you would play the hand differently. But a face-up 21 gets no more cards: refuse a request for one.

  Here you only answer signals. The rest of the round is done for you.

scenarios:
  - id: wave
    title: A flat hand
    note: A flat hand moved sideways means stand. Give no card, and move on.
    dealer: 7 10
    seats:
      - bet: 10
        cards: K 9
        play: wave

  - id: scratch
    title: Fingers along the felt
    note: Fingers drawn toward the player ask for a card. Give one, then wait for the next signal.
    dealer: 9 8
    seats:
      - bet: 10
        cards: 8 4
        play: scratch 7, wave

  - id: tap
    title: One finger on the felt
    note: "A tap on the felt means the same as a scratch: one card."
    dealer: 8 K
    seats:
      - bet: 15
        cards: 5 3
        play: tap Q, wave

  - id: card-by-card
    title: Two and three
    note: One signal brings one card. Even on a tiny total, wait to be asked each time.
    dealer: 7 Q
    seats:
      - bet: 5
        cards: 2 3
        play: scratch 4, scratch 3, scratch 8, wave

  - id: stands-low
    title: Ten and three
    note: >-
      A player may stand on any total. This one stays on 13 and hopes that you bust, so a low hand is no reason to deal.
    dealer: 5 10 8
    seats:
      - bet: 20
        cards: 10 3
        play: wave

  - id: hits-soft-18
    title: Ace and seven
    note: Soft 18 looks finished, but the player scratched. Watch the player's hand, and do not guess from the cards.
    dealer: 9 10
    seats:
      - bet: 25
        cards: A 7
        play: scratch 2, wave

  - id: mixed-signals
    title: Four and two
    note: >-
      Players switch between a tap and a scratch without thinking. Both ask for a card, and only the wave ends this
      turn.
    dealer: 8 9
    seats:
      - bet: 10
        cards: 4 2
        play: tap 6, scratch 2, tap 5, wave

  - id: says-hit
    title: A player speaks up
    note: "\"Hit me\" is not a signal. Ask for one, and give the card once the player scratches."
    dealer: 9 9
    seats:
      - bet: 15
        cards: 9 5
        play: says hit, scratch 5, wave

  - id: says-stand
    title: A player in conversation
    note: Standing needs a signal too. Without a wave on camera, a player could later claim to have been passed over.
    dealer: 6 10 4
    seats:
      - bet: 10
        cards: Q 8
        play: says stand, wave

  - id: changes-mind
    title: Ten and six
    note: >-
      The player said "hit", then waved. The signal decides: had you dealt on the word, there would be a card to argue
      over.
    dealer: 7 K
    seats:
      - bet: 20
        cards: 10 6
        play: says hit, wave

  - id: hits-hard-17
    title: Ten and seven
    note: Hitting hard 17 is a poor play, but it is the player's choice. A clear signal gets its card.
    dealer: 9 J
    seats:
      - bet: 10
        cards: 10 7
        play: tap 3, wave

  - id: card-on-21
    title: Seven and four
    note: The king makes 21, and a face-up 21 is closed. Refuse the second scratch and move on.
    house: shoe
    dealer: 8 10
    seats:
      - bet: 15
        cards: 7 4
        play: scratch K, scratch refused

  - id: two-seats
    title: Two players
    note: Finish one seat before you look to the next. First base stands, so the next card belongs to seat 4.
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
      Go from first base to third base, and read each player afresh. Third base said one thing and signalled another;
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
    explain: >-
      The bet goes in the marked space in front of the seat before the deal starts, so nobody bets knowing a card.

  - id: q-first-base
    rule: deal-order
    ask: Which seat is first base?
    answer: The one on the dealer's far left
    wrong:
      - The one on the dealer's far right
      - The one straight across from the dealer
      - The one with the largest bet
    explain: First base is on your left as you face the players. It gets the first card and acts first.

  - id: q-third-base
    rule: play-order
    ask: Which player is at third base?
    answer: The last to be dealt to
    wrong:
      - The third to be dealt to
      - The first to be dealt to
      - The one in the middle seat
    explain: Third base is the last seat, on your right, however many seats the table has.

  - id: q-next-player
    rule: play-order
    ask: First base has finished. Who acts next?
    answer: The next player to the dealer's right
    wrong:
      - The player at the far end, third base
      - Whichever player gives a signal first
      - The dealer, against that one hand
    explain: >-
      Play moves seat by seat from your left to your right, until every player has stood or bust. Your own hand comes
      last.

  - id: q-scratch
    rule: hit-signal
    ask: "A player makes a scratch: fingers drawn back along the felt. What is it asking for?"
    answer: Exactly one more card
    wrong:
      - No more cards
      - Cards until the hand reaches 17
      - The return of the bet
    explain: A scratch asks for a hit, which is one card. Each further card needs a signal of its own.

  - id: q-wave
    rule: stand-signal
    ask: A player with 12 gives a sideways wave over the cards. What do you do?
    answer: "Move on: the player stands"
    wrong:
      - "Give a card: 12 is too low to stand"
      - "Take the bet: the hand is given up"
      - Ask the player to say it aloud
    explain: A wave means stand, and a player may stand on any total. Only the dealer has to reach 17.

  - id: q-tap
    rule: hit-signal
    ask: What does a tap on the felt mean?
    answer: Hit
    wrong:
      - Stand
      - Double down
      - Split
    explain: A tap is another way to ask for a card. It is not a "check", as it would be in poker.

  - id: q-words
    rule: words-alone
    ask: A player says "hit me" and keeps both hands still. What do you do?
    answer: Wait, and ask for a hand signal
    wrong:
      - Deal, since the words were clear
      - Treat it as a stand and move on
      - Deal, if a neighbour heard it too
    explain: The camera records hands, not words. A signal protects both you and the player if the card is disputed.
