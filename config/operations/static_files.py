"""Static files are minified, hashed and compressed into the data folder, but only when they have changed."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

# htmx's extensions, whose imports cannot be hashed, its unminified source and its next version.
UNUSED = ["django_htmx/ext/*", "django_htmx/htmx-2.js", "django_htmx/*-4.*"]
# By the folders of the players' own files.
MINIFIERS = {"css": cssmin, "js": jsmin}


class PlayersCompressor(Compressor):  # type: ignore[misc]
    """Leaves out the admin's files: they would take most of a first start, and few people fetch them."""

    def should_compress(self, filename: str) -> bool:
        return not filename.startswith("admin/") and super().should_compress(filename)


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Hashes the names in the scripts' imports too.
    support_js_module_import_aggregation = True

    def create_compressor(self, **options: Any) -> Compressor:
        return PlayersCompressor(**options)

    def _save(self, name: str, content: "File[bytes]") -> Any:
        if minify := MINIFIERS.get(Path(name).parent.as_posix()):
            content = ContentFile(minify(b"".join(content.chunks())))
        return super()._save(name, content)


def collect_if_changed() -> None:
    record = Path(settings.STATIC_ROOT).with_suffix(".digest")
    manifest = Path(settings.STATIC_ROOT) / Storage.manifest_name
    digest = _digest_of_sources()
    if not (manifest.exists() and record.exists() and record.read_text() == digest):
        # Older hashed files stay, for the pages that are still open, unless one may be half written.
        was_cut_short = not record.exists()
        record.unlink(missing_ok=True)
        call_command(
            "collectstatic", interactive=False, clear=was_cut_short, ignore_patterns=UNUSED, verbosity=0
        )
        record.write_text(digest)


def _digest_of_sources() -> str:
    files = {name: storage.path(name) for finder in get_finders() for name, storage in finder.list(UNUSED)}
    digest = sha256()
    for name, path in sorted(files.items()):
        digest.update(name.encode() + b"\0" + Path(path).read_bytes())
    return digest.hexdigest()
