title: Splitting pairs
id: course-splits
pass_mark: 80
skills: signals, draws, payouts, order
fill_in: yes
intro: |
  To split a pair, a player puts out a second, equal bet and shows two fingers. The pair becomes two hands, and each gets a second card. Finish the first hand before you start the next.

  {split-pair} {max-hands} {double-after-split} {free-split}

  {split-aces} {resplit-aces}

  {split-21}

  Settle each hand separately. If one hand wins and the other loses, pay one and take the other. {lammer}

example:
  caption: This player adds an equal bet and shows two fingers. That is a split.
  at: split
  dealer: 6 10 2
  seats:
    - seat: 4
      bet: 20
      cards: 8 8
      play: split K 9, stand / stand

scenarios:
  - id: eights
    title: A pair of eights
    note: A split makes two hands, and each has its own bet. [Both 18s beat your 17.] [Pay $10 to each hand.]
    dealer: 7 10
    seats:
      - bet: 10
        cards: 8 8
        play: split K Q, stand / stand

  - id: no-netting
    title: A pair of nines
    note: >-
      Settle each hand separately, so that the player and the camera see both results. [Take the bet on the 17, and pay
      the 19.]
    dealer: 8 J
    seats:
      - bet: 25
        cards: 9 9
        play: split 10 8, stand / stand

  - id: hit-both
    title: A pair of sevens
    note: >-
      A split hand may hit more than once. Finish the first hand before you start the second. [The 17 pushes, and the 20
      wins.]
    dealer: 7 K
    seats:
      - bet: 15
        cards: 7 7
        play: split 2 5, hit 3, hit 5, stand / hit 8, stand

  - id: first-busts
    title: Eights against a nine
    note: The first hand busts with 23, so take its bet at once. The second hand still plays. [Its 18 beats your 17.]
    dealer: 9 8
    seats:
      - bet: 20
        cards: 8 8
        play: split 6 J, hit 9 / stand

  - id: not-split
    title: Nines against a seven
    note: A player does not have to split a pair. This player waved, so it stays as one hand of 18. [It wins $30.]
    dealer: 7 J
    seats:
      - bet: 30
        cards: 9 9
        play: wave

  - id: aces
    title: A pair of aces
    note: >-
      {split-aces} [Soft 20 beats your 18, and soft 16 loses.]
    dealer: 8 10
    seats:
      - bet: 20
        cards: A A
        play: split 9 5

  - id: ace-and-king
    title: Aces against a six
    note: >-
      {split-21} [The 21 wins $30.] [The soft 19 pushes.]
    dealer: 6 10 3
    seats:
      - bet: 30
        cards: A A
        play: split K 8

  - id: aces-want-more
    title: Aces against a seven
    note: The player wants another card on soft 14, but you must refuse. {split-aces} [The 14 loses and the 18 wins.]
    dealer: 7 Q
    seats:
      - bet: 15
        cards: A A
        play: split 3 7, hit refused / stand

  - id: aces-again
    title: Aces against a five
    note: The player gets a third ace. {resplit-aces} The hand stays as soft 12. [You bust, so both hands win.]
    dealer: 5 10 9
    seats:
      - bet: 25
        cards: A A
        play: split A 6, split refused / stand

  - id: split-21-ties
    title: Aces against a four
    note: After a split, an ace and a queen are 21, but not a blackjack. [So they push with your 21. The soft 20 loses.]
    dealer: 4 7 J
    seats:
      - bet: 10
        cards: A A
        play: split Q 9

  - id: king-ten
    title: King and ten
    note: >-
      These two cards both count 10, so they may be split here. The king and ace are 21, but not a blackjack.
      [They win $50.] [The 17 loses.]
    dealer: 6 K 3
    seats:
      - bet: 50
        cards: K 10
        play: split A 7, stand / stand

  - id: double-after
    title: Sixes against a five
    note: A split hand may double here. Each hand has its own stake. [The 16 loses $20, and the doubled 20 wins $40.]
    dealer: 5 J 3
    seats:
      - bet: 20
        cards: 6 6
        play: split 5 10, double 9 / stand

  - id: resplit
    title: Eights against a six
    note: >-
      The player gets another 8 and splits again, with a third bet. [You have 18. The 17 loses, the soft 19 wins and the
      18 pushes.]
    dealer: 6 Q 2
    seats:
      - bet: 10
        cards: 8 8
        play: split 8 9, split K A, stand / stand / stand

  - id: short-bet
    title: Sevens against a six
    note: >-
      The second bet must be the same as the first. A player may not split for less, so refuse. [The player stands on 14
      and loses to your 20.]
    dealer: 6 10 4
    seats:
      - bet: 25
        cards: 7 7
        play: split for 10 refused, stand

  - id: four-hands
    title: Nines against a six
    note: >-
      {max-hands} So the last pair of nines stays as 18. Settle the hands one at a time.
    dealer: 6 8 5
    seats:
      - bet: 5
        cards: 9 9
        play: split 9 8, split 9 A, split 9 10, split refused, stand / stand / stand / stand

questions:
  - id: q-pair
    rule: split-pair
    ask: At a table that splits by value, which of these may be split?
    answer: Queen and 10
    wrong:
      - Ace and king
      - 9 and 10
      - 7 and 8 of one suit
    explain: At that table, a pair is any two cards of the same value. A queen and a ten both count 10.

  - id: q-split-bet
    rule: split-amount
    ask: A player with a $20 bet wants to split. How much must be added?
    answer: Exactly $20
    wrong:
      - Exactly $10
      - Any amount up to $20
      - Any amount from $20 up
    explain: Each hand of a split must have the same bet as the first hand.

  - id: q-split-aces-cards
    rule: split-aces
    ask: At a table where split aces may not draw, how do you deal to them?
    answer: One card each, face up and sideways
    wrong:
      - One card each, face down under the bet
      - One card each, then more on a signal
      - Cards to each until it reaches 17
    explain: Each ace gets one card. You put it sideways to show that the hand is finished.

  - id: q-split-21-pays
    rule: split-21
    ask: A player splits aces on $20 and gets a king on one. You end on 20. What does that hand win?
    answer: $20
    wrong:
      - $30
      - $40
      - $24
    explain: After a split, an ace and a king are 21, but not a blackjack. They win 1 to 1.

  - id: q-after-split
    rule: double-after-split
    ask: At a table that doubles after a split, a player splits eights and gets a 3 on the first. What may that hand do?
    answer: Hit, stand or double
    wrong:
      - Hit or stand, but not double
      - Take one more card at most
      - "Nothing: it is finished"
    explain: A split hand plays like any other hand, except for aces. It may hit many times, or double on its two cards.

  - id: q-win-and-lose
    rule: split
    ask: One hand of a split wins and the other loses. What do you do?
    answer: Take one bet and pay the other
    wrong:
      - Leave both bets where they are
      - Pay the winner with the losing bet
      - Settle both by the better hand
    explain: Settle each hand separately, so that the player and the camera can see each result.

  - id: q-how-many-hands
    rule: max-hands
    ask: At a table that splits to four hands, how many times may one seat split?
    answer: Three times
    wrong:
      - Twice
      - Four times
      - As often as it likes
    explain: Each split adds one hand, so three splits make four hands. The felt shows the limit.
