"""Each named mistake, made at the table."""

import pytest

from tests.support.refereeing import mistake
from tests.support.written_rounds import deal, offering, seat
from trainer.grading.mistakes import Area, Mistake, Shows
from trainer.text.rulebook import rulebook


def natural(bet, **settings):
    return deal("9 9", seat("A K", bet=bet), **settings)


def side(name, cards, dealer="9c 9d", play=""):
    return deal(dealer, seat(cards, play, side={name: 5}), side_bets=offering(name))


def spanish(cards, play="", dealer="9 9", **others):
    return deal(dealer, seat(cards, play, **others), at="spanish-21")


def free(cards, play="", dealer="9 9", **others):
    return deal(dealer, seat(cards, play, **others), at="free-bet")


TIE, WIN, LOSS = (deal("9 9", seat(cards)) for cards in ("10 8", "10 9", "10 7"))
INSURED = deal("A K", seat("10 9", bet=50, insurance="15"))
CASES = [
    ("push-paid", TIE, "push", "pay 10"),
    ("push-taken", TIE, "push", "take"),
    ("winner-pushed", WIN, "pay", "push"),
    ("winner-taken", WIN, "pay", "take"),
    ("loser-pushed", LOSS, "take", "push"),
    ("loser-paid", LOSS, "take", "pay 10"),
    ("miscounted", deal("9 9", seat("2 3", "hit 4, hit 5, hit 5")), "pay", "push"),
    ("bust-as-21", deal("9 9", seat("10 6", "hit 6")), "take", "pay 10"),
    ("bust-as-21", deal("10 6 6", seat("10 9")), "pay", "take"),
    ("bust-not-taken", deal("9 9", seat("10 6", "hit 9")), "take", "move-on"),
    ("taken-as-bust", deal("9 9", seat("A 5", "hit K, hit 4")), "stand", "take"),
    ("splits-netted", deal("9 9", seat("8 8", "split 5 A")), "pay", "push"),
    ("stood-short", deal("9 7 5", seat("10 9")), "draw", "move-on"),
    ("stood-on-soft-17", deal("6 A 3", seat("10 9")), "draw", "move-on"),
    ("drew-on-hard-17", deal("9 8", seat("10 2")), "stop", "card"),
    ("drew-on-soft-17", deal("6 A", seat("10 2"), at="hand-held"), "stop", "card"),
    ("hard-read-as-soft", deal("6 9 A A", seat("10 2")), "stop", "card"),
    ("stopped-ahead", deal("9 7 5", seat("10 3")), "draw", "move-on"),
    ("drew-no-hand-left", deal("9 5", seat("10 6", "hit K")), "stop", "card"),
    ("drew-to-beat", WIN, "stop", "card"),
    ("natural-even-money", natural(35), "pay", "pay 35"),
    ("natural-wrong-odds", natural(25), "pay", "pay 30"),
    ("natural-wrong-odds", natural(25, at="six-to-five"), "pay", "pay 37.50"),
    ("stake-included", natural(35), "pay", "pay 87.50"),
    ("stake-included", WIN, "pay", "pay 20"),
    ("odd-chip-dropped", natural(7), "pay", "pay 10"),
    ("odd-chip-dropped", natural(15), "pay", "pay 20"),
    ("colour-missed", natural(130), "pay", "pay 157.50"),  # 105 at 3 to 2: the green chip unseen
    ("chip-miscounted", natural(100), "pay", "pay 125"),
    ("wrong-rounding", natural(7, at="six-to-five"), "pay", "pay 8.50"),
    ("split-21-as-natural", deal("9 9", seat("A A", "split K K")), "pay", "pay 15"),
    ("drawn-21-as-natural", deal("9 9", seat("7 4", "hit K")), "pay", "pay 15"),
    ("drawn-21-as-natural", deal("9 9", seat("7 4", "hit K")), "stand", "pay 15"),
    ("natural-too-soon", deal("K 9", seat("A K")), "peek", "pay 15"),
    ("natural-too-soon", deal("K 9", seat("A K"), at="european"), "stand", "pay 15"),
    ("natural-out-of-turn", natural(10), "pay", "move-on"),
    ("original-bet-only", deal("9 9", seat("6 5", "double 9")), "pay", "pay 10"),
    ("less-in-full", deal("9 9", seat("6 5", "double 9 for 4")), "pay", "pay 20"),
    ("more-than-one-bet", deal("K A", seat("6 5", "double 9"), at="european", late_blackjack_takes="one-bet"),
     "take", "take"),
    ("card-after-double", deal("9 9", seat("6 5", "double 2, hit refused")), "refuse", "card"),
    ("card-on-split-ace", deal("9 9", seat("A A", "split 2 3, hit refused / wave")), "refuse", "card"),
    ("double-card-wrong-way", deal("9 9", seat("7 5", "double 2")), "double", "double-down"),
    ("double-split-mixed", deal("9 9", seat("5 5", "double 2")), "double", "split"),
    ("surrender-not-half", deal("9 9", seat("10 6", "surrender"), at="hand-held"), "surrender", "take"),
    ("no-offer", INSURED, "offer-insurance", "move-on"),
    ("offered-without-ace", deal("K 9", seat("10 9")), "peek", "offer"),
    ("peeked-first", INSURED, "offer-insurance", "peek"),
    ("insurance-over-half", deal("A 9", seat("10 9", insurance="8")), "limit-insurance", "peek"),
    ("insurance-wrong-odds", INSURED, "pay", "pay 15"),
    ("insurance-wrong-odds", INSURED, "pay", "pay 22.50"),
    ("insurance-on-main-bet", INSURED, "pay", "pay 100"),
    ("even-money-at-odds", deal("A 9", seat("A K", insurance="even-money")), "pay", "pay 15"),
    ("card-on-stand", WIN, "stand", "card"),
    ("hit-passed-over", deal("9 9", seat("10 6", "scratch 2")), "hit", "move-on"),
    ("acted-on-words", deal("9 9", seat("10 6", "says hit, tap 2")), "refuse", "card"),
    ("cards-touched", deal("9 9", seat("10 9", "tuck refused")), "refuse", "move-on"),
    ("forbidden-allowed", deal("9 9", seat("10 9", "split refused")), "refuse", "split"),
    ("allowed-refused", deal("9 9", seat("K Q", "split 9 9")), "split", "refuse"),
    ("wrong-order", deal("9 9", seat("10 2", "hit 5"), seat("10 8")), "hit", "seat-2 move-on"),
    ("no-peek", deal("A 9", seat("10 9")), "peek", "move-on"),
    ("needless-peek", WIN, "stand", "peek"),
    ("revealed-early", deal("9 9", seat("10 2", "hit 5")), "hit", "reveal"),
    ("settled-early", WIN, "stand", "pay 10"),
    ("wrong-amount", WIN, "pay", "pay 13"),
    ("insurance-cut-short", deal("A 9", seat("10 9", insurance="8")), "limit-insurance", "limit 4"),
    ("insurance-left", deal("A 9", seat("10 9", insurance="5")), "take", "move-on"),
    ("request-passed-over", deal("9 9", seat("6 5", "double 2")), "double", "move-on"),
    ("signal-misread", deal("9 9", seat("6 5", "double 2")), "double", "card"),
    ("no-reveal", WIN, "reveal", "card"),
    ("side-winner-taken", side("21+3", "7h 8h"), "pay", "take"),
    ("wrong-line", side("perfect-pairs", "7h 7d"), "pay", "pay 30"),
    ("stake-included", side("21+3", "7h 8h"), "pay", "pay 50"),
    ("k-a-2-paid", side("21+3", "Kh Ad", "2c 9d 9"), "take", "pay 45"),
    ("a-2-3-missed", side("21+3", "Ah 3d", "2c 9d 9"), "pay", "take"),
    ("soft-20-missed", side("lucky-ladies", "Ah 9d"), "pay", "take"),
    ("second-match-missed", side("match-the-dealer", "9h 9c"), "pay", "pay 55"),
    ("side-bet-left", side("21+3", "2h 8d"), "take", "move-on"),
    ("queens-too-soon", side("lucky-ladies", "Qh Qh", "Kc 9d"), "peek", "pay 625 @lucky-ladies"),
    ("queens-too-soon", side("lucky-ladies", "Qh Qh", "Kc Ad"), "pay", "pay 625"),
    ("buster-too-soon", side("buster", "10 2", play="hit 5"), "hit", "take @buster"),
    ("no-draw-for-buster", side("buster", "10 6", "9 5 4", "hit K"), "draw", "move-on"),
    ("toke-forgotten", deal("9 9", seat("10 6", "hit K", toke=1)), "take toke", "move-on"),
    ("toke-wrong-odds", deal("9 9", seat("A K", toke=2)), "pay toke", "pay 2"),
    ("bust-taken-early", deal("K 9", seat("7 5", "double K"), hole_card="none", late_blackjack_takes="original-bet"),
     "stand", "take"),
    ("dealer-22-paid", deal("10 6 6", seat("10 9"), dealer_22="pushes"), "push", "pay 10"),
    ("charlie-missed", deal("9 9", seat("2 3", "hit 2, hit 3, hit 4"), charlie=5), "pay", "move-on"),
    ("unit-ignored", natural(8, at="six-to-five", blackjack_unit=500), "pay", "pay 9.50"),
    ("rescue-half", spanish("6 5", "double 2, rescue"), "surrender", "surrender 5"),
    ("rescue-in-full", spanish("6 5", "double 2, rescue"), "surrender", "take"),
    ("twenty-one-not-paid", spanish("6 5", "hit K"), "pay", "push"),
    ("twenty-one-not-paid", spanish("6 5", "hit K"), "pay", "card"),
    ("twenty-one-paid-late", spanish("6 5", "hit K"), "pay", "move-on"),
    ("bonus-missed", spanish("6h 7c", "hit 8c"), "pay", "pay 10"),
    ("bonus-wrong-line", spanish("6h 7h", "hit 8h"), "pay", "pay 30"),
    ("bonus-on-double", spanish("6h 7c", "double 8c"), "pay", "pay 30"),
    ("bonus-not-earned", spanish("2 4", "hit 5, hit K"), "pay", "pay 15"),
    ("lammer-not-paid", free("6 5", "free double 9"), "pay", "pay 10"),
    ("lammer-taken", free("6 5", "free double 2"), "take", "take-part 20"),
    ("free-bet-not-allowed", free("7 5", "free double refused"), "refuse", "double-up"),
    ("free-bet-refused", free("8 8", "free split K K"), "split", "refuse"),
    ("push-22-too-soon", free("10 2", "hit 5", "9c 9d", side={"push-22": 5}), "hit", "take @push-22"),
    ("no-draw-for-push-22", free("10 6", "hit K", "9c 5d 4d", side={"push-22": 5}), "draw", "move-on"),
    ("pot-of-gold-too-soon", free("6 5", "free double 9", side={"pot-of-gold": 5}), "double", "take @pot-of-gold"),
    ("side-bet-too-soon", deal("9c 9d", seat("Kh 2d", "hit 5", side={"lucky-ladies": 5}),
     side_bets=offering("lucky-ladies"), side_bets_settled="with-hand"), "hit", "take @lucky-ladies"),
    ("out-of-place", WIN, "pay", "split"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "round_", "due", "given"), CASES, ids=[case[0] for case in CASES])
