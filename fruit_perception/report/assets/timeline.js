
const TIMELINE = { left: 38, right: 14, top: 6, bottom: 54 };

/** Bars of targets in each frame. Below them, outside the data: the frames with a picture, and the open one. */
class Timeline {
  constructor(chart, { open }) {
    this.chart = chart;
    chart.onclick = event => {
      const index = this.indexAt(event), snapshot = this.nearestKept(index);
      open(snapshot);
      if (snapshot.index === index) return;
      this.say(`Frame ${whole(index + 1)} has no picture in this report. `
        + `The nearest that has one is open: ${snapshot.title}.`, "moved");
    };
    chart.onpointermove = event => {
      const index = this.indexAt(event), snapshot = this.nearestKept(index);
      this.tip.textContent = snapshot.index === index ? `Open ${snapshot.title}`
        : `Frame ${whole(index + 1)} has no picture. A click opens ${snapshot.title}.`;
    };
    onNewWidth(chart, () => this.draw());
  }

  show(snapshot) {
    this.snapshot = snapshot;
    const count = run.snapshots.length;
    this.say(count === run.frames ? "Click a bar or a picture to open its frame."
      : `${count} of the ${whole(run.frames)} frames have a picture here; dots mark them. targets.jsonl has every frame.`);
    this.draw();
  }

  say(text, style = "") {
    Object.assign(byId("timeline-note"), { textContent: text, className: `muted caption ${style}` });
  }

  get frameWidth() {
    return (this.chart.clientWidth - TIMELINE.left - TIMELINE.right) / run.frames;
  }

  indexAt(event) {
    return clamp(Math.floor((offsetIn(this.chart, event)[0] - TIMELINE.left) / this.frameWidth), 0, run.frames - 1);
  }

  nearestKept(index) {
    return nearest(run.snapshots, snapshot => Math.abs(snapshot.index - index));
  }

  draw() {
    const { chart, frameWidth } = this, { left, top, bottom } = TIMELINE, strategies = Object.keys(run.colors);
    const xOf = index => left + Math.min(index, run.frames) * frameWidth;
    const most = Math.ceil(Math.max(1, ...run.timeline.map(counts => counts.reduce((a, b) => a + b))));
    const column = (bin, y, height, fill) => {
      const x = xOf(bin * run.framesABin), width = xOf((bin + 1) * run.framesABin) - x;
      return shape("rect", { x, y, width: width > 6 ? width - 1 : width, height, fill, "shape-rendering": "crispEdges" });
    };
    const bars = run.timeline.flatMap((counts, bin) => {
      let y = bottom;
      return counts.flatMap((count, i) => {
        const height = count / most * (bottom - top), name = strategies[i];
        return count ? column(bin, y -= height, height, rgb(run.colors[name], name === "skip" ? 0.3 : 0.85)) : [];
      });
    });
    const x = xOf(this.snapshot.index + 0.5), textX = clamp(x, 70, chart.clientWidth - 70);
    chart.replaceChildren(
      this.tip = shape("title"),
      ...run.faultyBins.map(bin => column(bin, top, bottom - top, rgb(FAULT_COLOR, 0.45))),
      ...bars,
      axis(left, bottom, xOf(run.frames), bottom),
      shape("text", { x: left / 2, y: top + 8 }, most),
      shape("text", { x: left / 2, y: bottom }, 0),
      ...run.snapshots.map(({ index }) => shape("circle", { class: "kept", cx: xOf(index + 0.5), cy: bottom + 7, r: 2.5 })),
      shape("path", { class: "pin", d: `M${x},${bottom + 11} l7,10 h-14 z` }),
      shape("text", { class: "pin", x: textX, y: bottom + 35 }, `Open: frame ${whole(this.snapshot.index + 1)}`));
  }
}
