"""What the person who runs the server can choose."""

import os
from dataclasses import dataclass

PREFIX = "SUSHI_SCORE_"
GAMES_PER_MINUTE = 600


def default_database() -> str:
    """Return the path of the SQLite file in the user's data folder."""
    from platformdirs import user_data_path  # imported late, since the pocket site lacks it

    return str(user_data_path("sushi-score", appauthor=False) / "games.db")


@dataclass(frozen=True)
class Settings:
    database: str
    public_url: str | None = None
    games_per_minute: int = GAMES_PER_MINUTE
    host: str | None = None  # where `serve` listens; unknown under another server
    trusted_proxy: str | None = None
    on_phone: bool = False  # the pocket site, which no other phone can reach

    @classmethod
    def from_environment(cls) -> "Settings":
        return cls(
            os.environ.get(f"{PREFIX}DATABASE") or default_database(),
            os.environ.get(f"{PREFIX}PUBLIC_URL"),
            int(os.environ.get(f"{PREFIX}GAMES_PER_MINUTE") or GAMES_PER_MINUTE),
            trusted_proxy=os.environ.get(f"{PREFIX}TRUSTED_PROXY"),
        )
