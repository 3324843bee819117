from django.db import migrations, models

import lexicon.models.spelt


class Migration(migrations.Migration):
    dependencies = [
        ("lexicon", "0004_stamps"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="word",
            name="one_listed_word_for_keys",
        ),
        migrations.AddField(
            model_name="word",
            name="note",
            field=models.CharField(blank=True, db_default="", default="", max_length=60, verbose_name="note"),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="meanings",
            field=models.CharField(
                choices=lexicon.models.spelt.language_choices,
                default="en",
                max_length=8,
                verbose_name="language of the meanings",
            ),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="requires_accents",
            field=models.BooleanField(default=False, verbose_name="Recall requires accents"),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="requires_articles",
            field=models.BooleanField(default=False, verbose_name="Recall requires articles"),
        ),
        migrations.AlterField(
            model_name="word",
            name="article",
            field=models.CharField(blank=True, max_length=12, verbose_name="article"),
        ),
        migrations.AlterField(
            model_name="word",
            name="spelling",
            field=models.CharField(max_length=100, verbose_name="word"),
        ),
        migrations.AddConstraint(
            model_name="word",
            constraint=models.UniqueConstraint(
                condition=models.Q(("word_list__isnull", False)),
                fields=("word_list", "spelling", "article"),
                name="one_entry_for_spelling",
            ),
        ),
    ]
