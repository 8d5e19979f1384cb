"""Sessions of Spanish 21 and Free Bet are saved whole."""

import json
from contextlib import closing

import pytest

from tests.support.trainees import answer, deal_session
from trainer.formats.packs.reader import read_pack
from trainer.game.steps import amount_of
from trainer.practice.plans import Mode, pack_plan
from trainer.storage.sittings import Sittings
from trainer.storage.store import Store, Trainee
from trainer.storage.transfer import Export, export_text

# Each is left after its first step, with what is then still to be paid or taken.
GAMES = {
    # A rescue takes one bet, and 6-7-8 in spades wins 3 to 1.
    "spanish-21": (
        "[{bet: 10, cards: 5 6, play: 'double 2, rescue'}, {bet: 15, cards: 6s 7s, play: hit 8s}]",
        [("surrender", 10_00), ("pay", 45_00)],
    ),
    # Two lammers win 10 to 1 on Pot of Gold. The hand with both wins two bets, and the other loses its money.
    "free-bet": (
        "[{bet: 25, cards: 8 8, side_bets: pot-of-gold 5, play: 'free split 9 3, wave / free double 9'}]",
        [("pay", 50_00), ("take", 25_00), ("pay", 50_00)],
    ),
}


def still_due(session):
    return sorted((step.do, amount_of(step)) for step in session.exercise.referee.pending if amount_of(step))


@pytest.mark.parametrize("house", GAMES)
def test_a_begun_round_goes_on_from_its_kept_deal_and_its_export(tmp_path, house):
    seats, due = GAMES[house]
    (file := tmp_path / "pack.yaml").write_text(f"house: {house}\nscenarios: [{{dealer: K 9, seats: {seats}}}]")
    plan = pack_plan(read_pack(file))
    with closing(Store()) as store, closing(Sittings(tmp_path)) as sittings:
        sittings.keep(run := store.new_run(Trainee(), plan, Mode.PRACTICE), plan)
        answer(store.session(run, plan))
        text, _ = export_text(store, Trainee())
    assert json.loads(text)["format"] == 4

    with closing(Store(tmp_path / "elsewhere.sqlite")) as store, closing(Sittings(tmp_path)) as sittings:
        Export(file, text.encode()).add_to(store)
        run, kept = sittings.find(run.id)
        assert list(kept.items()) == list(plan.items())
        session = store.session(run, kept)
        assert (session.answered, still_due(session)) == (1, sorted(due))
        assert (deal_session(session).clean, store.trouble) == (1, "")
