"""What a stranger can make the site store. A school behind one address meets none of these limits."""

from datetime import timedelta

MISSED_WORDS = 100  # a player, in each language
VISITED_RUNS = 30  # a player, each of unfinished dailies, themed lists and challenges
FINISHED_DAILIES = 300  # a player; of an older one only won or lost is kept

REPORTS_A_DAY = 20  # a player, "this is a word" included
CHALLENGES_A_DAY = 50  # a player

NEWCOMERS_A_DAY = 20_000  # a public address, at each worker

WORD_REQUESTS = 5_000  # the site, in each language
CHALLENGES = 200_000  # the site
TRANSFERS = 2_000  # the site

CHALLENGE_LIFETIME = timedelta(days=30)
TRANSFER_LIFETIME = timedelta(minutes=10)
BACKUP_BYTES = 1_000_000
