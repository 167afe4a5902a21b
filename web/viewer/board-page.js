// The standalone page of a board, or of a batch with its Next button.
import { BoardViewer } from "./board.js";
import { copyText, pageData, printDetails } from "./frame.js";

const data = pageData();
const { words } = data;

/** @type {(selector: string) => HTMLElement} */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

// The first board is in the page, to be seen where scripts do not run. The others wait unbuilt.
const sections = [
  part("section"),
  ...[...document.querySelectorAll("template")].flatMap(({ content }) => [...content.children]),
];
/** @type {BoardViewer[]} */
const viewers = [];
/** @type {Map<number, string[]>} The places of each board's uncovered tiles. */
let uncovered = new Map();
let current = 0;
let showsPips = false;

/** @param {number} index */
function show(index) {
  current = index;
  part("main").replaceChildren(...sections.slice(index, index + 1));
  part("#position").textContent = `${index + 1} / ${sections.length}`;
  const places = uncovered.get(index) ?? [];
  const viewer = (viewers[index] ??= new BoardViewer(
    part(".water"),
    JSON.parse(part("section script").textContent ?? ""),
    {
      words,
      answer: part(".answer"),
      bars: part(".bars"),
      uncovered: places,
      onUncover(places) {
        uncovered.set(index, places);
        remember();
      },
    },
  ));
  viewer.uncover(places);
  viewer.showPips(showsPips);
  viewer.hint();
  const copy = part(".copy");
  copy.textContent = words.copy;
  copy.onclick = async () => {
    if (await copyText(part(".code"))) copy.textContent = words.copied;
  };
}

// Phones reload a page that has been out of sight. So the address keeps each board's number and its
// uncovered tiles, the board that shows first: #2/5,3/6,4;1/5,3.
function remember() {
  const others = [...uncovered.keys()].filter((index) => index !== current);
  const boards = [current, ...others].map((index) => [index + 1, ...(uncovered.get(index) ?? [])]);
  const told = boards.filter((board, at) => at === 0 || board.length > 1);
  history.replaceState(null, "", `#${told.map((board) => board.join("/")).join(";")}`);
}

function recall() {
  uncovered = new Map();
  for (const board of location.hash.slice(1).split(";")) {
    const [number, ...places] = board.split("/");
    const index = Math.min(Math.max(Math.trunc(Number(number)) || 1, 1), sections.length) - 1;
    uncovered.set(index, places);
  }
  show([...uncovered.keys()][0] ?? 0);
}

/** @param {number} step */
function turn(step) {
  show((current + step + sections.length) % sections.length);
  scrollTo(0, 0);
  remember();
}

/** @param {boolean} shown */
function setPips(shown) {
  part("#pips").ariaPressed = `${shown}`;
  showsPips = shown;
  viewers[current]?.showPips(shown);
}

part("#previous").onclick = () => turn(-1);
part("#next").onclick = () => turn(1);
part("#pips").onclick = () => setPips(!showsPips);
addEventListener("hashchange", recall);
document.body.classList.add("live");
document.body.classList.toggle("batch", sections.length > 1);
printDetails();
setPips(data.showPips);
recall();
