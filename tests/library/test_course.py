"""The starter pack and the course: sound under every house, and complete."""

import re
import textwrap
import zlib
from collections import Counter
from functools import cache

import pytest

from tests.support.trainees import deal_session
from tests.support.written_rounds import HOUSES, house
from trainer.formats import places
from trainer.formats.packs.reader import example_picture, read_pack
from trainer.game.floor import CallId, Mishap
from trainer.game.steps import StepName, skill_of
from trainer.game.wagers import SideBet
from trainer.library import finding as library
from trainer.library.own_files import lint
from trainer.practice.plans import Mode, pack_plan
from trainer.practice.session import Session
from trainer.text.rulebook import rulebook
from trainer.text.rulebook.glossary import GLOSSARY

LESSONS = (
    "card-values",
    "signals",
    "dealer-draws",
    "win-lose-push",
    "blackjacks",
    "doubles",
    "splits",
    "insurance",
    "surrender",
    "hand-held",
    "refusals",
    "other-houses",
    "full-table",
    "side-bets",
    "more-side-bets",
    "late-side-bets",
    "tokes",
    "by-the-chip",
    "rarer-rules",
    "stack-values",
    "buy-ins",
    "casing",
    "calls",
    "the-floor",
)
RELEASED = ("starter", *LESSONS)
OF_GAMES = ("spanish-rules", "bonus-hands", "free-requests", "lammers")
LESSONS += OF_GAMES
PACKS = ("starter", *LESSONS)

# These shape a round but are never the reason for one step, so only a question can be about them.
RULES_WITHOUT_A_STEP = {
    "best-total",
    "card-values",
    "conversion",
    "deal-order",
    "decks",
    "double-card",
    "lammer",
    "natural-timing",
    "play-order",
    "queens-wait",
    "requests",
    "rounding",
    "settling-order",
    "side-bet-timing",
}
# The starter is dealt under houses that have no calls, and opens with the cards out.
PIT_STEPS = {StepName.EXCHANGE, StepName.LIMIT_BET, StepName.CALL, StepName.DEAL}

each_pack = pytest.mark.parametrize("name", PACKS)


@cache
def paths():
    return {library.pack_name(path): path for path in library.built_in_packs()}


@cache
def pack(name):
    return read_pack(paths()[name])


def entries(*names):
    return [entry for name in names for entry in pack(name).entries]


def questions():
    return [question for name in LESSONS for question in pack(name).questions]


def graded_steps(*names):
    return [step for entry in entries(*names) for step in entry.round.steps if skill_of(step) in entry.skills]


def test_the_course_is_its_lessons_in_order():
    assert tuple(map(library.pack_name, library.find_files("course"))) == RELEASED[1:]
    assert tuple(map(library.pack_name, library.lessons())) == LESSONS


def test_there_is_enough_to_practise():
    assert len(entries("starter")) >= 22
    assert len(entries(*LESSONS)) >= 300
    assert len(questions()) >= 135


@each_pack
def test_lint_finds_nothing(name):
    assert lint(paths()[name]) == []


@pytest.mark.parametrize("name", RELEASED)
@pytest.mark.parametrize("house_name", HOUSES)
def test_every_scenario_of_a_copy_fits_every_house(name, house_name):
    assert [entry.key for entry in pack(name).under(house(house_name)).entries if entry.notice] == []


def test_the_starter_uses_every_step_of_play_and_both_games():
    steps = graded_steps("starter")
    assert {step.do for step in steps} == set(StepName) - PIT_STEPS
    assert {step.face for step in steps if step.do is StepName.DOUBLE} == {"up", "down"}
    assert {entry.round.house for entry in entries("starter")}.issuperset([house("shoe"), house("hand-held")])


def test_the_starter_runs_from_one_seat_to_a_full_table():
    first, *_, last = entries("starter")
    assert (len(first.round.hands), len(last.round.hands)) == (1, 7)


def test_the_course_grades_every_step():
    steps = graded_steps(*LESSONS)
    assert {step.do for step in steps} == set(StepName)
    assert {step.face for step in steps if step.do is StepName.DOUBLE} == {"up", "down"}


