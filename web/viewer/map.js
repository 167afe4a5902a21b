// The viewer of a map: what its panel and its overlay show for a space, a route or a problem.

import { element, phrase, shape } from "./frame.js";
import { MapGraph, itemAt } from "./map-graph.js";
import { Zoom } from "./zoom.js";

/** @import { Exit, Link, MapData, Mistake, Remark, Space, Terms } from "./map-graph.js" */

const FINGER = 22;
const MOST_MATCHES = 30;
const MANY_TEXTS = 1000;
const SMALLEST_READ = 0.5;
const WIDEST_TEXT = 240;

/**
 * @param {Partial<HTMLButtonElement>} properties
 * @param {(event: MouseEvent) => void} onclick
 * @param {(Node | string)[]} children
 */
function actionButton(properties, onclick, ...children) {
  return element("button", { type: "button", onclick, ...properties }, ...children);
}

/** @type {(id: string, children: Node[]) => HTMLElement} */
const chips = (id, children) => element("div", { id, className: "chips" }, ...children);

/** @type {(remark: Remark) => HTMLElement} */
const remarkOf = ({ message, where }) => element("span", {}, message, element("small", {}, where));

/** @param {Space} space */
function ring(space, kind = "") {
  const [radius, half] = [space.radius + 3, space.radius + 3 + space.stretch];
  const box = { x: space.x - half, y: space.y - radius, width: 2 * half, height: 2 * radius };
  return shape("rect", { ...box, rx: radius, class: `ring ${kind}` });
}

/**
 * A browser sets every text of a picture anew at each change of scale. So a large map shows only the
 * texts that are in sight, and none while they are both many and too small to read.
 * @param {Zoom} zoom
 */
function showTextsInSight(zoom) {
  const texts = [...zoom.svg.querySelectorAll("text")].map((node) => {
    return { node, x: Number(node.getAttribute("x")), y: Number(node.getAttribute("y")) };
  });
  if (texts.length <= MANY_TEXTS) return;
  const update = () => {
    const { x, y, width, height } = zoom.svg.viewBox.baseVal;
    /** @type {(at: number, start: number, size: number) => boolean} */
    const isNear = (at, start, size) => Math.abs(at - start - size / 2) < (size + WIDEST_TEXT) / 2;
    const shown = new Set(texts.filter((at) => isNear(at.x, x, width) && isNear(at.y, y, height)));
    if (shown.size > MANY_TEXTS && zoom.scale < SMALLEST_READ) shown.clear();
    for (const text of texts) text.node.classList.toggle("unseen", !shown.has(text));
  };
  new MutationObserver(update).observe(zoom.svg, { attributeFilter: ["viewBox"] });
  update();
}

export class MapViewer {
  /** @type {Space | undefined} Of the route whose goal is being picked. */
  #start;
  /** @type {Terms} */
  #terms = { barred: new Set() };
  /** @type {Element | null} What had the focus before the detail took it. */
  #opener = null;
  /** It lies under the spaces and their labels, so that it hides neither. */
  #overlay = shape("g", { id: "overlay" });

