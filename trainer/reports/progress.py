"""A trainee's progress, as JSON."""

from typing import Any

from trainer.text.mistakes import MISTAKES
from trainer.trainee.progress import Day, Progress


def progress_json(progress: Progress) -> dict[str, Any]:
    def days(listed: list[Day]) -> list[dict[str, Any]]:
        return [day._asdict() | {"day": day.day.isoformat()} for day in listed]

    trainee = progress.trainee
    return {
        "trainee": {"name": trainee.name, "student_id": trainee.student_id, "email": trainee.email},
        "answers": sum(topic.answers for topic in progress.topics),
        "skills": [
            {
                "skill": t.topic,
                "mastery": t.mastery,
                "answers": t.answers,
                "accuracy": t.accuracy,
                "seconds": t.seconds,
                "target": t.target,
                "days": days(t.days),
            }
            for t in progress.topics
        ],
        "days": days(progress.days),
        "mistakes": [{"id": mistake, "name": MISTAKES[mistake].name, "count": n} for mistake, n in progress.mistakes],
        "days_in_a_row": progress.streak.days,
        "most_days_in_a_row": progress.streak.longest,
        "sprints": [best._asdict() | {"day": best.day.isoformat()} for best in progress.bests],
        "pace": [
            {
                "day": p.day.isoformat(),
                "hands": p.hands,
                "seconds": round(p.seconds, 1),
                "hands_an_hour": p.hands_an_hour,
            }
            for p in progress.paces
        ],
    }
