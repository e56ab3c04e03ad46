"""The real settings, pointed away from anyone's real data."""

import atexit
import os
import shutil
import tempfile

_data = tempfile.mkdtemp(prefix="house-rules-test-")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
os.environ.update(
    HOUSE_RULES_DATA_DIR=_data,
    HOUSE_RULES_SITE_URL="http://testserver",
    HOUSE_RULES_RATE_LIMITS="off",
    HOUSE_RULES_SECRET_KEY="",
    HOUSE_RULES_DEBUG="off",
    DATABASE_URL=os.environ.get("TEST_DATABASE_URL", ""),
    REDIS_URL="",
    EMAIL_URL="",
    # Playwright keeps an event loop running in the main thread, which Django takes for async code.
    DJANGO_ALLOW_ASYNC_UNSAFE="true",
)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
