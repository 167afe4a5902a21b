// The frame around the two tabs. The hash #maps is Maps; every other hash belongs to Boards.
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { ready } from "../core/client";
import { Boards } from "./boards";
import { Maps } from "./maps";

const MAPS = "#maps";

/**
 * While Maps is open, the address of the Boards entry before it in the history, or "" with none.
 * The entry of Maps holds it from its first visit on, so that it outlasts a reload.
 */
function wayBackFrom(before: string): string | undefined {
  if (location.hash !== MAPS) return undefined;
  if (typeof history.state !== "string") history.replaceState(before, "");
  return history.state as string;
}

function useWayBack(): string | undefined {
  const [wayBack, setWayBack] = useState(() => wayBackFrom(""));
  useEffect(() => {
    const update = ({ oldURL }: HashChangeEvent) =>
      setWayBack(wayBackFrom(new URL(oldURL).hash || "#"));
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

  // The entry that was left has the kept tiles, and the boards for Undo before it.
  function goBack(event: MouseEvent) {
    if (!wayBack || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.back();
  }

  return (
    <>
      <header class="shell-bar">
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          Boardwright
        </h1>
        <nav aria-label="Tools">
          <a
            href={wayBack || "#"}
            aria-current={onMaps ? undefined : "page"}
            onClick={onMaps ? goBack : stay}
          >
            Boards
          </a>
          <a
            href={MAPS}
            aria-current={onMaps ? "page" : undefined}
            onClick={onMaps ? stay : undefined}
          >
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
