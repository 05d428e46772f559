"""Building a character, with the budget and the card beside the choices."""

from dataclasses import replace
from typing import Any

import streamlit as st

from sixes.cast import ready_made
from sixes.drawing.cards import card, described
from sixes.drawing.dice import bar
from sixes.drawing.markup import tag
from sixes.imports.parties.party import party_csv, party_yaml
from sixes.play.starts import start_table
from sixes_engine import State, legal
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES, BASIC, Attribute
from sixes_engine.commands import Join
from sixes_engine.creation import STRANGER, Budget, Build, as_written, budget, specialism_cost
from sixes_engine.game.characters import Character
from sixes_engine.tables.book import BOOK
from sixes_engine.tables.shape import Tables
from sixes_engine.words import capital, folded, fresh_id, money
from sixes_ui.session import Frame, go_to, host, succeeds
from sixes_ui.web.characters.voice_card import name_fields, voice_fields, voice_of, words_of
from sixes_ui.web.games.new_adventure import BUILT, DRAFT, now_playing
from sixes_ui.widgets.amending import amend, joining
from sixes_ui.widgets.tab_memory import kept
from sixes_ui.widgets.text import heading, literal, notice, show, small

_REPLACED = "replaced-draft"
_NOTHING = "Nothing"


def draw(frame: Frame | None) -> None:
    tables = frame.state.tables if frame else BOOK
    if DRAFT not in kept():
        kept()[DRAFT] = _draft_of(_NOTHING)
    draft = kept()[DRAFT] = _within(kept()[DRAFT], tables)
    with st.container(key="builder"):
        choices, result = st.columns([5, 3], gap="medium")
    with choices:
        starts = {each.character.name: described(each.character) for each in ready_made()}
        st.selectbox(
            "Start from",
            [_NOTHING, *starts],
            format_func=lambda name: f"{name}, {starts[name]}" if name in starts else "A blank sheet",
            **_bind("start"),
        )
        with st.container():
            if _REPLACED in kept():
                st.button("Go back to the sheet that this replaced", type="tertiary", on_click=_go_back)
        name_fields(_bind)
        _numbers(draft, tables)
        _gear(draft, tables)
        heading("Voice", "How the narrator plays them, and what they are after. All of it may be left blank.")
        voice_fields(_bind)
    account = budget(_build(draft, tables), tables)
    with result, st.container(key="built"):
        _account(account, _character(draft, tables), tables)
        _finish(frame, draft, tables, list(account.problems))


def _draft_of(start: str) -> dict[str, Any]:
    blank = Build(next(iter(BOOK.peoples)), dict.fromkeys(ATTRIBUTES, 1))
    nobody = as_written("", "pc", blank.people, blank.personal)
    found = ((each.character, each.build) for each in ready_made() if each.character.name == start)
    character, build = next(found, (nobody, blank))
    return {
        "start": start,
        "people": build.people,
        "drive": build.drive or ADDITIONAL[0],
        "gear": list(character.gear),
        **words_of(character),
        **{f"points-{each}": build.personal[each] for each in ATTRIBUTES},
        **{f"buy-{each}": True for each in build.specialisms},
    }


def _within(draft: dict[str, Any], tables: Tables) -> dict[str, Any]:
    """The draft may have been begun under other house rules."""
    most = tables.numbers.most_personal_points
    points = {f"points-{each}": min(draft[f"points-{each}"], most) for each in ATTRIBUTES}
    return draft | points | {"people": draft["people"] if draft["people"] in tables.peoples else STRANGER}


def _go_back() -> None:
    if _REPLACED in kept():
        kept()[DRAFT] = kept().pop(_REPLACED)


def _bind(field: str) -> dict[str, Any]:
    key = f"build-{field}"

    def keep() -> None:
        draft, value = kept()[DRAFT], st.session_state[key]
        if field == "start" and draft != _draft_of(draft["start"]):
            kept()[_REPLACED] = draft
        kept()[DRAFT] = _draft_of(value) if field == "start" else draft | {field: value}

    if st.session_state.get(key) != (value := kept()[DRAFT].get(field, False)):
        st.session_state[key] = value
    return {"key": key, "on_change": keep}


