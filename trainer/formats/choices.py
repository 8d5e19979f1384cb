"""The names that a class file and the command line choose from. Every command loads it, so keep it light."""

from trainer.text.drills import DRILL_SUMMARIES

DRILL_NAMES = tuple(DRILL_SUMMARIES)
MODE_NAMES = ("learn", "practice", "exam")
