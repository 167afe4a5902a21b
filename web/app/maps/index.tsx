// The Maps tab: the map that is open on this device, or the ways to open one.
import { useEffect, useState } from "preact/hooks";
import "../../viewer/map.css";
import { dropped, projectOf } from "./files";
import "./maps.css";
import { keep, type Project, restore } from "./project";
import { Start } from "./start";
import { Workspace } from "./workspace";

export function Maps() {
  const [project, setProject] = useState<Project | undefined | null>(null);
  const [isChoosing, setChoosing] = useState(false);
  const [isOver, setOver] = useState(false);
  const [trouble, setTrouble] = useState("");
  /** Each map that is opened gets a workspace of its own. */
  const [opened, setOpened] = useState(0);
  useEffect(() => void restore().then(setProject, () => setProject(undefined)), []);

  function change(next: Project | undefined) {
    setProject(next);
    setTrouble("");
    keep(next).catch(() => setTrouble("This browser would not store the map: a reload loses it."));
  }

  const mayLeave = () =>
    Object.keys(project?.originals ?? {}).length === 0 ||
    confirm(`The mended files of ${project?.name} will be gone from here. Go on?`);

  async function open(coming: Promise<Project>) {
    try {
      const next = await coming;
      if (!mayLeave()) return;
      change(next);
      setChoosing(false);
      setOpened((count) => count + 1);
    } catch (error) {
      setTrouble(`Nothing was opened: ${(error as Error).message}.`);
    }
  }

  function drag(event: DragEvent) {
    const transfer = event.dataTransfer;
    if (!transfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") void open(dropped(transfer).then(projectOf));
  }

  if (project === null) return null;
  return (
    <div class={isOver ? "maps over" : "maps"} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      {trouble && (
        <p class="maps-trouble" role="alert">
          {trouble}
        </p>
      )}
      {project && !isChoosing ? (
        <Workspace key={opened} project={project} change={change} leave={() => setChoosing(true)} />
      ) : (
        <Start open={(coming) => void open(coming)}>
          {project && (
            <p class="maps-buttons">
              <button onClick={() => setChoosing(false)}>Back to {project.name}</button>
              <button onClick={() => mayLeave() && change(undefined)}>
                Remove it from this device
              </button>
            </p>
          )}
        </Start>
      )}
    </div>
  );
}
