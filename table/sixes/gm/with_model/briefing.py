"""What a model is shown: as the game master, all that the players know, and as a person, what that person does.

The parts that change least come first, so that a server can cache each prompt for the next.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from sixes.adventure import made_places
from sixes.adventure.progress import Progress
from sixes.gm.english import subjects_in
from sixes.gm.offers import topics
from sixes.gm.with_model import background
from sixes.gm.with_model.company import why_not_come
from sixes.gm.with_model.going import on_offer
from sixes.gm.with_model.newcomers import others_here
from sixes.gm.with_model.scene_notes import (
    at_hand,
    kept_for_later,
    look_of,
    outwardly,
    place_of,
    scene_notes,
    to_be_found,
)
from sixes.imports.gazetteer import read_gazetteer
from sixes.play.lore import lore_for
from sixes.story import journal
from sixes.story.memory import memory_of, summaries, window_start
from sixes.story.view import View
from sixes_engine import State
from sixes_engine.game.stakes import Fact
from sixes_engine.words import listed, money
from sixes_narrator.brief.briefing import actor_of
from sixes_narrator.brief.memory import RECAP_KEY
from sixes_narrator.brief.sentences import fact_sentence
from sixes_narrator.llm import Model, ModelFailure
from sixes_narrator.llm.calls import estimate_tokens, prompt_tokens
from sixes_narrator.llm.prompt import NO_ROOM, Prompt, card, clip, messages_of, tastes
from sixes_prompts.directions import direction

# Set aside for the longest reply, and for the instructions and the scene.
REPLY_TOKENS = 500
_GAME_MASTERS_TOKENS, _PERSONS_TOKENS = 2700, 1300
# More than this is seldom used well, and is paid for on every turn.
_MOST_REMEMBERED = 24_000
_LEAST_REMEMBERED = 600
# In a context that is under so many tokens, one example in so many is kept.
_FEWER_EXAMPLES = {5000: 6, 8000: 2}
# Of what is left, in hundredths.
_SHARES = {"story": 38, "summaries": 9, "recalled": 29, "ledger": 9, "background": 8, "bearing": 4, "elsewhere": 3}
# Lore may have this much of what is for recalling, in hundredths. It is sought in so many of the latest entries.
_LORE_SHARE, _LORE_DEPTH = 65, 4
_LONGEST_LINE = 260
_MOST_RECALLED = 12
_MOST_LEADS = 3

Room = Callable[[str], int]


def room_for(model: Model, person: bool = False, halved: int = 0) -> Room:
    """The tokens for each part of what is remembered."""
    spare = model.room_before(REPLY_TOKENS) - (_PERSONS_TOKENS if person else _GAME_MASTERS_TOKENS)
    return lambda part: min(max(spare, _LEAST_REMEMBERED), _MOST_REMEMBERED) * _SHARES[part] // 100 >> halved


class Briefing:
    """For the line `typed`, at the move that the players' `view` ends on. `look_up` are more words to search by."""

    def __init__(self, model: Model, view: View, typed: str, look_up: str = "") -> None:
        self.model, self.view, self.typed, self.sought = model, view, typed, f"{typed} {look_up}"
        self.progress = Progress(view.history.state(view.head))
        self.entries = memory_of(view.history).entries(view.head)
        self.articles = read_gazetteer(model.home)[0]

    def as_game_master(self, template: str, ruling: bool = False, **slots: str) -> Prompt:
        """`template` with the game so far in it. A `ruling` has no background, and lists the offers itself."""
        scene, left_out = (
            scene_notes(self.progress),
            dict.fromkeys(("background", "bearing", "offers") if ruling else (), ""),
        )

        def known(room: Room) -> dict[str, str]:
            game = messages_of("game", scene | self._known_to_players(room) | left_out, self.model.home)
            return {"game": "\n\n".join(message.text for message in game)}

        return self._fitted(template, known, slots)

    def as_person(self, who: str, /, **slots: str) -> Prompt:
        return self._fitted("person", lambda room: self._known_to(who, room), slots)

    def _fitted(self, template: str, known: Callable[[Room], dict[str, str]], slots: dict[str, str]) -> Prompt:
        model, here = (
            self.model,
            "; ".join(f"{e.name}, {e.calling or e.people}" for e in at_hand(self.progress)),
        )
        asked = {"player": self.progress.actor.name, "action": self.typed, "here": here or "nobody"} | slots
        for halved in range(6):
            values = tastes(model.settings) | asked | known(room_for(model, template == "person", halved))
            prompt = messages_of(template, values, model.home, ("action",))
            prompt = _thinned(prompt, model.settings.context_tokens)
            if prompt_tokens(prompt) <= model.room_before(REPLY_TOKENS):
                return prompt
        raise ModelFailure(NO_ROOM)

    def _known_to_players(self, room: Room) -> dict[str, str]:
        entries, progress, state = self.entries, self.progress, self.view.state
        start = window_start(entries, room("story"))
        opened = next((at for at in reversed(range(start, len(entries))) if entries[at].opens_a_scene), start)
        written, dropped = summaries(self.view), entries[start - 1].move if start else 0
        older = [
            each.text
            for each, last in zip(written, [0, *(e.move for e in written)], strict=False)
            if last < dropped
        ]
        own = journal.own_recap(state)
        about = [*background.keyed_by(self.articles, state.scene.place), *(e.people for e in others_here(progress))]
        return {
            **self._background(background.hereabouts(self.articles, progress), about, room),
            "kept": "; ".join(kept_for_later(progress, " ".join([self.typed, *(e.text for e in entries[start:])]))),
            "elsewhere": "; ".join(within(to_be_found(progress), room("elsewhere"))),
            "recap": clip(own.text, 2 * room("summaries")) if own else "",
            "summaries": "\n".join(reversed(within(reversed(older), room("summaries")))),
            "earlier": "\n".join(each.text for each in entries[start:opened]),
            "story": "\n".join(each.text for each in entries[opened:]),
            **self._lore_and_recalled(range(len(entries)), start, room),
            "ledger": self._ledger([each for each in state.facts.values() if each.key != RECAP_KEY], room),
        }

    def _known_to(self, who: str, room: Room) -> dict[str, str]:
        """Their card, what they could tell, what they were there for, and what lies between them and others."""
        progress, state, entries = self.progress, self.view.state, self.entries
        me, part = state.characters[who], progress.part_of(who)
        seen = [at for at, each in enumerate(entries) if who in each.witnesses]
        seen = seen[window_start([entries[at] for at in seen], room("story")) :]
        facts = (each for each in state.facts.values() if each.key != RECAP_KEY)
        mine = [e for e in facts if who in (e.who, e.whom) or (e.kind == "lore" and not (e.secret or e.who))]
        known = [progress.words(each.says) for each in topics(progress, part).values()]
        theirs = [each for each in progress.matters if who in progress.free_ids(each.against)]
        others = (each for each in (progress.actor, *others_here(progress)) if each.id != who)
        roles = {
            "helpless": progress.is_helpless(who),
            "captive": me.status == "captive",
            "partner": who in progress.partners,
            "along": who in progress.company,
            "staying": bool(why_not_come(progress, who)),
        }
        standing = next((role for role, holds in roles.items() if holds), "")
        homes = [me.people, *background.hereabouts(self.articles, progress)]
        return {
            **self._background(homes, homes, room),
            "card": f"{card(actor_of(state, who), 80)} {look_of(progress, who)}".strip(),
            "carrying": listed([*me.gear, money(me.purse) if me.purse else "no money"]),
            "knows": "\n".join(f"{number}. {clip(text, _LONGEST_LINE)}" for number, text in enumerate(known, 1)),
            "story": "\n".join(entries[at].text for at in seen),
            **self._lore_and_recalled(seen, seen[0] if seen else 0, room, who),
            "ledger": self._ledger(mine, room),
            "place": place_of(progress),
            "others": "; ".join(map(outwardly, others)),
            "guards": "; ".join(progress.words(each.want) for each in theirs),
            "terms": "; ".join(_terms(progress, who)),
            "standing": direction(f"person.{standing}") if standing else "",
        }

    def _background(self, steady: Iterable[str], about: Iterable[str], room: Room) -> dict[str, str]:
        given = within(background.paragraphs(self.articles, steady), room("background"))
        bearing = background.bearing_on(self.articles, self.typed, [*about, *steady], given)
        return {"background": "\n".join(given), "bearing": "\n".join(within(bearing[:3], room("bearing")))}

    def _lore_and_recalled(self, seen: Sequence[int], before: int, room: Room, who: str = "") -> dict[str, str]:
        """The two share their room. `seen` are the entries that the person `who`, or the game master, knows of."""
        entries, state, tokens = self.entries, self.view.state, room("recalled")
        lately = (entries[at].text for at in seen[-_LORE_DEPTH:])
        around = "\n".join(
            [state.scene.place, state.names((self.progress.actor.id, *state.scene.present)), *lately]
        )
        lore = "\n".join(lore_for(self.view, self.sought, tokens * _LORE_SHARE // 100, around, who))
        left = tokens - estimate_tokens(lore)
        recalled = self._recalled(before, lambda at: not who or who in entries[at].witnesses, left)
        return {"lore": lore, "recalled": recalled}

    def _recalled(self, before: int, may_know: Callable[[int], bool], left: int) -> str:
        """Older entries that share words with the line, oldest first.

        The best come whole, each question with its answer. Of the next best there is only what the player typed,
        which is short, and is what they most often ask to be reminded of.
        """
        entries, found = self.entries, dict[int, str]()
        best = filter(may_know, memory_of(self.view.history).search(self.view.head, self.sought, before))
        quoted, for_lines = {self.typed}, left * 3 // 10
        for at in best:
            pair = [at, at + 1] if entries[at].asks else [at - 1, at] if at and entries[at - 1].asks else [at]
            pair = [each for each in pair if each < before]
            if left < for_lines or len(found) >= 2 * _MOST_RECALLED:
                pair = [each for each in pair if entries[each].asks and not entries[pair[-1]].stock]
            new = [each for each in pair if may_know(each) and entries[each].text not in quoted]
            lines = {each: f"({entries[each].place}) {clip(entries[each].text, _LONGEST_LINE)}" for each in new}
            if (cost := sum(estimate_tokens(line) + 1 for line in lines.values())) <= left:
                found, left = found | lines, left - cost
                quoted |= {entries[each].text for each in new}
            if len(found) >= 4 * _MOST_RECALLED:
                break
        return "\n".join(found[at] for at in sorted(found))

    def _ledger(self, facts: Sequence[Fact], room: Room) -> str:
        """What the line brings up comes first, then what concerns those here, then the latest."""
        state, said = self.view.state, subjects_in(self.sought)
        here = {each.id for each in others_here(self.progress)}

        def weight(fact: Fact) -> tuple[int, bool, bool]:
            named = f"{fact.text} {state.name(fact.who or '')} {state.name(fact.whom or '')}"
            live = fact.status == "open" and fact.kind not in ("lore", "death")
            return len(said & subjects_in(named)), bool(here & {fact.who, fact.whom}), live

        ranked = sorted((each for each in facts[::-1] if each.status != "closed"), key=weight, reverse=True)
        return "\n".join(within((f"- {fact_sentence(state, each)}" for each in ranked), room("ledger")))


def leads(state: State, goal: str) -> list[str]:
    """What those within reach would tell anyone about it, so that a won question has a true answer."""
    progress, asked = Progress(state), subjects_in(goal)
    scenes = (progress.adventure.scenes[at] for at in made_places.written_routes(progress))
    about = dict.fromkeys(part for site in scenes for part in site.people)
    known = (topic for part in about for topic in topics(progress, part).values())
    bearing = [each for each in known if asked & subjects_in(" ".join(each.about))]
    return [direction("told.lead", words=progress.words(each.says)) for each in bearing[:_MOST_LEADS]]


def _thinned(prompt: Prompt, context: int) -> Prompt:
    """Each example is a pair of messages, between the instructions and the request."""
    one_in = next((count for tokens, count in _FEWER_EXAMPLES.items() if context < tokens), 1)
    pairs = [prompt[at : at + 2] for at in range(1, len(prompt) - 2, 2)]
    if [message.role for message in prompt[1:-1]] != ["user", "assistant"] * len(pairs) or not pairs:
        return prompt
    return (prompt[0], *chain(*pairs[::one_in]), prompt[-1])


def within(lines: Iterable[str], tokens: int) -> list[str]:
    """The first of them that fit."""
    kept = []
    for line in (clip(each, 2 * _LONGEST_LINE) for each in lines):
        if (tokens := tokens - estimate_tokens(line) - 1) < 0:
            break
        kept.append(line)
    return kept


def _terms(progress: Progress, who: str) -> list[str]:
    """The prices of a person's wares, and of whatever they guard that can be had with no dice."""
    theirs = {each.id for each in progress.matters if who in progress.free_ids(each.against)}
    ways = (e.detail for e in on_offer(progress.state) if e.kind == "way" and e.target in theirs and not e.side)
    sells = who in progress.free_ids(progress.site.people)
    return [*ways, *(f"{ware}, for {money(price)}" for ware, price in progress.site.wares.items() if sells)]
