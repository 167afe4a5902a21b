// The Maps tab: the map that is open on this device, or the ways to open one.
import { useEffect, useState } from "preact/hooks";
import "../../viewer/map.css";
import { dropped, projectOf } from "./files";
import type { Answers } from "./fixes";
import "./maps.css";
import { keep, type Project, restore, workIn } from "./project";
import { Start } from "./start";
import { Workspace } from "./workspace";

export function Maps() {
  const [project, setProject] = useState<Project | undefined | null>(null);
  const [isChoosing, setChoosing] = useState(false);
  const [isOver, setOver] = useState(false);
  const [trouble, setTrouble] = useState("");
  /** What was answered in Fixes holds until the files change. */
  const [answers, setAnswers] = useState<Answers>({});
  /** Each map that is opened gets a workspace of its own. */
  const [opened, setOpened] = useState(0);
  useEffect(() => void restore().then(setProject, () => setProject(undefined)), []);

  function change(next: Project | undefined) {
    if (next?.files !== project?.files) setAnswers({});
    setProject(next);
    setTrouble("");
    keep(next).catch(() => setTrouble("This browser would not store the map: a reload loses it."));
  }

  function mayLeave() {
    const work = new Intl.ListFormat("en").format(project ? workIn(project) : []);
    return !work || confirm(`Your ${work} will be gone from here. Go on?`);
  }

  async function open(coming: Promise<Project>) {
    try {
      const next = await coming;
      const isEdit = project?.pasted && next.pasted;
      if (!isEdit && !mayLeave()) return;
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
        <Workspace
          key={opened}
          {...{ project, change, answers, setAnswers }}
          leave={() => setChoosing(true)}
        />
      ) : (
        <Start open={(coming) => void open(coming)} pasted={project?.pasted && project}>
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
