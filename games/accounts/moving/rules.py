"""An import's rules, made into rulesets and revisions here."""

from uuid import UUID

from django.db import transaction

from games.accounts import belongings
from games.accounts.moving import claims
from games.accounts.moving.arrivals import Arrival, State
from games.accounts.moving.file import OtherRules, OwnRevision, OwnRuleset
from games.accounts.moving.reading import Checked
from games.rulesets import services as rulesets
from games.rulesets.models import Revision, Ruleset
from games.site.access.passes import grant
from games.site.access.receipts import once
from rules import dump


class Revisions:
    """Finds the revision here for each in the file."""

    def __init__(self, checked: Checked, holder: str) -> None:
        self.variants, self._holder = checked.variants, holder
        self._in_file = {each.id: each for each in checked.file.all_rules}
        self._here: dict[UUID, Revision] = {}

    def bring(self, own: OwnRuleset, so_far: list[Arrival]) -> Arrival:
        """Revisions that were saved since an earlier import are added, unless there are others."""
        state: State = "here"

        def make() -> Ruleset:
            nonlocal state
            state = "new"
            ruleset = claims.create(Ruleset, own, newest=0)
            grant(ruleset, [self._holder])
            return ruleset

        with transaction.atomic():
            found = claims.here_already(belongings.rulesets(self._holder), own, so_far)
            ruleset = found or once(Ruleset, make, self._holder, "import", own.code)
            ruleset = Ruleset.objects.select_for_update().get(pk=ruleset.pk)
            shared = self._match(ruleset, own.revisions)
            if shared < min(ruleset.newest, len(own.revisions)):
                state = "differs"
            elif shared < len(own.revisions):
                self._add(ruleset, own.revisions[shared:])
                state = "updated" if shared else state
        return Arrival(ruleset, ruleset.shown_name, state, own.code)

    def of(self, id_in_file: UUID) -> Revision:
        """Rules that aren't the holder's here get no sheet. They last while a game uses them."""
        if id_in_file not in self._here:
            rules, variant = self._in_file[id_in_file], self.variants[id_in_file]
            extends = rules.extends if isinstance(rules, OtherRules) else "classic"
            is_preset = isinstance(rules, OtherRules) and rules.is_preset
            presets = Revision.objects.filter(ruleset__code=extends) if is_preset else ()
            same = next((each for each in presets if each.variant == variant), None)
            text = rules.yaml if isinstance(rules, OwnRevision) else dump(variant, extends)
            self._here[id_in_file] = same or Revision.objects.create(
                number=rules.number, yaml=text, rules=variant.to_data()
            )
        return self._here[id_in_file]

    def _match(self, ruleset: Ruleset, in_file: list[OwnRevision]) -> int:
        """Gives how many revisions they begin with in common."""
        shared = 0
        for here, there in zip(ruleset.revisions.order_by("number"), in_file, strict=False):
            if here.yaml != there.yaml:
                break
            self._here[there.id], shared = here, shared + 1
        return shared

    def _add(self, ruleset: Ruleset, in_file: list[OwnRevision]) -> None:
        for there in in_file:
            here = rulesets.add_revision(ruleset, self.variants[there.id], there.yaml)
            Revision.objects.filter(pk=here.pk).update(created=there.created)
            self._here[there.id] = here
        Ruleset.objects.filter(pk=ruleset.pk).update(updated=in_file[-1].created)
