"""An adventure, by clicking, from the dock to an ending and on."""

from playwright.sync_api import expect


def test_an_adventure_is_played_to_an_ending_and_the_campaign_goes_on(server, open_tab):
    server.start(seed=2)
    tab = open_tab()
    tab.click("Start on the dock at Port Ergan")
    page, taken = tab.page, set()
    over = page.get_by_text("The adventure is over")
    choices = page.locator(":is(.st-key-choices-offers, .st-key-choices-pick, .st-key-throw-on) button")
    for _ in range(150):
        if over.count():
            break
        labels = choices.all_text_contents()
        place = page.locator(".scene h2").last.text_content() if page.locator(".scene h2").count() else ""
        # Whatever has not been tried here yet, and otherwise the way out that is listed last.
        fresh = [at for at, label in enumerate(labels) if (place, label) not in taken]
        at = fresh[0] if fresh else len(labels) - 1
        taken.add((place, labels[at] if labels else ""))
        tab.click(
            choices.nth(at) if fresh or "Let it go" in labels else page.locator("[class*=st-key-other-0] button")
        )
    expect(over).to_be_visible()
    expect(page.locator(".st-key-story")).to_contain_text("the race for Glory")
    glory = tab.standings()
    tab.click("The open road")
    expect(page.get_by_text("What does Oily Jansen do?")).to_be_visible()
    assert tab.standings() == glory
