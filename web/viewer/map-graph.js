// A map as its page knows it: spaces with their ways out, found by name, by place or by route.
// Folded names, the order of ties and the refusals come from the core, with the page.

/**
 * One direction of a link. Here and below, indexes count from 0, and false stands for a blank.
 * @typedef {object} Direction
 * @property {string} says Its columns, in words.
 * @property {number[]} types
 * @property {(number | false)[]} weights
 * @property {number} rank Its place among the connections that leave its space.
 */
/**
 * @typedef {object} SpaceData
 * @property {string} name
 * @property {string} folded
 * @property {string[]} aliases Its label and its id, folded.
 * @property {number} rank Of two spaces as far from the start, a route takes the lower first.
 * @property {string} [label]
 * @property {(string | false)[]} facts
 * @property {boolean} [undeclared]
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} stretch
 * @property {[number, number, number, number]} [box] Of its label.
 */
/** @typedef {{ from: number, to: number, d: string, there: Direction, back?: Direction }} Link */
/** @typedef {{ message: string, where: string }} Remark */
/** @typedef {Remark & { color: string, spaces: number[], links: number[] }} Mistake */
/**
 * A column that a route can count, with what `path` says against it: over all connections, and
 * over those of each type.
 * @typedef {{ name: string, refusal: Remark[], refusals: Remark[][] }} Weight
 */
/**
 * @typedef {"route" | "one_step" | "many_steps" | "one_way" | "undeclared" | "more" | "no_match"
 *   | "neighbors" | "route_from" | "route_pick" | "no_route" | "no_weight" | "via" | "weight"
 *   | "fewest_steps" | "close"} MapWord
 */
/**
 * @typedef {object} MapData
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {string} accent
 * @property {Record<MapWord, string>} words
 * @property {string[]} columns
 * @property {string[]} types
 * @property {Weight[]} weights
 * @property {[string, string][]} letters A folded text, and the characters that fold to it.
 * @property {SpaceData[]} spaces
 * @property {Link[]} links
 * @property {Mistake[]} problems
 */
/** @typedef {SpaceData & { exits: Exit[] }} Space */
/** @typedef {Direction & { link: Link, from: Space, to: Space }} Exit */
/** @typedef {{ space: Space, cost: number, steps: number, exit?: Exit, before?: Arrival }} Arrival */
/** @typedef {{ barred: Set<number>, weight?: Weight }} Terms The types not to use, and what counts. */

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} index One that is known to be in the list.
 */
export function itemAt(items, index) {
  return /** @type {Item} */ (items[index]);
}

/** @type {(a: Arrival, b: Arrival) => number} */
const byArrival = (a, b) => a.cost - b.cost || a.steps - b.steps || a.space.rank - b.space.rank;

/**
 * @param {Arrival[]} waiting In order, with the first to be taken at the end.
 * @param {Arrival} arrival
 */
function enqueue(waiting, arrival) {
  let [low, high] = [0, waiting.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (byArrival(itemAt(waiting, middle), arrival) > 0) low = middle + 1;
    else high = middle;
  }
  waiting.splice(low, 0, arrival);
}

export class MapGraph {
  /** @type {Map<string, string>} */
  #letters = new Map();

  /** @param {MapData} data */
  constructor(data) {
    this.data = data;
    /** @type {Space[]} */
    this.spaces = data.spaces.map((space) => ({ ...space, exits: [] }));
    for (const link of data.links) {
      const [from, to] = [itemAt(this.spaces, link.from), itemAt(this.spaces, link.to)];
      from.exits.push({ link, from, to, ...link.there });
      if (link.back && from !== to) to.exits.push({ link, from: to, to: from, ...link.back });
    }
    for (const { exits } of this.spaces) exits.sort((a, b) => a.rank - b.rank);
    for (const [folded, characters] of data.letters) {
      for (const character of characters) this.#letters.set(character, folded);
    }
  }

  /**
   * The spaces whose name holds the query. The one that the command would take comes first.
   * @param {string} query
   */
  search(query) {
    const folded =
      [...query].map((letter) => this.#letters.get(letter) ?? letter).join("") || query;
    /** @param {string} name Among digits the punctuation counts: 1.5 is not 15. */
    const numbers = (name) => `${name.match(/^-(?=\.?\d)|\d+/g)}`;
    /** @type {((space: Space) => boolean)[]} */
    const tests = [
      (space) => space.name === query,
      (space) => space.folded === folded && numbers(space.name) === numbers(query),
      (space) => space.aliases.includes(folded),
      (space) => space.folded.startsWith(folded),
      (space) => space.folded.includes(folded) || space.name.includes(query),
      (space) => space.aliases.some((alias) => alias.includes(folded)),
    ];
    return [...new Set(tests.flatMap((test) => this.spaces.filter(test)))];
  }

  /**
   * The space whose symbol or label is nearest to a point, if one is within reach.
   * @param {{ x: number, y: number }} point
   * @param {number} reach
   */
  spaceAt({ x, y }, reach) {
    let nearest;
    for (const space of this.spaces) {
      const across = Math.max(Math.abs(x - space.x) - space.stretch, 0);
      let distance = Math.hypot(across, y - space.y) - space.radius;
      const [left, top, width, height] = space.box ?? [0, 0, -1, -1];
      if (x >= left && x <= left + width && y >= top && y <= top + height) {
        distance = Math.min(distance, 0);
      }
      if (distance < reach) [nearest, reach] = [space, distance];
    }
    return nearest;
  }

  /** @param {Mistake} mistake */
  spacesOf(mistake) {
    const links = mistake.links.map((index) => itemAt(this.data.links, index));
    const indexes = [...mistake.spaces, ...links.flatMap((link) => [link.from, link.to])];
    return indexes.map((index) => itemAt(this.spaces, index));
  }

  /**
   * Why no route can be given on these terms; empty if one can.
   * @param {Terms} terms
   */
  refusal({ barred, weight }) {
    if (!weight || barred.size === 0) return weight?.refusal ?? [];
    return weight.refusals.filter((_, type) => !barred.has(type)).flat();
  }

  /**
   * The route that `path` gives: the cheapest, then the one with the fewest steps.
   * @param {Space} start
   * @param {Space} goal
   * @param {Terms} terms They must have no refusal.
   * @returns {{ exits: Exit[], cost: number } | undefined}
   */
  route(start, goal, { barred, weight }) {
    const column = weight && this.data.weights.indexOf(weight);
    /** @type {Arrival[]} */
    const waiting = [{ space: start, cost: 0, steps: 0 }];
    const best = new Map([[start, waiting[0]]]);
    for (let here; (here = waiting.pop());) {
      if (here !== best.get(here.space)) continue;
      if (here.space === goal) {
        const exits = [];
        for (let at = here; at.exit && at.before; at = at.before) exits.push(at.exit);
        return { exits: exits.reverse(), cost: here.cost };
      }
      for (const exit of here.space.exits) {
        if (exit.types.every((type) => barred.has(type))) continue;
        const cost = here.cost + (column === undefined ? 1 : Number(exit.weights[column]));
        const offer = { space: exit.to, cost, steps: here.steps + 1, exit, before: here };
        const known = best.get(exit.to);
        if (known && byArrival(offer, known) >= 0) continue;
        best.set(exit.to, offer);
        enqueue(waiting, offer);
      }
    }
    return undefined;
  }
}