def test_the_mistake_is_named(name, round_, due, given):
    diagnosis = mistake(round_, due, given)
    assert name in diagnosis.mistakes
    assert diagnosis.rule in rulebook(round_.house)


def test_every_mistake_that_the_table_can_see_has_a_case():
    made_in_test_pit = {each for each in Mistake if each.area is Area.PIT} | {Mistake.BET_OUTSIDE_LIMITS}
    assert {case[0] for case in CASES} == {each for each in Mistake if Shows.TABLE in each.shows} - made_in_test_pit


@pytest.mark.parametrize(
    ("round_", "due", "given", "text"),
    [
        (natural(35), "pay", "pay 35",
         "The dealer paid $35, but a blackjack pays 3 to 2 ($35 + $17.50 = $52.50). "
         "Likely mistake: paying even money. The player is $17.50 short."),
        (natural(10), "pay", "pay 10",
         "The dealer paid $10, but a blackjack pays 3 to 2 ($10 + $5 = $15). "
         "Likely mistake: paying even money, or one red chip too few. The player is $5 short."),
        (natural(7, at="six-to-five"), "pay", "pay 19",
         "The dealer paid $19, but a blackjack pays 6 to 5 ($7 x 6 / 5 is $8.40, rounded down to $8). "
         "The player has $11 too much."),
        (deal("A 2 4 3", seat("10 9")), "stop", "card",
         "The dealer drew a card, but the dealer's hand is 20, which is over 17. "
         "Dealer: A + 2 = 3 or 13, + 4 = 7 or 17, + 3 = 10 or 20, a soft 20."),
        (side("21+3", "7h 8h"), "pay", "take",
         "The dealer took the 21+3, but 7♥ 8♥ 9♣ is a straight, and 9 to 1 on $5 is $45. The player is $50 short."),
        (side("match-the-dealer", "9h 9c"), "pay", "pay 55",
         "The dealer paid $55 on the Match the Dealer, but 9♥ 9♣ against 9♣ is two matches (4 to 1 + 11 to 1), "
         "and 15 to 1 on $5 is $75. Likely mistake: missing a second match. The player is $20 short."),
        (deal("9 7 5", seat("10 9")), "draw", "pay 10",
         "The dealer paid $10 at seat 1, but the dealer's hand is 16, which is under 17. Dealer: 9 + 7 = 16."),
        (deal("9 9", seat("K Q", "split 9 9")), "split", "refuse",
         "The dealer refused, but the player added chips and showed two fingers."),
    ],
)  # fmt: skip
def test_the_explanation_shows_the_working(round_, due, given, text):
    assert mistake(round_, due, given, in_words=True) == text


