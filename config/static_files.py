from whitenoise.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashes the names in the scripts' imports too."""

    support_js_module_import_aggregation = True
