"""The latest drafts, as they were read. A long one is slow to read, so polls give its name."""

import hashlib
from weakref import WeakValueDictionary

from games.rulesets import listed
from games.site.errors import Refused
from rules import validate
from rules.memory import remembered
from rules.messages import say


class Draft:
    def __init__(self, text: str) -> None:
        self.text, self.checked = text, validate(text)
        self.name = hashlib.sha256(text.encode(errors="replace")).hexdigest()
        self.trials = listed.trials(self.checked)


_by_name = WeakValueDictionary[str, Draft]()


@remembered
def read(text: str) -> Draft:
    draft = Draft(text)
    _by_name[draft.name] = draft
    return draft


def named(name: str) -> Draft:
    if draft := _by_name.get(name):
        return draft
    raise Refused(409, "unknown_draft", say("Send the whole draft again."))
