"""Sushi Go!"""

from scoring.cards.colours import COLOUR_NOTE, PromoSoy
from scoring.cards.dish import by_icons, single
from scoring.cards.edition import Edition, Pile, pile
from scoring.cards.nigiri import NIGIRI, ON_WASABI, WASABI
from scoring.cards.rankings import Most, MostAndFewest
from scoring.cards.shapes import Curve, Sets, Worthless
from scoring.cards.ties import SPLIT

MAKI = Most("maki", "Maki", ("roll", "rolls"), by_icons("maki", "Maki", 1, 2, 3), points=(6, 3))
TEMPURA = Sets(
    "tempura", "Tempura", ("tempura", "tempura"), single("tempura", "Tempura"), size=2, points=5
)
SASHIMI = Sets(
    "sashimi", "Sashimi", ("sashimi", "sashimi"), single("sashimi", "Sashimi"), size=3, points=10
)
DUMPLING = Curve(
    "dumpling",
    "Dumpling",
    ("dumpling", "dumplings"),
    single("dumpling", "Dumpling"),
    steps=(1, 3, 6, 10, 15),
)
CHOPSTICKS = Worthless(
    "chopsticks",
    "Chopsticks",
    ("pair of chopsticks", "pairs of chopsticks"),
    single("chopsticks", "Chopsticks"),
    use='On a later turn, call "Sushi Go!", take two cards and put the chopsticks into that hand.',
)
PUDDING = MostAndFewest(
    "pudding",
    "Pudding",
    ("pudding", "puddings"),
    single("pudding", "Pudding"),
    points=6,
    dessert=True,
)

SOY = PromoSoy(
    "soy",
    "Soy sauce",
    ("soy sauce", "soy sauces"),
    single("soy", "Soy sauce"),
    note=f"{COLOUR_NOTE}.",
)

SUSHI_GO = Edition(
    name="sushi-go",
    title="Sushi Go!",
    dishes=(MAKI, TEMPURA, SASHIMI, NIGIRI, DUMPLING, CHOPSTICKS, WASABI, PUDDING),
    deck=(
        Pile("maki 1", 6, ("maki1",), reshuffled=False),
        Pile("maki 2", 12, ("maki2",), reshuffled=False),
        Pile("maki 3", 8, ("maki3",), reshuffled=False),
        pile(TEMPURA, 14, reshuffled=False),
        pile(SASHIMI, 14, reshuffled=False),
        pile(DUMPLING, 14, reshuffled=False),
        Pile("egg", 5, ("egg", ON_WASABI["egg"]), reshuffled=False),
        Pile("salmon", 10, ("salmon", ON_WASABI["salmon"]), reshuffled=False),
        Pile("squid", 5, ("squid", ON_WASABI["squid"]), reshuffled=False),
        pile(WASABI, 6, reshuffled=False),
        pile(CHOPSTICKS, 4, reshuffled=False),
        pile(PUDDING, 10, reshuffled=False),
    ),
    hand_sizes={2: 10, 3: 9, 4: 8, 5: 7},
    ties=SPLIT,
    tie_break=PUDDING.noun,
    between_rounds="Keep the puddings. The other played cards stay out.",
    has_variants=True,
    promo=(SOY, pile(SOY, 4, reshuffled=False)),
    other_names={"soysauce": "soy"},
)
