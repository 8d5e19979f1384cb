"""The tables of the progress file."""

from trainer.storage import first_release
from trainer.storage.opening import Migration

# One for each version of the schema. One that is released never changes: add the next.
MIGRATIONS: tuple[Migration, ...] = (
    """
    CREATE TABLE trainees (key TEXT PRIMARY KEY, name TEXT NOT NULL, student_id TEXT NOT NULL, email TEXT NOT NULL);
    CREATE TABLE settings (trainee TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (trainee, name));
    CREATE TABLE items (hash TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE runs (
        id TEXT PRIMARY KEY, trainee TEXT NOT NULL, source TEXT NOT NULL, title TEXT NOT NULL, mode TEXT NOT NULL,
        seed INTEGER, started REAL NOT NULL, finished REAL, clean INTEGER, out_of INTEGER, passed INTEGER
    );
    CREATE INDEX runs_by_source ON runs (trainee, source, started);
    CREATE TABLE answers (
        run TEXT NOT NULL, number INTEGER NOT NULL, part INTEGER NOT NULL, trainee TEXT NOT NULL,
        position INTEGER NOT NULL, item TEXT NOT NULL, reply TEXT NOT NULL, at REAL NOT NULL, seconds REAL NOT NULL,
        elapsed REAL NOT NULL, hinted INTEGER NOT NULL, result TEXT NOT NULL, skill TEXT NOT NULL, topic TEXT NOT NULL,
        rule TEXT NOT NULL, mistakes TEXT NOT NULL, overpaid INTEGER NOT NULL, PRIMARY KEY (run, number, part)
    );
    CREATE INDEX answers_by_topic ON answers (trainee, topic, at, result, hinted, seconds);
    CREATE INDEX answers_gone_wrong ON answers (trainee, at) WHERE result IN ('fault', 'slip');
    """,
    # What is added is empty in what version 1 saved.
    """
    ALTER TABLE runs ADD terms TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD tally TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD version INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE runs ADD turn REAL;
    ALTER TABLE answers ADD step TEXT NOT NULL DEFAULT '';
    ALTER TABLE answers ADD done TEXT NOT NULL DEFAULT '';
    """,
    # Only a class's file has any.
    """
    CREATE TABLE changes (
        at REAL NOT NULL, trainee TEXT NOT NULL, kind TEXT NOT NULL, source TEXT NOT NULL, title TEXT NOT NULL,
        run TEXT NOT NULL, minutes INTEGER NOT NULL, due TEXT NOT NULL
    );
    CREATE INDEX changes_by_trainee ON changes (trainee);
    """,
    first_release.migrate,
    # No table changes. An earlier release would take an opened link for damage, and set the file aside.
    "",
    # Nor here. It would take the rules, mistakes and houses of Spanish 21 and Free Bet for damage.
    "",
)
