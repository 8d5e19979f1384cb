"""The earliest format that can hold an export, so that an earlier release reads all that it can and refuses the rest.

The lists say what released formats knew, so they never change. Any other id needs the latest format.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from trainer.practice.scoring.verdict import read_tally
from trainer.storage.rows import AnswerRow, Run

FORMAT = 4

_IN_FORMAT_2 = {
    "house": """
        name currency game decks soft_17 blackjack_pays insurance_pays even_money hole_card late_blackjack_takes
        naturals_paid double_on double_for_less double_after_split double_card split_by max_hands resplit_aces
        hit_split_aces surrender settle_from round_to rounding min_bet max_bet chips surrender_against insurance_for
        blackjack_unit natural_tie charlie dealer_plays_out side_bets case_bets calls approvals remedies shoe hand-held
        hit stand peek peek-ace no-peek none all one-bet one-per-hand original-bet in-turn before-play at-end up
        down-unless-stiff value rank third-base first-base down any not-ace anyone naturals push wins yes checks-play
        change colour-up double-for-less double-hard-12 hit-hard-17 split-tens side-bet-win floor card-exposed
        card-face-up hole-card-exposed seat-missed bet-capped bet-pinched late-bet dispute 21+3 top-3 perfect-pairs
        lucky-ladies match-the-dealer lucky-lucky royal-match buster min max pays suited-trips straight-flush trips
        straight flush perfect coloured pair queens-and-blackjack queens matched suited twenty match suited-777
        suited-678 777 678 suited-21 21 20 19 royal 8 7 6 5 4 3
    """,
    "item": """
        version kind key title house scenario step skills strict note notice wrong options right ask amount answer round
        payout side-bet exchange conversion call incident total stack most-insurance limits watch question
        amount-question signals draws payouts insurance order side-bets calls incidents chips totals questions catches
        clean-rounds naming blackjacks
    """,
    "scenario": """
        before cash change colour_up incident what dealer seats seat put_out bet cards side_put_out side_bets toke
        insurance play yes even-money says for refused scratch tap scrape wave tuck hit stand double split surrender
        card-exposed card-face-up hole-card-exposed seat-missed bet-capped bet-pinched late-bet dispute 21+3 top-3
        perfect-pairs lucky-ladies match-the-dealer lucky-lucky royal-match buster beige black blue bronze brown
        burgundy charcoal chocolate cranberry cream gold gray green grey ivory lavender lime magenta maroon mustard navy
        orange peach pink purple red silver tan teal turquoise violet white yellow
    """,
    "reply": """
        kind chips call mishap card move-on split double-down double-up surrender refuse pay take take-part push offer
        limit peek reveal exchange deal hand insurance toke 21+3 top-3 perfect-pairs lucky-ladies match-the-dealer
        lucky-lucky royal-match buster checks-play change colour-up double-for-less double-hard-12 hit-hard-17
        split-tens side-bet-win floor card-exposed card-face-up hole-card-exposed seat-missed bet-capped bet-pinched
        late-bet dispute
    """,
    "mark": """
        right slip fault signals draws payouts insurance order side-bets limits calls incidents chips totals questions
        catches clean-rounds naming blackjacks card-values best-total deal-order decks table-limits peek insurance-offer
        insurance-ace-only insurance-limit insurance-pays insurance-loses even-money natural-pays natural-timing
        natural-closed natural-push dealer-blackjack late-blackjack play-order requests hit-signal stand-signal
        words-alone no-touching twenty-one-closed bust surrender double double-on double-amount double-after-split
        double-card double-one-card split split-pair split-amount max-hands split-aces resplit-aces split-21 reveal
        second-card dealer-draws dealer-soft-17 dealer-stands dealer-bust no-hand-left higher-wins lower-loses push
        settling-order rounding insurance-for charlie toke side-bet-timing side-bet-pays queens-wait buster case-bets
        buy-in colour-up conversion approvals call-the-floor push-paid push-taken winner-pushed loser-pushed
        winner-taken loser-paid miscounted bust-as-21 bust-not-taken taken-as-bust bust-taken-early charlie-missed
        splits-netted settled-early stood-short stood-on-soft-17 drew-on-hard-17 drew-on-soft-17 hard-read-as-soft
        stopped-ahead drew-no-hand-left drew-to-beat natural-even-money natural-wrong-odds unit-ignored stake-included
        odd-chip-dropped colour-missed chip-miscounted wrong-amount wrong-rounding split-21-as-natural
        drawn-21-as-natural natural-too-soon natural-out-of-turn original-bet-only less-in-full more-than-one-bet
        card-after-double card-on-split-ace double-card-wrong-way double-split-mixed surrender-not-half no-offer
        offered-without-ace peeked-first insurance-over-half insurance-cut-short insurance-left insurance-wrong-odds
        insurance-on-main-bet even-money-at-odds side-winner-taken wrong-line k-a-2-paid a-2-3-missed soft-20-missed
        second-match-missed side-bet-left queens-too-soon buster-too-soon no-draw-for-buster toke-forgotten
        toke-wrong-odds card-on-stand hit-passed-over request-passed-over signal-misread acted-on-words cards-touched
        forbidden-allowed allowed-refused wrong-order no-peek needless-peek revealed-early no-reveal out-of-place
        seat-missed bet-outside-limits bet-cut-wrongly legal-bet-refused exchange-left exchange-wrong-sum
        minimum-not-given change-not-smaller not-fewest-chips call-missed approval-missed needless-call needless-floor
        floor-not-called incident-misreported wrong-total not-converted conversion-short no-change-in-bet wrong-change
        mistake-missed mistake-misnamed false-alarm question-missed
    """,
    "run": """
        pack quiz drill sprint plan assignment audition ladder next redo review tour learn practice exam signals draws
        payouts insurance order side-bets limits calls incidents chips totals questions catches clean-rounds naming
        blackjacks
    """,
}
_ADDED_IN_FORMAT_3 = {
    "house": "dealer_22 busts pushes",
    "item": "shown",
    "mark": "dealer-22 dealer-22-paid too-many-chips needless-coins sized-mixed-up",
    "run": "link",
}
_USERS_WORDS = ("name", "currency", "chips", "remedies")  # keys of a house or a reply that hold no ids beneath them

_Ids = Iterator[tuple[str, Iterable[str]]]  # each lot with the name of its list


def format_for(runs: list[Run], answers: list[AnswerRow], items: Iterable[str], house: dict[str, Any] | None) -> int:
    """`items` are their saved texts, and `house` is from `write_house`."""
    lots = (*_in_runs(runs), *_in_answers(answers), *_in_items(items), ("house", _ids_in(house)))
    needed = {(part, id_) for part, ids in lots for id_ in ids}
    for format_, known in ((2, _IN_FORMAT_2), (3, _ADDED_IN_FORMAT_3)):
        needed -= {(part, id_) for part, ids in known.items() for id_ in ids.split()}
        if not needed:
            return format_
    return FORMAT


def _in_runs(runs: list[Run]) -> _Ids:
    for run in runs:
        paces = read_tally(run.tally).paces if run.tally else ()
        yield "run", (run.source.kind, run.mode, *(pace.topic for pace in paces))


def _in_answers(answers: list[AnswerRow]) -> _Ids:
    for mark in {(row.result, row.skill, row.topic, row.rule, row.mistakes) for row in answers}:
        yield "mark", " ".join(mark).split()
    for reply in {row.reply for row in answers}:
        yield "reply", _ids_in(json.loads(reply))


def _in_items(bodies: Iterable[str]) -> _Ids:
    houses = {}  # thousands of items may have the same one
    for item in map(json.loads, bodies):
        yield "item", (*item, item.get("kind", ""), *item.get("skills", ()))
        yield "reply", _ids_in(item.get("wrong"))
        round_ = item.get("shown", item)
        yield "scenario", _ids_in(round_.get("scenario"))
        houses[repr(round_.get("house"))] = round_.get("house")
    yield from (("house", _ids_in(house)) for house in houses.values())


def _ids_in(data: Any) -> Iterator[str]:
    """Every key, and every word of a value but cards, amounts and odds, which never have three letters in a row."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield key
            if key not in _USERS_WORDS:
                yield from _ids_in(value)
    elif isinstance(data, list):
        for each in data:
            yield from _ids_in(each)
    elif isinstance(data, str):
        yield from re.findall(r"[\w-]*[a-z]{3}[\w-]*", data)
