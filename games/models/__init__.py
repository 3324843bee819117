from games.models.claims import ChallengeMaker, ListKeeper, RoomHost, SeatHolder
from games.models.daily import DailyPuzzle, DailyTally
from games.models.evidence import PlayCount, Report, WordPlay, WordRequest
from games.models.links import Challenge, ChallengeResult
from games.models.quota import QuotaUse
from games.models.review import ReviewCard
from games.models.rooms import Heat, HeatPhase, Member, Removal, Room, Scoresheet, Task
from games.models.session import Device, EntryRow, SessionRow
from games.models.staff import Invitation, PasswordLink

__all__ = [
    "Challenge",
    "ChallengeMaker",
    "ChallengeResult",
    "DailyPuzzle",
    "DailyTally",
    "Device",
    "EntryRow",
    "Heat",
    "HeatPhase",
    "Invitation",
    "ListKeeper",
    "Member",
    "PasswordLink",
    "PlayCount",
    "QuotaUse",
    "Removal",
    "Report",
    "ReviewCard",
    "Room",
    "RoomHost",
    "Scoresheet",
    "SeatHolder",
    "SessionRow",
    "Task",
    "WordPlay",
    "WordRequest",
]
