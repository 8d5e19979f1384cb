"""Setup, from its questions to the house that commands then use."""

import itertools

import pytest

from tests.support.pages import (
    buttons_on,
    page_at,
)
from tests.support.written_rounds import run
from trainer.formats.houses.reader import load_house
from trainer.game.value import replace
from trainer.library.finding import installed_packs
from trainer.library.own_files import lint
from trainer.pages.menu import open_menu
from trainer.pages.navigator import Face, Navigator
from trainer.storage.store import Store
from trainer.trainee.account import Account

# Blackjack, dollars, 6 to 5 in fives, stands on 17, a shoe with a peek, blackjacks in turn,
# any two and face up, surrender, its own limits, 21+3 and Lucky Ladies, and no other rule
SANDS = "1\n1\n1\n2\n1\n2\n1\n1\n1\n1\n1\n2\n$20 - $3,000\n1 4\n\nThe Sands\n"
TO_LIMITS = (0,) * 9  # the first answer to each question before the limits
TO_NAME = (*TO_LIMITS, 0, "", "")


def answered(*answers):
    """After the first question. A number chooses, and text is entered."""
    setup = Account(Store()).setup()
    setup.choose(len(setup.page().options) - 1 if len(setup.page().options) > 2 else 0)
    setup.choose(0)  # blackjack
    for answer in answers:
        setup.enter(answer) if isinstance(answer, str) else setup.choose(answer)
    return setup


def test_the_answers_make_a_house_with_a_rack_to_suit(home):
    assert "You are now training for The Sands." in run("setup", input=SANDS).output
    house = load_house("the-sands")
    assert (house.name, house.soft_17, house.surrender) == ("The Sands", "stand", True)
    assert (house.min_bet, house.max_bet) == (2000, 300_000)
    assert house.natural_wins(800) == 900
    assert [each.bet for each in house.side_bets] == ["21+3", "lucky-ladies"]
    assert [chip.value for chip in house.chips] == [50, 100, 250, 500, 2500, 10_000, 50_000, 100_000]
    assert lint(home / "houses" / "the-sands.yaml") == []


def test_knowing_nothing_gives_the_usual_game_and_says_what_was_assumed():
    setup = answered(3, 2, 2, 4, 3, 3, 3, 2, 3, 4, "", "", "")
    house = load_house("my-casino")
    assert (house.natural_wins(1500), house.soft_17, house.hole_card, house.round_to) == (2250, "hit", "peek", 50)
    assert house.double_card == "up"
    assert "was taken for: the money, what a blackjack pays, soft 17," in " ".join(setup.page().notes)


@pytest.mark.parametrize(("pays", "dealing"), list(itertools.product([(0,), (1, 0), (1, 1)], range(4))))
def test_every_kind_of_table_can_be_paid_from_its_rack_and_deals_a_lesson(home, pays, dealing):
    answered(1, *pays, 0, dealing, 0, 0, 1, 0, 1, 1, "", "", "")
    assert lint(home / "houses" / "my-casino.yaml") == []
    house = load_house("my-casino")
    lesson = next(pack for pack in installed_packs() if pack.key == "course-card-values").under(house)
    assert {entry.round.house for entry in lesson.entries} == {house}


def made_by(*wanted):
    """The house that comes of choosing these options wherever they are offered, and otherwise the first."""
    setup, left = answered(), set(wanted)
    setup.back()
    while not (page := setup.page()).saved:
        chosen = [n for n, option in enumerate(page.options) if option in wanted]
        left -= set(page.options)
        for option in chosen if page.go_on else chosen or [0]:
            setup.choose(option)
        if page.go_on:
            setup.enter()
    assert not left
    return load_house("my-casino")


