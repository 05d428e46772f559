import json
from datetime import date

import pytest

from sixes.imports.logs import reading
from sixes.imports.logs.dates import dating
from sixes.imports.logs.reading import read_log
from sixes.imports.problems import FileProblem
from tests.support.logs import FIXTURES, files, fixture, notes

NINTH = (date(2024, 3, 9),)
NAMES = sorted(path.name for path in FIXTURES.iterdir())


def told(log):
    return [("" if line.kind == "story" else f"{line.kind} | ") + line.labelled for line in log.lines]


def changed(name, old, new):
    text = (FIXTURES / name).read_text(encoding="utf-8")
    assert old in text
    return read_log(text.replace(old, new).encode(), name)


def test_notes():
    log = fixture("notes.txt")
    assert (log.title, log.dating.days) == ("The salt barge", NINTH)
    assert list(log.speakers) == ["GM", "Ann", "Renée", "Secret"]
    assert told(log)[3:7] == [
        "Ann: I hail the steersman: is he bound for Ergan?\nI keep one hand on my purse.",
        "talk | Renée: ((back in a minute, the kettle's on))",
        "The barge bumps against the steps.",
        "secret | Secret: The steersman is paid by the customs house.",
    ]


@pytest.mark.parametrize(
    "row",
    ["Ann: Go.", "Ann:Go.", "Ann : Go.", "Ann:\tGo.", "**Ann:** Go.", "**Ann**: Go.", "- Ann: Go.", "Ann：Go.",
     "[19:02] Ann: Go.", "[2024-03-09 19:02:11] Ann: Go.", "7:02 PM Ann: Go.", "Ann:\nGo."],
)  # fmt: skip
def test_a_name_is_found_however_it_is_typed(row):
    assert notes(row).lines == [("Ann", "Go.", "story")]


@pytest.mark.parametrize(
    "row", ["See https://maps.example/ergan", "We left at 10:30.", "The sign on it says: shut"]
)
def test_a_colon_does_not_make_a_speaker(row):
    assert notes(f"Ann: Go.\n\n{row}").lines[1] == ("", row, "story")


def test_discord_json_keeps_embeds_as_words():
    log = fixture("discord.json")
    assert (log.title, log.dating.days) == ("Thursday Table: salt-barge", NINTH)
    assert told(log) == [
        "GM: Fog lies on the canal.",
        "talk | Renée: Joined the server.",
        "Ann: I hail the steersman.\n[Attachment: canal.png]",
        "Dicebot: Ann rolls 3d6\nResult: 6, 2, 6\nTwo sixes",
    ]


def test_a_dice_bots_colours_are_dropped_whole():
    assert changed("discord.json", "6, 2,", r"\u001b[1;32m6\u001b[0m, 2,") == fixture("discord.json")
    assert changed("discord.txt", "6, 2,", "\x1b[1;32m6\x1b[0m,\u00a02,") == fixture("discord.txt")


def test_a_channel_exported_newest_first_is_turned_round():
    export = json.loads((FIXTURES / "discord.json").read_bytes())
    export["messages"].reverse()
    assert read_log(json.dumps(export).encode(), "x.json").lines == fixture("discord.json").lines
    text = b"[3/19/2024 7:05 PM] Tom\nSecond.\n\n[3/19/2024 7:02 PM] Ann\nFirst.\n"
    assert told(read_log(text, "x.txt")) == ["Ann: First.", "Tom: Second."]


def test_discord_text_learns_the_order_of_its_dates_from_a_later_one():
    log = fixture("discord.txt")
    assert log.dating.days == (date(2024, 3, 12),) and "no zone" in log.dating.remark
    assert told(log) == [
        "marta: Fog lies on the canal.\n\nA barge noses out of it.",
        "Ann: I hail the steersman.",
        "talk | Ann: ((is he armed?))",
        "Ann: [Attachment: https://files.example/canal.png]",
        "Dicebot: Ann rolls 3d6\n6, 2, 6",
    ]
    assert "3 December 2024 or 12 March 2024" in changed("discord.txt", "13/03", "12/03").dating.doubt