def _numbers(draft: dict[str, Any], tables: Tables) -> None:
    heading("People")
    st.pills(
        "People",
        [*tables.peoples, STRANGER],
        format_func=str.title,
        required=True,
        wrap=True,
        label_visibility="collapsed",
        **_bind("people"),
    )
    if folk := tables.peoples.get(draft["people"]):
        small(f"{capital(folk.temperament)}, from {folk.homeland}. Their Primary Drive is {folk.drive.title()}.")
    else:
        small("Fallen in from another world: more points to spend, none inborn, and any drive.")
        st.pills("Primary Drive", ADDITIONAL, format_func=str.title, required=True, wrap=True, **_bind("drive"))
    heading("Specialisms", "Bought first, out of the same points. Another people's costs double.")
    for name, each in tables.specialisms.items():
        effect = f"{each.attribute.title()} × {each.multiplier}" if each.attribute else ""
        effect = "call on the spirits for strength or a true hint" if name == "magic" else effect
        cost = f"{name.title()}, {specialism_cost(tables, draft['people'], name)} points"
        st.checkbox(literal(f"{cost}: {effect}" if effect else cost), wrap=True, **_bind(f"buy-{name}"))
    heading("Points", "Conflicts are played in the last eight. Constitution is what keeps you alive in a fight.")
    most = tables.numbers.most_personal_points
    with st.container(key="points", horizontal=True):
        for attribute in ATTRIBUTES:
            _points(attribute, folk.points.get(attribute, 0) if folk else 0, most)


def _points(attribute: Attribute, inborn: int, most: int) -> None:
    label = f"{attribute.title()} +{inborn}" if inborn else attribute.title()
    st.number_input(label, int(attribute in BASIC), most, step=1, width=128, **_bind(f"points-{attribute}"))


def _gear(draft: dict[str, Any], tables: Tables) -> None:
    heading("Gear")
    st.multiselect(
        "Gear",
        list(tables.gear),
        accept_new_options=True,
        placeholder="Pick from the tables, or type anything else",
        label_visibility="collapsed",
        **_bind("gear"),
    )
    rows = ((item, tables.gear.get(folded(item))) for item in draft["gear"])
    worth = (
        f"{item}: {row.kind}, +{row.bonus_for(draft['people'])}" if row else f"{item}: no bonus"
        for item, row in rows
    )
    small(" · ".join(worth))


def _build(draft: dict[str, Any], tables: Tables) -> Build:
    personal = {each: draft[f"points-{each}"] for each in ATTRIBUTES}
    bought = tuple(name for name in sorted(tables.specialisms) if draft.get(f"buy-{name}"))
    return Build(draft["people"], personal, bought, draft["drive"] if draft["people"] == STRANGER else None)


def _character(draft: dict[str, Any], tables: Tables) -> Character:
    account = budget(build := _build(draft, tables), tables)
    name = " ".join(draft["name"].split())
    return replace(
        as_written(name, "pc", build.people, account.full, build.drive, build.specialisms, tables),
        pronouns=draft["pronouns"],
        calling=draft["calling"].strip(),
        gear=tuple(folded(item) if folded(item) in tables.gear else item.strip() for item in draft["gear"]),
        voice=voice_of(draft),
    )


def _account(account: Budget, character: Character, tables: Tables) -> None:
    left, spent = account.left, account.total - account.left
    words = "over budget" if left < 0 else "left to spend"
    parts = f"{account.on_attributes} on attributes and {account.on_specialisms} on specialisms"
    show(
        tag(
            "div",
            "budget against" if left < 0 else "budget",
            tag(
                "p", "", tag("b", "", str(abs(left))), f" of {account.total} {words}" if left >= 0 else f" {words}"
            ),
            bar(min(spent, account.total), account.total),
            tag("p", "facts", parts + ("" if tables == BOOK else ", by this game's house rules")),
        ),
        card(replace(character, name=character.name or "Nameless")),
        tag("p", "facts", f"Starts with {character.glory} Glory and {money(character.purse)}."),
    )


def _finish(frame: Frame | None, draft: dict[str, Any], tables: Tables, problems: list[str]) -> None:
    """The buttons act here and not in callbacks, which would miss words typed just before the click."""
    character = _character(draft, tables)
    if refusal := legal.refusal(State(tables=tables), Join(character)):
        problems.append(str(refusal))
    if problems:
        notice("\n".join(problems), "hint")
        return
    with st.container(horizontal=True, gap="xsmall"):
        adventure = st.button("Start an adventure", type="primary")
        join = bool(frame) and st.button("Join the current game")
        table = st.button("Open a new table")
        with st.popover("Download"):
            for form, write in (("yaml", party_yaml), ("csv", party_csv)):
                file = f"{fresh_id(character.name, ())}.{form}"
                st.download_button(f"As {form.upper()}", write([character], tables), file, on_click="ignore")
    title = f"{character.name}'s table"
    if adventure:
        adventure_with([character])
    elif table and succeeds(lambda: go_to("gm", start_table(host().library, title, [character]))):
        now_playing([character])
    elif (
        frame and join and amend(frame, lambda: joining(frame.state, [character]), f"{character.name} has joined.")
    ):
        now_playing([character])
        go_to("table", frame.game)
    if adventure or join or table:
        st.rerun()


def adventure_with(characters: list[Character]) -> None:
    """On to the choice of an adventure, with these among those who can be played."""
    kept()[BUILT] = [*kept().get(BUILT, []), *characters]
    go_to("games")
