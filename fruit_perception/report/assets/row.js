
const CHART = { left: 40, right: 14, top: 12, bottom: 178 };
const MOST_ROW_ZOOM = 64;

/** Every fruit of the run, from the side or from above. */
class RowMap {
  constructor(chart, { chooseFruit }) {
    Object.assign(this, { chart, scroller: chart.parentNode, zoom: 1, fromAbove: false, dots: [] });
    const inOrder = run.fruit.toSorted((a, b) => a.place[0] - b.place[0]);
    chart.onclick = event => {
      const [x, y] = offsetIn(chart, event);
      chooseFruit(nearest(this.dots, dot => Math.hypot(dot.x - x, dot.y - y) - dot.r, TOUCH_REACH)?.fruit ?? null);
    };
    this.scroller.onkeydown = event => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      chooseFruit(inOrder[clamp(inOrder.indexOf(this.state.fruit) + step, 0, inOrder.length - 1)]);
    };
    byId("row-in").onclick = () => this.zoomBy(2);
    byId("row-out").onclick = () => this.zoomBy(0.5);
    byId("row-from").onclick = event => {
      event.target.setAttribute("aria-pressed", this.fromAbove = !this.fromAbove);
      this.draw();
    };
    const isOff = run.fruit.some(fruit => fruit.fate !== "hanging");
    byId("row-legend").append(
      ...Object.entries(RIPENESS_COLORS).filter(([name]) => run.totals.ripeness[name])
        .map(([name, color]) => key(name === "unknown" ? "ripeness unknown" : name, color)),
      isOff ? key("picked or gone", RIPENESS_COLORS.unknown, "hollow") : "");
    onNewWidth(this.scroller, () => this.draw());
  }

  zoomBy(factor) {
    const { scroller } = this, middle = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
    this.zoom *= factor;
    this.draw();
    scroller.scrollLeft = middle * scroller.scrollWidth - scroller.clientWidth / 2;
    this.reveal();
  }

  draw() {
    const { left, right, top, bottom } = CHART, upward = this.fromAbove ? 1 : 2;
    const width = this.scroller.clientWidth * this.zoom;
    const margin = Math.max(...run.fruit.map(fruit => fruit.diameter_mm)) / 1000;
    const [[x0, x1], [y0, y1]] = [0, upward].map(i => run.fruit.map(fruit => fruit.place[i]))
      .map(values => [Math.min(...values) - margin, Math.max(...values) + margin]);
    // Both axes have one scale, unless the row is too long for that.
    const yScale = Math.min((bottom - top) / (y1 - y0), 600 / margin), fitting = (width - left - right) / (x1 - x0);
    const xScale = this.zoom > 1 ? fitting : Math.min(fitting, yScale);
    const xOf = value => (left + width - right) / 2 + (value - (x0 + x1) / 2) * xScale;
    const yOf = value => (top + bottom) / 2 - (value - (y0 + y1) / 2) * yScale;
    this.dots = run.fruit.map(fruit => ({
      fruit, x: xOf(fruit.place[0]), y: yOf(fruit.place[upward]),
      r: clamp(fruit.diameter_mm / 2000 * Math.min(xScale, yScale), 2.5, 14),
    }));
    this.chart.setAttribute("width", width);
    this.chart.replaceChildren(
      ...ticks(y0, y1, 36 / yScale).flatMap(value => [
        axis(left, yOf(value), width - right, yOf(value)), shape("text", { x: left / 2, y: yOf(value) + 4 }, value)]),
      ...ticks(x0, x1, 60 / xScale).flatMap(value => [
        axis(xOf(value), top, xOf(value), bottom), shape("text", { x: xOf(value), y: bottom + 16 }, value)]),
      ...this.dots.map(({ fruit, x, y, r }) => {
        const color = rgb(RIPENESS_COLORS[fruit.ripeness]), fill = fruit.fate === "hanging" ? color : "transparent";
        const tip = shape("title", {}, `Fruit ${numbersOf(fruit).join(", later ")}: ${kindOf(fruit)}, ${fruit.fate}`);
        return shape("circle", { cx: x, cy: y, r: r - 1, fill, stroke: color }, tip);
      }),
      this.overlay = shape("g"));
    byId("row-in").disabled = this.zoom >= MOST_ROW_ZOOM || xScale >= yScale;
    byId("row-out").disabled = this.zoom === 1;
    const sample = run.fruit.length < run.totals.fruit ? ` It shows ${whole(run.fruit.length)} of the fruit; fruit.csv has all.` : "";
    byId("row-caption").textContent = `Metres along the row, and ${this.fromAbove ? "into it" : "up"}. Click a fruit to choose it.${sample}`;
    this.drawMarks();
  }

  mark(state) {
    const isNew = state.fruit !== this.state?.fruit;
    this.state = { ...state };
    this.drawMarks();
    if (isNew) this.reveal();
  }

  reveal() {
    const { scroller } = this, dot = this.dots.find(dot => dot.fruit === this.state.fruit);
    if (dot && Math.abs(dot.x - scroller.scrollLeft - scroller.clientWidth / 2) > 0.45 * scroller.clientWidth) {
      scroller.scrollLeft = dot.x - scroller.clientWidth / 2;
    }
  }

  /** Rings and numbers for the chosen fruit and its blockers. */
  drawMarks() {
    if (!this.overlay || !this.state) return;
    const { fruit, chosen, blockers } = this.state;
    const marks = [...blockers.map(each => [each.record, each.name, "blocker"]), [fruit, chosen?.name ?? fruit?.id, "chosen"]];
    this.overlay.replaceChildren(...marks.flatMap(([record, name, role]) => {
      const dot = this.dots.find(dot => dot.fruit === record);
      return dot ? [
        shape("circle", { class: role, cx: dot.x, cy: dot.y, r: dot.r + 4 }),
        shape("text", { class: "number", x: dot.x, y: dot.y + (dot.y < 40 ? dot.r + 19 : -dot.r - 9) }, name),
      ] : [];
    }));
  }
}

