// The frame around the two tabs. The hash #maps is Maps; every other hash belongs to Boards.
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { failure } from "../core/client";
import { Boards } from "./boards";
import { Maps } from "./maps";

const MAPS = "#maps";

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = () => setHash(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return hash;
}

function Failure({ error }: { error: unknown }) {
  return (
    <div class="shell-failure" role="alert">
      <h2>Boardwright could not run</h2>
      <p>
        If this is your first visit, check the connection and try again. It needs a browser of 2023
        or later, with WebAssembly switched on.
      </p>
      <p>
        <code>{error instanceof Error ? error.message : String(error)}</code>
      </p>
      <button class="primary" onClick={() => location.reload()}>
        Try again
      </button>
    </div>
  );
}

export function Shell() {
  const onMaps = useHash() === MAPS;
  const [coreError, setCoreError] = useState<Error>();
  const [tabError] = useErrorBoundary() as [unknown, unknown];
  const error = coreError ?? tabError;
  useEffect(() => void failure.then(setCoreError), []);

  // Boards changes the hash without an event, so it is read as the tab is left.
  const boardsHash = useRef("");
  const leave = () => void (onMaps || (boardsHash.current = location.hash));
  const stay = (event: Event) => event.preventDefault();

  return (
    <>
      <header class="shell-bar">
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          Boardwright
        </h1>
        <nav aria-label="Tools">
          <a
            href={boardsHash.current || "#"}
            aria-current={onMaps ? undefined : "page"}
            onClick={onMaps ? undefined : stay}
          >
            Boards
          </a>
          <a href={MAPS} aria-current={onMaps ? "page" : undefined} onClick={leave}>
            Maps
          </a>
        </nav>
      </header>
      <main class="shell-main">
        {error ? <Failure error={error} /> : onMaps ? <Maps /> : <Boards />}
      </main>
    </>
  );
}
