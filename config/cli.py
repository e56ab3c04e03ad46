"""`house-rules` and `manage.py`."""

import os


def main() -> None:
    # Imported here because playtest workers import this module, and have no use for Django.
    from django.core.management import execute_from_command_line

    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    execute_from_command_line()
