// How the files were read, and the lists that overrule each guess.
import type { Info, Part, Reading, Setting } from "./core";
import { download, textFile } from "./files";
import { counted } from "./words";
import type { ProjectProps } from "./workspace";

const SHAPES: Record<string, string> = {
  implied: "as the connections name them",
  adjacency: "as lists of neighbours",
  matrix: "as a matrix",
};

function PartRead({ part }: { part: Part }) {
  const sources = (part.sources ?? [part]).map(({ file, key, shape }) =>
    [shape !== "implied" && (key ? `“${key}” in ${file}` : file), SHAPES[shape] ?? "a row for each"]
      .filter(Boolean)
      .join(", "),
  );
  const columns = part.columns.map(({ name, kind }) =>
    kind === "text" ? name : `${name} (${kind})`,
  );
  return (
    <>
      {sources.join("; ")}
      <small>Columns: {columns.join(", ")}</small>
    </>
  );
}

export function HowRead({ info }: { info: Info }) {
  const listed = info.listed === "once" ? "once" : "both ways";
  const facts = {
    Description: info.description,
    Reader: info.reader,
    Spaces: <PartRead part={info.read.spaces} />,
    Connections: <PartRead part={info.read.connections} />,
    Links: `each listed ${listed}, in ${counted(info.components, "component")}`,
    "Not read": info.unread.join(", "),
  };
  return (
    <dl class="maps-facts">
      {Object.entries(facts)
        .filter(([, fact]) => fact)
        .flatMap(([name, fact]) => [<dt key={name}>{name}</dt>, <dd key={`${name}:`}>{fact}</dd>])}
    </dl>
  );
}

function Choice({ project, change, setting }: ProjectProps & { setting: Setting }) {
  const { key, label, guess } = setting;
  const chosen = JSON.stringify(project.choices[key]) as string | undefined;
  const list = new Map(setting.list.map(([value, words]) => [JSON.stringify(value), words]));
  // A choice that gets the files refused takes its list of columns with it.
  if (chosen && !list.has(chosen)) list.set(chosen, chosen);
  function choose(value: string) {
    const others = Object.entries(project.choices).filter(([other]) => other !== key);
    const own: typeof others = value ? [[key, JSON.parse(value)]] : [];
    change({ ...project, choices: Object.fromEntries([...others, ...own]) });
  }
  if (list.size === 0)
    return (
      <p>
        Guessed: {guess}. If not, set <code>{key}</code> in a map.lua.
      </p>
    );
  return (
    <div class="maps-field">
      <label for={key}>{label}</label>
      <select id={key} value={chosen ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">Automatic</option>
        {[...list].map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
      {guess && <small>Guessed: {guess}</small>}
    </div>
  );
}

export function Settings({ project, change, reading }: ProjectProps & { reading: Reading }) {
  const { description, settings } = reading;
  return (
    <div>
      {settings.map((setting) => (
        <Choice key={setting.key} {...{ project, change, setting }} />
      ))}
      <p class="maps-buttons">
        {project.offer && (
          <button onClick={() => change({ ...project, offer: undefined })}>
            Choose the reading again
          </button>
        )}
        {description && (
          <button onClick={() => download(textFile("map.lua", description))}>
            Download these choices as map.lua
          </button>
        )}
      </p>
    </div>
  );
}
