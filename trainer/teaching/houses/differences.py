"""How a house differs from the one that it is based on, in the form's words."""

from trainer.game.floor import CallId, Mishap
from trainer.game.house import House
from trainer.teaching.houses.form import FORM
from trainer.teaching.houses.rack_and_calls import CALL_STATES, OPTIONAL_CALLS, call_state
from trainer.text.bonuses import bonus_rows
from trainer.text.felt import limits
from trainer.text.pit import MISHAPS, USUAL_WORDS, call_words, remedy
from trainer.text.side_bets import NAMES, bet_name, pay_table_rows


def differences(house: House, base: House) -> list[tuple[str, str, str]]:
    """What it is, and how each of the two has it."""
    rows = [
        (each.words.label, each.said(house), each.said(base))
        for each in FORM
        if each.name != "name" and getattr(house, each.name) != getattr(base, each.name)
    ]
    ours, theirs = _lists(house, house), _lists(base, house)
    listed = ((label, ours.get(label, "None"), theirs.get(label, "None")) for label in ours | theirs)
    return rows + [row for row in listed if row[1] != row[2]]


def _lists(house: House, spoken_at: House) -> dict[str, str]:
    """Both houses' amounts are in one currency, or a new sign would make every chip differ."""
    money, least = spoken_at.money, dict(house.calls)
    said = {f"Bonus: {line}": odds for line, odds in bonus_rows(house)}
    said["Side bets"] = ", ".join(map(bet_name, house.side_bets)) or "None"
    for table in house.side_bets:
        said |= {f"{NAMES[table.bet]}: {line}": odds for line, odds in pay_table_rows(table)}
        if table.has_limits:
            said[f"Limits of {NAMES[table.bet]}"] = limits(spoken_at, table)
    said |= {f"The {money(chip.value)} chip": chip.colour.capitalize() for chip in house.chips}
    for call in OPTIONAL_CALLS:
        threshold = f", from {money(least[call])}" if least.get(call) else ""
        said[f"The call “{USUAL_WORDS[call]}”"] = CALL_STATES[call_state(house, call)] + threshold
    said |= {f"The words for “{USUAL_WORDS[call]}”": call_words(house, call) for call in CallId}
    return said | {MISHAPS[what]: remedy(house, what) for what in Mishap}
