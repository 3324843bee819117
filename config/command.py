"""What `python manage.py` and the installed `tinygames` run."""

import os
import sys

from django.conf import settings
from django.core.management import execute_from_command_line

from config.environment import BadSetting


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # Each worker has one core's worth of work, and numpy would start a thread for every core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    try:
        settings.DATA_DIR  # noqa: B018 - reads the environment
    except BadSetting as fault:
        sys.exit(str(fault))
    execute_from_command_line()
