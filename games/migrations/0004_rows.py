from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0003_challenge_terms_and_receivers")]

    # The tables keep their names.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterModelTable("Session", "games_session"),
                migrations.AlterModelTable("Entry", "games_entry"),
                migrations.RenameModel("Session", "SessionRow"),
                migrations.RenameModel("Entry", "EntryRow"),
            ]
        )
    ]
