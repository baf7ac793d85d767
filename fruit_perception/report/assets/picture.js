
const LABEL_HEIGHT = 16, MOST_PICTURE_ZOOM = 4;
const overlap = (a, b) => [0, 1].reduce((area, i) => area * Math.max(0, Math.min(a[i + 2], b[i + 2]) - Math.max(a[i], b[i])), 1);

/** The frame's picture. Boxes and numbers lie over it, and do not shrink with it. */
class Picture {
  constructor(holder, { choose, point }) {
    Object.assign(this, { holder, scroller: holder.parentNode, zoom: 1, marks: [] });
    byId("picture-in").onclick = () => this.zoomBy(2);
    byId("picture-out").onclick = () => this.zoomBy(0.5);
    holder.onclick = event => choose(this.sightingAt(event));
    holder.onpointermove = event => point(this.sightingAt(event));
    holder.onpointerleave = () => point(null);
    onNewWidth(holder, () => this.draw());
  }

  show(snapshot) {
    this.snapshot = snapshot;
    this.scroller.style.setProperty("--aspect", snapshot.size[0] / snapshot.size[1]);
    this.holder.querySelector("img").src = snapshot.picture;
    this.draw();
  }

  zoomBy(factor) {
    const { scroller, holder } = this, { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
    this.zoom *= factor;
    scroller.classList.toggle("zoomed", this.zoom > 1);
    holder.style.width = percent(this.zoom);
    this.draw();
    this.centreOn(factor * (scrollLeft + clientWidth / 2), factor * (scrollTop + clientHeight / 2));
    this.reveal();
  }

  centreOn(x, y) {
    this.scroller.scrollTo(x - this.scroller.clientWidth / 2, y - this.scroller.clientHeight / 2);
  }

  /** Bring the chosen fruit into a zoomed picture. */
  reveal() {
    const box = this.marks.find(mark => mark.sighting === this.state.chosen)?.box;
    if (box) this.centreOn((box[0] + box[2]) / 2, (box[1] + box[3]) / 2);
  }

  mark(state) {
    this.state = state;
    for (const { sighting, group, label } of this.marks) {
      markRole(group, sighting, state);
      markRole(label, sighting, state);
    }
  }

  /** By its number, or else the box whose middle is nearest. A finger may miss a small box a little. */
  sightingAt(event) {
    const labelled = this.marks.find(mark => mark.label === event.target);
    const [x, y] = offsetIn(this.holder, event);
    const gap = ({ box: [x0, y0, x1, y1] }) => Math.max(x0 - x, x - x1, y0 - y, y - y1, 0);
    const toMiddle = ({ box: [x0, y0, x1, y1] }) => Math.hypot((x0 + x1) / 2 - x, (y0 + y1) / 2 - y);
    const under = this.marks.filter(mark => !gap(mark));
    return (labelled ?? nearest(under, toMiddle) ?? nearest(this.marks, gap, TOUCH_REACH))?.sighting ?? null;
  }

  draw() {
    const { holder, snapshot } = this, scale = holder.clientWidth / snapshot.size[0];
    const scaled = values => values.map(value => value * scale);
    const rectangle = ([x, y, x1, y1], kind) => shape("rect", { x, y, width: x1 - x, height: y1 - y, class: kind });
    const taken = [], boxes = snapshot.sightings.map(sighting => scaled(sighting.box));
    this.marks = snapshot.sightings.map((sighting, index) => {
      const box = boxes[index], style = sighting.strategy ? `--color: ${rgb(run.colors[sighting.strategy])}` : "";
      const group = shape("g", { style }, rectangle(box, sighting.strategy ? "" : "unlocated"));
      if (sighting.arrow) group.append(...this.arrow(...sighting.arrow.map(scaled)));
      const width = 6 + 8 * sighting.name.length, spots = this.spots(box, width);
      const covered = (spot, others) => others.reduce((sum, other) => sum + overlap(spot, other), 0);
      // A number hides no other number, and as little fruit as it can. Without room, it shows when pointed at.
      const spot = nearest(spots.filter(each => !covered(each, taken)), each => covered(each, boxes));
      const [left, top] = spot ?? spots[0];
      if (spot) taken.push(spot);
      const place = `left: ${left}px; top: ${top}px; width: ${width}px; ${style}`;
      const label = element("span", { class: spot ? "" : "crowded", style: place }, sighting.name);
      return { sighting, box, group, label };
    });
    const parts = snapshot.parts.map(box => rectangle(scaled(box), "part"));
    holder.querySelector("svg").replaceChildren(...parts, ...this.marks.map(mark => mark.group).reverse());
    byId("labels").replaceChildren(...this.marks.map(mark => mark.label));
    byId("picture-in").disabled = this.zoom === MOST_PICTURE_ZOOM;
    byId("picture-out").disabled = this.zoom === 1;
    if (this.state) this.mark(this.state);
  }

  /** Boxes for a number, round a fruit's box. */
  spots([x0, y0, x1, y1], width) {
    const above = y0 - LABEL_HEIGHT, { clientWidth, clientHeight } = this.holder;
    return [[x0 - 1, above], [x1 - width, above], [x0 - 1, y1], [x1 - width, y1], [x1, y0], [x0 - width, y0]]
      .map(([x, y]) => [clamp(x, 0, clientWidth - width), clamp(y, 0, clientHeight - LABEL_HEIGHT)])
      .map(([x, y]) => [x, y, x + width, y + LABEL_HEIGHT]);
  }

  arrow(tail, head) {
    const angle = Math.atan2(tail[1] - head[1], tail[0] - head[0]);
    const barb = turn => [head[0] + 7 * Math.cos(angle + turn), head[1] + 7 * Math.sin(angle + turn)];
    const d = `M${tail} L${head} M${barb(-0.5)} L${head} L${barb(0.5)}`;
    return [shape("path", { d, class: "outline" }), shape("path", { d })];
  }
}
