from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_daily_cycles"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="day",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="challenge",
            name="ends_on_loss",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="transfer",
            name="receiver",
            field=models.CharField(db_default="", default="", max_length=32),
        ),
    ]
