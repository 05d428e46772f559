import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from sixes.imports.scripts import script_schema

REPO = Path(__file__).parents[4]
VALIDATOR = jsonschema.Draft202012Validator(script_schema())
IN_THE_MANUAL = re.findall(r"```yaml\n(- .*?)```", (REPO / "docs" / "scripts.md").read_text("utf-8"), re.S)


@pytest.mark.parametrize("path", sorted((REPO / "fixtures" / "scripts").glob("*.yaml")), ids=lambda path: path.stem)
def test_every_example_fits_the_schema(path):
    VALIDATOR.validate(yaml.safe_load(path.read_text("utf-8")))


def test_the_manuals_steps_fit_it():
    VALIDATOR.check_schema(VALIDATOR.schema)
    VALIDATOR.validate({"steps": [step for block in IN_THE_MANUAL for step in yaml.safe_load(block)]})
    assert len(IN_THE_MANUAL) > 4


@pytest.mark.parametrize(
    "script",
    [
        {"titel": "A slip", "steps": []},
        {"steps": [{"do": "dance"}]},
        {"steps": [{"do": "rest", "dice": [123456]}]},
        {"steps": [{"do": "conflict", "by": "Ann"}]},
        {"steps": [{"do": "conflict", "by": "Ann", "against": "Bo", "stakes": {"by": {"glod": 2}}}]},
    ],
)
def test_a_slip_does_not(script):
    assert not VALIDATOR.is_valid(script)
