// A browser that translates the page puts nodes of its own in the place of our texts. Preact would
// go on changing the old ones, which nobody sees, so the prompt and the clocks would freeze.
import { options, toChildArray } from "preact";

/**
 * Once a translator is at work, make an element anew whenever its text changes.
 * @param {HTMLElement} app
 */
export function stayCurrentWhenTranslated(app) {
  const observer = new MutationObserver((records) => {
    if (!records.some(isTranslation)) return;
    observer.disconnect();
    const earlier = options.vnode;
    options.vnode = (vnode) => {
      const texts = toChildArray(vnode.props.children).filter((child) => typeof child !== "object");
      if (typeof vnode.type === "string" && texts.join("").trim())
        vnode.key = `${vnode.key} ${texts.join("\n")}`;
      earlier?.(vnode);
    };
  });
  observer.observe(app, { childList: true, subtree: true });
}

/**
 * Preact never swaps a node in one step, and the page has no `font` element of its own.
 * @param {MutationRecord} record
 */
const isTranslation = ({ addedNodes: [added], removedNodes: [removed] }) =>
  added?.nodeName === "FONT" || Boolean(added && removed?.nodeName === "#text");
