"""Component traversal, and assertions of Discord's message limits, which discord.py does not check."""

from collections.abc import Iterable, Iterator

from ui.components import Component


def walk_components(components: Iterable[Component]) -> Iterator[Component]:
    for component in components:
        yield component
        yield from walk_components(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


def extract_buttons(components: Iterable[Component]) -> list[Component]:
    return [part for part in walk_components(components) if part["type"] == 2]


def extract_text(components: Iterable[Component]) -> str:
    return "\n".join(part["content"] for part in walk_components(components) if part["type"] == 10)


def assert_within_limits(components: Iterable[Component], max_components: int = 40, max_characters: int = 4000) -> None:
    parts = list(walk_components(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    texts = [part["content"] for part in parts if part["type"] == 10]
    assert len(parts) <= max_components
    assert sum(map(len, texts)) <= max_characters
    assert all(texts)
    assert len(ids) == len(set(ids)), ids
    assert all(len(custom_id) <= 100 for custom_id in ids), ids
    assert all(0 < len(button["label"]) <= 80 for button in extract_buttons(components))
    assert all(0 < len(part["components"]) <= 5 for part in parts if part["type"] == 1)
    assert all(0 < len(part["options"]) <= 25 for part in parts if part["type"] == 3)
