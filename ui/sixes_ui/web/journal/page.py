"""The journal of the current game: the story so far, its people and places, and its branches."""

from collections.abc import Iterable
from functools import partial

import streamlit as st

from sixes.drawing.cards import card
from sixes.drawing.markup import Html, tag
from sixes.story import journal
from sixes.story.branches import Branch, branches
from sixes.story.previously import previously
from sixes.story.quests import quest
from sixes.story.wording import curly
from sixes_engine.game.stakes import Fact
from sixes_engine.view import PLAYERS
from sixes_narrator.brief.sentences import fact_sentence
from sixes_ui.session import Frame, attempt, go_to, needed_game, show_flash
from sixes_ui.web.journal import lore, memory
from sixes_ui.web.table.retelling import prompts
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import heading, show, small

_LONGEST_EXCERPT = 260


def draw() -> None:
    with st.container(key="page"):
        if (game := needed_game()) is None:
            return
        frame = Frame.at(game)
        heading(game.info.title, frame.state.scene.place)
        show_flash()
        parts = {
            "So far": _so_far,
            "People": _people,
            "Places": _places,
            "Memory": memory.draw,
            "Lore": lore.draw,
            "Prompts": _prompts,
            "Branches": _branches,
        }
        for tab, part in zip(
            st.tabs(list(parts), key=remembered("journal-tab", "So far"), on_change="rerun"),
            parts.values(),
            strict=True,
        ):
            if tab.open:
                with tab:
                    part(frame)


def _entries(lines: Iterable[str]) -> Html:
    return tag("ul", "entries", *(tag("li", "", line) for line in lines))


def _excerpt(text: str) -> str:
    return text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT].rsplit(" ", 1)[0] + "…"


def _facts(frame: Frame, title: str, facts: list[Fact]) -> None:
    show(tag("h4", "rubric", title if len(facts) < 6 else f"{title} ({len(facts):,})"))
    with window(facts, 6, frame.key(title)) as shown:
        show(_entries(fact_sentence(frame.state, fact) for fact in shown))


def _so_far(frame: Frame) -> None:
    state, stands = frame.seen_by(PLAYERS).state, quest(frame.state)
    story, open_threads = st.columns(2, gap="large")
    with story:
        if stands:
            heading(stands.title)
            show(tag("p", "prose", curly(stands.goal)), tag("p", "note", stands.time) if stands.time else None)
            _listing("What you hold", stands.holds)
        if won := journal.won(state):
            _facts(frame, "What you have won", won)
        heading("Previously")
        if own := journal.own_recap(state):
            show(tag("p", "note", own.text))
        show(
            tag("p", "prose", curly(previously(frame.game.history, frame.head)) or "The story has only just begun.")
        )
    with open_threads:
        heading("Open threads")
        threads = journal.threads(state)
        if stands and stands.matters:
            wants = (tag("li", "", want, tag("p", "facts", place)) for want, place in stands.matters)
            show(tag("h4", "rubric", "Still to be settled"), tag("ul", "entries", *wants))
        elif not (threads or (stands and stands.owed)):
            small("No debts, no promises and no enemies. It will not last.")
        if stands:
            _listing("Favours", stands.owed)
            threads.pop("passage", None)  # An adventure's are among what is held, while they are of any use.
        for kind, facts in threads.items():
            _facts(frame, journal.THREADS[kind], facts)


def _listing(title: str, lines: tuple[str, ...]) -> None:
    if lines:
        show(tag("h4", "rubric", title), _entries(map(curly, lines)))


def _people(frame: Frame) -> None:
    view = frame.seen_by(PLAYERS)
    state = view.state
    search = st.text_input("Find someone", placeholder="A name, people or calling", key=frame.key("find-met"))
    with window(journal.met(view, search), 12, frame.key(f"met-{search}")) as shown:
        dealings = journal.dealings(state, (each.id for each in shown))
        cards = (
            tag(
                "div",
                "person",
                card(each, state, folded=True),
                *(tag("p", "facts", _excerpt(fact_sentence(state, fact))) for fact in dealings[each.id]),
            )
            for each in shown
        )
        show(tag("div", "cards", *cards))
        if not shown:
            small("Nobody answers to that." if search else "You have met nobody yet.")
    if dead := journal.deaths(state):
        _facts(frame, "The dead", dead)


def _places(frame: Frame) -> None:
    with window(journal.places(frame.game.history, frame.head), 8, frame.key("places")) as shown:
        for scene in shown:
            show(tag("b", "", scene.place), tag("p", "", _excerpt(scene.description)))
        if not shown:
            small("No scene has been set yet.")


def _prompts(frame: Frame) -> None:
    game = frame.game
    if not (refs := game.prompted()):
        small("Nothing from this game's story has been sent to a model.")
        return
    small(f"Exactly what was sent to a model, the latest first. This game has used {game.tokens():,} tokens.")
    with window(refs, 5, frame.key("prompts")) as shown:
        for ref in shown:
            move = game.history.moves.get(ref.move)
            show(tag("h4", "rubric", f"Move {move.number:,}, {move.at:%d %B %Y, %H:%M}" if move else "Before play"))
            prompts(game, ref)


def _branches(frame: Frame) -> None:
    small("Undoing loses nothing. Every way that the story has gone is here, and any can be taken up again.")

    def take_up(leaf: int) -> None:
        frame.game.go_to(leaf, frame.revision)
        go_to("table", frame.game)

    with window(branches(frame.game.history, frame.head), 6, frame.key("branches")) as shown:
        for branch in shown:
            with st.container(border=True, horizontal=True, vertical_alignment="center"):
                facts = f"{branch.at:%d %B %Y, %H:%M} · {_whereabouts(branch)}"
                named = tag("b", "", _excerpt(branch.choice)), " ", _excerpt(branch.result)
                show(tag("p", "", *named), tag("p", "facts", facts))
                if branch.ahead:
                    st.button(
                        "Take it up",
                        key=f"branch-{branch.leaf}",
                        on_click=attempt,
                        args=(partial(take_up, branch.leaf),),
                    )


def _whereabouts(branch: Branch) -> str:
    ahead, behind = (f"{count:,} move{'s' * (count != 1)}" for count in (branch.ahead, branch.behind))
    if not branch.ahead:
        return "You are here"
    return f"Parted {behind} back, and ran for {ahead}" if branch.behind else f"{ahead} on from here"
