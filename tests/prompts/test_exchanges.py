import re

import pytest

from sixes.adventure.loading import shipped
from sixes.adventure.open_road.templates import templates, ways_of
from sixes_engine.attributes import ADDITIONAL
from sixes_prompts.exchanges import PARTS, approach, script


def written_ways():
    found = {"anywhere/wager": set(ADDITIONAL), "anywhere/guard": {"power", "guile", "allure"}}
    for adventure in shipped().values():
        for matter in (matter for site in adventure.scenes.values() for matter in site.matters):
            found[f"{adventure.id}/{matter.id}"] = {approach(w.kind, w.attribute) for w in matter.ways if w.kind}
    for key, template in templates().items():
        matters = {name: each["ways"] for name, each in template.get("matters", {}).items()}
        for name, ways in (matters | ({key: ways_of(template)} if "want" in template else {})).items():
            dice = (each for each in ways if "kind" in each or "attribute" in each)
            found[f"open-road/{name}"] = {approach(w.get("kind", "conflict"), w.get("attribute")) for w in dice}
    return {name: approaches for name, approaches in found.items() if approaches}


WAYS = written_ways()


@pytest.mark.parametrize("name", WAYS)
def test_every_way_with_dice_has_two_whole_exchanges_that_suit_anyone(name):
    written = script(name)
    assert set(written.exchanges) == WAYS[name] and len(written.stands) >= 2
    assert re.fullmatch(r'[^A-Z"][^"]*[^."]', written.over)
    lines = [each.parts["text"] for each in written.stands]
    for key, exchanges in written.exchanges.items():
        assert len(exchanges) >= 2, key
        for each in exchanges:
            assert set(each.parts) == set(PARTS), key
            assert all("{pc" in each.parts[part] for part in ("open", "clinch", "fail")), key
            lines += each.parts.values()
    assert len(set(lines)) == len(lines)
    for text in (written.over, *lines):
        assert not re.search(r"[\d$“”]|\b(?:Glory|Guile|Allure)\b", text) and text.count('"') % 2 == 0, text
        assert not re.search(r"[{}]", re.sub(r"\{n?pc(?:\.(?:his|him|himself))?\}", "", text)), text
        assert not any("{" in speech for speech in re.findall(r'"[^"]*"', text)), text
        assert not re.search(r"\b[Yy]our?\b", re.sub(r'"[^"]*"', "", text)), text
