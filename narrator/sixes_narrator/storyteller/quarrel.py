"""What the storyteller knows of a contest beyond its brief: what was written for it, or typed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sixes_narrator.brief.shapes import Beat, Brief
from sixes_prompts.storyteller_lines import Entry

_INTERRUPTIONS = ("brawl", "draw", "wave", "leave")


@dataclass(frozen=True)
class Quarrel:
    """`player` and `opponent` are the ids of the two who lead in a solo game, or at a table if there is a plan.

    The `exchanges` are for the way that was taken, and a `plan` is what the player typed instead. `over` is a
    written phrase for the matter. `avenged` is the stakes of the contest that a retaliation follows, in words.
    `renaming` puts an adventure's people under the names that they have in this game.
    """

    player: str = ""
    opponent: str = ""
    over: str = ""
    stands: tuple[Entry, ...] = ()
    exchanges: tuple[Entry, ...] = ()
    plan: str = ""
    avenged: str = ""
    renaming: Callable[[str], str] = str

    def as_begun(self, brief: Brief) -> int:
        """How many beats pass before the contest turns into something other than it began as."""
        changed = (
            place
            for place, beat in enumerate(brief.beats)
            if beat.act in _INTERRUPTIONS or (beat.kind, beat.attribute) != brief.began
        )
        return next(changed, len(brief.beats))

    def led(self, brief: Brief) -> Brief:
        """An exchange is between the two who lead, so the rest of a group has no turn in it."""
        if not self.exchanges:
            return brief

        def lead(beat: Beat) -> Beat:
            if beat.fixed is not None or (beat.act == "end" and brief.ending != "beaten"):
                return beat
            if brief.actor(beat.speaker).side == brief.actor(self.player).side:
                return replace(beat, speaker=self.player, listener=self.opponent)
            return replace(beat, speaker=self.opponent, listener=self.player)

        count = self.as_begun(brief)
        return replace(brief, beats=(*map(lead, brief.beats[:count]), *brief.beats[count:]))
