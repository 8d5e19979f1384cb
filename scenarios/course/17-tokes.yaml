title: Tokes, or bets for the dealer
id: course-tokes
pass_mark: 80
fill_in: yes
intro: |
  A toke is a tip. A player may bet one for you, beside the main bet. It wins, loses or pushes with the player's first hand. Settle it right after that hand.

  If the hand wins, pay the toke 1 to 1. If the hand is a blackjack, pay the toke at the same odds as the blackjack.

  If the hand loses or busts, take the toke. If the player surrenders, take half of it. {rescued-toke}

  In this course, a toke is never doubled, split or insured. The casino pays it, so be as careful as with any other bet.

example:
  caption: The small bet is a toke for you. The hand wins, so the toke wins too.
  at: pay
  dealer: 8 9
  seats:
    - seat: 4
      bet: 20
      cards: K 9
      toke: 5
      play: stand

scenarios:
  - id: toke-wins
    title: A chip for the dealer
    note: >-
      The 20 wins, so the toke wins too. Pay the hand first, and then pay the toke 1 to 1. [That is $25, and then $5.]
    dealer: 8 10
    seats:
      - seat: 4
        bet: 25
        toke: 5
        cards: 10 K
        play: wave

  - id: toke-loses
    title: Two players against a nine
    note: Each toke has the same result as its hand. [Seat 5 and its toke push. Seat 2 and its toke lose.]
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
    note: When the hand busts, take the bet and then the toke. Do this before the next player's turn.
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
    note: With a blackjack, the toke wins the same odds as the bet. [$50 wins $75, and $5 wins $7.50.]
    house: shoe
    dealer: 6 10
    seats:
      - seat: 3
        bet: 50
        toke: 5
        cards: A Q

  - id: toke-six-five
    title: Another felt
    note: At 6 to 5, the hand wins $60 and the toke wins $6.
    house: six-to-five
    dealer: 6 10
    seats:
      - seat: 3
        bet: 50
        toke: 5
        cards: A Q

  - id: toke-double
    title: Six and five
    note: The toke was not doubled, so it wins only its own amount. [The doubled hand wins $30, and the toke wins $5.]
    dealer: 6 10 2
    seats:
      - seat: 4
        bet: 15
        toke: 5
        cards: 6 5
        play: double 9

  - id: toke-split
    title: A pair of eights
    note: >-
      After a split, the toke stays with the first hand. [That 17 loses, so take the toke, even though the second hand
      wins.]
    dealer: 9 9
    seats:
      - seat: 4
        bet: 10
        toke: 2
        cards: 8 8
        play: split 9 A, wave / wave

  - id: toke-drawn-21
    title: Three cards for the player
    note: A 21 of three cards is not a blackjack, so the toke wins 1 to 1. [The hand wins $30, and the toke wins $4.]
    dealer: 8 Q
    seats:
      - seat: 5
        bet: 30
        toke: 4
        cards: 7 4
        play: hit K

  - id: toke-even-money
    title: A request against an ace
    note: The player takes even money, so the toke also wins 1 to 1. [Pay $40, and then $2.]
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
    note: Insurance does not protect the toke. The toke loses with the hand. [The insurance wins $20.]
    dealer: A K
    seats:
      - seat: 2
        bet: 20
        toke: 5
        cards: 10 9
        insurance: 10

  - id: toke-surrender
    title: Sixteen against a ten
    note: Take half of each. That is $15 from the bet and $2.50 from the toke.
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
    explain: It is a tip that wins or loses with the player's hand.

  - id: q-natural
    rule: toke
    ask: At a table that pays 3 to 2, a blackjack has a $3 toke. What does the toke win?
    answer: $4.50
    wrong:
      - $3.00
      - $7.50
      - $6.00
    explain: Work it out in the same way as the bet. $3 plus half of $3 is $4.50.

  - id: q-double
    rule: toke
    ask: A $25 bet with a $5 toke is doubled, and wins. What does the toke win?
    answer: $5
    wrong:
      - $10
      - $25
      - $0
    explain: Only the player's bet was doubled. The toke is still $5, and it wins 1 to 1.

  - id: q-split
    rule: toke
    ask: After a split, the first hand wins and the second loses. What happens to the toke?
    answer: It wins
    wrong:
      - It loses
      - It pushes
      - Half wins
    explain: Only the first hand decides the toke.

  - id: q-when
    rule: toke
    ask: When do you settle a toke?
    answer: Right after its hand
    wrong:
      - Just before its hand
      - With the side bets
      - After every other seat
    explain: Always settle the hand and then its toke. Then you will not forget one.
