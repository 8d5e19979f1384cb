title: Requests to refuse
id: course-refusals
pass_mark: 80
intro: |
  Players ask for things that the house does not allow. Give no card, and let the player choose again. Refuse these:
  - Words with no signal, or touching the cards in a shoe game.
  - A card for a closed hand: a blackjack, a face-up 21, a doubled hand, or a split ace that has its card.
  - A double on three cards, or for more than the bet.
  - A split with no pair, or with an unequal bet.
  - Insurance with no ace up, or even money with no blackjack.
  - Anything that the felt rules out, such as surrender.

  A poor play is not a forbidden one. Some requests here look odd and are allowed, and refusing those is a mistake too.

scenarios:
  - id: tuck-in-shoe
    title: Cards and chips
    note: A tuck belongs to the hand-held game. In a shoe game players never touch the cards, so ask for a wave.
    house: shoe
    dealer: 7 10
    seats:
      - bet: 15
        cards: K 9
        play: tuck refused, wave

  - id: hits-18
    title: Ten and eight
    note: Hitting hard 18 is unwise, but it is allowed. The hand is open and the signal is clear, so deal the card.
    dealer: 9 J
    seats:
      - bet: 10
        cards: 10 8
        play: scratch 2, wave

  - id: scrape-in-shoe
    title: Cards on the felt
    note: >-
      You can tell what the scrape means, but it needs the cards picked up, which a shoe game forbids. Deal on the
      scratch.
    house: shoe
    dealer: 8 9
    seats:
      - bet: 20
        cards: 9 4
        play: scrape refused, scratch 5, wave

  - id: doubles-seven
    title: Four and three
    note: Few players double 7, but this house allows any two cards. The card goes face down, and your bust pays $20.
    house: shoe
    dealer: 6 10 8
    seats:
      - bet: 10
        cards: 4 3
        play: double 5

  - id: double-blackjack
    title: Ace and king
    note: A blackjack is not played as 11. It is closed, so refuse the double and pay $37.50.
    dealer: 6 9
    seats:
      - bet: 25
        cards: A K
        play: double refused

  - id: no-pair
    title: Nine and ten
    note: Nine and ten are close, but not the same value. Refuse the split; the 19 stands and beats your 18.
    dealer: 6 10 2
    seats:
      - bet: 20
        cards: 9 10
        play: split refused, stand

  - id: splits-pictures
    title: Queen and jack
    note: >-
      Breaking up 20 may annoy the table, but a queen and a jack have the same value and may be split. The 19 pushes and
      the 20 wins.
    dealer: 5 10 4
    seats:
      - bet: 15
        cards: Q J
        play: split 9 K, stand / stand

  - id: pair-after-hit
    title: Four and four
    note: The chance to split ends with the first hit. Three fours are a hand of 12, which hits to 18 and pushes.
    dealer: 8 K
    seats:
      - bet: 10
        cards: 4 4
        play: hit 4, split refused, hit 6, stand

  - id: says-double
    title: A player calls out
    note: Saying "double" is not enough. Wait for the chips and one finger, then deal. The 18 loses $60 to your 20.
    dealer: 5 9 6
    seats:
      - bet: 30
        cards: 8 3
        play: says double, double 7

  - id: splits-fives
    title: Five and five
    note: Most players double two fives, but this one showed two fingers. It is a pair and the bet matches, so split it.
    dealer: 6 10 3
    seats:
      - bet: 10
        cards: 5 5
        play: split K 9, stand / hit 6, stand

  - id: soft-21
    title: Ace and four
    note: Ace, 4 and 6 is soft 21. Soft or hard, a face-up 21 gets no more cards.
    house: shoe
    dealer: 9 9
    seats:
      - bet: 20
        cards: A 4
        play: scratch 6, tap refused

  - id: double-split-ace
    title: A pair of aces
    note: >-
      This house allows a double after a split, but not on a split ace, which has had its one card. Soft 16 loses and
      soft 20 wins.
    dealer: 6 K 2
    seats:
      - bet: 25
        cards: A A
        play: split 5 9, double refused / wave

  - id: split-for-more
    title: Nines against an eight
    note: >-
      A split bet may be neither more nor less than the first. Refuse the $25, and split once the player puts up $10.
    dealer: 8 10
    seats:
      - bet: 10
        cards: 9 9
        play: split for 25 refused, split 9 J, stand / stand

  - id: insure-a-nine
    title: The dealer shows a nine
    note: Insurance is open only when the ace is the up card, so refuse it. Your 9 and ace make soft 20, a push.
    dealer: 9 A
    seats:
      - bet: 40
        cards: 10 10
        insurance: 20 refused
        play: stand

  - id: even-money-on-ten
    title: The dealer shows a king
    note: "Even money is not on offer against a ten-value card. Refuse, peek, and then pay the blackjack in full: $45."
    dealer: K 8
    seats:
      - bet: 30
        cards: A J
        insurance: even-money refused

  - id: three-requests
    title: Three players with ideas
    note: >-
      Judge each request by itself. A double for less on 12 is allowed here; a surrender is not, and nor is a double on
      three cards.
    house: shoe
    dealer: 4 10 5
    seats:
      - bet: 20
        cards: 10 2
        play: double 8 for 5
      - seat: 4
        bet: 15
        cards: 10 6
        play: surrender refused, wave
      - seat: 6
        bet: 10
        cards: 2 3
        play: scratch 5, double refused, scratch 9, wave

questions:
  - id: q-shoe-game
    rule: no-touching
    ask: In a shoe game, when may players touch their cards?
    answer: At no point in the round
    wrong:
      - To split a pair
      - To tuck them when standing
      - To show a blackjack
    explain: The cards are dealt face up beside the bets, and only the dealer handles them.

  - id: q-closed-hand
    rule: twenty-one-closed
    ask: With the cards face up, which of these is a closed hand, one that gets no more cards?
    answer: 7, 7, 7
    wrong:
      - King, queen
      - Ace, 9
      - 2, 3, 4, 5, 6
    explain: A face-up 21 is closed. The others total 20 and may still hit, unwise as that is.

  - id: q-after-refusal
    rule: play-order
    ask: You have refused a player's split on a 9 and a 7. What happens next?
    answer: The same player chooses again
    wrong:
      - The hand stands as it is
      - The hand must take a card
      - The player loses half the bet
    explain: A refusal carries no penalty and does not end the turn. Wait for a request that is allowed.

  - id: q-poor-play
    rule: requests
    ask: A player scratches on hard 19, and the others groan. What do you do?
    answer: Deal the card that was asked for
    wrong:
      - Refuse, as the hand is over 17
      - Deal only if the table agrees
      - Take it as a stand and move on
    explain: Standing on 17 is the dealer's rule. A player may hit any open hand.

  - id: q-double-natural
    rule: natural-closed
    ask: A player with a blackjack wants to double it as 11. What do you do?
    answer: "Refuse: a blackjack takes no card"
    wrong:
      - Allow it, with the card face down
      - Allow it, with the card face up
      - Allow it, but only for the full bet
    explain: By house convention, doubling on any two cards does not reach a blackjack.

  - id: q-third-ace
    rule: resplit-aces
    ask: At a table where split aces get one card and no resplit, one receives another ace. What may that hand do?
    answer: "Nothing: it stays as soft 12"
    wrong:
      - Split again, up to four hands
      - Take one more card in its place
      - Double, but not split again
    explain: That table allows no second split of aces, and a split ace gets one card only.
