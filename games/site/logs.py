import logging
import re

_SECRETS = re.compile(r"(?<=\?)[^\s\"]+|(?<=/password/reset/key/)[^\s\"]+")


class NoKeys(logging.Filter):
    """Keeps query strings and password-reset keys out of the log."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _SECRETS.sub("…", record.getMessage()), None
        return True