/** Fruit by diameter, stacked by ripeness. */
function drawHistogram(chart) {
  const { left, right, top, bottom } = CHART, { sizes } = run.totals, width = chart.clientWidth - left - right;
  const step = roundStep(Math.max(1, (sizes.at(-1)[0] - sizes[0][0]) / 16));
  const first = Math.floor(sizes[0][0] / step) - 1, length = Math.floor(sizes.at(-1)[0] / step) - first + 2;
  const bins = Array.from({ length }, () => ({ total: 0 }));
  for (const [millimetres, ripeness, count] of sizes) {
    const bin = bins[Math.floor(millimetres / step) - first];
    bin[ripeness] = (bin[ripeness] ?? 0) + count;
    bin.total += count;
  }
  const most = Math.max(...bins.map(bin => bin.total)), scale = (bottom - top) / most;
  const xOf = millimetres => left + (millimetres / step - first) / length * width;
  chart.replaceChildren(
    ...ticks(0, most, Math.max(1, 36 / scale)).flatMap(count => [
      axis(left, bottom - count * scale, left + width, bottom - count * scale),
      shape("text", { x: left / 2, y: bottom - count * scale + 4 }, whole(count))]),
    ...ticks(first * step, (first + length) * step, Math.max(step, 34 * step * length / width))
      .map(value => shape("text", { x: xOf(value), y: bottom + 16 }, value)),
    ...bins.flatMap((bin, i) => {
      let y = bottom;
      const from = (first + i) * step;
      return Object.entries(RIPENESS_COLORS).filter(([name]) => bin[name]).map(([name, color]) => shape("rect",
        { x: xOf(from) + 0.5, y: y -= bin[name] * scale, width: width / length - 1, height: bin[name] * scale, fill: rgb(color) },
        shape("title", {}, `${from} to ${from + step} mm: ${whole(bin[name])} ${name}`)));
    }));
}
