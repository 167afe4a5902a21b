// The map as the page knows it: spaces with their ways out, found by name, by place or by route.

class Graph {
  constructor({ spaces, links }) {
    this.spaces = spaces.map((space) => ({ ...space, exits: [], folded: Graph.fold(space.name) }));
    this.links = links.map((link) => ({
      ...link,
      from: this.spaces[link.from],
      to: this.spaces[link.to],
    }));
    for (const link of this.links) {
      const { from, to, there, back } = link;
      from.exits.push({ link, from, to, ...there });
      if (back && from !== to) to.exits.push({ link, from: to, to: from, ...back });
    }
  }

  /** Text without case, accents, spacing or punctuation. */
  static fold(text) {
    return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  }

  /** Spaces whose name holds the query: the same name first, then those that begin with it. */
  search(query) {
    const folded = Graph.fold(query);
    const rank = (space) => {
      if (space.name === query) return 0;
      if (!folded) return space.name.includes(query) ? 3 : -1;
      if (space.folded === folded) return 1;
      if (space.folded.startsWith(folded)) return 2;
      if (space.folded.includes(folded)) return 3;
      return space.label && Graph.fold(space.label).includes(folded) ? 4 : -1;
    };
    const ranked = this.spaces.map((space) => ({ space, rank: rank(space) }));
    return ranked
      .filter((match) => match.rank >= 0)
      .sort((a, b) => a.rank - b.rank)
      .map((match) => match.space);
  }

  /** The space whose symbol or label is nearest to a point, if one is within `reach`. */
  spaceAt({ x, y }, reach) {
    let nearest = null;
    for (const space of this.spaces) {
      const across = Math.max(Math.abs(x - space.x) - space.stretch, 0);
      let distance = Math.hypot(across, y - space.y) - space.radius;
      const [left, top, width, height] = space.box ?? [];
      if (x >= left && x <= left + width && y >= top && y <= top + height) {
        distance = Math.min(distance, 0);
      }
      if (distance < reach) [nearest, reach] = [space, distance];
    }
    return nearest;
  }

  /** The cheapest route, by Dijkstra's method, or null. `costOf` bars an exit with Infinity. */
  route(start, goal, costOf) {
    const best = new Map([[start, { cost: 0, exit: null }]]);
    const open = new Set([start]);
    while (open.size > 0) {
      const here = [...open].reduce((a, b) => (best.get(b).cost < best.get(a).cost ? b : a));
      if (here === goal) return Graph.retrace(best, goal);
      open.delete(here);
      for (const exit of here.exits) {
        const cost = best.get(here).cost + costOf(exit);
        if (cost < (best.get(exit.to)?.cost ?? Infinity)) {
          best.set(exit.to, { cost, exit });
          open.add(exit.to);
        }
      }
    }
    return null;
  }

  static retrace(best, goal) {
    const exits = [];
    for (let { exit } = best.get(goal); exit; { exit } = best.get(exit.from)) exits.push(exit);
    return { exits: exits.reverse(), cost: best.get(goal).cost };
  }
}
