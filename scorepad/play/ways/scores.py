"""A game that is known only by its final scores."""

from typing import Any

from scorepad.play.ways.way import Way


class FinalScores(Way):
    name = "scores"

    def tie_breaks(self) -> dict[int, str]:
        why = self.record.result.tie_break
        return {self.record.winners[0].total: why} if why else {}

    def has_played(self, player: int) -> bool:
        return True

    def is_open_to_newcomers(self) -> bool:
        return False

    def _rematch_keys(self) -> dict[str, Any]:
        menus, options = self.record.game.box.menus, self.record.document.get("options", {})
        usual = {"menu": next(iter(menus.presets))} if menus else {}
        return {"options": usual | options | {"rounds": None}} if usual or options else {}
