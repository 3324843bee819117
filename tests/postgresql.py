"""A scratch PostgreSQL cluster on loopback. `python -m tests.postgresql COMMAND` runs a command on one."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from tests.server import free_port


def programs():
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH. None if it is not installed."""
    on_path = shutil.which("pg_ctl")
    found = on_path or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    return found and Path(found).parent


class Cluster:
    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="tinygames-postgresql-"))
        self.port = free_port()
        # PostgreSQL will not run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=games", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *fault):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories='' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", options)

    def crash(self):
        """Stops with no checkpoint and no goodbye to its clients."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def process_id(self):
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def new_database(self, copy_of="/template1"):
        """Takes and returns URLs."""
        name = f"games_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return self._url(name)

    def refuse_writes(self, url, refuse=True):
        """As after a failover to a standby: connections drop, and new ones can only read."""
        name = url.rpartition("/")[2]
        self.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {refuse}")
        if refuse:
            self.execute(
                f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '{name}'"
            )

    def execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name):
        return f"postgres://games@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    if not programs():
        sys.exit("PostgreSQL is not installed: there is no pg_ctl on the PATH or under /usr/lib/postgresql.")
    with Cluster() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.new_database()}))
