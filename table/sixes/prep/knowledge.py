"""What a model is told of a campaign when it writes for the GM: all that is in one view of it that fits."""

import re
from collections.abc import Iterable

from sixes.gm.english import subjects_in
from sixes.gm.with_model import background
from sixes.gm.with_model.briefing import within
from sixes.imports.gazetteer import read_gazetteer
from sixes.play.lore import lore_for
from sixes.prep.scenes import on_now
from sixes.story import journal
from sixes.story.memory import memory_of, summaries
from sixes.story.previously import previously
from sixes.story.view import View
from sixes_engine.game.characters import Character
from sixes_engine.words import listed
from sixes_narrator.brief.briefing import actor_of, setting_of
from sixes_narrator.brief.memory import RECAP_KEY
from sixes_narrator.brief.sentences import fact_sentence
from sixes_narrator.llm import Model
from sixes_narrator.llm.prompt import card, clip, messages_of

# More than this is seldom used well.
_MOST_TOKENS = 6000
# Of the room, in hundredths.
_SHARES = {
    "people": 20,
    "ledger": 12,
    "before": 12,
    "recalled": 10,
    "lately": 20,
    "world": 10,
    "lore": 10,
    "secrets": 6,
}


def campaign_notes(model: Model, view: View, words: str, room: int) -> str:
    """In at most about `room` tokens. Whatever `words` name or bring up comes first."""
    state, history = view.state, view.history
    tokens = {part: min(room, _MOST_TOKENS) * share // 100 for part, share in _SHARES.items()}
    people = _concerned(view, words)
    about = " ".join([words, state.scene.place, *(each.name for each in people)])
    entries, own = memory_of(history).entries(view.head), journal.own_recap(state)
    lately = within((each.text for each in reversed(entries)), tokens["lately"])
    older = memory_of(history).search(view.head, words, len(entries) - len(lately))
    before = [own.text if own else "", previously(history, view.head), *(e.text for e in reversed(summaries(view)))]
    articles = read_gazetteer(model.home)[0]
    names = [*background.keyed_by(articles, about), *(each.people for each in people)]
    world = [*background.bearing_on(articles, words, names, ()), *background.paragraphs(articles, names[:1])]
    parts = {
        "people": within((_described(view, each) for each in people), tokens["people"]),
        "ledger": within(_ledger(view, about), tokens["ledger"]),
        "before": within(filter(None, before), tokens["before"]),
        "recalled": within((entries[at].text for at in older), tokens["recalled"]),
        "lately": lately[::-1],
        "world": within(dict.fromkeys(world), tokens["world"]),
        "lore": lore_for(view, " ".join([about, *lately[:3]]), tokens["lore"]),
        "secrets": within(_secrets(view), tokens["secrets"]),
    }
    kind = setting_of(state.scene) if state.scene.place else "anywhere"
    scene = {"place": clip(state.scene.place, 40), "kind": "" if kind == "anywhere" else kind}
    scene["description"] = clip(state.scene.description, 200)
    values = scene | {part: "\n".join(lines) for part, lines in parts.items()}
    return "\n\n".join(message.text for message in messages_of("notes", values, model.home))


def _concerned(view: View, words: str) -> list[Character]:
    """Those who are named, and then those who are present."""
    said, everyone = subjects_in(words), journal.cast(view)
    named = [e for e in everyone if said & subjects_in(e.name) - subjects_in(e.calling) or _has(words, e.name)]
    return [*named, *(each for each in everyone if each.id in view.state.scene.present and each not in named)]


def _has(words: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words, re.I))


def _described(view: View, person: Character) -> str:
    hurt = person.has_sheet and person.points["constitution"] < person.full["constitution"]
    condition = {
        "DEAD": person.status == "dead",
        "a captive": person.status == "captive",
        "wounded": hurt and person.status != "dead",
        "hunted": person.condition.hunted,
        "a beast, who cannot speak": person.people == "beast",
        "a player's character": person.is_played,
        "present" if person.id in view.state.scene.present else "not present": True,
    }
    return f"- {card(actor_of(view.state, person.id), 60)} Now: {listed(e for e in condition if condition[e])}."


def _ledger(view: View, about: str) -> Iterable[str]:
    state, said = view.state, subjects_in(about)
    facts = (each for each in journal.ledger(state) if each.status != "closed" and each.key != RECAP_KEY)
    lines = {fact_sentence(state, each): each.status == "open" for each in facts}
    return (
        f"- {e}" for e in sorted(lines, key=lambda line: (len(said & subjects_in(line)), lines[line]), reverse=True)
    )


def _secrets(view: View) -> list[str]:
    """Only a GM's view has any."""
    if not view.viewer.gm:
        return []
    scene = note.scene if (note := on_now(view)) else None
    notes = (each for each in reversed(view.history.notes.values()) if each.kind == "secret" and not each.removed)
    return [f"- {each}" for each in (*(view.renamed(e).text for e in notes), *(scene.secrets if scene else ()))]
