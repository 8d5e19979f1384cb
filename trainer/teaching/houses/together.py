"""Settings that cannot go together, and those that another one overrides, in the form's words."""

from trainer.formats.problems import BadValue
from trainer.game.house import House
from trainer.game.wagers import SETTLED_LAST
from trainer.teaching.houses.words import option_label, words_for


class SettingsClash(BadValue):
    """The value may become possible when another setting is changed."""


def check_together(house: House) -> None:
    """Raises `SettingsClash`."""
    limits = [(house.min_bet, house.max_bet), *((table.least, table.most) for table in house.side_bets)]
    for least, most in limits:
        if least and most and least > most:
            cause = f"The smallest bet, {house.money(least)}, would be more than the largest, {house.money(most)}."
            raise SettingsClash(cause, "This is not saved yet. Change the other limit, and both will be saved.")
    if house.has_free_bets and (others := _against_free_bets(house)):
        cause = f"The trainer cannot deal free bets at a table where {', or where '.join(others)}."
        changes = " and ".join(others.values())
        fix = f"This is not saved yet. Either have no free doubles and no free splits, or {changes}."
        raise SettingsClash(cause, fix)


def _against_free_bets(house: House) -> dict[str, str]:
    """Each rule, and how to change it."""
    found, late = {}, "late_blackjack_takes"
    if house.rescue:
        found["a double may be rescued"] = f"untick “{words_for('rescue')[1].label}”"
    if house.late_blackjack_takes != "all":
        choose = f"choose “{option_label(late, 'all')}” under “{words_for(late)[1].label}”"
        found["a double or a split loses only a part of its bets to a blackjack"] = choose
    return found


def overridden(house: House, setting: str) -> str:
    """Why a setting does less than it says at this house. Empty if it does not."""
    if setting == "double_card" and (house.rescue or house.twenty_one == "wins"):
        why = "a double may be rescued" if house.rescue else "a 21 wins at once"
        return f"At this table the card is always face up, whatever you choose here, because {why}."
    if setting == "bonus_after_split" and not house.bonuses:
        return "This changes nothing while the house pays no bonuses."
    if setting == "free_doubles" and house.double_totals and set(house.free_double_totals) - set(house.double_totals):
        return f"A total that is not among the “{words_for('double_on')[1].label}” is still refused."
    if setting == "side_bets_settled" and all(table.bet in SETTLED_LAST for table in house.side_bets):
        return "This changes nothing while the house has no side bet that the first cards decide."
    return ""
