from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_rows"),
    ]

    operations = [
        migrations.CreateModel(
            name="QuotaUse",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("expires", models.DateTimeField()),
                ("times", models.PositiveIntegerField()),
            ],
        ),
    ]
