import type { Place } from "./core";

export const counted = (count: number, thing: string) =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

export const placeOf = ({ file, line }: Place) =>
  [file, line && `line ${line}`].filter(Boolean).join(", ");