def test_the_course_exercises_every_rule():
    assert {step.rule for step in graded_steps(*LESSONS)} == set(rulebook(house())) - RULES_WITHOUT_A_STEP
    assert RULES_WITHOUT_A_STEP - {question.rule for question in questions()} == set()


@pytest.mark.parametrize(
    ("skill", "lesson"),
    [
        ("signals", "signals"),
        ("draws", "dealer-draws"),
        ("order", "win-lose-push"),
        ("side-bets", "side-bets"),
        ("chips", "buy-ins"),
        ("calls", "calls"),
        ("incidents", "the-floor"),
    ],
)
def test_a_skill_is_first_graded_in_the_lesson_that_teaches_it(skill, lesson):
    assert next(name for name in LESSONS if any(skill_of(step) == skill for step in graded_steps(name))) == lesson


@pytest.mark.parametrize(
    ("do", "lesson"),
    [
        (StepName.PEEK, "blackjacks"),
        (StepName.DOUBLE, "doubles"),
        (StepName.SPLIT, "splits"),
        (StepName.OFFER_INSURANCE, "insurance"),
        (StepName.SURRENDER, "surrender"),
    ],
)
def test_a_step_is_first_graded_in_the_lesson_that_teaches_it(do, lesson):
    assert next(name for name in LESSONS if any(step.do is do for step in graded_steps(name))) == lesson


@pytest.mark.parametrize("name", ["card-values", "win-lose-push"])
def test_no_one_result_passes_a_lesson_on_results(name):
    results = Counter(step.do for step in graded_steps(name) if skill_of(step) == "payouts")
    assert set(results) == {StepName.PAY, StepName.TAKE, StepName.PUSH}
    assert max(results.values()) <= results.total() / 2


def test_refusing_everything_does_not_pass_the_refusals_lesson():
    refusals = [any(step.do is StepName.REFUSE for step in entry.round.steps) for entry in entries("refusals")]
    assert 100 * sum(refusals) / len(refusals) < pack("refusals").pass_mark


@pytest.mark.parametrize(
    ("name", "alarms"),
    [("casing", {StepName.LIMIT_BET, StepName.REFUSE}), ("calls", {StepName.CALL}), ("the-floor", {StepName.CALL})],
)
def test_about_half_of_a_lesson_on_watching_needs_nothing_done(name, alarms):
    needed = [any(step.do in alarms for step in entry.round.steps) for entry in entries(name)]
    assert 0.4 <= sum(needed) / len(needed) <= 0.6


def test_the_course_has_a_winner_and_a_loser_of_every_side_bet():
    settled = {(step.spot.kind, step.do) for step in graded_steps(*LESSONS) if skill_of(step) == "side-bets"}
    assert settled == {(bet, do) for bet in SideBet for do in (StepName.PAY, StepName.TAKE)}


def test_the_course_has_every_call_and_every_incident():
    calls = [step for step in graded_steps(*LESSONS) if step.do is StepName.CALL]
    # A call that came later is taught in words. A new round, or a new rule in an old one, would change past results.
    in_words = {CallId.BIG_PAYOUT} if "call a big payout" in pack("calls").intro else set()
    assert {step.call for step in calls} | in_words == set(CallId)
    assert {step.incident.what for step in calls if step.incident} == set(Mishap)


def test_every_glossary_term_is_in_a_question():
    asked = " ".join(f"{question.ask} {question.answer}" for question in questions())
    terms = [term for heading in GLOSSARY for term in heading.split(", ")]
    assert [term for term in terms if not re.search(rf"\b{re.escape(term)}\b", asked, re.IGNORECASE)] == []


def test_the_starter_pack_goes_straight_to_its_first_round():
    assert pack("starter").intro == ""


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_opens_with_a_few_lines_and_fits_one_screen(name):
    lines = sum(len(textwrap.wrap(line, 72)) or 1 for line in pack(name).intro.splitlines())
    assert 3 <= lines <= 20
    first, *rest = (len(paragraph.split()) for paragraph in pack(name).intro.split("\n\n"))
    assert first <= 45
    assert max(rest) <= 90  # the longest is a list
    assert len(pack(name).title) <= 34
    assert pack(name).pass_mark


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_example_is_none_of_its_rounds(name):
    def cards(entry):
        return entry.round.dealer, [seat.cards for seat in entry.round.scenario.seats]

    assert cards(pack(name).example) not in [cards(entry) for entry in entries(name)]


