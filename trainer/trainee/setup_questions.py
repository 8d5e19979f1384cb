"""What setup asks about a casino's table, and what it says of the house that it makes."""

from collections.abc import Mapping, Sequence

from trainer.game.house import House
from trainer.game.value import Value, replace
from trainer.game.wagers import SideBet
from trainer.text.side_bets import NAMES

Answer = dict[str, str]  # the settings that it means, as a house file gives them


class Question(Value):
    topic: str  # what it is called among those that were not known
    ask: str
    where: str  # how to find out
    options: dict[str, Answer]  # the first is the usual one
    typed: str = ""  # what may be typed in place of an option
    several: bool = False  # any number of the options may be ticked
    only_if: tuple[str, ...] = ()  # a setting, and then those of its values under which this is asked
    follows_on: bool = False  # from the question before, whose number it shares


# Not `based_on`, as a trainee may have a house of their own with the built-in one's name.
GAME = Question(
    "the game",
    "Which game is it?",
    "Spanish 21 and Free Bet have their names printed on the felt.",
    {
        "Blackjack": {},
        "Spanish 21": {
            "deck": "spanish",
            "natural_tie": "wins",
            "twenty_one": "wins",
            "bonuses": "yes",
            "double_cards": "any",
            "double_card": "up",
            "rescue": "yes",
            "resplit_aces": "yes",
            "hit_split_aces": "yes",
        },
        "Free Bet": {"dealer_22": "pushes", "free_doubles": "9-11", "free_splits": "not-tens", "resplit_aces": "yes"},
    },
)
MONEY = Question(
    "the money",
    "What money is the table played in?",
    "Look at the sign with the table's limits.",
    {"Dollars, $": {"currency": "$"}, "Pounds, £": {"currency": "£"}, "Euros, €": {"currency": "€"}},
    typed="Another sign, such as CHF",
)
LIMITS = Question(
    "the limits",
    "What are the smallest and the largest bet?",
    "They are on the sign at the corner of the table.",
    {
        f"{least} to {most:,}": {"min_bet": str(least), "max_bet": str(most)}
        for least, most in ((5, 500), (10, 1000), (15, 2000), (25, 5000))
    },
    typed="Other limits, such as 20 to 3000",
)
SIDE_BETS = Question(
    "side bets",
    "Which side bets are printed on the felt?",
    "Each has a small circle beside the main bet. Tick all that you see, or none.",
    {NAMES[bet]: {"side_bets": bet} for bet in SideBet},
    several=True,
)
NAME = Question("", "What shall this table be called?", "You can keep several, and switch between them.", {}, "A name")
_HAND_HELD = {"game": "hand-held", "hole_card": "peek", "side_bets_settled": "with-hand"}
_OF_FREE_BET = (SideBet.PUSH_22, SideBet.POT_OF_GOLD)
_SPANISH_MATCH = {"pays": {"suited": "9", "match": "4"}}  # with no 10s, the usual odds would favour the player


def _other_rules(pays: str, even_money: str, allowed: str) -> Question:
    return Question(
        "other rules",
        "Is any of these true at your table?",
        "At most tables, none is. Tick each one that is true at yours.",
        {
            "A double must be for the full bet": {"double_for_less": "no"},
            "A hand may not double after a split": {"double_after_split": "no"},
            "A king and a ten may not be split": {"split_by": "rank"},
            "A player may split to only three hands": {"max_hands": "3"},
            "Aces may be split again": {"resplit_aces": "yes"},
            "A split ace may take more cards": {"hit_split_aces": "yes"},
            "Only a player with blackjack may insure": {"insurance_for": "naturals"},
            even_money: {"even_money": allowed},
            "Hands are settled from the dealer's left": {"settle_from": "first-base"},
        },
        several=True,
        only_if=("blackjack_pays", pays),
    )


