"""An installed copy serves from another folder, with nothing of the checkout in reach."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.hosting.visitor import Visitor
from tests.server import ROOT

# The dependencies are lent by the environment that runs the tests, so nothing is downloaded.
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation", "--quiet", "--disable-pip-version-check"]


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def wheel(folder):
    """Built by way of the source archive, so that both are shown to be whole."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the working tree, less what git ignores."""
    if not shutil.which("git"):
        pytest.skip("no git is installed, so the install from a git URL did not run")
    run("git", "init", "--quiet", "--bare", folder)
    git = ["git", "--git-dir", folder, "--work-tree", ROOT, "-c", "user.name=Test", "-c", "user.email="]
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message", "Everything", cwd=ROOT)
    return f"git+{folder.as_uri()}"


def install(requirement, folder):
    venv.create(folder)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    # Python does not follow the .pth files of a folder lent this way, and so never finds the checkout.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    run(
        folder / "bin/python",
        "-m",
        "pip",
        "install",
        "--ignore-installed",
        "--no-compile",
        *OFFLINE,
        requirement,
        cwd=folder,
    )
    return folder / "bin/tinygames"


def installed_files(folder):
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    files = (file for file in packages.rglob("*") if file.is_file() and file.name != "direct_url.json")
    return {file.relative_to(packages): file.read_bytes() for file in files if file.name != "RECORD"}


def test_an_installed_copy_has_its_templates_static_files_translations_and_words(new_server, tmp_path):
    tinygames = install(wheel(tmp_path / "source"), tmp_path / "venv")
    install(git_url(tmp_path / "repository"), tmp_path / "from-git")
    assert installed_files(tmp_path / "from-git") == installed_files(tmp_path / "venv")

    home = {"TINYGAMES_DATA_DIR": "", "XDG_DATA_HOME": str(tmp_path / "share")}
    server = new_server(fresh=True, program=[tinygames], **home).start()
    visitor = Visitor(server.url)

    assert visitor.guess("aaaaa").guesses == ["aaaaa"]
    assets = set(re.findall(r'"(/static/[^"#]+)', visitor.look().text))
    assert {visitor.get(asset).status for asset in assets} == {200}
    assert "Dieser Link" in visitor.get("/setup/unknown/", {"Accept-Language": "de"}).text
    assert (tmp_path / "share/tinygames/tinygames.sqlite3").exists()
    code = server.run("shell", "--no-imports", "--command", "import games; print(games.__file__)").stdout
    assert Path(code).is_relative_to(tmp_path / "venv")
