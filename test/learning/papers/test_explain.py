import cv2
import numpy as np
import pytest
import torch

from fruit_perception.cli.main import main
from fruit_perception.io.pictures import encode_picture
from fruit_perception.learning.papers.activation_maps import eigen_cam, grad_cam
from fruit_perception.simulation import build_scene, default_camera, render


def test_grad_cam_of_a_linear_score_is_its_class_activation_map():
    torch.manual_seed(0)
    maps, weights = torch.randn(1, 5, 6, 8, requires_grad=True), torch.randn(5)
    heat = grad_cam([maps], maps.mean((2, 3))[0] @ weights, (8, 6))
    expected = np.einsum("c,chw->hw", weights, maps.detach()[0]).clip(0)
    assert np.allclose(heat, expected / expected.max(), atol=1e-5)


@pytest.mark.parametrize("sign", [1, -1])
def test_eigen_cam_finds_the_main_pattern_within_the_box(sign):
    torch.manual_seed(0)
    rows, columns = np.mgrid[:16, :20]
    blob = np.exp(-((rows - 6) ** 2 + (columns - 7) ** 2) / 12).astype(np.float32)
    maps = sign * torch.randn(1, 9, 1, 1) * torch.from_numpy(blob) + torch.randn(1, 9, 1, 1)
    heat = eigen_cam([maps], np.array([[3.0, 2, 11.5, 10.5]]), (20, 16))
    inside = blob[2:11, 3:12]
    expected = np.zeros_like(blob)
    expected[2:11, 3:12] = (inside - inside.min()) / np.ptp(inside)
    assert np.allclose(heat, expected, atol=1e-4)


def test_explain_colours_the_fruit_and_copes_with_none(tmp_path, capsys):
    view = render(build_scene(1, "apple", fruit=4, foliage=0.1), default_camera(640, 360))
    for name, pixels in (("tree", view.frame.color), ("wall", np.full((90, 60, 3), 128, np.uint8))):
        (tmp_path / f"{name}.png").write_bytes(encode_picture(pixels, ".png"))
    assert main(["explain", str(tmp_path), "--out", str(tmp_path / "out")]) == 0
    assert "wall.png" in capsys.readouterr().err
    for method in ("grad-cam", "eigen-cam"):
        drawn = cv2.imread(str(tmp_path / "out" / method / "tree.jpg"))[..., ::-1]
        colouring = np.abs(drawn - 0.75 * view.frame.color).sum(axis=2)
        assert colouring[view.instances >= 0].mean() > 2 * colouring[view.instances < 0].mean()
    assert (
        main(["explain", str(tmp_path / "tree.png"), "--layer", "99", "--out", f"{tmp_path}/x"])
        == 2
    )
    assert "Layer 99" in capsys.readouterr().err
