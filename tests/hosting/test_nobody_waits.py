"""Whatever is held up, the rest is answered. Things are stopped outright, so no test needs a stopwatch."""

import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client

import psutil
import pytest

from tests.hosting.racing import RaceHost
from tests.hosting.test_waits import frozen
from tests.hosting.visitor import MISSES, QUINTET, Visitor
from tests.server import manage_after, wait_until

# While the data folder has a file "hold", each call of the function leaves a file "held-…" and waits.
HOLDING = """
import os, pathlib, time, uuid, {module}
def held(*arguments, real={module}.{function}, **options):
    if os.path.exists("hold"):
        pathlib.Path(f"held-{{uuid.uuid4()}}").touch()
    while os.path.exists("hold"):
        time.sleep(0.02)
    return real(*arguments, **options)
{module}.{function} = held
"""
CHECKING_A_PASSWORD = HOLDING.format(module="hashlib", function="pbkdf2_hmac")
READING_A_FILE = HOLDING.format(module="resource", function="setrlimit")
WRONG = {"username": "ada", "password": "wrong"}


def held(server):
    return len(list(server.data_dir.glob("held-*")))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def pool():
    with ThreadPoolExecutor(40) as pool:
        yield pool


def test_moves_are_answered_while_all_slow_work_stands_still(shared_server, pool):
    finished = Visitor(shared_server.url)
    finished.guess(*MISSES)
    (host := RaceHost(finished)).begin()
    finished.post(f"{host.path}end/1/", {})
    one, other = shared_server.slow_processes()
    with frozen(one.pid), frozen(other.pid):
        paths = ["/admin/login/", f"{QUINTET}coach/", "/progress/backup/", f"{host.path}report/1/"]
        paths.append("/en/lists/new/")
        slow = [pool.submit(finished.get, path) for path in paths]
        slow.append(pool.submit(finished.post, "/settings/", {"padding": "a" * 100_000}))

        assert Visitor(shared_server.url).guess("aaaaa").guesses == ["aaaaa"]
        assert not any(request.done() for request in slow)
    assert [request.result().status for request in slow] == [200, 200, 200, 200, 200, 302]


def test_one_addresss_flood_of_logins_holds_up_neither_staff_nor_the_coach_nor_anothers_login(
    pool, new_server
):
    server = new_server(workers=1, program=manage_after(CHECKING_A_PASSWORD), TINYGAMES_PROXIES="127.0.0.1")
    staff, stranger, teacher = (
        Visitor(server.url, headers={"X-Forwarded-For": f"11.0.0.{number}"}) for number in range(3)
    )
    staff.become_administrator(server.start())
    stranger.guess(*MISSES)
    (server.data_dir / "hold").touch()

    flood = [pool.submit(stranger.post, "/admin/login/", WRONG) for _ in range(30)]
    wait_until(lambda: held(server), "the flood")

    assert staff.get("/admin/").status == 200
    assert stranger.get(f"{QUINTET}coach/").status == 200
    assert not any(login.done() for login in flood)

    login = pool.submit(teacher.get, "/admin/login/")
    (server.data_dir / "hold").unlink()
    assert login.result().status == 200
    assert sum(each.done() for each in flood) < 10


def test_a_teachers_uploads_hold_up_none_of_her_pupils_pages(pool, new_server):
    server = new_server(workers=1, program=manage_after(READING_A_FILE)).start()
    teacher, pupil = Visitor(server.url), Visitor(server.url)
    teacher.look()
    (server.data_dir / "hold").touch()

    uploads = [pool.submit(teacher.upload, "/es/lists/new/", "file", "gato,cat") for _ in range(10)]
    wait_until(lambda: held(server), "the reading")

    assert pupil.guess(*MISSES).board["phase"] == "over"
    for page in ("/es/", f"{QUINTET}coach/", "/en/missed/", "/en/missed/export/", "/progress/backup/"):
        assert pupil.get(page).status == 200
    assert not any(upload.done() for upload in uploads)
    (server.data_dir / "hold").unlink()
    assert all("gato" in upload.result().text for upload in uploads)


@pytest.mark.parametrize(
    "begun",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: a",
        b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 99999\r\n\r\n" + b"a" * 20_000,
    ],
    ids=["idle", "slow head", "slow body"],
)
def test_hundreds_of_stalled_connections_hold_up_nobodys_move(shared_server, begun):
    with ExitStack() as connections:
        for _ in range(500):
            last = connections.enter_context(socket.create_connection(("127.0.0.1", shared_server.port)))
            last.sendall(begun)

        assert Visitor(shared_server.url).guess("aaaaa").guesses == ["aaaaa"]

        # So it was not their time that ran out.
        last.setblocking(False)
        with pytest.raises(BlockingIOError):
            last.recv(1)
    assert shared_server.log == ""


def test_a_slow_process_that_dies_is_replaced(new_server):
    server = new_server(workers=1).start()

    for process in server.slow_processes():
        process.kill()

    wait_until(lambda: server.log.count("will be replaced") == 2, "their end")
    assert [Visitor(server.url).get(path).status for path in ("/admin/login/", "/en/lists/new/")] == [
        200,
        200,
    ]
    assert server.stop() == 0


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux has sockets without files")
def test_slow_pages_outlast_the_cleaning_of_the_temporary_folder(new_server, tmp_path_factory):
    temporary = tmp_path_factory.mktemp("t")
    server = new_server(workers=1, TMPDIR=str(temporary)).start()

    shutil.rmtree(temporary)

    assert Visitor(server.url).get("/admin/login/").status == 200
    assert Visitor(server.url).get("/en/lists/new/").status == 200


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux has sockets without files")
def test_slow_processes_take_requests_only_from_their_own_workers(shared_server):
    sockets = shared_server.slow_processes()[0].net_connections("unix")
    address = next(each.laddr for each in sockets if "tinygames-" in each.laddr)

    with pytest.raises(AuthenticationError):
        Client(f"\0{address[1:]}", authkey=b"another key")

    assert Visitor(shared_server.url).get("/admin/login/").status == 200


def test_two_workers_make_five_processes_and_none_outlives_a_killed_server(new_server):
    server = new_server().start()
    wait_until(lambda: len(server.worker_processes()) == 2, "both workers")
    others = psutil.Process(server.process.pid).children(recursive=True)
    assert len(others) == 4

    server.process.kill()

    assert wait_until(lambda: all(map(has_ended, others)), "their end")
