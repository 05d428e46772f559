"""Characters ready for the table: PCs to pick up and play, and NPCs made on the spot."""

from sixes.cast.npcs import LEVELS, make_npc
from sixes.cast.pcs import ReadyMade, ready_made
from sixes.cast.stock import CALLINGS, PEOPLES

__all__ = ["CALLINGS", "LEVELS", "PEOPLES", "ReadyMade", "make_npc", "ready_made"]
