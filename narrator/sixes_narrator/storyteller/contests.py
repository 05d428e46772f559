"""Telling a contest from the script.

A written way is told by its own exchange. Anything else is built on the words of the stakes and the plan. A stock
ploy makes up a story of its own, so it is kept for a quarrel that nobody has put into words.
"""

from collections.abc import Mapping
from typing import NamedTuple

from sixes_engine.game.contest import SideName, other
from sixes_engine.game.stakes import LAST_WORD
from sixes_narrator.brief.shapes import Beat, Brief, Line
from sixes_narrator.storyteller import casting, stock
from sixes_narrator.storyteller.choosing import Repertoire
from sixes_narrator.storyteller.filling import fill, person_slots, scenery, slots_for
from sixes_narrator.storyteller.own_words import fitted, quoted
from sixes_narrator.storyteller.quarrel import Quarrel
from sixes_prompts.storyteller_lines import Entry, line_id


class _Piece(NamedTuple):
    """A sentence or two of a line, with any `words` for its own slots."""

    entry: Entry
    part: str = "text"
    words: Mapping[str, str] | None = None
    written: bool = False


def tell(brief: Brief, repertoire: Repertoire | None = None, quarrel: Quarrel | None = None) -> tuple[Line, ...]:
    """One line for each beat. What is used is added to `repertoire`."""
    return _Telling(brief, repertoire or Repertoire(), quarrel or Quarrel()).lines()


