"""What is wrong with a house whose settings can each be read: those that clash, and likely slips."""

from collections.abc import Collection

from trainer.formats import values
from trainer.formats.houses.settings import SURRENDER_WORDS
from trainer.formats.packs.side_bets import maybe_side_bet
from trainer.formats.yaml.fields import Fields
from trainer.formats.yaml.tree import Node
from trainer.game.chips import LOOSE, cut
from trainer.game.edges import house_edge
from trainer.game.house import House
from trainer.game.money import Odds
from trainer.text.numbers import counted


def check_together(house: House, given: Collection[str], fields: Fields) -> None:
    """`given` names the settings that `fields` has. The rest were checked with the base house."""
    if house.min_bet > house.max_bet:
        line = fields.line_of("min_bet" if "min_bet" in given else "max_bet")
        cause = f"min_bet, {house.money(house.min_bet)}, is more than max_bet, {house.money(house.max_bet)}."
        fields.problems.error(line, cause, "Change one of them.")
    word = fields.value("surrender", values.name_of) or ""
    if word in SURRENDER_WORDS and house.hole_card not in SURRENDER_WORDS[word]:
        cause = f"{word.capitalize()} surrender is not supported with 'hole_card: {house.hole_card}'."
        fix = "Write 'surrender: yes', which is late where the dealer has peeked and early elsewhere."
        fields.problems.error(fields.line_of("surrender"), cause, fix)
    _warn_of_slips(house, given, fields)
    _warn_of_narrow_limits(house, given, fields)
    if changed := next((name for name in ("side_bets", "decks", "soft_17") if name in given), None):
        _warn_of_generous_tables(house, fields.nodes[changed], fields)


def _warn_of_generous_tables(house: House, changed: Node, fields: Fields) -> None:
    entries = changed.value.values() if isinstance(changed.value, dict) else ()
    lines = {maybe_side_bet(str(each.key.value)): each.key.line for each in entries if each.key}
    for table in house.side_bets:
        if (edge := house_edge(house, table)) < 0:
            cause = f"The pay table of {table.bet} favours the player, by {float(-edge):.2%} of each bet."
            fix = f"Check its odds, and that they are meant for {counted(house.decks, 'deck')}."
            fields.problems.warn(lines.get(table.bet, changed.line), cause, fix)


def _warn_of_narrow_limits(house: House, given: Collection[str], fields: Fields) -> None:
    limits = [("bet", house.min_bet, house.max_bet, ["min_bet", "max_bet"])]
    limits += [
        (f"bet on {each.bet}", each.least or 0, each.most, ["side_bets"]) for each in house.side_bets if each.most
    ]
    for what, least, most, settings in limits:
        changed = next((name for name in ("round_to", *settings) if name in given), None)
        if changed and least <= most and not house.stakes_within(least, most):
            cause = f"No {what} within its limits is a multiple of {house.money(house.round_to)}, as every bet must be."
            fields.problems.warn(fields.line_of(changed), cause, "Change the limits, or lower round_to.")


def _warn_of_slips(house: House, given: Collection[str], fields: Fields) -> None:
    for name in ("blackjack_pays", "insurance_pays"):
        if name in given and (odds := getattr(house, name)) and odds.win < odds.stake:
            cause, fix = f"{odds} wins less than the bet.", f"Did you mean {Odds(odds.stake, odds.win)}?"
            fields.problems.warn(fields.line_of(name), cause, fix)
    changed = next((name for name in ("round_to", "chips") if name in given), None)
    if changed and cut(house.round_to, house.chips)[-1].chip.colour == LOOSE:
        cause = f"Payouts are multiples of {house.money(house.round_to)}, which the chips cannot make."
        fix = "Add a smaller chip, or raise round_to. Otherwise the rest is shown as change."
        fields.problems.warn(fields.line_of(changed), cause, fix)
