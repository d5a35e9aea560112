from graphlib import TopologicalSorter

import grimp

PACKAGES = ("bot", "cogs", "messaging", "ui", "sessions", "storage", "games", "testkit", "training", "benchmarks")


def test_import_graph_has_no_cycles():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 200


def test_test_module_is_imported_by_no_other_module():
    graph = grimp.build_graph("tests", "testkit", "benchmarks", cache_dir=None)
    test_modules = [module for module in graph.modules if module.rpartition(".")[2].startswith("test_")]
    assert len(test_modules) > 100
    assert not [
        f"{importer} imports {module}"
        for module in test_modules
        for importer in graph.find_modules_that_directly_import(module)
    ]
