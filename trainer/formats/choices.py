"""The names that a class file and the command line choose from. It imports nothing, as every command loads it."""

DRILL_NAMES = ("totals", "signals", "draws", "outcomes", "blackjacks", "insurance", "chips", "table", "errors")
MODE_NAMES = ("learn", "practice", "exam")
