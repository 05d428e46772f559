"""Choosing an adventure and a character to play it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import streamlit as st

from sixes.adventure.loading import read_adventure
from sixes.adventure.schema import Adventure
from sixes.cast import ready_made
from sixes.drawing.cards import card, described
from sixes.drawing.markup import tag
from sixes.gm.rivals import MOST_RIVALS
from sixes.play.game import Game
from sixes.play.starts import adventures, start_adventure
from sixes_engine.game.characters import Character
from sixes_ui.session import PLAIN_ERRORS, go_to, host, succeeds
from sixes_ui.web.games import new_campaign
from sixes_ui.widgets.choosing import choose_many, offer
from sixes_ui.widgets.tab_memory import digest, kept, remembered
from sixes_ui.widgets.text import choice_label, heading, notice, show, small

BUILT, DRAFT = "built_characters", "draft"


def playable() -> dict[str, tuple[Character, str]]:
    """By name, with a blurb: those built or brought in in this tab, then the ready-made."""
    own = {each.name: (replace(each, role="pc"), "Your own.") for each in kept().get(BUILT, [])}
    return own | {
        each.character.name: (each.character, each.blurb) for each in ready_made() if each.character.name not in own
    }


def draw(first: bool) -> None:
    dock = adventures()[0]
    with st.container(border=True):
        heading("Play solo", "No GM, account or key is needed, and the rules are taught as they come up.")
        if BUILT in kept():
            _choices()
            return
        st.button(
            "Start on the dock at Port Ergan",
            type="primary" if first else "secondary",
            icon=":material/sailing:",
            on_click=_start,
            args=(dock, [], 2),
        )
        small("You are Oily Jansen, a con artist newly fallen into this world, and a pirate means to sell you.")
        own = ", or have a campaign drawn up from a sentence" * host().settings().ready
        with st.expander(f"Or choose the adventure, the character and the rivals{own}"):
            _choices()


def _choices() -> None:
    cast = playable()
    who, what = st.columns([2, 3], gap="medium")
    with who:
        built = [each.name for each in kept().get(BUILT, [])]
        names = choose_many(
            "Who you play",
            {name: f"{name}, {described(character)}" for name, (character, _) in cast.items()},
            f"played-{digest(built)}",
            built[-1:],
            max_selections=5,
            placeholder="Whoever suits the adventure",
            help="Pick more than one for friends at the same screen.",
        )
        for name in names:
            show(card(cast[name][0]), tag("p", "facts", cast[name][1]))
        rivals = st.slider("Rivals in the race for Glory", 0, MOST_RIVALS, key=remembered("rivals", 2))
    players = [cast[name][0] for name in names]

    def begin(adventure: Adventure) -> Game:
        go_to("table", game := start_adventure(host().library, adventure, players, rivals))
        now_playing(players)
        return game

    with what:
        if host().settings().ready:
            new_campaign.draw("campaign", players[0] if players else ready_made()[0].character, begin)
        else:
            small("With a model, which you can connect in Settings, a campaign can be drawn up from a sentence.")
        choose_adventure(lambda each: _start(each, players, rivals))


def choose_adventure(start: Callable[[Adventure], None], done: str = "") -> None:
    """A button for each adventure but the one just `done`, and for one from the user's own file."""
    choices = st.container(key="choices-adventure")
    found = [each for each in adventures() if each.id != done or each.endless]
    if file := st.file_uploader("Or an adventure of your own", ["yaml", "yml"], max_upload_size=2):
        try:
            found.append(read_adventure(file.getvalue(), file.name))
        except PLAIN_ERRORS as error:
            notice(str(error))
    for place, each in enumerate(found):
        label = choice_label(
            each.title, each.blurb + (f" Written for {each.suits}, and open to anyone." if each.suits else "")
        )
        with choices:
            offer(label, f"adventure-{place}", width="stretch", on_click=start, args=(each,))


def _start(adventure: Adventure, players: Sequence[Character], rivals: int) -> None:
    if succeeds(lambda: go_to("table", start_adventure(host().library, adventure, players, rivals))):
        now_playing(players)


def now_playing(characters: Sequence[Character]) -> None:
    """They are in a game, and so are no longer a draft, or waiting for one."""
    playing = {each.name for each in characters}
    if waiting := [each for each in kept().pop(BUILT, []) if each.name not in playing]:
        kept()[BUILT] = waiting
    if " ".join(kept().get(DRAFT, {}).get("name", "").split()) in playing:
        del kept()[DRAFT]
