// The map in each format that the core can write here.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call, CoreError } from "../../core/client";
import { useCore } from "./core";
import { download } from "./files";
import type { NamedBytes, Project } from "./project";

interface Format {
  name: string;
  extension: string;
}

const USES: Record<string, string> = {
  csv: "Spreadsheets",
  dot: "Graphviz",
  graphml: "Gephi, yEd and networkx",
  html: "One web page that needs no network",
  json: "A list of spaces with their connections",
  lua: "Plain Lua tables",
  markdown: "A table for proofreading",
  "node-link": "d3 and networkx",
  svg: "A picture",
  "tts-lua": "A module for Tabletop Simulator",
};

export function Downloads({
  files,
  children,
}: {
  files: NamedBytes[];
  children?: ComponentChildren;
}) {
  return (
    <p class="maps-buttons">
      {files.map((file) => (
        <button key={file.name} class="primary" onClick={() => download(file)}>
          Download {file.name}
        </button>
      ))}
      {children}
    </p>
  );
}

function Export({ project, format }: { project: Project; format: Format }) {
  const [outcome, setOutcome] = useState<NamedBytes[] | Error | "busy">([]);
  async function write(check: boolean) {
    setOutcome("busy");
    const args = {
      project,
      check,
      format: format.name,
      name: `${project.name}.${format.extension}`,
    };
    try {
      const files = await call<NamedBytes[]>("maps.export", args);
      if (files.length === 1) download(files[0]!);
      setOutcome(files.length === 1 ? [] : files);
    } catch (error) {
      setOutcome(error as Error);
    }
  }
  return (
    <li>
      <button onClick={() => void write(true)}>
        <b>{format.name}</b> <span>{outcome === "busy" ? "Writing…" : USES[format.name]}</span>
      </button>
      {Array.isArray(outcome) && outcome.length > 0 && <Downloads files={outcome} />}
      {outcome instanceof Error && (
        <div role="alert">
          <p>Not written: {outcome.message.split("\n")[0]}</p>
          {outcome instanceof CoreError && outcome.problems.length > 0 && (
            <p class="maps-buttons">
              <button onClick={() => void write(false)}>Write it with its errors</button>
            </p>
          )}
        </div>
      )}
    </li>
  );
}

export function Exports({ project }: { project: Project }) {
  const { value: formats, error } = useCore<Format[]>("maps.formats", {});
  if (!formats) return <p role="status">{error?.message ?? "Listing the formats…"}</p>;
  return (
    <ul class="maps-formats">
      {formats.map((format) => (
        <Export key={format.name} {...{ project, format }} />
      ))}
    </ul>
  );
}
