"""The letter for each action, which is the same in every face."""

from trainer.grading.answers import Action

KEYS = {
    Action.CARD: "h",
    Action.MOVE_ON: "s",
    Action.SPLIT: "v",
    Action.DOUBLE_DOWN: "d",
    Action.DOUBLE_UP: "u",
    Action.SURRENDER: "g",
    Action.PAY: "p",
    Action.TAKE: "t",
    Action.PUSH: "x",
    Action.TAKE_PART: "a",
    Action.REFUSE: "r",
    Action.OFFER: "i",
    Action.LIMIT: "l",
    Action.PEEK: "k",
    Action.REVEAL: "o",
}
HINT_KEY = "n"
