"""The release kept its staff's links in the tables of `config`."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from hashlib import sha256

import pytest

from tests.formats.test_format_2 import SESSION
from tests.hosting.test_backups import succeeds
from tests.hosting.visitor import PASSWORD, Visitor
from tests.server import ROOT

UNUSABLE = "!none"


def digest(text):
    return sha256(text.encode()).hexdigest()


def released_database(file):
    """With an open link of each kind, and a permission on them that someone was given."""
    tomorrow = f"{datetime.now(UTC) + timedelta(hours=23):%Y-%m-%d %H:%M:%S}"
    with closing(sqlite3.connect(file)) as database, database:
        database.executescript((ROOT / "tests/formats/2/database.sql").read_text())
        database.execute("UPDATE auth_user SET is_superuser = 0")
        database.execute(
            "INSERT INTO auth_user (id, username, password, is_superuser, is_staff, is_active, first_name, "
            "last_name, email, date_joined) VALUES (99, 'invited', ?, 0, 1, 1, '', '', '', '2026-01-01')",
            [UNUSABLE],
        )
        database.execute("INSERT INTO auth_user_user_permissions (user_id, permission_id) VALUES (99, 12)")
        database.execute("INSERT INTO config_invitation VALUES (?, ?)", [digest("first"), tomorrow])
        database.execute(
            "INSERT INTO config_passwordlink VALUES (?, 'salt', ?, ?, 99)",
            [digest("colleague"), digest(UNUSABLE), tomorrow],
        )
    return file


@pytest.mark.parametrize("way", ["restored", "migrated"])
def test_the_releases_links_and_permissions_outlive_an_upgrade(new_server, database, tmp_path, way):
    if way == "migrated":
        server = new_server(fresh=True, TINYGAMES_SECRET_KEY=SESSION["secret"])
        released_database(server.data_dir / "tinygames.sqlite3")
    else:
        server = new_server(**database)
        succeeds(server.run("restore", released_database(tmp_path / "release.sqlite3")))
    server.start()

    for link, fields in {
        "/password/colleague/": {"new_password1": PASSWORD, "new_password2": PASSWORD},
        "/setup/first/": {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD},
    }.items():
        visitor = Visitor(server.url)
        visitor.get(link)
        visitor.post(link, fields)
        assert visitor.get("/admin/").status == 200

    granted = "print(*User.objects.get(pk=99).get_all_permissions())"
    assert "games.view_passwordlink" in succeeds(server.run("shell", "--command", granted))