@pytest.mark.parametrize(
    ("name", "signal"),
    [("signals", "scratch"), ("doubles", "double"), ("splits", "split"), ("surrender", "surrender")],
)
def test_the_picture_of_a_lesson_on_a_signal_shows_that_signal(name, signal):
    table, _ = example_picture(pack(name))
    assert table.gesture.signal == signal


def test_titles_and_questions_are_those_of_earlier_releases():
    """A class's results are kept under a pack's title, and an exam knows its rounds and questions by their words."""
    names = []
    for each in map(pack, RELEASED):
        names.append(each.title)
        names += [f"{entry.key} {entry.title}" for entry in each.entries]
        names += [f"{question.key} {question.ask}" for question in each.questions]
    assert (len(names), zlib.crc32("\n".join(names).encode())) == (514, 1151729147)


def test_packs_keep_the_ids_that_progress_is_saved_under():
    keys = [*(f"course-{name}" for name in LESSONS[:24]), *(f"built-in-course-{name}" for name in LESSONS[24:])]
    assert [pack(name).key for name in PACKS] == ["starter", *keys]


@each_pack
def test_every_scenario_has_an_id_a_short_title_and_a_note(name):
    for entry in entries(name):
        assert re.fullmatch(r"[a-z0-9-]+", entry.key), entry.title
        assert len(entry.title) <= 40, entry.key
        assert 0 < len(entry.note) <= 210, entry.key


@each_pack
def test_no_title_names_an_answer(name):
    answers = (
        r"\d|\b(blackjack|bust|doubl|draw|hard|hit|lose|pay|peek|push|refus|soft|split|stand|stiff|surrender|tie|win)"
    )
    assert [entry.title for entry in entries(name) if re.search(answers, entry.title, re.IGNORECASE)] == []


@pytest.mark.parametrize("name", ["casing", "calls", "the-floor"])
def test_no_title_tells_whether_anything_needs_doing(name):
    telling = r"\b(call|floor|limit|maximum|minimum|over|under|late|miss|expos|disput|cap|pinch|nothing|quiet)"
    assert [entry.title for entry in entries(name) if re.search(telling, entry.title, re.IGNORECASE)] == []


@pytest.mark.parametrize("name", LESSONS)
def test_every_lesson_has_explained_questions(name):
    assert len(pack(name).questions) >= 5
    for question in pack(name).questions:
        assert question.explain, question.key
        assert question.amount is not None or len(question.wrong) >= 3, question.key


@pytest.mark.parametrize("pick", [max, min], ids=["longest", "shortest"])
def test_length_does_not_give_the_answer_away(pick):
    """A guesser who always picks by length, and at random among equals, does little better than chance."""
    score = chance = 0
    for question in (each for each in questions() if each.wrong):
        lengths = [len(option) for option in (question.answer, *question.wrong)]
        score += (lengths[0] == pick(lengths)) / lengths.count(pick(lengths))
        chance += 1 / len(lengths)
    assert score <= 1.35 * chance


def test_the_course_page_lists_every_lesson():
    page = (places.BUILT_IN.parent / "docs" / "course.md").read_text(encoding="utf-8")
    assert tuple(re.findall(r"^\| \d+ \| `([a-z-]+)` \|", page, re.MULTILINE)) == LESSONS


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_played_to_full_marks(name):
    score = deal_session(Session(pack_plan(pack(name)), Mode.PRACTICE))
    assert score.clean == score.out_of == len(pack(name).entries) + len(pack(name).questions)


@pytest.mark.parametrize(
    ("name", "taught"),
    [
        ("signals", "before any card is dealt"),
        ("side-bets", "line of its pay table"),
        ("side-bets", "coloured pair"),
        ("side-bets", "perfect pair"),
        ("stack-values", "prove a stack"),
    ],
)
def test_a_lesson_teaches_what_its_questions_take_for_granted(name, taught):
    assert taught in pack(name).intro
