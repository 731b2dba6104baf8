"""What dishes, cards, courses and menus are called, and how each is counted."""

from collections.abc import Callable
from typing import NamedTuple

from scoring.text import Text, say, say_as, say_n, say_n_as
from scoring.words import sentences

Amount = Callable[[int], Text]  # a counted phrase, which only ever stands as a label


class DishWords(NamedTuple):
    title: Text
    amount: Amount
    use: str = ""  # what a player does with it, if that is more than laying it down
    note: str = ""  # for the rules page
    plural: str = ""  # heads a count of it, where its title would not do
    new: str = ""  # a dessert's tile, which is not for those kept from earlier rounds


class CourseWords(NamedTuple):
    title: Text
    amount: Amount


class EditionWords(NamedTuple):
    between_rounds: Text
    tie_break: Text
    desserts: Amount
    has_desserts: Callable[[str, int], Text]


_COLOURS = say("Nigiri and wasabi share a colour, and every other dish has its own, this one too.")

DISHES = {
    "nigiri": DishWords(say("Nigiri"), lambda n: say_n("%(num)s nigiri", "%(num)s nigiri", n)),
    "maki": DishWords(
        say("Maki"),
        # Translators: Maki rolls, as the icons on the cards. Not throws of dice.
        lambda n: say_n("%(num)s roll", "%(num)s rolls", n),
        plural=say("Maki rolls"),
    ),
    "temaki": DishWords(say("Temaki"), lambda n: say_n("%(num)s temaki", "%(num)s temaki", n)),
    "uramaki": DishWords(
        say("Uramaki"),
        lambda n: say_n("%(num)s uramaki", "%(num)s uramaki", n),
        plural=say("Uramaki icons left"),
    ),
    "tempura": DishWords(say("Tempura"), lambda n: say_n("%(num)s tempura", "%(num)s tempura", n)),
    "sashimi": DishWords(say("Sashimi"), lambda n: say_n("%(num)s sashimi", "%(num)s sashimi", n)),
    "dumpling": DishWords(
        say("Dumpling"), lambda n: say_n("%(num)s dumpling", "%(num)s dumplings", n)
    ),
    "eel": DishWords(say("Eel"), lambda n: say_n("%(num)s eel", "%(num)s eels", n)),
    "tofu": DishWords(say("Tofu"), lambda n: say_n("%(num)s tofu", "%(num)s tofu", n)),
    "onigiri": DishWords(say("Onigiri"), lambda n: say_n("%(num)s onigiri", "%(num)s onigiri", n)),
    "edamame": DishWords(say("Edamame"), lambda n: say_n("%(num)s edamame", "%(num)s edamame", n)),
    "miso": DishWords(
        say("Miso soup"),
        lambda n: say_n("%(num)s miso soup", "%(num)s miso soups", n),
        note=say("Soups played on the same turn are discarded: leave them out."),
    ),
    "wasabi": DishWords(
        say("Wasabi"),
        lambda n: say_n("%(num)s empty wasabi", "%(num)s empty wasabi", n),
        note=say(
            "It triples the next nigiri that you take in the same round, which must go on it."
            " It does nothing for a nigiri taken before it."
        ),
    ),
    "soy": DishWords(
        say("Soy sauce"),
        lambda n: say_n("%(num)s soy sauce", "%(num)s soy sauces", n),
        note=sentences(_COLOURS, say("A dessert counts only in the round it was played.")),
    ),
    "tea": DishWords(
        say("Tea"),
        lambda n: say_n("%(num)s tea", "%(num)s teas", n),
        note=sentences(
            _COLOURS, say("A dessert counts only in the round it was played (our ruling).")
        ),
    ),
    "takeout": DishWords(
        say("Takeout box"),
        lambda n: say_n("%(num)s flipped card", "%(num)s flipped cards", n),
        use=say("Turn any of your cards from earlier turns face down."),
        note=say(
            "Enter the cards that it turned face down; the box itself is discarded."
            " Flipped cards have no colour (our ruling)."
        ),
    ),
    "special-order": DishWords(
        say("Special order"),
        lambda n: say_n("%(num)s special order", "%(num)s special orders", n),
        use=say("It copies a card that you have played in this round."),
        note=say("Enter it as the card that it copies."),
    ),
    "chopsticks": DishWords(
        say("Chopsticks"),
        lambda n: say_n("%(num)s pair of chopsticks", "%(num)s pairs of chopsticks", n),
        use=say(
            'On a later turn, call "Sushi Go!", take two cards and put the chopsticks into that'
            " hand."
        ),
    ),
    "spoon": DishWords(
        say("Spoon"),
        lambda n: say_n("%(num)s spoon", "%(num)s spoons", n),
        use=say(
            "On a later turn, name a card. The first player to your left who holds one gives it to"
            " you, and puts the spoon into that hand. If nobody has one, the spoon is discarded."
        ),
    ),
    "menu": DishWords(
        say_as("a card of Sushi Go Party!", "Menu"),
        lambda n: say_n("%(num)s menu", "%(num)s menus", n),
        use=say("Draw four cards, play one that is not a Menu, and shuffle the others back."),
        note=say("It is discarded when played: leave it out."),
    ),
    "special": DishWords(
        # Translators: A face of a die in Sushi Roll.
        say("Menu or chopsticks"),
        lambda n: say_n("%(num)s menu or chopsticks face", "%(num)s menu or chopsticks faces", n),
        use=say("Take the tokens that the die shows."),
    ),
    "pudding": DishWords(
        say("Pudding"),
        lambda n: say_n("%(num)s pudding", "%(num)s puddings", n),
        plural=say("Puddings"),
        new=say("New pudding"),
    ),
    "pudding-token": DishWords(
        say("Pudding"),
        lambda n: say_n("%(num)s pudding token", "%(num)s pudding tokens", n),
        use=say("Take as many pudding tokens as the die shows."),
        plural=say("Pudding tokens"),
    ),
    "icecream": DishWords(
        say("Ice cream"),
        lambda n: say_n("%(num)s ice cream", "%(num)s ice creams", n),
        plural=say("Ice creams"),
        new=say("New ice cream"),
    ),
    "fruit": DishWords(
        say("Fruit"), lambda n: say_n("%(num)s fruit card", "%(num)s fruit cards", n)
    ),
    "tokens": DishWords(
        say("Unused tokens"), lambda n: say_n("%(num)s unused token", "%(num)s unused tokens", n)
    ),
}
DISHES["party-chopsticks"] = DISHES["chopsticks"]._replace(
    use=say(
        'On a later turn, call "Chopsticks!" as the cards are revealed. Then take a second card'
        " from that hand, and put the chopsticks into it."
    )
)

