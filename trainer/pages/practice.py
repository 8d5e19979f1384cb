"""Choosing what to practise: lessons, packs, quizzes, drills and sprints."""

from collections.abc import Iterable
from functools import partial

from trainer.formats.packs.reader import Pack
from trainer.game.wagers import SEATS, SideBet
from trainer.library.finding import is_lesson, lesson_number
from trainer.pages.blocks import Button, Buttons, Page, Tone, prose
from trainer.pages.navigator import Navigator
from trainer.pages.progress import ladder_page
from trainer.pages.results import deal, deals
from trainer.practice.drills.drill import DRILLS, Drill, drill_source, new_seed
from trainer.practice.plans import AUDITION, Plan, RunSource, pack_plan
from trainer.text.drills import DRILL_SUMMARIES, drill_label
from trainer.text.numbers import counted
from trainer.text.side_bets import DECIDED_BY, NAMES
from trainer.trainee import coach, sprints

TOUR = "Deal one round, with every step explained."
_DRILL_LENGTH, _TABLE_ROUNDS, _SHIFT_ROUNDS = 20, 10, 25  # from the menu. The command runs until it is left
BestResults = dict[RunSource, tuple[str, Tone]]  # as a button's status and tone. A pass is "right"


def main_places(nav: Navigator, best: BestResults) -> list[Button]:
    account = nav.account
    passed = sum(best.get(pack_plan(lesson).source, ("", ""))[1] == "right" for lesson in account.course)
    status = f"{passed} of {len(account.course)} passed"
    return [
        Button(
            "The course", nav.opens(_course_page), detail="Every lesson, in any order.", status=status, icon="rules"
        ),
        Button("Drills", nav.opens(_drills_page), detail="Practise one skill at a time.", icon="drills"),
    ]


def what_next(nav: Navigator) -> Button:
    account = nav.account
    advice = coach.summary(coach.needs(account))
    return Button("What next", deals(nav, lambda: coach.what_next(account, new_seed())), detail=f"{advice}.")


def more_practice(nav: Navigator, best: BestResults) -> list[Button]:
    audition = deals(nav, lambda: nav.account.audition(new_seed()))
    return [
        what_next(nav),
        Button("Mock audition", audition, (), "A timed exam at a full table.", *best.get(AUDITION, ())),
        Button("Sprints", nav.opens(_sprints_page), detail="Do a drill for one minute, and beat your best."),
        Button("Payout ladder", nav.opens(ladder_page), detail="Learn the blackjack payout for each bet."),
        Button("Quizzes", nav.opens(_quizzes_page), detail="A lesson's questions and rounds, with no clock."),
        Button("Learn the table", deals(nav, nav.account.tour), detail=TOUR),
    ]


def best_results(nav: Navigator) -> BestResults:
    return {
        source: (f"best {score}%, passed", "right") if passed else (f"best {score}%", "")
        for source, (score, passed) in nav.account.best_scores().items()
    }


def pack_buttons(nav: Navigator, best: BestResults) -> list[Button]:
    return _packs(nav, ((pack.title, pack) for pack in nav.account.packs if not is_lesson(pack.path)), best)


def _course_page(nav: Navigator) -> Page:
    nav.account.refresh_packs()
    best, own = best_results(nav), {pack.path for pack in nav.account.course}

    def listed(heading: str, *, counted_here: bool) -> Buttons:
        lessons = (pack for pack in nav.account.lessons if (pack.path in own) == counted_here)
        return Buttons(heading, _packs(nav, ((f"{lesson_number(pack)}. {pack.title}", pack) for pack in lessons), best))

    return nav.page("The course", [listed("", counted_here=True), listed("Other games", counted_here=False)])


def _quizzes_page(nav: Navigator) -> Page:
    nav.account.refresh_packs()
    quizzes = ((pack.title, pack) for pack in nav.account.packs if pack.questions and not pack.errors)
    return nav.page("Quizzes", [Buttons("", _packs(nav, quizzes, best_results(nav), quiz=True))])


