from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("lexicon", "0013_no_trail")]

    operations = [migrations.RemoveField("wordlist", "maker")]
