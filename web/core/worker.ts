// The worker in which Lua and the core run, one call at a time.
import instantiate, { type Core } from "built:core.mjs";
import { type Call, packCall, type Parts, readFiles, readReply, type Reply } from "./wire";

function reply(message: Reply): void {
  postMessage(message);
}

function crash(error: unknown): void {
  reply({ kind: "crash", message: error instanceof Error ? error.message : String(error) });
}

async function start({ wasm, files }: Parts): Promise<Core> {
  const core = await instantiate({
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(wasm, imports).then(done).catch(crash);
      return {};
    },
    receive: (bytes) => reply(readReply(bytes)),
  });
  const folders = new Set<string>(); // To make one again is slow, as that throws.
  for (const [path, contents] of readFiles(files)) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) core.FS.mkdirTree(folder);
    folders.add(folder);
    core.FS.writeFile(path, contents, { canOwn: true });
  }
  // Users' files are named relative to the working directory, where none of ours may lie.
  core.FS.chdir("/tmp");
  return core;
}

function answer(core: Core, call: Call): void {
  try {
    core.request = packCall(call);
    const failure = core._bw_answer(core.request.length);
    core.request = undefined;
    if (failure) crash(core.UTF8ToString(failure));
  } catch (error) {
    crash(error);
  }
}

onmessage = ({ data }: MessageEvent<Parts>) => {
  start(data).then((core) => {
    onmessage = (event: MessageEvent<Call>) => answer(core, event.data);
    reply({ kind: "ready" });
  }, crash);
};
