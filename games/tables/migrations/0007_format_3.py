from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0006_offers")]
    operations = [
        migrations.AlterField("change", "format", models.PositiveSmallIntegerField(default=3)),
        migrations.AlterField("table", "format", models.PositiveSmallIntegerField(default=3)),
    ]