def test_captions():
    assert told(fixture("captions.vtt")) == [
        "GM: Fog lies on the canal, and a barge noses out of it.",
        "Ann: Salt & rope, I'd wager.",
        "Renée: Two silver, and no questions.",
    ]
    assert told(fixture("captions.srt")) == [
        "SPEAKER_00: Fog lifts.",
        "Ann: I hail the steersman, and wave my hat.",
        "Renée: Two silver. <laughs>",
        "Ann: Three!",
    ]


def test_no_words_of_a_loose_cue_are_lost():
    log = changed("captions.vtt", "Salt &amp; rope,", "Salt --> rope,\n\n")
    assert log.lines[1].text == "Salt --> rope, I'd wager."


def test_foundry_keeps_rolls_as_words_and_warns_of_whispers():
    log = fixture("foundry.txt")
    assert told(log)[1] == "Ann: I hail the steersman.\n3d6 = 6 + 2 + 6 = 14" and len(log.lines) == 3
    assert "does not mark whispers" in log.remarks[0]
    assert log.dating.days == NINTH and "month first" in log.dating.remark


def test_tavern_leaves_out_unchosen_swipes_and_reasoning():
    log = fixture("tavern.jsonl")
    assert (log.title, log.dating.days) == ("A chat with Oily Jansen", NINTH)
    assert told(log) == [
        "Oily Jansen: Two silver, and no questions.",
        "Ann: *I count out one.* Café money.",
        "talk | Note: Shorter replies from here.",
        "The fog thickens.",
    ]


def test_a_chat_with_no_header_nested_words_and_half_a_character():
    log = read_log(rb'{"name": "Ann", "mes": {"message": "Go.\ud83d\u001b"}}', "Barge - 2024-03-09@19h.jsonl")
    assert (told(log), log.title, log.dating.days) == (["Ann: Go."], "Barge", NINTH)


@pytest.mark.parametrize(
    "stamp",
    ["09-Mar-24 11:34 PM", "09.03.2024 19:02", "2024-03-09T23:30:00.1234567-08:00", "2024-3-9@01h31m37s",
     "2024-3-9 @14h 56m 50s 682ms", "1709978400000", "2024. 03. 09. 오후 7:02", "2024/03/09 19:02"],
)  # fmt: skip
def test_dates(stamp):
    assert dating([stamp]).days == NINTH


@pytest.mark.parametrize("stamp", ["yesterday", "31/31/2024 7:02", "7:02 PM"])
def test_a_date_that_cannot_be_read_is_said_to_be(stamp):
    assert not dating([stamp]).days and stamp in dating([stamp]).remark


@pytest.mark.parametrize("name", NAMES)
def test_a_file_reads_the_same_however_it_was_saved(name):
    data = b"\xef\xbb\xbf\r\n" + (FIXTURES / name).read_bytes().replace(b"\n", b" \r\n") + b"\r\n"
    assert read_log(data, name) == fixture(name)


def test_every_format_gives_the_same_talk():
    logs = [read_log(data, name) for name, data in files(40).items()]
    assert len({tuple(log.lines) for log in logs}) == 1 and len(logs[0].lines) == 40


@pytest.mark.parametrize(
    ("name", "old", "new", "saying"),
    [
        ("tavern.jsonl", '"The fog thickens."', '"The fog', "line 5: It is cut short"),
        ("tavern.jsonl", '"mes": "Shorter', '"mess": "Shorter', 'line 4: Its "mes" is missing'),
        ("discord.json", '"I hail the steersman."', "[]", 'message 3: Its "content"'),
        ("captions.vtt", "00:06.000 -->", "00:06 -->", "line 15: The times"),
        ("captions.srt", "--> 00:00:07,000", "--> soon", "line 10: The times"),
    ],
)
def test_a_damaged_log_is_refused_at_its_place(name, old, new, saying):
    with pytest.raises(FileProblem, match=saying):
        changed(name, old, new)


def test_the_limit_is_stated(monkeypatch):
    monkeypatch.setattr(reading, "MOST_LINES", 2)
    with pytest.raises(FileProblem, match="3 lines, and the limit is 2"):
        notes("Ann: Go.\n" * 3)
