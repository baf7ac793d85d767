"""The report in a real browser, by mouse, touch and keys."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from support.row import attempt, hang, view

from fruit_perception import Settings
from fruit_perception.cli.output import Output
from fruit_perception.cli.session import recorded_run
from fruit_perception.core.target import CAMERA_FAULT, Obstacles, UnlocatedFruit
from fruit_perception.io.pick_log import append_pick
from fruit_perception.report.page import Harvest

MARKUP = '</script><img src=x onerror="alert(1)"> $run'
BLOCKED = f"Pick fruit 33 first. {'It is a long reason. ' * 8}{MARKUP}"
LOST = UnlocatedFruit(MARKUP, 0.8, (4, 6, 20, 22), "unknown", 0, "clear", 1, "No depth there.")
ROW = hang(8)
POST = Obstacles(np.array([[1.0, 0.35, z / 50] for z in range(30, 70)]), 0.02, np.zeros(40, bool))
# Where a colour is in the 3D view, in pixels from its middle: their count, mean x and mean y.
FIND = """async color => {
  await new Promise(requestAnimationFrame);
  const canvas = document.getElementById("scene"), { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  let count = 0, x = 0, y = 0;
  for (let i = 0; i < width * height; i++) {
    if (color.every((part, k) => data[4 * i + k] === part)) count++, x += i % width, y += i / width;
  }
  return [count, x / count - width / 2, y / count - height / 2];
}"""
# The page redraws after a change of size, so finding and measuring must be one step.
BOXES = """async selector => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(selector)].map(it => it.getBoundingClientRect().toJSON());
}"""
WHITE, CUBE, BLOCKER = [255, 255, 255], [205, 160, 110], [255, 107, 214]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """100 frames of fruit 30 to 37. From frame 61 on they are 130 to 137, and 30 is picked."""
    folder = tmp_path_factory.mktemp("report")
    film = cv2.VideoWriter(str(folder / "a.webm"), cv2.VideoWriter_fourcc(*"VP80"), 10, (64, 48))
    for shade in range(20):
        film.write(np.full((48, 64, 3), 10 * shade, np.uint8))
    film.release()
    append_pick(folder / "picks.jsonl", attempt(ROW[0], 11, message=MARKUP))
    with recorded_run(Output(folder, folder), MARKUP, Settings(), 100) as run:
        run.picks = folder / "picks.jsonl"
        run.harvest = Harvest(folder / "a.webm", [("In the bin", "1 of 8"), (MARKUP, "0")], MARKUP)
        for index in range(100):
            late, centres = index >= 60, ROW.copy()
            centres[0] = np.nan if late else ROW[0]
            frame, result = view(centres, 0.35, index / 5, 30 + 100 * late)
            targets = result.targets[::-1]  # So that no id is a rank.
            if not late:
                blocked = {"strategy": "after_neighbour", "reason": BLOCKED, "blocked_by": (33,)}
                targets[3].hint = replace(targets[3].hint, **blocked)
            warnings = [f"{CAMERA_FAULT}It is dark. {MARKUP}"] * (index in (39, 40))
            changes = {"targets": targets, "detections": [*targets, LOST], "warnings": warnings}
            run.add(frame, replace(result, obstacles=POST, **changes))
    return (folder / "report.html").as_uri()


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(has_touch=True)


@pytest.fixture
def page(tab, report):
    """At frame 1. No test may raise an error in the page, or load anything but the page."""
    faults = []
    listeners = {
        "pageerror": faults.append,
        "console": lambda message: message.type == "error" and faults.append(message),
        "request": lambda request: (
            request.url.startswith(("data:", report)) or faults.append(request)
        ),
    }
    for event, listener in listeners.items():
        tab.on(event, lambda value, listener=listener: listener(value))
    tab.set_viewport_size({"width": 1280, "height": 900})
    tab.goto(report)
    tab.locator("video").evaluate("video => video.pause()")
    tab.get_by_label("Open frame 1", exact=True).click()
    yield tab
    assert not faults


def texts(page, selector):
    return page.locator(selector).all_inner_texts()


def on_screen(page, selector, across=0.5, down=0.5):
    page.evaluate(BOXES, "body")
    page.locator(selector).evaluate("each => each.scrollIntoView({ block: 'center' })")
    box = page.locator(selector).bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def in_picture(page, number):
    (target,) = (t for t in view(ROW, 0.35, 0, 30)[1].targets if t.id == number)
    x0, y0, x1, y1 = target.box
    return on_screen(page, "#picture img", (x0 + x1) / 2 / 160, (y0 + y1) / 2 / 120)


def assert_held(page, name):
    assert page.inner_text("#card h2").startswith(f"Fruit {name}")
    for view_of_it in ("#labels .chosen", "#targets .chosen button"):
        assert texts(page, view_of_it) == [name]
    assert page.locator("#row-map .number").last.text_content() == name
    count, x, y = page.evaluate(FIND, WHITE)
    assert count and abs(x) < 40 and abs(y) < 40  # Its white arrow lies to one side.


@pytest.mark.parametrize("device", ["mouse", "touchscreen"])
def test_a_chosen_fruit_is_held_in_every_view_with_its_reason_and_its_blocker(page, device):
    press = page.mouse.click if device == "mouse" else page.touchscreen.tap
    press(*in_picture(page, 34))
    page.mouse.move(*in_picture(page, 31))
    page.mouse.move(0, 0)
    assert_held(page, "34")
    assert BLOCKED in page.inner_text("#card") and page.evaluate(FIND, BLOCKER)[0]
    assert texts(page, "#labels .blocker") == texts(page, "#targets .blocker button") == ["33"]
    page.click("#card .blocker")
    assert_held(page, "33")
    page.keyboard.press("Escape")
    assert page.is_hidden("#card") and not texts(page, ".chosen")
    press(*in_picture(page, 33))
    assert_held(page, "33")


def test_keys_choose_fruit_and_the_choice_follows_it_to_its_later_id(page):
    page.focus("#picture")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    assert_held(page, "36")
    for _ in range(12):
        page.keyboard.press("ArrowRight")
    assert_held(page, "136")
    assert "also number 36" in page.inner_text("#card")
    page.focus("#targets .chosen button")
    for _ in range(9):
        page.keyboard.press("ArrowDown")
    assert texts(page, "#labels .chosen") == ["A"] and LOST.reason in page.inner_text("#card")


def test_the_3d_view_shows_the_map_and_pans_zooms_and_chooses(page):
    x, y = on_screen(page, "#scene")
    cubes, left, top = page.evaluate(FIND, CUBE)
    page.mouse.move(x, y)
    page.mouse.down(button="right")
    page.mouse.move(x + 60, y + 10)
    page.mouse.up(button="right")
    assert page.evaluate(FIND, CUBE)[1:] == pytest.approx([left + 60, top + 10], abs=8)
    assert page.is_hidden("#card")

    touch = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 80), ("touchMove", 60), ("touchMove", 40), ("touchEnd", 0)):
        fingers = [{"x": x + side * gap, "y": y} for side in (-1, 1) if gap]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert 0 < (small := page.evaluate(FIND, CUBE)[0]) < cubes / 2
    page.press("#scene", "+")
    assert page.evaluate(FIND, CUBE)[0] > small
    page.uncheck("#show-map")
    assert not page.evaluate(FIND, CUBE)[0]

    page.get_by_label("Choose fruit 34").click()
    page.evaluate(FIND, WHITE)
    x, y = on_screen(page, "#scene")
    _, right, down = page.evaluate(FIND, BLOCKER)
    page.mouse.click(x + right, y + down)
    assert_held(page, "33")


def test_totals_sizes_map_and_attempts_count_fruit(page):
    totals = dict(zip(texts(page, "#totals dt"), texts(page, "#totals dd"), strict=True))
    assert (totals["Fruit"], totals["Picked"], totals["Estimated mass"]) == ("8", "1", "1.3 kg")
    assert page.locator("#histogram title").all_text_contents() == ["70 to 71 mm: 8 ripe"]
    dots = page.locator("#row-map > circle")
    lefts = dots.evaluate_all("dots => dots.map(dot => dot.getBoundingClientRect().x)")
    assert len(lefts) == 8 and lefts == sorted(lefts, reverse=True)  # y grows to the left.
    page.get_by_label("Open frame 99").click()
    page.mouse.click(*on_screen(page, "#row-map > circle >> nth=0"))
    assert_held(page, "30")
    assert "Picked" in page.inner_text("#card") and texts(page, "#attempts .chosen button") == [
        "30"
    ]


def test_the_timeline_and_the_warnings_say_which_frame_they_open(page):
    def click_bar(number):
        bars = page.locator("#timeline rect[fill^='rgba(60']")
        page.mouse.click(*on_screen(page, f"#timeline rect[fill^='rgba(60'] >> nth={number - 1}"))
        lowest = bars.first.bounding_box()
        assert page.locator("path.pin").bounding_box()["y"] > lowest["y"] + lowest["height"]
        return page.inner_text("#frame-name"), page.inner_text("#timeline-note")

    name, note = click_bar(17)
    assert name == "Frame 15" and "Frame 17 has no picture" in note and "frame 15" in note
    name, note = click_bar(22)
    assert name == "Frame 22" and "has no picture" not in note
    assert "2 of 100 frames: 40 to 41" in page.inner_text("#faults")
    page.click("#faults button")
    assert page.inner_text("#frame-name") == "Frame 40"
    assert "It is dark" in page.inner_text("#frame-warnings")


def test_numbers_and_reasons_can_be_read_at_any_width(page):
    page.get_by_label("Choose fruit 34").click()
    for width in (320, 768, 1024, 1280, 2560):
        page.set_viewport_size({"width": width, "height": 800})
        boxes = page.evaluate(BOXES, "#labels span")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        cut = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(e => e.outerHTML)"
        assert not page.locator(".scroller, td.why, #card, #labels span").evaluate_all(cut)
        assert len(boxes) == 9 and min(box["height"] for box in boxes) >= 14
        x, y = in_picture(page, 34)
        (box,) = page.evaluate(BOXES, "#picture .chosen rect")
        assert (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) == pytest.approx(
            (x, y), abs=2
        )
    page.click("#picture-in")
    assert page.evaluate(BOXES, "#picture .chosen rect")[0]["width"] > 1.8 * box["width"]


def test_the_harvest_plays_and_all_text_stays_text(page):
    page.locator("video").evaluate("""video => new Promise(done => {
      video.ontimeupdate = () => video.currentTime > 0 && done();
      video.play();
    })""")
    assert page.locator("video").evaluate("video => video.videoWidth") == 64
    assert "1 of 8" in page.inner_text("#harvest")
    for part in ("h1", "#harvest", "#faults", "#targets", "#attempts"):
        assert MARKUP in page.inner_text(part)
    assert not page.locator("img[src=x]").count()