class _Telling:
    def __init__(self, brief: Brief, repertoire: Repertoire, quarrel: Quarrel) -> None:
        self.brief, self.repertoire, self.quarrel = brief, repertoire, quarrel
        self.cast: dict[int, list[_Piece]] = {}
        self.yet_to_state: set[SideName] = {"by", "against"}
        self.exchanged = False
        self.over_told = False
        spoken = any(beat.fixed is not None for beat in brief.beats)
        self.with_a_beast = any(each.people == "beast" for each in brief.cast)
        self.plain = bool(quarrel.player) or brief.worded or spoken or self.with_a_beast
        self.bare = self.plain or bool(brief.description.strip())
        self.scenery = scenery(brief.setting, repertoire, self.bare)
        self.for_the_last_word = brief.aims == (LAST_WORD.by.words, LAST_WORD.against.words)

    def lines(self) -> tuple[Line, ...]:
        # An exchange's lines answer each other, so none is used where a player writes some of them.
        if self.quarrel.exchanges and all(beat.fixed is None for beat in self.brief.beats):
            self._cast_exchange()
        elif not self.plain:
            ploy = casting.ploy_parts(self.brief)
            self._cast_ploy(ploy, won=True)
            self._cast_ploy({} if ploy.keys() & {1, 2} else casting.false_start(self.brief), won=False)
        return tuple(self._line(place, beat) for place, beat in enumerate(self.brief.beats))

    def _cast_exchange(self) -> None:
        entry = self.repertoire.among(self.quarrel.exchanges)
        for place, parts in casting.exchange_parts(self.brief, self.quarrel).items():
            has = [part for part in parts if part in entry.parts or f"{part}.weak" in entry.parts]
            pieces = self._stand() if parts == [casting.STAND] else [_Piece(entry, e, written=True) for e in has]
            self.cast |= {place: pieces} if pieces else {}
        self.exchanged = any(piece.part == "open" for pieces in self.cast.values() for piece in pieces)

    def _cast_ploy(self, parts: dict[int, str], won: bool) -> None:
        if not parts:
            return
        beats = [self.brief.beats[place] for place in parts]
        family = "swift" if tuple(parts.values()) == casting.SWIFT else "ploy"
        company = won and len({beat.speaker for beat in beats[::2]}) > 1
        key = f"{family}.{beats[0].attribute}"
        if entry := self.repertoire.choose_if_any(key, self._tags(beats[0]), company, self.bare):
            self.cast |= {place: [_Piece(entry, part)] for place, part in parts.items()}

    def _tags(self, beat: Beat) -> dict[str, str]:
        brief, me = self.brief, self.brief.actor(beat.speaker)
        role = "" if brief.demander is None else "asker" if brief.demander == me.side else "holder"
        setting = "" if self.bare else brief.setting
        return {"people": me.people, "theme": brief.theme, "setting": setting, "role": role}

    def _piece(self, beat: Beat, *keys: str, **words: str) -> _Piece:
        return _Piece(self.repertoire.choose(*keys, tags=self._tags(beat), bare=self.bare), words=words)

    def _worded(self, beat: Beat, key: str, words: str) -> _Piece:
        slot, text = fitted(words)
        return self._piece(beat, f"{key}.{slot}", **{slot: text})

    def _stand(self) -> list[_Piece]:
        stands = self.quarrel.stands
        return [_Piece(self.repertoire.among(stands), written=True)] if stands else []

    def _line(self, place: int, beat: Beat) -> Line:
        if beat.fixed is not None:
            return Line(beat.fixed, "player")
        texts, sources = [], []
        for piece in self._pieces(place, beat):
            parts, force = piece.entry.parts, "strong" if beat.impact == "strong" else "weak"
            text = parts.get(f"{piece.part}.{force}") or parts[piece.part]
            sources += [piece.entry.id, line_id(text)]
            texts.append(self._filled(self.quarrel.renaming(text) if piece.written else text, beat, piece.words))
        return Line(" ".join(texts), "storyteller", tuple(dict.fromkeys(sources)))

    def _filled(self, text: str, beat: Beat, words: Mapping[str, str] | None = None) -> str:
        brief, leads = self.brief, {"pc": self.quarrel.player, "npc": self.quarrel.opponent}
        slots = slots_for(brief.actor(beat.speaker), brief.actor(beat.listener))
        for slot, who in leads.items():
            slots |= person_slots(slot, brief.actor(who)) if who else {}
        return fill(text, slots | dict(words or {}), self.scenery)

    def _pieces(self, place: int, beat: Beat) -> list[_Piece]:
        cast = self.cast.get(place, [])
        if cast and cast[0].written:
            self.yet_to_state.discard(self.brief.actor(beat.speaker).side)
            return [*cast, *([self._piece(beat, "plain.heated")] if beat.act == "temper" else [])]
        if beat.act == "end":
            return cast or self._ending(place, beat)
        stated = (
            self._statement(beat) if beat.kind == "conflict" and beat.act in ("open", "press", "finish") else []
        )
        if cast:
            flat = cast[0].part == "claim" and beat.impact == "flat"
            return [*stated, *cast, *([self._piece(beat, "conflict.flat")] if flat else [])]
        if stated and stated[0].written and beat.act != "finish":
            return stated
        turn, over = self._turn(place, beat), self._over(beat)
        return [*stated, turn, *over] if beat.act in ("brawl", "draw") else [*stated, *over, turn]

    def _statement(self, beat: Beat) -> list[_Piece]:
        """A side's first turn in an argument says what it wants."""
        brief, me = self.brief, self.brief.actor(beat.speaker)
        if me.side not in self.yet_to_state or self.for_the_last_word:
            return []
        first = len(self.yet_to_state) == 2
        self.yet_to_state.remove(me.side)
        if beat.speaker == self.quarrel.opponent and (stand := self._stand()):
            return stand
        remembered = first and not self.plain and brief.history in ("grudge", "debt")
        pieces = [self._piece(beat, f"conflict.{brief.history}")] if remembered else []
        shared = brief.aims[0] == brief.aims[1]
        if (aim := brief.aim(me.side)) and not shared:
            key = "beast.want" if me.people == "beast" else "want.first" if first else "want.second"
            pieces.append(self._worded(beat, key, aim))
        elif first and shared and (summary := brief.stakes.strip() or aim):
            pieces.append(self._piece(beat, "want.summary", words=quoted(summary)))
        return pieces

    def _turn(self, place: int, beat: Beat) -> _Piece:
        brief, quarrel = self.brief, self.quarrel
        as_begun = place < quarrel.as_begun(brief)
        me = brief.actor(beat.speaker)
        if self.for_the_last_word and beat.act == "open" and me.side == "against" and me.people != "beast":
            return self._piece(beat, "over.again.met")
        if self.for_the_last_word and quarrel.over and as_begun and beat.act == "finish" and not self.with_a_beast:
            return self._piece(beat, f"over.again.won.{beat.attribute}", over=self._matter(beat))
        if quarrel.plan and as_begun and (beat.act, beat.speaker) == ("finish", quarrel.player):
            return self._piece(beat, "plan.won", words=quoted(quarrel.plan))
        # A plan is told where it ends, unless tempers are going to break it off.
        mine = [
            at for at, each in enumerate(brief.beats) if each.speaker == quarrel.player and each.act != "temper"
        ]
        if quarrel.plan and as_begun and quarrel.as_begun(brief) < len(brief.beats) and [place] == mine[:1]:
            return self._piece(beat, "plan.begun", words=quoted(quarrel.plan))
        led = bool(quarrel.player) and as_begun and brief.history != "retaliation"
        resisting = led and me.side != brief.actor(quarrel.player).side
        return self._piece(beat, *stock.turn_keys(brief, place, self.plain, resisting, place + 1 in self.cast))

    def _over(self, beat: Beat) -> list[_Piece]:
        """A brawl, a fight or a retaliation says what it is over, where nothing else has."""
        brief, quarrel = self.brief, self.quarrel
        again, blows = self.for_the_last_word, beat.act in ("brawl", "draw")
        # The lines of an escape name their obstacle.
        if self.over_told or not (
            again or blows or (beat.kind not in ("conflict", "escape") and not self.exchanged)
        ):
            return []
        self.over_told, key = True, "over.again" if again else "over.blows" if blows else "over.fight"
        if quarrel.over:
            return [self._piece(beat, f"{key}.named", over=self._matter(beat))]
        words = quarrel.avenged if again else brief.stakes.strip() or next(filter(None, brief.aims), "")
        return [self._piece(beat, f"{key}.words", words=quoted(words))] if words else []

    def _matter(self, beat: Beat) -> str:
        return self._filled(self.quarrel.renaming(self.quarrel.over), beat)

    def _ending(self, place: int, beat: Beat) -> list[_Piece]:
        brief, quarrel, me = self.brief, self.quarrel, self.brief.actor(beat.speaker)
        beasts = "beast" in (me.people, brief.actor(beat.listener).people)
        if beat.kind != "conflict" or brief.ending != "beaten" or beasts:
            return [self._piece(beat, stock.ending_key(brief, beat))]
        if self.for_the_last_word:
            return [self._piece(beat, "over.again.end")]
        if quarrel.plan and beat.speaker == quarrel.player and place < quarrel.as_begun(brief):
            return [self._piece(beat, "plan.lost", words=quoted(quarrel.plan))]
        # An adventure words both sides' stakes, but the player's are the ones that the story is about.
        theirs = "" if beat.speaker == quarrel.player else brief.aim(other(me.side))
        for key, words in (("want.granted", theirs), ("want.denied", brief.aim(me.side))):
            if fitted(words)[0] == "aim" and brief.aims[0] != brief.aims[1]:
                return [self._worded(beat, key, words)]
        return [self._piece(beat, "plain.end" if self.plain else stock.ending_key(brief, beat))]
