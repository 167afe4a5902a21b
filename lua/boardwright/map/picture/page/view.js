// Pans and zooms an SVG by mouse, touch and keyboard, and tells a tap from a drag.

class View {
  static TAP_SLACK = 8;
  static CLOSEST = 4;
  static LEGIBLE = 0.7;

  /** `onTap` and `onHover` are given a point of the picture. */
  constructor(svg, picture, { onTap, onHover }) {
    Object.assign(this, { svg, picture, onTap, onHover, pointers: new Map() });
    this.fit();
    svg.addEventListener("pointerdown", (event) => this.press(event));
    svg.addEventListener("pointermove", (event) => this.move(event));
    svg.addEventListener("pointerup", (event) => this.release(event));
    svg.addEventListener("pointercancel", (event) => this.release(event));
    svg.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    svg.addEventListener("keydown", (event) => this.key(event));
    new ResizeObserver(() => this.resize()).observe(svg);
  }

  get frame() {
    const { left, top, width, height } = this.svg.getBoundingClientRect();
    return { left, top, width: Math.max(width, 1), height: Math.max(height, 1) };
  }

  /** The scale, in screen pixels a unit, at which the whole picture shows. */
  get farthest() {
    const { width, height } = this.frame;
    return Math.min(width / this.picture.width, height / this.picture.height, 1.5);
  }

  /** Puts a point of the picture in the middle, as nearly as the picture's edges allow. */
  show(x, y, scale) {
    const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
    this.scale = clamp(scale, this.farthest, View.CLOSEST);
    this.whole = this.scale === this.farthest;
    const [width, height] = [this.frame.width / this.scale, this.frame.height / this.scale];
    const within = (middle, seen, side) => {
      const slack = Math.max((side - seen) / 2 + (this.whole ? 0 : 70 / this.scale), 0);
      return clamp(middle, side / 2 - slack, side / 2 + slack);
    };
    this.x = within(x, width, this.picture.width);
    this.y = within(y, height, this.picture.height);
    this.shown = this.frame;
    const box = [this.x - width / 2, this.y - height / 2, width, height];
    this.svg.setAttribute("viewBox", box.join(" "));
  }

  fit() {
    this.show(0, 0, 0);
  }

  /** The top left stays where it is, so that the map does not jump when the panel grows. */
  resize() {
    const grown = (side) => (this.frame[side] - this.shown[side]) / 2 / this.scale;
    this.show(this.x + grown("width"), this.y + grown("height"), this.whole ? 0 : this.scale);
  }

  /**
   * Brings points into sight, near enough to read if they fit. Does nothing if they are so.
   * If they do not fit, a `focus` stays legible at the cost of the others.
   */
  reveal(points, focus) {
    this.resize();
    const extent = (axis) => {
      const values = points.map((point) => point[axis]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return { middle: (least + most) / 2, size: most - least };
    };
    const [across, down, { width, height }] = [extent("x"), extent("y"), this.frame];
    const fits = (room, size) => Math.max(room - 130, room / 2) / Math.max(size, 1);
    const scale = Math.min(fits(width, across.size), fits(height, down.size), 1);
    const inSight = ({ x, y }) =>
      Math.abs(x - this.x) * this.scale < width / 2 - 20 &&
      Math.abs(y - this.y) * this.scale < height / 2 - 60;
    if (focus && scale < View.LEGIBLE) {
      if (this.scale < View.LEGIBLE || !inSight(focus)) this.show(focus.x, focus.y, View.LEGIBLE);
    } else if (this.scale < View.LEGIBLE * scale || !points.every(inSight)) {
      this.show(across.middle, down.middle, scale);
    }
  }

  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.frame;
    return {
      x: this.x + (clientX - left - width / 2) / this.scale,
      y: this.y + (clientY - top - height / 2) / this.scale,
    };
  }

  /** Zooms so that what was under `from` on the screen comes to lie under `to`. */
  carry(from, to, factor) {
    const held = this.pointAt(from);
    this.show(this.x, this.y, this.scale * factor);
    const now = this.pointAt(to);
    this.show(this.x + held.x - now.x, this.y + held.y - now.y, this.scale);
  }

  zoom(factor) {
    this.show(this.x, this.y, this.scale * factor);
  }

  /** The middle of the fingers, and how far apart they are. */
  grip() {
    const [first, second = first] = this.pointers.values();
    return {
      clientX: (first.clientX + second.clientX) / 2,
      clientY: (first.clientY + second.clientY) / 2,
      spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY),
    };
  }

  press(event) {
    if (event.button !== 0) return;
    this.svg.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, event);
    this.tap = this.pointers.size === 1 ? event : null;
  }

  move(event) {
    if (!this.pointers.has(event.pointerId)) return this.onHover(this.pointAt(event));
    const { tap } = this;
    const strayed = tap && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY);
    if (tap && strayed < View.TAP_SLACK) return;
    this.tap = null;
    this.svg.classList.add("dragging");
    const before = this.grip();
    this.pointers.set(event.pointerId, event);
    const after = this.grip();
    this.carry(before, after, before.spread && after.spread ? after.spread / before.spread : 1);
  }

  release(event) {
    if (!this.pointers.delete(event.pointerId)) return;
    this.svg.classList.remove("dragging");
    if (this.tap && event.type === "pointerup") this.onTap(this.pointAt(event));
    this.tap = null;
  }

  wheel(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with the control key, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 20 : 1) * (event.ctrlKey ? 5 : 1);
    this.carry(event, event, Math.exp(-pixels / 500));
  }

  key(event) {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(factor || way[event.key])) return;
    event.preventDefault();
    const [x, y] = (way[event.key] ?? [0, 0]).map((step) => (step * 80) / this.scale);
    this.show(this.x + x, this.y + y, this.scale * (factor ?? 1));
  }
}
