"""Read a meaning from a class's name, for a model that comes without a class map."""

import re
import unicodedata
from collections.abc import Sequence

ANY_FRUIT = "fruit"
_FRUITS = """apple pear strawberry apricot avocado banana blackberry blueberry cherry citrus
cucumber fig grape grapefruit guava kiwi kiwifruit lemon lime lychee mandarin mango melon
nectarine olive orange papaya peach pepper persimmon pineapple plum pomegranate quince raspberry
tangerine tomato"""
# Beside another fruit's name, these tell its colour or kind, as in tomato_cherry.
_ALSO_ADJECTIVES = ("orange", "cherry", "plum", "grape")
_OTHER_THINGS = """background bag ball branch crate foliage grass gripper ground hand human leaf
leave net person people pole post sky tree trellis trunk weed wire"""
_PARTS = {
    **dict.fromkeys(("stem", "stalk", "peduncle", "pedicel"), "stem"),
    **dict.fromkeys(("flower", "blossom"), "flower"),
    "calyx": "calyx",
    "bud": "bud",
}
_RIPE = "ripe|ripened|mature|matured|ready"
_NOT = "not|no|non|un|im|without"
_PARTLY = (
    "semi|half|quarter|partially|partial|partly|mostly|nearly|near|almost|moderately|mid|medium|"
    "less|low|barely|lightly|slightly|early"
)
_DEFECTS = """rot rotten rotted rotting decay decayed decaying spoiled spoilt stale mold moldy mould
mouldy mildew fungus fungal botrytis anthracnose blight blotch scab scabbed canker disease diseased
infected infested sick pest worm wormy pecked eaten bitten damage damaged bruise bruised crack
cracked split broken crushed injured wounded blemish blemished sunburn sunburnt sunburned sunscald
shriveled shrivelled wrinkled withered mummified deformed malformed misshapen abnormal anomalous
defect defective bad reject rejected cull waste fallen dropped windfall fake plastic artificial
dummy toy decoy defected deformity infection infestation insect hail frost wilted soft rust lesion
scar scarred burst dead poor inedible imitation replica synthetic picture printed reflection"""
_DEFECT = "|".join(_DEFECTS.split())
_SOUND = "fresh|healthy|good|sound|normal|edible|marketable|pickable|harvestable|real"
# The first pattern that a name holds decides.
_RIPENESS_PATTERNS = (
    (f"over ({_RIPE})", ""),
    (f"({_PARTLY}) ({_RIPE})|not fully ({_RIPE})|turning|ripening|maturing|breaker", "turning"),
    (f"({_NOT}|under|pre)( yet)? ({_RIPE})|mature green|green mature|raw|young|fruitlet", "unripe"),
    (_RIPE, "ripe"),
)
_DEFECT_PATTERN = f"over ({_RIPE})|({_NOT}) ({_SOUND})|{_DEFECT}"
_NO_DEFECT_PATTERN = f"({_NOT}) ({_DEFECT})|({_DEFECT}) free"
_QUALIFIERS = {
    *"|".join((_RIPE, _NOT, _PARTLY, _DEFECT, _SOUND)).split("|"),
    *("over", "under", "pre", "fully", "full", "yet", "free", "raw", "young", "fruitlet"),
    *("turning", "ripening", "maturing", "breaker", ANY_FRUIT),
}
_KNOWN_WORDS = sorted({*_QUALIFIERS, *_FRUITS.split()}, key=lambda word: (-len(word), word))
_KNOWN_WORD = re.compile("|".join(_KNOWN_WORDS))


def guess_class_map(names: Sequence[str], species: str = "") -> dict[str, dict[str, str]]:
    """Classes that are no fruit and no part are left out. `species` is that of unnamed fruit.

    A name that tells nothing, such as Gala, is taken for a species only if no class names one.
    Beside apple, or in a model that also finds people, it is more likely to be something else.
    """
    words = {name: name_words(name) for name in names}
    telling = {*_FRUITS.split(), "person"}
    trust_unknown = not any(telling.intersection(each) for each in words.values())
    any_fruit = "|".join((*_FRUITS.split(), ANY_FRUIT))
    class_map = {}
    for name, own in words.items():
        if set(own) & set(_OTHER_THINGS.split()) or _find(f"({_NOT})( an?)? ({any_fruit})", own):
            continue
        if parts := [_PARTS[word] for word in own if word in _PARTS]:
            class_map[name] = {"species": parts[-1]}
            continue
        state = fruit_state(name)
        if fruits := [word for word in own if word in _FRUITS.split()]:
            nouns = [word for word in fruits if word not in _ALSO_ADJECTIVES] or fruits
            class_map[name] = {"species": nouns[-1], **state}
        elif ANY_FRUIT in own or (state and _QUALIFIERS.issuperset(own)):
            class_map[name] = {"species": species or ANY_FRUIT, **state}
        elif trust_unknown:
            class_map[name] = {"species": species or name, **state}
    return class_map


def fruit_state(name: str) -> dict[str, str]:
    """The "ripeness" and the "defect" that a class's name states, if it does."""
    words = name_words(name)
    ripeness = next((stage for pattern, stage in _RIPENESS_PATTERNS if _find(pattern, words)), "")
    undenied = re.sub(rf"\b(?:{_NO_DEFECT_PATTERN})\b", "", " ".join(words)).split()
    defect = _find(_DEFECT_PATTERN, undenied).replace("un ", "un")
    state = {"ripeness": ripeness, "defect": defect}
    return {field: value for field, value in state.items() if value}


def _find(pattern: str, words: list[str]) -> str:
    """The first run of whole words that matches, or ""."""
    match = re.search(rf"\b(?:{pattern})\b", " ".join(words))
    return match[0] if match else ""


def name_words(name: str) -> list[str]:
    """In lower case and singular. Known words are parted, as in rottenapples and unripe."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name))
    text = " ".join(re.findall(r"[a-z]+", spaced.lower()))
    text = re.sub(r"\b(blossom|stem|calyx) end rot\b", "rot", text)  # A fruit's, not a part's.
    words: list[str] = []
    for word in text.split():
        if word not in _QUALIFIERS:
            word = re.sub(r"(?<=[oh])es$|(?<![su])s$", "", re.sub("ies$", "y", word))
        pieces = _KNOWN_WORD.findall(word)
        words += pieces if "".join(pieces) == word else [word]
    if {*_FRUITS.split(), ANY_FRUIT}.isdisjoint(words):
        return words
    return ["fallen" if word in ("ground", "floor") else word for word in words]
