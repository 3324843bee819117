from django.db import migrations, models

import lexicon.models.spelt


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_rooms"),
        ("lexicon", "0008_meanings"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="report",
            name="one_count_for_reason",
        ),
        migrations.AddField(
            model_name="report",
            name="reader",
            field=models.CharField(
                choices=lexicon.models.spelt.language_choices, db_default="", default="", max_length=8
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(
                fields=("word", "reason", "reader"), name="one_count_for_report"
            ),
        ),
    ]
