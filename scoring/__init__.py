"""The rules of Sushi Go!, Sushi Go Party!, Sushi Roll and Sushizock.

Only the names in `__all__` are public. The modules behind them may change in any release.
"""

from scoring.document import choices, score
from scoring.reading import InvalidGame
from scoring.result import GameWarning, Line, PlayerResult, Result
from scoring.sushizock.dice import Choices
from scoring.sushizock.odds import Odds, odds

__all__ = [
    "Choices",
    "GameWarning",
    "InvalidGame",
    "Line",
    "Odds",
    "PlayerResult",
    "Result",
    "choices",
    "odds",
    "score",
]
