import shutil
from contextlib import ExitStack
from itertools import count

import pytest
from django.db import connection

from tests import postgresql
from tests.server import Server


@pytest.fixture(scope="session")
def cluster():
    if not postgresql.programs():
        pytest.skip("no PostgreSQL is installed, so the tests that start one did not run")
    with postgresql.Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def prepared_database(cluster, tmp_path_factory):
    url = cluster.new_database()
    Server(tmp_path_factory.mktemp("template"), DATABASE_URL=url).run("load_words").check_returncode()
    return url


@pytest.fixture
def postgresql_url(cluster, prepared_database):
    """Of a database that has its tables and words."""
    return cluster.new_database(copy_of=prepared_database)


@pytest.fixture
def new_server(prepared_data_dir, tmp_path):
    """Makes servers that are not started yet, each with a data folder of its own. All end with the test."""
    numbers = count()

    def make(*, fresh=False, **options):
        data_dir = tmp_path / f"data-{next(numbers)}"
        if not fresh:
            shutil.copytree(prepared_data_dir, data_dir)
        server = Server(data_dir, **options)
        servers.callback(server.kill)
        return server

    with ExitStack() as servers:
        yield make


@pytest.fixture
def database(request):
    """The settings for a prepared database of the kind that the suite is running on."""
    return (
        {} if connection.vendor == "sqlite" else {"DATABASE_URL": request.getfixturevalue("postgresql_url")}
    )


@pytest.fixture
def empty_database(request):
    if connection.vendor == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("cluster").new_database()}


@pytest.fixture
def server(new_server, database):
    return new_server(**database).start()


@pytest.fixture
def on_postgresql(new_server, postgresql_url):
    return new_server(workers=1, DATABASE_URL=postgresql_url).start()


@pytest.fixture(scope="module")
def shared_server(prepared_data_dir, tmp_path_factory):
    """For tests that leave it as they found it. It has one worker, so whatever blocks that shows."""
    data_dir = shutil.copytree(prepared_data_dir, tmp_path_factory.mktemp("shared") / "data")
    with Server(data_dir, workers=1) as server:
        yield server
