from games.models.daily import DailyPuzzle, DailyTally
from games.models.evidence import PlayCount, Report, WordPlay, WordRequest
from games.models.links import Challenge, Transfer
from games.models.quota import QuotaUse
from games.models.session import EntryRow, SessionRow

__all__ = [
    "Challenge",
    "DailyPuzzle",
    "DailyTally",
    "EntryRow",
    "PlayCount",
    "QuotaUse",
    "Report",
    "SessionRow",
    "Transfer",
    "WordPlay",
    "WordRequest",
]
