from pathlib import Path

import pytest
from support.labelled import write

from fruit_perception import InputError, Settings
from fruit_perception.cli.settings_page import reference_page
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.gripper import load_gripper


def load(tmp_path, content):
    (tmp_path / "s.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
    return Settings.load(tmp_path / "s.yaml")


@pytest.mark.parametrize(
    "content",
    [
        "species: apple\nmin_score: 0.5\ninput:\n  pair_tolerance: 0.01\n",
        "species: [apple]\r\nautostart: true\r\nmin_score: .5\r\ninput.pair_tolerance: 1e-2\r\n",
        "species: apple\nmin_score: 0.5\ninput.pair_tolerance: 0.01".encode("utf-8-sig"),
        "species: apple\nmin_score: 0.5\ninput.pair_tolerance: 0.01".encode("utf-16"),
        "/**:\n  ros__parameters: {species: apple, use_sim_time: true, min_score: 0.9}\n"
        "/arm/perception:\n  ros__parameters: {min_score: 0.5, input: {pair_tolerance: 0.01}}\n"
        "planner:\n  ros__parameters: {execute: true}\n",
        "/**:\n  ros__parameters: {input: {pair_tolerance: 0.01}}\n"
        "arm:\n  perception:\n    ros__parameters: {species: apple, min_score: 0.5, input: {}}\n",
    ],
)
def test_files_as_people_save_them_give_the_same_settings(tmp_path, content):
    settings = load(tmp_path, content)
    assert settings.species == ("apple",)
    assert (settings.min_score, settings.input.pair_tolerance) == (0.5, 0.01)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("min_scor: 0.5", "Did you mean 'min_score'"),
        ("min_score: 50", "from 0.001 to 1"),
        ("min_score: .nan", "from 0.001 to 1"),
        ("min_score: 0,5", "must be a number"),
        ("threads: 1.5", "whole number"),
        ("tracking: 3", "true or false"),
        ("suppression: sof", "Did you mean 'soft'"),
        ("device: gpu", "cpu, cuda or cuda:N"),
        ("threads: 1\nthreads: 2", "duplicate key"),
        ("input.pair_tolerance: 0.01\ninput: {pair_tolerance: 0.02}", "both 0.01 and 0.02"),
        (
            "/a/perception: {ros__parameters: {species: pear}}\n"
            "/b/perception: {ros__parameters: {species: apple}}",
            "both 'pear' and 'apple'",
        ),
        ("perception: {ros__parameters: 3}", "name: value"),
        ("- threads", "name: value"),
        ("model: !!python/object/apply:os.getcwd []", "not valid YAML"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=rf"(?s)s\.yaml.*{cause}"):
        load(tmp_path, content)


def test_a_profile_beside_the_file_extends_a_shipped_one(tmp_path):
    (tmp_path / "gala.yaml").write_text("extends: apple\nripe_from: 0.6\n")
    crops = Crops(load(tmp_path, "crops: gala.yaml").crops)
    assert (crops["apple"].ripe_from, crops["apple"].detach) == (0.6, "twist_and_pull")
    assert crops["pear"].detach == "lift_and_tilt"


def test_the_reference_page_is_current():
    page = Path(__file__).parents[2] / "docs" / "settings.md"
    assert page.read_text() == reference_page(), "Run the command at the foot of that page."


def test_a_profile_for_a_species_that_the_model_lacks_is_refused(tmp_path):
    (tmp_path / "berry.yaml").write_text("extends: strawberry\nspecies: Strawberry\n")
    with pytest.raises(InputError, match="Did you mean 'strawberry'"):
        Crops([str(tmp_path / "berry.yaml")], known=["apple", "strawberry"])


def test_two_profiles_for_one_species_are_refused_unless_they_agree(tmp_path):
    gala = str(write(tmp_path / "gala.yaml", "extends: apple\nripe_from: 0.6\n"))
    for names in (["green_apple", gala], [gala, "pear", "apple"]):
        with pytest.raises(InputError, match="both profiles for apple"):
            Crops(names)
    assert Crops([gala, "pear", gala])["apple"].ripe_from == 0.6


@pytest.mark.parametrize("text", ["", "\ufeff\r\n", "# kind: fingers\n", "---\n", "{}", "extends:"])
def test_an_empty_profile_is_refused(text, tmp_path):
    path = str(write(tmp_path / "mine.yaml", text))
    with pytest.raises(InputError, match=r"mine\.yaml: The gripper profile is empty"):
        load_gripper(path)
    with pytest.raises(InputError, match=r"mine\.yaml: The crop profile is empty"):
        Crops([path])


@pytest.mark.parametrize(
    ("crop", "left"),
    [
        (Crops()["apple"], ["unripe", "turning"]),
        (Crops()["pear"], ["unripe", "turning"]),
        (Crops()["fig"], ["unripe", "turning"]),
        (Crops(["green_apple"])["apple"], ["unripe", "turning"]),
        (Crops()["apple"].changed({"pick": "turning_or_ripe"}), ["unripe"]),
        (Crops()["apple"].changed({"pick": "all"}), []),
    ],
)
def test_unripe_fruit_are_left_unless_the_profile_picks_any_colour(crop, left):
    assert list(filter(crop.is_too_unripe, ["unknown", "unripe", "turning", "ripe"])) == left


def test_a_name_left_blank_is_empty(tmp_path):
    assert load(tmp_path, "target_frame:\nspecies:\ninput:\n") == Settings()
