import pytest

from tests.support.pack_files import assert_problem, clean


def question(wrong, answer="Pay"):
    return f"questions:\n  - ask: “Which?”\n    answer: {answer}\n    wrong: {wrong}\n"


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("[“Take, then pay”, “Push”]", ["Take, then pay", "Push"]),
        ("[Push, ‘Don’t take, don’t pay’, Wait]", ["Push", "Don’t take, don’t pay", "Wait"]),
        ("[„Take, count, pay“, « Push, wait »]", ["Take, count, pay", "Push, wait"]),
        ('[“Take, then pay", Push]', ["Take, then pay", "Push"]),
        ("[“1,500”, “12,50”, 15]", ["1,500", "12,50", "15"]),
        ('[Say "no, sir", Say “yes, sir”]', ['Say "no, sir"', "Say “yes, sir”"]),
        ("[Take it (all, not half), Push]", ["Take it (all, not half)", "Push"]),
        ("[‘Hit’ means stop, It is the players’]", ["‘Hit’ means stop", "It is the players’"]),
        ("[“Hit” or “stand”, Push]", ["“Hit” or “stand”", "Push"]),
        ('[6" away, 8" away]', ['6" away', '8" away']),
        ("['“Take', 'pay”']", ["“Take", "pay”"]),
        ("\n      - “Take, then pay”\n      -\n      - Push", ["Take, then pay", "Push"]),
        ("[No, on, off, null, NULL and void, ~]", ["No", "on", "off", "null", "NULL and void", "~"]),
        ("\n      - Null\n      - Void", ["Null", "Void"]),
        ("[“Pay”]", ["“Pay”"]),
    ],
)
def test_options_are_read_as_their_writer_sees_them(typed, options):
    assert list(clean(question(typed)).questions[0].wrong) == options


@pytest.mark.parametrize(("typed", "answer"), [("“Pay”", "Pay"), ("Null", "Null")])
def test_the_answer_is_read_like_the_options_and_the_question_keeps_its_key(typed, answer):
    (found,) = clean(question("[“Push”]", typed)).questions
    assert (found.key, found.answer, found.wrong) == ("“Which?”", answer, ("Push",))


def test_a_quote_that_is_never_closed_swallows_no_option():
    pack = assert_problem(question("[“Take, “Push”, Wait]"), 4, "does not close it", "Close it", warning=True)
    assert pack.questions[0].wrong == ("“Take", "Push", "Wait")


def test_an_option_lost_to_a_comment_is_pointed_out():
    assert_problem(question("\n      - #1 seat\n      - Push"), 5, "'#1 seat' is dropped", "quotes", warning=True)