# The cards that do not have the name of their dish.
CARDS = {
    "egg": say("Egg"),
    "salmon": say("Salmon"),
    "squid": say("Squid"),
    "egg-on-wasabi": say("Egg on wasabi"),
    "salmon-on-wasabi": say("Salmon on wasabi"),
    "squid-on-wasabi": say("Squid on wasabi"),
    **{f"maki{n}": say("Maki %(icons)s", icons=n) for n in (1, 2, 3)},
    **{f"uramaki{n}": say("Uramaki %(icons)s", icons=n) for n in (3, 4, 5)},
    **{f"pudding{n}": say("Pudding %(icons)s", icons=n) for n in (1, 2, 3)},
    "onigiri-circle": say("Circle onigiri"),
    "onigiri-triangle": say("Triangle onigiri"),
    "onigiri-square": say("Square onigiri"),
    "onigiri-rectangle": say("Rectangle onigiri"),
    "flipped": say("Flipped card"),
    "fruit-ww": say("Two melons"),
    "fruit-oo": say("Two oranges"),
    "fruit-pp": say("Two pineapples"),
    "fruit-wo": say("Melon, orange"),
    "fruit-wp": say("Melon, pineapple"),
    "fruit-op": say("Orange, pineapple"),
}

# The parts of a dish that score by themselves.
AMOUNTS: dict[str, Amount] = {
    "egg": lambda n: say_n("%(num)s egg", "%(num)s eggs", n),
    "salmon": lambda n: say_n("%(num)s salmon", "%(num)s salmon", n),
    "squid": lambda n: say_n("%(num)s squid", "%(num)s squid", n),
    "egg-on-wasabi": lambda n: say_n("%(num)s egg on wasabi", "%(num)s eggs on wasabi", n),
    "salmon-on-wasabi": lambda n: say_n("%(num)s salmon on wasabi", "%(num)s salmon on wasabi", n),
    "squid-on-wasabi": lambda n: say_n("%(num)s squid on wasabi", "%(num)s squid on wasabi", n),
    "watermelon": lambda n: say_n("%(num)s watermelon", "%(num)s watermelons", n),
    "orange": lambda n: say_n("%(num)s orange", "%(num)s oranges", n),
    "pineapple": lambda n: say_n("%(num)s pineapple", "%(num)s pineapples", n),
}

