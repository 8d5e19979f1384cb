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
    Action.EXCHANGE: "e",
    Action.DEAL: "f",  # the first card. Not Enter, which must never cost a mark
    Action.CALL: "c",
}
MORE_KEY = "m"
SIGNS_KEY = "y"  # pay tables, limits and calls
OPTION_KEYS = "1234567890-"  # a house can have eleven calls
HINT_KEY = "n"
READ_MORE_KEY = "r"
RULES_KEY = "b"  # the rulebook, or the one rule behind a correction
HANDFULS = (1, 5, 20)  # how many chips are cut from the rack at once
