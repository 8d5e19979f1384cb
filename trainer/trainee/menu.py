"""All that a trainee may start."""

from collections.abc import Callable
from functools import partial

from trainer.formats.packs.reader import Pack
from trainer.game.value import replace
from trainer.game.wagers import SEATS, SideBet
from trainer.library import finding as library
from trainer.library.built_in import intro_of
from trainer.library.course import lesson_number
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Drill, drill_source, new_seed
from trainer.practice.plans import AUDITION, Plan, RunSource, pack_plan
from trainer.practice.session import Session
from trainer.storage.history import best_scores
from trainer.text.drills import DRILL_SUMMARIES, drill_label
from trainer.text.numbers import counted
from trainer.text.side_bets import DECIDED_BY, NAMES
from trainer.trainee import coach, plan_items
from trainer.trainee.account import Account
from trainer.trainee.menu_items import ANY_TIME, MenuItem, MenuSection

DRILL_LENGTH = 20  # from the menu; the command runs until it is left
SHIFT_LENGTH = 25


def menu_of(account: Account) -> list[MenuSection[Session]]:

    set_work = account.set_work()
    best = best_scores(account.store, account.trainee)

    def status(source: RunSource) -> str:
        score, passed = best.get(source, (None, False))
        return "" if score is None else f"best {score}%{', passed' * passed}"

    def lessons() -> list[MenuItem[Session]]:
        return [_pack(account, pack, status, f"{lesson_number(pack):>2}. ") for pack in account.course]

    def drills() -> list[MenuItem[Session]]:
        return [_drill(account, name, about, status(drill_source(name))) for name, about in DRILL_SUMMARIES.items()]

    passed = sum(best.get(pack_plan(pack).source, (0, False))[1] for pack in account.course)
    advice = coach.summary(coach.needs(account.store, account.trainee, account.standards, account.drill_house))
    quizzes = [pack for pack in account.packs if pack.questions and not pack.errors]
    any_time = [
        MenuItem("What next", f"{advice}.", start=lambda: account.what_next(new_seed())),
        MenuItem(
            "The course",
            "Every lesson, in any order.",
            f"{passed} of {len(account.course)} passed",
            further=lessons,
            is_folder=True,
        ),
        MenuItem("Drills", "One skill at a time, on rounds from a shuffled shoe.", further=drills, is_folder=True),
        plan_items.sprints_offer(account),
        plan_items.ladder_offer(account),
        MenuItem(
            "Quizzes",
            "A lesson's questions and rounds, at your own pace.",
            further=lambda: [_pack(account, pack, status, quiz=True) for pack in quizzes],
        ),
        MenuItem(
            "Mock audition", "A timed exam at a full table.", status(AUDITION), lambda: account.audition(new_seed())
        ),
        MenuItem("Learn the table", "One round, with every step spelt out.", start=account.tour),
    ]
    today = plan_items.today_section(account, account.today(), lambda lesson: _pack(account, lesson, status))
    new = account.shared and "toured" not in account.store.settings(account.trainee)
    tour = MenuItem("New here? Learn the table", "One round, with every step spelt out.", start=account.tour)
    # The menu opens at what the instructor has set, and not at the student's own plan.
    planned = [replace(each, is_next=each.is_next and not set_work) for each in today.offers]
    return [
        *set_work,
        MenuSection(today.title, [tour] * new + planned),
        MenuSection(ANY_TIME, any_time),
        MenuSection(
            "Packs", [_pack(account, pack, status) for pack in account.packs if not library.is_lesson(pack.path)]
        ),
    ]


def _pack(
    account: Account, pack: Pack, status: Callable[[RunSource], str], number: str = "", *, quiz: bool = False
) -> MenuItem[Session]:
    label = number + pack.title
    if pack.errors:
        problems = ("Ask your instructor to mend this pack.",) if account.shared else tuple(pack.problems)
        return MenuItem(label, "This pack has errors. Open it to see them.", "broken", problems=problems)

    def plan() -> Plan:
        return pack_plan(pack.under(account.house), quiz=quiz)

    counts = ((len(pack.entries), "round"), (len(pack.questions), "question"))
    detail = " and ".join(counted(n, noun) for n, noun in counts if n)
    detail = f"{detail}.\n\n{intro_of(pack, account.house)}".strip()
    source = pack_plan(pack, quiz=quiz).source
    run = account.store.unfinished(account.trainee, source)
    if run is None:
        return MenuItem(label, detail, status(source), lambda: account.start(plan()))
    either = [
        MenuItem("Go on where you stopped", f"In {run.mode} mode.", start=lambda: account.resume(run, plan())),
        MenuItem("Start again", start=lambda: account.start(plan())),
    ]
    return MenuItem(label, detail, "begun", further=lambda: either)


def _drill(account: Account, name: str, about: str, status: str) -> MenuItem[Session]:

    def start(seats: int = 1, count: int = DRILL_LENGTH, bet: SideBet | None = None) -> Session:
        chosen = Drill(name, account.drill_house, new_seed(), level=account.level, seats=seats, bet=bet)
        return account.start(chosen.plan(count))

    label = drill_label(name)
    if DRILLS[name].takes_bet:
        bets = [MenuItem(NAMES[bet], DECIDED_BY[bet], start=partial(start, bet=bet)) for bet in SideBet]
        mixed = MenuItem("Mixed", "The house's side bets, or all eight if it has none.", status, start)
        return MenuItem(label, f"{about}.", status, further=lambda: [mixed, *bets])
    if not DRILLS[name].whole_table:
        return MenuItem(label, f"{about}.", status, start)
    rounds, length = (SHIFT_LENGTH, f"{SHIFT_LENGTH} rounds.") if name == "shift" else (10, "Ten rounds.")
    sizes = [MenuItem(counted(n, "seat"), length, start=partial(start, n, rounds)) for n in SEATS]
    return MenuItem(label, f"{about}.", status, further=lambda: sizes)
