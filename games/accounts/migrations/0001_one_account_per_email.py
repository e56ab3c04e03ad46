from django.db import migrations


class Migration(migrations.Migration):
    """The sign-up form checks this too, but two requests at once can both pass it."""

    dependencies = [("auth", "0012_alter_user_first_name_max_length")]
    operations = [
        migrations.RunSQL(
            "CREATE UNIQUE INDEX one_account_per_email ON auth_user (lower(email)) WHERE email <> ''",
            "DROP INDEX one_account_per_email",
        )
    ]
