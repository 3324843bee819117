from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import F
from django.utils import timezone

# A homework room was kept for 60 days, and a class is kept for 400.
LONGER = timedelta(days=340)


def make_classes(apps: Any, schema_editor: Any) -> None:
    rooms, heats, tasks = (
        apps.get_model("games", name).objects.using(schema_editor.connection.alias)
        for name in ("Room", "Heat", "Task")
    )
    for heat in heats.filter(room__kind="homework").iterator(20):
        for game in heat.games:
            tasks.create(heat_id=heat.pk, game=game, size=len(heat.words[game]))
    rooms.filter(kind="homework", expires__gt=timezone.now()).update(expires=F("expires") + LONGER)
    rooms.filter(kind="homework").update(kind="class")


class Migration(migrations.Migration):
    dependencies = [("games", "0019_classes")]

    operations = [migrations.RunPython(make_classes)]
