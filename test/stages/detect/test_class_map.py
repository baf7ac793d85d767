import pytest
from support.labelled import write

from fruit_perception.core.errors import InputError
from fruit_perception.stages.detect.class_map import (
    ClassMeanings,
    checked_class_map,
    read_class_map,
)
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
        ("unripe_cherry_tomato", {"species": "tomato", "ripeness": "unripe"}),
        ("tomato_cherry_half_ripened", {"species": "tomato", "ripeness": "turning"}),
        ("Ripe Gala Apple", {"species": "apple", "ripeness": "ripe"}),
        ("immaturepears", {"species": "pear", "ripeness": "unripe"}),
        ("mature-green tomato", {"species": "tomato", "ripeness": "unripe"}),
        ("not fully ripe orange", {"species": "orange", "ripeness": "turning"}),
        ("unripe Gala", {"species": "unripe Gala", "ripeness": "unripe"}),
        ("over-ripe peach", {"species": "peach", "defect": "over ripe"}),
        ("rotten_apple", {"species": "apple", "defect": "rotten"}),
        ("rottenapples", {"species": "apple", "defect": "rotten"}),
        ("ripe pear (damaged)", {"species": "pear", "ripeness": "ripe", "defect": "damaged"}),
        ("apple_on_ground", {"species": "apple", "defect": "fallen"}),
        ("FakeStrawberry", {"species": "strawberry", "defect": "fake"}),
        ("unhealthy apple", {"species": "apple", "defect": "unhealthy"}),
        ("tomato blossom end rot", {"species": "tomato", "defect": "rot"}),
        ("diseased", {"species": "fruit", "defect": "diseased"}),
        ("undamaged apple", {"species": "apple"}),
        ("defect-free pear", {"species": "pear"}),
        ("freshapples", {"species": "apple"}),
        ("carrot", {"species": "carrot"}),
        ("not_apple", None),
        ("ground", None),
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
    assert list(guess_class_map(["apple", "marker", "plastic bottle"])) == ["apple"]


def test_a_species_serves_the_names_that_give_none():
    class_map = guess_class_map(["ripe", "Gala", "stem"], "apple")
    assert [meaning["species"] for meaning in class_map.values()] == ["apple", "apple", "stem"]


def test_what_a_name_says_against_picking_holds_until_the_map_denies_it():
    names = ["rotten_apple", "unripe_cherry_tomato", "plastic_apple", "ripe_pear"]
    # As release 0.1.0 stored it with a trained model.
    stored = {name: {"species": name.rpartition("_")[2]} for name in names}
    stored["plastic_apple"]["defect"] = "none"
    meanings = ClassMeanings.of(names, checked_class_map(stored, names, "model.json"))
    assert meanings.defect.tolist() == ["rotten", "", "", ""]
    assert meanings.ripeness.tolist() == ["", "unripe", "", ""]


def test_a_species_or_part_may_be_typed_with_a_capital_or_in_the_plural():
    typed = {"a": "Apples", "b": "STEM", "c": "Ignore", "d": "Gala"}
    meanings = ClassMeanings.of("abcd", checked_class_map(typed, list("abcd"), "m.yaml"))
    assert meanings.species.tolist() == ["apple", "stem", "", "Gala"]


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
        ("# to do", "reports no class"),
        ("green:\nred: ignore", "reports no class"),
        ("green: apple\n0: pear", "green has two meanings"),
    ],
)
def test_a_wrong_file_is_named_with_the_cause(text, message, tmp_path):
    with pytest.raises(InputError, match=rf"m\.yaml: .*{message}"):
        read_class_map(write(tmp_path / "m.yaml", text), ["green", "red"])
