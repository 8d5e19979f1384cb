title: Paying and taking in Free Bet
id: built-in-course-lammers
pass_mark: 80
house: free-bet
fill_in: yes
intro: |
  A lammer wins as much as the player's bet, and loses nothing. So pay a winning hand on its chips and its lammers together. From a losing hand, take only the chips.

  If a losing hand has only lammers, choose Take as usual. No money moves.

  {dealer-22}

  Free Bet usually has two side bets, which wait until the end. Push 22 wins if you make exactly 22, so always finish your hand for it. Pot of Gold is paid on the number of lammers that the seat got, even if its hands lost.

example:
  caption: This hand has a bet and a lammer, and wins on both. [The $20 bet wins $40.]
  at: pay
  dealer: 8 10
  seats:
    - seat: 4
      bet: 20
      cards: 6 4
      play: free double K

scenarios:
  - id: double-wins
    title: Six and five
    note: >-
      [The 20 beats your 18.] A lammer wins as much as the bet. [$25 for the bet and $25 for the lammer make $50.]
    dealer: 8 10
    seats:
      - seat: 4
        bet: 25
        cards: 6 5
        play: free double 9

  - id: double-loses
    title: Six and four
    note: >-
      [The 17 loses to your 19.] Take only the chips, because a lammer loses nothing. [Take $15, not $30.]
    dealer: 9 10
    seats:
      - seat: 4
        bet: 15
        cards: 6 4
        play: free double 7

  - id: split-wins
    title: A pair of nines
    note: >-
      [Both 19s beat your 17.] A hand with only a lammer still wins real chips. [Pay $10 to each hand.]
    dealer: 7 10
    seats:
      - seat: 4
        bet: 10
        cards: 9 9
        play: free split 10 K, wave / wave

  - id: split-loses
    title: A pair of eights
    note: >-
      [Both 18s lose to your 19.] The hand with the lammer loses no money. [The player loses only the $20 on the first
      hand.]
    dealer: 9 K
    seats:
      - seat: 4
        bet: 20
        cards: 8 8
        play: free split 10 Q, wave / wave

  - id: two-lammers
    title: A pair of sevens
    note: >-
      The second hand was split free and doubled free, so it has two lammers. [Its 20 wins, and the 17 loses.] [Pay 2
      times $15, which is $30, and take $15.]
    dealer: 8 10
    seats:
      - seat: 4
        bet: 15
        cards: 7 7
        play: free split K 4, wave / free double 9

  - id: lammer-and-chips
    title: A pair of sixes
    note: >-
      The second hand has a lammer and a paid double. [It loses, so take only the chips of the double. The soft 17 loses
      too.] [Take $25 from each hand.]
    dealer: 9 10
    seats:
      - seat: 4
        bet: 25
        cards: 6 6
        play: free split A 2, wave / double 10

  - id: twenty-two
    title: The dealer shows a six
    note: You make exactly 22. [That is not a win for the players here. Both hands push, even the one that drew to 21.]
    dealer: 6 10 6
    seats:
      - seat: 2
        bet: 20
        cards: 10 3
        play: wave
      - seat: 5
        bet: 10
        cards: 9 4
        play: hit 8

  - id: twenty-three
    title: The dealer shows a five
    note: >-
      You make 23, not 22. That is an ordinary bust, so the 13 wins on its bet and its lammer. [$30 and $30 make $60.]
    dealer: 5 10 8
    seats:
      - seat: 4
        bet: 30
        cards: 7 3
        play: free double 3

  - id: twenty-two-mixed
    title: Three players against a four
    note: >-
      You make 22, but the blackjack still wins and the bust still loses. [Only the free double pushes.] [The $20
      blackjack wins $30.]
    dealer: 4 8 K
    seats:
      - seat: 1
        bet: 20
        cards: A K
      - seat: 3
        bet: 10
        cards: 10 2
        play: hit Q
      - seat: 6
        bet: 15
        cards: 8 3
        play: free double 8

  - id: push-22-wins
    title: A bet on the dealer's hand
    note: You make 22 with cards of both colours. [The hand pushes, and Push 22 wins.] [8 to 1 on $5 is $40.]
    dealer: 6h Kc 6d
    seats:
      - seat: 4
        bet: 20
        side_bets: push-22 5
        cards: 10s 8d
        play: wave

  - id: push-22-alone
    title: Ten and six
    note: >-
      The hand busts, but you must finish your hand for Push 22. You make 22 in one colour, but not in one suit. [20 to
      1 on $2 is $40.]
    dealer: 7h 5d Qh
    seats:
      - seat: 4
        bet: 10
        side_bets: push-22 2
        cards: 10c 6s
        play: hit 9c

  - id: push-22-loses
    title: Two players against a six
    note: You make 24. The hands win, but Push 22 needs exactly 22, so it loses. [Pay $25 and $10, and take the $5.]
    dealer: 6s 10s 8s
    seats:
      - seat: 2
        bet: 10
        cards: K 4
        play: wave
      - seat: 5
        bet: 25
        side_bets: push-22 5
        cards: 10 9
        play: wave

  - id: pot-one
    title: Two bets on the lammers
    note: >-
      Seat 2 got one lammer. [Its Pot of Gold wins, even though its hand loses.] [3 to 1 on $5 is $15.] Seat 5 got none,
      so its Pot of Gold loses.
    dealer: 9 10
    seats:
      - seat: 2
        bet: 10
        side_bets: pot-of-gold 5
        cards: 5 4
        play: free double 8
      - seat: 5
        bet: 20
        side_bets: pot-of-gold 5
        cards: K Q
        play: wave

  - id: pot-three
    title: Eights against a seven
    note: >-
      One split and two doubles make three lammers. [The 20 wins $20 on two lammers. The 19 wins $20 on the bet and a
      lammer. Pot of Gold wins 30 to 1 on $2, which is $60.]
    dealer: 7 10
    seats:
      - seat: 4
        bet: 10
        side_bets: pot-of-gold 2
        cards: 8 8
        play: free split 2 3, free double 9 / free double 9

