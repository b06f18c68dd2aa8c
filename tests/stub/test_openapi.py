import pytest

from tests.stub.openapi import Specification

BODY = {"type": "object", "properties": {"id": {"$ref": "#/components/schemas/SnowflakeType"}}}
DOCUMENT = {
    "components": {"schemas": {"SnowflakeType": {"type": "string", "pattern": "^[0-9]+$"}}},
    "paths": {
        "/rooms/{id}": {
            "post": {"requestBody": {"content": {"application/json": {"schema": BODY}}}}
        }
    },
}


@pytest.mark.parametrize(
    ("sent", "fault"),
    [
        (("POST", "/rooms/1", (), {"id": "7"}), None),
        (("POST", "/rooms/1", (), {"id": "seven"}), "at $.id"),
        (("POST", "/rooms/1", ("wait",), {}), "unknown parameters"),
        (("PUT", "/rooms/1", (), {}), "no such route"),
    ],
)
def test_a_request_is_held_to_the_file(sent, fault):
    found = Specification(DOCUMENT).fault_in(*sent)
    assert fault in found if fault else found is None
