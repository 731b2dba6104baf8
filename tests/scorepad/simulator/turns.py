"""A table that follows Sushizock turn by turn, with its steals, and may stop early."""

from dataclasses import replace

from tests.scorepad.simulator import screens, truth
from tests.scorepad.simulator.dealing import Round, stacks_after
from tests.scorepad.simulator.phone import Phone


class TurnTable:
    def __init__(self, app, game, rng, is_careful):
        self.game, self.rng, self.is_careful = game, rng, is_careful
        self.story, self.replies = [], []
        self.ids = {name: player for player, name in enumerate(game.players, 1)}
        visitor = app.test_client()
        key = visitor.start(*game.players, game=game.name, **game.options)
        self.host = Phone(visitor, key, game.players[0])
        self.phones = [self.host, self.host.another(game.players[1])]
        self.played = 0

    def chance(self, odds):
        return self.rng.random() < odds

    def play(self):
        if self.chance(0.4):
            rows = {colour: " ".join(map(str, row)) for colour, row in self.game.rows.items()}
            self.story.append(f"The rows: {rows}")
            self.host.page("/rows").press("Use these rows", rows)
        moves = len(self.game.moves)
        if self.chance(0.6):
            self.play_up_to(self.rng.randint(1, self.rng.choice([4, moves - 1])))
            self.story.append("Finish now")
            self.rng.choice(self.phones).page("/more").follow("Finish now").press("Finish")
            self.check_truth(whole=())
            if self.chance(0.5):
                return
            self.story.append("Play on")
            self.rng.choice(self.phones).page("/more").press("Play on")
            screens.check(self.host, None)
        self.play_up_to(moves)
        self.check_truth(whole=self.game.players)

    def play_up_to(self, last):
        """Enter the moves, of which several go together if they have waited on a phone."""
        while self.played < last:
            due = self.game.moves[self.played : min(self.played + self.rng.randint(1, 5), last)]
            phone = self.rng.choice(self.phones)
            if not self.is_careful and len(self.game.moves) - self.played > 2 and self.chance(0.2):
                self.take_back_a_wrong_player(phone, due[0])
            self.send(phone, [self.written(move) for move in due])
            self.played += len(due)

    def take_back_a_wrong_player(self, phone, move):
        if "take" in move:
            self.send(phone, [self.written(move) | {"player": self.rng.choice([1, 2])}])
            self.send(phone, [])

    def written(self, move):
        return move | {key: self.ids[move[key]] for key in ("player", "from") if key in move}

    def send(self, phone, moves):
        self.story.append(f"After move {self.played}: {moves}")
        answer = phone.send("moves", base=phone.view()["version"], keep=self.played, add=moves)
        assert answer.status_code == 200, answer.json["error"]

    def check_truth(self, whole):
        hands = stacks_after(self.game.players, self.game.moves[: self.played])
        assert not screens.checks(self.host.page()), "Tiles from the box are asked about"
        screens.check(self.host, truth.result(replace(self.game, rounds=[Round(hands)]), 1), whole)
