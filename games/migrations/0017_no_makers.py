import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0016_makers_as_claims")]

    operations = [
        migrations.RemoveField("challenge", "maker"),
        migrations.RemoveField("room", "maker"),
        migrations.RemoveConstraint("member", "one_seat_for_player"),
        migrations.RemoveField("member", "player"),
        migrations.RemoveField("member", "token"),
        migrations.AlterField(
            "member",
            "room",
            models.ForeignKey("games.room", django.db.models.deletion.CASCADE, related_name="members"),
        ),
    ]
