"""Read a meaning from a class's name, for a model that comes without a class map."""

import re
from collections.abc import Sequence

ANY_FRUIT = "fruit"
_FRUITS = """apple pear strawberry apricot avocado banana blackberry blueberry cherry citrus
cucumber fig grape grapefruit guava kiwi kiwifruit lemon lime lychee mandarin mango melon
nectarine olive orange papaya peach pepper persimmon pineapple plum pomegranate quince raspberry
tangerine tomato"""
_OTHER_THINGS = """background bag ball branch crate foliage grass gripper ground hand human leaf
leave net person people pole post sky tree trellis trunk weed wire"""
_PARTS = {
    **dict.fromkeys(("stem", "stalk", "peduncle", "pedicel"), "stem"),
    **dict.fromkeys(("flower", "blossom"), "flower"),
    "calyx": "calyx",
    "bud": "bud",
}
_RIPENESS = {
    **dict.fromkeys(("ripe", "mature", "fullyripe", "fullyripened"), "ripe"),
    **dict.fromkeys(("unripe", "immature", "notripe", "nonripe"), "unripe"),
    **dict.fromkeys(("turning", "semiripe", "halfripe", "halfripened", "partiallyripe"), "turning"),
}


def guess_class_map(names: Sequence[str], species: str = "") -> dict[str, dict[str, str]]:
    """Classes that are no fruit and no part are left out. `species` is that of unnamed fruit.

    A name that tells nothing, such as Gala, is taken for a species only if no class names one.
    Beside apple, or in a model that also finds people, it is more likely to be something else.
    """
    words = {name: _singular_words(name) for name in names}
    telling = {*_FRUITS.split(), "person"}
    trust_unknown = not any(telling.intersection(each) for each in words.values())
    class_map = {}
    for name, own in words.items():
        if set(own).intersection(_OTHER_THINGS.split()):
            continue
        if parts := [_PARTS[word] for word in own if word in _PARTS]:
            class_map[name] = {"species": parts[-1]}
            continue
        fruits = [word for word in own if word in _FRUITS.split()]
        rest = "".join(word for word in own if word not in (*fruits[-1:], ANY_FRUIT))
        ripeness = {"ripeness": _RIPENESS[rest]} if rest in _RIPENESS else {}
        if fruits:
            class_map[name] = {"species": fruits[-1], **ripeness}
        elif ripeness or ANY_FRUIT in own:
            class_map[name] = {"species": species or ANY_FRUIT, **ripeness}
        elif trust_unknown:
            class_map[name] = {"species": species or name}
    return class_map


def _singular_words(name: str) -> list[str]:
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return [re.sub(r"(?<=[oh])es$|(?<![su])s$", "", re.sub("ies$", "y", word)) for word in words]
