// Keeps the screen on. Browsers offer that only to secure pages, and end it when a page is hidden.

let isHeld = false;

async function hold() {
  if (isHeld || document.hidden) return;
  isHeld = true;
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.addEventListener("release", () => {
      isHeld = false;
    });
  } catch {
    isHeld = false; // as on a low battery
  }
}

export function stayAwake() {
  if (!navigator.wakeLock) return;
  document.addEventListener("visibilitychange", hold);
  addEventListener("pointerup", hold); // Safari may refuse until the page has been touched
  hold();
}
