import os
import re
import shutil
import signal
import socket
import sqlite3
import stat
from contextlib import closing

import pytest

from config.serving.workers import DRAIN_SECONDS
from tests.hosting.visitor import Visitor, administrator_link
from tests.server import MANAGE, free_port, manage_after, wait_until

WORKERS_THAT_NEVER_GET_READY = """
import time
from config.database import waits
waits.limit_to = lambda seconds: seconds == waits.QUICK and (print("starting", flush=True), time.sleep(1000))
"""


def only_sentence(result):
    assert result.returncode != 0
    assert result.stdout == ""
    (sentence,) = result.stderr.splitlines()
    return sentence


def test_servers_that_start_at_once_on_an_empty_folder_all_serve_the_same_site(new_server, empty_database):
    first = new_server(fresh=True, **empty_database)
    second = new_server(fresh=True, TINYGAMES_DATA_DIR=str(first.data_dir), **empty_database)
    first.launch()
    second.start()
    first.wait()

    visitor = Visitor(first.url)
    visitor.guess("aaaaa")
    visitor.url = second.url
    assert visitor.look().guesses == ["aaaaa"]
    assert first.log == second.log == ""


def test_static_files_are_hashed_compressed_and_cached_for_good(shared_server):
    visitor = Visitor(shared_server.url)
    script = re.search(r'"(/static/[^"]*\.[0-9a-f]{12}\.js)"', visitor.look().text)[1]

    reply = visitor.get(script, {"Accept-Encoding": "br"})

    assert reply.headers["Content-Encoding"] == "br"
    assert "immutable" in reply.headers["Cache-Control"]


def test_a_later_start_keeps_the_secret_and_the_static_files(new_server):
    server = new_server()
    files = [server.data_dir / "secret", server.data_dir / "static/staticfiles.json"]
    written = [file.stat().st_mtime_ns for file in files]

    server.start()

    assert [file.stat().st_mtime_ns for file in files] == written
    assert stat.S_IMODE(files[0].stat().st_mode) == 0o600


def test_the_printed_link_creates_an_administrator_and_is_not_printed_again(server):
    link = administrator_link(server)
    visitor = Visitor(server.url)

    visitor.become_administrator(server)

    assert visitor.get("/admin/").status == 200
    assert Visitor(server.url).get(link).status == 404
    server.stop()
    assert "/setup/" not in server.start().printed


def test_the_port_of_another_server_is_refused_and_not_shared(shared_server):
    sentence = only_sentence(shared_server.run("serve", "--port", shared_server.port))
    assert f"Port {shared_server.port} is already in use" in sentence


@pytest.mark.parametrize(("option", "value"), [("--port", 70000), ("--workers", 0), ("--host", "a..b")])
def test_a_bad_option_stops_the_start_with_a_sentence_that_names_it(shared_server, option, value):
    assert option in only_sentence(shared_server.run("serve", option, value))


def test_a_bad_setting_stops_the_start_with_a_sentence_that_names_it(new_server):
    assert "TINYGAMES_URL" in only_sentence(new_server(TINYGAMES_URL="localhost").run("serve"))


def test_an_unreachable_database_stops_the_start_without_showing_its_password(new_server):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"postgres://games:hunter2@127.0.0.1:{not_listening.getsockname()[1]}/games"
        sentence = only_sentence(new_server(DATABASE_URL=url).run("serve", "--port", free_port()))
    assert "DATABASE_URL" in sentence
    assert "hunter2" not in sentence


def test_a_damaged_database_stops_the_start_with_a_sentence_that_names_it(new_server):
    server = new_server(fresh=True)
    (server.data_dir / "tinygames.sqlite3").write_text("no database at all " * 100)
    assert "tinygames.sqlite3" in only_sentence(server.run("serve", "--port", server.port))


def test_a_disk_too_full_for_the_database_stops_the_start_with_a_sentence(new_server):
    server = new_server(fresh=True)
    assert "TINYGAMES_DATA_DIR" in only_sentence(
        server.run("serve", "--port", server.port, largest_file=100_000)
    )


def test_a_disk_too_full_for_the_static_files_does_too_and_leaves_none_half_written(new_server):
    server = new_server()
    static = server.data_dir / "static"
    sizes = {file: file.stat().st_size for file in static.rglob("*.js")}
    shutil.rmtree(static)

    assert "Cannot write to" in only_sentence(
        server.run("serve", "--port", server.port, largest_file=100_000)
    )

    server.start()
    assert {file: file.stat().st_size for file in sizes} == sizes


def test_a_start_finishes_one_that_was_killed_after_its_last_migration(new_server):
    server = new_server()
    with closing(sqlite3.connect(server.data_dir / "tinygames.sqlite3", isolation_level=None)) as database:
        granted = database.execute("SELECT count(*) FROM auth_group_permissions").fetchone()
        for table in ("auth_group_permissions", "auth_group", "auth_permission", "django_content_type"):
            database.execute(f"DELETE FROM {table}")

        server.start()

        assert set(database.execute("SELECT name FROM auth_group")) == {("Teachers",), ("Curators",)}
        assert database.execute("SELECT count(*) FROM auth_group_permissions").fetchone() == granted


def test_word_commands_work_on_an_empty_folder_and_print_only_their_own_output(new_server, empty_database):
    result = new_server(fresh=True, **empty_database).run("export_words", "--language", "en")

    header, *words = result.stdout.splitlines()
    assert header.lstrip("\ufeff").startswith("word,meaning,status")
    assert words


def test_the_deployment_check_is_clean_given_an_https_address(new_server):
    result = new_server(TINYGAMES_URL="https://localhost").run("check", "--deploy")
    assert result.stdout.startswith("System check identified no issues")


def test_a_worker_that_dies_is_replaced(new_server):
    server = new_server(workers=1).start()
    (worker,) = server.worker_processes()

    worker.kill()

    wait_until(lambda: not worker.is_running(), "the worker's end")
    assert server.wait().health() == 200


def test_sigterm_stops_a_worker_that_is_still_starting(new_server):
    server = new_server(workers=1, program=manage_after(WORKERS_THAT_NEVER_GET_READY)).launch()
    wait_until(lambda: "starting" in server.printed, "the worker")

    server.process.terminate()

    assert server.process.wait(DRAIN_SECONDS - 1) == 0


def test_closing_its_terminal_stops_the_server(new_server):
    # The tests may themselves be running under nohup.
    in_a_terminal = manage_after("import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)")
    server = new_server(workers=1, program=in_a_terminal).start()

    os.killpg(server.process.pid, signal.SIGHUP)

    assert server.process.wait(DRAIN_SECONDS - 1) == 0
    assert server.log == ""


def test_under_nohup_it_serves_on(new_server):
    server = new_server(workers=1, program=("nohup", *MANAGE)).start()
    workers = server.worker_processes()

    os.killpg(server.process.pid, signal.SIGHUP)

    assert Visitor(server.url).get("/admin/login/").status == server.health() == 200
    assert server.worker_processes() == workers
