"""The form for one prepared scene, whether it is new, kept, or a model's draft."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from sixes.play.records import Handout, PreparedScene
from sixes.prep.scenes import made_up, named
from sixes_engine.words import folded
from sixes_prompts.storyteller_lines import places
from sixes_ui.session import Frame, succeeds
from sixes_ui.widgets.choosing import choose, choose_many
from sixes_ui.widgets.tab_memory import digest, next_round, round_of


def draw(
    frame: Frame, name: str, scene: PreparedScene, button: str, save: Callable[[PreparedScene], object]
) -> None:
    form = frame.key(f"prep-{name}")

    def key(part: str) -> str:
        return f"{form}-{part}-{digest(scene)}-{round_of(form)}"

    npcs = (each.name for each in frame.state.characters.values() if not each.is_played and each.status != "dead")
    known = {each: each for each in (*scene.people, *(each.name for each in scene.cast), *npcs)}
    kinds = {"": "Tell from its name"} | {each: each.title() for each in places()}

    def submit() -> None:
        typed = {part: st.session_state[key(part)] for part in (*_FIELDS, "place", "setting", "people")}
        if succeeds(lambda: save(_as_typed(frame, scene, typed))):
            next_round(form)

    st.text_input("Where it is", scene.place, key=key("place"), placeholder="The Ythan customs post")
    choose("Kind of place", kinds, key("setting"), scene.setting)
    choose_many("Who is there, besides the players", known, key("people"), scene.people, placeholder="Nobody")
    for part, (label, example) in _FIELDS.items():
        st.text_area(label, _written(scene, part), key=key(part), placeholder=example, height="content")
    st.button(button, key=key("save"), type="primary", on_click=submit)


_FIELDS = {
    "new": ("Anyone new, one to a line", "Brann, dwarf smith"),
    "text": ("To read aloud", ""),
    "stakes": ("Likely stakes, one to a line", "to be let through; to search the cart"),
    "secrets": ("Secrets, one to a line", ""),
    "handouts": ("Handouts, with a line of --- between them", "A title\nIts words"),
    "notes": ("Notes to yourself", ""),
}
_BETWEEN = "\n---\n"
# Stands on the first line of a handout that has none, so that its own first line is not taken for one.
_NO_TITLE = "[No title]"


def _written(scene: PreparedScene, part: str) -> str:
    if part == "handouts":
        return _BETWEEN.join(f"{each.title or _NO_TITLE}\n{each.text}" for each in scene.handouts)
    value: str | tuple[str, ...] = getattr(scene, part, "")
    return value if isinstance(value, str) else "\n".join(" ".join(each.split()) for each in value)


def _lines(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.splitlines())))


def _handout(paper: str) -> Handout:
    title, _, text = paper.strip().partition("\n")
    return Handout("" if title == _NO_TITLE else title, text.strip()) if text else Handout("", title)


def _as_typed(frame: Frame, scene: PreparedScene, typed: dict[str, str]) -> PreparedScene:
    new = [made_up(each) for each in _lines(typed["new"])]
    people = tuple(dict.fromkeys((*typed["people"], *(each.name for each in new))))
    cast = {folded(e.name): e for e in (*scene.cast, *new) if e.name in people and not named(frame.state, e.name)}
    papers = filter(str.strip, f"\n{typed['handouts']}\n".split(_BETWEEN))
    return replace(
        scene,
        place=typed["place"].strip(), text=typed["text"].strip(), setting=typed["setting"], people=people,
        stakes=_lines(typed["stakes"]), secrets=_lines(typed["secrets"]), cast=tuple(cast.values()),
        handouts=tuple(map(_handout, papers)), notes=typed["notes"].strip(),
    )  # fmt: skip