QUESTIONS = (
    GAME,
    MONEY,
    Question(
        "what a blackjack pays",
        "What does a blackjack pay?",
        "It is the largest print on the felt, or else on the sign.",
        {
            "3 to 2": {"blackjack_pays": "3 to 2", "even_money": "yes"},
            "6 to 5": {"blackjack_pays": "6 to 5", "even_money": "no"},
        },
    ),
    Question(
        "odd bets at 6 to 5",
        "At 6 to 5, what does a blackjack on a bet of 8 win?",
        "The sign may say that odds are paid only in multiples of 5.",
        {
            "It wins 9: each whole 5 wins 6, and the rest 1 to 1": {"blackjack_unit": "5"},
            "It wins 9.50: the exact 9.60, rounded down": {"blackjack_unit": "no"},
        },
        only_if=("blackjack_pays", "6 to 5"),
        follows_on=True,
    ),
    Question(
        "soft 17",
        "What does the felt say about 17?",
        "It is printed in the arc in front of the dealer.",
        {"Dealer must hit soft 17": {"soft_17": "hit"}, "Dealer must stand on all 17s": {"soft_17": "stand"}},
    ),
    Question(
        "how it is dealt",
        "How are the cards dealt?",
        "A shoe is the box at the dealer's left. A shuffling machine counts as one.",
        {
            "From a shoe, and the dealer takes two cards, one face down": {"game": "shoe", "hole_card": "peek"},
            "From a shoe, and the dealer takes only one card at first": {"game": "shoe", "hole_card": "none"},
            "From the hand, two decks, and players hold their cards": {**_HAND_HELD, "decks": "2"},
            "From the hand, one deck, and players hold their cards": {**_HAND_HELD, "decks": "1"},
        },
    ),
    Question(
        "the peek",
        "When does the dealer check the face-down card for a blackjack?",
        "This is the peek. Watch the dealer before the first player acts.",
        {
            "When the up card is an ace or a ten-value card": {"hole_card": "peek"},
            "Only when the up card is an ace": {"hole_card": "peek-ace"},
            "Never": {"hole_card": "no-peek"},
        },
        only_if=("hole_card", "peek", "peek-ace", "no-peek"),
        follows_on=True,
    ),
    Question(
        "a blackjack found after play",
        "A player doubles or splits, and then the dealer has blackjack. What does the player lose?",
        "The sign may say, or you can ask a dealer.",
        {
            "Everything, with the double or the split": {"late_blackjack_takes": "all"},
            "Only the first bet, even if a hand has bust": {"late_blackjack_takes": "original-bet"},
            "One bet, and also any hand that has bust": {"late_blackjack_takes": "one-bet"},
            "One bet on each hand, and also any hand that has bust": {"late_blackjack_takes": "one-per-hand"},
        },
        only_if=("hole_card", "peek-ace", "no-peek", "none"),
        follows_on=True,
    ),
    Question(
        "when a blackjack is paid",
        "The dealer shows a 6, and a player has blackjack. When is it paid?",
        "Watch a round, or ask a dealer.",
        {
            "When that player's turn comes": {"naturals_paid": "in-turn"},
            "At once, before anyone plays": {"naturals_paid": "before-play"},
            "At the end, with the other hands": {"naturals_paid": "at-end"},
        },
    ),
    Question(
        "doubling",
        "Which hands may double?",
        "If the sign and the felt say nothing, it is any two cards.",
        {
            "Any two cards": {"double_on": "any"},
            "Only 9, 10 or 11": {"double_on": "9-11"},
            "Only 10 or 11": {"double_on": "10-11"},
        },
    ),
    Question(
        "the double card",
        "How is the card for a double dealt?",
        "Watch a player double, or ask a dealer.",
        {
            "Face up": {"double_card": "up"},
            "Face down, unless the hand could bust": {"double_card": "down-unless-stiff"},
        },
    ),
    Question(
        "surrender",
        "May a player surrender?",
        "A table that allows it usually says so on the sign.",
        {
            "No": {"surrender": "no"},
            "Yes": {"surrender": "yes"},
            "Yes, but not against an ace": {"surrender": "yes", "surrender_against": "not-ace"},
        },
    ),
    LIMITS,
    SIDE_BETS,
    _other_rules("3 to 2", "A blackjack may not take even money", "no"),
    _other_rules("6 to 5", "A blackjack may take even money", "yes"),
    NAME,
)


