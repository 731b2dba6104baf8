"""Sushi Go Party!"""

from dataclasses import replace

from scoring.cards import sushi_go
from scoring.cards.colours import Tea
from scoring.cards.dish import Card, by_icons, single
from scoring.cards.edition import Edition, Pile, pile
from scoring.cards.menu import Course, Menus
from scoring.cards.nigiri import NIGIRI, ON_WASABI, WASABI
from scoring.cards.party_dishes import Edamame, Fruit, Onigiri, Uramaki
from scoring.cards.rankings import BIG_TABLE, MostAndFewest
from scoring.cards.shapes import Curve, Each, Sets, Worthless
from scoring.cards.sushi_go import DUMPLING, PUDDING, SASHIMI, TEMPURA
from scoring.cards.ties import IN_FULL

MAKI = replace(sushi_go.MAKI, big_table_points=(6, 4, 2))
TEMAKI = MostAndFewest("temaki", single("temaki"), points=4)
URAMAKI = Uramaki("uramaki", by_icons("uramaki", 3, 4, 5), discards=True)

EEL = Curve("eel", single("eel"), steps=(-3, 7))
TOFU = Curve("tofu", single("tofu"), steps=(2, 6, 0))
_SHAPES = ("circle", "triangle", "square", "rectangle")
ONIGIRI = Onigiri("onigiri", tuple(Card(f"onigiri-{shape}") for shape in _SHAPES))
EDAMAME = Edamame("edamame", single("edamame"))
MISO = Each("miso", single("miso"), points=3, discards=True)

SOY = replace(sushi_go.SOY, once=False)
TEA = Tea("tea", single("tea"))
TAKEOUT = Each("takeout", single("flipped"), points=2, colour=None, discards=True)
CHOPSTICKS = replace(sushi_go.CHOPSTICKS, worded_as="party-chopsticks")
SPOON = Worthless("spoon", single("spoon"))
SPECIAL_ORDER = Worthless("special-order", cards=(), discards=True)
MENU = Worthless("menu", cards=())

ICECREAM = Sets("icecream", single("icecream"), size=4, points=12, dessert=True)
_FRUIT_PAIRS = ("ww", "oo", "pp", "wo", "wp", "op")
FRUIT = Fruit("fruit", tuple(Card(f"fruit-{pair}") for pair in _FRUIT_PAIRS), dessert=True)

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
        Course("rolls", 1, ROLLS),
        Course("appetizers", 3, APPETIZERS),
        Course("specials", 2, SPECIALS),
        Course("desserts", 1, DESSERTS),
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
    most_per_card=6,
    lowest_total=-7,  # one eel, and fewest temaki
    short_hands=True,
    menus=MENUS,
    desserts_added={n: (7, 5, 3) if n >= BIG_TABLE else (5, 3, 2) for n in range(2, 9)},
    other_names=_FULL_NAMES
    | {"flippedcard": "flipped", "fruitow": "fruit-wo", "fruitpw": "fruit-wp"}
    | {"fruitpo": "fruit-op"}
    | {f"{shape}onigiri": f"onigiri-{shape}" for shape in _SHAPES},
)
