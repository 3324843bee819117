from django.db import migrations, models

import lexicon.models.word


class Migration(migrations.Migration):
    dependencies = [
        ("lexicon", "0014_no_maker"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="word",
            name="one_public_word_for_keys",
        ),
        migrations.AddField(
            model_name="word",
            name="example",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="A short sentence, with the word in square brackets: I drink [water] at lunch.",
                max_length=160,
                validators=[lexicon.models.word.validate_example],
                verbose_name="example",
            ),
        ),
        migrations.AddField(
            model_name="word",
            name="lessons_only",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="The public games do not deal it.",
                verbose_name="for lessons and packs only",
            ),
        ),
        migrations.AddField(
            model_name="word",
            name="plain_translations",
            field=models.JSONField(db_default={}, default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="word",
            name="rank",
            field=models.PositiveIntegerField(editable=False, null=True),
        ),
        migrations.AddConstraint(
            model_name="word",
            constraint=models.UniqueConstraint(
                condition=models.Q(("word_list", None)),
                fields=("language", "keys", "spelling"),
                name="one_public_word_for_spelling",
            ),
        ),
    ]
