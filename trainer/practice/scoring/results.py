"""A score and its marks as a trainee is told them, with whatever an exam keeps back left out."""

from collections.abc import Iterator
from enum import Enum, auto

from trainer.game.money import sums
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.grading.mistakes import FALSE_ALARMS, Mistake
from trainer.grading.referee import Result
from trainer.practice.items import Item, Question, QuestionItem, TotalItem, is_of_a_shift
from trainer.practice.scene import Again, Feedback, Headline, Paragraph, Printout, Results, Review
from trainer.practice.scoring import reasons
from trainer.practice.scoring.score import Mark, Score
from trainer.practice.scoring.verdict import SPRINT_ACCURACY, sprint_score
from trainer.text import messages
from trainer.text.controls import clock
from trainer.text.rulebook import rulebook

_WITHHELD = "You can take this exam again, so any mistakes are explained only after your last attempt."
_LEFT_LYING = frozenset({Mistake.INSURANCE_LEFT, Mistake.SIDE_BET_LEFT})


class Disclosure(Enum):
    """How much of a result the trainee may have."""

    ALL = auto()
    NO_REDO = auto()
    SCORE_ALONE = auto()
    NOTHING = auto()


def results_of(score: Score, disclosure: Disclosure) -> Results | None:
    if disclosure is Disclosure.NOTHING:
        return None
    if disclosure is Disclosure.SCORE_ALONE:
        return replace(_score_alone(score), withheld=_WITHHELD)
    return whole_results(score) if disclosure is Disclosure.ALL else replace(whole_results(score), redo=())


def whole_results(score: Score) -> Results:
    return replace(
        _score_alone(score),
        figures=(*_shift_figures(score), *_figures(score)),
        paces=score.tally.paces,
        mistakes=tuple(_review(item, mark) for item, mark in score.mistakes),
        redo=tuple(which for which, items in ((Again.MISSED, score.missed), (Again.SLOW, score.slow)) if items),
        printout=_printout(score),
        skippable=score.plan.guided or not (score.marks or score.out_of_time or score.closed),
    )


def _score_alone(score: Score) -> Results:
    skills, figures = tuple(score.skills), tuple(_shift_figures(score))
    return Results(score.plan.title, score.mode, _headline(score), skills, figures, score.finished)


def _review(item: Item, mark: Mark) -> Review:
    options, right = (item.options, item.right) if isinstance(item, QuestionItem) else ((), None)
    return Review(
        title=item.title,
        ask=item.ask if isinstance(item, Question) else "",
        options=options,
        right=right,
        feedback=feedback_on(mark),
        shows_working=not isinstance(item, TotalItem),
    )


def _printout(score: Score) -> Printout:
    houses = dict.fromkeys(attempt.item.round.house.name for attempt in score.attempts if attempt.item.round)
    terms = reasons.conditions(score.terms)
    return Printout(
        terms=", ".join(["a whole shift", *terms] if _is_shift(score) else terms),
        houses=", ".join(houses),
        paces=tuple(score.paces) if score.timed else (),
        standards=(
            f"The standards were set by {score.standards.school or 'the school'}."
            if score.standards.own
            else "The targets are this program's defaults, not an industry standard."
        ),
        complete=score.complete,
        empty=not score.marks,
    )


def _headline(score: Score) -> Headline:
    if not score.out_of:
        return Headline("No score", "", ("You did not finish a round.",), None)
    verdict, why = score.verdict, [f"{reasons.breakdown(score.tally)}."]
    if score.plan.to_beat is not None:
        return _sprint_headline(score, score.plan.to_beat, why[0])
    if score.closed:
        why.append("Your instructor closed this attempt. What was left counts as missed.")
    elif score.out_of_time:
        why.append(f"Time ran out after {reasons.duration(score.plan.seconds or 0)}. What was left counts as missed.")
    if verdict.mark is not None:
        why.append(reasons.against_the_mark(verdict))
    if score.passed is not None:
        said, result = ("Passed", Result.RIGHT) if score.passed else ("Not passed", Result.FAULT)
    elif verdict.cut_short:
        said, result = "Not finished", Result.SLIP
    elif score.plan.count and not score.complete:
        why.append("You left before the end." if score.plan.pass_mark is None else "To pass, you must finish.")
        said, result = "Stopped early", None
    elif score.clean == score.out_of and not score.mistakes:
        said, result = "No mistakes", Result.RIGHT
    else:
        said, result = "Finished", None
    return Headline(said, reasons.share(verdict), tuple(why), result)


