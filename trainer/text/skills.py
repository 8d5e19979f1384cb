"""What the skills are called."""

from trainer.game.skills import Skill

SKILL_NAMES: dict[Skill, str] = {skill: skill.capitalize() for skill in Skill} | {
    Skill.SIDE_BETS: "Side bets",
    Skill.CATCHES: "Mistakes found",
    Skill.CLEAN_ROUNDS: "Correct rounds",
    Skill.NAMING: "Mistakes named",
}
