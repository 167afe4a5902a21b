// The page's way to Lua: `call("boards.deal", args)` runs `deal(args, progress)` of
// web/lua/boards.lua in a worker. Calls run one at a time, in order.
import wasmUrl from "built:core.wasm";
import filesUrl from "built:files.bin";
import workerUrl from "built:worker.js";
import type { Parts, Problem, Reply } from "./wire";

export type { Problem };

/** Lua returned `nil, message, problems`, or raised; then there are no problems. */
export class CoreError extends Error {
  override name = "CoreError";
  constructor(
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }
}

export interface CallOptions<Progress> {
  /** Rejects the call with the signal's reason, and stops its work. */
  signal?: AbortSignal;
  /** Gets what Lua passes to `progress`. */
  onProgress?: (progress: Progress) => void;
}

/** Work that ends this soon after an abort is cheaper to wait for than a new worker. */
const ABORT_WAIT_MS = 100;

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave the status ${response.status}`);
  return response.arrayBuffer();
}

// The page keeps all that a new worker needs, so it outlives an update of the site. A worker that
// is made from a Blob is also held to the page's Content-Security-Policy.
const parts = Promise.all([
  download(workerUrl).then((code) => new Blob([code], { type: "text/javascript" })),
  download(wasmUrl).then((bytes) => WebAssembly.compile(bytes)),
  download(filesUrl),
]).then(([script, wasm, files]) => ({ url: URL.createObjectURL(script), wasm, files }));

async function startWorker(): Promise<Worker> {
  const { url, wasm, files } = await parts;
  const started = new Worker(url);
  started.postMessage({ wasm, files } satisfies Parts);
  return new Promise((resolve, reject) => {
    started.onerror = () => reject(new Error(`${workerUrl} did not start`));
    started.onmessage = ({ data }: MessageEvent<Reply>) =>
      data.kind === "crash" ? reject(new Error(data.message)) : resolve(started);
  });
}

let worker = startWorker();
let queue: Promise<unknown> = Promise.resolve();

/** Rejects, with the cause, if the core cannot be started. */
export const ready: Promise<unknown> = worker;

/** Resolves with the last reply, or with nothing once aborted work has been stopped. */
function exchange<P>(to: Worker, name: string, args: unknown, options: CallOptions<P>) {
  const { signal, onProgress } = options;
  return new Promise<Reply | undefined>((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const abort = () => (timer = setTimeout(finish, ABORT_WAIT_MS));

    function finish(reply?: Reply) {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      if (!reply || reply.kind === "crash") {
        to.terminate();
        worker = startWorker();
      }
      resolve(reply);
    }

    to.postMessage({ name, args });
    signal?.addEventListener("abort", abort);
    to.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind !== "progress") finish(data);
      else if (!signal?.aborted) onProgress?.(data.value as P);
    };
  });
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- so that `call<T>` takes any listener
export function call<T, P = any>(name: string, args: unknown = {}, options: CallOptions<P> = {}) {
  const { signal } = options;
  return new Promise<T>((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason as Error);
    signal?.addEventListener("abort", abort);
    queue = queue
      .then(async () => {
        const to = await worker;
        const reply = signal?.aborted ? undefined : await exchange(to, name, args, options);
        if (reply?.kind === "result") resolve(reply.value as T);
        if (reply?.kind === "error") reject(new CoreError(reply.message, reply.problems));
        if (reply?.kind === "crash") reject(new CoreError(`the work stopped: ${reply.message}`));
      })
      .catch(reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
