title: Requests to refuse
id: course-refusals
pass_mark: 80
fill_in: yes
intro: |
  Players sometimes ask for things that are not allowed. Refuse, give no card, and let the player choose again. But a bad choice is still allowed, so do not refuse it.

  Always refuse these:
  - Words with no signal.
  - A card for a blackjack, a face-up 21 or a doubled hand.
  - {double-to-refuse}
  - A split with no pair, or with a different bet.
  - Insurance when your up card is not an ace.
  - Even money for a hand that is not a blackjack.

  Also refuse anything that the felt does not allow. {split-aces} {no-touching}

example:
  caption: This player asks to split a {ten} and an 8. They are not a pair, so refuse.
  at: refuse
  dealer: 7 10
  seats:
    - seat: 4
      bet: 20
      cards: 10 8
      play: split refused, stand

scenarios:
  - id: tuck-in-shoe
    title: Cards and chips
    note: A tuck is only for the hand-held game. In a shoe game, players may not touch the cards. Ask for a wave.
    house: shoe
    dealer: 7 10
    seats:
      - bet: 15
        cards: K 9
        play: tuck refused, wave

  - id: hits-18
    title: Ten and eight
    note: A hit on hard 18 is a bad choice, but it is allowed. The signal is clear, so give the card.
    dealer: 9 J
    seats:
      - bet: 10
        cards: 10 8
        play: scratch 2, wave

  - id: scrape-in-shoe
    title: Cards on the felt
    note: >-
      To scrape, the player must pick up the cards. That is not allowed in a shoe game. Refuse, and give the card when
      the player scratches.
    house: shoe
    dealer: 8 9
    seats:
      - bet: 20
        cards: 9 4
        play: scrape refused, scratch 5, wave

  - id: doubles-seven
    title: Four and three
    note: Few players double on 7, but it is allowed here. [You bust, so the hand wins.] [Pay $20.]
    house: shoe
    dealer: 6 10 8
    seats:
      - bet: 10
        cards: 4 3
        play: double 5

  - id: double-blackjack
    title: Ace and king
    note: A player may not double a blackjack as if it were 11. Refuse the double. [The blackjack wins $37.50.]
    dealer: 6 9
    seats:
      - bet: 25
        cards: A K
        play: double refused

  - id: no-pair
    title: Nine and ten
    note: A 9 and a {ten} are not a pair, so refuse the split. [The player stands on 19, which beats your 18.]
    dealer: 6 10 2
    seats:
      - bet: 20
        cards: 9 10
        play: split refused, stand

  - id: splits-pictures
    title: Queen and jack
    note: >-
      Few players split 20. But a queen and a jack have the same value, so it is allowed here. [The 19 pushes, and the
      20 wins.]
    dealer: 5 10 4
    seats:
      - bet: 15
        cards: Q J
        play: split 9 K, stand / stand

  - id: pair-after-hit
    title: Four and four
    note: >-
      After a hit, it is too late to split. Three fours are one hand of 12. [The player hits again, and the 18 pushes.]
    dealer: 8 K
    seats:
      - bet: 10
        cards: 4 4
        play: hit 4, split refused, hit 6, stand

  - id: says-double
    title: A player calls out
    note: >-
      The word "double" is not enough. Wait for the chips and one finger, and then deal the card. [The 18 loses $60 to
      your 20.]
    dealer: 5 9 6
    seats:
      - bet: 30
        cards: 8 3
        play: says double, double 7

  - id: splits-fives
    title: Five and five
    note: >-
      Most players double two fives, but this player showed two fingers. The cards are a pair and the bets are equal, so
      split them.
    dealer: 6 10 3
    seats:
      - bet: 10
        cards: 5 5
        play: split K 9, stand / hit 6, stand

  - id: soft-21
    title: Ace and four
    note: Ace, 4 and 6 is soft 21. A face-up 21 gets no more cards, even if it is soft.
    house: shoe
    dealer: 9 9
    seats:
      - bet: 20
        cards: A 4
        play: scratch 6, tap refused

  - id: double-split-ace
    title: A pair of aces
    note: >-
      The player asks to double a split ace, but that is not allowed here. Refuse it. [The soft 16 loses, and the soft
      20 wins.]
    dealer: 6 K 2
    seats:
      - bet: 25
        cards: A A
        play: split 5 9, double refused / wave

  - id: split-for-more
    title: Nines against an eight
    note: >-
      The second bet must be exactly the same as the first. Refuse the larger bet, and split when the player corrects
      it.
    dealer: 8 10
    seats:
      - bet: 10
        cards: 9 9
        play: split for 25 refused, split 9 J, stand / stand

  - id: insure-a-nine
    title: The dealer shows a nine
    note: Your up card is not an ace, so refuse the insurance. [Your 9 and ace make soft 20, so the bet pushes.]
    dealer: 9 A
    seats:
      - bet: 40
        cards: 10 10
        insurance: 20 refused
        play: stand

  - id: even-money-on-ten
    title: The dealer shows a king
    note: >-
      Your up card is not an ace, so refuse even money. You have no blackjack, so the player wins the full odds. [Pay
      $45.]
    dealer: K 8
    seats:
      - bet: 30
        cards: A J
        insurance: even-money refused

  - id: three-requests
    title: Three players with ideas
    note: >-
      Think about each request separately. Here a double for less on 12 is allowed. Surrender is not allowed. A double
      on three cards is not allowed either.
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
    answer: Never during the round
    wrong:
      - To split a pair
      - To tuck them when standing
      - To show a blackjack
    explain: The cards are dealt face up, and only the dealer may touch them.

  - id: q-closed-hand
    rule: twenty-one-closed
    ask: With the cards face up, which of these is a closed hand, one that gets no more cards?
    answer: 7, 7, 7
    wrong:
      - King, queen
      - Ace, 9
      - 2, 3, 4, 5, 6
    explain: A face-up 21 gets no more cards. The other hands are 20. A hit on 20 is a bad choice, but it is allowed.

  - id: q-after-refusal
    rule: play-order
    ask: You have refused a player's split on a 9 and a 7. What happens next?
    answer: The same player chooses again
    wrong:
      - The hand stands as it is
      - The hand must take a card
      - The player loses half the bet
    explain: When you refuse, the player loses nothing and the turn does not end. Wait for a request that is allowed.

  - id: q-poor-play
    rule: requests
    ask: A player scratches on hard 19, and the others groan. What do you do?
    answer: Deal the card that was asked for
    wrong:
      - Refuse, because the hand is over 17
      - Deal only if the others agree
      - Take it as a stand and move on
    explain: Only the dealer must stand on 17. A player may hit on 19, even if the other players do not like it.

  - id: q-double-natural
    rule: natural-closed
    ask: A player with a blackjack wants to double it as 11. What do you do?
    answer: "Refuse: a blackjack takes no card"
    wrong:
      - Allow it, with the card face down
      - Allow it, with the card face up
      - Allow it, but only for the full bet
    explain: A blackjack takes no more cards. "Double on any two cards" does not include a blackjack.

  - id: q-third-ace
    rule: resplit-aces
    ask: At a table where split aces get one card and no resplit, one receives another ace. What may that hand do?
    answer: "Nothing: it stays as soft 12"
    wrong:
      - Split again, up to four hands
      - Take one more card in its place
      - Double, but not split again
    explain: At that table, aces may not be split again, and each split ace gets only one card.
