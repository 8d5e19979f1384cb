"""No lesson contradicts the table that it is dealt at, under a built-in house or one that setup makes."""

import random
import re
from functools import cache

import pytest

from tests.support.classes import write_class
from tests.support.pages import (
    lists_on,
    page_at,
    session_at,
)
from tests.support.trainees import answer, deal_session
from tests.support.written_rounds import house, run
from trainer.formats import places, values
from trainer.formats.houses.reader import load_house
from trainer.formats.packs.reader import example_picture, read_pack
from trainer.formats.packs.soundness import flaws
from trainer.game.money import Odds
from trainer.game.steps import StepName, amount_of
from trainer.game.value import replace
from trainer.library.built_in import houses_of
from trainer.library.finding import built_in_packs, load_packs, packs_in
from trainer.library.game_lessons import is_for, is_game_lesson
from trainer.practice.plans import Mode, entry_item, pack_plan, tour_plan
from trainer.practice.session import Session
from trainer.storage.items import read_item, write_item
from trainer.storage.store import Store, named
from trainer.storage.transfer import export_text
from trainer.text.lessons import filled_in, phrases
from trainer.text.working import reason, sentence
from trainer.trainee.account import Account

BUILT_IN = [path.stem for path in places.files_in(places.BUILT_IN / "houses")]
LIMITS = ("5 to 500", "10 to 1000", "15 to 2000", "25 to 5000", "1 to 2", "3 to 20", "20 to 25", "1000 to 50000")
WORKED_OUT = ("natural-pays", "bonus")
# The rules whose questions have another right answer at another table.
VARYING = {
    "natural-pays",
    "peek",
    "natural-timing",
    "even-money",
    "double-on",
    "double-amount",
    "double-card",
    "double-after-split",
    "split-pair",
    "max-hands",
    "split-aces",
    "resplit-aces",
    "settling-order",
    "dealer-soft-17",
    "reveal",
    "late-blackjack",
}


@cache
def packs():
    return [pack for path in built_in_packs() for pack in packs_in(path)]


def lesson(name, table):
    return load_packs(name)[0].under(table)


