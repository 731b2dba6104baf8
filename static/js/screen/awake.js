// Keeps the screen on. Browsers offer that only to secure pages, and end it when a page is hidden.

/**
 * Keeps the screen on for as long as that is wanted, which is asked again at each change of screen.
 * @param {() => boolean} [isWanted]
 */
export function stayAwake(isWanted = () => true) {
  if (!navigator.wakeLock) return;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;
  const forget = () => {
    held = null;
    return null;
  };
  async function update() {
    if (!isWanted()) return (await held)?.release();
    if (held || document.hidden) return;
    held = navigator.wakeLock.request("screen").catch(forget); // as on a low battery
    (await held)?.addEventListener("release", forget);
  }
  document.addEventListener("visibilitychange", update);
  addEventListener("screenchange", update);
  addEventListener("pointerup", update); // Safari may refuse until the page has been touched
  update();
}
