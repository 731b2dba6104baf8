"""A phone that taps hands, and reads and answers the sheet's questions."""

import html
import re
from collections import Counter

from tests.scorepad.changes.phone import Phone
from tests.visitor import shown_html

_CHECK = re.compile(r'<form[^>]*class="notice check".*?</form>', re.DOTALL)


def _words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>|[\u2066-\u2069]", "", markup)).split())


class Table(Phone):
    def tap(self, player, cards, number=1, **more):
        hand = {"cards": dict(Counter(cards.split())), "done": True} | more
        over = self.entry(player, number)
        answer = self.enter(player, hand, over, number, takesOver=True)
        assert answer.status_code == 200, answer.json

    def _forms(self):
        return _CHECK.findall(shown_html(self.get("/sheet")))

    @property
    def questions(self):
        return [_words(re.search("<p>(.*?)</p>", form)[1]) for form in self._forms()]

    @property
    def answers(self):
        """Those of the first question."""
        found = re.findall(r'class="button"[^>]*>(.*?)</(?:a|button)>', self._forms()[0])
        return [_words(answer) for answer in found]

    def answer(self, label):
        page = self.press(self.get("/sheet"), label)
        assert page.status_code == 200
        return page

    def cards(self, player, number=1):
        return self.entry(player, number).get("cards", {})
