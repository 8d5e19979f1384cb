"""What the observer wrote down under `saw`: faults, and remarks."""

from trainer.audit.findings import Audit, Evidence, FindingKind, Observed, Remark, stated
from trainer.game.wagers import DEALER, Wager
from trainer.grading.mistakes import Area, Mistake, Shows
from trainer.text.mistakes import MISTAKES

# The rest are a trainee's, in drills. Under `saw`, 'false alarm' is only a remark.
SEEABLE = tuple(mistake for mistake in Mistake if Shows.DRILL not in mistake.shows)
# These happen once in a round, on however many rows they are written.
_OF_THE_ROUND = {mistake for mistake in Mistake if mistake.area is Area.DEALER} | {
    Mistake.NO_DRAW_FOR_BUSTER,
    Mistake.NO_OFFER,
    Mistake.OFFERED_WITHOUT_ACE,
    Mistake.PEEKED_FIRST,
    Mistake.NO_PEEK,
    Mistake.NEEDLESS_PEEK,
    Mistake.REVEALED_EARLY,
    Mistake.NO_REVEAL,
    Mistake.WRONG_ORDER,
}


def check_seen(audit: Audit, written_at: int, report: Observed) -> None:
    """What the cards and money have already shown is not found twice."""
    source = Evidence(written_at, "saw")
    audit.remarks += [Remark(Wager(written_at), text, source) for text in report.remarks]
    for mistake in report.saw:
        spot = DEALER if mistake in _OF_THE_ROUND else Wager(written_at)
        if not any(mistake in each.mistakes and spot.seat in (0, each.spot.seat) for each in audit.findings):
            words = MISTAKES[mistake]
            happened = f"The observer noted: {words.name}."
            finding = stated(FindingKind.PROCEDURE, spot, mistake, happened=happened, due=words.advice, source=source)
            audit.findings.append(finding)
