"use strict";

const byId = id => document.getElementById(id);
const run = JSON.parse(byId("data").textContent);
const FAULT_COLOR = [255, 80, 80], BLOCKER_COLOR = "#ff6bd6";
const TOUCH_REACH = 16; // By how many pixels a finger may miss a fruit.
const RIPENESS_COLORS = {
  ripe: [255, 105, 95], turning: [255, 205, 80], unripe: [130, 215, 110], unknown: [170, 190, 205],
};
const rgb = (color, alpha = 1) => `rgba(${color},${alpha})`;
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const percent = share => `${Math.round(100 * share)}%`;
const whole = number => number.toLocaleString("en");
const words = name => name.replaceAll("_", " ");
const kindOf = fruit => fruit.ripeness === "unknown" ? fruit.species : `${fruit.ripeness} ${fruit.species}`;
const numbersOf = fruit => [...new Set([String(fruit.id), ...fruit.ids.split(" ")])];
const placeText = position => position.map(value => value.toFixed(3)).join(", ");

/** Children that are strings become text, never markup. Attributes that start with "on" are handlers. */
function filled(made, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made[name] = value;
    else made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

const element = (tag, ...rest) => filled(document.createElement(tag), ...rest);
const shape = (tag, ...rest) => filled(document.createElementNS(byId("timeline").namespaceURI, tag), ...rest);
const axis = (x1, y1, x2, y2) => shape("line", { class: "axis", x1, y1, x2, y2 });

function key(name, color = run.colors[name], style = "") {
  return element("span", { class: `key ${style}`, style: `--color: ${rgb(color)}` }, words(name));
}

/** The least of 1, 2, 5, 10 and so on that is not below `least`. */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * [1, 2, 5, 10].find(factor => factor * power >= least);
}

/** Round values from `low` to `high`, at least `leastStep` apart. */
function ticks(low, high, leastStep) {
  const step = roundStep(leastStep), first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, i) => +((first + i) * step).toPrecision(10));
}

/** Where an event is, in pixels from an element's top left corner. */
function offsetIn(target, event) {
  const { left, top } = target.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** The item with the least `distance`, if that is below `limit`. */
function nearest(items, distance, limit = Infinity) {
  let best = null;
  for (const item of items) {
    const value = distance(item);
    if (value < limit) [best, limit] = [item, value];
  }
  return best;
}

/** Charts are drawn in the screen's pixels, so that their text keeps its size. */
function onNewWidth(target, draw) {
  let width = 0;
  new ResizeObserver(() => {
    if (width !== (width = target.clientWidth)) requestAnimationFrame(draw);
  }).observe(target);
}

/** Show on a fruit's element whether it is chosen, blocks the chosen one, or is pointed at. */
function markRole(each, sighting, state) {
  each.classList.toggle("chosen", sighting === state.chosen);
  each.classList.toggle("blocker", state.blockers.includes(sighting));
  each.classList.toggle("pointed", sighting === state.pointed);
}
