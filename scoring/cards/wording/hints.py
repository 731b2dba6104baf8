"""What a hand has of a dish, or is missing, in the two or three words that fit in the tray."""

from scoring.text import Text, say, say_n

# Translators: Keep it short. It stands under a dessert, which scores at the end of the game.
FOR_THE_END = say("for the end")
# Translators: Keep it short. It stands under a wasabi with no nigiri on it.
UNUSED_WASABI = say("no nigiri on it")


def more_gains(cards: int, points: int) -> Text:
    # Translators: Keep it short. So many more cards would bring the dish to these points.
    return say_n("one more for %(points)s", "%(num)s more for %(points)s", cards, points=points)


def more_loses(cards: int, points: int) -> Text:
    # Translators: Keep it short. So many more cards would drop the dish to these points.
    return say_n(
        "one more makes it %(points)s", "%(num)s more make it %(points)s", cards, points=points
    )


def towards(goal: int, icons: int) -> Text:
    # Translators: Uramaki icons on the way to a prize, as in "4 of 10".
    return say("%(icons)s of %(goal)s", icons=icons, goal=goal)


def next_shape(gain: int) -> Text:
    # Translators: Keep it short. What one more shape of onigiri would add.
    return say("next shape +%(points)s", points=gain)
