import random
import tracemalloc

import pytest

from sixes_engine.game.shared_map import SharedMap, with_entry, without_entry


@pytest.mark.parametrize("seed", range(5))
def test_it_behaves_as_a_dict_and_every_earlier_version_stays_as_it_was(seed, monkeypatch):
    monkeypatch.setattr("sixes_engine.game.shared_map._FEW", 3)  # So that it has several layers.
    chance, mapping, model, versions = random.Random(seed), {}, {}, []
    for step in range(3000):
        key = chance.randrange(300)
        if chance.random() < 0.3:
            mapping = without_entry(mapping, key)
            model.pop(key, None)
        else:
            mapping = with_entry(mapping, key, step)
            model[key] = step
        assert (len(mapping), mapping.get(key), key in mapping) == (len(model), model.get(key), key in model)
        versions.append((mapping, list(model.items())))
    assert isinstance(mapping, SharedMap) and mapping == model
    assert all(list(version.items()) == items for version, items in versions)


def test_a_change_copies_little_of_a_large_mapping():
    mapping = with_entry(dict.fromkeys(range(20_000)), "last", None)
    tracemalloc.start()
    versions = [with_entry(mapping, key, "changed") for key in range(100)]
    taken = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert taken / len(versions) < 2000
