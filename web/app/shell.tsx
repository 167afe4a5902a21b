// The frame around the two tabs. The hash #maps is Maps; every other hash belongs to Boards.
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { ready } from "../core/client";
import { Boards } from "./boards";
import { Maps } from "./maps";

const MAPS = "#maps";

/** While Maps is open, the address that leads back to Boards. */
function useWayBack(): string | undefined {
  const [wayBack, setWayBack] = useState(location.hash === MAPS ? "#" : undefined);
  useEffect(() => {
    const update = ({ oldURL }: HashChangeEvent) =>
      setWayBack(location.hash === MAPS ? new URL(oldURL).hash || "#" : undefined);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return wayBack;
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
  const wayBack = useWayBack();
  const onMaps = wayBack !== undefined;
  const [coreError, setCoreError] = useState<Error>();
  const [tabError] = useErrorBoundary() as [unknown, unknown];
  const error = coreError ?? tabError;
  useEffect(() => void ready.catch(setCoreError), []);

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
            href={wayBack ?? "#"}
            aria-current={onMaps ? undefined : "page"}
            onClick={onMaps ? undefined : stay}
          >
            Boards
          </a>
          <a href={MAPS} aria-current={onMaps ? "page" : undefined}>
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
