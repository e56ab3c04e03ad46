from pathlib import Path
from typing import Any

from games.site.backups import back_up
from games.site.command import FileCommand


class Command(FileCommand):
    help = "Writes a consistent copy of the site's data, even while it runs."
    file_help = "the zip file to write"

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        back_up(Path(file))
        self.stdout.write(f"Backed up to {file}. It holds the secret key, so keep it private.")
