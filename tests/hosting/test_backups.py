import fcntl
import json
import os
import secrets
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from tests.hosting.visitor import MISSES, Visitor
from tests.server import wait_until

# Fills the tables that one game leaves empty, with a value of every kind.
MORE_ROWS = """
from django.contrib.auth.models import Group, Permission, User
from django.utils import timezone
from games.models import Challenge, Device, SessionRow
from lexicon.models import WordImport, WordList
later = timezone.now() + timezone.timedelta(days=1)
group = Group.objects.create(name="Curadores")
group.permissions.set(Permission.objects.all()[:3])
User.objects.get().groups.add(group)
WordList.objects.create(title="Größe", slug="size", language="de", owner=User.objects.get(), featured=True)
Challenge.objects.create(language="fr", game="quintet", seed=2**63 - 1, words=[["élire", 1.5]], expires=later)
WordImport.objects.create(language="en", data=bytes(range(256)))
player = SessionRow.objects.create(id="b", expires=later)
Device.objects.create(id="a", player=player, is_own=True, since=later, seen=later)
"""


def succeeds(result):
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def contents(backup):
    """Every row of every table, apart from the records that the database keeps of itself."""
    with closing(sqlite3.connect(backup)) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        tables -= {"django_migrations", "sqlite_sequence"}
        database.text_factory = with_json_in_order
        return {table: set(database.execute(f"SELECT * FROM {table}")) for table in tables}


def with_json_in_order(text):
    """PostgreSQL keeps an object's keys in an order of its own."""
    try:
        return json.dumps(json.loads(text), sort_keys=True)
    except ValueError:
        return text


@pytest.fixture(scope="module")
def backup(shared_server):
    return Path(succeeds(shared_server.run("backup")))


def test_a_backup_made_while_serving_restores_the_game_as_it_was(server):
    visitor = Visitor(server.url)
    visitor.guess("aaaaa")
    file = succeeds(server.run("backup"))
    assert visitor.guess("bbbbb").guesses == ["aaaaa", "bbbbb"]

    assert "--replace" in server.run("restore", file).stderr
    assert visitor.look().guesses == ["aaaaa", "bbbbb"]

    succeeds(server.run("restore", file, "--replace"))
    assert visitor.look().guesses == ["aaaaa"]
    assert visitor.guess("ccccc").guesses == ["aaaaa", "ccccc"]


def test_the_move_from_sqlite_to_postgresql_keeps_everything(new_server, cluster):
    old = new_server().start()
    staff, visitor = Visitor(old.url), Visitor(old.url)
    staff.become_administrator(old)
    visitor.guess(*MISSES)
    visitor.play("next", "guess:zzzzz")
    old.stop()
    succeeds(old.run("shell", "--command", MORE_ROWS))
    before = succeeds(old.run("backup"))

    new = new_server(fresh=True, DATABASE_URL=cluster.new_database())
    succeeds(new.run("restore", before))

    assert contents(succeeds(new.run("backup"))) == contents(before)
    staff.url = visitor.url = new.start().url
    assert visitor.guess("bbbbb").guesses == ["zzzzz", "bbbbb"]
    assert staff.get("/admin/").status == 200
    # New rows get numbers that the copied ones do not have.
    assert Visitor(new.url).guess(*MISSES).board["phase"] == "over"


def test_a_secret_that_the_host_chose_is_neither_replaced_nor_saved(new_server, backup):
    server = new_server(TINYGAMES_SECRET_KEY=(secret := secrets.token_urlsafe(48)))

    assert "is not the backup's secret" in succeeds(server.run("restore", backup))
    assert secret.encode() not in Path(succeeds(server.start().run("backup"))).read_bytes()


def test_a_backup_is_one_file_that_only_its_owner_can_read(backup):
    assert contents(backup)["lexicon_word"]
    assert list(backup.parent.iterdir()) == [backup]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600


def test_a_backup_overwrites_nothing(shared_server, backup):
    assert "already exists" in shared_server.run("backup", backup).stderr


def test_a_backup_into_a_missing_folder_says_so(shared_server, tmp_path):
    assert "Cannot write" in shared_server.run("backup", tmp_path / "missing/backup").stderr


def test_a_backup_to_a_full_disk_blames_that_disk_and_leaves_nothing(shared_server, tmp_path):
    assert f"Cannot write {tmp_path}" in shared_server.run("backup", tmp_path, largest_file=200_000).stderr
    assert not list(tmp_path.iterdir())


def test_a_backup_clears_away_what_a_killed_one_left(shared_server, tmp_path):
    draft = tmp_path / ".tinygames-draft-old/draft"
    draft.parent.mkdir()
    draft.touch()
    os.utime(draft, (0, 0))

    written = succeeds(shared_server.run("backup", tmp_path))

    assert list(tmp_path.iterdir()) == [Path(written)]


def test_a_killed_restore_leaves_no_copy(new_server, backup, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    server = new_server(TMPDIR=str(scratch))
    # The command has made its copy by the time that it waits for this lock.
    with (server.data_dir / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        before = set(server.data_dir.iterdir())
        restore = psutil.Popen([*server.program, "restore", backup], env=server.environment)
        try:
            wait_until(lambda: lock.name in [file.path for file in restore.open_files()], "the copy")
        finally:
            restore.kill()
            restore.wait()

    assert set(server.data_dir.iterdir()) == before
    assert not list(scratch.iterdir())


def test_a_backup_made_with_a_later_release_of_a_library_is_restored(new_server, backup, tmp_path):
    file = shutil.copy(backup, tmp_path)
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("CREATE TABLE axes_later (id integer)")
        database.execute("INSERT INTO django_migrations VALUES (NULL, 'axes', '9999_later', '2099-01-01')")

    assert "Restored" in succeeds(new_server().run("restore", file, "--replace"))


def test_a_sites_own_database_file_can_be_restored(new_server, shared_server):
    assert "Restored" in succeeds(
        new_server(fresh=True).run("restore", shared_server.data_dir / "tinygames.sqlite3")
    )


def test_a_backup_of_an_empty_folder_says_what_to_run(new_server):
    assert "run `serve` first" in new_server(fresh=True).run("backup").stderr


@pytest.mark.parametrize(("text", "complaint"), [("a letter " * 100, "cannot be read"), ("", "not a backup")])
def test_what_is_no_backup_is_refused(shared_server, tmp_path, text, complaint):
    (tmp_path / "file").write_text(text)
    assert complaint in shared_server.run("restore", tmp_path / "file", "--replace").stderr


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("INSERT INTO django_migrations VALUES (NULL, 'games', '9999_later', '2099-01-01')", "newer version"),
        ("INSERT INTO auth_group_permissions VALUES (NULL, 404, 404)", "Nothing changed"),
    ],
)
def test_a_backup_that_cannot_be_restored_changes_nothing(shared_server, backup, tmp_path, change, complaint):
    file = shutil.copy(backup, tmp_path)
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(change)
    visitor = Visitor(shared_server.url)
    visitor.guess("aaaaa")

    assert complaint in shared_server.run("restore", file, "--replace").stderr
    assert visitor.look().guesses == ["aaaaa"]
