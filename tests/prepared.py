"""A data folder as a first start leaves it. A copy spares a server its migrations, words and static files."""

import fcntl
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.server import Server, wait_until

# Every start, backup and restore would otherwise go through them all. The engines' tests play OTTER.
KEEP_A_TENTH_OF_THE_WORDS = """
    DELETE FROM lexicon_word WHERE id % 10 AND keys != 'otter';
    DELETE FROM lexicon_pick WHERE word_id NOT IN (SELECT id FROM lexicon_word);
    UPDATE lexicon_shipment SET words = '{}', packs = '{}';
    VACUUM;
"""


@pytest.fixture(scope="session")
def prepared_data_dir(tmp_path_factory, worker_id):
    """Made once for all the processes of a run."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with (shared / "prepared.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "prepared").exists():
            with Server(tmp_path_factory.mktemp("first-start"), workers=1) as server:
                (snapshot,) = wait_until(
                    lambda: list(server.data_dir.glob("snapshots/*.sqlite3")), "a snapshot"
                )
                server.stop()
            # It stands for today's, which each server would otherwise take.
            snapshot.write_bytes(b"")
            with closing(sqlite3.connect(server.data_dir / "tinygames.sqlite3")) as database:
                database.executescript(KEEP_A_TENTH_OF_THE_WORDS)
            shutil.copytree(
                server.data_dir,
                shared / "prepared",
                ignore=shutil.ignore_patterns("*.out", "*.log", "served-database"),
            )
    return shared / "prepared"