def set_up(seed):
    """From 16 on, it is Spanish 21 or Free Bet."""
    rng, setup = random.Random(seed), Account(Store()).setup()
    setup.choose(0)
    setup.choose(0 if seed < 16 else 1 + seed % 2)
    while not (page := setup.page()).saved:
        if page.figures:
            setup.enter(LIMITS[seed % len(LIMITS)])
        elif page.go_on:
            for option in rng.sample(range(len(page.options)), len(page.options) // 2):
                setup.choose(option)
            setup.enter()
        else:
            setup.choose(rng.randrange(len(page.options)))
    return load_house("my-casino")


def amounts_in(text, table):
    return {values.amount(each) for each in re.findall(rf"{re.escape(table.currency)}(\d[\d,]*(?:\.\d\d)?)", text)}


def money_of(round_):
    return [seat.bet for seat in round_.scenario.seats], [
        amount for each in round_.steps if (amount := amount_of(each))
    ]


def untrue_words(table):
    """What must not be said of this table."""
    when = {
        r"[{}\[\]]": True,
        r"\$": table.currency != "$",
        r"blackjack (wins|pays) 3 to 2|plus half": table.blackjack_pays == (6, 5),
        r"3 to 2": table.blackjack_pays == (6, 5) and not table.bonuses,
        r"6 to 5": table.blackjack_pays == (3, 2),
        r"[Pp]eek": table.hole_card in ("none", "no-peek"),
        r"ten-value card up, peek|Ace or ten up": table.hole_card != "peek",
        r"hole card": table.hole_card == "none",
        r"(?<!second card is dealt )face down": table.double_card == "up",
        r"[Ss]hoe": table.game != "shoe",
        r"(from|[Ss]tarts?( settling)? at) third base|from (your|the) right": table.settle_from != "third-base",
        r"reach(es)? that seat|in its turn": table.naturals_paid != "in-turn",
        r"[Aa]ny two cards may": table.double_on != "any",
        r"or less, but never|doubled for less": not table.double_for_less,
        r"split hand may (hit, double|double|be doubled)": not table.double_after_split,
        r"even a king and a ten|king and a ten (may be\.|have)": table.split_by == "rank",
        r"[Ff]our hands|4 hands": table.max_hands != 4,
        r"may not be split again": table.resplit_aces,
        r"(aces get|ace gets|each gets) (only )?one|split ace that has": table.hit_split_aces,
        r"may ask for even money|[Pp]ay (the )?even money|takes even money": not table.even_money,
        r"Surrender is not allowed": table.surrender,
        r"draws? on soft 17": table.soft_17 == "stand",
        r"(stands?|stop) on soft 17": table.soft_17 == "hit",
        r"\b(a|player's) 10\b|king and a ten": table.deck == "spanish",
        r"21 does not always win|21 beats your|waits until the end|push with your 21": table.twenty_one == "wins",
        r"21 (always )?wins at once|21 always wins|21 is paid at once": table.twenty_one != "wins",
        r"[Oo]nly (a hand of )?two cards may|double on three cards": table.double_cards != "2",
        r"any number of cards may": table.double_cards != "any",
        r"turn is over": table.rescue,
        r"is (a rescue|rescued)|rescues a double": not table.rescue,
        r"five cards is an ordinary win": any(line.name == "5-card-21" for line in table.bonuses),
        r"split hand can win": not table.bonus_after_split,
        r"[Tt]wo blackjacks push|both have blackjack, the bet pushes": table.natural_tie == "wins",
        r"makes 22\. You bust|goes over 21, the dealer busts": table.dealer_22 == "pushes",
        r"do not split free": table.free_splits == "any",
    }
    return re.compile("|".join(pattern for pattern, untrue in when.items() if untrue))


def round_faults(written, entry, table):
    round_ = entry.round
    if round_.house != table and not entry.notice:
        yield "is at another table, and does not say so"
    if round_ == written.round:
        return
    if (round_.house.min_bet, round_.house.max_bet) != (table.min_bet, table.max_bet):
        yield "has other limits"
    if not all(table.min_bet <= seat.bet <= table.max_bet for seat in round_.scenario.seats):
        yield "has a bet outside the limits"
    if any(not flaw.warning for flaw in flaws(round_)):
        yield "cannot be dealt"
    if found := untrue_words(round_.house).search(f"{entry.title} {entry.note}"):
        yield f"says '{found[0]}'"
    own_words = entry.note
    for phrase in phrases(round_.house).values():
        own_words = own_words.replace(phrase, "")
    for said, do in (
        (r"\bpushes\b", StepName.PUSH),
        (r"\bbeats your\b", StepName.PAY),
        (r"loses to your", StepName.TAKE),
    ):
        if re.search(said, own_words) and all(step.do is not do for step in round_.steps):
            yield f"tells of a {do} that the round does not have"
    if list(map(sorted, money_of(round_))) != list(map(sorted, money_of(written.round))):
        worked_out = entry.note.replace(phrases(round_.house)["blackjack-odds"], "")
        for step in (each for each in round_.steps if each.rule in WORKED_OUT):
            worked_out = worked_out.replace(sentence(reason(round_, step)), "")
        if amounts_in(worked_out, table) or re.search(
            r"\b(white|pink|red|green|black)\b", worked_out + entry.title, re.I
        ):
            yield "names other chips than those on the table"


@pytest.mark.parametrize("which", [*BUILT_IN, *range(22)])
def test_no_lesson_contradicts_its_table(which):
    table, faults = house(which) if which in BUILT_IN else set_up(which), []
    for written in packs() if table != house() else ():
        pack = written.under(table)
        for part in ("entries", "questions"):
            assert [each.key for each in getattr(pack, part)] == [each.key for each in getattr(written, part)]
        for before, entry in zip(written.entries, pack.entries, strict=True):
            faults += [f"{pack.key}/{entry.key} {fault}" for fault in round_faults(before, entry, table)]
        if written.example:
            faults += [f"{pack.key}'s example {each}" for each in round_faults(written.example, pack.example, table)]
            assert all(example_picture(pack))
        if all(entry.own_house for entry in written.entries) or not is_for(written.path, table):
            elsewhere = any(entry.round.house != table for entry in pack.entries)
            assert pack.intro.startswith("This lesson uses a different table from yours.") is elsewhere
            assert pack.intro.endswith(written.intro)
        else:
            assert pack.intro.startswith(filled_in(written.written_intro, table))
            if found := untrue_words(table).search(pack.intro):
                faults.append(f"{pack.key} says '{found[0]}'")
    [tour] = tour_plan(table).items()
    assert all(table.min_bet <= seat.bet <= table.max_bet for seat in tour.round.scenario.seats)
    assert faults == []


def test_a_question_on_a_rule_that_varies_says_which_table_it_means():
    asked = [question for pack in packs() for question in pack.questions if question.rule in VARYING]
    asked = [each for each in asked if each.ask != "Which of these is a blackjack, or natural?"]
    premise = r"At a (6 to 5 )?table|[Aa]t \d to \d|A house pays|six-to-five game|A late blackjack takes|A felt says"
    assert [each.ask for each in asked if not re.search(premise, each.ask)] == []


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, "$20 wins $24, and $15 wins $18."),
        ({"min_bet": 2500, "currency": "CHF"}, "CHF 25 wins CHF 30, and CHF 30 wins CHF 36."),
        ({"min_bet": 300, "max_bet": 1000}, "$3 wins $3, and $8 wins $9."),
    ],
)
def test_the_examples_are_this_tables_own(settings, said):
    assert said in lesson("blackjacks", house("main-floor", **settings)).intro


