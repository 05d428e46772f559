import random

import pytest

from sixes_engine.game.layered import Layered, with_entry, without_entry


@pytest.mark.parametrize("seed", range(5))
def test_it_behaves_as_a_dict_and_every_earlier_version_stays_as_it_was(seed):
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
    assert isinstance(mapping, Layered) and mapping == model
    assert all(list(version.items()) == items for version, items in versions)


def test_a_change_copies_little_of_a_large_mapping():
    mapping, copied = {}, 0
    for key in range(20_000):
        before, mapping = mapping, with_entry(mapping, key, key)
        if isinstance(before, Layered):
            copied += len(mapping.changes) + (len(mapping) if mapping.shared is not before.shared else 0)
    assert copied / 20_000 < 200