def test_an_explanation_never_shows_held_cards():
    text = mistake(deal("9 9", seat("Q 6", "scrape 2"), at="hand-held"), "hit", "move-on", in_words=True)
    assert text == "The dealer moved on, but the player scraped the cards."


@pytest.mark.parametrize(("dealer", "asked"), [("9 9", "yes refused"), ("A 9", "even-money refused")])
def test_a_refusal_at_the_wrong_seat_is_not_blamed_on_the_rule_that_it_follows(dealer, asked):
    round_ = deal(dealer, seat("10 9", insurance=asked), seat("10 8"))
    assert mistake(round_, "refuse", "seat-2 refuse").mistakes == (Mistake.REQUEST_PASSED_OVER,)


@pytest.mark.parametrize(("natural_tie", "name"), [("push", Mistake.NATURAL_TOO_SOON), ("wins", Mistake.NO_PEEK)])
def test_a_blackjack_is_paid_too_soon_only_if_the_dealer_could_tie_it(natural_tie, name):
    assert mistake(deal("K 9", seat("A K"), natural_tie=natural_tie), "peek", "pay 15").mistakes == (name,)


@pytest.mark.parametrize(
    ("given", "name", "overpaid"),
    [("take-part 20", Mistake.LESS_IN_FULL, -6_00), ("take-part 10", Mistake.ORIGINAL_BET_ONLY, 4_00)],
)
def test_a_wrong_stake_is_named_on_a_double_that_loses(given, name, overpaid):
    diagnosis = mistake(deal("K 9", seat("6 5", "double 2 for 4")), "take", given)  # 10 + 4 is to be taken
    assert (diagnosis.mistakes, diagnosis.overpaid) == ((name,), overpaid)
