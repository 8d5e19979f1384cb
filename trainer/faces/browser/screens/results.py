"""The results of a session, and another look at each mistake."""

from collections.abc import Sequence
from functools import partial

from trainer.faces.browser.picture import picture
from trainer.faces.browser.screens import blocks
from trainer.faces.browser.screens.blocks import Meter
from trainer.faces.browser.screens.notes import feedback_notes, note
from trainer.faces.browser.screens.reading import notice_page
from trainer.faces.browser.screens.table import sheet
from trainer.faces.browser.screens.usher import Json, Usher, page
from trainer.practice.commands import Redo
from trainer.practice.scene import Again, Results, Review, SkillResult
from trainer.practice.visit import Visit

# No letter here is a step at the table, so a key typed ahead starts nothing.
_REDO = {Again.MISSED: ("Redo the missed", "m"), Again.SLOW: ("Redo the slow", "z")}


def results_page(usher: Usher, visit: Visit) -> Json:
    scene = visit.scene()
    if scene.overtaken:
        said = "That step has already been answered in another window, which has the round."
        return notice_page(usher, "Open elsewhere", [said])
    if (results := scene.results) is None:
        return notice_page(usher, scene.title, ["An exam says nothing until its end."])
    shown = [
        blocks.headline(results.headline),
        blocks.text(scene.trouble, tone="fault"),
        blocks.meters("Skills", map(_skill, results.skills)),
        blocks.text(*results.notes, results.withheld),
    ]
    if not results.withheld:
        shown.append(_mistakes(usher, results.mistakes))
    if results.printout:
        save = partial(_save, usher, results)
        shown.append(
            blocks.buttons([usher.button("Save a page", save, "f", detail="These results, to print or send.")])
        )
    redo = [usher.button(_REDO[each][0], partial(_redo, usher, visit, each), _REDO[each][1]) for each in results.redo]
    return page(
        usher, f"Results: {results.title}", shown, foot=[*redo, usher.button("Done", usher.back, "q", main=True)]
    )


def _skill(skill: SkillResult) -> Meter:
    time = "" if skill.seconds is None else f" · median {skill.seconds:.1f} s"
    detail = skill.in_words("right") + time
    return Meter(skill.name, skill.per_cent, f"{skill.per_cent}%", detail, tone="right" if skill.per_cent >= 90 else "")


def _mistakes(usher: Usher, mistakes: Sequence[Review]) -> Json:
    if not mistakes:
        return blocks.text("No mistakes.", tone="right")
    links = [
        usher.link(
            each.ask or each.title or f"Mistake {n + 1}",
            partial(_mistake_page, mistakes=mistakes, index=n),
            detail=each.feedback.paragraphs[0].text,
        )
        for n, each in enumerate(mistakes)
    ]
    return blocks.buttons(links, title="Mistakes: pick one to see it again")


def _redo(usher: Usher, visit: Visit, which: Again) -> None:
    visit.send(Redo(which))
    usher.deal(visit, in_place=True)


def _save(usher: Usher, results: Results) -> None:
    from trainer.reports.html.result import file_name, result_page

    usher.download(file_name(results), result_page(results, usher.front.settings().trainee))


def _mistake_page(usher: Usher, mistakes: Sequence[Review], index: int) -> Json:
    def turn(label: str, key: str, by: int) -> Json:
        other = partial(_mistake_page, mistakes=mistakes, index=(index + by) % len(mistakes))
        return usher.button(label, partial(usher.open, other, in_place=True), key)

    review = mistakes[index]
    table, payout = review.feedback.table, review.feedback.payout
    turns = [turn("Previous", "arrowleft", -1), turn("Next", "arrowright", 1)] if len(mistakes) > 1 else []
    return {
        "kind": "table",
        "phase": "feedback",
        "title": "Mistakes",
        "subtitle": review.title,
        "place": f"Mistake {index + 1} of {len(mistakes)}",
        "back": usher.button("Back", usher.back, "escape", "q"),
        "clock": None,
        "tools": [],
        "picture": picture(table, shows_working=review.shows_working, payout=payout) if table else None,
        "sheet": None if table else sheet(review.ask, review.options, review.right),
        "notes": [note("", review.ask, "quiet")] * bool(table and review.ask) + feedback_notes([review.feedback]),
        "panel": {"kind": "buttons", "buttons": [*turns, usher.button("Done", usher.back, "enter", main=True)]},
    }
