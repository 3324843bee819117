"""The ready-made groups. `lexicon.admin.access` confines whoever lacks `curate` to their own lists."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps


def _all_of(*models: str) -> list[str]:
    return [f"{verb}_{model}" for model in models for verb in ("view", "add", "change", "delete")]


TEACHING = _all_of("word", "wordlist", "wordimport")
ROLES = {
    "Teachers": TEACHING,
    "Curators": [
        *TEACHING,
        *_all_of("blockedword", "dictionaryedit"),
        "curate",
        "view_dailypuzzle",
        "change_dailypuzzle",
    ],
}


def create_roles(using: str, apps: Apps = installed, **signal: Any) -> None:
    """Runs after each `migrate`, once our own apps have their permissions. It takes none away."""
    try:
        groups, permissions = (apps.get_model("auth", name) for name in ("Group", "Permission"))
    except LookupError:
        return
    ours = permissions.objects.using(using).filter(content_type__app_label__in=["lexicon", "games"])
    for name, codenames in ROLES.items():
        group, _ = groups.objects.using(using).get_or_create(name=name)
        group.permissions.add(*ours.filter(codename__in=codenames))
