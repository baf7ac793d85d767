
// A sighting is a fruit in one frame: a target, or one without a position. Its `record` is its row of fruit.csv.
const letters = index => (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + index % 26);
for (const snapshot of run.snapshots) {
  const number = `frame ${snapshot.index + 1}`;
  snapshot.title = snapshot.label === number ? number : `${number} (${snapshot.label})`;
  if (run.cameras.length > 1) snapshot.title += ` of ${snapshot.camera}`;
  for (const target of snapshot.targets) Object.assign(target, { name: String(target.id), record: run.fruit[target.fruit] });
  snapshot.unlocated.forEach((fruit, index) => fruit.name = letters(index));
  snapshot.sightings = [...snapshot.targets, ...snapshot.unlocated];
}

/** `chosen`, `blockers` and `pointed` are sightings of the open snapshot. `fruit` holds the choice across frames. */
const state = { snapshot: null, chosen: null, fruit: null, blockers: [], pointed: null };
const actions = { open: openFrame, choose, chooseFruit, point };
const picture = new Picture(byId("picture"), actions);
const scene = new Scene(byId("scene"), actions);
const timeline = new Timeline(byId("timeline"), actions);
const rowMap = run.fruit.length ? new RowMap(byId("row-map"), actions) : null;

function openFrame(snapshot) {
  state.snapshot = snapshot;
  const { targets, unlocated } = snapshot, position = run.snapshots.indexOf(snapshot);
  const ready = targets.filter(target => run.pickable.includes(target.strategy)).length;
  byId("frame-name").textContent = snapshot.title.replace("f", "F");
  byId("frame-facts").textContent = `${targets.length} located · ${ready} ready to pick`
    + (unlocated.length ? ` · ${unlocated.length} with a letter and no position` : "");
  byId("frame-warnings").replaceChildren(...snapshot.warnings.map(text =>
    element("li", { class: text.startsWith(run.cameraFault) ? "fault" : "" }, text)));
  byId("table-facts").textContent = targets.length
    ? `In ${snapshot.title}, at stamp ${snapshot.stamp.toFixed(3)}. Centres in metres, in ${snapshot.frameId}.`
    : `No targets in ${snapshot.title}`;
  const hadFocus = byId("targets").contains(document.activeElement);
  byId("targets").replaceChildren(...snapshot.sightings.map(sightingRow));
  byId("previous").disabled = position === 0;
  byId("next").disabled = position === run.snapshots.length - 1;
  const strip = byId("strip"), thumbnail = strip.children[position];
  for (const each of strip.children) each.setAttribute("aria-current", each === thumbnail);
  strip.scrollLeft = thumbnail.offsetLeft - (strip.clientWidth - thumbnail.offsetWidth) / 2;
  for (const view of [picture, scene, timeline]) view.show(snapshot);
  hold(targets.find(target => state.fruit && target.record === state.fruit) ?? null, state.fruit);
  if (hadFocus) (byId("targets").querySelector("[tabindex='0']") ?? byId("picture")).focus({ preventScroll: true });
}

function choose(sighting) {
  hold(sighting, sighting?.record ?? null);
}

/** A fruit of the whole run. If the open frame does not show it, one that does is opened. */
function chooseFruit(fruit) {
  state.fruit = fruit;
  const here = state.snapshot.targets.find(target => target.record === fruit), better = !here && fruit && bestSnapshotOf(fruit);
  if (better) openFrame(better);
  else hold(here ?? null, fruit);
}

function hold(chosen, fruit) {
  const blockers = state.snapshot.targets.filter(target => chosen?.blockedBy?.includes(target.id));
  Object.assign(state, { chosen, fruit, blockers, pointed: null });
  markSightings();
  picture.reveal();
  rowMap?.mark(state);
  scene.centreOn(chosen?.centre);
  const hadFocus = byId("card").contains(document.activeElement);
  showCard(byId("card"), state, actions);
  if (hadFocus) (byId("card").querySelector("button") ?? byId("picture")).focus({ preventScroll: true });
  for (const row of byId("attempts").rows) row.classList.toggle("chosen", !!fruit && row.fruit === fruit);
  const rows = [...byId("targets").rows], row = rows[state.snapshot.sightings.indexOf(chosen)];
  // The table is one stop for the Tab key; the arrow keys move within it.
  for (const each of rows) each.querySelector("button").tabIndex = each === (row ?? rows[0]) ? 0 : -1;
  if (!row) return;
  const scroller = byId("table").parentNode, header = byId("table").tHead.offsetHeight;
  scroller.scrollTop = clamp(scroller.scrollTop, row.offsetTop + row.offsetHeight - scroller.clientHeight, row.offsetTop - header);
}

function point(sighting) {
  if (sighting === state.pointed) return;
  state.pointed = sighting;
  markSightings();
}

function markSightings() {
  picture.mark(state);
  scene.update({ state });
  state.snapshot.sightings.forEach((sighting, index) => markRole(byId("targets").rows[index], sighting, state));
}

function stepFrame(step) {
  const next = run.snapshots[run.snapshots.indexOf(state.snapshot) + step];
  if (next) openFrame(next);
}

