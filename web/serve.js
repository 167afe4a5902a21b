// Shows a built site on this machine alone: `node web/serve.js FOLDER PORT`.
import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder A site, which has no folders within it.
 * @param {{port?: number, base?: string}} [options] `base` is the site's path, such as "/games/".
 */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  const server = http.createServer((request, response) => {
    const asked = (request.url ?? "").split("?")[0];
    const name = path.basename(asked.slice(base.length)) || "index.html";
    const file = asked === base || asked === base + name ? path.join(folder, name) : "";
    const type = TYPES[path.extname(name)] ?? "application/octet-stream";
    fs.readFile(file).then(
      (contents) => response.writeHead(200, { "Content-Type": type }).end(contents),
      () => response.writeHead(404).end("There is no such file."),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  serve(process.argv[2], { port: Number(process.argv[3]) }).then(
    ({ url }) => console.log(`Boardwright is at ${url} until you press Ctrl-C.`),
    (/** @type {Error} */ error) => {
      console.error(`${error.message}; choose another port with \`make serve PORT=8081\`.`);
      process.exitCode = 1;
    },
  );
}
