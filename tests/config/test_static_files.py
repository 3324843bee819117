import json

from config.operations.static_files import collect_if_changed


def test_a_changed_file_is_collected_again_and_open_pages_keep_the_old_one(settings, tmp_path):
    ((source := tmp_path / "source") / "css").mkdir(parents=True)
    settings.STATICFILES_DIRS = [source]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = root = tmp_path / "static"
    settings.STORAGES = settings.STORAGES | {
        "staticfiles": {"BACKEND": "config.operations.static_files.Storage"}
    }

    def collected(text):
        (source / "css/site.css").write_text(text)
        collect_if_changed()
        return root / json.loads((root / "staticfiles.json").read_text())["paths"]["css/site.css"]

    old, new = collected("a { color: red }"), collected("a { color: tan }")

    assert (old.read_text(), new.read_text()) == ("a{color:red}", "a{color:tan}")
