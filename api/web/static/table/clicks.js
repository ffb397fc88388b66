// A double click is one click: by its second half, another button may lie under the pointer.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

// It outlives a page, as the first tap may be the one that passes the device on.
let lastTap = null;
let byFinger = false;

/** Some browsers count the clicks of a mouse, but not the taps of a finger. */
function isSecond(click) {
  if (click.detail > 1) return true;
  if (!byFinger || click.detail === 0) return false;
  const before = lastTap;
  lastTap = click;
  return (
    before !== null &&
    click.timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(click.clientX - before.clientX, click.clientY - before.clientY) < FINGER_PX
  );
}

export function ignoreSecondClicks(left) {
  const first = { capture: true, signal: left };
  function touch({ pointerType }) {
    byFinger = pointerType === "touch";
  }
  function filter(click) {
    if (!isSecond(click) || click.target.closest(".zoom")) return;
    if (!click.target.closest("button, a, [data-actions]")) return;
    click.preventDefault();
    click.stopPropagation();
  }
  addEventListener("pointerdown", touch, first);
  addEventListener("click", filter, first);
}
