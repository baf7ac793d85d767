import json

import numpy as np
from support.labelled import coco_content, draw_many, write

from fruit_perception.learning.labels.coco import object_mask, read_coco


def test_extra_fields_stay_with_their_objects(tmp_path):
    drawn = draw_many(2)
    content = coco_content(drawn)
    content["images"][1]["source"] = "west"
    content["annotations"][3]["ripeness"] = "ripe"
    labels = read_coco(write(tmp_path / "val.json", json.dumps(content)))
    photo = labels.photos[1].with_objects(np.array([False, True]))
    assert (photo.path, photo.split) == (tmp_path / "IMG_1.jpg", "val")
    assert (photo.fields["source"], photo.object_fields[0]["ripeness"]) == ("west", "ripe")
    assert (*labels.names_in(photo), *photo.boxes[0]) == drawn[1].objects[1]


def test_polygons_and_both_kinds_of_rle_give_the_same_mask():
    expected = np.zeros((4, 5), bool)
    expected[1:3, 1:4] = True
    polygon = [[1, 1, 3, 1, 3, 2, 1, 2]]
    # Runs go down the columns. In the text, each from the fourth on is a difference.
    runs = ({"size": [4, 5], "counts": each} for each in ([5, 2, 2, 2, 2, 2, 5], "5220003"))
    for segmentation in (polygon, *runs):
        assert np.array_equal(object_mask({"segmentation": segmentation}, (4, 5, 3)), expected)
    assert not object_mask({}, (4, 5)).any()
