"""What every way to play offers."""

from typing import ClassVar

from scorepad.play.record import Record


class Way:
    name: ClassVar[str]  # also the folder of its templates
    has_rounds: ClassVar[bool] = False

    def __init__(self, record: Record) -> None:
        self.record = record

    def template(self, page: str) -> str:
        return f"{self.name}/{page}.html"

    @property
    def is_secret(self) -> bool:
        """Whether the standings are hidden for now."""
        return False
