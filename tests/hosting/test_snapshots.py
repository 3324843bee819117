"""Backups and pruning that nobody asks for."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.hosting.test_backups import contents, succeeds
from tests.hosting.visitor import Visitor
from tests.server import ROOT, manage_after, wait_until

TODAY = datetime.now(UTC).date()
CLOCK_AHEAD = """
from datetime import timedelta
from django.utils import timezone
timezone.now = lambda now=timezone.now: now() + timedelta(days={})
"""
TIDY_UP = "from config.operations.housekeeping import tidy_up; tidy_up()"


def snapshots(server, kind="-"):
    return sorted(server.data_dir.glob(f"snapshots/*{kind}*.sqlite3"))


def daily(days_ahead):
    return f"{TODAY + timedelta(days_ahead)}-daily.sqlite3"


def tidy_up(server, days_ahead):
    server.program = manage_after(CLOCK_AHEAD.format(days_ahead))
    result = server.run("shell", "--command", TIDY_UP)
    succeeds(result)
    return result.stderr


def players_in(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT count(*) FROM games_session").fetchone()[0]


def test_a_server_takes_a_snapshot_each_day_which_restores_the_games(server, new_server):
    visitor = Visitor(server.url)
    visitor.guess("aaaaa")
    server.stop()
    server.program = manage_after(CLOCK_AHEAD.format(1))

    server.start()

    file = server.data_dir / "snapshots" / daily(1)
    wait_until(file.exists, "the snapshot")
    elsewhere = new_server()
    succeeds(elsewhere.run("restore", file))
    visitor.url = elsewhere.start().url
    assert visitor.look().guesses == ["aaaaa"]


def test_old_snapshots_go_and_the_hosts_own_backups_stay(new_server):
    server = new_server()
    own = Path(succeeds(server.run("backup", server.data_dir / "snapshots")))
    for name in (daily(-7), daily(-6), f"{TODAY - timedelta(7)}-before-migration-9.sqlite3"):
        (own.parent / name).touch()

    tidy_up(server, 0)

    assert [file.name for file in snapshots(server)] == [daily(-6), daily(0), own.name]


def test_a_full_disk_keeps_the_last_snapshot_and_is_logged(new_server):
    server = new_server()
    (last,) = snapshots(server)
    last = last.rename(last.with_name(daily(-30)))

    result = server.run("shell", "--command", TIDY_UP, largest_file=200_000)

    assert "There is no snapshot of today" in result.stderr
    assert list(last.parent.iterdir()) == [last]


def test_a_clock_far_ahead_deletes_nothing_until_it_has_stood_for_a_week(new_server):
    server = new_server().start()
    Visitor(server.url).guess("aaaaa")
    server.stop()
    database = server.data_dir / "tinygames.sqlite3"

    assert "The clock has leapt" in tidy_up(server, 500)
    tidy_up(server, 506)
    assert players_in(database) == 1
    assert snapshots(server)[0].name == daily(0)

    tidy_up(server, 507)
    assert players_in(database) == 0
    assert [file.name for file in snapshots(server)] == [daily(506), daily(507)]


def test_a_leap_is_noticed_at_the_first_start_after_an_upgrade(new_server):
    server = new_server()
    (server.data_dir / "clock.json").unlink()
    assert "The clock has leapt" in tidy_up(server, 500)


def test_a_migration_begins_with_a_snapshot_of_the_earlier_tables(new_server, database):
    server = new_server(**database)
    succeeds(server.run("createsuperuser", "--no-input", "--username", "ada", "--email", "a@localhost"))
    succeeds(server.run("migrate", "sessions", "zero"))

    server.start()

    (file,) = snapshots(server, "before-migration")
    assert "django_session" not in contents(file)
    succeeds(server.run("restore", file, "--replace"))
    assert "ada" in succeeds(server.run("password_link"))


@pytest.mark.parametrize("format", [1, 2])
def test_a_releases_database_is_the_same_whether_it_is_restored_or_migrated(new_server, format):
    migrated, restored = new_server(fresh=True), new_server()
    with closing(sqlite3.connect(migrated.data_dir / "tinygames.sqlite3")) as database:
        database.executescript((ROOT / f"tests/formats/{format}/database.sql").read_text())

    succeeds(migrated.run("migrate"))
    succeeds(restored.run("restore", *snapshots(migrated, "before-migration")))

    one, other = (contents(server.data_dir / "tinygames.sqlite3") for server in (migrated, restored))
    for table in ("games_entry", "games_reviewcard", "games_room", "games_member", "lexicon_word"):
        assert len(one[table]) == len(other[table])
    assert one["games_entry"] == other["games_entry"]


def test_nothing_is_migrated_without_a_snapshot_unless_the_host_says_so(new_server):
    server = new_server()
    succeeds(server.run("migrate", "sessions", "zero"))

    assert "Nothing is migrated" in server.run("load_words", largest_file=200_000).stderr
    assert "django_session" not in contents(server.data_dir / "tinygames.sqlite3")

    server.environment["TINYGAMES_SNAPSHOT_DAYS"] = "0"
    assert "automatic backups" not in Visitor(server.start().url).get("/progress/forget/").text
    assert not snapshots(server, "before-migration")


def test_erasing_says_how_long_snapshots_keep_a_copy(shared_server):
    assert "for about 7 days more" in Visitor(shared_server.url).get("/progress/forget/").text
