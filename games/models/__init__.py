from games.models.daily import DailyPuzzle, DailyTally
from games.models.evidence import PlayCount, Report, WordPlay, WordRequest
from games.models.links import Challenge, Transfer
from games.models.session import Entry, Session

__all__ = [
    "Challenge",
    "DailyPuzzle",
    "DailyTally",
    "Entry",
    "PlayCount",
    "Report",
    "Session",
    "Transfer",
    "WordPlay",
    "WordRequest",
]
