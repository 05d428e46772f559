from dataclasses import replace

from sixes_narrator.model import audition, remembered_grade, tell
from sixes_narrator.model import settings as settings_module
from tests.narrator.model.toll import BRIEF, DRAFT
from tests.support.fake_provider import fails, says, well_behaved

GUESSES = says("\n".join(f"{number}. Odo" for number in range(1, 9)))


def test_a_strong_model_is_auditioned_once_and_then_left_free(serve, home):
    settings = serve().settings(latitude="auto")
    first, second = tell(BRIEF, DRAFT, settings, home), tell(BRIEF, DRAFT, settings, home)
    assert (len(first.calls), len(second.calls)) == (3, 1)
    assert {line.author for line in second.lines} == {"model"}


def test_a_model_that_cannot_tell_the_sides_apart_is_guided(serve, home):
    settings = serve(GUESSES, well_behaved()).settings(latitude="auto")
    heard = audition(settings, home)
    assert (heard.ok, heard.grade, len(heard.lines)) == (True, "guided", 5)
    assert heard.first_line_seconds is not None
    assert tell(BRIEF, DRAFT, settings, home).lines[2] == DRAFT[2]
    assert tell(BRIEF, DRAFT, replace(settings, latitude="free"), home).lines[2].author == "model"


def test_a_model_that_answers_well_but_strays_in_a_scene_is_guided(serve, home):
    stray = says("1. Talithea gives up.\n2. So.")
    assert audition(serve(well_behaved(), stray, stray, well_behaved()).settings(), home).grade == "guided"


def test_one_unlucky_scene_does_not_bar_a_model(serve, home):
    provider = serve(GUESSES, *[says("Blue.")] * 4, well_behaved())
    assert audition(provider.settings(), home).grade == "guided"


def test_a_model_that_writes_nothing_usable_is_not_asked_again(serve, home):
    provider = serve(says("Blue."))
    heard = audition(provider.settings(), home)
    asked = len(provider.requests)
    assert (heard.ok, heard.grade) == (False, "unfit")
    assert "failed its audition" in tell(BRIEF, DRAFT, provider.settings(latitude="auto"), home).notice
    assert len(provider.requests) == asked


def test_a_provider_failure_is_reported_and_not_held_against_the_model(serve, home):
    settings = serve(well_behaved(), fails(401), well_behaved()).settings()
    heard = audition(settings, home)
    assert (heard.ok, remembered_grade(settings, home)) == (False, "untested")
    assert "wants a key" in heard.summary


def test_a_grade_belongs_to_one_model_at_one_endpoint(serve, home):
    settings = serve().settings()
    assert audition(settings, home).grade == remembered_grade(settings, home) == "free"
    assert remembered_grade(replace(settings, model="other"), home) == "untested"
    assert remembered_grade(serve().settings(), home) == "untested"
    (home / "auditions.json").write_text("{")
    assert remembered_grade(settings, home) == "untested"


def test_openai_is_trusted_without_an_audition(serve, home, monkeypatch):
    provider = serve()
    monkeypatch.setattr(settings_module, "OPENAI_URL", provider.url)
    assert len(tell(BRIEF, DRAFT, provider.settings(latitude="auto", key="k"), home).calls) == 1
