"""The score sheet as plain text, for the command line."""

from scoring import Result


def text_sheet(title: str, result: Result) -> str:
    lines = [title if result.finished else f"{title} (not finished)"]
    for player in sorted(result.players, key=lambda player: player.place):
        sums = [*player.rounds, *([player.end] if player.end else [])]
        detail = f" ({', '.join(map(str, sums))})" if len(sums) > 1 else ""
        lines += ["", f"{player.place}. {player.name}: {player.total}{detail}"]
        for line in player.lines:
            when = f"round {line.round}" if line.round else "end"
            lines.append(f"   {when:<7} {line.points:>4}  {line.why}")
    notes = [f"Warning: {warning.message}" for warning in result.warnings]
    if result.tie_break:
        notes.insert(0, result.tie_break)
    return "\n".join([*lines, "", *notes]).rstrip()
