import json

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def as_cards(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Each session had an entry of missed words for each language, the newest first. They are due at once."""
    alias = schema_editor.connection.alias
    card = apps.get_model("games", "ReviewCard")
    missed = apps.get_model("games", "EntryRow").objects.using(alias).filter(name__startswith="missed/")
    for entry in missed.iterator():
        cards = [
            card(
                session_id=entry.session_id,
                language=entry.name.removeprefix("missed/"),
                name=each["answer"]["keys"],
                spelling=each["answer"]["spelling"],
                word_id=each["answer"].get("id"),
                noted=entry.written - age,
                due=entry.written - age,
                solves=each.get("solves", 0),
            )
            for age, each in enumerate(json.loads(entry.value))
        ]
        card.objects.using(alias).bulk_create(cards, ignore_conflicts=True)
    missed.delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0009_review")]

    operations = [migrations.RunPython(as_cards)]
