"""Run by CI with the installed wheel, outside the checkout: the screens, packs and templates are all there."""

import asyncio
from pathlib import Path

import trainer
from trainer.faces.tui.app import TrainerApp
from trainer.pages.menu import open_menu
from trainer.pages.navigator import Face, Navigator
from trainer.reports.html.result import result_page
from trainer.storage.store import Store, Trainee
from trainer.trainee.account import Account


async def main():
    assert "site-packages" in Path(trainer.__file__).parts
    open_menu(nav := Navigator(Account(Store()), Face.TERMINAL, {"motion": False}))
    app = TrainerApp(nav)
    async with app.run_test() as pilot:
        await pilot.press("escape")  # past setup
        visit = app.screen.visit
        await pilot.press("enter", "h", "s", "s", "o", "h", "s", "t", "p", "1", "0", "enter", "enter")
        assert "The course" in app.export_screenshot().replace("&#160;", " ")
    assert "1 of 1 correct" in result_page(visit.scene().results, Trainee())
    print("The installed wheel deals a round.")


if __name__ == "__main__":
    asyncio.run(main())
