"""Schemathesis makes requests from the served description, and holds the answers to it."""

import json
import re

import pytest
import schemathesis
from hypothesis import given, settings

from tests.games import game, moves, stacks, take
from tools.server import CHECKOUT

PATHS = json.loads((CHECKOUT / "static/openapi.json").read_text(encoding="utf-8"))["paths"]
OPERATIONS = [(p, method.upper()) for p in PATHS for method in PATHS[p] if method != "parameters"]
UNZIPPED = {"Accept-Encoding": "identity"}  # its WSGI client asks for gzip, and cannot read it
CHECKS = [
    schemathesis.checks.not_a_server_error,
    schemathesis.checks.status_code_conformance,
    schemathesis.checks.content_type_conformance,
    schemathesis.checks.response_schema_conformance,
]


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
@pytest.mark.slow
def test_no_answer_is_outside_the_description(app, visitor, path, method):
    operation = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", app)[path][method]
    cases = operation.as_strategy()
    if method != "GET":
        cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)
    kinds = {"stacks": stacks(None, None), "moves": moves(take(1, 5))}
    document = next((d for kind, d in kinds.items() if kind in path), game([None] * 5))

    @given(cases)
    @settings(max_examples=80)
    def check(case):
        if "language" in (case.query or {}):  # a made-up language gets no further than 422
            case.call_and_validate(checks=CHECKS, headers=UNZIPPED)
            del case.query["language"]
        case.call_and_validate(checks=CHECKS, headers=UNZIPPED)
        if "{id}" in path:  # a made-up id gets no further than 404
            case.path_parameters["id"] = visitor.create(document)
            case.call_and_validate(checks=CHECKS, headers=UNZIPPED)

        if "{key}" in path:
            case.path_parameters["key"] = app.extensions["store"].home_table().key
            case.call_and_validate(checks=CHECKS, headers=UNZIPPED)

    check()


def test_every_route_is_described(app):
    def shape(path):
        return re.sub(r"<[^>]+>|\{[^}]+\}", "*", path)

    described = {(shape(path), method) for path, method in OPERATIONS}
    rules = [
        rule
        for rule in app.url_map.iter_rules()
        if rule.endpoint.startswith(("api.", "table_api."))
    ]
    assert described == {(shape(r.rule), m) for r in rules for m in r.methods - {"HEAD", "OPTIONS"}}
