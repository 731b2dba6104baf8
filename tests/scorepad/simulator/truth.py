"""The true result of a dealt game, straight from the rules. It shares no code with `scoring`."""

from collections import Counter

from tests.scorepad.simulator.dealing import DESSERTS, KINDS, NIGIRI, amount, dish_of


def result(game, rounds):
    """Each player's total and place, if the game ends after so many rounds."""
    totals = Counter(_end_points(game, rounds))
    for played in game.rounds[:rounds]:
        totals.update(round_points(game, played))
    merits = {
        player: (totals[player], sum(amount(desserts(game, player, rounds), d) for d in DESSERTS))
        for player in game.players
    }
    return {
        player: (totals[player], 1 + sum(other > merit for other in merits.values()))
        for player, merit in merits.items()
    }


def desserts(game, player, rounds):
    hands = [played.hands[player] for played in game.rounds[:rounds] if player in played.hands]
    return [card for hand in hands for card in hand.cards if dish_of(card) in DESSERTS]


def colours(cards):
    """The number of cards of each colour."""
    faces = [face for card in cards if card != "flipped" for face in card.split("-on-")]
    return Counter(map(dish_of, faces))


def round_points(game, played):
    """What each hand scores, without its desserts."""

    def amounts(dish):
        return {player: amount(hand.cards, dish) for player, hand in played.hands.items()}

    points = Counter({player: own_points(game, hand) for player, hand in played.hands.items()})
    is_big = len(played.hands) > 5
    points.update(_most(game, amounts("maki"), [6, 4, 2] if is_big else [6, 3]))
    points.update(_most(game, amounts("uramaki"), played.prizes_left[:1]))
    points.update(_most_and_fewest(game, amounts("temaki"), 4))
    points.update(_edamame(amounts("edamame")))
    points.update(_soy(game, amounts("soy"), played.hands))
    return points


def own_points(game, hand):
    """Give what a hand scores whatever the others hold, with its claims."""
    if game.name == "sushizock":
        return sum(hand.blue[: len(hand.red)]) + sum(hand.red)
    count = Counter(hand.cards)
    points = sum(n * (count[card] + 3 * count[f"{card}-on-wasabi"]) for card, n in NIGIRI.items())
    if game.name == "sushi-roll":
        sets = {"dumpling": (0, 2, 4, 8), "tempura": (0, 1, 5, 10), "sashimi": (0, 0, 6, 13)}
        return points + sum(count[d] // 3 * s[3] + s[count[d] % 3] for d, s in sets.items())
    points += count["tempura"] // 2 * 5 + count["sashimi"] // 3 * 10
    points += _step(count["dumpling"], 0, 1, 3, 6, 10, 15)
    points += _step(count["eel"], 0, -3, 7) + _step(count["tofu"], 0, 2, 6, 0)
    for layer in range(len(hand.cards)):
        points += sum(count[shape] > layer for shape in KINDS["onigiri"]) ** 2
    points += count["tea"] * max(colours(hand.cards).values(), default=0)
    return points + 3 * count["miso"] + 2 * count["flipped"] + sum(hand.prizes)


def _end_points(game, rounds):
    last = game.rounds[rounds - 1]
    kept = {player: desserts(game, player, rounds) for player in last.hands}
    puddings = {player: amount(cards, "pudding") for player, cards in kept.items()}
    points = Counter(_most_and_fewest(game, puddings, 6))
    for player, cards in kept.items():
        points[player] += cards.count("icecream") // 4 * 12 + last.tokens.get(player, 0) // 2
        if "fruit" in game.options.get("dishes", ()):
            icons = "".join(card[-2:] for card in cards)
            points[player] += sum(_step(icons.count(fruit), -2, 0, 1, 3, 6, 10) for fruit in "wop")
    return points


def _step(count, *steps):
    return steps[min(count, len(steps) - 1)]


def _share(game, amounts, level, prize):
    tied = [player for player in amounts if amounts[player] == level]
    return {player: int(prize / len(tied)) if game.name == "sushi-go" else prize for player in tied}


def _most(game, amounts, prizes):
    points = {}
    for level, prize in zip(sorted({*amounts.values()} - {0}, reverse=True), prizes, strict=False):
        points |= _share(game, amounts, level, prize)
        if game.name == "sushi-go" and len(points) > 1:
            break
    return points


def _most_and_fewest(game, amounts, prize):
    most, fewest = max(amounts.values()), min(amounts.values())
    if not most or (most == fewest and game.name == "sushi-go"):
        return {}
    points = Counter(_share(game, amounts, most, prize))
    if len(amounts) > 2:
        points.update(_share(game, amounts, fewest, -prize))
    return points


def _edamame(amounts):
    opponents = sum(map(bool, amounts.values())) - 1
    return {player: count * min(opponents, 4) for player, count in amounts.items()}


def _soy(game, amounts, hands):
    variety = {player: len(colours(hand.cards)) for player, hand in hands.items()}
    best = [p for p in hands if amounts[p] and variety[p] == max(variety.values())]
    return {p: 4 // len(best) if game.name == "sushi-go" else 4 * amounts[p] for p in best}
