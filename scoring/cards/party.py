"""Sushi Go Party!"""

from dataclasses import replace

from scoring.cards import sushi_go
from scoring.cards.colours import COLOUR_NOTE, Soy, Tea
from scoring.cards.dish import Card, by_icons, single
from scoring.cards.edition import Edition, Pile, pile
from scoring.cards.menu import Course, Menus
from scoring.cards.nigiri import NIGIRI, ON_WASABI, WASABI
from scoring.cards.party_dishes import Edamame, Fruit, Onigiri, Uramaki
from scoring.cards.rankings import BIG_TABLE, MostAndFewest
from scoring.cards.shapes import Curve, Each, Sets, Worthless
from scoring.cards.sushi_go import CHOPSTICKS, DUMPLING, PUDDING, SASHIMI, TEMPURA
from scoring.cards.ties import IN_FULL

MAKI = replace(sushi_go.MAKI, big_table_points=(6, 4, 2))
TEMAKI = MostAndFewest(
    "temaki", "Temaki", ("temaki", "temaki"), single("temaki", "Temaki"), points=4
)
URAMAKI = Uramaki(
    "uramaki", "Uramaki", ("uramaki", "uramaki"), by_icons("uramaki", "Uramaki", 3, 4, 5)
)

EEL = Curve("eel", "Eel", ("eel", "eels"), single("eel", "Eel"), steps=(-3, 7))
TOFU = Curve("tofu", "Tofu", ("tofu", "tofu"), single("tofu", "Tofu"), steps=(2, 6, 0))
ONIGIRI = Onigiri(
    "onigiri",
    "Onigiri",
    ("onigiri", "onigiri"),
    tuple(
        Card(f"onigiri-{shape}", f"{shape.title()} onigiri")
        for shape in ("circle", "triangle", "square", "rectangle")
    ),
)
EDAMAME = Edamame("edamame", "Edamame", ("edamame", "edamame"), single("edamame", "Edamame"))
MISO = Each(
    "miso",
    "Miso soup",
    ("miso soup", "miso soups"),
    single("miso", "Miso soup"),
    points=3,
    note="Soups played on the same turn are discarded: leave them out.",
)

SOY = Soy(
    "soy",
    "Soy sauce",
    ("soy sauce", "soy sauces"),
    single("soy", "Soy sauce"),
    note=f"{COLOUR_NOTE}.",
)
TEA = Tea("tea", "Tea", ("tea", "teas"), single("tea", "Tea"), note=f"{COLOUR_NOTE} (our ruling).")
TAKEOUT = Each(
    "takeout",
    "Takeout box",
    ("flipped card", "flipped cards"),
    single("flipped", "Flipped card"),
    points=2,
    colour=None,
    use="Turn any of your cards from earlier turns face down.",
    note="Enter the cards that it turned face down; the box itself is discarded."
    " Flipped cards have no colour (our ruling).",
)
SPOON = Worthless(
    "spoon",
    "Spoon",
    ("spoon", "spoons"),
    single("spoon", "Spoon"),
    use="On a later turn, name a card. The first player to your left who holds one gives it to"
    " you, and puts the spoon into that hand.",
)
SPECIAL_ORDER = Worthless(
    "special-order",
    "Special order",
    ("special order", "special orders"),
    (),
    use="It copies a card that you have already played.",
    note="Enter it as the card that it copies.",
)
MENU = Worthless(
    "menu",
    "Menu",
    ("menu", "menus"),
    (),
    use="Draw four cards, play one of them and shuffle the others back.",
    note="It is discarded when played: leave it out.",
)

ICECREAM = Sets(
    "icecream",
    "Ice cream",
    ("ice cream", "ice creams"),
    single("icecream", "Ice cream"),
    size=4,
    points=12,
    dessert=True,
)
FRUIT = Fruit(
    "fruit",
    "Fruit",
    ("fruit card", "fruit cards"),
    (
        Card("fruit-ww", "Two melons"),
        Card("fruit-oo", "Two oranges"),
        Card("fruit-pp", "Two pineapples"),
        Card("fruit-wo", "Melon, orange"),
        Card("fruit-wp", "Melon, pineapple"),
        Card("fruit-op", "Orange, pineapple"),
    ),
    dessert=True,
)

ROLLS = (MAKI, TEMAKI, URAMAKI)
APPETIZERS = (TEMPURA, SASHIMI, DUMPLING, EEL, TOFU, ONIGIRI, EDAMAME, MISO)
SPECIALS = (WASABI, SOY, TEA, TAKEOUT, SPECIAL_ORDER, CHOPSTICKS, SPOON, MENU)
DESSERTS = (PUDDING, ICECREAM, FRUIT)

_FULL_NAMES = {"misosoup": "miso", "soysauce": "soy", "greenteaicecream": "icecream"}
_PRESETS = {
    "my-first-meal": "maki tempura sashimi miso wasabi tea icecream",
    "sushi-go": "maki tempura sashimi dumpling chopsticks wasabi pudding",
    "party-sampler": "temaki tempura dumpling tofu wasabi menu icecream",
    "master-menu": "temaki onigiri tofu sashimi spoon takeout fruit",
    "points-platter": "uramaki onigiri dumpling edamame special-order tea icecream",
    "cutthroat-combo": "temaki eel tofu miso spoon soy pudding",
    "big-banquet": "maki tempura dumpling eel spoon chopsticks icecream",
    "dinner-for-two": "uramaki onigiri tofu miso menu special-order fruit",
}
MENUS = Menus(
    staple=NIGIRI,
    courses=(
        Course(("roll", "rolls"), 1, ROLLS),
        Course(("appetizer", "appetizers"), 3, APPETIZERS),
        Course(("special", "specials"), 2, SPECIALS),
        Course(("dessert", "desserts"), 1, DESSERTS),
    ),
    presets={name: tuple(dishes.split()) for name, dishes in _PRESETS.items()},
    seats={
        "menu": range(2, 7),
        "special-order": range(2, 7),
        "spoon": range(3, 9),
        "edamame": range(3, 9),
    },
    other_names=_FULL_NAMES | {"takeoutbox": "takeout", "makiroll": "maki", "makirolls": "maki"},
)

PARTY = Edition(
    name="sushi-go-party",
    title="Sushi Go Party!",
    dishes=MENUS.dishes(),
    deck=(
        Pile("nigiri", 12, (*ON_WASABI, *ON_WASABI.values())),
        *(pile(dish, 12) for dish in ROLLS),
        *(pile(dish, 8) for dish in APPETIZERS),
        *(pile(dish, 3) for dish in SPECIALS if dish is not TAKEOUT),
        *(pile(dish, 15, reshuffled=False) for dish in DESSERTS),
    ),
    copier=(SPECIAL_ORDER, 3),
    hand_sizes={2: 10, 3: 10, 4: 9, 5: 9, 6: 8, 7: 8, 8: 7},
    ties=IN_FULL,
    tie_break=("dessert card", "dessert cards"),
    between_rounds="Keep the desserts. All other cards go back into the deck.",
    short_hands=True,
    menus=MENUS,
    desserts_added={n: (7, 5, 3) if n >= BIG_TABLE else (5, 3, 2) for n in range(2, 9)},
    other_names=_FULL_NAMES
    | {"flippedcard": "flipped", "fruitow": "fruit-wo", "fruitpw": "fruit-wp"}
    | {"fruitpo": "fruit-op"}
    | {card.label.lower().replace(" ", ""): card.name for card in ONIGIRI.cards},
)
