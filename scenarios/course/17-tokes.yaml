title: Tokes, or bets for the dealer
id: course-tokes
pass_mark: 80
intro: |
  A toke is a tip. A player may bet one for you, in its own place beside the bet. It follows the seat's first hand, and you settle it straight after that hand.

  If the hand wins, pay the toke 1 to 1, or at a blackjack's odds on a blackjack. If the hand pushes, so does the toke. If the hand loses or busts, take the toke; on a surrender, take half.

  A toke is never doubled, split or insured here. It is the house's money that pays it, so be as exact as with any other bet.

scenarios:
  - id: toke-wins
    title: A chip for the dealer
    note: "The 20 wins $25. Then pay the toke 1 to 1: $5."
    dealer: 8 10
    seats:
      - seat: 4
        bet: 25
        toke: 5
        cards: 10 K
        play: wave

  - id: toke-loses
    title: Two players against a nine
    note: Seat 5 pushes, and so does its toke. Seat 2 loses, and its toke goes with it.
    dealer: 9 K
    seats:
      - seat: 2
        bet: 10
        toke: 1
        cards: 10 8
        play: wave
      - seat: 5
        bet: 15
        toke: 2
        cards: 10 9
        play: wave

  - id: toke-busts
    title: Ten and six
    note: Take the toke straight after the bust, before the next seat plays.
    dealer: 7 10
    seats:
      - seat: 1
        bet: 20
        toke: 5
        cards: 10 6
        play: hit 9
      - seat: 4
        bet: 10
        cards: 10 9
        play: wave

  - id: toke-natural
    title: An ace and a queen
    note: The toke wins at the blackjack's odds. $50 wins $75, and $5 wins $7.50.
    house: shoe
    dealer: 6 10
    seats:
      - seat: 3
        bet: 50
        toke: 5
        cards: A Q

  - id: toke-six-five
    title: Another felt
    note: At 6 to 5 the hand wins $60, and the toke $6.
    house: six-to-five
    dealer: 6 10
    seats:
      - seat: 3
        bet: 50
        toke: 5
        cards: A Q

  - id: toke-double
    title: Six and five
    note: The doubled hand wins $30. The toke was not doubled, so it wins $5.
    dealer: 6 10 2
    seats:
      - seat: 4
        bet: 15
        toke: 5
        cards: 6 5
        play: double 9

  - id: toke-split
    title: A pair of eights
    note: The toke follows the first hand. That 17 loses, so take the toke, although the second hand's 19 wins.
    dealer: 9 9
    seats:
      - seat: 4
        bet: 10
        toke: 2
        cards: 8 8
        play: split 9 A, wave / wave

  - id: toke-drawn-21
    title: Three cards for the player
    note: A drawn 21 is no blackjack. The hand wins $30, and the toke $4.
    dealer: 8 Q
    seats:
      - seat: 5
        bet: 30
        toke: 4
        cards: 7 4
        play: hit K

  - id: toke-even-money
    title: A request against an ace
    note: "The hand takes even money, $40, so its toke wins 1 to 1 as well: $2."
    house: shoe
    dealer: A 8
    seats:
      - seat: 4
        bet: 40
        toke: 2
        cards: A K
        insurance: even-money

  - id: toke-insured
    title: The dealer shows an ace
    note: The insurance wins $20, but it does not cover the toke. That loses with the hand.
    dealer: A K
    seats:
      - seat: 2
        bet: 20
        toke: 5
        cards: 10 9
        insurance: 10

  - id: toke-surrender
    title: Sixteen against a ten
    note: "Take half of each: $15 of the bet, and $2.50 of the toke."
    house: {name: Shoe game with surrender, based_on: shoe, surrender: yes}
    dealer: 10 9
    seats:
      - seat: 4
        bet: 30
        toke: 5
        cards: 10 6
        play: surrender

questions:
  - id: q-what
    rule: toke
    ask: What is a toke on the layout?
    answer: A player's bet for the dealer
    wrong:
      - A bet on another player's hand
      - A bet that the dealer busts
      - A chip that saves a seat
    explain: It is a tip that rides on the player's hand.

  - id: q-natural
    rule: toke
    ask: At a table that pays 3 to 2, a blackjack has a $3 toke. What does the toke win?
    answer: $4.50
    wrong:
      - $3.00
      - $7.50
      - $6.00
    explain: "It is worked out like the bet: $3 plus half."

  - id: q-double
    rule: toke
    ask: A $25 bet with a $5 toke is doubled, and wins. What does the toke win?
    answer: $5
    wrong:
      - $10
      - $25
      - $0
    explain: Only the player's bet was doubled. The toke wins 1 to 1 on what is there.

  - id: q-split
    rule: toke
    ask: After a split, the first hand wins and the second loses. What happens to the toke?
    answer: It wins
    wrong:
      - It loses
      - It pushes
      - Half wins
    explain: It follows the first hand alone.

  - id: q-when
    rule: toke
    ask: When do you settle a toke?
    answer: Straight after its hand
    wrong:
      - Just before its hand
      - Along with the side bets
      - After every other seat
    explain: Hand, then toke, whenever that hand is settled. That way none is forgotten.
