"""The moves in an adventure: what the solo GM offers, with the odds."""

import streamlit as st

from sixes.actions.scenes import AskOracle
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Adventure
from sixes.gm.arrival import beginning, newcomer
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.shortlist import shortlist
from sixes.play.game import Game
from sixes.story import journal
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import LIKELIHOODS
from sixes_engine.game.characters import Character
from sixes_engine.odds import Forecast
from sixes_engine.words import folded, listed
from sixes_ui.session import Frame, attempt, host
from sixes_ui.web.games import new_adventure, new_campaign
from sixes_ui.web.table import aftermath, open_question, say_anything
from sixes_ui.widgets import choosing
from sixes_ui.widgets.odds_words import odds_label
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import choice_label, heading, literal, small

_HOW_TO_CHOOSE = (
    "The figure is your chance of winning. Glory is the score. In a brawl, tempers are lost and Power decides."
)
_SUGGESTED = 2
_ICONS = {"talk": "chat_bubble", "look": "visibility", "buy": "sell", "rest": "bedtime"}


def draw(frame: Frame) -> None:
    progress = Progress(frame.state)
    with st.container(key="ruled"):
        ruling = say_anything.pending(frame)
    with st.container(key="now"):
        waiting = open_question.draw(frame, free_stakes=False)
    aftermath.own_lines(frame)
    aftermath.first_win(frame)
    if not waiting:
        if not progress.players:
            _fallen(frame)
        elif not ruling:
            (_ended if progress.ending else _scene)(frame, progress)
    aftermath.draw(frame)


def _scene(frame: Frame, progress: Progress) -> None:
    actor, suggesting = progress.actor, frame.turns.has_model
    heading("Type anything, or try one of these" if suggesting else f"What does {actor.name} do?")
    if not frame.state.rolls:
        small(_HOW_TO_CHOOSE)
    together = len(progress.players) > 1 and st.toggle(
        "Act together, and pool your points", key=frame.key("together")
    )
    found = offers(frame.state, together)
    pooled = {each.terms.attribute for each in found if each.terms}
    if spent := [e.title() for e in ADDITIONAL if actor.full[e] and not actor.points[e] and e not in pooled]:
        small(f"{actor.name} has no {listed(spent, 'or')} left. Ways that need it are closed until after a rest.")
    deeds = [(each, each.odds(frame.state)) for each in found if each.group == "deed"]
    exits = [(each, None) for each in found if each.group == "exit"]
    shown = shortlist(deeds, _SUGGESTED) if suggesting else shortlist(deeds)
    with st.container(key="choices-offers"):
        for place, (offer, odds) in enumerate([*(deeds[at] for at in sorted(shown)), *exits]):
            _choice(frame, progress, f"offer-{place}", offer, odds)
    if more := [each for at, each in enumerate(deeds) if at not in shown]:
        with st.expander(f"More ways ({len(more)})"), st.container(key="choices-more"):
            for place, (offer, odds) in enumerate(more):
                _choice(frame, progress, f"more-{place}", offer, odds)
    with st.container(horizontal=True, gap="xsmall", key="idle"):
        for place, offer in enumerate(each for each in found if each.group in ("talk", "look", "buy")):
            label = literal(f"{offer.label}, {offer.detail}" if offer.detail else offer.label)
            choosing.offer(
                label,
                f"idle-{place}",
                icon=f":material/{_ICONS[offer.group]}:",
                on_click=frame.play,
                args=offer.commands,
            )
    with st.container(key="choices-other"):
        for place, offer in enumerate(each for each in found if each.group in ("rest", "other")):
            _choice(frame, progress, f"other-{place}", offer)
    if not suggesting:  # A model puts a typed question to the oracle, and says what the answer means.
        _oracle(frame)


def _oracle(frame: Frame) -> None:
    """A form, so that Enter asks."""
    question, seems = frame.key("oracle-question"), frame.key("oracle-seems")

    def ask() -> None:
        asking = AskOracle.of(question=st.session_state[question].strip(), likelihood=st.session_state[seems])
        if frame.did(lambda: asking.commands(frame.state)):
            st.session_state[question] = ""

    with st.expander("Ask the oracle", icon=":material/casino:"):
        small("For anything that the story has not settled. One throw answers yes or no.")
        st.radio(
            "It seems", list(LIKELIHOODS), key=remembered(seems, "even"), horizontal=True, format_func=str.title
        )
        with st.form(frame.key("oracle"), border=False):
            st.text_input("A yes-or-no question", key=question, placeholder="Is the back door unlocked?")
            st.form_submit_button("Ask", on_click=ask)


def _means(progress: Progress, offer: Offer) -> str:
    """What a contest is fought in, what the player has left of it, and against whom if that is not plain."""
    if not (terms := offer.terms):
        return ""
    actor, attribute = progress.actor, terms.attribute
    means = (attribute or terms.kind).title()
    if attribute and terms.kind != "conflict":
        means = f"{terms.kind.title()} in {means}"
    if attribute and actor.points[attribute] < actor.full[attribute]:
        means += f" ({actor.points[attribute]} of {actor.full[attribute]} left)"
    opponents = (terms.against if offer.side == "by" else terms.by).members
    if (
        opponents
        and len(progress.site.people) > 1
        and (names := progress.state.names(opponents)) not in offer.label
    ):
        means += f" against {names}"
    return means


def _choice(frame: Frame, progress: Progress, key: str, offer: Offer, odds: Forecast | None = None) -> None:
    detail = ", ".join(filter(None, [_means(progress, offer), offer.detail]))
    if odds:
        label = odds_label(offer.label, odds, offer.side, [progress.actor.id], detail)
    else:
        label = choice_label(offer.label, detail, "→" if offer.group == "exit" else "")
    choosing.offer(label, key, width="stretch", on_click=frame.play, args=offer.commands)


def _fallen(frame: Frame) -> None:
    def take_up(character: Character) -> None:
        if frame.did(lambda: newcomer(frame.state, character)):
            new_adventure.now_playing([character])

    heading(
        "The story ends here, unless…",
        "Undoing goes back a move. The dice will be the same, but your choices need not be.",
    )
    st.button(
        "Undo the last move", type="primary", on_click=attempt, args=(lambda: frame.game.undo(frame.revision),)
    )
    taken = {folded(each.name) for each in frame.state.characters.values()}
    cast = {name: entry for name, entry in new_adventure.playable().items() if folded(name) not in taken}
    if name := choosing.choose(
        "Or carry on as someone new", {each: each for each in cast}, frame.key(f"heir-{len(taken)}")
    ):
        small(cast[name][1])
        st.button("Take up the story", on_click=take_up, args=(cast[name][0],))
    small("You can also build someone on the Characters page, and come back.")


def _ended(frame: Frame, progress: Progress) -> None:
    heading("The adventure is over. What next?", "The same sheet, debts and grudges go with you.")

    def start(adventure: Adventure) -> None:
        frame.do(lambda: beginning(frame.state, adventure))

    def go_on(adventure: Adventure) -> Game:
        host().play(frame.game, *beginning(frame.state, adventure), revision=frame.revision)
        return frame.game

    if frame.turns.has_model:
        new_campaign.draw(frame.key("sequel"), progress.actor, go_on, journal.gone_before(frame.view))
    new_adventure.choose_adventure(start, progress.adventure.id)
