// The dialog for a house rule in Lua.
import { useRef } from "preact/hooks";
import type { Dealer } from "./dealer";
import { Dialog } from "./dialog";
import { agreeTo, recall } from "./memory";
import { Status } from "./status";
import type { Catalog, Choices } from "./types";

const EXAMPLE = `return {
  name = "no-forest-by-hills",
  pair = function(a, b)
    return not (a.terrain == "Forest"
      and b.terrain == "Hills")
  end,
}
`;

interface Props {
  dealer: Dealer;
  catalog?: Catalog;
  /** Its Lua may be a link's, which is only shown until the user deals with it. */
  choices: Choices;
  /** What has been typed. It outlasts the dialog. */
  draft?: string;
  onDraft(lua: string): void;
  onDeal(choices: Choices): void;
  onClose(): void;
}

export function Editor({ dealer, catalog, choices, draft, onDraft, onDeal, onClose }: Props) {
  const lua = draft ?? choices.lua ?? recall().agreed[0] ?? EXAMPLE;
  const field = useRef<HTMLTextAreaElement>(null);

  function select(line: number) {
    const lines = lua.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    field.current?.focus();
    field.current?.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
  }

  function deal() {
    agreeTo(lua);
    onDeal({ ...choices, lua });
  }

  const footer = (
    <>
      <Status {...{ dealer, catalog }} onLine={select} />
      {choices.lua && (
        <button type="button" onClick={() => onDeal({ ...choices, lua: undefined })}>
          Deal without it
        </button>
      )}
      <button class="primary">Deal with this rule</button>
    </>
  );
  return (
    <Dialog title="A rule in Lua" {...{ onClose, footer }} onSubmit={deal}>
      <textarea
        ref={field}
        aria-label="The rule"
        rows={9}
        required
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={lua}
        onInput={(event) => onDraft(event.currentTarget.value)}
      />
      <p class="note">
        Give any of <code>tile(tile)</code>, <code>pair(a, b)</code>, <code>tokens(a, b)</code>,{" "}
        <code>corner(tiles)</code> and <code>harbor(harbor, tile)</code>, and return true to allow.
        A tile has <code>terrain</code>, <code>resource</code>, <code>roll</code>, <code>pips</code>
        , <code>coast</code> and <code>center</code>. The rule can reach no file and no network.
      </p>
    </Dialog>
  );
}
