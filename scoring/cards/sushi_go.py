"""Sushi Go!"""

from scoring.cards.colours import Soy
from scoring.cards.dish import by_icons, single
from scoring.cards.edition import Edition, Pile, pile
from scoring.cards.nigiri import NIGIRI, ON_WASABI, WASABI
from scoring.cards.rankings import Most, MostAndFewest
from scoring.cards.shapes import Curve, Sets, Worthless
from scoring.cards.ties import SPLIT

MAKI = Most("maki", by_icons("maki", 1, 2, 3), points=(6, 3))
TEMPURA = Sets("tempura", single("tempura"), size=2, points=5)
SASHIMI = Sets("sashimi", single("sashimi"), size=3, points=10)
DUMPLING = Curve("dumpling", single("dumpling"), steps=(1, 3, 6, 10, 15))
CHOPSTICKS = Worthless("chopsticks", single("chopsticks"))
PUDDING = MostAndFewest("pudding", single("pudding"), points=6, dessert=True)
SOY = Soy("soy", single("soy"), points=4, once=True)

SUSHI_GO = Edition(
    name="sushi-go",
    title="Sushi Go!",
    dishes=(MAKI, TEMPURA, SASHIMI, NIGIRI, DUMPLING, CHOPSTICKS, WASABI, PUDDING),
    deck=(
        Pile("maki1", 6, ("maki1",), reshuffled=False),
        Pile("maki2", 12, ("maki2",), reshuffled=False),
        Pile("maki3", 8, ("maki3",), reshuffled=False),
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
    has_variants=True,
    promo=(SOY, pile(SOY, 4, reshuffled=False)),
    other_names={"soysauce": "soy"},
)
