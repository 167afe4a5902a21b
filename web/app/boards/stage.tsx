// The shared viewer, as a component.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardViewer } from "../../viewer/board.js";
import { rememberUncovered, uncoveredOf } from "./memory";
import type { View } from "./types";

/** The viewer, and the elements outside the picture that it fills. */
export interface StageParts {
  viewer: RefObject<BoardViewer | null>;
  answer: RefObject<HTMLDivElement | null>;
  bars: RefObject<HTMLDListElement | null>;
}

export function useStageParts(): StageParts {
  return { viewer: useRef(null), answer: useRef(null), bars: useRef(null) };
}

interface Props {
  view: View;
  parts: StageParts;
  pips: boolean;
  kept?: string[];
  onKeep?: (kept: string[]) => void;
}

export function Stage({ view, parts, pips, kept = [], onKeep }: Props) {
  const water = useRef<HTMLDivElement>(null);
  const toggle = useRef<(place: string) => void>(() => {});
  toggle.current = (place) =>
    onKeep?.(kept.includes(place) ? kept.filter((other) => other !== place) : [...kept, place]);

  useLayoutEffect(() => {
    const holder = water.current!;
    holder.innerHTML = view.picture;
    parts.viewer.current = new BoardViewer(holder, view.data, {
      words: view.words,
      answer: parts.answer.current!,
      bars: parts.bars.current,
      hint: onKeep && "Tap tiles to keep them, or a corner to see its pips.",
      uncovered: uncoveredOf(view.code),
      onUncover: (places) => rememberUncovered(view.code, places),
      onKeep: onKeep && ((place) => toggle.current(place)),
    });
    parts.viewer.current.svg.setAttribute("aria-label", "The board. Arrow keys move about it.");
  }, [view]);
  useLayoutEffect(() => parts.viewer.current?.keep(kept), [view, kept]);
  useLayoutEffect(() => parts.viewer.current?.showPips(pips), [view, pips]);

  // The library wrote this markup, and escaped every name in it. The stamps seldom change.
  return (
    <>
      <div class="water" ref={water} style={{ background: view.water }} />
      <svg class="stamps" aria-hidden="true" dangerouslySetInnerHTML={{ __html: view.stamps }} />
    </>
  );
}
