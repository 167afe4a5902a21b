// The map's page: what the panel and the overlay show for a space, a route or a problem.

const data = pageData();
const { words } = data;
const graph = new Graph(data);
const byId = (id) => document.getElementById(id);
const svg = byId("map");
const overlay = svg.insertBefore(svgElement("g", { id: "overlay" }), svg.querySelector(".spaces"));

const FINGER = 22;
const MOST_MATCHES = 30;

/** The start of the route that is being picked or shown, and how it may travel. */
const trip = { start: null, barred: new Set(), weight: false };

const view = new View(svg, data, {
  onTap: (point) => choose(graph.spaceAt(point, FINGER / view.scale)),
  onHover: (point) => svg.classList.toggle("over-space", !!graph.spaceAt(point, 4 / view.scale)),
});

function svgElement(tag, attributes) {
  const node = document.createElementNS(svg.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function button(properties, onclick, ...children) {
  return element("button", { type: "button", onclick, ...properties }, ...children);
}

function chips(id, children) {
  return element("div", { id, className: "chips" }, ...children);
}

function ring(space, kind = "") {
  const [radius, half] = [space.radius + 3, space.radius + 3 + space.stretch];
  const box = { x: space.x - half, y: space.y - radius, width: 2 * half, height: 2 * radius };
  return svgElement("rect", { ...box, rx: radius, class: `ring ${kind}` });
}

/** The overlay lies under the spaces and their labels, so that it hides neither. */
function highlight(links, rings, kind = "") {
  const traces = links.map((link) => svgElement("path", { d: link.d, class: `link ${kind}` }));
  overlay.replaceChildren(...traces, ...rings);
  svg.classList.toggle("focused", links.length > 0);
}

function showPanel(title, actions, ...children) {
  const close = button({ className: "close", ariaLabel: words.close }, goHome, "×");
  const heading = element("div", { className: "heading" }, element("h1", {}, title), ...actions);
  heading.append(close);
  byId("detail").replaceChildren(heading, ...children);
  byId("home").hidden = true;
  byId("panel").scrollTop = 0;
}

function goHome() {
  trip.start = null;
  highlight([], []);
  byId("detail").replaceChildren();
  byId("home").hidden = false;
}

/** A tap or a search ends the route that is being picked, or else shows the space. */
function choose(space) {
  if (space && trip.start && space !== trip.start) showRoute(trip.start, space);
  else if (space && !trip.start) showSpace(space);
  else if (!trip.start) goHome();
}

function factsOf(space) {
  const facts = element("dl", { id: "facts" });
  space.facts.forEach((value, index) => {
    const column = data.columns[index].replaceAll("_", " ");
    if (value !== false) facts.append(element("dt", {}, column), element("dd", {}, value));
  });
  if (space.undeclared) facts.append(element("dt", {}, words.undeclared));
  return facts;
}

function exitButton({ link, to, says }) {
  const note = [says, link.back ? "" : words.one_way].filter(Boolean).join(", ");
  return button({}, () => showSpace(to), to.name, element("small", {}, note));
}

function showSpace(space) {
  const neighbors = [...new Set(space.exits.map((exit) => exit.to))];
  const links = space.exits.map((exit) => exit.link);
  const start = () => startRoute(space);
  const problems = data.problems.filter((problem) => spacesOf(problem).includes(space));
  showPanel(
    space.name,
    [button({ id: "route-from", className: "primary" }, start, words.route_from)],
    factsOf(space),
    element("div", { className: "rows" }, ...problems.map(problemRow)),
    element("h2", {}, `${words.neighbors} (${neighbors.length})`),
    chips("neighbors", space.exits.map(exitButton)),
  );
  highlight(links, [...neighbors.map((other) => ring(other, "neighbor")), ring(space)]);
  view.reveal([space, ...neighbors], space);
}

function startRoute(space) {
  trip.start = space;
  showPanel(space.name, [], element("p", {}, phrase(words.route_pick, { from: space.name })));
  highlight([], [ring(space)]);
}

function costOf(exit) {
  if (trip.barred.has(exit.type)) return Infinity;
  const cost = trip.weight === false ? 1 : exit.weights[trip.weight];
  return cost === false || cost < 0 ? Infinity : cost;
}

function costInWords(cost) {
  if (trip.weight !== false) return `${data.weights[trip.weight]} ${+cost.toPrecision(12)}`;
  return phrase(cost === 1 ? words.one_step : words.many_steps, { count: cost });
}

/** The buttons that choose how a route may travel and what it counts. */
function routeChoices(again) {
  const toggle = (name, pressed, change) =>
    button({ ariaPressed: `${pressed}` }, () => again(change()), name);
  const types = data.types.map((name, type) =>
    toggle(name, !trip.barred.has(type), () => trip.barred.delete(type) || trip.barred.add(type)),
  );
  const weights = [false, ...data.weights.keys()].map((weight) => {
    const name = data.weights[weight] ?? words.fewest_steps;
    return toggle(name, trip.weight === weight, () => (trip.weight = weight));
  });
  const section = (id, buttons) =>
    buttons.length > 1 ? [element("h2", {}, words[id]), chips(id, buttons)] : [];
  return [...section("via", types), ...section("weight", weights)];
}

function showRoute(start, goal) {
  trip.start = null;
  const route = graph.route(start, goal, costOf);
  const stops = route ? [start, ...route.exits.map((exit) => exit.to)] : [start, goal];
  const names = { from: start.name, to: goal.name };
  const title = route
    ? phrase(words.route, { ...names, cost: costInWords(route.cost) })
    : phrase(words.no_route, names);
  const buttons = stops.map((stop) => button({}, () => showSpace(stop), stop.name));
  const again = () => {
    const { scrollTop } = byId("panel");
    showRoute(start, goal);
    byId("panel").scrollTop = scrollTop;
  };
  showPanel(title, [], element("p"), chips("stops", route ? buttons : []), ...routeChoices(again));
  const links = route ? route.exits.map((exit) => exit.link) : [];
  highlight(links, stops.map((stop) => ring(stop)), "route");
  view.reveal(stops);
}

function spacesOf(problem) {
  const ends = problem.links.flatMap((index) => [graph.links[index].from, graph.links[index].to]);
  return [...problem.spaces.map((index) => graph.spaces[index]), ...ends];
}

function showProblem(problem) {
  const spaces = spacesOf(problem);
  const links = problem.links.map((index) => graph.links[index]);
  highlight(links, spaces.map((space) => ring(space)));
  view.reveal(spaces);
}

function problemRow(problem) {
  const badge = element("span", { className: "badge" }, `${data.problems.indexOf(problem) + 1}`);
  badge.style.background = problem.color;
  const said = element("span", {}, problem.message, element("small", {}, problem.where));
  const disabled = spacesOf(problem).length === 0;
  return button({ disabled }, () => showProblem(problem), badge, said);
}

function closeSearch() {
  byId("search").value = "";
  byId("matches").hidden = true;
}

function pickMatch(space) {
  closeSearch();
  byId("search").blur();
  choose(space);
}

function showMatches() {
  const query = byId("search").value.trim();
  const matches = query ? graph.search(query).slice(0, MOST_MATCHES) : [];
  const rows = matches.map((space) =>
    button({}, () => pickMatch(space), space.name, element("small", {}, space.label ?? "")),
  );
  byId("matches").replaceChildren(...(rows.length ? rows : [element("p", {}, words.no_match)]));
  byId("matches").hidden = !query;
}

byId("search").addEventListener("input", showMatches);
byId("search").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || byId("matches").hidden) return;
  byId("matches").querySelector("button")?.click();
});
svg.addEventListener("pointerdown", closeSearch);
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  closeSearch();
  goHome();
});
byId("zoom-in").onclick = () => view.zoom(1.6);
byId("zoom-out").onclick = () => view.zoom(1 / 1.6);
byId("zoom-fit").onclick = () => view.fit();
byId("problem-rows")?.append(...data.problems.map(problemRow));
// Beside the map there is room for the legend; below it, on a phone, there is none.
if (byId("panel").offsetTop === 0) byId("legend")?.setAttribute("open", "");
svg.tabIndex = 0;
svg.setAttribute("aria-label", document.title);
