// A modal dialog, open for as long as it is rendered.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  kind?: string;
  onClose: () => void;
  /** Stays in sight below what scrolls. */
  footer?: ComponentChildren;
  onSubmit?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, kind = "", onClose, footer, onSubmit, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [node, opener] = [dialog.current!, document.activeElement as HTMLElement | null];
    node.showModal();
    return () => {
      node.close();
      opener?.focus();
    };
  }, []);
  const Body = onSubmit ? "form" : "div";
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <dialog ref={dialog} class={`sheet ${kind}`} aria-label={title} onCancel={onClose}>
      <Body onSubmit={submit}>
        <div class="sheet-head">
          <h2>{title}</h2>
          <button type="button" class="close" aria-label="Close" onClick={onClose}>
            ×
          </button>
        </div>
        <div class="sheet-body">{children}</div>
        {footer && <div class="sheet-foot">{footer}</div>}
      </Body>
    </dialog>
  );
}
