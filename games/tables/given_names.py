"""Names that the site gives. They are stored in English, and shown in each reader's language."""

from rules.messages import Words, listed, say

BOT_NAMES = (
    say("Bolt"), say("Gizmo"), say("Pixel"), say("Widget"), say("Sprocket"), say("Dynamo"),
    say("Ratchet"), say("Fuse"), say("Cog"),
)  # fmt: skip
ANOTHER_BOT = say("Bot")
FORGOTTEN = say("Former player")
NAMELESS = say("You", sense="name")  # Sentences speak of it in the third person.

_OF_PEOPLE = {str(name): name for name in (FORGOTTEN, NAMELESS)}
_OF_ANYONE = _OF_PEOPLE | {str(name): name for name in (*BOT_NAMES, ANOTHER_BOT)}


def given_label(name: str, suffix: str, *, is_person: bool = False) -> Words | None:
    """None for a name that someone typed. A person may be called Bolt too."""
    given = (_OF_PEOPLE if is_person else _OF_ANYONE).get(name)
    return listed([given, suffix.strip()], "space") if given and suffix else given
