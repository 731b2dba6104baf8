"""Why a card game cannot be read, and where in it."""

from collections.abc import Sequence
from functools import lru_cache

from scoring.cards.wording import names
from scoring.reading import InvalidGame, Where, label, shown
from scoring.text import Text, say, say_as, say_n
from scoring.words import either, listed, sentences

ROUNDS = say_as("where a mistake is", "The rounds")
OPTIONS = say_as("where a mistake is", "The options")
MENU = say_as("where a mistake is", "The menu")
DISH_OF_MENU = say_as("where a mistake is", "A dish of the menu")
COUNTED = say_as("where a mistake is", "The counts at the end")
HAND = say_as("where a mistake is", "the hand")
CARDS = say_as("where a mistake is", "the cards")
PRIZES = say_as("where a mistake is", "the prizes")


@lru_cache(maxsize=8)
def round_place(number: int) -> Text:
    return say("Round %(number)s", number=number)


@lru_cache(maxsize=256, typed=True)
def hand_place(number: int, name: str) -> Text:
    return say("Round %(number)s, %(name)s", number=number, name=name)


@lru_cache(maxsize=256, typed=True)
def count_place(name: str) -> Text:
    return say("At the end, %(name)s", name=name)


@lru_cache(maxsize=64)
def count_of(card: str) -> Text:
    # Translators: Where a mistake is. The card is as a file spells it, such as "maki3".
    return say("the count of %(card)s", card=card)


def option(key: str) -> Text:
    # Translators: Where a mistake is. The key is as a file spells it, such as "rounds".
    return say("The option %(key)s", key=key)


# Hands. Each of these follows its place and a colon.


def at(place: Where, problem: Text) -> InvalidGame:
    """Return the error for a problem at a place in the document."""
    return InvalidGame(label((place, problem)))


# Translators: Like the others in lower case, it follows a place, as in "Round 1, Ana: ".
OUT_AND_MORE = say("a player who sits out can have nothing else in that hand.")
# Translators: Keep colours and total, which are keys in a file.
COLOURS_WITHOUT_TOTAL = say('"colours" can only stand beside a "total".')
NO_URAMAKI = say("prizes are for uramaki, which is not on the menu.")


def not_a_hand(value: object) -> Text:
    return say(
        "a hand must be a list of cards, an object or null, not %(value)s.", value=shown(value)
    )


def no_tokens(game: str) -> Text:
    return say("%(game)s has no tokens.", game=game)


def too_many_cards(most: int, count: int) -> Text:
    return say("the cards may hold %(most)s at most, not %(count)s.", most=most, count=count)


def not_a_dessert(card: str) -> Text:
    return say("%(card)s is not a dessert.", card=shown(card))


def not_a_name(value: object) -> Text:
    return say("a card must be a name, not %(value)s.", value=shown(value))


def needs_promo(typed: str) -> Text:
    # Translators: Keep the word soy, which is a key in a file.
    return say("%(card)s needs the option soy.", card=shown(typed))


def not_on_menu(typed: str) -> Text:
    return say("%(card)s is not on the menu.", card=shown(typed))


def not_to_enter(typed: str, cards: Sequence[str], note: str) -> Text:
    advice = say("Write %(cards)s.", cards=either(cards)) if cards else note
    return sentences(say("%(card)s is not a card to enter.", card=shown(typed)), advice)


def unknown_card(typed: str, advice: str) -> Text:
    return sentences(say("unknown card %(card)s.", card=shown(typed)), advice)


def not_a_prize(value: object, prizes: Sequence[int]) -> Text:
    return say(
        "a prize must be %(prizes)s, not %(value)s.", prizes=either(prizes), value=shown(value)
    )


# Options and menus.


def no_dummy(game: str) -> Text:
    # Translators: The dummy is a pretend third player in a game of two.
    return say("%(game)s has no dummy.", game=game)


def dummy_is_third(players: int) -> Text:
    return say("The dummy is the third of three players, but there are %(count)s.", count=players)


def no_promo(game: str) -> Text:
    return say("%(game)s has no soy sauce promo.", game=game)


def no_menu(game: str) -> Text:
    return say("%(game)s has no menu.", game=game)


def needs_menu(presets: Sequence[str]) -> Text:
    return say("The options need a menu: a list of dishes, or %(menus)s.", menus=either(presets))


def twice_on_menu(dish: str) -> Text:
    # Translators: The dish is as a file spells it, such as "maki".
    return say("The menu has %(dish)s twice.", dish=dish)


def wrong_picks(course: str, picks: int, picked: Sequence[str]) -> Text:
    facts = {"course": names.title(course), "picks": picks}
    if not picked:
        # Translators: As in "Desserts: the menu needs 1, and has none."
        return say("%(course)s: the menu needs %(picks)s, and has none.", **facts)
    return say(
        "%(course)s: the menu needs %(picks)s, and has %(count)s (%(dishes)s).",
        count=len(picked),
        dishes=listed(picked),
        **facts,
    )


def not_for_so_many(dish: str, players: int) -> Text:
    # Translators: The dish is a title, such as "Spoon". Put it in quotes if that reads better.
    return say_n(
        "The %(dish)s card cannot be played with %(num)s player.",
        "The %(dish)s card cannot be played with %(num)s players.",
        players,
        dish=dish,
    )
