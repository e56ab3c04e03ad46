"""What pydantic finds wrong with a move or a request, in words that a catalog can translate."""

import re

from pydantic_core import ErrorDetails

from rules.messages import Words, listed, plural, say

_FIXED = {
    kind: words
    for kinds, words in {
        "missing": say("Field required"),
        "bool_type bool_parsing": say("Input should be a valid boolean"),
        "int_type int_parsing int_from_float": say("Input should be a valid integer"),
        "float_type float_parsing": say("Input should be a valid number"),
        "string_type": say("Input should be a valid string"),
        "list_type tuple_type": say("Input should be a valid array"),
        "dict_type model_type model_attributes_type": say("Input should be an object"),
        "datetime_type datetime_parsing datetime_from_date_parsing timezone_aware": say(
            "Input should be a date and a time, with its zone"
        ),
        "extra_forbidden": say("Extra inputs are not permitted"),
    }.items()
    for kind in kinds.split()
}


def fault_of(error: ErrorDetails) -> Words:
    """With no full stop, to follow the name of its field."""
    match error["type"], error.get("ctx", {}):
        case _, {"error": ValueError(args=[Words() as own])}:
            return own
        case _, {"expected": choices} | {"expected_tags": choices}:
            each = re.findall(r"'[^']*'|-?\d+", str(choices))
            return say("Input should be {choices}", choices=listed(each, "or"))
        case "union_tag_not_found", {"discriminator": key}:
            return say("Input should have {key}", key=key)
        case _, {"pattern": pattern}:
            return say("String should match pattern '{pattern}'", pattern=pattern)
        case "json_invalid", {"error": why} if at := re.search(r"line (\d+) column (\d+)", why):
            return say("Invalid JSON at line {line}, column {column}", line=at[1], column=at[2])
        case kind, context:
            return _FIXED.get(kind) or _limit(kind, context) or say("Input is not valid")


def _limit(kind: str, context: dict[str, object]) -> Words | None:
    match kind, context:
        case "string_too_long", {"max_length": int(most)}:
            return plural(
                "String should have at most {n} character",
                "String should have at most {n} characters",
                most,
            )
        case "string_too_short", {"min_length": int(least)}:
            return plural(
                "String should have at least {n} character",
                "String should have at least {n} characters",
                least,
            )
        case "too_long", {"max_length": int(most)}:
            return plural(
                "List should have at most {n} item", "List should have at most {n} items", most
            )
        case "too_short", {"min_length": int(least)}:
            return plural(
                "List should have at least {n} item", "List should have at least {n} items", least
            )
        case _, {"ge": least}:
            return say("Input should be greater than or equal to {least}", least=least)
        case _, {"le": most}:
            return say("Input should be less than or equal to {most}", most=most)
        case _, {"gt": floor}:
            return say("Input should be greater than {floor}", floor=floor)
        case _, {"lt": ceiling}:
            return say("Input should be less than {ceiling}", ceiling=ceiling)
    return None
