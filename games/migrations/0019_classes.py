import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_example_reports"),
        ("lexicon", "0014_no_maker"),
    ]

    operations = [
        migrations.CreateModel(
            name="Task",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=16)),
                ("size", models.PositiveIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="heat",
            name="is_withdrawn",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="is_enrolled",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="room",
            name="name",
            field=models.CharField(db_default="", default="", max_length=60),
        ),
        migrations.AlterField(
            model_name="member",
            name="nickname",
            field=models.CharField(max_length=64),
        ),
        migrations.AlterField(
            model_name="room",
            name="kind",
            field=models.CharField(
                choices=[("race", "Race"), ("class", "Class"), ("circle", "Circle")], max_length=12
            ),
        ),
        migrations.AddIndex(
            model_name="heat",
            index=models.Index(fields=["room", "due", "is_withdrawn", "ends"], name="heats_by_due_day"),
        ),
        migrations.AddField(
            model_name="task",
            name="heat",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tasks",
                to="games.heat",
            ),
        ),
        migrations.AddConstraint(
            model_name="task",
            constraint=models.UniqueConstraint(fields=("heat", "game"), name="one_task_for_game"),
        ),
    ]
