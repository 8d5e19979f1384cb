"""Plain mode: the same session, line by line, for screen readers and pipes."""

import sys
from collections.abc import Iterable, Iterator, Sequence

from trainer.desk.desk import Desk, Offer
from trainer.formats.problems import printable
from trainer.game.chips import cut
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.steps import Do
from trainer.game.view import HandView, Laid, SeatView, TableView
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import NEEDS_AMOUNT, Action
from trainer.practice.items import ask_of
from trainer.practice.plans import Mode
from trainer.practice.score import Score
from trainer.practice.session import Phase, Scene, Session
from trainer.reports import score as score_words
from trainer.reports.progress import progress_lines
from trainer.reports.rules import glossary_section, rule_sections, section_lines
from trainer.text import controls as words
from trainer.text.controls import ASKS
from trainer.text.felt import felt
from trainer.text.instructions import instruction

_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_RESULTS = {Do.PAY: "paid", Do.TAKE: "taken", Do.PUSH: "pushed", Do.SURRENDER: "surrendered"}
_COMMANDS = {
    **{name: action for action, control in words.CONTROLS.items() for name in (control.key, control.word)},
    **dict.fromkeys(("hit", "draw"), Action.CARD),
    **dict.fromkeys(("stand", "stop", "move on"), Action.MOVE_ON),
    **dict.fromkeys(("offer insurance", "offer-insurance"), Action.OFFER),
    "limit": Action.LIMIT,
}
_OTHER_COMMANDS = (
    "seat N, seat N hand M, dealer: move the marker. table, felt: say it again. hint, rules, words, help, quit."
)


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line), flush=True)


def _ask(prompt: str = ">") -> str | None:
    """None at the end of the input."""
    print(printable(prompt), end=" ", flush=True)
    line = sys.stdin.readline()
    if not line or not sys.stdin.isatty():
        print(printable(line.strip()))
    return " ".join(line.lower().split()) if line else None


def _cards(cards: Sequence[Laid]) -> str:
    names = (
        "one face down" if not card else _RANKS.get(card.rank, card.rank) + " sideways" * side for card, side in cards
    )
    return ", ".join(names)


def _chips(amount: Money, house: House, working: bool) -> str:
    runs = " and ".join(f"{n} {chip.colour} {house.money(chip.value)}" for chip, n in cut(amount, house.chips))
    return f"{runs}, making {house.money(amount)}" if working else runs


def _hand(table: TableView, seat: SeatView, hand: HandView, working: bool) -> str:
    total = words.shown_total(hand.cards, split=len(seat.hands) > 1) if working else ""
    parts = [_cards(hand.cards) + (f" ({total})" if total else "")]
    stacks = [("Bet", hand.bet), ("Double", hand.doubled)]
    stacks += [
        (each.wager.kind.capitalize(), each.amount) for each in seat.wagers if hand.wager.hand == 1 and not each.settled
    ]
    if hand.settled:
        parts.append(_RESULTS[hand.settled.do].capitalize())
        stacks = stacks[2:]
    parts += [f"{label}: {_chips(amount, table.house, working)}" for label, amount in stacks if amount]
    parts += [f'Says "{ASKS[seat.asks]}"'] if seat.asks else []
    name = f"{words.spot_name(table, hand.wager).capitalize()}: " * bool(table.dealer)
    return f"{name}{'. '.join(filter(None, parts))}."


def table_lines(table: TableView, working: bool) -> list[str]:
    lines = [_hand(table, seat, hand, working) for seat in table.seats for hand in seat.hands]
    if table.dealer:
        total = words.shown_total(table.dealer) if working else ""
        peek = words.peek_result(table)
        found = f" The peek: {peek.lower()}." if peek else ""
        lines.append(f"Dealer: {_cards(table.dealer)}{f' ({total})' if total else ''}.{found}")
    return lines


