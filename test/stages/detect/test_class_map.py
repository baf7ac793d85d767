import pytest
from support.labelled import write

from fruit_perception.core.errors import InputError
from fruit_perception.stages.detect.class_map import read_class_map
from fruit_perception.stages.detect.class_words import guess_class_map


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        ("Apples", {"species": "apple"}),
        ("green apple", {"species": "apple"}),
        ("pineapple", {"species": "pineapple"}),
        ("cherry_tomatoes", {"species": "tomato"}),
        ("RipeStrawberries", {"species": "strawberry", "ripeness": "ripe"}),
        ("strawberry_unripe", {"species": "strawberry", "ripeness": "unripe"}),
        ("not ripe apple", {"species": "apple", "ripeness": "unripe"}),
        ("semi-ripe", {"species": "fruit", "ripeness": "turning"}),
        ("over-ripe peach", {"species": "peach"}),
        ("pear stalk", {"species": "stem"}),
        ("strawberry flowers", {"species": "flower"}),
        ("Gala", {"species": "Gala"}),
        ("apple leaves", None),
        ("apple_tree", None),
        ("hand", None),
    ],
)
def test_a_name_alone(name, meaning):
    assert guess_class_map([name]).get(name) == meaning


def test_a_general_model_reports_only_its_fruit():
    assert list(guess_class_map(["person", "vase", "apple", "sports ball"])) == ["apple"]
    assert guess_class_map(["person", "bicycle"]) == {}
    assert list(guess_class_map(["apple", "marker"])) == ["apple"]


def test_a_species_serves_the_names_that_give_none():
    class_map = guess_class_map(["ripe", "Gala", "stem"], "apple")
    assert [meaning["species"] for meaning in class_map.values()] == ["apple", "apple", "stem"]


def test_a_file_gives_classes_by_name_or_number(tmp_path):
    text = "NO: {species: pear, occlusion: clear}\n1: stem\nred apple: {ripeness: ripe}\nx: ignore"
    class_map = read_class_map(write(tmp_path / "m.yaml", text), ["NO", "s", "red apple", "x", "y"])
    assert class_map == {
        "NO": {"species": "pear", "occlusion": "clear"},
        "s": {"species": "stem"},
        "red apple": {"species": "apple", "ripeness": "ripe"},
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gren: apple", "Did you mean 'green'"),
        ("7: apple", "Unknown class 7"),
        ("green: {species: apple, ripeness: raw}", "Unknown ripeness 'raw'"),
        ("green: {specie: apple}", "Did you mean 'species'"),
        ("green: unripe", "not a species"),
        ("green: [apple]", "must be a name"),
    ],
)
def test_a_wrong_file_is_named_with_the_cause(text, message, tmp_path):
    with pytest.raises(InputError, match=rf"m\.yaml: .*{message}"):
        read_class_map(write(tmp_path / "m.yaml", text), ["green", "red"])
