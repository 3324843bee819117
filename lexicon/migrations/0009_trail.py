from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lexicon", "0008_meanings"),
    ]

    operations = [
        migrations.AddField(
            model_name="edition",
            name="trail",
            field=models.JSONField(db_default=[], default=list),
        ),
    ]
