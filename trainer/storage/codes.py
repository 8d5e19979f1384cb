"""Making and checking sign-in codes, the passes in slips' QR codes, and the sign-ins that they give.

Only their hashes are kept.
"""

import hashlib
import re
import secrets
import time
import unicodedata
from collections.abc import Callable, Collection, Mapping
from contextlib import closing
from pathlib import Path

from trainer.storage import store
from trainer.storage.database import Database, Records
from trainer.storage.rows import insert

FILE_NAME = "codes.sqlite"
SIGN_IN_HOURS = 12
_ROUNDS = 30_000
_MIGRATIONS = (
    """
    CREATE TABLE salt (only INTEGER PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE codes (trainee TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE);
    CREATE TABLE sign_ins (hash TEXT PRIMARY KEY, trainee TEXT NOT NULL, until REAL NOT NULL);
    """,
    """
    CREATE TABLE passes (trainee TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE);
    ALTER TABLE sign_ins ADD COLUMN scanned INTEGER NOT NULL DEFAULT 0;
    """,
    """
    ALTER TABLE passes ADD COLUMN spent INTEGER NOT NULL DEFAULT 0;
    UPDATE passes SET spent = 1 WHERE trainee IN (SELECT trainee FROM sign_ins);
    ALTER TABLE sign_ins RENAME TO earlier_sign_ins;
    CREATE TABLE sign_ins (hash TEXT PRIMARY KEY, trainee TEXT NOT NULL, until REAL NOT NULL);
    INSERT INTO sign_ins (hash, trainee, until) SELECT hash, trainee, until FROM earlier_sign_ins;
    DROP TABLE earlier_sign_ins;
    """,
)


INSTRUCTOR = "instructor"  # whom the one code of `instructor_codes` is given to
LENGTH = 10
ALPHABET = "34679ACDEFHJKMNPRTWXY"  # no two look alike on paper, and 10 of them hold 44 bits


def new_code() -> str:
    letters = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    return f"{letters[: LENGTH // 2]}-{letters[LENGTH // 2 :]}"


def _token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Codes(Records):
    """Students are known here by their trainee keys. Raises `Unusable` where the file cannot be used."""

    def __init__(self, folder: Path, now: Callable[[], float] = time.time, *, file: str = FILE_NAME) -> None:
        with closing(store.Store(folder / store.FILE_NAME)) as results:  # nobody is let in whose answers would be lost
            results.require_saving()
        self.database, self.now = Database(folder / file, _MIGRATIONS), now
        # A code alone says who signs in, so the salt is the class's and not each student's.
        self.database.write(insert("salt", {"only": 1, "value": secrets.token_hex(16)}))
        salts = self.database.read("SELECT value FROM salt")
        self.require_saving()
        self._salt = salts[0][0].encode()

    def _hash(self, code: str) -> str:
        bare = re.sub(r"[^A-Z0-9]", "", unicodedata.normalize("NFKC", code).upper())
        return hashlib.pbkdf2_hmac("sha256", bare.encode(), self._salt, _ROUNDS).hex()

    def holders(self) -> set[str]:
        rows = self.database.read("SELECT trainee FROM codes")
        self.require_saving()  # or damage would pass for a class with no codes
        return {key for (key,) in rows}

    def give(self, codes: Mapping[str, str], passes: Mapping[str, str] | None = None) -> None:
        """Each replaces its student's old code and pass, and signs them out everywhere."""
        self.database.write(
            *(insert("codes", {"trainee": key, "hash": self._hash(code)}, "OR REPLACE") for key, code in codes.items()),
            *(("DELETE FROM sign_ins WHERE trainee = ?", (key,)) for key in codes),
            *(("DELETE FROM passes WHERE trainee = ?", (key,)) for key in codes),
            *(insert("passes", {"trainee": key, "hash": _token_hash(each)}) for key, each in (passes or {}).items()),
        )
        self.database.forget_backlog()  # nobody is shown these codes if they are not saved now
        self.require_saving()

    def owner(self, code: str) -> str | None:
        rows = self.database.read("SELECT trainee FROM codes WHERE hash = ?", self._hash(code))
        return rows[0][0] if rows else None

    def bearer(self, scanned: str, *, spent: bool = False) -> str | None:
        """Whose pass this is, if it has yet to be used; or with `spent`, if it has been."""
        query = "SELECT trainee FROM passes WHERE hash = ? AND spent = ?"
        rows = self.database.read(query, _token_hash(scanned), spent)
        return rows[0][0] if rows else None

    def sign_in(self, key: str) -> str:
        """The token for the browser to keep. It outlives the server, so a restart signs nobody out.

        Any sign-in spends the student's pass. A browser's history may hold it, and the server may never hear that the
        browser has changed hands.
        """
        token, until = secrets.token_urlsafe(32), self.now() + SIGN_IN_HOURS * 3600
        self.database.write(
            ("DELETE FROM sign_ins WHERE until < ?", (self.now(),)),
            insert("sign_ins", {"hash": _token_hash(token), "trainee": key, "until": until}),
            ("UPDATE passes SET spent = 1 WHERE trainee = ?", (key,)),
        )
        return token

    def signed_in(self, token: str) -> str | None:
        query = "SELECT trainee FROM sign_ins WHERE hash = ? AND until > ?"
        rows = self.database.read(query, _token_hash(token), self.now())
        return rows[0][0] if rows else None

    def ended(self, tokens: Collection[str]) -> set[str]:
        """Those that no longer sign anyone in."""
        rows = self.database.read("SELECT hash FROM sign_ins WHERE until > ?", self.now())
        current = {hash_ for (hash_,) in rows}
        return {token for token in tokens if _token_hash(token) not in current}

    def sign_out(self, token: str) -> None:
        self.database.write(("DELETE FROM sign_ins WHERE hash = ?", (_token_hash(token),)))

    def sign_out_all_but(self, keys: Collection[str]) -> None:
        gone = [row for row in self.database.read("SELECT DISTINCT trainee FROM sign_ins") if row[0] not in keys]
        if gone:
            self.database.write(*(("DELETE FROM sign_ins WHERE trainee = ?", row) for row in gone))


def instructor_codes(folder: Path) -> Codes:
    """In a file of their own, so that nothing of a student's can be taken for the instructor's. Raises `Unusable`."""
    return Codes(folder, file="instructor.sqlite")
