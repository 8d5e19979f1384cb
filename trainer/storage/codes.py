"""Sign-in codes, and the sign-ins that they give. Only hashes of either are kept."""

import hashlib
import re
import secrets
import time
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path

from trainer.storage import store
from trainer.storage.class_records import require_saving
from trainer.storage.database import Database
from trainer.storage.store import insert

FILE_NAME = "codes.sqlite"
SIGN_IN_HOURS = 12
_ROUNDS = 30_000
_MIGRATIONS = (
    """
    CREATE TABLE salt (only INTEGER PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE codes (trainee TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE);
    CREATE TABLE sign_ins (hash TEXT PRIMARY KEY, trainee TEXT NOT NULL, until REAL NOT NULL);
    """,
)


def _token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Codes:
    """Students are known here by their trainee keys. Raises `Unusable` where the file cannot be used."""

    def __init__(self, folder: Path, now: Callable[[], float] = time.time) -> None:
        with closing(Database(folder / store.FILE_NAME)) as results:  # nobody is let in whose answers would be lost
            require_saving(results)
        self.database, self.now = Database(folder / FILE_NAME, _MIGRATIONS), now
        # A code alone says who signs in, so the salt is the class's and not each student's.
        self.database.write(insert("salt", {"only": 1, "value": secrets.token_hex(16)}))
        salts = self.database.read("SELECT value FROM salt")
        require_saving(self.database)
        self._salt = salts[0][0].encode()

    def close(self) -> None:
        self.database.close()

    def _hash(self, code: str) -> str:
        bare = re.sub(r"[^A-Z0-9]", "", unicodedata.normalize("NFKC", code).upper())
        return hashlib.pbkdf2_hmac("sha256", bare.encode(), self._salt, _ROUNDS).hex()

    def holders(self) -> set[str]:
        rows = self.database.read("SELECT trainee FROM codes")
        require_saving(self.database)  # or damage would pass for a class with no codes
        return {key for (key,) in rows}

    def give(self, codes: Mapping[str, str]) -> None:
        """Each replaces its student's old code, and signs them out everywhere."""
        self.database.write(
            *(insert("codes", {"trainee": key, "hash": self._hash(code)}, "OR REPLACE") for key, code in codes.items()),
            *(("DELETE FROM sign_ins WHERE trainee = ?", (key,)) for key in codes),
        )
        require_saving(self.database)

    def owner(self, code: str) -> str | None:
        rows = self.database.read("SELECT trainee FROM codes WHERE hash = ?", self._hash(code))
        return rows[0][0] if rows else None

    def sign_in(self, key: str) -> str:
        """The token for the browser to keep. It outlives the server, so a restart signs nobody out."""
        token = secrets.token_urlsafe(32)
        self.database.write(
            ("DELETE FROM sign_ins WHERE until < ?", (self.now(),)),
            insert(
                "sign_ins", {"hash": _token_hash(token), "trainee": key, "until": self.now() + SIGN_IN_HOURS * 3600}
            ),
        )
        return token

    def signed_in(self, token: str) -> str | None:
        query = "SELECT trainee FROM sign_ins WHERE hash = ? AND until > ?"
        rows = self.database.read(query, _token_hash(token), self.now())
        return rows[0][0] if rows else None

    def sign_out(self, token: str) -> None:
        self.database.write(("DELETE FROM sign_ins WHERE hash = ?", (_token_hash(token),)))
