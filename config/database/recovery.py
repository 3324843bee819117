from django.db import connection

from config.database.outages import waited_in_vain
from config.database.waits import jam


def start_afresh(fault: BaseException) -> None:
    """A new connection may reach a database that has recovered, or the one that took its place."""
    connection.close()
    if waited_in_vain(fault):
        jam.set()
