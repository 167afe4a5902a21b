// A board with its rules as the hash of an address. Every later release must open these links, so a
// change of meaning needs a new version. docs/app.md has the keys.
import type { Choices, Request } from "./types";

const VERSION = "1";

/** With no code, it asks for a deal. */
export type Link = Pick<Request, "choices" | "code" | "seed">;

/** "corner-pips=11" is ["corner-pips", "11"]. */
export function split(spec: string): [string, string | undefined] {
  const [name = "", ...rest] = spec.split("=");
  return [name, rest.length > 0 ? rest.join("=") : undefined];
}

export function hashOf({ code, seed, choices }: Link): string {
  const keys = new URLSearchParams({ v: VERSION });
  keys.set(code ? "code" : "scenario", code ?? choices.scenario);
  if (seed) keys.set("seed", seed);
  for (const [name, value] of Object.entries(choices.set)) keys.append("set", `${name}=${value}`);
  for (const spec of choices.rules) keys.append("rule", spec);
  for (const name of choices.no_rules) keys.append("no-rule", name);
  if (choices.balance) keys.set("balance", "1");
  if (choices.lua) keys.set("lua", choices.lua);
  return `#${keys}`;
}

/** Reads a hash, a whole link or a bare code. Throws for a link that this release cannot read. */
export function readLink(text: string): Link {
  const hash = text.slice(text.indexOf("#") + 1);
  const isCode = !hash.includes("=");
  const keys = new URLSearchParams(isCode ? { v: VERSION, code: hash.replace(/\s/g, "") } : hash);
  if (Number(keys.get("v")) > Number(VERSION)) {
    throw new Error("This link is from a later release of Boardwright.");
  } else if (keys.get("v") !== VERSION || !(keys.get("code") || keys.get("scenario"))) {
    throw new Error("This link names no board. Part of it may be missing.");
  }
  const settings = keys.getAll("set").map(split);
  const choices: Choices = {
    scenario: keys.get("scenario") ?? "",
    set: Object.fromEntries(settings.map(([name, value]) => [name, value ?? ""])),
    rules: keys.getAll("rule"),
    no_rules: keys.getAll("no-rule"),
    balance: keys.get("balance") === "1",
    lua: keys.get("lua") || undefined,
  };
  return { choices, code: keys.get("code") || undefined, seed: keys.get("seed") || undefined };
}
