import pytest
from pydantic import BaseModel

from games.site.api.endpoints import read
from games.site.errors import Refused
from games.tables.schemas import NewSeat
from tests.rules.test_messages import untranslated


def refusal_of(body):
    with pytest.raises(Refused) as caught:
        read(NewSeat, body)
    return caught.value.body


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "Send a “name”, a “seat_id” or a “bot” level."),
        ({"name": " "}, "A name can't be blank."),
        ({"name": "x" * 41}, "This can be at most 40 characters, and is 41. Shorten it."),
    ],
)
def test_a_validators_sentence_comes_through_ready_to_translate(body, message):
    said = refusal_of(body)["message"]
    assert (said, untranslated(said)) == (message, set())


@pytest.mark.parametrize(
    ("body", "field", "message"),
    [
        ({"wait": 1}, "wait", "Check wait: Input should be a valid boolean."),
        (b"[]", "the request", "Check the request: Input should be an object."),
    ],
)
def test_any_other_fault_says_where_it_is(body, field, message):
    assert refusal_of(body) == {"code": "bad_request", "message": message, "field": field}


def test_each_body_is_documented_as_itself(client):
    """Two models with one name would share one entry in the document."""
    entries = client.get("/api/v1/schema/").json()["components"]["schemas"]

    def models(base):
        return {base}.union(*map(models, base.__subclasses__()))

    bodies = [model for model in models(BaseModel) if "action" in model.model_fields]
    assert len(bodies) > 20
    for model in bodies:
        assert entries[model.__name__]["properties"].keys() == model.model_fields.keys(), model