def _marker_line(table: TableView, working: bool) -> str:
    if table.marker is None:
        return "No seat is marked. Pick the one at which to start."
    parts = [f"Marker: {words.spot_name(table, table.marker)}."]
    if gesture := table.gesture:
        parts.append(words.movement(gesture))
        parts += [f'The player says "{words.speech(gesture)}"'] * bool(words.speech(gesture))
        parts += [f"Added: {_chips(gesture.chips, table.house, working)}."] if gesture.chips else []
    return " ".join(filter(None, parts))


def _felt_line(house: House) -> str:
    return f"The felt, {house.name}: {'. '.join(line for part in felt(house) for line in part)}.".replace(
        "BJ", "blackjack"
    )


def score_lines(score: Score) -> Iterator[str]:
    yield f"Results: {score.plan.title}. {score_words.score_headline(score)}"
    for skill in score.skills:
        time = f", median {skill.seconds:.1f} seconds" * score.timed
        yield f"{skill.name}: {score_words.skill_count(skill, 'right')}{time}."
    yield from score_words.score_notes(score)
    for item, mark in score.mistakes if score.mode is Mode.EXAM else ():
        yield " ".join(
            [
                ask_of(item) or f"{item.title}:" * bool(item.title),
                *(" ".join(line) for line in words.feedback_lines(mark, words.words_to_type)),
            ]
        ).strip()


class _Sitting:
    """Says only what has changed, so that a screen reader does not repeat the table after every step."""

    def __init__(self, desk: Desk, session: Session) -> None:
        self.desk, self.session = desk, session
        self.position, self.trouble = 0, ""
        self.house: House | None = None
        self.said: list[str] = []

    def run(self) -> None:
        session = self.session
        _say([f"{session.plan.title}. Type help for the commands."])
        while session.phase is not Phase.FINISHED:
            scene = session.scene()
            if self.trouble != self.desk.store.trouble:
                self.trouble = self.desk.store.trouble
                print(printable(self.trouble), file=sys.stderr)
            if scene.phase is Phase.ASKING:
                self.describe(scene)
                self.obey(_ask(), scene)
                continue
            if scene.phase is Phase.INTRO:
                _say(session.plan.intro.split("\n"))
            elif scene.phase is Phase.FEEDBACK:
                _say(
                    " ".join(line).strip()
                    for mark in scene.feedback
                    for line in words.feedback_lines(mark, words.words_to_type)
                )
            else:
                self.describe(scene)
                _say([f"The round is over. {scene.note}".strip()])
            session.proceed()

    def describe(self, scene: Scene) -> None:
        session, table = self.session, scene.table
        if self.position != session.position:
            self.position, self.said = session.position, []
            count = f" of {session.plan.count}" * bool(session.plan.count)
            _say(["", f"{session.position}{count}. {scene.title}".strip()])
        if table and table.dealer and table.house != self.house:
            self.house = table.house
            _say([_felt_line(table.house)])
        lines = table_lines(table, scene.shows_working) if table else []
        _say(line for line in lines if line not in self.said)
        self.said = lines
        if scene.phase is Phase.ASKING:
            marker = _marker_line(table, scene.shows_working) if table and table.dealer else ""
            _say(filter(None, (scene.message, marker, scene.ask)))
            _say(f"{n}. {option}" for n, option in enumerate(scene.options, 1))
            if guide := session.guide():
                _say([f"{guide[0]} Type: {words.CONTROLS[guide[1].action].word}"])
            session.message = ""

    def obey(self, line: str | None, scene: Scene) -> None:
        session = self.session
        if line in (None, "quit", "q", "exit"):
            session.leave()
        elif line in ("help", "?"):
            _say(f"{c.word}{' AMOUNT' * (a in NEEDS_AMOUNT)}: {c.help}." for a, c in words.CONTROLS.items())
            _say([_OTHER_COMMANDS])
        elif line in ("rules", "words"):
            sections = [glossary_section()] if line == "words" else rule_sections(self.house or self.desk.drill_house)
            _say(["That is closed in an exam."] if session.mode is Mode.EXAM else section_lines(sections))
        elif line in ("table", "felt"):
            self.said, self.house = ([], self.house) if line == "table" else (self.said, None)
        elif line in ("hint", "n"):
            session.hint()
            _say(filter(None, [session.scene().hint]))
        elif not line:
            session.proceed()
        elif self.answer(line, scene):
            after = session.scene()
            if last := after.last:
                paid = f" Chips: {_chips(last.payout, last.table.house, False)}." if last.payout and last.table else ""
                _say([f"Right. {last.due}{paid}"] if last is not scene.last else [])
            if (round_ := session.exercise.item.round) and session.position == self.position and not after.feedback:
                _say(f"The table does this: {instruction(round_.house, step)}" for step in session.performed())

    def answer(self, line: str, scene: Scene) -> bool:
        """False if the line was not an answer. That never costs anything."""
        session = self.session
        if scene.wants == "choice":
            if line not in map(str, range(1, len(scene.options) + 1)):
                session.message = f"Type a number from 1 to {len(scene.options)}."
                return False
            session.choose(int(line) - 1)
            return True
        if scene.wants != "step":
            return session.enter(line.removeprefix("pay "))
        if self.move(line):
            return False
        name = max((name for name in _COMMANDS if f"{line} ".startswith(f"{name} ")), key=len, default="")
        action, typed = _COMMANDS.get(name), line[len(name) :].strip()
        action = Action.TAKE_PART if action is Action.TAKE and typed and Action.TAKE_PART in scene.actions else action
        if action is None or action not in scene.actions or (typed and action not in NEEDS_AMOUNT):
            session.message = f"Not counted. Type one of: {', '.join(words.CONTROLS[a].word for a in scene.actions)}."
            return False
        if session.exercise.needs_amount(action) and not typed and (spot := session.aim(action)) and scene.table:
            typed = _ask(words.amount_prompt(scene.table, action, spot) + ":") or ""
        return session.act(action, typed)

    def move(self, line: str) -> bool:
        numbers = [int(word) for word in line.split() if word in tuple("01234567")]
        if line == "dealer":
            self.session.move(DEALER)
        elif line.split()[0] in ("seat", *"01234567") and len(numbers) == 2:
            self.session.move(Wager(numbers[0], numbers[1]) if any(numbers) else DEALER)
        elif line.split()[0] in ("seat", *"01234567") and numbers:
            self.session.move_to_seat(numbers[0])
        else:
            return False
        return True