function stepFruit(step) {
  const { sightings } = state.snapshot, index = clamp(sightings.indexOf(state.chosen) + step, 0, sightings.length - 1);
  if (!sightings.length) return;
  choose(sightings[index]);
  if (byId("targets").contains(document.activeElement)) byId("targets").rows[index].querySelector("button").focus();
}

function cell(kind, ...children) {
  return element("td", { class: kind }, ...children);
}

function sightingRow(sighting) {
  const { position, name } = sighting;
  const handlers = { onclick: () => choose(sighting), onpointerenter: () => point(sighting), onpointerleave: () => point(null) };
  return element("tr", handlers,
    cell("", element("button", { "aria-label": `Choose fruit ${name}` }, name)),
    cell("", position ? key(sighting.strategy) : key("no position", [255, 255, 255], "hollow")),
    cell("kind", kindOf(sighting)),
    cell("why", sighting.reason),
    cell("n", position ? (1000 * sighting.diameter).toFixed(0) : ""),
    cell("n", percent(sighting.visible)),
    cell("n more", sighting.score.toFixed(2)),
    cell("n more", position ? placeText(position) : ""),
    cell("n more", position ? (1000 * sighting.sigma).toFixed(1) : ""));
}

function attemptRow(attempt) {
  const fruit = run.fruit[attempt.fruit] ?? null;
  const row = element("tr", { onclick: () => chooseFruit(fruit) },
    cell("", fruit ? element("button", { "aria-label": `Choose fruit ${fruit.id}` }, fruit.id) : "–"),
    cell("", key(attempt.outcome, attempt.outcome === "picked" ? run.colors.direct : FAULT_COLOR)),
    cell("kind", `at ${attempt.start.toFixed(1)} s`), cell("why", attempt.message), cell("n", attempt.duration.toFixed(1)));
  return Object.assign(row, { fruit });
}

function term(name, value, attributes) {
  return element("div", attributes, element("dt", {}, name), element("dd", {}, value));
}

function showTotals() {
  const { fruit, mass_kg, ripeness, fates, diameter_sum_mm } = run.totals;
  const shown = [
    [run.isTracked || run.frames === 1 ? "Fruit" : "Fruit, summed over frames", whole(fruit)],
    fruit > (ripeness.unknown ?? 0) && ["Ripe", whole(ripeness.ripe ?? 0)],
    ...["Picked", "Dropped", "Detached", "Gone"].map(name => fates[name.toLowerCase()] && [name, whole(fates[name.toLowerCase()])]),
    fruit && ["Estimated mass", `${mass_kg.toFixed(mass_kg < 1 ? 2 : 1)} kg`],
    ["Frames", whole(run.frames)],
    run.cameras.length > 1 && ["Cameras", run.cameras.length],
    run.faultyFrames && ["With a camera fault", whole(run.faultyFrames)],
    run.isTracked && run.duration && ["Duration", `${run.duration.toFixed(1)} s`],
    run.targets < run.detections && ["Detections with a position", `${Math.floor(100 * run.targets / run.detections)}%`],
  ];
  byId("totals").append(...shown.filter(Boolean).map(([name, value]) => term(name, value)));
  byId("crop").hidden = !fruit;
  byId("row").hidden = !rowMap;
  if (!fruit) return;
  byId("size-facts").textContent = `Mean ${(diameter_sum_mm / fruit).toFixed(0)} mm`;
  onNewWidth(byId("histogram"), () => drawHistogram(byId("histogram")));
}

showTotals();
byId("legend").append(...Object.keys(run.colors).map(name => key(name)), run.faultyFrames ? key("camera fault", FAULT_COLOR) : "");
byId("settings").append(...run.settings.map(([name, value, changed]) =>
  term(name, String(value) || "–", { class: changed ? "changed" : "" })));
byId("picks").hidden = !run.attemptCount;
byId("attempts").append(...run.attempts.map(attemptRow));
byId("pick-facts").textContent = run.attemptCount > run.attempts.length
  ? `The first ${whole(run.attempts.length)} of ${whole(run.attemptCount)}` : `${whole(run.attemptCount)} in this run`;
byId("strip").append(...run.snapshots.map(snapshot => element("button",
  { title: snapshot.title, "aria-label": `Open ${snapshot.title}`, onclick: () => openFrame(snapshot) },
  element("img", { src: snapshot.picture, alt: "" }), snapshot.index + 1)));
byId("previous").onclick = () => stepFrame(-1);
byId("next").onclick = () => stepFrame(1);
for (const button of document.querySelectorAll("[data-frame]")) {
  button.onclick = () => {
    openFrame(run.snapshots.find(snapshot => snapshot.index === +button.dataset.frame));
    byId("frame").scrollIntoView();
  };
}
document.onkeydown = event => {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("video")) return;
  // Elsewhere the up and down keys scroll the page, as usual.
  const choosing = event.target.closest("#picture, #targets, #card");
  const action = {
    ArrowLeft: () => stepFrame(-1), ArrowRight: () => stepFrame(1), Escape: () => choose(null),
    ArrowUp: choosing && (() => stepFruit(-1)), ArrowDown: choosing && (() => stepFruit(1)),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
};
openFrame(run.snapshots.find(snapshot => snapshot.index === run.opensAt));
