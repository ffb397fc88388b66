// Keeps the keyboard's place when the control that has the focus is redrawn, hidden or removed.

const CONTROLS = "a, button, summary, [role=button]";

// The last place in the page and in each dialog, as a dialog's opener may be gone when it closes.
const places = new WeakMap();
let parked = null;

const nameOf = (node) => node.href ?? node.getAttribute("aria-label") ?? node.textContent;

const called = (name, scope) =>
  [...scope.querySelectorAll(CONTROLS)].filter((node) => nameOf(node) === name);

const topScope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

function takesFocus(node) {
  node?.focus({ preventScroll: true });
  return document.activeElement === node;
}

function note({ target }) {
  if (target !== parked) unpark();
  const scope = target.closest("dialog") ?? document.body;
  const around = [];
  for (let node = target; node !== scope; node = node.parentElement) around.push(node);
  // One "Remove" among several says nothing of which it was.
  const isDistinct = called(nameOf(target), scope).length === 1;
  places.set(scope, { target, around, name: isDistinct ? nameOf(target) : null });
}

/** On something that is no control, so that Enter does nothing and Tab goes on from there. */
function park(node) {
  if (node.hasAttribute("tabindex")) return takesFocus(node);
  unpark();
  parked = node;
  node.tabIndex = -1;
  return takesFocus(node);
}

function unpark() {
  parked?.removeAttribute("tabindex");
  parked = null;
}

function restore() {
  const [scope, active] = [topScope(), document.activeElement];
  if (!places.has(scope) || (active !== document.body && active.checkVisibility())) return;
  const { target, around, name } = places.get(scope);
  // Tab has taken the focus out to the browser's own controls.
  if (target.checkVisibility() && !document.hasFocus()) return;
  if (takesFocus(target)) return;
  const panel = around.find((node) => node.checkVisibility());
  const twins = panel ? called(name, panel) : [];
  if (twins.length === 1 && takesFocus(twins[0])) return;
  const heading = panel?.matches("main") && panel.querySelector("h1");
  (heading ? [heading] : around).some((node) => node.checkVisibility() && park(node));
}

/** The focus goes to the control that took the old one's place, or else to what was around it. */
export function keepFocus() {
  addEventListener("focusin", note);
  addEventListener("pointerdown", () => places.delete(topScope()));
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(restore).observe(document.body, changes);
}

export const focusIsParked = () => document.activeElement === parked;