  /**
   * @param {HTMLElement} root Holds the stage of a map's page, and a panel with `#home`, which is
   *   the host's to fill, and `#detail`.
   * @param {MapData} data
   */
  constructor(root, data) {
    this.root = root;
    this.data = data;
    this.graph = new MapGraph(data);
    const svg = (this.svg = /** @type {SVGSVGElement} */ (root.querySelector("#map")));
    svg.insertBefore(this.#overlay, svg.querySelector(".spaces"));
    this.#overlay.style.stroke = data.accent;
    svg.tabIndex = 0;
    svg.role = "img";
    svg.ariaLabel = data.title;
    /** @type {Zoom} */
    this.zoom = new Zoom(svg, data, {
      onTap: (point) => this.#choose(this.graph.spaceAt(point, FINGER / this.zoom.scale)),
      onHover: (point) => {
        svg.style.cursor = this.graph.spaceAt(point, 4 / this.zoom.scale) ? "pointer" : "";
      },
    });
    showTextsInSight(this.zoom);
    svg.addEventListener("pointerdown", () => this.#closeSearch());
    // The focus that a tap has put on its answer would go back to the picture.
    svg.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    this.search = /** @type {HTMLInputElement} */ (this.#part("search"));
    this.search.oninput = () => this.#showMatches();
    this.#part("finder").onkeydown = (event) => this.#walkMatches(event);
    this.#part("zoom-in").onclick = () => this.zoom.zoom(1.6);
    this.#part("zoom-out").onclick = () => this.zoom.zoom(1 / 1.6);
    this.#part("zoom-fit").onclick = () => this.zoom.fit();
    root.onkeydown = (event) => {
      if (event.key === "Escape") this.close();
    };
  }

  /** Gives the panel back to its host. */
  close() {
    const detail = this.#part("detail");
    const hadFocus = [detail, this.#part("matches")].some((part) => part.matches(":focus-within"));
    this.#start = undefined;
    this.#closeSearch();
    this.#highlight([], []);
    detail.replaceChildren();
    this.#part("home").hidden = false;
    const opener = this.#opener;
    const canReturn = opener instanceof HTMLElement && opener.matches("#home *");
    if (hadFocus) (canReturn ? opener : this.svg).focus();
  }

  /** @param {Mistake} mistake */
  showProblem(mistake) {
    const spaces = this.graph.spacesOf(mistake);
    const links = mistake.links.map((index) => itemAt(this.data.links, index));
    const rings = spaces.map((space) => ring(space));
    this.#highlight(links, rings);
    if (spaces.length > 0) this.zoom.reveal(spaces);
  }

  /**
   * A button for each problem that a test chooses.
   * @param {(spaces: Space[]) => boolean} isChosen
   */
  problemRows(isChosen = () => true) {
    return this.data.problems.flatMap((mistake, index) => {
      const spaces = this.graph.spacesOf(mistake);
      if (!isChosen(spaces)) return [];
      const badge = element("span", { className: "badge" }, `${index + 1}`);
      badge.style.background = mistake.color;
      const show = () => this.showProblem(mistake);
      return actionButton({ disabled: spaces.length === 0 }, show, badge, remarkOf(mistake));
    });
  }

  /** @param {string} id */
  #part(id) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`#${id}`));
  }

  /**
   * @param {Link[]} links
   * @param {SVGElement[]} rings
   */
  #highlight(links, rings, kind = "") {
    const traces = links.map((link) => shape("path", { d: link.d, class: `link ${kind}` }));
    this.#overlay.replaceChildren(...traces, ...rings);
    this.svg.querySelector(".links")?.setAttribute("opacity", links.length > 0 ? "0.4" : "1");
  }

  /**
   * Fills the panel, and puts the focus on its title.
   * @param {string} title
   * @param {Node[]} actions
   * @param {Node[]} children
   */
  #showDetail(title, actions, ...children) {
    const [home, ariaLabel] = [this.#part("home"), this.data.words.close];
    if (!home.hidden) this.#opener = document.activeElement;
    const name = element("h2", { tabIndex: -1 }, title);
    const close = actionButton({ className: "close", ariaLabel }, () => this.close(), "×");
    const heading = element("div", { className: "heading" }, name, ...actions, close);
    this.#part("detail").replaceChildren(heading, ...children);
    home.hidden = true;
    this.#part("panel").scrollTop = 0;
    name.focus({ preventScroll: true });
  }

  /**
   * A tap or a search ends the route that is being picked, or else shows the space.
   * @param {Space | undefined} space
   */
  #choose(space) {
    if (space && this.#start) this.#showRoute(this.#start, space);
    else if (space) this.#showSpace(space);
    else if (!this.#start) this.close();
  }

  /** @param {Space} space */
  #factsOf(space) {
    const facts = element("dl", { id: "facts" });
    space.facts.forEach((value, index) => {
      const column = itemAt(this.data.columns, index).replaceAll("_", " ");
      if (value !== false) facts.append(element("dt", {}, column), element("dd", {}, value));
    });
    return space.undeclared ? element("p", {}, this.data.words.undeclared) : facts;
  }

  /** @param {Exit} exit */
  #exitButton({ link, to, says }) {
    const note = [says, link.back ? "" : this.data.words.one_way].filter(Boolean).join(", ");
    return actionButton({}, () => this.#showSpace(to), to.name, element("small", {}, note));
  }

  /** @param {Space} space */
  #showSpace(space) {
    const { words } = this.data;
    const neighbors = [...new Set(space.exits.map((exit) => exit.to))];
    const exits = space.exits.map((exit) => this.#exitButton(exit));
    /** @param {MouseEvent} event A click that a key made has no count. */
    const start = (event) => this.#startRoute(space, event.detail === 0);
    this.#showDetail(
      space.name,
      [actionButton({ id: "route-from", className: "primary" }, start, words.route_from)],
      this.#factsOf(space),
      element("div", { className: "rows" }, ...this.problemRows((at) => at.includes(space))),
      element("h3", {}, `${words.neighbors} (${neighbors.length})`),
      chips("neighbors", exits),
    );
    const links = space.exits.map((exit) => exit.link);
    this.#highlight(links, [...neighbors.map((other) => ring(other, "neighbor")), ring(space)]);
    this.zoom.reveal([space, ...neighbors], space);
  }

  /**
   * @param {Space} space
   * @param {boolean} isByKey
   */
  #startRoute(space, isByKey) {
    this.#start = space;
    const prompt = phrase(this.data.words.route_pick, { from: space.name });
    this.#showDetail(space.name, [], element("p", { role: "status" }, prompt));
    this.#highlight([], [ring(space)]);
    if (isByKey) this.search.focus();
  }

