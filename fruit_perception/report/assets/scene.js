
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const mix = (a, s, b, t) => a.map((value, i) => value * s + b[i] * t);
const cross = (a, b) => [0, 1, 2].map(i => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
const unit = a => a.map(value => value / Math.hypot(...a));
const bytes = text => Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
const CHOSEN_ZOOM = 1.8, CLICK_SLACK = 8, CUBE_COLOR = [205, 160, 110];

/** An orbiting view of one frame's depth, map and targets. It uses a 2D canvas, so it needs no GPU. */
class Scene {
  constructor(canvas, { choose, point }) {
    Object.assign(this, { canvas, yaw: -0.5, pitch: 0.25, zoom: 1, showCloud: true, showMap: true, discs: [] });
    const pointers = new Map();
    let travel = 0;
    canvas.onpointerdown = event => {
      canvas.setPointerCapture(event.pointerId);
      travel = pointers.size ? Infinity : 0;
      pointers.set(event.pointerId, offsetIn(canvas, event));
    };
    canvas.onpointermove = event => {
      const now = offsetIn(canvas, event), before = pointers.get(event.pointerId);
      if (!before) return point(this.targetAt(...now));
      const [dx, dy] = mix(now, 1, before, -1), other = [...pointers.values()].find(each => each !== before);
      pointers.set(event.pointerId, now);
      travel += Math.hypot(dx, dy);
      if (other) {
        const gap = from => Math.hypot(...mix(from, 1, other, -1)) + 1;
        this.zoomBy(gap(now) / gap(before));
        this.pan(dx / 2, dy / 2);
      } else if (event.shiftKey || event.buttons > 1) this.pan(dx, dy);
      else this.turn(dx, dy);
    };
    canvas.onpointerup = canvas.onpointercancel = event => pointers.delete(event.pointerId);
    canvas.onpointerleave = () => point(null);
    canvas.onclick = event => {
      if (travel < CLICK_SLACK) choose(this.targetAt(...offsetIn(canvas, event)));
    };
    canvas.oncontextmenu = event => event.preventDefault();
    canvas.onwheel = event => {
      event.preventDefault();
      this.zoomBy(1.12 ** -Math.sign(event.deltaY));
    };
    canvas.onkeydown = event => {
      const step = { ArrowLeft: [-20, 0], ArrowRight: [20, 0], ArrowUp: [0, -20], ArrowDown: [0, 20] }[event.key];
      const factor = { "+": 1.25, "=": 1.25, "-": 0.8 }[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey || !(step || factor)) return;
      event.preventDefault();
      if (factor) this.zoomBy(factor);
      else if (event.shiftKey) this.pan(...step);
      else this.turn(...step);
    };
    for (const button of byId("views").children) {
      const { yaw, pitch, zoom } = button.dataset;
      button.onclick = () => zoom ? this.zoomBy(+zoom)
        : this.update({ yaw: +yaw, pitch: +pitch, zoom: this.centre ? CHOSEN_ZOOM : 1, focus: this.centre ?? this.middle });
    }
    byId("show-cloud").onchange = event => this.update({ showCloud: event.target.checked });
    byId("show-map").onchange = event => this.update({ showMap: event.target.checked });
    new ResizeObserver(() => this.update()).observe(canvas);
  }

  turn(dx, dy) {
    this.update({ yaw: this.yaw + dx / 200, pitch: clamp(this.pitch + dy / 200, -1.55, 1.55) });
  }

  /** The scene follows the pointer by these pixels. */
  pan(dx, dy) {
    const { across, down, focal, range } = this.view();
    this.update({ focus: mix(this.focus, 1, mix(across, dx, down, dy), -range / focal) });
  }

  zoomBy(factor) {
    this.update({ zoom: clamp(this.zoom * factor, 0.3, 20) });
  }

  /** Without a point, show the whole frame again. */
  centreOn(centre) {
    if (centre) this.update({ centre, focus: centre, zoom: Math.max(this.zoom, CHOSEN_ZOOM) });
    else if (this.centre) this.update({ centre, focus: this.middle, zoom: 1 });
  }

  show({ targets, cloud, map, up }) {
    const points = cloud ? new Int16Array(bytes(cloud.points).buffer) : [];
    const anchors = targets.map(target => target.centre);
    for (let i = 0; !targets.length && i < points.length; i += 300) {
      anchors.push([points[i] / 1000, points[i + 1] / 1000, points[i + 2] / 1000]);
    }
    if (!anchors.length) anchors.push([0, 0, 1]);
    // Medians, so that a stray far target does not shrink the rest.
    const quantile = (values, share) => values.sort((a, b) => a - b)[Math.round(share * (values.length - 1))];
    const middle = [0, 1, 2].map(i => quantile(anchors.map(point => point[i]), 0.5));
    const spread = quantile(anchors.map(point => Math.hypot(...mix(point, 1, middle, -1))), 0.85);
    const right = Math.abs(up[2]) > 0.99 ? [1, 0, 0] : unit(cross([0, 0, 1], up));
    this.update({
      targets, points, middle, up, right, ahead: cross(up, right), focus: middle,
      radius: Math.max(1.15 * spread, 0.3 * middle[2]),
      colors: cloud && bytes(cloud.colors), spacing: cloud && cloud.pitch,
      map: map && { size: map.size, centres: new Int16Array(bytes(map.centres).buffer), isNew: bytes(map.isNew) },
    });
    byId("map-key").hidden = byId("show-map").parentNode.hidden = !map;
  }

  update(changes) {
    Object.assign(this, changes);
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => this.draw());
  }

  targetAt(x, y) {
    const gap = disc => Math.hypot(disc.x - x, disc.y - y) - disc.r;
    return (this.discs.findLast(disc => gap(disc) < 0) ?? nearest(this.discs, gap, TOUCH_REACH))?.target ?? null;
  }

  /** The viewer's axes, its distance from the focus, and its focal length in pixels. */
  view() {
    const { canvas, yaw, pitch } = this;
    const level = mix(this.ahead, Math.cos(yaw), this.right, Math.sin(yaw));
    const across = mix(this.right, Math.cos(yaw), this.ahead, -Math.sin(yaw));
    const sight = mix(level, Math.cos(pitch), this.up, -Math.sin(pitch));
    const focal = 1.6 * Math.min(canvas.clientWidth, canvas.clientHeight) * this.zoom;
    return { across, sight, down: cross(sight, across), range: 4 * this.radius, focal };
  }

  draw() {
    const { canvas } = this, width = canvas.clientWidth, height = canvas.clientHeight;
    if (!width || !height) return;
    const { across, sight, down, range, focal } = this.view(), eye = mix(this.focus, 1, sight, -range);
    this.project = point => {
      const offset = [point[0] - eye[0], point[1] - eye[1], point[2] - eye[2]];
      const z = dot(offset, sight), scale = focal / z;
      return { x: width / 2 + dot(offset, across) * scale, y: height / 2 + dot(offset, down) * scale, z, scale };
    };
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const pen = this.pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "600 12px Inter, system-ui, sans-serif";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    this.drawGround();
    this.drawPoints(width, height);
    this.drawTargets();
  }

  line(from, to, color, width) {
    const a = this.project(from), b = this.project(to), { pen } = this;
    if (Math.min(a.z, b.z) < 0.01) return null;
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.beginPath();
    pen.moveTo(a.x, a.y);
    pen.lineTo(b.x, b.y);
    pen.stroke();
    return [a, b];
  }

  /** A level grid for scale, and the camera that took the frame. */
  drawGround() {
    const cell = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1].find(size => size > this.radius / 6) ?? 2;
    const floor = mix(this.middle, 1, this.up, -0.8 * this.radius);
    const at = (i, j) => mix(floor, 1, mix(this.right, i, this.ahead, j), cell);
    for (let i = -5; i <= 5; i++) {
      this.line(at(i, -5), at(i, 5), "#27313a", 1);
      this.line(at(-5, i), at(5, i), "#27313a", 1);
    }
    const corners = [[-4, -3], [4, -3], [4, 3], [-4, 3]].map(xy => [...xy, 6].map(v => v * this.radius / 50));
    corners.forEach((corner, i) => {
      this.line([0, 0, 0], corner, "#94a1ab", 1);
      this.line(corner, corners[(i + 1) % 4], "#94a1ab", 1);
    });
    const camera = this.project([0, 0, 0]);
    this.pen.fillStyle = "#94a1ab";
    if (camera.z > 0.01) this.pen.fillText("camera", camera.x, camera.y + 16);
    byId("grid").textContent = `Grid ${Math.round(cell * 100)} cm`;
  }

  /** Depth readings and the map's cubes as squares, where the nearer hides the further. */
  drawPoints(width, height) {
    const { points, colors, map } = this;
    const image = new ImageData(width, height), depths = new Float32Array(width * height).fill(Infinity);
    const pixels = new Uint32Array(image.data.buffer);
    const packed = (red, green, blue, alpha) => alpha << 24 | blue << 16 | green << 8 | red;
    const square = (millimetres, i, metres, mostPixels, fill, edge) => {
      const { x, y, z, scale } = this.project([millimetres[i] / 1000, millimetres[i + 1] / 1000, millimetres[i + 2] / 1000]);
      if (z < 0.01) return;
      const size = Math.min(mostPixels, Math.ceil(metres * scale)), front = z - metres / 2;
      const left = Math.round(x - size / 2), top = Math.round(y - size / 2);
      for (let row = Math.max(0, top); row < Math.min(height, top + size); row++) {
        for (let column = Math.max(0, left); column < Math.min(width, left + size); column++) {
          const at = row * width + column;
          if (front >= depths[at]) continue;
          depths[at] = front;
          pixels[at] = size > 3 && (row === top || column === left) ? edge : fill;
        }
      }
    };
    for (let i = 0; this.showCloud && i < points.length; i += 3) {
      const color = packed(colors[i], colors[i + 1], colors[i + 2], 0xd8);
      square(points, i, points[i + 2] / 1000 * this.spacing, 16, color, color);
    }
    for (let i = 0; this.showMap && i < map?.centres.length; i += 3) {
      const color = map.isNew[i / 3] ? FAULT_COLOR : CUBE_COLOR;
      square(map.centres, i, map.size, 80, packed(...color, 0xff), packed(...color.map(part => part >> 1), 0xff));
    }
    const layer = Object.assign(document.createElement("canvas"), { width, height });
    layer.getContext("2d").putImageData(image, 0, 0);
    this.pen.drawImage(layer, 0, 0);
  }

  drawTargets() {
    const { pen } = this, { chosen, blockers, pointed } = this.state;
    const weight = target => 2 * (target === chosen) + blockers.includes(target);
    this.discs = this.targets
      .map(target => ({ target, ...this.project(target.centre) }))
      .filter(disc => disc.z > 0.01)
      .map(disc => ({ ...disc, r: Math.max(3, disc.scale * disc.target.diameter / 2) }))
      .sort((a, b) => weight(a.target) - weight(b.target) || b.z - a.z);
    for (const { target, x, y, r } of this.discs) {
      const color = run.colors[target.strategy], isLit = target === chosen || target === pointed;
      const ring = isLit ? "#fff" : blockers.includes(target) && BLOCKER_COLOR;
      const alpha = target.strategy === "skip" && !ring ? 0.55 : 0.92;
      const shade = pen.createRadialGradient(x - r / 3, y - r / 3, 0, x, y, r);
      shade.addColorStop(0, rgb(color, alpha));
      shade.addColorStop(1, rgb(color.map(value => value * 0.62), alpha));
      pen.fillStyle = shade;
      pen.strokeStyle = ring || "#0b0e10";
      pen.lineWidth = ring ? 3 : 1;
      pen.beginPath();
      pen.arc(x, y, r, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
      if (run.pickable.includes(target.strategy)) this.drawApproach(target, ring || rgb(color));
      if (r < 6 && !ring) continue;
      Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#0b0e10", lineWidth: 3, lineJoin: "round" });
      pen.strokeText(target.name, x, y + 1);
      pen.fillText(target.name, x, y + 1);
    }
  }

  drawApproach(target, color) {
    this.line(target.preGrasp, target.grasp, "#0b0e10", 4);
    const ends = this.line(target.preGrasp, target.grasp, color, 2), { pen } = this;
    if (!ends) return;
    const [tail, head] = ends, angle = Math.atan2(tail.y - head.y, tail.x - head.x);
    pen.fillStyle = color;
    pen.beginPath();
    pen.moveTo(head.x, head.y);
    for (const turn of [-0.45, 0.45]) pen.lineTo(head.x + 8 * Math.cos(angle + turn), head.y + 8 * Math.sin(angle + turn));
    pen.closePath();
    pen.strokeStyle = "#0b0e10";
    pen.stroke();
    pen.fill();
  }
}
