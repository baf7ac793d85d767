"""A paper's model in `replay`."""

import json

from support import paper_model

from fruit_perception.cli.main import main
from fruit_perception.io.frame_folder import write_frame_folder


def test_its_classes_fill_occlusion_and_choose_the_strategy(tmp_path):
    write_frame_folder([paper_model.view().frame], tmp_path / "pears")

    def targets(name, *options):
        out = tmp_path / name
        assert main(["replay", str(tmp_path / "pears"), "--out", str(out), *options]) == 0
        return json.loads((out / "targets.jsonl").read_text("utf-8"))["targets"]

    assert [each["occlusion"] for each in targets("shipped")] == ["clear"] * 3
    paper_model.assert_classes_arrive(
        (each["position"], each["species"], each["occlusion"], each["hint"]["strategy"])
        for each in targets("paper", "--model", str(paper_model.model_folder()))
    )
