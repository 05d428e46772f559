"""What a model is told to do in each kind of turn, from `directions.yaml`."""

from functools import cache
from importlib.resources import files

import yaml


@cache
def _directions() -> dict[str, str]:
    found: dict[str, str] = yaml.load((files("sixes_prompts") / "directions.yaml").read_bytes(), yaml.CSafeLoader)
    return found


def has_direction(key: str) -> bool:
    return key in _directions()


def direction(*keys: str, **slots: str) -> str:
    """The direction under the first of `keys` that has one, with its slots filled."""
    return next(_directions()[key] for key in keys if has_direction(key)).format(**slots)
