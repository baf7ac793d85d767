
const FATE_TEXTS = {
  hanging: "Still hanging when last seen", picked: "Picked", dropped: "Dropped",
  detached: "Came off in a pick that did not end well", gone: "Gone: its place was later seen empty",
};

/** What is known of the chosen fruit. It stays at the foot of the window. */
function showCard(card, { snapshot, chosen, fruit, blockers }, { choose, open }) {
  card.hidden = !chosen && !fruit;
  if (card.hidden) return card.replaceChildren();
  const line = (...children) => element("p", {}, ...children);
  const facts = (...parts) => element("p", { class: "muted" }, parts.filter(Boolean).join(" · "));
  const subject = chosen ?? fruit, name = chosen?.name ?? fruit.id;
  const lines = [element("h2", {}, `Fruit ${name}`, element("span", {}, kindOf(subject)),
    subject.strategy ? key(subject.strategy) : element("span", {}, "no position"))];
  lines.push(line(chosen ? chosen.reason : `No target in ${snapshot.title}. When last seen: ${fruit.reason}`));
  const elsewhere = !chosen && bestSnapshotOf(fruit);
  if (elsewhere) lines.at(-1).append(element("button", { onclick: () => open(elsewhere) }, `Open ${elsewhere.title}`));
  if (blockers.length) {
    lines.push(line("Blocked by", ...blockers.map(each =>
      element("button", { class: "blocker", onclick: () => choose(each) }, `Fruit ${each.name}`))));
  }
  if (chosen) {
    lines.push(facts(
      chosen.position && `${(1000 * chosen.diameter).toFixed(0)} mm across`,
      chosen.position && `at ${placeText(chosen.position)} m, ± ${(1000 * chosen.sigma).toFixed(1)} mm`,
      `${percent(chosen.visible)} visible (${chosen.occlusion})`, `score ${chosen.score.toFixed(2)}`));
  }
  if (fruit) {
    const others = numbersOf(fruit).filter(id => id !== String(name));
    lines.push(facts(
      FATE_TEXTS[fruit.fate], fruit.attempts && `attempts: ${fruit.attempts}, ending in ${words(fruit.outcome)}`,
      !chosen && `${fruit.diameter_mm.toFixed(0)} mm across`, `about ${fruit.mass_g.toFixed(0)} g`,
      `seen in ${whole(fruit.views)} of ${whole(run.frames)} frames`,
      others.length && `the tracker lost it, so it is also number ${others.join(", ")}`));
  } else if (run.isTracked && chosen.position) {
    lines.push(facts("Not counted: it was seen too seldom, is no fruit, or is in the gripper or a faulty frame."));
  }
  const close = element("button", { class: "close", "aria-label": "Let go of this fruit", onclick: () => choose(null) }, "×");
  card.replaceChildren(...lines, close);
}

/** The frame with a picture that shows the most of this fruit, if any shows it. */
function bestSnapshotOf(fruit) {
  return nearest(run.snapshots, ({ targets }) => -(targets.find(target => target.record === fruit)?.visible ?? NaN));
}
