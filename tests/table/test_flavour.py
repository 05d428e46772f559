from sixes.flavour import Commission, Wish
from tests.support.fake_provider import FakeProvider, fails, says

PLACE = Wish("place", "Gullhaven")


def commissioned(home, *behaviours, wish=PLACE, **settings):
    with FakeProvider(*behaviours) as provider:
        commission = Commission(wish, provider.settings(**settings), home)
        assert commission.done.wait(60)
    return commission, provider.requests


def test_the_model_is_told_the_wish_and_its_reply_is_made_plain(home):
    wish = Wish("reply", "Tordan", about="May we pass?", mood="wary", pronouns="he")
    reply = says('<think>Hm.</think>Tordan *sniffs*.\n"Papers."')
    commission, (request,) = commissioned(home, reply, wish=wish, avoid=("spiders",))
    assert commission.text == "Tordan sniffs. “Papers.”"
    assert all(words in request.prompt for words in ("Tordan", "May we pass?", "Mood: wary", "spiders"))


def test_an_unfit_version_is_asked_for_once_more_and_never_shown(home):
    unfit = says("Gullhaven is full of spiders.")
    commission, _ = commissioned(home, unfit, says("Gullhaven is quiet."), avoid=("spiders",))
    assert commission.text == "Gullhaven is quiet."
    commission, requests = commissioned(home, unfit, avoid=("spiders",))
    assert (commission.text, len(requests)) == ("", 2)
    assert "a subject that the table avoids" in commission.problem


def test_a_failure_is_one_sentence_without_the_providers_words(home):
    commission, _ = commissioned(home, fails(401, message="Scripted failure."))
    assert not commission.text and "key" in commission.problem and "Scripted" not in commission.problem


def test_the_template_can_be_overridden(home):
    (home / "templates").mkdir(parents=True)
    (home / "templates" / "flavour.txt").write_text("In verse. $task $subject")
    assert commissioned(home, says("Gullhaven is quiet."))[1][0].prompt.startswith("In verse.")
    (home / "templates" / "flavour.txt").write_text("In verse. $task")
    assert "lacks the slot $subject" in commissioned(home, says("Unsent."))[0].problem