def deal(desk: Desk, session: Session) -> None:
    """Runs a session to its results, and then whatever the trainee chooses to redo."""
    while True:
        _Sitting(desk, session).run()
        if session.overtaken:
            _say(["That step has already been answered in another window."])
            return
        score = session.score()
        _say(["", *score_lines(score)])
        again = {name: items for name, items in (("missed", score.missed), ("slow", score.slow)) if items}
        if not again or not sys.stdin.isatty():
            return
        if (choice := _ask(f"Type {' or '.join(again)} to redo those, or Enter to finish:")) not in again:
            return
        session = desk.redo(f"Again: {choice}", again[choice])


def menu(desk: Desk) -> None:
    if session := desk.opening() if sys.stdin.isatty() else None:
        _Sitting(desk, session).run()
    offers: list[Offer] = []
    while True:
        offers = offers or [offer for section in desk.menu() for offer in section.offers]
        _say(
            f"{n}: {offer.label.strip()}{f' ({offer.status})' * bool(offer.status)}"
            for n, offer in enumerate(offers, 1)
        )
        line = _ask(f"Type a number, or mode (now {desk.mode}), progress or quit:")
        if line in (None, "quit", "q", "exit"):
            return
        offer, offers = next((each for n, each in enumerate(offers, 1) if line == str(n)), None), []
        if line == "mode":
            desk.next_mode()
        elif line == "progress":
            _say(line for line, _ in progress_lines(desk.progress()))
        elif offer and offer.start:
            deal(desk, offer.start())
        elif offer and offer.further:
            offers = offer.further()
        elif offer:
            _say(map(str, offer.problems))
