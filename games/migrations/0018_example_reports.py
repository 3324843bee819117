from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_no_makers"),
    ]

    operations = [
        migrations.AlterField(
            model_name="report",
            name="reason",
            field=models.CharField(
                choices=[
                    ("offensive", "Offensive"),
                    ("obscure", "Obscure"),
                    ("name", "A name"),
                    ("meaning", "Wrong meaning"),
                    ("example", "Wrong example"),
                ],
                max_length=16,
            ),
        ),
    ]
