"""The menu inside a learning system. It leads with the work that is reported."""

from functools import partial

from trainer.classroom import assignments
from trainer.classroom.scorm.account import ScormAccount
from trainer.classroom.scorm.required import Required, final_status, left_to_do
from trainer.formats.packs.reader import Pack
from trainer.game.value import replace
from trainer.library.finding import is_lesson
from trainer.pages import menu, practice
from trainer.pages.assignments import assignment_button
from trainer.pages.blocks import Block, Button, Buttons, Page, prose
from trainer.pages.navigator import Navigator
from trainer.pages.plan import plan_button
from trainer.pages.results import deals
from trainer.text.numbers import counted

_NO_SYSTEM = (
    "You did not open this page from a learning system, so nothing is saved or reported. To have your work counted, "
    "open the trainer from your course."
)
_IF_REFUSED = "If this message stays, sign in to your learning system again, and open the trainer on this device."
_NOT_COUNTED = "Your learning system has opened the trainer for practice only. What you do now is not reported."
_NO_STUDENT = "Your learning system did not say who you are, so this device does not keep your answers."


def scorm_menu(nav: Navigator, account: ScormAccount) -> Page:
    buttons = {each.source: _button(nav, account, each) for each in account.required}
    left = [each.source for each in left_to_do(account.required, account.best)]
    started = (source for source in left if buttons[source].status == "started")
    lead = [replace(buttons[next(started, left[0])], keys=("next",))] if left else []
    best = practice.best_results(nav)
    course, drills = practice.main_places(nav, best)
    lessons = sum(isinstance(each.work, Pack) and is_lesson(each.work.path) for each in account.required)
    other_lessons = [course] if lessons < len(account.lessons) else []
    places = [plan_button(nav, None), *other_lessons, drills, menu.progress_button(nav)]
    titles = {each.title for each in account.required}
    links = [
        assignment_button(nav, account, account.standing(each)) for each in account.class_.assignments if each.link
    ]
    leave = Button("Finish for now", account.leave, detail="Send your results, and stop.")
    blocks: list[Block] = [
        prose(account.trouble, account.is_refused and _IF_REFUSED, tone="fault"),
        prose(_limit(account), tone="slip"),
        prose(_standing(account, len(left)), tone="" if left else "right"),
        Buttons("Your next step", lead, "lead"),
        Buttons("", [leave] if account.launch.counts else []),
        Buttons("Required work", list(buttons.values())),
        Buttons("To read or watch", links),
        Buttons("", places, "tiles"),
        *menu.mode_and_tools(nav),
        Buttons("More practice", practice.more_practice(nav, best)),
        Buttons("Other packs", [each for each in practice.pack_buttons(nav, best) if each.label not in titles]),
    ]
    return Page("Dealer trainer", blocks, None, subtitle=menu.subtitle(account))


def _limit(account: ScormAccount) -> str:
    launch = account.launch
    if not launch.counts:
        return _NOT_COUNTED if launch.found else _NO_SYSTEM
    return "" if launch.student_id else _NO_STUDENT


def _standing(account: ScormAccount, left: int) -> str:
    verb = "passed" if final_status(account.required) == "passed" else "finished"
    whole = len(account.required)
    count = f"{whole - left} of {counted(whole, 'part')} of" if left else "all of"
    score = f" Your score is {account.score:g}%." if account.launch.counts and account.score is not None else ""
    return f"You have {verb} {count} your required work.{score}"


def _button(nav: Navigator, account: ScormAccount, required: Required) -> Button:
    work, best = required.work, account.best.get(required.source)
    if isinstance(work, Pack):
        mark = "" if work.pass_mark is None else f" The pass mark is {work.pass_mark:g}%."
        button = Button(required.title, partial(practice.open_pack, nav, work), detail=f"{work.size}.{mark}")
    else:
        terms = assignments.terms(account.class_, work)
        button = Button(required.title, deals(nav, partial(account.attempt, work)), detail=terms)
    if best and best.done:
        word = "finished" if work.pass_mark is None else "passed"
        return replace(button, status=f"best {best.per_cent}%, {word}", tone="right")
    if account.store.unfinished(account.trainee, required.source):
        return replace(button, status="started")
    return replace(button, status=f"best {best.per_cent}%" if best else "to do")
