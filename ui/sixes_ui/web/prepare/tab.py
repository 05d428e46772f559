"""The GM's scenes, written ahead of time: bringing one on, editing them, and getting more."""

from functools import partial

import streamlit as st

from sixes.adventure.schema import Adventure
from sixes.play import noting
from sixes.play.records import Note, PreparedScene
from sixes.prep import drafts, scenes
from sixes.prep.from_adventures import material
from sixes_engine import Refused
from sixes_engine.view import GM
from sixes_ui.session import Frame, attempt, flash, host
from sixes_ui.web.games.new_adventure import choose_adventure
from sixes_ui.web.prepare import drafting, editor, showing
from sixes_ui.widgets.choosing import choose, turn_to
from sixes_ui.widgets.text import literal, small


def draw(frame: Frame) -> None:
    small("Nothing here reaches the players, or a readable export, until you bring it on.")
    found = {each.number: each for each in scenes.prepared(frame.view)}
    labels = {number: _label(each) for number, each in found.items()}
    if found and (number := choose("Your scenes", labels, frame.key("prepared"))):
        _scene(frame, found[number])
    with st.expander("Write a scene", expanded=not found, icon=":material/edit_note:"):
        editor.draw(frame, "new", PreparedScene(""), "Keep the scene", partial(_keep, frame))
    with st.expander("Open an adventure as material", icon=":material/menu_book:"):
        choose_adventure(lambda adventure: attempt(partial(_open, frame, adventure)))
    drafting.draw(frame)
    if gone := scenes.prepared(frame.view, removed=True):
        with st.expander(f"Removed ({len(gone)})", icon=":material/delete:"):
            for each in gone:
                back = partial(noting.bring_back, frame.game, each.number)
                st.button(literal(_label(each)), key=f"back-{each.number}", on_click=attempt, args=(back,))


def _label(note: Note) -> str:
    return note.text + (f" ({note.scene.source})" if note.scene and note.scene.source else "")


def _scene(frame: Frame, note: Note) -> None:
    assert note.scene is not None
    scene, number = note.scene, note.number
    with st.container(border=True):
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Bring it on", key=f"on-{number}", type="primary", on_click=bring_on, args=(frame, note))
            remove = partial(noting.remove, frame.game, number)
            st.button("Remove", key=f"remove-{number}", on_click=attempt, args=(remove,))
            if host().settings().ready:
                st.button(
                    "Three ways from here", key=f"ways-{number}", disabled=drafting.is_busy(frame),
                    on_click=drafting.ask, args=(frame, partial(drafts.three_ways, scene=scene)),
                    help="This scene is sent to the model, with its secrets.",
                )  # fmt: skip
        showing.whole(scene, f"Drafted by {note.author}" if note.author else "")
        with st.expander("Edit it"):
            editor.draw(frame, str(number), scene, "Save the scene", partial(_rewrite, frame, number))


def bring_on(frame: Frame, note: Note) -> None:
    """For `on_click`."""
    if frame.did(lambda: scenes.bringing_on(frame.state, note)):
        scenes.credit(frame.game, note)
        turn_to("gm-tab", "Play")


def _keep(frame: Frame, scene: PreparedScene) -> None:
    scenes.keep(frame.game, [scene])
    turn_to(frame.key("prepared"), scenes.prepared(frame.game.view(GM))[-1].number)
    flash(f"“{scene.place}” is among your scenes.", "done")


def _rewrite(frame: Frame, number: int, scene: PreparedScene) -> None:
    scenes.rewrite(frame.game, number, scene)
    flash(f"“{scene.place}” is saved.", "done")


def _open(frame: Frame, adventure: Adventure) -> None:
    """A scene that is there already may have been edited, and is left as it is."""
    there = {(e.scene.source, e.scene.place) for e in scenes.prepared(frame.view) if e.scene}
    if not (fresh := [each for each in material(adventure) if (each.source, each.place) not in there]):
        raise Refused(f"All of “{adventure.title}” is among your scenes already.")
    scenes.keep(frame.game, fresh)
    turn_to(frame.key("prepared"), scenes.prepared(frame.game.view(GM))[-len(fresh)].number)
    flash(f"{len(fresh)} scenes of “{adventure.title}” are among yours.", "done")