NO_HOLE_CARD = "From a shoe, and the dealer takes only one card at first"
FACE_DOWN = "Face down, unless the hand could bust"


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        (["3 to 2"], {"double_card": "up", "even_money": True}),
        (["6 to 5"], {"double_card": "up", "even_money": False}),
        ([FACE_DOWN], {"double_card": "down-unless-stiff"}),
        (["6 to 5", NO_HOLE_CARD, FACE_DOWN], {"double_card": "down-unless-stiff", "hole_card": "none"}),
        (["Only when the up card is an ace"], {"hole_card": "peek-ace"}),
        (
            ["Never", "One bet, and also any hand that has bust"],
            {"hole_card": "no-peek", "late_blackjack_takes": "one-bet"},
        ),
        ([NO_HOLE_CARD, "Only the first bet, even if a hand has bust"], {"late_blackjack_takes": "original-bet"}),
        (["At the end, with the other hands"], {"naturals_paid": "at-end"}),
        (["At once, before anyone plays"], {"naturals_paid": "before-play"}),
        (["Yes, but not against an ace"], {"surrender": True, "surrender_against": "not-ace"}),
        (["A double must be for the full bet"], {"double_for_less": False, "double_after_split": True}),
        (["A hand may not double after a split"], {"double_for_less": True, "double_after_split": False}),
        (["A king and a ten may not be split"], {"split_by": "rank"}),
        (["A player may split to only three hands", "21+3"], {"max_hands": 3, "double_for_less": True}),
        (
            ["Aces may be split again", "A split ace may take more cards"],
            {"resplit_aces": True, "hit_split_aces": True},
        ),
        (["Only a player with blackjack may insure"], {"insurance_for": "naturals"}),
        (["A blackjack may not take even money"], {"even_money": False}),
        (["6 to 5", "A blackjack may take even money"], {"even_money": True}),
        (["Hands are settled from the dealer's left"], {"settle_from": "first-base"}),
    ],
)
def test_a_rule_that_decides_a_step_is_asked_for(options, settings):
    house = made_by(*options)
    assert {name: getattr(house, name) for name in settings} == settings


def test_the_built_in_shoe_game_still_deals_double_cards_face_down():
    assert load_house("shoe").double_card == "down-unless-stiff"


def test_what_was_typed_is_there_on_coming_back():
    setup = answered(*TO_LIMITS, "20 to 900", "", "")
    setup.keep("Big Q")
    for _ in range(3):
        setup.back()
    assert setup.page().text == "20 to 900"
    for typed in ("20 to 900", "", ""):
        setup.enter(typed)
    assert setup.page().text == "Big Q"


@pytest.mark.parametrize("typed", ["20", "3000 to 20", "0 to 5", "2.50 to 10", "a to b", "1 2 3", "5 to " + "9" * 30])
def test_limits_that_cannot_be_are_asked_again(typed):
    page = answered(*TO_LIMITS, typed).page()
    assert page.place == "10 of 13"
    assert page.text == typed
    assert "such as 20 to 3000" in page.problem


@pytest.mark.parametrize("name", ["shoe", "UK", "../x", "No", "3:2 #1 [bold]", "Café d'Or", "澳门", "con"])
def test_any_name_is_kept_and_takes_no_other_houses_place(home, name):
    assert answered("CHF", *TO_NAME[1:], name).page().saved
    [file] = (home / "houses").iterdir()
    assert (load_house(file.stem).name, load_house(file.stem).currency) == (name, "CHF")
    assert (load_house("shoe").name, load_house("uk").name) == ("Shoe game", "UK game")


def test_a_name_that_is_taken_replaces_nothing():
    run("setup", input=SANDS)
    assert "already have" in answered(*TO_NAME, "the sands").page().problem
    assert load_house("the-sands").surrender


def test_going_back_forgets_what_followed_from_an_answer():
    setup = answered(0, 1, 0)
    setup.back()
    setup.back()
    for answer in TO_LIMITS:
        setup.choose(answer)
    for _ in range(3):
        setup.enter()
    assert load_house("my-casino").natural_wins(800) == 1200


def test_a_folder_that_cannot_be_written_is_explained(home):
    home.mkdir()
    (home / "houses").write_text("")
    assert "cannot be written" in answered(*TO_NAME, "").page().problem


@pytest.mark.parametrize("command", ["rules", "generate --count 1", "play card-values", "drill table --count 1"])
def test_commands_use_the_chosen_house_until_a_flag_or_a_switch_says_otherwise(command):
    def is_six_to_five(*flags):
        return "6 to 5" in run(*command.split(), *flags, input="").output.lower()

    assert not is_six_to_five()
    run("setup", input=SANDS)
    assert is_six_to_five()
    assert not is_six_to_five(*["--house"] * (command != "rules"), "shoe")
    run("setup", "--standard")
    assert not is_six_to_five()
    run("setup", "The Sands")
    assert is_six_to_five()


@pytest.mark.parametrize(("name", "pays"), [("the-sands", "6 to 5"), ("uk", "3 to 2")])
def test_a_file_in_the_working_folder_does_not_replace_the_chosen_house(name, pays, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / f"{name}.yaml").write_text("name: Stray\nblackjack_pays: 7 to 5\n", encoding="utf-8")
    assert "Blackjack pays 6 to 5" in run("setup", input=SANDS).output
    assert "Stray" not in run("setup", name).output
    assert "Stray" not in run("--plain", input="settings\n").output
    for command in ("rules", "ladder"):
        assert pays in run(command).output
    assert "7 to 5" in run("rules", name).output  # a house that is named in a command may be a file


def test_the_house_is_one_trainees_own():
    run("setup", "--trainee", "Ann", input=SANDS)
    assert "6 TO 5" in run("play", "card-values", "--trainee", "Ann", input="").output.upper()
    assert "6 TO 5" not in run("play", "card-values", input="").output.upper()


