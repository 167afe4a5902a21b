// The boards of a page: tap a corner, uncover a face-down tile, go on to the next board.

const { words, showPips } = pageData();
const CORNER_REACH = 44; // in the drawing's units: nearly half the way to the next corner

/** Lets a shape be tapped, and reached and pressed from the keyboard. */
function makeButton(node, label, action) {
  node.setAttribute("role", "button");
  node.setAttribute("tabindex", 0);
  node.setAttribute("aria-label", label);
  node.addEventListener("click", action);
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    action();
  });
}

function colored(className, color) {
  const node = element("span", { className });
  node.style.background = color;
  return node;
}

function chip(text, color) {
  return element("li", {}, ...(color ? [colored("swatch", color)] : []), text);
}

function tileChip(tile) {
  if (tile.face_down) return chip(words.face_down);
  return chip(tile.roll ? `${tile.name} ${tile.roll}` : tile.name, tile.color);
}

function pipsText(pips) {
  return phrase(pips === 1 ? words.one_pip : words.pips, { pips });
}

class Board {
  constructor(section) {
    this.section = section;
    Object.assign(this, JSON.parse(this.part("script").textContent));
    this.badges = shape("g", { class: "badges" });
    this.targets = this.corners.map((corner) => this.target(corner));
    this.part(".island").append(this.badges, ...this.targets);
    this.uncovered = [];
    for (const tile of this.tiles.filter((tile) => tile.face_down)) {
      makeButton(this.cover(tile), `${words.face_down} ${tile.place}`, () => {
        this.uncover([tile.place]);
        this.part(".chosen")?.classList.remove("chosen");
        this.tell(words.uncovered, [tileChip(tile)]);
        remember();
      });
    }
    this.refresh();
  }

  part(selector) {
    return this.section.querySelector(selector);
  }

  cover(tile) {
    return this.part(`.cover[data-place="${tile.place}"]`);
  }

  face(tile) {
    const holder = element("template", { innerHTML: this.faces });
    return holder.content.querySelector(`[data-place="${tile.place}"]`);
  }

  target(corner) {
    const { x: cx, y: cy, name } = corner;
    const target = shape("g", { class: "corner", "data-corner": name });
    target.append(
      shape("circle", { class: "reach", cx, cy, r: CORNER_REACH }),
      shape("circle", { class: "halo", cx, cy, r: 29 }),
      shape("circle", { class: "ring", cx, cy, r: 29 }),
    );
    makeButton(target, phrase(words.corner, { name }), () => this.choose(corner, target));
    return target;
  }

  tilesAt(corner) {
    return corner.tiles.map((index) => this.tiles[index]);
  }

  pipsAt(corner) {
    return this.tilesAt(corner).reduce((sum, tile) => sum + (tile.face_down ? 0 : tile.pips), 0);
  }

  tell(heading, chips) {
    this.part(".answer").replaceChildren(
      element("strong", {}, heading),
      element("ul", { className: "chips" }, ...chips),
    );
  }

  choose(corner, target) {
    this.part(".chosen")?.classList.remove("chosen");
    target.classList.add("chosen");
    const tiles = this.tilesAt(corner).filter((tile) => tile.face_down || tile.land);
    this.tell(pipsText(this.pipsAt(corner)), [
      ...tiles.map(tileChip),
      ...corner.notes.map((note) => chip(note)),
    ]);
  }

  uncover(places) {
    for (const tile of this.tiles.filter((tile) => tile.face_down && places.includes(tile.place))) {
      tile.face_down = false;
      this.cover(tile).replaceWith(this.face(tile));
      this.uncovered.push(tile.place);
    }
    this.refresh();
  }

  // Nothing that is shown may count a tile that is still face down.
  refresh() {
    this.corners.forEach((corner, index) => {
      const isKnown = this.tilesAt(corner).some((tile) => tile.land && !tile.face_down);
      this.targets[index].toggleAttribute("hidden", !isKnown);
    });
    const marked = this.corners.filter((corner) => !corner.roll && this.pipsAt(corner) > 0);
    this.badges.replaceChildren(
      ...marked.map((corner) =>
        shape("use", { href: `#pips-${this.pipsAt(corner)}`, x: corner.x, y: corner.y }),
      ),
    );
    this.part(".bars").replaceChildren(...this.bars());
  }

  bars() {
    const totals = this.resources.map(() => 0);
    for (const tile of this.tiles) {
      if (tile.roll && !tile.face_down) totals[tile.resource] += tile.pips;
    }
    return this.resources.flatMap(({ name, color }, index) => {
      if (totals[index] === 0) return [];
      const bar = colored("bar", color);
      bar.style.width = `${(80 * totals[index]) / Math.max(...totals)}%`;
      return [element("dt", {}, name), element("dd", {}, bar, `${totals[index]}`)];
    });
  }
}

// The first board is in the page, to be seen where scripts do not run. The others wait unbuilt.
const main = document.querySelector("main");
const sections = [
  main.querySelector("section"),
  ...[...document.querySelectorAll("template")].map((template) => template.content.firstChild),
];
const boards = [];
const controls = Object.fromEntries(
  ["previous", "next", "position", "pips"].map((id) => [id, document.getElementById(id)]),
);
let current = 0;

function show(index) {
  current = (index + sections.length) % sections.length;
  main.replaceChildren(sections[current]);
  boards[current] ??= new Board(sections[current]);
  controls.position.textContent = `${current + 1} / ${sections.length}`;
}

// The address keeps the board and its uncovered tiles, as #2/5,3/6,4, for phones reload a page
// that has been out of sight.
function remember() {
  location.replace(`#${[current + 1, ...boards[current].uncovered].join("/")}`);
}

function recall() {
  const [number, ...places] = location.hash.slice(1).split("/");
  show(Math.min(Math.max(Number.parseInt(number, 10) || 1, 1), sections.length) - 1);
  boards[current].uncover(places);
}

function turn(step) {
  show(current + step);
  scrollTo(0, 0);
  remember();
}

function setPips(shown) {
  controls.pips.setAttribute("aria-pressed", shown);
  document.body.classList.toggle("with-pips", shown);
}

controls.previous.addEventListener("click", () => turn(-1));
controls.next.addEventListener("click", () => turn(1));
controls.pips.addEventListener("click", () => setPips(!document.body.matches(".with-pips")));
document.body.classList.add("live");
document.body.classList.toggle("batch", sections.length > 1);
setPips(showPips);
recall();
