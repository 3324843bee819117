"""A data folder as a first start leaves it. A copy spares a server its migrations, words and static files."""

import fcntl
import shutil

import pytest

from tests.server import Server


@pytest.fixture(scope="session")
def prepared_data_dir(tmp_path_factory, worker_id):
    """Made once for all the processes of a run."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with (shared / "prepared.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "prepared").exists():
            with Server(tmp_path_factory.mktemp("first-start"), workers=1) as server:
                server.stop()
            shutil.copytree(
                server.data_dir, shared / "prepared", ignore=shutil.ignore_patterns("*.out", "*.log")
            )
    return shared / "prepared"