questions:
  - id: q-wins
    rule: lammer
    ask: A $35 bet is doubled free, and wins. What do you pay?
    amount: 70
    explain: The bet wins $35, and the lammer wins $35 more.

  - id: q-loses
    rule: lammer
    ask: A $40 bet is doubled free, and loses. How much do you take?
    answer: $40
    wrong:
      - $80
      - $20
      - Nothing
    explain: Only the player's own chips can be lost. The lammer goes back to the rack.

  - id: q-only-lammers
    rule: lammer
    ask: A seat bets $25. One of its hands has two lammers and no chips, and wins. What do you pay that hand?
    amount: 50
    explain: Each lammer wins as much as the bet. Two times $25 is $50.

  - id: q-22
    rule: dealer-22
    ask: At a table where the dealer's 22 is a push, you make 22. Which hand is paid?
    answer: A blackjack
    wrong:
      - A drawn 21
      - A doubled 20
      - Every hand left
    explain: A blackjack always beats your 22. Every other hand that has not busted pushes.

  - id: q-play-out
    rule: push-22
    ask: Every hand has bust, and one Push 22 is out. You turn over 12. What do you do?
    answer: Draw as usual
    wrong:
      - Take the Push 22 now
      - Push the Push 22
      - Draw only one card
    explain: You could still make 22, so you must finish your hand.

  - id: q-pot
    rule: pot-of-gold
    ask: A seat gets two lammers, and all of its hands lose to your 20. What happens to its Pot of Gold?
    answer: It wins for two lammers
    wrong:
      - It loses with the hands
      - It wins for one lammer
      - It stays, as a push
    explain: Pot of Gold counts the lammers that the seat was given. The results of the hands do not matter.
