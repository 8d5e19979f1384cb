"""What a term teaches at one house: its lessons, the drills that each makes possible, and the hands-on skills."""

from pathlib import Path
from typing import NamedTuple

from trainer.game.house import House
from trainer.game.wagers import SideBet
from trainer.library import finding
from trainer.library.game_lessons import is_game_lesson, teaching_order
from trainer.practice.drills.stakes import has_tokes

_SIDE_BETS_OF = {
    "side-bets": {"21+3", "top-3", "perfect-pairs"},
    "more-side-bets": {"lucky-lucky", "match-the-dealer", "lucky-ladies", "royal-match"},
    "late-side-bets": {"buster", "lucky-ladies"},
}


class Practice(NamedTuple):
    drill: str
    after: str  # the lesson that teaches the last thing that it asks
    title: str
    essential: bool = False  # even a short term has it


class HandsOn(NamedTuple):
    name: str
    after: str
    title: str
    criteria: tuple[str, ...]
    essential: bool = False


def lessons_for(house: House) -> dict[str, Path]:
    """By name, in the order of teaching. One about a rule or a game that the house lacks is left out."""
    offered: set[SideBet] = {table.bet for table in house.side_bets}
    rarer = (
        house.charlie,
        house.dealer_plays_out,
        house.natural_tie == "wins",
        house.insurance_for == "naturals",
        house.surrender and house.surrender_against == "not-ace",
        house.late_blackjack_takes in ("one-per-hand", "original-bet"),
    )
    fits = {
        **{name: not offered.isdisjoint(bets) for name, bets in _SIDE_BETS_OF.items()},
        "surrender": house.surrender,
        "hand-held": house.game == "hand-held",
        "other-houses": house.hole_card != "peek" or house.natural_wins(100_00) == 120_00,
        "by-the-chip": bool(house.blackjack_unit),
        "rarer-rules": any(rarer),
        "calls": bool(house.calls),
    }
    course = sorted(finding.course_at(house), key=teaching_order)
    return {name: path for path in course if fits.get(name := finding.pack_name(path), True)}


def drills_for(house: House) -> list[Practice]:
    paths = lessons_for(house)
    lessons, of_the_game = list(paths), [name for name, path in paths.items() if is_game_lesson(path)]

    def last_of(*names: str) -> str:
        return max((name for name in names if name in lessons), key=lessons.index)

    # A whole round brings up everything that this table has.
    extras = {"tokes": has_tokes(house), "casing": house.case_bets}
    at_table = [*_SIDE_BETS_OF, "by-the-chip", "rarer-rules", "calls", *(name for name, has in extras.items() if has)]
    table = last_of("full-table", *at_table)
    drills = [
        Practice("totals", "card-values", "Adding hands", essential=True),
        Practice("draws", "dealer-draws", "Draw or stand", essential=True),
        Practice("blackjacks", "blackjacks", "Paying blackjacks", essential=True),
        Practice("outcomes", last_of("splits", *of_the_game), "Who wins"),  # it has split hands
        Practice("insurance", "insurance", "Limiting and paying insurance", essential=True),
        # It has doubles, splits and requests to refuse.
        Practice("signals", last_of("refusals", *of_the_game), "Acting on signals"),
        Practice("chips", "stack-values", "Counting stacks"),
        Practice("buy-ins", "buy-ins", "Changing cash", essential=True),
        Practice("colour-ups", "buy-ins", "Colouring up"),
        Practice("limits", "casing", "Checking the limits"),
        Practice("incidents", "the-floor", "Calling the floor"),
    ]
    if house.side_bets:
        after = last_of("full-table", *_SIDE_BETS_OF)  # Push 22 and Pot of Gold are taught before any of these
        drills.append(Practice("side-bets", after, "Paying side bets", essential=True))
    if house.bonuses:
        drills.append(Practice("bonuses", last_of("splits", *of_the_game), "Paying bonuses", essential=True))
    if house.has_free_bets:
        drills.append(Practice("free-bets", "lammers", "Giving and paying free bets", essential=True))
    if house.calls:
        drills.append(Practice("calls", "calls", "Making calls"))
    return [
        *drills,
        Practice("table", table, "Whole rounds", essential=True),
        Practice("errors", table, "Finding another dealer's mistakes"),
        Practice("shift", "the-floor", "A shift at the table"),
    ]


def skills_for(house: House) -> list[HandsOn]:
    """What no screen can teach, in the order in which a school takes it up."""
    in_hand = house.game == "hand-held"
    shuffle = (
        "Riffles low, so that no card's face can be seen",
        "Riffles, strips and boxes in the house's order",
        "Offers the cut, places the cut card and burns a card",
        f"Finishes within {'1 minute' if house.decks <= 2 else '4 minutes'}",
    )
    chips = (
        "Cuts a stack of 20 into even piles, and proves it",
        "Counts 20 chips in under 10 seconds",
        "Sizes into a bet with either hand",
        "Shows empty hands after touching chips",
    )
    dealing = (
        "Keeps the deck level and in view" if in_hand else "Draws one card at a time, with one hand at the shoe",
        "Pitches each card low and face down" if in_hand else "Lays the cards so that every one can be read",
        "Starts at first base, and misses no seat",
        "Waits for a hand signal, and says each total aloud",
    )
    paying = (
        f"Starts at {house.settle_from.replace('-', ' ')}, and settles one hand at a time",
        "Puts the payout beside the bet, and never on top of it",
        "Shows a push clearly, and leaves the bet alone",
        "Picks up the cards in order, so that the round can be laid out again",
    )
    blackjacks = (
        f"Pays {house.blackjack_pays} on ten different bets with no mistake",
        "Breaks down a mixed stack before paying it",
        "Lays out the payout so that the camera can count it",
    )
    doubles = (
        "Checks the second bet before giving a card",
        "Places the double card as the house does",
        "Keeps split hands apart, and finishes one before the next",
    )
    insurance = (
        "Offers insurance aloud, and closes it before going on",
        "Says the most that a bet can be insured for, in under 10 seconds",
        *(["Checks the hole card without showing it"] if house.hole_card in ("peek", "peek-ace") else []),
        "Takes or pays every insurance bet at the right time",
    )
    cash = (
        "Takes cash from the felt, and never from a player's hand",
        "Spreads the notes for the camera, and says the amount",
        "Proves the chips before passing them to the player",
        "Keeps the rack in order",
    )
    protecting = (
        "Keeps the whole layout in view, and never turns away from the rack",
        "Notices a bet that is changed after the first card",
        "Stops and calls the floor after a mistake",
        "Shows empty hands when coming to the table and when leaving it",
    )
    whole = (
        "Deals to a full table for 15 minutes at a steady pace",
        "Pays and takes every bet correctly",
        "Greets the players, and stays polite when one complains",
    )
    return [
        HandsOn("shuffle", "card-values", "The shuffle", shuffle, essential=True),
        HandsOn("chips", "card-values", "Cutting chips", chips, essential=True),
        HandsOn("dealing", "signals", "The pitch" if in_hand else "Dealing from the shoe", dealing, essential=True),
        HandsOn("paying", "win-lose-push", "Paying and taking", paying, essential=True),
        HandsOn("blackjacks", "blackjacks", "Cutting out a blackjack's payout", blackjacks),
        HandsOn("doubles", "splits", "Laying out doubles and splits", doubles),
        HandsOn("insurance", "insurance", "Offering insurance", insurance),
        HandsOn("cash", "buy-ins", "Handling cash", cash),
        HandsOn("protecting", "the-floor", "Protecting the game", protecting),
        HandsOn("whole-game", "the-floor", "A live game", whole, essential=True),
    ]
