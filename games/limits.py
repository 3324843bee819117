"""What a stranger can make the site store. A school behind one address meets none of these limits."""

from datetime import timedelta
from typing import NamedTuple


class Quota(NamedTuple):
    """How often one address may do a thing. `games.session.quotas.spend_quota` counts it."""

    name: str
    most: int
    period: timedelta = timedelta(days=1)


REVIEW_WORDS = 7_500  # a player, in each language: the whole vocabulary, and some lists
VISITED_RUNS = 30  # a player, each of unfinished dailies, themed lists and challenges
FINISHED_DAILIES = 300  # a player; of an older one only won or lost is kept
LISTS = 200  # a player
LIST_ENTRIES = 500  # a list
LIST_FILE_BYTES = 1_500_000  # what a request has room for beside a full editor

REPORTS_A_DAY = 20  # a player, "this is a word" included
CHALLENGES_A_DAY = 50  # a player

WORD_REQUESTS = 5_000  # the site, in each language
CHALLENGES = 200_000  # the site

CHALLENGE_LIFETIME = timedelta(days=30)
UNUSED_LIST_LIFETIME = timedelta(days=400)
IDLE_SIGN_IN = timedelta(hours=2)  # on a shared device
STREAK_WORTH_A_KEY = 7  # days
BACKUP_BYTES = 2_000_000

NEWCOMERS_AN_ADDRESS = Quota("newcomers", 20_000)
LISTS_AN_ADDRESS = Quota("lists", 300)
LIST_REPORTS_AN_ADDRESS = Quota("list-reports", 300)
# With this, one address holds at most half of what the site allows.
CHALLENGES_AN_ADDRESS = Quota("challenges", 3_000)
# Words that nobody had asked for. Only those can push another's request out.
WORD_REQUESTS_AN_ADDRESS = Quota("word-requests", 1_000)
WRONG_KEYS_A_DEVICE = Quota("wrong-keys", 10, timedelta(minutes=10))
# Beyond these, a device there gets one wrong try. A right key still works, so no class is locked out.
WRONG_KEYS_AN_ADDRESS = Quota("wrong-keys-there", 200, timedelta(minutes=10))

CHALLENGE_RESULTS = 100  # a challenge

ROOMS = 50_000  # the site
ROOMS_A_PLAYER = 50
ROOMS_AN_ADDRESS = Quota("rooms", 200)
WRONG_CODES_AN_ADDRESS = Quota("wrong-codes", 100, timedelta(minutes=10))
# By the kind of room.
MEMBERS = {"race": 400, "class": 400, "circle": 30}
# From the last race, or else the last use.
ROOM_LIFETIME = {"race": timedelta(days=7), "class": timedelta(days=400), "circle": timedelta(days=90)}
HEATS = 400  # a room, of races and homework together
HOMEWORK_AN_ADDRESS = Quota("homework", 2_000)
HOMEWORK_WORDS = 2_000  # a piece of homework
RACE_WORDS = 200  # more than anyone solves
HOSTS = 10  # a room
