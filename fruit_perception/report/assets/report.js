
const byId = id => document.getElementById(id);
const run = JSON.parse(byId("data").textContent);
const strategies = Object.keys(run.colors);
const scene = new Scene(byId("scene"), run, choose);
const percent = share => `${Math.round(100 * share)}%`;
const FAULT_COLOR = [255, 80, 80];
let shown = 0;

/** Children that are strings become text, never markup. */
function element(tag, attributes = {}, ...children) {
  const namespace = ["rect", "image"].includes(tag) ? byId("picture") : document.body;
  const made = document.createElementNS(namespace.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function term(name, value, attributes) {
  return element("div", attributes, element("dt", {}, name), element("dd", {}, value));
}

function strategyLabel(name, color = run.colors[name]) {
  const style = `--color: ${rgb(color)}`;
  return element("span", { class: "strategy", style }, name.replaceAll("_", " "));
}

function mark(elements, chosen) {
  [...elements].forEach((each, index) => each.classList.toggle("chosen", index === chosen));
}

/** Light up one target in the picture, the 3D view and the table. */
function choose(rank) {
  mark(byId("picture").querySelectorAll("rect"), rank);
  mark(byId("targets").rows, rank);
  if (rank !== scene.chosen) scene.update({ chosen: rank });
}

function pointable(each, rank) {
  each.onpointerenter = () => choose(rank);
  each.onpointerleave = () => choose(-1);
  return each;
}

/** A target, or a fruit without a position. */
function fruitRow(fruit, rank) {
  const name = fruit.ripeness === "unknown" ? fruit.species : `${fruit.ripeness} ${fruit.species}`;
  const start = fruit.position ? [rank + 1, strategyLabel(fruit.strategy)] : ["–", "no position"];
  const measures = fruit.position ? [
    ...fruit.position.map(value => value.toFixed(3)),
    (1000 * fruit.sigma).toFixed(1), (1000 * fruit.diameter).toFixed(0), fruit.id,
  ] : Array(6).fill("");
  const numbers = [percent(fruit.visible), fruit.score.toFixed(2), ...measures];
  return element("tr", {},
    ...[...start, name, fruit.occlusion].map(cell => element("td", {}, cell)),
    ...numbers.map(cell => element("td", { class: "n" }, cell)),
    element("td", {}, fruit.reason));
}

function show(position) {
  shown = Math.max(0, Math.min(run.snapshots.length - 1, position));
  const snapshot = run.snapshots[shown], { targets, unlocated } = snapshot, [width, height] = snapshot.size;
  const fruit = [...targets, ...unlocated];
  const ready = targets.filter(target => run.pickable.includes(target.strategy)).length;
  byId("frame-name").textContent = snapshot.label;
  byId("frame-facts").textContent = `${targets.length} located · ${ready} ready to pick`
    + (unlocated.length ? ` · ${unlocated.length} without a position (corner marks)` : "");
  byId("frame-warnings").replaceChildren(...snapshot.warnings.map(text =>
    element("li", { class: text.startsWith(run.cameraFault) ? "fault" : "" }, text)));
  byId("table-facts").textContent = targets.length
    ? `Centres in metres, in ${snapshot.frameId}, at stamp ${snapshot.stamp.toFixed(3)}`
    : "No targets in this frame";
  byId("picture").setAttribute("viewBox", `0 0 ${width} ${height}`);
  byId("picture").replaceChildren(
    element("image", { href: snapshot.picture, width, height }),
    ...fruit.map(({ box: [x, y, x1, y1] }) => element("rect", { x, y, width: x1 - x, height: y1 - y })).map(pointable));
  byId("targets").replaceChildren(...fruit.map(fruitRow).map(pointable));
  byId("timeline").lastChild.setAttribute("x", Math.floor(snapshot.index / run.framesABin));
  mark(byId("strip").children, shown);
  scene.show(snapshot);
}

function drawTimeline() {
  const chart = byId("timeline"), bins = run.timeline;
  const top = Math.max(1, ...bins.map(counts => counts.reduce((a, b) => a + b)));
  const width = bins.length > 100 ? 1 : 1 - bins.length / 500;
  chart.setAttribute("viewBox", `0 0 ${bins.length} ${top}`);
  chart.append(...run.faultyBins.map(x => element("rect", { x, width: 1, height: top, fill: rgb(FAULT_COLOR, 0.35) })));
  bins.forEach((counts, x) => {
    let y = top;
    counts.forEach((height, i) => {
      const fill = rgb(run.colors[strategies[i]], strategies[i] === "skip" ? 0.3 : 0.85);
      if (height) chart.append(element("rect", { x, y: y -= height, width, height, fill }));
    });
  });
  chart.append(element("rect", { class: "now", width, height: top }));
  chart.onclick = event => {
    const { left, width } = chart.getBoundingClientRect();
    const index = (event.clientX - left) / width * bins.length * run.framesABin - 0.5;
    const gaps = run.snapshots.map(snapshot => Math.abs(snapshot.index - index));
    show(gaps.indexOf(Math.min(...gaps)));
  };
}

byId("totals").append(
  term("Frames", run.frames.toLocaleString("en")),
  run.faultyFrames ? term("With a camera fault", run.faultyFrames.toLocaleString("en")) : "",
  run.duration ? term("Length", `${run.duration.toFixed(1)} s`) : "",
  term("Targets a frame", (run.targets / run.frames).toFixed(1)),
  run.detections ? term("Fruit with a position", percent(run.targets / run.detections)) : "");
byId("legend").append(...strategies.map(name => strategyLabel(name)),
  run.faultyFrames ? strategyLabel("camera fault", FAULT_COLOR) : "");
byId("settings").append(...run.settings.map(([name, value, changed]) =>
  term(name, String(value) || "–", { class: changed ? "changed" : "" })));
byId("strip").append(...run.snapshots.map(({ picture, label }, position) => Object.assign(
  element("button", { title: label }, element("img", { src: picture, alt: label })),
  { onclick: () => show(position) })));
for (const button of byId("views").querySelectorAll("button")) {
  button.onclick = () => scene.update({ yaw: +button.dataset.yaw, pitch: +button.dataset.pitch, zoom: 1 });
}
byId("show-cloud").onchange = event => scene.update({ showCloud: event.target.checked });
document.onkeydown = event => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) show(shown + step);
};
drawTimeline();
show(run.snapshots.findIndex(snapshot => snapshot.index === run.opensAt));
