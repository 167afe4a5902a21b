// The dialog that takes a board elsewhere: its link, its code, files and paper.
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { call } from "../../core/client";
import { copyText } from "../../viewer/frame.js";
import { tops, type Shown } from "./dealer";
import { Dialog } from "./dialog";
import { hashOf } from "./link";
import { agreed, recall } from "./memory";
import { switchesOf } from "./rules";
import { sentence } from "./status";
import type { Catalog } from "./types";

/** Phones refuse a canvas of much more than 4096 pixels a side. */
const PNG = { leastScale: 1.5, longestSide: 4096 };
/** A camera does not read a denser code from a phone's screen. */
const LONGEST_QR = 1000;

function QrCode({ text }: { text: string }) {
  const { data, size } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" role="img" aria-label="QR code of the link" viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join("")} />
    </svg>
  );
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG.leastScale, PNG.longestSide / Math.max(image.width, image.height));
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("this browser could not make a PNG; save the SVG instead");
  return png;
}

function download(name: string, file: Blob) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Share(props: { shown: Shown; catalog?: Catalog; onClose(): void }) {
  const { shown, catalog, onClose } = props;
  const { link, view } = shown;
  const url = new URL(hashOf(link), location.href).href;
  const [said, setSaid] = useState("");
  const [urlText, codeText] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];

  const copy = (what: string, source: typeof urlText) => async () =>
    setSaid(
      `The ${what} is ${(await copyText(source.current!)) ? "copied" : "selected, to copy"}.`,
    );

  async function save(kind: "png" | "svg" | "json") {
    const format = kind === "json" ? "json" : "svg";
    const inForce = catalog ? [...switchesOf(link.choices, catalog).values()] : link.choices.rules;
    const look = { format, tops: tops(), pips: recall().pips };
    const args = { ...link, ...look, choices: agreed(link.choices), in_force: inForce };
    const name = `${view.scenario ?? "board"}-${view.code.slice(-6)}.${kind}`;
    try {
      const type = format === "json" ? "application/json" : "image/svg+xml";
      const file = new Blob([await call<string>("boards.save", args)], { type });
      download(name, kind === "png" ? await pngOf(file) : file);
      setSaid(`Saved as ${name}.`);
    } catch (error) {
      setSaid(sentence((error as Error).message));
    }
  }

  // Sharing also rejects when the user thinks better of it.
  const share = () => navigator.share({ title: view.title, url }).catch(() => {});

  return (
    <Dialog title="Share and save" onClose={onClose} footer={<p role="status">{said}</p>}>
      {url.length <= LONGEST_QR ? (
        <QrCode text={url} />
      ) : (
        <p>This link is too long for a QR code.</p>
      )}
      <div class="buttons">
        <button class="primary" onClick={copy("link", urlText)}>
          Copy link
        </button>
        {"share" in navigator && <button onClick={share}>Share</button>}
        <button onClick={copy("code", codeText)}>Copy code</button>
      </div>
      <div class="buttons" role="group" aria-label="Save">
        {(["png", "svg", "json"] as const).map((kind) => (
          <button onClick={() => save(kind)}>{kind.toUpperCase()}</button>
        ))}
        <button onClick={() => print()}>Print</button>
      </div>
      <p class="note">
        The link has the board and its rules:{" "}
        <span class="code" ref={urlText}>
          {url}
        </span>
      </p>
      <p class="note">
        The code has the board alone:{" "}
        <span class="code" ref={codeText}>
          {view.code}
        </span>
      </p>
    </Dialog>
  );
}