COURSES = {
    "rolls": CourseWords(
        say_as("the course of maki, temaki and uramaki", "Rolls"),
        lambda n: say_n_as(
            "the course of maki, temaki and uramaki", "%(num)s roll", "%(num)s rolls", n
        ),
    ),
    "appetizers": CourseWords(
        say("Appetizers"), lambda n: say_n("%(num)s appetizer", "%(num)s appetizers", n)
    ),
    "specials": CourseWords(
        # Translators: The course of wasabi, chopsticks, tea and the like.
        say("Specials"),
        lambda n: say_n("%(num)s special", "%(num)s specials", n),
    ),
    "desserts": CourseWords(
        say("Desserts"), lambda n: say_n("%(num)s dessert", "%(num)s desserts", n)
    ),
}

PRESETS = {
    "my-first-meal": say_as("a menu in the rulebook", "My first meal"),
    "sushi-go": "Sushi Go!",
    "party-sampler": say_as("a menu in the rulebook", "Party sampler"),
    "master-menu": say_as("a menu in the rulebook", "Master menu"),
    "points-platter": say_as("a menu in the rulebook", "Points platter"),
    "cutthroat-combo": say_as("a menu in the rulebook", "Cutthroat combo"),
    "big-banquet": say_as("a menu in the rulebook", "Big banquet"),
    "dinner-for-two": say_as("a menu in the rulebook", "Dinner for two"),
}

EDITIONS = {
    "sushi-go": EditionWords(
        say("Keep the puddings. The other played cards stay out."),
        say("A tied game goes to the most puddings."),
        DISHES["pudding"].amount,
        lambda name, n: say_n(
            "%(name)s has %(num)s pudding", "%(name)s has %(num)s puddings", n, name=name
        ),
    ),
    "sushi-go-party": EditionWords(
        say("Keep the desserts. All other cards go back into the deck."),
        say("A tied game goes to the most dessert cards."),
        lambda n: say_n("%(num)s dessert card", "%(num)s dessert cards", n),
        lambda name, n: say_n(
            "%(name)s has %(num)s dessert card", "%(name)s has %(num)s dessert cards", n, name=name
        ),
    ),
    "sushi-roll": EditionWords(
        say(
            "Keep your tokens. All dice go back into the bag. With three players, slide the belts"
            " to the left once more."
        ),
        say("A tied game goes to the most pudding tokens."),
        DISHES["pudding-token"].amount,
        lambda name, n: say_n(
            "%(name)s has %(num)s pudding token",
            "%(name)s has %(num)s pudding tokens",
            n,
            name=name,
        ),
    ),
}


def title(name: str) -> Text:
    """Return the title of a card, a dish or a course."""
    return CARDS.get(name) or (DISHES.get(name) or COURSES[name]).title