  /** @param {number} cost */
  #costInWords(cost) {
    const [{ words }, { weight }] = [this.data, this.#terms];
    if (weight) return `${weight.name} ${Number.isInteger(cost) ? cost : +cost.toPrecision(12)}`;
    return phrase(cost === 1 ? words.one_step : words.many_steps, { count: cost });
  }

  /**
   * The buttons that choose how a route may travel and what it counts.
   * @param {() => void} again
   */
  #routeChoices(again) {
    const [{ words, types, weights }, terms] = [this.data, this.#terms];
    /** @type {(id: string, name: string, pressed: boolean, change: () => void) => Node} */
    const toggle = (id, name, pressed, change) => {
      const press = () => {
        change();
        again();
        this.#part(id).focus();
      };
      return actionButton({ id, ariaPressed: `${pressed}` }, press, name);
    };
    const via = types.map((name, type) =>
      toggle(`via-${type}`, name, !terms.barred.has(type), () => {
        if (!terms.barred.delete(type)) terms.barred.add(type);
      }),
    );
    const counts = [undefined, ...weights].map((weight, index) =>
      toggle(`weight-${index}`, weight?.name ?? words.fewest_steps, terms.weight === weight, () => {
        terms.weight = weight;
      }),
    );
    /** @type {(id: "via" | "weight", buttons: Node[]) => Node[]} */
    const section = (id, buttons) =>
      buttons.length > 1 ? [element("h3", {}, words[id]), chips(id, buttons)] : [];
    return [...section("via", via), ...section("weight", counts)];
  }

  /**
   * @param {Space} start
   * @param {Space} goal
   */
  #showRoute(start, goal) {
    this.#start = undefined;
    const { words } = this.data;
    const refusal = this.graph.refusal(this.#terms);
    const route = refusal.length > 0 ? undefined : this.graph.route(start, goal, this.#terms);
    const stops = route ? [start, ...route.exits.map((exit) => exit.to)] : [start, goal];
    const names = { from: start.name, to: goal.name, weight: this.#terms.weight?.name ?? "" };
    const title = route
      ? phrase(words.route, { ...names, cost: this.#costInWords(route.cost) })
      : phrase(refusal.length > 0 ? words.no_weight : words.no_route, names);
    const reasons = refusal.map((remark) => element("p", {}, remarkOf(remark)));
    const buttons = stops.map((stop) => actionButton({}, () => this.#showSpace(stop), stop.name));
    this.#showDetail(
      title,
      [],
      element("div", { id: "refusal", className: "rows" }, ...reasons),
      chips("stops", route ? buttons : []),
      ...this.#routeChoices(() => this.#showRoute(start, goal)),
    );
    const rings = stops.map((stop) => ring(stop));
    this.#highlight(route?.exits.map((exit) => exit.link) ?? [], rings, "route");
    this.zoom.reveal(stops);
  }

  #closeSearch() {
    this.search.value = "";
    this.#showMatches();
  }

  #showMatches() {
    const [{ words }, query] = [this.data, this.search.value.trim()];
    const matches = query ? this.graph.search(query) : [];
    /** @type {Node[]} */
    const rows = matches.slice(0, MOST_MATCHES).map((space) => {
      const pick = () => {
        this.#closeSearch();
        this.#choose(space);
      };
      return actionButton({}, pick, space.name, element("small", {}, space.label ?? ""));
    });
    const count = matches.length - rows.length;
    const note = rows.length === 0 ? words.no_match : count > 0 && phrase(words.more, { count });
    if (note) rows.push(element("p", { role: "status" }, note));
    this.#part("matches").replaceChildren(...(query ? rows : []));
    this.#part("matches").hidden = !query;
  }

  /** @param {KeyboardEvent} event */
  #walkMatches(event) {
    /** @type {HTMLElement[]} */
    const stops = [this.search, ...this.#part("matches").querySelectorAll("button")];
    const at = stops.findIndex((stop) => stop === event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[at + step]?.focus();
    else if (event.key === "Enter" && at === 0 && !event.isComposing) stops[1]?.click();
    else return;
    event.preventDefault();
  }
}