def _sprint_headline(score: Score, best: int, count: str) -> Headline:
    points = sprint_score(score.clean, score.out_of)
    if not points:
        advice = f"You need {SPRINT_ACCURACY}% right to score. Go more slowly, and be accurate first."
        return Headline("No sprint score", "", (count, advice), Result.SLIP)
    if points > best:
        before = f"Your best was {best}." if best else "This is your first score."
        return Headline("Your best sprint", str(points), (count, before), Result.RIGHT)
    return Headline("Sprint score", str(points), (count, f"Your best is {best}."), None)


def _figures(score: Score) -> Iterator[tuple[str, str]]:
    skills, is_shift = {each.skill: each for each in score.skills}, _is_shift(score)
    if score.timed and score.marks and not is_shift:
        # An attempt that is looked at again knows only the time of its last answer.
        yield "Time", clock(score.plan.seconds or 0 if score.out_of_time else score.seconds)
    needless = sum(not FALSE_ALARMS.isdisjoint(mark.mistakes) for mark in score.marks)  # calls, or refusals of bets
    if skills.keys() & {Skill.CATCHES, Skill.CLEAN_ROUNDS}:
        caught, clean = skills.get(Skill.CATCHES), skills.get(Skill.CLEAN_ROUNDS)
        misses, alarms = (each.answered - each.right - each.hinted if each else 0 for each in (caught, clean))
        yield "Mistakes found", str(caught.right + caught.hinted if caught else 0)
        yield "Mistakes not found", str(misses)
        yield "False alarms", str(alarms)
    elif needless or skills.keys() & {Skill.LIMITS, Skill.CALLS, Skill.INCIDENTS}:
        yield "False alarms", str(needless)
    pays = skills.keys() & {Skill.PAYOUTS, Skill.INSURANCE, Skill.SIDE_BETS}
    if (pays or any(mark.overpaid for mark in score.marks)) and not is_shift:
        yield "Overpaid", sums(score.overpaid)
        yield "Underpaid", sums(score.underpaid)
    over, under = score.mispaid(1, tokes=True), score.mispaid(-1, tokes=True)
    if any(over.values()) or any(under.values()):
        yield "Overpaid on tokes", sums(over)
        yield "Underpaid on tokes", sums(under)
    if score.slips:
        yield "Small mistakes", str(score.slips)
    if score.hinted:
        yield "Right with a hint", str(score.hinted)


def _is_shift(score: Score) -> bool:
    """A shift's missed rounds, dealt again, are not one: they have no seats of their own."""
    return bool(score.plan.seats and score.marks and is_of_a_shift(score.attempts[0].item))


def _shift_figures(score: Score) -> Iterator[tuple[str, str]]:
    """Its pace is that of the finished rounds. A split is still one hand, and the dealer's is not counted."""
    if not _is_shift(score):
        return
    rounds = [attempt.item.round for attempt in score.attempts if attempt.finished and attempt.item.round]
    hands = sum(len(round_.scenario.seats) for round_ in rounds)
    on_the_rest = sum(mark.seconds for attempt in score.attempts if not attempt.finished for mark in attempt.marks)
    seconds = score.seconds - on_the_rest
    if score.timed and hands and seconds > 0:
        yield "Hands an hour", f"{round(hands * 3600 / seconds):,}"
        yield "Time", clock(seconds)
    faults = sum(mark.result == Result.FAULT for mark in score.marks)
    yield "Hands", str(hands)
    yield "Rounds", str(len(rounds))
    yield "Mistakes", str(faults)
    if faults:
        yield "Cost to the house", sums(score.overpaid)
        yield "Cost to the players", sums(score.underpaid)


def feedback_on(mark: Mark, *, at_once: bool = False, goes_on: bool = False) -> Feedback:
    """Whoever reads it `at_once` knows what the answer was. `goes_on` is for a round that is still being dealt."""
    text = mark.text if at_once else f"{mark.given} {mark.text}".strip()
    done = goes_on and mark.result is Result.FAULT and FALSE_ALARMS.isdisjoint(mark.mistakes)
    paragraphs = [Paragraph(messages.HEADINGS[mark.result], text, mark.wanted, done=done)]
    if done and not _LEFT_LYING.isdisjoint(mark.mistakes):
        paragraphs.append(Paragraph("", messages.OTHERS_SETTLED))
    if mark.note:
        paragraphs.append(Paragraph("", mark.note))
    return Feedback(mark.result, tuple(paragraphs), mark.table, mark.payout, _rule_behind(mark))


def _rule_behind(mark: Mark) -> str:
    if mark.table is None or mark.rule is None:
        return ""
    hand = mark.table.hand(mark.table.marker) if mark.table.marker else None
    # The rule about a drawn 21 would tell a total that is hidden.
    tells = Mistake.DRAWN_21_AS_NATURAL in mark.mistakes and hand and any(laid.card is None for laid in hand.cards)
    return rulebook(mark.table.house)[Rule.PLAY_ORDER if tells else mark.rule].text
