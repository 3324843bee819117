import os
from statistics import quantiles

import django


class Figures:
    """Prints figures beside their targets, and remembers whether any was missed."""

    def __init__(self):
        self.missed = False

    def show(self, name, value, unit="", at_most=None, aim=None, at_least=None):
        target = ("" if at_most is None else f"at most {at_most}") + (f", aiming at {aim}" if aim else "")
        target += "" if at_least is None else f"at least {at_least}"
        is_missed = (at_most is not None and value > at_most) or (at_least is not None and value < at_least)
        self.missed |= is_missed
        print(f"{name:<66}{value:>9.2f} {unit:<4}{target}{'  MISSED' * is_missed}", flush=True)


def percentile(values, rank):
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def set_up_django():
    """In this process, on a scratch database."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from django.core.management import call_command

    call_command("migrate", verbosity=0)
