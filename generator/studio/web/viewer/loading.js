// Fetches the pictures that are in view, one at a time. Each may wait long for a layout, and a
// browser allows only a few connections to one server, of which a save needs one.

const waiting = new Map();
const inView = new Set();
let isBusy = false;

const watcher = new IntersectionObserver((seen) => {
  for (const { target, isIntersecting } of seen) {
    if (isIntersecting && waiting.has(target)) inView.add(target);
    else inView.delete(target);
  }
  fetchAll();
}, /** @type {IntersectionObserverInit} */ ({ scrollMargin: "50%" }));

function forget(image) {
  waiting.delete(image);
  inView.delete(image);
  watcher.unobserve(image);
}

async function fetchAll() {
  if (isBusy) return;
  isBusy = true;
  for (const image of inView) {
    image.src = waiting.get(image);
    forget(image);
    const done = new AbortController();
    await new Promise((resume) => {
      for (const name of ["load", "error"]) image.addEventListener(name, resume, done);
    });
    done.abort();
  }
  for (const image of waiting.keys()) if (!image.isConnected) forget(image);
  isBusy = false;
}

export function loadInTurn(image, address) {
  waiting.set(image, address);
  watcher.observe(image);
}
