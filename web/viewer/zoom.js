// Pans and zooms an SVG by mouse, touch and keyboard, and tells a tap from a drag.

/** @typedef {{ x: number, y: number }} Point A point of the picture. */
/** @typedef {{ clientX: number, clientY: number }} Spot A point of the screen. */
/**
 * @typedef {object} ZoomOptions
 * @property {(point: Point, press: PointerEvent) => void} [onTap]
 * @property {(point: Point) => void} [onHover]
 * @property {boolean} [scrolls] While the whole picture shows, a swipe or the wheel moves the page.
 */

export class Zoom {
  static TAP_SLACK = 8;
  static CLOSEST = 4;
  static LEGIBLE = 0.7;

  /** The point in the middle. */
  x = 0;
  y = 0;
  /** Screen pixels a unit. */
  scale = 1;
  whole = true;
  /** @type {Map<number, PointerEvent>} */
  #pointers = new Map();
  /** @type {PointerEvent | null} The press that may yet be a tap. */
  #tap = null;
  #shown = { width: 1, height: 1 };

  /**
   * @param {SVGSVGElement} svg Its size must not follow its viewBox. It has the classes `zoomed`
   *   and `dragging` while it is so.
   * @param {{ width: number, height: number }} picture
   * @param {ZoomOptions} options
   */
  constructor(svg, picture, options = {}) {
    this.svg = svg;
    this.picture = picture;
    this.options = options;
    // Set before the first measurement, since a change has the browser style every shape again.
    this.#claimTouches();
    this.fit();
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#release(event));
    svg.addEventListener("pointercancel", (event) => this.#release(event));
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    svg.addEventListener("keydown", (event) => this.#key(event));
    new ResizeObserver(() => this.resize()).observe(svg);
  }

  get frame() {
    const { left, top, width, height } = this.svg.getBoundingClientRect();
    return { left, top, width: Math.max(width, 1), height: Math.max(height, 1) };
  }

  /**
   * Puts a point of the picture in the middle, as nearly as the picture's edges allow.
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   */
  show(x, y, scale) {
    /** @type {(value: number, least: number, most: number) => number} */
    const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
    const { frame, picture, svg } = this;
    const fitting = Math.min(frame.width / picture.width, frame.height / picture.height);
    const farthest = Math.min(fitting, 1.5);
    this.scale = clamp(scale, farthest, Zoom.CLOSEST);
    this.whole = this.scale === farthest;
    const [width, height] = [frame.width / this.scale, frame.height / this.scale];
    /** @type {(middle: number, seen: number, side: number) => number} */
    const within = (middle, seen, side) => {
      const slack = Math.max((side - seen) / 2 + (this.whole ? 0 : 70 / this.scale), 0);
      return clamp(middle, side / 2 - slack, side / 2 + slack);
    };
    this.x = within(x, width, picture.width);
    this.y = within(y, height, picture.height);
    this.#shown = frame;
    // The picture's own box also fits a sheet of paper, whose shape is not the screen's.
    const box =
      this.scale === fitting
        ? [0, 0, picture.width, picture.height]
        : [this.x - width / 2, this.y - height / 2, width, height];
    svg.setAttribute("viewBox", box.join(" "));
    svg.classList.toggle("zoomed", !this.whole);
    this.#claimTouches();
  }

  #claimTouches() {
    this.svg.style.touchAction = this.whole && this.options.scrolls ? "pan-y" : "none";
  }

  fit() {
    this.show(0, 0, 0);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.show(this.x, this.y, this.scale * factor);
  }

  /** The top left stays where it is, so that the picture does not jump when a panel grows. */
  resize() {
    /** @param {"width" | "height"} side */
    const grown = (side) => (this.frame[side] - this.#shown[side]) / 2 / this.scale;
    this.show(this.x + grown("width"), this.y + grown("height"), this.whole ? 0 : this.scale);
  }

  /** @param {Point} point */
  isInSight({ x, y }) {
    const { width, height } = this.#shown;
    return (
      Math.abs(x - this.x) * this.scale < width / 2 - 20 &&
      Math.abs(y - this.y) * this.scale < height / 2 - 60
    );
  }

  /**
   * Brings points into sight, near enough to read if they fit. Does nothing if they are so.
   * @param {Point[]} points
   * @param {Point} [focus] If they do not fit, this stays legible at the cost of the others.
   */
  reveal(points, focus) {
    this.resize();
    /** @param {"x" | "y"} axis */
    const extent = (axis) => {
      const values = points.map((point) => point[axis]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return { middle: (least + most) / 2, size: most - least };
    };
    const [across, down, { width, height }] = [extent("x"), extent("y"), this.#shown];
    /** @type {(room: number, size: number) => number} */
    const fits = (room, size) => Math.max(room - 130, room / 2) / Math.max(size, 1);
    const scale = Math.min(fits(width, across.size), fits(height, down.size), 1);
    if (focus && scale < Zoom.LEGIBLE) {
      const isLegible = this.scale >= Zoom.LEGIBLE && this.isInSight(focus);
      if (!isLegible) this.show(focus.x, focus.y, Zoom.LEGIBLE);
    } else if (this.scale < Zoom.LEGIBLE * scale || points.some((at) => !this.isInSight(at))) {
      this.show(across.middle, down.middle, scale);
    }
  }

  /** @param {Spot} spot */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.frame;
    return {
      x: this.x + (clientX - left - width / 2) / this.scale,
      y: this.y + (clientY - top - height / 2) / this.scale,
    };
  }

  /**
   * Zooms so that what was under `from` comes to lie under `to`.
   * @param {Spot} from
   * @param {Spot} to
   * @param {number} factor
   */
  #carry(from, to, factor) {
    const held = this.pointAt(from);
    this.zoom(factor);
    const now = this.pointAt(to);
    this.show(this.x + held.x - now.x, this.y + held.y - now.y, this.scale);
  }

  /** The middle of the fingers, and how far apart they are. */
  #grip() {
    const [first, second = first] = /** @type {[Spot, Spot?]} */ (
      /** @type {Spot[]} */ ([...this.#pointers.values()])
    );
    return {
      clientX: (first.clientX + second.clientX) / 2,
      clientY: (first.clientY + second.clientY) / 2,
      spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY),
    };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.svg.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    this.#tap = this.#pointers.size === 1 ? event : null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#pointers.has(event.pointerId)) return this.options.onHover?.(this.pointAt(event));
    const tap = this.#tap;
    const strayed = tap ? Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) : 0;
    if (tap && strayed < Zoom.TAP_SLACK) return;
    this.#tap = null;
    this.svg.classList.add("dragging");
    const before = this.#grip();
    this.#pointers.set(event.pointerId, event);
    const after = this.#grip();
    this.#carry(before, after, before.spread && after.spread ? after.spread / before.spread : 1);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    this.svg.classList.remove("dragging");
    const tap = this.#tap;
    this.#tap = null;
    if (tap && event.type === "pointerup") this.options.onTap?.(this.pointAt(event), tap);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (this.whole && this.options.scrolls && !event.ctrlKey) return;
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with the control key, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 20 : 1) * (event.ctrlKey ? 5 : 1);
    this.#carry(event, event, Math.exp(-pixels / 500));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = wayOf(event);
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
    if (!factor && !way) return;
    event.preventDefault();
    const [{ x, y }, step] = [way ?? { x: 0, y: 0 }, 80 / this.scale];
    this.show(this.x + x * step, this.y + y * step, this.scale * (factor ?? 1));
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {Point | undefined} The way that an arrow key points.
 */
export function wayOf(event) {
  return {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  }[event.key];
}
