"""Telling a contest from the script: a whole ploy for an argument, and a line a turn for anything else."""

from sixes_engine.rules.captivity.obstacles import SEA
from sixes_narrator.brief.shapes import Beat, Brief, Line
from sixes_narrator.storyteller.choosing import Repertoire
from sixes_narrator.storyteller.filling import fill, scenery, slots_for
from sixes_prompts.storyteller_lines import Entry, line_id

_LONG_PLOY = ("claim", "doubt", "press", "waver", "proof", "surrender")
_SHORT_PLOY = ("claim", "doubt", "proof", "surrender")
_SWIFT = ("proof", "surrender")
_TURNS = ("open", "press", "finish", "end")


def tell(brief: Brief, repertoire: Repertoire | None = None) -> tuple[Line, ...]:
    """One line for each beat. What is used is added to `repertoire`."""
    return _Telling(brief, repertoire or Repertoire()).lines()


class _Telling:
    def __init__(self, brief: Brief, repertoire: Repertoire) -> None:
        self.brief = brief
        self.beats = brief.beats
        self.repertoire = repertoire
        self.scenery = scenery(brief.setting, repertoire)
        self.planned: dict[int, tuple[Entry, str]] = {}

    def lines(self) -> tuple[Line, ...]:
        # A ploy's lines answer each other, so none is used where a player writes half of the exchange.
        if not any(beat.fixed == "" for beat in self.beats):
            self._plan_ploy()
            self._plan_false_start()
        return tuple(self._line(place, beat) for place, beat in enumerate(self.beats))

    def _choose(self, beat: Beat, *keys: str, company: bool = False) -> Entry:
        people = self.brief.actor(beat.speaker).people
        tags = {"people": people, "theme": self.brief.theme, "setting": self.brief.setting}
        return self.repertoire.choose(*keys, tags=tags, company=company, mute=people == "beast")

    def _exchange(self, start: int, length: int) -> bool:
        """Whether these beats are plain, unplanned turns of one argument, taken by each side in turn."""
        run = self.beats[start : start + length] if start >= 0 else ()
        sides = [self.brief.actor(beat.speaker).side for beat in run]
        return (
            len(run) == length
            and all(beat.act in _TURNS and beat.kind == "conflict" and beat.fixed is None for beat in run)
            and all(beat.attribute == run[0].attribute for beat in run)
            and all(sides[place] != sides[place - 1] for place in range(1, length))
            and not any(place in self.planned for place in range(start, start + length))
        )

    def _plan_ploy(self) -> None:
        """The winner's ploy fills the last beats, leaving the opening to state the quarrel where it can."""
        count = len(self.beats)
        if count < 2 or self.beats[-2].act != "finish":
            return
        for parts in (_LONG_PLOY, _SHORT_PLOY, _SWIFT):
            start = count - len(parts)
            if self._exchange(start, len(parts)) and (start or parts is not _LONG_PLOY):
                first = self.beats[start]
                company = len({beat.speaker for beat in self.beats[start::2]}) > 1
                key = f"{'swift' if parts is _SWIFT else 'ploy'}.{first.attribute}"
                entry = self._choose(first, key, company=company)
                self.planned |= {place: (entry, part) for place, part in enumerate(parts, start)}
                return

    def _plan_false_start(self) -> None:
        """A ploy that is begun and doubted, only for tempers to break it off."""
        if len(self.beats) > 3 and self.beats[3].act in ("temper", "brawl") and self._exchange(1, 2):
            entry = self._choose(self.beats[1], f"ploy.{self.beats[1].attribute}")
            self.planned |= {1: (entry, "claim"), 2: (entry, "doubt")}

    def _line(self, place: int, beat: Beat) -> Line:
        if beat.fixed is not None:
            return Line(beat.fixed, "player")
        entry, part = self.planned.get(place) or (self._choose(beat, *self._keys(place, beat)), "text")
        strength = "strong" if beat.impact == "strong" else "weak"
        text = entry.parts.get(f"{part}.{strength}") or entry.parts[part]
        sources = [entry.id, line_id(text)]
        if part == "claim" and beat.impact == "flat":
            tag = self._choose(beat, "conflict.flat")
            text = f"{text} {tag.parts['text']}"
            sources.append(tag.id)
        slots = slots_for(self.brief.actor(beat.speaker), self.brief.actor(beat.listener))
        return Line(fill(text, slots, self.scenery), "storyteller", tuple(dict.fromkeys(sources)))

    def _keys(self, place: int, beat: Beat) -> list[str]:
        """The pools that suit a beat, best first."""
        if beat.act in ("temper", "brawl"):
            return [f"conflict.{beat.act}"]
        if beat.act in ("draw", "leave", "wave"):
            return [f"{'conflict' if beat.kind == 'conflict' else 'combat'}.{beat.act}"]
        if beat.act == "end":
            return [self._ending(beat)]
        if beat.kind == "conflict":
            return self._argument(place, beat)
        role = self._role(beat)
        roles = ["capture.craft", role] if (role, beat.attribute) == ("capture", "craft") else [role]
        parts = {"open": ["open", beat.impact], "finish": ["finish"]}.get(beat.act, [beat.impact])
        return [f"{each}.{part}" for part in parts for each in roles]

    def _argument(self, place: int, beat: Beat) -> list[str]:
        brief = self.brief
        sallies = [f"sally.{beat.attribute}.{force}" for force in ("weak", "strong")]
        if beat.impact == "strong" or beat.act == "finish":
            sallies.reverse()
        if place == 1 and place + 1 in self.planned and beat.attribute != "power":
            return ["conflict.reply", *sallies]
        if beat.act != "open" or (beat.attribute == "power" and brief.history == "retaliation"):
            return sallies
        if brief.history == "retaliation":
            return ["conflict.reply", *sallies]
        keys = [f"conflict.{brief.history}"] if brief.history else []
        if brief.demander:
            keys.append(
                "conflict.demand" if brief.actor(beat.speaker).side == brief.demander else "conflict.refuse"
            )
        return [*keys, "conflict.open"]

    def _role(self, beat: Beat) -> str:
        """The family of pools for this speaker's part in a contest that is not an argument."""
        speaker, listener = self.brief.actor(beat.speaker), self.brief.actor(beat.listener)
        if beat.kind == "escape" and (speaker if speaker.thing else listener).name == f"the {SEA}":
            return "sea" if speaker.thing else "swim"
        if self.brief.history == "breach":
            return "breach"
        roles = {
            "capture": ("capture", "quarry"),
            "escape": (f"escape.{beat.attribute}", "obstacle"),
            "assassination": ("assassination", "target"),
        }
        return roles.get(beat.kind, (beat.kind, beat.kind))[speaker.side == "against"]

    def _ending(self, beat: Beat) -> str:
        how = self.brief.ending
        if how in ("abandoned", "interrupted"):
            return f"escape.end.{how}"
        if beat.kind in ("escape", "battle"):
            return f"{self._role(beat).partition('.')[0]}.end.beaten"
        if how == "conceded":
            return f"{'combat' if beat.kind in ('combat', 'capture') else 'conflict'}.end.conceded"
        return f"{beat.kind}.end.{how}"
