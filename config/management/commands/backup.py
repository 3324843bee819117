import os
import shutil
import sqlite3
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from config.database.outages import FAILED_WRITES, database_code
from config.operations.backups import secret
from config.operations.backups.tables import migrate, replace_all, scratch_database
from config.operations.preparation import has_unapplied_migrations

DRAFT_PREFIX = ".tinygames-draft-"
# A draft that nothing has written to for so long was left by a backup that was killed.
ABANDONED_SECONDS = 60 * 60


class Command(BaseCommand):
    help = "Writes the whole database to one SQLite file. It is safe while the site is being served."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=Path, help="a new file, or a folder; default: backups/ in the data folder"
        )

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if not MigrationRecorder(connections["default"]).has_table():
            raise CommandError("There is nothing to back up yet: run `serve` first.")
        try:
            file = _destination(file)
            _write(file)
        except OSError as fault:
            raise CommandError(f"Cannot write {file} ({fault.strerror}).") from None
        except (DatabaseError, sqlite3.Error) as fault:
            code = database_code(fault)
            # Midway through a large copy, SQLite does not say which kind of error its target had.
            if not (code.startswith(FAILED_WRITES) or code == "SQLITE_IOERR"):
                raise
            raise CommandError(f"Cannot write {file} ({fault}). Is its disk full?") from None
        self.stdout.write(str(file))


def _destination(chosen: Path | None) -> Path:
    if chosen is None:
        chosen = settings.DATA_DIR / "backups"
        chosen.mkdir(exist_ok=True)
    file = chosen / f"tinygames-{timezone.now():%Y%m%d-%H%M%S}.sqlite3" if chosen.is_dir() else chosen
    if file.exists():
        raise CommandError(f"{file} already exists, and a backup overwrites nothing.")
    return file


def _write(file: Path) -> None:
    """The file appears whole or not at all, and for its owner alone."""
    _clear_abandoned_drafts(file.parent)
    with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=file.parent) as folder:
        draft = Path(folder) / "draft"
        snapshot = _snapshot_sqlite if connections["default"].vendor == "sqlite" else _snapshot_postgresql
        snapshot(draft)
        secret.save_into(draft)
        draft.chmod(0o600)
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.rename(file)


def _clear_abandoned_drafts(folder: Path) -> None:
    for draft in list(folder.glob(f"{DRAFT_PREFIX}*/draft")):
        if draft.stat().st_mtime < time.time() - ABANDONED_SECONDS:
            shutil.rmtree(draft.parent, ignore_errors=True)


def _snapshot_sqlite(file: Path) -> None:
    with connections["default"].cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(file)])


def _snapshot_postgresql(file: Path) -> None:
    if has_unapplied_migrations():
        raise CommandError("The database is from an earlier version: back it up with that one, or pg_dump.")
    live = connections["default"]
    with scratch_database(file) as copy, transaction.atomic(), live.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        migrate(copy)
        replace_all(live, copy)
