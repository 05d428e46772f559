"""The open road, which makes its scenes as it goes, and the threads that come back in any adventure."""

from sixes.adventure.open_road.road import OPEN_ROAD

__all__ = ["OPEN_ROAD"]
