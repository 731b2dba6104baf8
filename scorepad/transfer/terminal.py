"""Words what the `import` command prints about a file, in English."""

from collections.abc import Sequence

from scorepad.transfer.imports import LEAVE, REPLACE, Choices, Plan
from scorepad.transfer.plays import MAY_BE_SUM, ONLY_ZEROS, Role, Unclear
from scorepad.transfer.scored import ScoredGame
from scoring.players import is_placeholder, person

_FLAGS = {  # that settle what a file leaves unclear
    "game": "--game, such as --game sushi-go",
    "dates": "--dates day-first or --dates month-first",
    "encoding": "--encoding, such as --encoding windows-1252",
    "played_on": "--played-on, such as --played-on 2025-03-14",
}
_REMEDIES: dict[str, str] = {
    MAY_BE_SUM: "If it is a game, give it a date.",
    ONLY_ZEROS: "If it is a game, tick it on the import page.",
}


def advice(unclear: Unclear) -> str:
    """Return a question with the flags that answer it."""
    if unclear.hint != "columns":
        return f"{unclear} Add {_FLAGS[unclear.hint]}."
    flags = [
        f'--column "{own.heading}={own.role}" or --column "{own.heading}={own.other}"'
        for own in unclear.columns
        if own.other
    ]
    if not flags:
        return f"{unclear} Give a column its role with --column HEADING=ROLE."
    return f"{unclear} Add {', and '.join(flags)}."


def columns(roles: Sequence[Role]) -> str:
    """List each column with its role, as `--column` would give it."""
    listed = (f"{own.heading}={own.role}{'?' if own.other else ''}" for own in roles)
    return f"Columns: {', '.join(listed)}"


def players(scored_games: Sequence[ScoredGame]) -> str:
    """List the players of all games but those that are in doubt."""
    names = dict.fromkeys(name for own in scored_games if not own.doubt for name in own.players)
    people = {person(name): name for name in names if not is_placeholder(name)}
    return f"Players: {', '.join(people.values()) or 'none'}"


def dry_run(plan: Plan, choices: Choices) -> tuple[str, list[str]]:
    """Return what an import would do, and a line for each game that it would take."""
    counts, lines = plan.counts(choices), []
    for step in plan.steps:
        if (action := choices.action(step)) != LEAVE:
            own, verb = step.scored, "Replace with" if action == REPLACE else "Add"
            totals = dict(own.scores)
            scores = (f"{name} {totals.get(person(name), '')}".strip() for name in own.players)
            lines.append(f"{verb} {own.day} {own.box}: {', '.join(scores)}")
    report = (
        f"Nothing was changed. To add: {counts.added}. To replace: {counts.replaced}."
        f" Already here: {counts.same}. Different, and left alone: {counts.different}."
    )
    return report, lines


def doubts(scored_games: Sequence[ScoredGame]) -> list[str]:
    """List the rows that are not taken, since they may be no games."""
    return [f"{own.where}: {own.doubt} {_REMEDIES[own.doubt]}" for own in scored_games if own.doubt]
