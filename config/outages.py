"""Tells a database that is down, full or refusing writes from a fault in the code."""

from django import db

INSUFFICIENT_PRIVILEGE = "42501"


def is_outage(fault: BaseException | None) -> bool:
    if isinstance(fault, db.ProgrammingError):
        return database_code(fault) == INSUFFICIENT_PRIVILEGE
    return isinstance(fault, db.Error) and not isinstance(fault, db.DataError | db.IntegrityError)


def database_code(fault: BaseException) -> str:
    """Says what went wrong, such as SQLITE_FULL, and unlike the message never quotes a value."""
    cause = fault.__cause__
    return getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None) or ""
