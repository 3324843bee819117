from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError, local

import pytest
from django.db import connection

from games.models import Report, WordPlay
from games.modes import evidence
from tests.player import Player
from tests.words import add_words

WIN, REPORT = "guess:otter", "report:obscure:otter"


@pytest.mark.django_db(transaction=True)
def test_batches_that_finish_and_report_in_opposite_orders_do_not_deadlock(monkeypatch):
    add_words("otter")
    one, other = Player(), Player()
    other.play(WIN)
    both_hold_a_count, thread = Barrier(2), local()

    def then_meet(count):
        def counted(*arguments):
            count(*arguments)
            if not hasattr(thread, "has_met"):
                thread.has_met = True
                # They never meet if they take turns.
                with suppress(BrokenBarrierError):
                    both_hold_a_count.wait(0.5)

        return counted

    def play(player, moves):
        try:
            return player.play(*moves).verdict
        finally:
            connection.close()

    for name in ("count_play", "count_report"):
        monkeypatch.setattr(evidence, name, then_meet(getattr(evidence, name)))
    with ThreadPoolExecutor(2) as pool:
        verdicts = list(pool.map(play, [one, other], [[WIN, REPORT], [REPORT, "next", WIN]]))

    assert verdicts == ["accepted", "accepted"]
    assert (WordPlay.objects.get().plays, Report.objects.get().players) == (3, 2)
