"""Progress, past results and the payout ladder."""

from collections.abc import Iterable
from datetime import date
from functools import partial

from trainer.formats.dates import moment
from trainer.game.money import Money
from trainer.pages import blocks
from trainer.pages.blocks import Block, Button, Buttons, CellKind, Chart, Column, Figure, Meter, Meters, Page, prose
from trainer.pages.navigator import Face, Navigator
from trainer.pages.results import deal, deals
from trainer.practice.drills.drill import new_seed
from trainer.practice.scoring import reasons
from trainer.storage.history import RECENT
from trainer.text.drills import drill_label
from trainer.text.mistakes import MISTAKES
from trainer.text.numbers import counted
from trainer.trainee.account import PastRun
from trainer.trainee.ladder import RungState, climb, ladder_of
from trainer.trainee.progress import CHART_DAYS, Progress, TopicProgress, progress_of

_TREND_DAYS, _MOST_MISTAKES, _PAST_RUNS = 10, 6, 30
_RUNGS = {
    RungState.KNOWN: CellKind("Known", "✓", "right"),
    RungState.SLOW: CellKind("Slow", "~", "slip"),
    RungState.MISSED: CellKind("Missed", "✗", "fault"),
    RungState.UNTRIED: CellKind("Not tried", "", ""),
}


def progress_page(nav: Navigator) -> Page:
    progress = progress_of(nav.account)
    title = f"Progress: {progress.trainee.name}" if progress.trainee.name else "Progress"
    nothing = prose("Nothing yet. Deal a lesson or a drill, and you will see it here.")
    shown = _progress_blocks(progress) if progress.topics else [nothing]
    foot = [
        Button("Past results", nav.opens(_past_page), ("r",)),
        Button("Record of training", partial(_open_record, nav), ("t", "record")),
    ]
    if nav.face is Face.BROWSER and not nav.account.shared:
        foot.append(Button("Save or open a file", partial(_open_files, nav)))
    return nav.page(title, shown, foot=foot)


def _open_record(nav: Navigator) -> None:
    from trainer.pages.record import open_record  # which the menu can start without

    open_record(nav)


def _open_files(nav: Navigator) -> None:
    from trainer.pages.progress_file import files_page  # likewise

    nav.open(files_page)


def _past_page(nav: Navigator, skip: int = 0) -> Page:
    runs = nav.account.past_runs(_PAST_RUNS + 1, skip)
    buttons = [_past_button(nav, each) for each in runs[:_PAST_RUNS]]
    older = [Button("Older results", nav.opens(_past_page, skip + _PAST_RUNS))] if runs[_PAST_RUNS:] else []
    return nav.page("Past results", [Buttons("", buttons + older) if buttons else prose("You have no results yet.")])


def _past_button(nav: Navigator, past: PastRun) -> Button:
    outcome = {True: ", passed", False: ", not passed", None: ""}[past.passed]
    review, status = deals(nav, partial(nav.account.review, past.run)), reasons.share(past.verdict) + outcome
    return Button(past.title, review, (), moment(past.finished), status, blocks.PASS_TONES[past.passed])


def _progress_blocks(progress: Progress) -> list[Block]:
    minutes = [(day, max(round(seconds / 60), 1) if seconds else 0) for day, seconds in progress.time_practised]
    figures = [
        Figure("Today", f"{minutes[-1][1]} min"),
        Figure("Days in a row", str(progress.streak.days), f"Best: {progress.streak.longest}"),
        Figure("Answers", f"{sum(topic.answers for topic in progress.topics):,}"),
    ]
    mistakes = [
        Meter(MISTAKES[mistake].label, 100 * times / progress.mistakes[0][1], f"{times:,}", tone="fault")
        for mistake, times in progress.mistakes[:_MOST_MISTAKES]
    ]
    bests = [
        (f"{drill_label(each.drill)}, level {each.level}", f"{each.score} right, on {each.day.day} {each.day:%b}")
        for each in progress.bests
    ]
    return [
        blocks.Figures("", figures),
        _chart("Minutes of practice on each day", minutes),
        Meters(f"Skills: your last {RECENT} answers", [_skill(topic) for topic in progress.topics]),
        Meters("Your most frequent mistakes", mistakes),
        _chart("Per cent right, on each day of practice", ((day.day, day.per_cent) for day in progress.days), 100),
        _chart("Seconds for an answer", ((day.day, day.seconds) for day in progress.days if day.seconds)),
        _chart("Hands an hour, on the screen", ((each.day, each.hands_an_hour) for each in progress.paces)),
        blocks.Entries("Your best sprints", bests, beside=True),
    ]


def _chart(title: str, values: Iterable[tuple[date, float]], most: float = 0) -> Chart:
    columns = [Column(f"{day.day} {day:%b}", str(day.day), value) for day, value in values][-CHART_DAYS:]
    return Chart(title, columns, most or max((each.value for each in columns), default=0) or 1)


def _skill(topic: TopicProgress) -> Meter:
    detail = [counted(topic.answers, "answer")]
    if topic.recent.hinted:
        detail.append(f"{topic.recent.hinted} right with a hint")
    if topic.recent.seconds is not None:
        detail.append(f"{topic.recent.seconds:.1f} s" + (f" (target {topic.target:g} s)" if topic.target else ""))
    return Meter(
        label=topic.recent.name,
        per_cent=topic.recent.per_cent,
        figure=f"{topic.recent.per_cent}%",
        detail=", ".join(detail),
        badge=topic.mastery,
        tone="right" if topic.mastery in ("accurate", "mastered") else "",
        trend=[day.per_cent for day in topic.days[-_TREND_DAYS:]],
    )


def ladder_page(nav: Navigator) -> Page:
    ladder = ladder_of(nav.account)
    money = ladder.house.money

    def drill(bets: list[Money]) -> None:
        deal(nav, climb(nav.account, bets, new_seed()))

    def stretch(bets: list[Money]) -> Button:
        label = " to ".join(dict.fromkeys((money(bets[0]), money(bets[-1]))))
        known = sum(ladder.rungs[bet] is RungState.KNOWN for bet in bets)
        return Button(label, partial(drill, bets), status=f"{known} of {len(bets)} known")

    cells = [(money(bet), _RUNGS[state]) for bet, state in ladder.rungs.items()]
    seconds = "second" if ladder.target == 1 else "seconds"
    about = prose(
        f"A bet is known if your last payout on it was right, within {ladder.target:g} {seconds}.",
        "Answers count from this ladder and from the blackjacks drill. They do not count in learn mode.",
    )
    shown = (
        blocks.Grid(f"Blackjack pays {ladder.house.blackjack_pays}", cells, list(_RUNGS.values())),
        about,
        Buttons("Practise ten bets at a time", [stretch(bets) for bets in ladder.stretches()]),
    )
    gaps = Button("Practise what you do not know", partial(drill, ladder.gaps()), ("enter",), main=True)
    return nav.page("Payout ladder", shown, foot=[gaps], subtitle=ladder.house.name)
