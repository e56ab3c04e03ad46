"""Scorepads that are written on at random, through the API, as no tidy test would."""

PHASES = ["set of 3", "run of 4", "run of 5", "set of 4", "run of 6", "run of 7"]
NAMES = ["Ann", "Ann", "Bén", "李", "Cy 🎲", "O'Neil"]
HANDS = [{"points": 0}, {"points": 5}, {"faces": ["7", "W"]}, {"cards": ["R5"]}, {"cards": ["5H"]}]


def some_rules(chance):
    return "\n".join(
        [
            f"phases: [{', '.join(PHASES[: chance.randint(1, 6)])}]",
            f"advance: {{order: {chance.choice(['fixed', 'any', 'random'])}}}",
            "game_end:",
            f"  finish: {chance.choice(['lay_down', 'go_out', 'at_once'])}",
            f"  winner: {chance.choice(['furthest', 'lowest_score'])}",
            f"  max_rounds: {chance.choice([2, 4, 20])}",
        ]
    )


class Evening:
    """A request that is refused is part of the evening too."""

    def __init__(self, api, chance, preset=None):
        self.api, self.chance = api, chance
        self.rules = None if preset else api.save(some_rules(chance))
        self.revision = 1
        self.pad = api.pad(preset or self.rules["code"], chance.sample(NAMES, 3))
        self.view = self.pad.view()

    def step(self):
        ways = [self._enter] * 5 + [self._correct, self._delete, self._switch] + [self._act] * 5
        method, path, body = self.chance.choice(ways)()
        body["version"] = self.view["version"]
        response = self.api.call(method, self.pad.path + path, body, self.pad.key)
        assert response.status_code < 500
        if response.status_code < 300:
            self.view = response.json()

    def _result(self, player):
        chance = self.chance
        held = chance.choices(HANDS, [30, 1, 1, 1, 1])[0]  # Mostly level, for the sake of playoffs.
        return held | {
            "player_id": player,
            "sat_out": chance.random() < 0.1,
            "laid_down": chance.random() < 0.5,
            "went_out": chance.random() < 0.3,
            "phase": chance.choice([None, 1, chance.randint(1, 6)]),
        }

    def _round(self, people):
        return {"results": [self._result(each["id"]) for each in people], "overrule": True}

    def _enter(self):
        players = self.view["players"]
        return "POST", "rounds/", self._round([players[p] for p in self.view["playoff"]] or players)

    def _some_round(self):
        return f"rounds/{self.chance.randint(1, len(self.view['rounds']) or 1)}/"

    def _correct(self):
        people = [*self.view["players"], *self.view["departed"]]
        some = self.chance.sample(people, self.chance.randint(2, len(people)))
        return "PUT", self._some_round(), self._round(some)

    def _delete(self):
        return "DELETE", f"{self._some_round()}?version={self.view['version']}", {}

    def _switch(self):
        if self.rules:
            body = {"yaml": some_rules(self.chance), "revision": self.revision}
            path, key = f"rulesets/{self.rules['code']}/", self.rules["edit_key"]
            self.revision = self.api.ok("PUT", path, body, key)["revision"]
        return "POST", "actions/", {"action": "use_revision"}

    def _act(self):
        chance, ids = self.chance, [each["id"] for each in self.view["players"]]
        who = {"player_id": chance.choice(ids)}
        actions = {
            "add_player": {"name": chance.choice(NAMES)},
            "remove_player": who,
            "set_dealer": who,
            "rename_player": who | {"name": chance.choice(NAMES)},
            "order": {"player_ids": chance.sample(ids, len(ids))},
            "adjust": who | {"points": chance.choice([0, -5]), "phase": chance.randint(1, 3)},
            "stop_at": {"minutes": chance.choice([None, None, 0, 60])},
            "undo": {},
            "end": {},
        }
        action = chance.choices(list(actions), [4, 4, 1, 1, 1, 4, 2, 3, 0.5])[0]
        return "POST", "actions/", {"action": action, **actions[action]}
