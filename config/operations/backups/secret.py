"""A generated secret travels with the backup, since the files that players save are signed with it.

One that the host chose in TINYGAMES_SECRET_KEY is theirs to keep, and is neither saved nor replaced.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper

from config.environment import SECRET_FILE, is_secret_generated, write_privately


def save_into(file: Path) -> None:
    if is_secret_generated():
        with closing(sqlite3.connect(file, isolation_level=None)) as backup:
            backup.execute("CREATE TABLE IF NOT EXISTS secret AS SELECT ? AS text", [settings.SECRET_KEY])


def restore_from(backup: BaseDatabaseWrapper) -> str:
    """Returns what the host needs to know, if anything."""
    if "secret" not in backup.introspection.table_names():
        return ""
    with backup.cursor() as cursor:
        cursor.execute("SELECT text FROM secret")
        (secret,) = cursor.fetchone()
    if secret == settings.SECRET_KEY:
        return ""
    if not is_secret_generated():
        return "TINYGAMES_SECRET_KEY is not the backup's secret, so files that players saved will be refused."
    write_privately(settings.DATA_DIR / SECRET_FILE, secret)
    return "The secret was restored too: restart the server if it is running."
