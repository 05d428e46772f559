"""A quicker `dataclasses.replace`, for the classes without slots that every event copies."""

from typing import TYPE_CHECKING, TypeVar

T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(original: T, **changes: object) -> T:
        changed = object.__new__(type(original))
        changed.__dict__.update(original.__dict__, **changes)
        return changed
