from functools import partial

import pytest

from games.browse import measuring


@pytest.fixture
def committed(django_capture_on_commit_callbacks, monkeypatch):
    """Runs what follows a block's commits, but for the playtests."""
    monkeypatch.setattr(measuring, "wake", lambda: None)
    return partial(django_capture_on_commit_callbacks, execute=True)