def test_without_setup_the_menus_house_still_stays_out_of_commands():
    Account(Store()).set("house", "six-to-five")
    assert "Nothing has been changed." in run("setup", input="skip\n").output
    assert "6 TO 5" not in run("play", "card-values", input="").output.upper()


def test_a_chosen_house_that_has_broken_is_reported_and_can_be_left(home):
    run("setup", input=SANDS)
    (home / "houses" / "the-sands.yaml").write_text("decks: many\n")
    refused = run("drill", "blackjacks", input="")
    assert refused.exit_code == 2
    assert "choose another with 'dealer-trainer setup'" in refused.stderr
    assert run("progress").exit_code == run("backup", home / "copy.zip").exit_code == 0
    assert run("setup", "--standard").exit_code == run("drill", "blackjacks", input="").exit_code == 0


def test_switching_to_an_unknown_house_suggests_one():
    refused = run("setup", "europian")
    assert refused.exit_code == 2
    assert "european" in refused.stderr


def test_it_is_offered_once_and_never_to_a_class():
    def first_page(account):
        open_menu(nav := Navigator(account, Face.TERMINAL))
        return nav

    nav = first_page(account := Account(Store()))
    nav.press(buttons_on(nav.top(nav))["Skip this, and use a standard table"].does)
    assert (len(first_page(account).opened), account.house) == (1, None)
    assert "Casino" not in buttons_on(page_at(Account(Store(), shared=True)))


def test_a_built_in_house_that_is_in_use_goes_by_its_name():
    (account := Account(Store())).set("house", "uk")
    assert account.setup().page().options[0] == "UK game (in use)"


def asked_in(game, *wanted):
    """Each question's options, on the way to the end."""
    setup, asked = answered(), {}
    setup.back()
    while not (page := setup.page()).saved:
        asked[page.ask] = page.options
        chosen = [n for n, option in enumerate(page.options) if option in (game, *wanted)]
        setup.enter() if page.go_on else setup.choose(chosen[0] if chosen else 0)
    return asked


@pytest.mark.parametrize(
    ("name", "options"),
    [("spanish-21", ["Spanish 21", "Match the Dealer"]), ("free-bet", ["Free Bet", "Push 22", "Pot of Gold"])],
)
def test_the_usual_answers_for_a_game_make_its_built_in_rules(home, name, options):
    made, built_in = made_by(*options), load_house(name)
    assert [(each.bet, each.lines) for each in made.side_bets] == [
        (each.bet, each.lines) for each in built_in.side_bets
    ]
    own = ("name", "max_bet", "round_to", "chips", "side_bets")
    assert replace(made, **{each: getattr(built_in, each) for each in own}) == built_in
    assert lint(home / "houses" / "my-casino.yaml") == []


def test_a_game_is_not_asked_what_it_has_settled():
    usual, spanish, free = (str(asked_in(game, NO_HOLE_CARD)) for game in ("Blackjack", "Spanish 21", "Free Bet"))
    for words, where in {
        "What does the player lose?": (True, True, False),
        "How is the card for a double dealt?": (True, False, True),
        "Which hands may double?": (True, False, False),
        "From the hand": (True, False, False),
        "even money": (True, False, True),
        "Aces may be split again": (True, False, False),
        "Push 22": (False, False, True),
        "Pot of Gold": (False, False, True),
        "Perfect Pairs": (True, False, True),
    }.items():
        assert (words in usual, words in spanish, words in free) == where, words


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        (["Free Bet", "Never"], {"hole_card": "no-peek", "late_blackjack_takes": "all"}),
        (["Free Bet", "Ten-value cards also split free"], {"free_splits": "any"}),
        (["Spanish 21", "A split hand gets no bonus", "No"], {"bonus_after_split": False, "surrender": False}),
        (["Spanish 21", "A doubled hand may not be rescued"], {"rescue": False}),
        (["From the hand, two decks, and players hold their cards"], {"side_bets_settled": "with-hand"}),
        ([NO_HOLE_CARD], {"side_bets_settled": "after-deal"}),
    ],
)
def test_a_games_own_rules_are_asked_for(options, settings):
    house = made_by(*options)
    assert {name: getattr(house, name) for name in settings} == settings


def test_what_was_ticked_for_one_game_does_not_tick_something_else_in_another():
    setup = answered(*TO_LIMITS, 0, 0)  # 21+3
    while "Spanish 21" not in setup.page().options:
        setup.back()
    setup.choose(1)
    while setup.page().ticked is None:
        setup.choose(0)
    assert (setup.page().options, setup.page().ticked) == (("Match the Dealer",), ())
