"""The rules pages are drawn from the dishes, so their sentences must carry the right numbers."""

import pytest

from scoring.cards import party, sushi_go, sushi_roll
from scoring.cards.ties import IN_FULL, SPLIT

TEXTS = {
    sushi_go.MAKI: "Most icons 6, second most 3. No icons, no points."
    " A tie for most cancels second place.",
    sushi_go.SASHIMI: "10 for each set of 3.",
    sushi_go.DUMPLING: "Having 1, 2, 3, 4, 5 or more scores 1, 3, 6, 10 and 15.",
    sushi_go.NIGIRI: "Egg 1, salmon 2, squid 3.",
    sushi_go.CHOPSTICKS: "No points.",
    sushi_go.PUDDING: "Most +6, fewest −6; having none counts as fewest. With two players nobody"
    " loses points. If all have the same, nobody scores.",
    party.MAKI: "Most icons 6, second most 3. With 6 or more players: 6, 4 and 2."
    " No icons, no points. A tie for most keeps second place.",
    party.URAMAKI: "The first three times that someone reaches 10 icons, they claim 8, 5 then 2"
    " and discard those cards. On the same turn more icons go first; players still level all get"
    " the prize, and the next one is skipped. At the end of the round, the next open prize goes to"
    " the most icons left.",
    party.EEL: "Having 1, 2 or more scores −3 and 7.",
    party.MISO: "3 each.",
    party.ONIGIRI: "Each set of one, two, three or four different shapes scores 1, 4, 9 and 16.",
    party.EDAMAME: "Each card scores 1 for each opponent who has any, 4 at most.",
    party.SOY: "4 each, if no player has more different colours than you.",
    sushi_go.SOY: "4, once, if no player has more different colours than you."
    " Players who have soy sauce and are level split it.",
    party.TEMAKI: "Most +4, fewest −4; having none counts as fewest. With two players nobody loses"
    " points. If all have the same, prize and penalty cancel. Two level players both get the prize;"
    " not if both have none (our ruling).",
    party.TEA: "Each scores the size of your largest set of one colour.",
    party.FRUIT: "For each of watermelon, orange and pineapple, 0 to 5 or more icons score"
    " −2, 0, 1, 3, 6 and 10.",
    sushi_roll.SASHIMI: "A set of 1, 2 or 3 scores 0, 6 or 13. One more starts a new set.",
    sushi_roll.TOKENS: "1 for every two unused menu or chopsticks tokens, in any mix.",
}


@pytest.mark.parametrize("dish", TEXTS, ids=lambda dish: dish.name)
def test_rule_text(dish):
    assert (
        dish.rule(SPLIT if dish in (*sushi_go.SUSHI_GO.dishes, sushi_go.SOY) else IN_FULL)
        == TEXTS[dish]
    )
