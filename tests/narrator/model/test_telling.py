from dataclasses import replace
from itertools import islice

import pytest

from sixes_engine import State
from sixes_narrator import storyteller
from sixes_narrator.brief import Line
from sixes_narrator.briefing import brief_of
from sixes_narrator.model import Settings, tell
from sixes_narrator.record import records_of
from tests.narrator.model.toll import BRIEF, DRAFT, LINES, numbered, with_beat
from tests.support.fake_provider import fails, hangs, says
from tests.support.random_play import random_steps

WRONG = "Talithea gives up, and turns her horse."


def texts(lines):
    return tuple(line.text for line in lines)


def test_lines_arrive_whole_and_one_by_one(serve, home):
    provider, shown = serve(says(numbered())), []
    telling = tell(BRIEF, DRAFT, provider.settings(), home, on_lines=shown.append)
    assert [texts(lines) for lines in shown] == [LINES[:count] for count in range(1, 6)]
    assert telling.lines == tuple(Line(text, "model") for text in LINES)
    assert (telling.narrator, telling.notice) == ("fake-bard", "")
    [call] = telling.calls
    assert [{"role": role, "content": text} for role, text in call.messages] == provider.requests[0].body[
        "messages"
    ]


@pytest.mark.parametrize(
    "reply",
    [
        f"Here is the scene:\n\n{numbered()}\n\nI hope that you enjoy it!",
        f"<think>\n1. The warden should win.\n2. No.\n</think>\n{numbered()}",
        f"```\n{numbered()}\n```",
        "\r\n\r\n".join(f"**{n}.** {line}" for n, line in enumerate(LINES, 1)),
        numbered().replace("2. ", "2) **Talithea:** ").replace('saddle. "', 'saddle.\n"'),
        numbered((*LINES, "And then a dragon comes.")),
    ],
)
def test_a_reply_is_read_however_it_is_dressed(serve, home, reply):
    assert texts(tell(BRIEF, DRAFT, serve(says(reply)).settings(), home).lines) == LINES


def test_a_bad_line_is_never_shown_and_the_retry_is_told_why(serve, home):
    provider, shown = serve(says(numbered((*LINES[:3], WRONG, LINES[4]))), says(numbered(LINES[3:], 4))), []
    telling = tell(BRIEF, DRAFT, provider.settings(), home, on_lines=shown.append)
    assert texts(telling.lines) == LINES
    assert all(WRONG not in texts(lines) for lines in shown)
    assert "Line 4 cannot stand: Talithea wins" in provider.requests[1].prompt
    assert LINES[2] in provider.requests[1].prompt
    assert WRONG not in provider.requests[1].prompt
    assert [bool(call.fault) for call in telling.calls] == [True, False]


def test_a_retry_that_starts_again_replaces_what_stood(serve, home):
    other = ('"Halt," says the warden.', *LINES[1:])
    provider = serve(says(numbered(LINES[:3])), says(numbered(other)))
    assert texts(tell(BRIEF, DRAFT, provider.settings(), home).lines) == other


@pytest.mark.parametrize(
    "reply", [numbered((WRONG, *LINES[1:])), "I'm sorry, but I can't help.", numbered(LINES[:4])]
)
def test_after_one_retry_the_storyteller_stands_in(serve, home, reply):
    provider = serve(says(reply))
    telling = tell(BRIEF, DRAFT, provider.settings(), home)
    assert (telling.lines, len(provider.requests)) == (None, 2)
    assert "strayed twice" in telling.notice
    roles = [message["role"] for message in provider.requests[1].body["messages"]]
    assert roles in (["system", "user"], ["system", "user", "assistant", "user"])


@pytest.mark.parametrize("latitude", ["free", "guided", "auto"])
@pytest.mark.parametrize("behaviour", [fails(429), says('1. "I mean', finish=None)])
def test_a_provider_failure_falls_back_at_once(serve, home, latitude, behaviour):
    provider = serve(behaviour)
    telling = tell(BRIEF, DRAFT, provider.settings(latitude=latitude), home)
    assert (telling.lines, len(provider.requests)) == (None, 1)
    assert telling.notice == telling.calls[0].fault != ""


def test_a_cut_stream_never_shows_half_a_line(serve, home):
    shown = []
    tell(BRIEF, DRAFT, serve(says(numbered()[:-30], finish=None)).settings(), home, on_lines=shown.append)
    assert texts(shown[-1]) == LINES[:4]


def test_a_hang_or_a_cancellation_ends_the_telling(serve, home):
    provider = serve(hangs(keep_alive=True))
    assert "in time" in tell(BRIEF, DRAFT, provider.settings(deadline_seconds=0.2), home).notice
    assert "stopped" in tell(BRIEF, DRAFT, provider.settings(), home, cancelled=lambda: True).notice


def test_with_no_model_nothing_is_asked(home):
    telling = tell(BRIEF, DRAFT, Settings(), home)
    assert (telling.lines, telling.calls, telling.notice) == (None, (), Settings().missing)


@pytest.mark.parametrize("latitude", ["free", "guided"])
def test_a_players_words_stand_exactly_and_an_empty_line_stays_empty(serve, home, latitude):
    typed = "  I roll *3* dice,\n and $give up "
    brief = with_beat(3, with_beat(1, fixed=typed), fixed="")
    lines = tell(brief, DRAFT, serve().settings(latitude=latitude), home).lines
    assert (lines[1], lines[3]) == (Line(typed, "player"), Line("", "player"))
    assert lines[0].author == lines[4].author == "model"


def test_a_model_that_writes_the_players_line_is_ignored(serve, home):
    provider = serve(says(numbered()))
    lines = tell(with_beat(1, fixed='"Move."'), DRAFT, provider.settings(), home).lines
    assert texts(lines) == (LINES[0], '"Move."', *LINES[2:])
    assert '"Move."' in provider.requests[0].prompt


def test_every_kind_of_contest_can_be_told(serve, home):
    settings, briefs = serve().settings(), {}
    for seed in range(8):
        events = [event for step in islice(random_steps(seed), 700) for event in step[2]]
        briefs |= {(brief.kind, brief.ending): brief for brief in map(brief_of, records_of(State(), events))}
    assert len({kind for kind, _ in briefs}) == 7
    for brief in briefs.values():
        draft = storyteller.tell(brief)
        telling = tell(brief, draft, settings, home)
        assert (telling.notice, len(telling.lines)) == ("", len(brief.beats))
        guided = tell(brief, draft, replace(settings, latitude="guided"), home)
        assert guided.notice or len(guided.lines) == len(brief.beats)
