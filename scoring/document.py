"""The game document: the one format that is typed, sent, stored and scored."""

from datetime import UTC, datetime
from typing import Any

from scoring.cards.edition import Edition
from scoring.cards.game import CardGame, read_card_game
from scoring.cards.party import PARTY
from scoring.cards.sushi_go import SUSHI_GO
from scoring.cards.sushi_roll import SUSHI_ROLL
from scoring.players import read_looks, read_name, read_players
from scoring.reading import InvalidGame, fields, flag, one_of, read_int, shown, spelling
from scoring.result import Result
from scoring.sushizock import wording
from scoring.sushizock.box import SUSHIZOCK, Box
from scoring.sushizock.dice import Choices, legal_moves
from scoring.sushizock.game import TileGame, read_tile_game
from scoring.text import say, translated
from scoring.totals import TotalsGame, read_totals_game
from scoring.translating import read_language, translated_result

FORMAT = 1
MAX_UID = 100
TEXTS = {"place": 100, "note": 500}  # and their most characters
# Translators: Where a game was played.
_WHERE = say("The place")
TEXT_LABELS = {"place": _WHERE, "note": say("The note")}
ONLY_SCORES = say("This game is known only by its final scores.")
_GAME, _FORMAT = say("The game"), say("The format")

Game = CardGame | TileGame | TotalsGame
GAMES: dict[str, Edition | Box] = {g.name: g for g in (SUSHI_GO, SUSHIZOCK, PARTY, SUSHI_ROLL)}
MOST_PLAYERS = max(box.seats[-1] for box in GAMES.values())
_OTHER_TITLES = {"sushizockimgockelwok": "sushizock", "sushibar": "sushizock"}

_CARD_KEYS = ("rounds", "counted")
_TILE_KEYS = ("stacks", "moves", "rows")
_LABELS = ("uid", "played_at", "place", "note", "looks")
_ENTRY_KEYS = (*_CARD_KEYS, *_TILE_KEYS, "totals", "winners")
_KEYS = ("format", "game", "players", "options", *_LABELS, *_ENTRY_KEYS, "ended")


def score(document: object, language: str = "en") -> Result:
    """Score a game document, or raise `InvalidGame`. The sentences of either are in `language`."""
    wanted = read_language(language)
    try:
        return translated_result(read(document).score(), wanted)
    except InvalidGame as error:
        error.args = translated(error.args, wanted)
        raise


def choices(document: object, seat: int, dice: dict[str, int]) -> Choices:
    """Return the moves that five dice allow the player in `seat` of a Sushizock document."""
    game = read(document)
    if isinstance(game, TotalsGame):
        raise InvalidGame(ONLY_SCORES)
    if not isinstance(game, TileGame):
        raise InvalidGame(say("Dice choices are for Sushizock, not %(game)s", game=game.box.title))
    return legal_moves(game.board, read_int(seat, wording.SEAT, 1, len(game.players)), dice)


def read(document: object) -> Game:
    """Validate a document and return it as a game, or raise `InvalidGame`."""
    entries = fields(document, _GAME, _KEYS)
    box = _read_heading(entries)
    players = read_players(entries["players"], box.title, box.seats)
    if "looks" in entries:
        read_looks(entries["looks"], len(players))
    for key in _TILE_KEYS if isinstance(box, Edition) else _CARD_KEYS:
        if entries.get(key, []) != []:
            raise InvalidGame(say('%(game)s has no "%(key)s".', game=box.title, key=key))
    ended = "ended" in entries and flag(entries["ended"], "ended")
    if "totals" in entries or "winners" in entries:
        for key in (key for key in (*_CARD_KEYS, *_TILE_KEYS) if entries.get(key, []) != []):
            # Translators: Keep totals and winners, which are keys in a file.
            raise InvalidGame(say('"totals" and "winners" stand in place of "%(key)s".', key=key))
        return read_totals_game(box, players, entries, ended)
    if isinstance(box, Edition):
        return read_card_game(box, players, entries, ended)
    return read_tile_game(players, entries, ended)


def tidy(document: object) -> dict[str, Any]:
    """Return the document with its keys and names properly spelt. Entries stay as written."""
    return read_and_tidy(document)[1]


def read_and_tidy(document: object) -> tuple[Game, dict[str, Any]]:
    game = read(document)
    entries = fields(document, _GAME, _KEYS)
    labels = {key: entries[key] for key in _LABELS if key in entries}
    heading = {"format": FORMAT, "game": game.box.name, "players": list(game.players)}
    ending = {"ended": True} if game.ended else {}
    return game, heading | labels | game.tidy(entries) | ending


def read_format(value: object) -> None:
    if read_int(value, _FORMAT, 1) > FORMAT:
        raise InvalidGame(
            say(
                "Format %(format)s needs a newer Sushi Score. This one reads %(known)s.",
                format=value,
                known=FORMAT,
            )
        )


def read_time(value: Any) -> datetime:
    """Read an ISO 8601 time and return it in UTC. One with no zone is taken to be in UTC."""
    try:
        time = datetime.fromisoformat(value)
        if not (value.isascii() and value.isprintable()):  # any character passes for its "T"
            raise ValueError
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (TypeError, ValueError, OverflowError):
        raise InvalidGame(
            # Translators: Keep played_at, which is a key in a file, and the example.
            say(
                'played_at must be a time such as "2026-03-14T19:30:00Z", not %(value)s.',
                value=shown(value),
            )
        ) from None


def _read_heading(entries: dict[str, Any]) -> Edition | Box:
    """Validate the keys that every game has, and return the box that the document names."""
    read_format(entries.get("format", FORMAT))
    for key in ("game", "players"):
        if key not in entries:
            raise InvalidGame(say('The game needs a "%(key)s" entry.', key=key))
    if "played_at" in entries:
        read_time(entries["played_at"])
    for key, most in TEXTS.items():
        if key in entries:
            read_name(entries[key], TEXT_LABELS[key], most)
    if "uid" in entries:
        uid = entries["uid"]
        if not (isinstance(uid, str) and uid.isprintable() and 0 < len(uid) <= MAX_UID):
            raise InvalidGame(
                say("The uid must be text of 1 to %(most)s characters.", most=MAX_UID)
            )
    return read_box(entries["game"])


def read_box(title: object) -> Edition | Box:
    if isinstance(title, str):
        title = _OTHER_TITLES.get(spelling(title), title)
    return GAMES[one_of(title, _GAME, GAMES)]