@pytest.mark.parametrize(
    ("settings", "asked"),
    [
        ({"dealer_plays_out": True}, "Every player has bust"),
        ({"dealer_22": "pushes"}, "You bust. Which"),
        ({"charlie": 5}, "A player has 18 in five cards"),
        ({"bonuses": house("spanish-21").bonuses}, "You have 18. One player has 19"),
        ({"round_to": 100}, "What is the most insurance"),
        ({"insurance_pays": Odds(3, 2)}, "A player bets $40 and insures"),
    ],
)
def test_a_question_says_so_where_this_table_would_answer_it_otherwise(settings, asked):
    lessons = [pack.under(house(**settings)) for pack in packs() if pack.path.name[:2] in ("03", "04", "05", "08")]
    [said] = [each.ask for pack in lessons for each in pack.questions if "usual rules" in each.ask]
    assert said.startswith(f"For this question, use the usual rules and not your table's. {asked}")


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("spanish-21", "q-other-players q-natural q-both q-ruled-out q-which-hands q-pair q-settled-early"),
        ("free-bet", "q-dealer-busts q-split-bet"),
    ],
)
def test_the_questions_that_another_game_answers_otherwise_are_about_the_usual_one(name, keys):
    asked = [each for pack in packs() for each in pack.under(house(name)).questions]
    assert [each.key for each in asked if "usual rules" in each.ask] == keys.split()


def test_under_spanish_21_a_note_explains_what_the_game_has_changed():
    table = house("spanish-21")
    assert note("win-lose-push", "long-21", table).endswith("3 to 2 on $35 is $52.50.")
    assert note("blackjacks", "drawn-21", table).endswith("a 21 always wins, so pay it at once.")
    notices = {each.key: each.notice for each in lesson("refusals", table).entries}
    assert notices["soft-21"] == "In this round, a 21 is not paid at once."
    assert notices["three-requests"].endswith("In this round, only two cards may double.")


def test_the_first_blackjack_pays_what_the_lesson_has_just_said():
    typed = "more\npay 24\nreveal\nnext\n"
    shown = " ".join(run("play", "blackjacks", "--house", "main-floor", input=typed).output.split())
    assert "$20 wins $24" in shown
    assert "$30" not in shown.partition("$20 + $4 = $24")[0]
    assert "$20 + $4 = $24" in shown


def test_what_is_sized_by_a_bet_is_raised_with_it():
    table = house(min_bet=10_000)
    doubles, insurance = ({each.key: each for each in lesson(name, table).entries} for name in ("doubles", "insurance"))
    assert money_of(doubles["for-less"].round)[0] == [10_000]
    assert money_of(doubles["for-less"].round)[1][-1] == 14_000  # twice $50 and $20
    cut_back = next(step for step in insurance["too-much"].round.steps if step.do is StepName.LIMIT_INSURANCE)
    assert cut_back.amount == 6000  # half of four times $30


def test_a_round_borrows_only_the_rule_that_it_needs_and_says_which():
    table = house("uk", min_bet=2500)
    entry = next(each for each in lesson("doubles", table).entries if each.key == "for-less")
    assert entry.round.house == replace(table, name="Practice table", double_for_less=True)
    assert entry.notice == "For this round only, the felt says: Double for less is allowed."
    assert "£50 and £20 win £70" in entry.note


def note(name, key, table):
    return next(each.note for each in lesson(name, table).entries if each.key == key)


