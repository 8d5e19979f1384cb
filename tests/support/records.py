"""Short ways to write a record in a test, and to read what was found."""

import csv
import io
import json
from pathlib import Path

from tests.support.written_rounds import run
from trainer.formats.packs.scenarios import write_scenario
from trainer.game.money import decimal
from trainer.game.wagers import Wager, insurance_at, toke_at

COLUMNS = ("round", "house", "dealer", "seat", "bet", "cards", "play", "insurance", "paid", "insurance_paid", "saw")
WAGER_COLUMNS = ("side_bets", "side_paid", "toke", "toke_paid")


def rows_of(round_, name):
    """A round as it would be written down had it been dealt rightly."""
    written = write_scenario(round_.scenario)
    for row in written["seats"]:
        seat = int(row["seat"])
        hands = round_.hands[seat]
        row["paid"] = " ".join("take" if hand.gain == -hand.stake else decimal(hand.gain) for hand in hands)
        if seat in round_.insurance:
            row["insurance"] = decimal(round_.insurance[seat])
            row["insurance_paid"] = decimal(round_.settlement(insurance_at(seat)).gain)
        if side_bets := round_.scenario.seat(seat).side_bets:
            row["side_paid"] = " ".join(decimal(round_.settlement(Wager(seat, kind=bet)).gain) for bet, _ in side_bets)
        if "toke" in row:
            row["toke_paid"] = decimal(round_.settlement(toke_at(seat)).gain)
        yield {"round": name, "dealer": written["dealer"], **row}


def sheet_text(rows, columns=COLUMNS + WAGER_COLUMNS, **options):
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, **options)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def save(content, name="record.csv"):
    path = Path(name)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


class Checked:
    """What `check --json` said."""

    def __init__(self, *arguments):
        result = run("check", *arguments, "--json")
        self.code, self.stderr = result.exit_code, result.stderr
        self.json = json.loads(result.stdout) if result.stdout else {"rounds": 0, "findings": [], "unchecked": []}
        self.findings = self.json["findings"]
        self.found = [_brief(each, each["kind"], each["amount"]) for each in self.findings]
        self.unchecked = [_brief(each) or "draw" for each in self.json["unchecked"]]
        sentences = [each[key] for each in self.findings for key in ("happened", "due", "message")]
        for sentence in sentences + [each["reason"] for each in self.json["unchecked"]]:
            assert sentence.endswith((".", '."')), sentence
            assert "None" not in sentence


def _brief(entry, kind=None, amount=None):
    """'payout 3.1 -17.50', 'insurance 2', 'payout 2 toke 1.00', 'draw'"""
    place = ".".join(str(entry[key]) for key in ("seat", "hand") if entry[key])
    wager = "" if entry.get("wager") == "insurance" else entry.get("wager")
    return " ".join(filter(None, (kind, place, wager, amount)))


def at(cards, play="", paid="", bet="10", **more):
    return {"cards": cards, "play": play, "paid": paid, "bet": bet, **more}


def one_round(dealer, *seats, house="shoe", **settings):
    """one_round("9 8", at("A K", paid="15"), house="hand-held", surrender="no")"""
    if settings:
        house = save("\n".join(f"{key}: {value}" for key, value in {"based_on": house, **settings}.items()), "h.yaml")
    return Checked(save(sheet_text({"round": 1, "house": house, "dealer": dealer, **seat} for seat in seats)))


def judged(dealer, *seats, **settings):
    """The findings, what is unchecked, and the number of hands checked."""
    checked = one_round(dealer, *seats, **settings)
    assert "error" not in checked.stderr
    return checked.found, checked.unchecked, checked.json["hands_checked"]
