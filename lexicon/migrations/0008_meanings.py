from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lexicon", "0007_replaced_meanings"),
    ]

    operations = [
        migrations.AddField(
            model_name="shipment",
            name="packs",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="word",
            name="grade",
            field=models.CharField(
                blank=True,
                choices=[("A1", "A1"), ("A2", "A2"), ("B1", "B1"), ("B2", "B2"), ("C1", "C1")],
                db_default="",
                default="",
                max_length=2,
                verbose_name="grade",
            ),
        ),
        migrations.AddField(
            model_name="word",
            name="translations",
            field=models.JSONField(db_default={}, default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="topic",
            field=models.CharField(default="", editable=False, max_length=32),
        ),
    ]
