"""What a trainee must be good at to be ready for one house, and the drill for each."""

from enum import StrEnum

from trainer.formats.standards import Standards
from trainer.game.house import House
from trainer.game.skills import Skill
from trainer.practice.drills.drill import DRILL_FOR_TOPIC
from trainer.text.drills import SKILL_NAMES, drill_label


class GameTopic(StrEnum):
    """By its drill's name. Its answers are saved as payouts and signals, so it is judged on that drill alone."""

    BONUSES = "bonuses"
    FREE_BETS = "free-bets"


Topic = Skill | GameTopic
_AS_FAST_AS = {GameTopic.BONUSES: Skill.BLACKJACKS, GameTopic.FREE_BETS: Skill.PAYOUTS}


def called_for(house: House, standards: Standards) -> list[Skill]:
    busy = house.calls or house.case_bets or standards.shift
    used = {Skill.SIDE_BETS: house.side_bets, Skill.LIMITS: busy, Skill.CALLS: house.calls, Skill.INCIDENTS: busy}
    return [skill for skill in DRILL_FOR_TOPIC if used.get(skill, True)]


def game_topics(house: House) -> list[GameTopic]:
    """One bonus is enough, as the drill deals only the house's own."""
    used = {GameTopic.BONUSES: bool(house.bonuses), GameTopic.FREE_BETS: house.has_free_bets}
    return [topic for topic in GameTopic if used[topic]]


def drill_for(topic: Topic) -> str:
    return topic.value if isinstance(topic, GameTopic) else DRILL_FOR_TOPIC[topic]


def topic_name(topic: Topic) -> str:
    return drill_label(topic) if isinstance(topic, GameTopic) else SKILL_NAMES[topic]


def target_of(topic: Topic, standards: Standards) -> float:
    return standards.targets[_AS_FAST_AS[topic] if isinstance(topic, GameTopic) else topic]
