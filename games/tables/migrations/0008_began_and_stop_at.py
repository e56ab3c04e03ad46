from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0007_format_3")]
    operations = [
        migrations.AddField("table", "began", models.DateTimeField(null=True)),
        migrations.AddField("table", "stop_at", models.DateTimeField(null=True)),
        migrations.AddField("table", "out_of_time", models.BooleanField(default=False)),
    ]
