"""The JSON Schema that editors are given."""

from importlib.resources import files

import pytest
import yaml
from jsonschema import Draft202012Validator

from sixes.adventure.loading import adventure_schema
from tests.table.adventure.test_adventures import BRIDGE

SHIPPED = {file.name: file.read_text("utf-8") for file in files("sixes.adventure").joinpath("shipped").iterdir()}


def faults(text):
    return [fault.message for fault in Draft202012Validator(adventure_schema()).iter_errors(yaml.safe_load(text))]


def test_it_is_a_valid_schema_in_which_every_key_has_a_line_of_description():
    schema = adventure_schema()
    Draft202012Validator.check_schema(schema)
    sections = [each.get("anyOf", [each])[-1] for each in (schema, *schema["$defs"].values())]
    keys = [key for section in sections for key in section["properties"].values()]
    assert len(keys) > 100
    assert all(len(key["description"].splitlines()) == 1 for key in keys)


@pytest.mark.parametrize("text", [BRIDGE, *SHIPPED.values()], ids=["manual", *SHIPPED])
def test_the_manuals_example_and_the_shipped_adventures_pass(text):
    assert faults(text) == []


@pytest.mark.parametrize("key", ["blurb", "calling", "about", "exits", "risk", "pay", "passage", "key", "guile"])
def test_a_misspelt_key_fails_at_any_depth(key):
    assert faults(BRIDGE.replace(f"{key}:", f"{key}x:"))
