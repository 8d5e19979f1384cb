title: Requests in Free Bet
id: built-in-course-free-requests
pass_mark: 80
house: free-bet
skills: [signals]
fill_in: yes
intro: |
  In Free Bet, some doubles and splits cost the player nothing. The player gives the usual signal, but puts out no chips. A button called a lammer takes the place of the chips.

  {free-double}

  {free-split}

  If the hand does not qualify, refuse. A player who puts out chips is betting their own money, by the usual rules.

  In this lesson you only answer signals. When you double or split, the lammer is put down for you.

example:
  caption: This player shows one finger, and puts out no chips. Hard 10 doubles free.
  at: double
  dealer: 6 10 2
  seats:
    - seat: 4
      bet: 20
      cards: 7 3
      play: free double 9

scenarios:
  - id: eleven
    title: Six and five
    note: One finger with no chips asks for a free double. Hard 11 qualifies, so the hand gets a lammer and one card.
    dealer: 6 10 2
    seats:
      - seat: 4
        bet: 10
        cards: 6 5
        play: free double 9

  - id: nine
    title: Five and four
    note: Two cards make hard 9, which qualifies. Give the free double. Your own up card does not matter.
    dealer: 8 10
    seats:
      - seat: 4
        bet: 25
        cards: 5 4
        play: free double K

  - id: eight
    title: Five and three
    note: Hard 8 does not qualify, so refuse the free double. The player may still hit.
    dealer: 6 10 3
    seats:
      - seat: 4
        bet: 15
        cards: 5 3
        play: free double refused, hit 10, wave

  - id: twelve
    title: Eight and four
    note: >-
      Hard 12 does not qualify, so refuse. The player then puts out chips. That is an ordinary double, and it is
      allowed.
    dealer: 5 10 4
    seats:
      - seat: 4
        bet: 20
        cards: 8 4
        play: free double refused, double 8

  - id: own-chips
    title: Seven and four
    note: This player puts out chips, so this is an ordinary double with no lammer. A player may always choose to pay.
    dealer: 7 10
    seats:
      - seat: 4
        bet: 10
        cards: 7 4
        play: double 8

  - id: soft-hand
    title: Ace and eight
    note: Ace and 8 is soft 19, not hard 9. A soft hand never doubles free, so refuse.
    dealer: 6 10 2
    seats:
      - seat: 4
        bet: 25
        cards: A 8
        play: free double refused, wave

  - id: three-cards
    title: Four and two
    note: This hand makes 10, but with three cards. A free double needs exactly two, so refuse.
    dealer: 7 10
    seats:
      - seat: 4
        bet: 10
        cards: 4 2
        play: hit 4, free double refused, hit 9, wave

  - id: eights
    title: A pair of eights
    note: >-
      Two fingers with no chips ask for a free split. The first hand keeps the player's bet, and the new hand gets a
      lammer.
    dealer: 7 10
    seats:
      - seat: 4
        bet: 20
        cards: 8 8
        play: free split 10 K, wave / wave

  - id: pictures
    title: King and queen
    note: Ten-value cards do not split free here, so refuse. The player keeps the 20.
    dealer: 6 10 3
    seats:
      - seat: 4
        bet: 30
        cards: K Q
        play: free split refused, wave

  - id: pictures-paid
    title: A pair of jacks
    note: This player puts out a second bet, so this is an ordinary split. It is allowed, and there is no lammer.
    dealer: 6 10 2
    seats:
      - seat: 4
        bet: 15
        cards: J J
        play: split 9 10, wave / wave

  - id: fives
    title: A pair of fives
    note: With two fives, look at the fingers. This player shows one, so it is a free double on hard 10 and not a split.
    dealer: 9 10
    seats:
      - seat: 4
        bet: 10
        cards: 5 5
        play: free double Q

  - id: no-pair
    title: Nine and eight
    note: A free split still needs a pair. A 9 and an 8 are not one, so refuse.
    dealer: 7 10
    seats:
      - seat: 4
        bet: 20
        cards: 9 8
        play: free split refused, wave

  - id: again
    title: A pair of nines
    note: The first hand gets another 9, and splits free again. Each new hand gets its own lammer, so this seat has two.
    dealer: 8 10
    seats:
      - seat: 4
        bet: 10
        cards: 9 9
        play: free split 9 10, free split K 8, wave / wave / wave

  - id: split-then-double
    title: A pair of sevens
    note: The new hand gets a 4 and makes hard 11. It may double free too, so that hand has two lammers.
    dealer: 6 10 2
    seats:
      - seat: 4
        bet: 25
        cards: 7 7
        play: free split 10 4, wave / free double 9

  - id: three-players
    title: Three players against a five
    note: >-
      Check each hand by itself. Seat 1's hard 10 doubles free. Seat 4's soft 17 does not. Seat 6's sixes split free.
    dealer: 5 10 3
    seats:
      - seat: 1
        bet: 10
        cards: 8 2
        play: free double 9
      - seat: 4
        bet: 20
        cards: A 6
        play: free double refused, hit 3, wave
      - seat: 6
        bet: 15
        cards: 6 6
        play: free split K 7, wave / wave

questions:
  - id: q-lammer
    rule: lammer
    ask: In Free Bet, what is a lammer?
    answer: A button that stands for a bet
    wrong:
      - A chip that the player has borrowed
      - A chip that saves an empty seat
      - A side bet on the dealer
    explain: It lies where the player's chips would go. It can win, but the player has paid nothing for it.

  - id: q-which
    rule: free-double
    ask: At a table that doubles free on hard 9 to 11, which of these hands qualifies?
    answer: 7 and 2
    wrong:
      - Ace and 9
      - 6 and 2
      - 4, 3 and 3
    explain: It must be two cards that make hard 9, 10 or 11. Ace and 9 is soft 20.

  - id: q-pair
    rule: free-split
    ask: At a table that splits every pair free except tens, which pair must be paid for?
    answer: Two queens
    wrong:
      - Two aces
      - Two fives
      - Two threes
    explain: Jacks, queens and kings are ten-value cards too. They may be split only with the player's own chips.

  - id: q-tell
    rule: free-double
    ask: How do you tell a request for a free double from an ordinary one?
    answer: The player puts out no chips
    wrong:
      - The player shows two fingers
      - The player taps the felt twice
      - The player only speaks
    explain: >-
      The signal is the same: one finger. Only the chips are missing.

  - id: q-where
    rule: free-split
    ask: After a free split, what does each hand have?
    answer: One has the bet, and one a lammer
    wrong:
      - Each has half of the player's bet
      - Each has a lammer, and no chips
      - One has both, and one has nothing
    explain: The player's bet stays with the first hand. The new hand gets the lammer.
