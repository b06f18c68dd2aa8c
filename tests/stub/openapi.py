"""Requests, checked against Discord's published OpenAPI file if DISCORD_OPENAPI names one."""

import gzip
import json
import os
import re
from functools import cache

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

FILE = os.environ.get("DISCORD_OPENAPI")


class Specification:
    def __init__(self, document):
        self.components = document["components"]
        # discord.py sends some ids as numbers, as the examples in Discord's own docs do.
        self.components["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
        # A fixed path, such as /users/@me, goes before one that has a variable there.
        by_variables = sorted(document["paths"].items(), key=lambda each: each[0].count("{"))
        self.routes = [
            (re.compile(re.sub(r"\{\w+\}", "[^/]+", p)), each) for p, each in by_variables
        ]

    def fault_in(self, method, path, query, body):
        route = next((each for pattern, each in self.routes if pattern.fullmatch(path)), {})
        operation = route.get(method.lower())
        if operation is None:
            return f"{method} {path}: no such route"
        known = {each["name"] for each in operation.get("parameters", ())}
        if unknown := set(query) - known:
            return f"{method} {path}: unknown parameters {sorted(unknown)}"
        if "requestBody" not in operation:
            return f"{method} {path}: it takes no body" if body else None
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        validator = Draft202012Validator(schema | {"components": self.components})
        error = best_match(validator.iter_errors(body))
        return error and f"{method} {path}: at {error.json_path}, {error.message[:300]}"


@cache
def _published():
    with (gzip.open if FILE.endswith(".gz") else open)(FILE, "rb") as file:
        return Specification(json.load(file))


def check(requests):
    """Fail if anything is wrong with a (method, path, query, body)."""
    faults = [_published().fault_in(*request) for request in requests] if FILE else []
    assert not any(faults), "\n".join(filter(None, faults))