def questions_for(game: Answer) -> list[Question]:
    """`game` is the answer to the first. A question is left out where the game settles it."""
    is_spanish, has_free_bets = game.get("deck") == "spanish", "free_doubles" in game
    settled = {
        "a blackjack found after play": has_free_bets,  # it takes everything, as nothing else is supported
        "doubling": bool(game),
        "the double card": "rescue" in game,
    }
    offered = [*(_OF_FREE_BET if has_free_bets else ()), *(bet for bet in SideBet if bet not in _OF_FREE_BET)]
    if is_spanish:  # the other pay tables are made for full decks
        offered = [SideBet.MATCH_THE_DEALER]

    def fitted(question: Question) -> Question:
        options = question.options
        if question is SIDE_BETS:
            options = {NAMES[bet]: options[NAMES[bet]] for bet in offered}
        elif question.topic == "how it is dealt" and game:
            options = {label: each for label, each in options.items() if each["game"] == "shoe"}
        elif question.topic == "surrender" and is_spanish:
            options = {"Yes": options["Yes"], **options}
        elif question.topic == "other rules":
            options = _other_rules_in(game, options)
        return question if options is question.options else replace(question, options=options)

    return [fitted(each) for each in QUESTIONS if not settled.get(each.topic)]


def _other_rules_in(game: Answer, usual: dict[str, Answer]) -> dict[str, Answer]:
    """What the game has as a rule can be ticked only as lacking."""
    decided = {*game, "even_money"} if "natural_tie" in game else set(game)
    kept = {label: each for label, each in usual.items() if decided.isdisjoint(each)}
    if "deck" in game:
        kept = {label.replace("a ten", "a queen"): each for label, each in kept.items()}
    its_own = (
        ("resplit_aces", "Aces may not be split again", {"resplit_aces": "no"}),
        ("hit_split_aces", "A split ace gets only one card", {"hit_split_aces": "no"}),
        ("bonuses", "A split hand gets no bonus", {"bonus_after_split": "no"}),
        ("rescue", "A doubled hand may not be rescued", {"rescue": "no"}),
        ("free_splits", "Ten-value cards also split free", {"free_splits": "any"}),
    )
    return kept | {label: answer for needs, label, answer in its_own if needs in game}


def as_saved(settings: Answer) -> Mapping[str, object]:
    if settings.get("deck") == "spanish" and settings["side_bets"] != "none":
        return {**settings, "side_bets": {SideBet.MATCH_THE_DEALER.value: _SPANISH_MATCH}}
    return settings


def summary(house: House, unknown: Sequence[str]) -> list[str]:
    game = "Hand-held" if house.game == "hand-held" else "A shoe game"
    any_cards = "any two cards" if house.double_cards == "2" else "any number of cards"
    of_the_game = {
        "The decks have no 10s": house.deck == "spanish",
        "A player's 21 always wins": house.twenty_one == "wins",
        "Bonuses are paid at their usual odds": bool(house.bonuses),
        "A double may be rescued": house.rescue,
        "Some doubles and splits are free": house.has_free_bets,
        "The dealer's 22 is a push": house.dealer_22 == "pushes",
    }
    rules = (
        f"{game} with no hole card" if house.hole_card == "none" else game,
        *(words for words, holds in of_the_game.items() if holds),
        f"Blackjack pays {house.blackjack_pays}",
        f"The dealer {'hits soft 17' if house.soft_17 == 'hit' else 'stands on all 17s'}",
        f"Double on {any_cards if house.double_on == 'any' else house.double_on}",
        f"The double card is dealt face {'up' if house.double_card == 'up' else 'down, unless the hand could bust'}",
        "Surrender is allowed" if house.surrender else "No surrender",
        f"Bets are {house.money(house.min_bet)} to {house.money(house.max_bet)}",
        f"The smallest chip is {house.money(house.chips[0].value)}",
    )
    lines = [". ".join(rules) + "."]
    if house.side_bets:
        lines.append(f"Side bets, at their usual odds: {', '.join(NAMES[each.bet] for each in house.side_bets)}.")
    if unknown:
        lines.append(f"The usual answer was taken for: {', '.join(unknown)}.")
    return [*lines, "Your answers are saved. To change them, choose Casino in the menu and set up another table."]
