import codecs
import json
import sys
from argparse import ArgumentParser
from typing import Any

from games.rulesets.questions import Question, answer
from games.site.api.endpoints import read
from games.site.errors import refusal_or_raise
from games.site.hosting.command import FileCommand, valid_rules
from rules import load, preset


class Line(Question):
    rules: dict[str, Any] | None = None


class Command(FileCommand):
    help = "Answers questions, one JSON line each, from standard input."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            nargs="?",
            help="a rules file (default: classic), for lines with no `rules`",
        )

    def handle(self, *args: Any, file: str | None, **options: Any) -> None:
        variant = valid_rules(file) if file else preset("classic")
        all_read = True
        for line in filter(bytes.strip, sys.stdin.buffer):
            try:
                question = read(Line, line.removeprefix(codecs.BOM_UTF8))
                rules = variant if question.rules is None else load(question.rules)
                reply = {"answer": answer(rules, question)["answer"]}
            except Exception as error:
                reply, all_read = {"answer": None, "error": refusal_or_raise(error).body}, False
            self.stdout.write(json.dumps(reply))
            self.stdout.flush()
        if not all_read:
            sys.exit(1)
