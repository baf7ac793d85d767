"use strict";

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const mix = (a, s, b, t) => a.map((value, i) => value * s + b[i] * t);
const cross = (a, b) => [0, 1, 2].map(i => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
const unit = a => a.map(value => value / Math.hypot(...a));
const bytes = text => Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
const rgb = (color, alpha = 1) => `rgba(${color},${alpha})`;

/** An orbiting view of one frame's depth and targets. It uses a 2D canvas, so it needs no GPU. */
class Scene {
  constructor(canvas, run, onPoint) {
    Object.assign(this, { canvas, run, yaw: -0.5, pitch: 0.25, zoom: 1, showCloud: true, discs: [] });
    canvas.onpointerdown = event => canvas.setPointerCapture(event.pointerId);
    canvas.onpointermove = event => {
      if (!event.buttons) return onPoint(this.targetAt(event.offsetX, event.offsetY));
      const pitch = Math.max(-1.55, Math.min(1.55, this.pitch + event.movementY / 200));
      this.update({ yaw: this.yaw + event.movementX / 200, pitch });
    };
    canvas.onwheel = event => {
      event.preventDefault();
      this.update({ zoom: Math.max(0.3, Math.min(8, this.zoom * (event.deltaY < 0 ? 1.12 : 0.89))) });
    };
    new ResizeObserver(() => this.update()).observe(canvas);
  }

  show({ targets, cloud, up }) {
    const points = cloud ? new Int16Array(bytes(cloud.points).buffer) : [];
    const anchors = targets.map(target => target.centre);
    for (let i = 0; !targets.length && i < points.length; i += 300) {
      anchors.push([points[i] / 1000, points[i + 1] / 1000, points[i + 2] / 1000]);
    }
    if (!anchors.length) anchors.push([0, 0, 1]);
    // Medians, so that a stray far target does not shrink the rest.
    const quantile = (values, share) => values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
    const middle = [0, 1, 2].map(i => quantile(anchors.map(point => point[i]), 0.5));
    const spread = quantile(anchors.map(point => Math.hypot(...mix(point, 1, middle, -1))), 0.85);
    const right = Math.abs(up[2]) > 0.99 ? [1, 0, 0] : unit(cross([0, 0, 1], up));
    this.update({
      targets, points, middle, up, right, ahead: cross(up, right), chosen: -1,
      radius: Math.max(1.15 * spread, 0.3 * middle[2]),
      colors: cloud && bytes(cloud.colors), spacing: cloud && cloud.pitch,
    });
  }

  update(changes) {
    Object.assign(this, changes);
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => this.draw());
  }

  targetAt(x, y) {
    return this.discs.findLast(disc => Math.hypot(disc.x - x, disc.y - y) < disc.r + 3)?.rank ?? -1;
  }

  draw() {
    const { canvas, yaw, pitch } = this;
    const width = canvas.clientWidth, height = canvas.clientHeight;
    if (!width || !height) return;
    const level = mix(this.ahead, Math.cos(yaw), this.right, Math.sin(yaw));
    const across = mix(this.right, Math.cos(yaw), this.ahead, -Math.sin(yaw));
    const sight = mix(level, Math.cos(pitch), this.up, -Math.sin(pitch));
    const down = cross(sight, across);
    const eye = mix(this.middle, 1, sight, -4 * this.radius);
    const focal = 1.6 * Math.min(width, height) * this.zoom;
    this.project = point => {
      const offset = [point[0] - eye[0], point[1] - eye[1], point[2] - eye[2]];
      const z = dot(offset, sight), scale = focal / z;
      return { x: width / 2 + dot(offset, across) * scale, y: height / 2 + dot(offset, down) * scale, z, scale };
    };
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const pen = this.pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "600 11px Inter, system-ui, sans-serif";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    this.drawGround();
    if (this.showCloud) this.drawCloud(width, height);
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
    this.pen.fillText(`grid ${Math.round(cell * 100)} cm`, 48, 16);
  }

  drawCloud(width, height) {
    const { points, colors } = this;
    const image = new ImageData(width, height), nearest = new Float32Array(width * height).fill(Infinity);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < points.length; i += 3) {
      const range = points[i + 2] / 1000;
      const { x, y, z, scale } = this.project([points[i] / 1000, points[i + 1] / 1000, range]);
      if (z < 0.01) continue;
      const size = Math.min(12, Math.ceil(range * this.spacing * scale));
      const left = Math.round(x - size / 2), top = Math.round(y - size / 2);
      const color = 0xd8 << 24 | colors[i + 2] << 16 | colors[i + 1] << 8 | colors[i];
      for (let row = Math.max(0, top); row < Math.min(height, top + size); row++) {
        for (let column = Math.max(0, left); column < Math.min(width, left + size); column++) {
          const at = row * width + column;
          if (z < nearest[at]) { nearest[at] = z; pixels[at] = color; }
        }
      }
    }
    const layer = Object.assign(document.createElement("canvas"), { width, height });
    layer.getContext("2d").putImageData(image, 0, 0);
    this.pen.drawImage(layer, 0, 0);
  }

  drawTargets() {
    const { pen } = this;
    this.discs = this.targets
      .map((target, rank) => ({ target, rank, ...this.project(target.centre) }))
      .filter(disc => disc.z > 0.01)
      .map(disc => ({ ...disc, r: Math.max(3, disc.scale * disc.target.diameter / 2) }))
      .sort((a, b) => (a.rank === this.chosen) - (b.rank === this.chosen) || b.z - a.z);
    for (const { target, rank, x, y, r } of this.discs) {
      const color = this.run.colors[target.strategy], chosen = rank === this.chosen;
      const skipped = target.strategy === "skip" && !chosen, alpha = skipped ? 0.55 : 0.92;
      const shade = pen.createRadialGradient(x - r / 3, y - r / 3, 0, x, y, r);
      shade.addColorStop(0, rgb(color, alpha));
      shade.addColorStop(1, rgb(color.map(value => value * 0.62), alpha));
      pen.fillStyle = shade;
      pen.strokeStyle = chosen ? "#fff" : "#0b0e10";
      pen.lineWidth = chosen ? 3 : 1;
      pen.beginPath();
      pen.arc(x, y, r, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
      if (this.run.pickable.includes(target.strategy)) this.drawApproach(target, chosen ? "#fff" : rgb(color));
      pen.fillStyle = "#0b0e10";
      if (r > 6) pen.fillText(rank + 1, x, y + 1);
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
