title: Splitting pairs
id: course-splits
pass_mark: 80
skills: signals, draws, payouts, order
intro: |
  A second, equal bet and two fingers ask to split a pair into two hands. Any two cards of the same value are a pair, even a king and a ten. Each hand gets a second card, and the first hand is finished before the next begins.

  In the shoe game a split hand may hit, double, or split again, up to four hands. Aces are different: each gets one card, face up and sideways, and no more. They may not be split again.

  An ace and a ten-value card after a split are a plain 21. It wins 1 to 1, and pushes if you draw 21.

  Settle every hand by itself, from your right. A win never cancels a loss.

scenarios:
  - id: eights
    title: A pair of eights
    note: A split makes two hands with a bet each. Both 18s beat your 17, so pay $10 twice.
    dealer: 7 10
    seats:
      - bet: 10
        cards: 8 8
        play: split K Q, stand / stand

  - id: no-netting
    title: A pair of nines
    note: >-
      One hand wins and one loses, but do not call it even. Take the 17's bet and pay the 19, so that each result is
      seen.
    dealer: 8 J
    seats:
      - bet: 25
        cards: 9 9
        play: split 10 8, stand / stand

  - id: hit-both
    title: A pair of sevens
    note: >-
      A split hand may hit as often as it needs. The first ends on 17 and pushes; only then does the second play, and
      its 20 wins.
    dealer: 7 K
    seats:
      - bet: 15
        cards: 7 7
        play: split 2 5, hit 3, hit 5, stand / hit 8, stand

  - id: first-busts
    title: Eights against a nine
    note: "The first hand busts with 23: take its $20 at once. The second hand still plays, and its 18 beats your 17."
    dealer: 9 8
    seats:
      - bet: 20
        cards: 8 8
        play: split 6 J, hit 9 / stand

  - id: not-split
    title: Nines against a seven
    note: A pair does not have to be split. This player waved, so it is one hand of 18, and it wins $30.
    dealer: 7 J
    seats:
      - bet: 30
        cards: 9 9
        play: wave

  - id: aces
    title: A pair of aces
    note: Each split ace gets one card and is finished. Soft 20 beats your 18, and soft 16 loses to it.
    dealer: 8 10
    seats:
      - bet: 20
        cards: A A
        play: split 9 5

  - id: ace-and-king
    title: Aces against a six
    note: >-
      Ace and king after a split is 21, not a blackjack. It waits to be settled and wins even money, $30. The soft 19
      pushes.
    dealer: 6 10 3
    seats:
      - bet: 30
        cards: A A
        play: split K 8

  - id: aces-want-more
    title: Aces against a seven
    note: >-
      Soft 14 would like another card, but a split ace gets only one. Refuse; it loses to 17, while the soft 18 wins.
    dealer: 7 Q
    seats:
      - bet: 15
        cards: A A
        play: split 3 7, hit refused / stand

  - id: aces-again
    title: Aces against a five
    note: >-
      A third ace does not allow another split in this house. The hand stays as soft 12, and wins with the other when
      you bust.
    dealer: 5 10 9
    seats:
      - bet: 25
        cards: A A
        play: split A 6, split refused / stand

  - id: split-21-ties
    title: Aces against a four
    note: Your drawn 21 pushes with the ace and queen, since after a split they are a plain 21. The soft 20 loses.
    dealer: 4 7 J
    seats:
      - bet: 10
        cards: A A
        play: split Q 9

  - id: king-ten
    title: King and ten
    note: >-
      A king and a ten have the same value, so they may be split. The king's ace makes a plain 21, which wins $50; the
      17 loses to 19.
    dealer: 6 K 3
    seats:
      - bet: 50
        cards: K 10
        play: split A 7, stand / stand

  - id: double-after
    title: Sixes against a five
    note: "A split hand may double. Each hand has its own stake: the 16 loses $20, and the doubled 20 wins $40."
    dealer: 5 J 3
    seats:
      - bet: 20
        cards: 6 6
        play: split 5 10, double 9 / stand

  - id: resplit
    title: Eights against a six
    note: >-
      Another 8 may be split again, with a third bet. Against your 18, from the right: 17 loses, soft 19 wins, 18
      pushes.
    dealer: 6 Q 2
    seats:
      - bet: 10
        cards: 8 8
        play: split 8 9, split K A, stand / stand / stand

  - id: short-bet
    title: Sevens against a six
    note: >-
      A split needs a second bet equal to the first; there is no splitting for less. The player keeps the 14, which
      loses to 20.
    dealer: 6 10 4
    seats:
      - bet: 25
        cards: 7 7
        play: split for 10 refused, stand

  - id: four-hands
    title: Nines against a six
    note: >-
      Four hands is the most a seat may have, so the last pair of nines stays as 18. Settle all four against your 19,
      one at a time.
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
    explain: There a pair is two cards of the same value. A queen and a ten both count 10.

  - id: q-split-bet
    rule: split-amount
    ask: A player with a $20 bet wants to split. How much must be added?
    answer: Exactly $20
    wrong:
      - Exactly $10
      - Any amount up to $20
      - Any amount from $20 up
    explain: Each hand of a split carries the same bet as the first.

  - id: q-split-aces-cards
    rule: split-aces
    ask: At a table where split aces may not draw, how do you deal to them?
    answer: One card each, face up and sideways
    wrong:
      - One card each, face down under the bet
      - One card each, then more on a signal
      - Cards to each until it reaches 17
    explain: Each ace gets a single card. Laying it sideways shows that the hand is finished.

  - id: q-split-21-pays
    rule: split-21
    ask: A player splits aces on $20 and gets a king on one. You end on 20. What does that hand win?
    answer: $20
    wrong:
      - $30
      - $40
      - $24
    explain: After a split, an ace and a ten-value card are a plain 21, which wins 1 to 1.

  - id: q-after-split
    rule: double-after-split
    ask: At a table that doubles after a split, a player splits eights and gets a 3 on the first. What may that hand do?
    answer: Hit, stand or double
    wrong:
      - Hit or stand, but not double
      - Take one more card at most
      - "Nothing: it is finished"
    explain: >-
      Apart from aces, a split hand plays like any other. It may hit as often as it needs, or double on its two cards.

  - id: q-win-and-lose
    rule: split
    ask: One hand of a split wins and the other loses. What do you do?
    answer: Take one bet and pay the other
    wrong:
      - Leave both bets, as they cancel
      - Slide the losing bet over as payment
      - Settle both by the better hand
    explain: Every hand is settled by itself, so that the player and the camera can follow each result.

  - id: q-how-many-hands
    rule: max-hands
    ask: At a table that splits to four hands, how many times may one seat split?
    answer: Three times
    wrong:
      - Twice
      - Four times
      - As often as it likes
    explain: Each split adds one hand, so three splits make four hands. The felt states the limit.
