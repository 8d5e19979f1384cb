"""Changing a house's bonus table. Each function gives the changed house, or raises `BadValue`."""

from trainer.formats import values
from trainer.formats.problems import BadValue
from trainer.formats.side_bets import odds_of_line
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.house import House
from trainer.game.pay_tables import Line
from trainer.game.value import replace
from trainer.text.bonuses import bonus_rows


def line_labels(house: House) -> dict[str, str]:
    """Of every line that a table may have."""
    rows = bonus_rows(replace(house, bonuses=USUAL_BONUSES))
    labels = (words.removeprefix("21 with ").capitalize() for words, _ in rows)
    return {line.name: label for line, label in zip(USUAL_BONUSES, labels, strict=True)}


def paying_bonuses(first: tuple[Line, ...], ticked: str, house: House) -> House:
    """A house that had none starts with the table `first`."""
    return replace(house, bonuses=(house.bonuses or first) if values.yes_no(ticked) else ())


def only_three_sevens(house: House) -> tuple[Line, ...]:
    """At the house's odds, if it has that line."""
    return (next(line for line in (*house.bonuses, *USUAL_BONUSES) if line.name == "777"),)


def with_bonuses(lines: tuple[Line, ...], house: House) -> House:
    return replace(house, bonuses=lines)


def with_bonus_odds(line: str, typed: str, house: House) -> House:
    """A line that is left empty earns no bonus."""
    odds = {name: each for name, each in house.bonuses if name != line}
    if typed:
        odds[line] = new = odds_of_line(typed)
        if new.win <= new.stake:
            raise BadValue("A bonus must pay more than 1 to 1.", "Type the whole odds, such as 3 to 2.")
    if not odds:
        raise BadValue("At least one line must pay.", "Give another line its odds first, or switch the bonuses off.")
    return replace(house, bonuses=tuple(Line(name, odds[name]) for name, _ in USUAL_BONUSES if name in odds))
