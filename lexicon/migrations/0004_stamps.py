from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import lexicon.models.edition


def stamp_each_language(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    editions = apps.get_model("lexicon", "Edition").objects.using(schema_editor.connection.alias)
    words = apps.get_model("lexicon", "Word").objects.using(schema_editor.connection.alias)
    # Its one row was written with a fixed id, which PostgreSQL would hand out again.
    editions.all().delete()
    for code in words.values_list("language", flat=True).distinct():
        editions.create(language=code, stamp=lexicon.models.edition.new_stamp())


class Migration(migrations.Migration):
    dependencies = [
        ("lexicon", "0003_submissions"),
    ]

    operations = [
        migrations.AddField(
            model_name="edition",
            name="language",
            field=models.CharField(default="", max_length=8, unique=True),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="stamp",
            field=models.CharField(default=lexicon.models.edition.new_stamp, editable=False, max_length=16),
        ),
        migrations.RunPython(stamp_each_language, migrations.RunPython.noop),
    ]
