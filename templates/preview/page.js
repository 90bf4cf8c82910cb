// Asks the server what the open tab shows, draws it, and waits for the next save.
// Text from the files only ever enters the page as text, never as markup.

const PIXELS_A_POINT = 96 / 72;
const RETRY_MS = 1000;

const find = (selector) => document.querySelector(selector);
let state = { items: [] };
let selected = null;
let interruption = new AbortController();

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function setStatus(text, className = "") {
  Object.assign(find("#status"), { textContent: text, className });
}

// Controls are made anew only when they differ, so that a save never closes an open menu.
const filledWith = new Map();
function fill(selector, data, make) {
  const content = JSON.stringify(data);
  if (filledWith.get(selector) !== content) find(selector).replaceChildren(...data.map(make));
  filledWith.set(selector, content);
}

function showControls(hasErrors) {
  const { title = "Muster", tabs = {}, switches = [], downloads = [] } = state;
  document.title = `${title} – preview`;
  find("#title").textContent = title;
  fill("#tabs", Object.entries(tabs), ([value, label]) =>
    element("button", { value, onclick: () => (location.hash = value) }, label),
  );
  for (const tab of find("#tabs").children) tab.ariaCurrent = tab.value === state.tab;
  fill("#switches", switches, ({ name, labels, value }) => {
    const options = labels.map((label) => new Option(label, label, false, label === value));
    const onchange = ({ target }) => choose(name, target.value);
    return element("label", {}, name, element("select", { name, onchange }, ...options));
  });
  fill("#downloads", downloads, (name) => element("button", { onclick: () => download(name) }, name));
  for (const button of find("#downloads").children) button.disabled = hasErrors;
}

function showProblems(hasErrors) {
  const lines = state.problems.map(({ severity, place, message }) =>
    element("li", { className: severity }, element("code", {}, place), message),
  );
  const counted = (severity) => {
    const count = state.problems.filter((problem) => problem.severity === severity).length;
    return count ? `${count} ${severity}${count > 1 ? "s" : ""}` : "";
  };
  const beneath = state.items.length ? " Below is the last good result." : "";
  find("#errors").hidden = !hasErrors;
  find("#errors h2").textContent = `${counted("error")} to mend.${beneath}`;
  find("#remarks").hidden = hasErrors || !lines.length;
  find("#remarks summary").textContent = ["warning", "note"].map(counted).filter(Boolean).join(", ");
  if (counted("warning")) find("#remarks").open = true;
  find(hasErrors ? "#errors ul" : "#remarks ul").replaceChildren(...lines);
}

// Items are changed in place: an old picture stays until its successor has loaded, and so does
// the scroll position.
function showItems() {
  const list = find("#items");
  if (list.dataset.tab !== (state.tab ?? "")) {
    list.replaceChildren();
    scrollTo(0, 0);
  }
  list.dataset.tab = state.tab ?? "";
  list.className = state.kind ?? "";
  resize(list, state.items.length, newItem);
  state.items.forEach(({ name, pictures }, index) => {
    const [faces, caption] = list.children[index].children;
    const isBeingRedone = !pictures.length && caption.textContent === name;
    caption.textContent = name;
    if (isBeingRedone) return;
    resize(faces, pictures.length, () => element("img", { loading: "lazy" }));
    pictures.forEach(({ src, width, height }, side) => {
      const image = faces.children[side];
      image.alt = state.kind === "cards" ? `${name}, side ${side + 1}` : name;
      image.width = width * PIXELS_A_POINT;
      image.height = height * PIXELS_A_POINT;
      if (image.getAttribute("src") !== src) image.src = src;
    });
  });
}

function resize(parent, length, make) {
  while (parent.children.length > length) parent.lastChild.remove();
  while (parent.children.length < length) parent.append(make());
}

function newItem() {
  const caption = element("span", { className: "name" });
  const parts = [element("span", { className: "faces" }), caption];
  if (state.kind !== "cards") return element("div", { className: "item" }, ...parts);
  const onclick = ({ currentTarget }) => {
    select(selected === caption.textContent ? null : caption.textContent);
    currentTarget.scrollIntoView({ block: "center" });
  };
  return element("button", { className: "item", title: "Show how its numbers came about", onclick }, ...parts);
}

function select(name) {
  selected = name;
  const card = state.items.find((item) => item.workings && item.name === name);
  for (const button of document.querySelectorAll("button.item")) {
    button.ariaPressed = button.lastChild.textContent === name;
  }
  find("#workings").hidden = !card;
  if (!card) return;
  find("#workings h2").textContent = name;
  find("#workings p").textContent = card.workings.length
    ? "How its numbers came about"
    : "Its numbers are printed just as the file gives them.";
  find("#workings dl").replaceChildren(
    ...card.workings.flatMap(({ figure, value, reason }) => [
      element("dt", {}, figure, element("b", {}, value)),
      element("dd", {}, reason),
    ]),
  );
}

function show() {
  const hasErrors = state.problems.some((problem) => problem.severity === "error");
  showControls(hasErrors);
  showProblems(hasErrors);
  showItems();
  find("#items").classList.toggle("stale", hasErrors);
  select(selected);
  if (hasErrors) setStatus("Waiting for a save", "bad");
  else if (state.pending) setStatus(`Laying out… ${state.pending} to go`, "busy");
  else setStatus("Up to date");
}

async function request(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function choose(name, label) {
  const url = `/choose?${new URLSearchParams({ name, label })}`;
  await request(url, { method: "POST" }).catch((error) => setStatus(error.message, "bad"));
}

async function download(name) {
  setStatus(`Making ${name}…`, "busy");
  try {
    const href = URL.createObjectURL(await (await request(`/pdf/${name}`)).blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    show();
  } catch (error) {
    setStatus(error.message, "bad");
  }
}

async function follow(signal) {
  const get = async (path, query) =>
    (await request(`${path}?${new URLSearchParams(query)}`, { signal })).json();
  state = { items: [], ...(await get("/state", { tab: location.hash.slice(1) })) };
  show();
  if (state.pending) return;
  while ((await get("/version", { after: state.version })) === state.version);
  setStatus("Laying out…", "busy");
}

addEventListener("hashchange", () => interruption.abort());
addEventListener("keydown", ({ key }) => key === "Escape" && select(null));
find("#close").onclick = () => select(null);
// A browser allows only a few connections to one server, so a hidden tab gives up its own.
document.addEventListener("visibilitychange", () => interruption.abort());

for (;;) {
  interruption = new AbortController();
  const { signal } = interruption;
  try {
    if (document.hidden) await new Promise((resume) => (signal.onabort = resume));
    else await follow(signal);
  } catch {
    if (signal.aborted) {
      setStatus("Laying out…", "busy");
    } else {
      setStatus("Muster has stopped. Run muster preview again.", "bad");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
