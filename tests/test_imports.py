from graphlib import TopologicalSorter

import grimp

PACKAGES = ("sixes_ui", "sixes", "sixes_narrator", "sixes_engine", "sixes_prompts")


def test_no_module_depends_on_being_imported_after_another():
    """A cycle works or fails by which module comes first. Importing a module also runs its packages."""
    graph = grimp.build_graph(*PACKAGES, exclude_type_checking_imports=True, cache_dir=None)
    needs = {}
    for module in graph.modules:
        imported = graph.find_modules_directly_imported_by(module)
        packages = {name.rsplit(".", up)[0] for name in imported for up in range(name.count(".") + 1)}
        needs[module] = {name for name in packages if not f"{module}.".startswith(f"{name}.")}
    assert len(list(TopologicalSorter(needs).static_order())) > 200
