"""Outside test data, which sits beside the checkout if it is there at all."""

import pytest

from tests.support.server import ROOT


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} isn't here.")
    return path