def _packs(nav: Navigator, packs: Iterable[tuple[str, Pack]], best: BestResults, *, quiz: bool = False) -> list[Button]:
    account, buttons = nav.account, []
    for label, pack in packs:
        if pack.errors:
            problems = ["Ask your instructor to fix this pack."] if account.shared else pack.problems
            show = partial(nav.notice, label, *problems)
            buttons.append(Button(label, show, (), "This pack has errors. Open it to see them.", "broken", "fault"))
            continue
        source = pack_plan(pack, quiz=quiz).source
        status, tone = best.get(source, ("", ""))
        if account.store.unfinished(account.trainee, source):
            status, tone = "started", ""
        buttons.append(Button(label, partial(open_pack, nav, pack, quiz=quiz), (), f"{pack.size}.", status, tone))
    return buttons


def open_pack(nav: Navigator, pack: Pack, *, quiz: bool = False, in_place: bool = False) -> None:
    plan = pack_plan(pack.under(nav.account.house), quiz=quiz)
    if nav.account.store.unfinished(nav.account.trainee, plan.source):
        nav.opens(_started_page, plan, in_place=in_place)()
    else:
        deal(nav, nav.account.start(plan), in_place=in_place)


def _started_page(nav: Navigator, plan: Plan) -> Page:
    account = nav.account
    buttons = [Button("Start again", deals(nav, partial(account.start, plan), in_place=True))]
    if run := account.store.unfinished(account.trainee, plan.source):
        resume = deals(nav, partial(account.resume, run, plan), in_place=True)
        buttons.insert(0, Button("Go on where you stopped", resume, detail=f"You were in {run.mode} mode."))
    return nav.page(plan.title, [Buttons("", buttons, "cards")])


def _drills_page(nav: Navigator) -> Page:
    best = best_results(nav)
    buttons = [
        Button(drill_label(name), partial(_open_drill, nav, name), (), f"{about}.", *best.get(drill_source(name), ()))
        for name, about in DRILL_SUMMARIES.items()
    ]
    return nav.page("Drills", [Buttons("", buttons)])


def _open_drill(nav: Navigator, name: str) -> None:
    if DRILLS[name].takes_bet or DRILLS[name].whole_table:
        nav.opens(_drill_page, name)()
    else:
        _drill(nav, name, _DRILL_LENGTH, in_place=False)


def _drill_page(nav: Navigator, name: str) -> Page:
    if DRILLS[name].takes_bet:
        start = partial(_drill, nav, name, _DRILL_LENGTH)
        asks = "Which side bets do you want to practise?"
        buttons = [Button("Mixed", start, detail="Your table's own, or the usual ones if it has none.")]
        buttons += [Button(NAMES[bet], partial(start, bet=bet), detail=DECIDED_BY[bet]) for bet in SideBet]
    else:
        rounds = _SHIFT_ROUNDS if name == "shift" else _TABLE_ROUNDS
        asks = f"You will deal {rounds} rounds. How many seats do you want?"
        buttons = [Button(counted(n, "seat"), partial(_drill, nav, name, rounds, seats=n)) for n in SEATS]
    return nav.page(drill_label(name), [prose(asks), Buttons("", buttons)])


def _drill(
    nav: Navigator, name: str, count: int, *, seats: int = 1, bet: SideBet | None = None, in_place: bool = True
) -> None:
    account = nav.account
    drill = Drill(name, account.drill_house, new_seed(), level=account.level, seats=seats, bet=bet)
    deal(nav, account.start(drill.plan(count)), in_place=in_place)


def _sprints_page(nav: Navigator) -> Page:
    account = nav.account
    best = sprints.bests_at_level(account)

    def sprint(name: str) -> Button:
        start = deals(nav, lambda: sprints.start_sprint(account, name, new_seed()))
        status = f"best {best[name]}" if name in best else ""
        return Button(drill_label(name), start, detail=f"{DRILL_SUMMARIES[name]}.", status=status)

    return nav.page("Sprints", [Buttons("", [sprint(name) for name in DRILL_SUMMARIES])])
