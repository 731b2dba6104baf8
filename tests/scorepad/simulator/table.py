"""A table of people who keep score of a dealt game, with their habits and their mistakes.

They answer only what a page asks, from the cards before them, and mend only what they got wrong.
A habit is no mistake to them, so only the app's questions can put it right.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from scorepad.settings import Settings
from scorepad.web.app import create_app
from tests.scorepad.simulator import asked, screens, truth
from tests.scorepad.simulator.dealing import DESSERTS, DUMMY, amount, deal, dish_of
from tests.scorepad.simulator.phone import Phone, as_boxes, as_entry, plain, taps_of, text
from tests.scorepad.simulator.turns import TurnTable
from tests.visitor import Visitor

SETUPS = [
    "sushi-go",
    "sushi-go dummy",
    "sushi-go soy",
    "sushi-go dummy soy",
    "sushi-go-party maki edamame tea pudding",
    "sushi-go-party temaki soy fruit",
    "sushi-go-party uramaki soy tea icecream",
    "sushi-go-party uramaki fruit",
    "sushi-go-party",
    "sushi-roll",
    "sushizock",
    "sushizock turns",
]
TAPPED = ("pad", "pad", "pad", "pad", "form")
TYPED = ("keypad", "keypad", "total in the form", "totals")

TAPS_ALL = "taps the kept desserts again"
TYPES_EARLY = "types a total without the compared prizes"
LEAVES_CARDS = "never claims, and leaves the uramaki in the hand"
DISCARDS = "discards the uramaki, and never enters the claim"
CLAIMS_LATE = "claims at the end of the round, and leaves the uramaki in the hand"


class Mistake(NamedTuple):
    round: int | None  # None for a count at the end
    mend: Callable


def new_app(database):
    """Make an app for many games, since compiling its templates takes longer than a game."""
    app = create_app(Settings(str(database), games_per_minute=1_000_000))
    app.test_client_class, app.testing = Visitor, True
    return app


def simulate(app, setup, seed, is_careful=False):
    """Play one game, and give the table's replies. A failure tells what the table had done.

    A careful table taps just the cards of each round, claims in time and makes no mistakes.
    """
    rng = Random(f"{setup} {seed}")
    game = deal(setup, rng)
    table = (TurnTable if game.moves else Table)(app, game, rng, is_careful)
    try:
        table.play()
        if is_careful:
            _check_few_questions(game, table.replies)
    except Exception as error:
        error.add_note("\n".join([f"{setup}, seed {seed}: {game.options}", *table.story]))
        raise
    return table.replies


def _check_few_questions(game, replies):
    assert game.name == "sushi-go-party" or not replies, f"A careful table is asked: {replies}"
    # Ten icons that stay, since every prize had gone, look like a forgotten claim or tie.
    hands = Counter((r.round, r.name) for r in replies if r.topic != "uramaki")
    assert max(hands.values(), default=0) <= 1, f"A careful hand is asked twice: {replies}"


def _round_of(page):
    """Give the round that a page of questions is about, or None for the end."""
    return int(page.path.split("/")[4]) if page.path.endswith("/counts") else None


class Table:
    def __init__(self, app, game, rng, is_careful):
        self.game, self.rng, self.is_careful = game, rng, is_careful
        self.story, self.replies = [], []
        self.ids = {name: player for player, name in enumerate(game.players, 1)}
        self.names = dict(enumerate(game.players, 1))
        self.typing = 0 if is_careful else rng.choice([0, 0, 0.15, 0.3, 0.5, 0.5, 0.8, 1])
        self.carelessness = 0 if is_careful else rng.choice([0, 0.08, 0.2])
        self.habits = {name: set() for name in game.players}
        self.never_types = None
        if not is_careful and game.name != "sushizock":
            self._take_up_habits()
        # By round and name: whose hand is entered under that name, if not their own.
        self.mixed_up = {}
        self.is_typed = {}  # by round and the hand's owner, once it is entered
        self.overlooked = {}  # likewise: a dessert that was neither tapped nor counted
        self.mistakes = []
        self.rounds = len(game.rounds)  # those that count, which is fewer after an early end
        self._sit_down(app)

    def _take_up_habits(self):
        common = [habit for habit in (TAPS_ALL, TYPES_EARLY) if self.chance(0.5)]
        for habits in self.habits.values():
            habits.update(habit for habit in common if self.chance(0.7))
            habits.add(self.rng.choice([LEAVES_CARDS, DISCARDS, CLAIMS_LATE, "claims in time"]))
        if TYPES_EARLY in common and self.typing:
            self.never_types = self.rng.choice(self.game.players)
        self.story += [f"{name}: {sorted(habits)}" for name, habits in self.habits.items()]

    def _sit_down(self, app):
        people, visitor = [name for name in self.game.players if name != DUMMY], app.test_client()
        key = visitor.start(*people, game=self.game.name, **self.game.options)
        self.host = Phone(visitor, key, people[0])
        self.phones = {people[0]: self.host}
        if self.chance(0.6):
            self.phones |= {name: self.host.another(name) for name in people[1:]}
            for name, phone in self.phones.items():
                phone.page("/join").press("Everyone", {"seat": self.ids[name]})

    def chance(self, odds):
        return self.rng.random() < odds

    def phone_of(self, name):
        """Their own, or now and then a neighbour's."""
        is_own = name in self.phones and self.chance(0.8)
        return self.phones[name] if is_own else self.rng.choice(list(self.phones.values()))

    def swapped(self, number, name):
        """Whose hand is under this name, and also under whose name their own hand is."""
        return self.mixed_up.get((number, name), name)

    def play(self):
        for number, played in enumerate(self.game.rounds, 1):
            self.leave_and_come_back(number)
            waiting = self.rng.sample(list(played.hands), len(played.hands))
            if self.chance(self.typing / 3):
                typing = [name for name in waiting if name != self.never_types]
                self.type_totals(number, typing := typing[: self.rng.randint(2, 8)])
                waiting = [name for name in played.hands if name not in typing]
            may_stop = waiting and not self.is_careful
            stop = self.rng.choice(waiting) if may_stop and self.chance(0.3) else None
            for name in waiting:
                if name == stop and self.is_typed and self.end_early(number):
                    return
                self.enter_first(number, name)
                if self.mistakes and self.chance(0.15):
                    self.mend(self.rng.choice(self.mistakes))
                if not self._due() and (self.is_careful or self.chance(0.5)):
                    self.answer_on_pad(number, name)
            if number < self.rounds:
                self.between_rounds()
        self.conclude()

    def between_rounds(self):
        if self.chance(0.2):
            self.change_seats()
        if self.chance(0.4):
            self.answer_all(looks=0.1)

    # Entering hands.

    def enter_first(self, number, name):
        hands = self.game.rounds[number - 1].hands
        free = [
            other
            for other in hands
            if (number, other) not in self.is_typed and self.swapped(number, other) == other
        ]
        if name in free and len(free) > 1 and self.chance(self.carelessness):
            other = self.rng.choice([other for other in free if other != name])
            self.mixed_up |= {(number, name): other, (number, other): name}
            self.mistakes.append(Mistake(number, partial(self.give, number, name, other)))
        is_typed = self.chance(self.typing)
        if self.chance(self.carelessness):
            self.enter_wrongly(number, name, is_typed)
        else:
            self.enter(number, name, is_typed)

    def enter_wrongly(self, number, name, is_typed):
        """Add it up wrongly, or overlook a card: by preference a dessert."""
        taps = self.taps(number, name)
        desserts = [tap for tap in taps if tap[0] == "cards" and dish_of(tap[1]) in DESSERTS]
        mends_by_typing = self.chance(self.typing)
        if is_typed or len(taps) < 2:
            self.write(number, name, self.points(number, name) + self.rng.choice([-10, -3, 2, 5]))
        else:
            taps.remove(missed := self.rng.choice(desserts or taps))
            # Kept desserts that are tapped again could make up for it, in the hand and the count.
            is_missed_again = desserts and TAPS_ALL not in self.habits[name]
            if is_missed_again and self.swapped(number, name) == name:
                self.overlooked[number, name], mends_by_typing = missed[1], False
            self.write(number, name, taps)
        self.mistakes.append(Mistake(number, partial(self.enter, number, name, mends_by_typing)))

    def enter(self, number, name, is_typed):
        """Enter a hand as it is, at times after a start in the other way."""
        self.overlooked.pop((number, name), None)
        total, taps = self.total(number, name), self.taps(number, name)
        is_typed = is_typed and name != self.never_types
        if taps and 0 < self.typing < 1 and self.chance(0.15):
            if is_typed:
                return self.type_over_taps(number, name, total, taps)
            self.write(number, name, total)
        return self.write(number, name, total if is_typed or not taps else taps)

    def points(self, number, name):
        return truth.round_points(self.game, self.game.rounds[number - 1])[name]

    def taps(self, number, name):
        """Give what a player taps for a hand, by their habits."""
        hand, habits = self.game.rounds[number - 1].hands[name], self.habits[name]
        taps, more = taps_of(hand), []
        if habits & {LEAVES_CARDS, DISCARDS}:
            taps = [tap for tap in taps if tap[0] != "prizes"]
        if habits & {LEAVES_CARDS, CLAIMS_LATE}:
            more += [card for cards in hand.discards for card in cards]
        if TAPS_ALL in habits:
            more += truth.desserts(self.game, name, number - 1)
        return taps + [("cards", card) for card in more]

    def total(self, number, name):
        """Give what a player types for a hand, by their habits.

        If every hand of a round is typed, nothing shows that a total lacks a prize, and the app
        asks nothing. So the habit is kept to rounds in which someone is sure to tap.
        """
        hands, habits = self.game.rounds[number - 1].hands, self.habits[name]
        is_mixed = self.never_types in hands and hands[self.never_types].cards
        if not (TYPES_EARLY in habits and is_mixed):
            return self.points(number, name)
        unclaimed = sum(hands[name].prizes) if habits & {LEAVES_CARDS, DISCARDS} else 0
        return truth.own_points(self.game, hands[name]) - unclaimed

    def type_over_taps(self, number, name, total, taps):
        """One phone taps on, unaware that the total has been typed meanwhile."""
        phone, player = self.phone_of(name), self.ids[self.swapped(number, name)]
        begun = as_entry(taps[: len(taps) // 2 + 1], done=False)
        self.story.append(f"Round {number}, {name}: begun as {begun}")
        assert phone.write(number, player, begun, phone.entry(number, player)).status_code == 200
        self.write(number, name, total)
        assert phone.write(number, player, as_entry(taps, True), begun).status_code == 409

    def write(self, number, name, entered):
        """`entered` is a total, or else the taps."""
        is_typed, under = isinstance(entered, int), self.swapped(number, name)
        ways = TYPED[:-1] if is_typed and self.game.name == "sushizock" else TYPED
        way, phone = self.rng.choice(ways if is_typed else TAPPED), self.phone_of(name)
        self.story.append(f"Round {number}, {name}'s hand under {under}, by {way}: {entered}")
        self.is_typed[number, name], player = is_typed, self.ids[under]
        if way == "totals":
            page = phone.page(f"/round/{number}/totals").press("Save", {f"total{player}": entered})
        elif way in ("pad", "keypad"):
            page = self._use_pad(phone, number, player, entered)
        else:
            page = self._use_form(phone, number, player, entered)
        if page and page.path.endswith(f"/round/{number}/counts") and self.chance(0.7):
            self.answer(page, list(screens.boxes(page)))

    def _use_pad(self, phone, number, player, entered):
        """Give the page of questions, if the entry has opened one for its player."""
        seen = phone.entry(number, player)
        if seen is None and self.chance(0.7):
            self._claim(number, player)
        if isinstance(entered, int):
            entries = [(seen if "total" in (seen or ()) else {}) | {"total": entered, "done": True}]
        elif seen and "total" not in seen:
            entries = [as_entry(entered, True)]
        else:
            # Taps that wait behind another are sent together.
            entries = [as_entry(entered[: self.rng.randint(1, len(entered))], False)]
            entries.append(as_entry(entered, True))
        for entry in entries:
            answer = phone.write(number, player, entry, seen)
            assert answer.status_code == 200, answer.json["error"]
            seen = entry
        questions = answer.json["view"].get("counts", {}).get("questions", ())
        asked = [(q["round"], q["player"]) for q in questions if q["isOpen"]]
        return phone.page(f"/round/{number}/counts") if (number, player) in asked else None

    def _claim(self, number, player):
        """Claim a hand's uramaki prize if it is open, unseen by the phone that enters the hand."""
        name = self.names[player]
        prizes = self.game.rounds[number - 1].hands[name].prizes
        if self.swapped(number, name) != name or self.habits[name] & {LEAVES_CARDS, DISCARDS}:
            return
        phone = self.phone_of(None)
        if len(prizes) == 1 and phone.view()["prizes"][number - 1] == prizes[0]:
            self.story.append(f"Round {number}, {name}: the {prizes[0]} is claimed")
            answer = phone.send("claim", round=number, player=player, prize=prizes[0])
            assert answer.status_code == 200, answer.json["error"]

    def _use_form(self, phone, number, player, entered):
        page = phone.page(f"/round/{number}/player/{player}")
        if isinstance(entered, int):
            return page.press("Save", {"total": entered})
        shown = [box for box in page.form("Save").iter("input") if box.get("type") != "hidden"]
        return page.press("Save", {box.get("name"): "" for box in shown} | as_boxes(entered))

    def type_totals(self, number, names):
        if self.game.name == "sushizock":
            for name in names:
                self.enter(number, name, is_typed=True)
            return
        totals = {f"total{self.ids[name]}": self.total(number, name) for name in names}
        self.story.append(f"Round {number}, typed together: {totals}")
        self.is_typed |= {(number, name): True for name in names}
        self.phone_of(None).page(f"/round/{number}/totals").press("Save", totals)

    # Corrections.

    def mend(self, mistake):
        self.mistakes.remove(mistake)
        self.story.append("A mistake is noticed:")
        mistake.mend()

    def give(self, number, name, other):
        self.story.append(f"Round {number}: {other}'s entry is given to {name}")
        self.phone_of(name).page(f"/round/{number}/player/{self.ids[other]}/give").press(name)
        del self.mixed_up[number, name], self.mixed_up[number, other]

    def recount(self, number, name):
        page = self.phone_of(name).page(f"/round/{number}/counts" if number else "/desserts")
        player = self.ids[self.swapped(number, name)]
        # A hand that has been tapped since has no count left to correct.
        if row := screens.boxes(page, with_corrections=True).get(player):
            typed = {box.get("name"): self.count(number, name, item) for item, box in row.items()}
            self.story.append(f"{page.path[35:]} is corrected: {typed}")
            self.save_counts(page, typed)

    def type_and_undo(self, number, name):
        self.story.append(f"Round {number}, {name}: 99 is typed, and undone")
        phone = self.phone_of(name)
        page = phone.page(f"/round/{number}/player/{self.ids[name]}").press("Save", {"total": 99})
        page.press("Undo")

    # Seats.

    def press_among_players(self, button, name):
        self.story.append(f"Players: {button} {name}")
        self.phone_of(name).page("/players").press("Done", {button: self.ids[name]})

    def change_seats(self):
        buttons = self.host.page("/players").body.iterfind(".//button[@name='up']")
        movable = [
            int(button.get("value")) for button in buttons if "disabled" not in button.attrib
        ]
        self.press_among_players("up", self.names[self.rng.choice(movable)])

    def leave_and_come_back(self, number):
        before, now = self.game.rounds[max(number - 2, 0)].hands, self.game.rounds[number - 1].hands
        for name in self.game.players:
            if name in now and name not in before:
                self.press_among_players("come_back", name)
            elif name in before and name not in now and self.chance(0.7):
                self.press_among_players("sit_out", name)
            elif name in before and name not in now:
                begun = as_entry(taps_of(before[name])[:3], done=False)
                assert self.phone_of(name).write(number, self.ids[name], begun, None).json["change"]
                self.press_among_players("sit_out_now", name)

    # Questions.

    def count(self, number, name, item):
        """What a player finds in their hand of a round, or among what they kept for the end."""
        if item == "tokens":
            return self.game.rounds[self.rounds - 1].tokens.get(name, 0)
        if number:
            hand = self.game.rounds[number - 1].hands[name]
            if item.startswith("prize"):
                return 1 if int(item.removeprefix("prize")) in hand.prizes else None
            if item == "colours":
                return len(truth.colours(hand.cards))
            return amount(hand.cards, dish_of(item))
        cards = truth.desserts(self.game, name, self.rounds)
        for (at, owner), card in self.overlooked.items():
            if owner == name and at <= self.rounds and name not in self.mixed_up.values():
                cards.remove(card)
        return cards.count(item) if item.startswith("fruit") else amount(cards, dish_of(item))

    def fill_in(self, page, players):
        """The answers to what this page asks of these players."""
        number, typed = _round_of(page), {}
        for player, row in screens.boxes(page).items():
            if player not in players:
                continue
            # A hand's counts come from the cards that were entered, under whatever name.
            name, (first, *others) = self.swapped(number, self.names[player]), row
            self.check_is_fair_to_ask(number, name, row)
            counts = {item: self.count(number, name, item) for item in row}
            if self.chance(self.carelessness):
                counts[first] += 3
                self.mistakes.append(Mistake(number, partial(self.recount, number, name)))
            for item in others:
                if row[item].get("placeholder") == str(counts[item]) and self.chance(0.5):
                    del counts[item]
            typed |= {row[item].get("name"): count for item, count in counts.items()}
        self.story.append(f"{page.path[35:]} is answered: {typed}")
        return typed

    def check_is_fair_to_ask(self, number, name, row):
        if number:
            others = [is_typed for (at, _), is_typed in self.is_typed.items() if at == number]
            assert self.is_typed[number, name] and not all(others), f"{name} is asked needlessly"
        elif list(row) != ["tokens"]:
            rounds = range(1, len(self.game.rounds) + 1)
            own = [self.is_typed.get((at, self.swapped(at, name))) for at in rounds]
            assert any(own), f"{name} tapped every hand, and is asked for desserts"

    def answer(self, page, players):
        self.save_counts(page, self.fill_in(page, players))

    def save_counts(self, page, typed):
        if self.chance(0.5):
            self.story.append("That goes through the outbox")
            page.phone.count(page.view, _round_of(page), typed)
        else:
            page.press("Save", typed)

    def share_out(self, players):
        """The phones that answer for these players, each with its own."""
        shares = {}
        for player in players:
            shares.setdefault(self.phone_of(self.names[player]), []).append(player)
        return shares

    def answer_on_pad(self, number, name):
        """Answer what the pad asks about a hand that is done."""
        phone, place = self.phone_of(name), (number, self.ids[name])
        for _ in range(10):
            prompts = [check for check in phone.view()["checks"] if check["isPrompt"]]
            if not (
                check := next((c for c in prompts if (c["round"], c["player"]) == place), None)
            ):
                return
            names = {plain(f"{a['label']} {a['detail']}"): a["name"] for a in check["answers"]}
            if label := self.reply(plain(check["text"]), names):
                answer = phone.send("answer", check=check["key"], answer=names[label])
                assert answer.status_code == 200, answer.json["error"]
        raise AssertionError("The pad's questions never end")

    def answer_on_sheet(self, page):
        """Answer one of the questions that a page shows, in any order. Give the next page."""
        form = self.rng.choice(screens.checks(page))
        answers = screens.answers(form)
        if label := self.reply(text(form.find("p")), answers):
            return page.send(form, {"answer": answers[label].get("value")})
        return self.host.page()

    def reply(self, words, labels):
        """Give the answer to press. If it opens a place, make the correction there instead."""
        self.story.append(f"Asked: {words}")
        self.replies.append(reply := asked.reply(self.game, self.rounds, words, list(labels)))
        self.story.append(f"Answered: {reply.label}")
        number, name = reply.round, reply.name
        if reply.label == asked.COUNT_AGAIN:
            self.recount(None, name)
        elif reply.label == asked.CHANGE_TOTAL:
            self.write(number, name, self.points(number, name))
        elif reply.label == asked.CHECK_HAND:
            self.write(number, name, taps_of(self.game.rounds[number - 1].hands[name]))
        else:
            return reply.label
        return None

    def answer_all(self, looks, is_whole=True):
        """Follow the sheet to each question. `looks` is how often the screens are read.

        Unlikely entries are left alone while a mistake stands, or the game is not whole.
        """
        page = self.host.page()
        for _ in range(200):
            if not (address := screens.counts_link(page)):
                if self._due() or not is_whole or not screens.checks(page):
                    return
                page = self.answer_on_sheet(page)
                continue
            counting = self.host.open(address)
            players = list(screens.boxes(counting))
            if self.chance(looks):
                screens.check(self.host, None, asked={self.names[player] for player in players})
            looks /= 3
            some = self.rng.sample(players, self.rng.choice([len(players)] * 3 + [1]))
            # Every phone has its page before the first one sends.
            pages = [
                (counting if phone is self.host else phone.open(address), own)
                for phone, own in self.share_out(some).items()
            ]
            for counts, own in pages:
                self.answer(counts, own)
            page = self.host.page()
        raise AssertionError("The questions never end")

    # The end.

    def end_early(self, number):
        """Stop with hands of this round still out. Give whether the table leaves it at that."""
        is_begun = any(at == number for at, _ in self.is_typed)
        is_left_out = number > 1 and (not is_begun or self.chance(0.7))
        self.rounds = number - 1 if is_left_out else number
        self.story.append(f"Finish now, after round {self.rounds}")
        phones = self.share_out(self.rng.sample(list(self.names), self.rng.randint(1, 2)))
        pages = [self._up_to_finish(phone) for phone in phones]
        for page in pages:
            page.press("Finish")
        if is_left_out:
            self.conclude()
            if self.chance(0.35):
                return True
        else:  # with hands missing there is no true result, so they play on
            self.answer_all(looks=0.5, is_whole=False)
            self.check_agreement()
        self.story.append("Play on")
        self.phone_of(None).page("/more").press("Play on")
        self.rounds = len(self.game.rounds)
        self.mistakes = [mistake for mistake in self.mistakes if mistake.round]
        screens.check(self.host, None)
        return False

    def _up_to_finish(self, phone):
        page, leave_out = (
            phone.page("/more").follow("Finish now"),
            f"Leave round {self.rounds + 1} out",
        )
        return page.follow(leave_out) if page.link(leave_out) else page

    def conclude(self):
        self.answer_all(looks=0.5)
        if self._due() and self.chance(0.5):
            self.check_agreement()
        self._mend_all()
        self.check_truth()
        if not self.is_careful and self.chance(0.5):
            number, name = self.rng.choice([key for key in self.is_typed if key[0] <= self.rounds])
            if self.chance(0.3):
                self.type_and_undo(number, name)
            elif self.chance(0.2):
                self.change_seats()
            else:
                self.enter(number, name, not self.is_typed[number, name])
            self.answer_all(looks=0.2)
            self._mend_all()
            self.check_truth()

    def _due(self):
        return [mistake for mistake in self.mistakes if (mistake.round or 0) <= self.rounds]

    def _mend_all(self):
        while due := self._due():
            self.mend(self.rng.choice(due))
            if not self._due() or self.chance(0.3):
                self.answer_all(looks=0.1)

    def check_truth(self):
        self._check(truth.result(self.game, self.rounds))

    def check_agreement(self):
        """Before its corrections a result is not true yet, but it is the same everywhere."""
        if not (shown := screens.ranking(self.host.page())):
            raise screens.WrongResult("Nothing is asked, and yet there is no result")
        self._check(shown)

    def _check(self, result):
        numbers = range(1, len(self.game.rounds) + 1)
        whole = [
            name
            for name in self.game.players
            if all(
                n <= self.rounds and (n, self.swapped(n, name)) in self.is_typed for n in numbers
            )
        ]
        screens.check(self.host, result, whole)