def test_a_note_keeps_its_totals_where_only_the_bets_change_and_its_rule_where_the_result_does():
    rule, totals = "A double gets one card.", "The 20 beats your 18, so pay both stacks."
    assert note("doubles", "eleven", house("european")) == f"{rule} {totals} That is $20, not $10."
    assert note("doubles", "eleven", house(min_bet=2500)) == f"{rule} {totals}"
    assert note("dealer-draws", "soft-17-draws", house("european")).endswith("The dealer stands on soft 17.")
    assert note("win-lose-push", "long-21", house(charlie=5)) == (
        "Count 5, 12, 16, 21. A hand that reaches 5 cards without a bust wins 1 to 1 at once."
    )


def test_a_note_gives_way_to_the_rule_where_the_table_refuses_what_it_is_about():
    assert note("insurance", "wins", house("uk")).startswith("Only a player with a blackjack may take insurance.")


def test_an_intro_has_a_rule_only_where_the_table_does():
    assert "reaches 6 cards" in lesson("win-lose-push", house(charlie=6)).intro
    assert "many cards" not in lesson("win-lose-push", house()).intro


def test_the_example_is_at_the_trainees_table():
    table, caption = example_picture(lesson("blackjacks", house("main-floor")))
    assert (table.house, "$24" in caption, "$30" in caption) == (house("main-floor"), True, False)


def test_a_table_that_deals_double_cards_face_up_is_never_asked_for_one_face_down():
    entries = lesson("doubles", house(double_card="up")).entries
    assert {step.face for entry in entries for step in entry.round.steps if step.do is StepName.DOUBLE} == {"up"}


def test_a_users_own_copy_keeps_its_bets(tmp_path):
    (tmp_path / "mine.yaml").write_bytes(load_packs("card-values")[0].path.read_bytes())
    assert lesson(str(tmp_path / "mine.yaml"), house("main-floor")).entries[0].round.scenario.seats[0].bet == 1000
    assert lesson(str(tmp_path / "mine.yaml"), None).entries[0].note.endswith("make 17. The higher hand wins.")


@pytest.mark.parametrize("name", ["doubles", "insurance", "full-table"])
def test_a_changed_lesson_can_be_played_to_full_marks_and_saved(name):
    pack = lesson(name, set_up(2))
    score = deal_session(Session(pack_plan(pack), Mode.PRACTICE))
    assert score.clean == score.out_of == len(pack.entries) + len(pack.questions)
    for item in map(entry_item, pack.entries):
        assert read_item(write_item(item)).round.step_ids() == item.round.step_ids()


def test_a_run_begun_with_the_written_bets_resumes_at_its_step_and_passes():
    table, account = house("main-floor"), Account(Store())
    written = pack_plan(read_pack(load_packs("doubles")[0].path).under(table))
    begun = account.start(written)
    for _ in range(4):
        answer(begun)
    plan = pack_plan(lesson("doubles", table))
    resumed = account.resume(account.store.unfinished(account.trainee, plan.source), plan)
    assert resumed.exercise.referee.pending == begun.exercise.referee.pending != []
    assert resumed.exercise.item.round.scenario.seats[0].bet == 1000
    score = deal_session(resumed)
    assert (score.clean, score.out_of, score.passed) == (20, 20, True)  # 14 rounds and 6 questions


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_saved_gos_first_house_is_still_among_a_lessons_own(name):
    for pack in (each for each in packs() if not is_game_lesson(each.path)):  # those that earlier releases dealt
        written = read_pack(pack.path).under(house(name))
        firsts = {written.entries[0].round.house, pack.entries[0].round.house}
        counted = firsts & {entry.round.house for entry in written.entries if not entry.notice}
        assert counted <= set(houses_of(pack.under(house(name)))), pack.key


def test_the_menu_explains_a_lesson_for_the_trainees_table():
    account = Account(Store(), house=house("main-floor"))
    fifth = lists_on(page_at(account, "The course"))[""][4]
    assert "$20 wins $24" in session_at(account, "The course", fifth.label).plan.intro


def test_a_go_that_opened_at_the_shoe_game_is_still_handed_in_for_a_classs_house(tmp_path):
    account = Account(Store())
    account.seat(account.store.enrol(named("Student A", "1")))
    deal_session(account.start(pack_plan(read_pack(load_packs("refusals")[0].path).under(house("six-to-five")))))
    (tmp_path / "a.json").write_text(export_text(account.store, account.trainee)[0], encoding="utf-8")
    path = write_class(tmp_path, "{pack: refusals, house: six-to-five}", roster="name\nStudent A\n")
    run("report", path, tmp_path / "a.json", "--csv", tmp_path / "grades.csv")
    assert "22 of 22" in (tmp_path / "grades.csv").read_text(encoding="utf-8-sig")  # 16 rounds and 6 questions
