import django.db.models.deletion
from django.db import migrations, models

import games.models.claims

CASCADE = django.db.models.deletion.CASCADE


def claim_fields() -> list[tuple[str, "models.Field[object, object]"]]:
    return [
        ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
        ("player", models.CharField(db_index=True, max_length=32)),
        ("since", models.DateTimeField(default=games.models.claims.now)),
    ]


def claimed(model: str, related_name: str) -> "models.Field[object, object]":
    return models.ForeignKey(model, CASCADE, related_name=related_name, db_index=False)


def once(thing: str, name: str) -> dict[str, object]:
    return {"constraints": [models.UniqueConstraint(fields=(thing, "player"), name=name)]}


class Migration(migrations.Migration):
    dependencies = [("games", "0014_staff_links"), ("lexicon", "0013_no_trail")]

    operations = [
        migrations.DeleteModel("Transfer"),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("sessionrow", "key", "id"),
                migrations.AlterField(
                    "sessionrow",
                    "id",
                    models.CharField(db_column="key", max_length=32, primary_key=True, serialize=False),
                ),
            ]
        ),
        migrations.AddField("sessionrow", "name", models.CharField(db_default="", default="", max_length=32)),
        migrations.AddField(
            "sessionrow", "key_digest", models.CharField(blank=True, max_length=64, null=True, unique=True)
        ),
        migrations.AddField("sessionrow", "keys_made", models.PositiveIntegerField(db_default=0, default=0)),
        migrations.AddField("sessionrow", "preferences", models.TextField(db_default="", default="")),
        migrations.AddField(
            "sessionrow", "pupil", models.ForeignKey("games.member", CASCADE, null=True, related_name="cards")
        ),
        migrations.CreateModel(
            "Device",
            [
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("player", models.ForeignKey("games.sessionrow", CASCADE, related_name="devices")),
                ("is_own", models.BooleanField()),
                ("label", models.CharField(max_length=32)),
                ("since", models.DateTimeField()),
                ("seen", models.DateTimeField()),
            ],
        ),
        migrations.AddField("roomhost", "is_owner", models.BooleanField(default=False)),
        migrations.AddField("roomhost", "since", models.DateTimeField(default=games.models.claims.now)),
        migrations.CreateModel(
            "ListKeeper",
            [*claim_fields(), ("word_list", claimed("lexicon.wordlist", "keepers"))],
            once("word_list", "one_keeper_for_player"),
        ),
        migrations.CreateModel(
            "ChallengeMaker",
            [*claim_fields(), ("challenge", claimed("games.challenge", "makers"))],
            once("challenge", "one_maker_for_player"),
        ),
        migrations.CreateModel(
            "SeatHolder",
            [
                *claim_fields(),
                ("room", claimed("games.room", "holders")),
                ("member", models.ForeignKey("games.member", CASCADE, related_name="holders")),
            ],
            once("room", "one_seat_for_holder"),
        ),
    ]
