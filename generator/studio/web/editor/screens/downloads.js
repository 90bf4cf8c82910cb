// Makes files with one of Muster's commands, and hands them to the browser.

import { button, fill, h, saveAs, setText } from "../../dom.js";
import { address, get, Gone, pause, post } from "../../server.js";
import { fileLabel, inUsualOrder, labelFor, words } from "../../words.js";
import { remember, remembered } from "../drafts/keeping.js";
import { inFormWords } from "../forms/advice.js";
import { local } from "../forms/binding.js";
import { form } from "../forms/form.js";
import { applies } from "../forms/layout.js";
import { inOrder, store } from "../store.js";
import { saveState } from "../unsaved.js";

const POLL_MS = 250;
const MOST_LISTED = 6;
const isBad = (state) => state === "failed" || state === "faulty";
const isBusy = (state) => state === "waiting" || state === "running";

/** Each has its address, its file's name and its label. */
function linksOf({ id, files = [] }, given, name) {
  const made = (file) =>
    address(`jobs/${id}/files/${file.split("/").map(encodeURIComponent).join("/")}`);
  // These objects name the sheets where they lie, so a copy of the sheets would be of no use.
  const isInPlace = given.to === "tts" && !given.sheets_at;
  const listed = isInPlace ? files.filter((file) => file.endsWith(".json")) : files;
  const links = listed.length > MOST_LISTED ? [] : inUsualOrder(listed).map((file) => (
    { href: made(file), download: file.split("/").at(-1), label: fileLabel(file) }
  ));
  if (isInPlace || files.length < 2) return links;
  const all = { href: address(`jobs/${id}/all.zip`), download: `${given.to ?? name}.zip` };
  return [...links, { ...all, label: words.allFiles(files.length) }];
}

/** `saved` are the options that a file holds, and that have a form of their own. */
export function downloadPanel({ job, name = job, saved, zine = undefined }) {
  // Or after a reload, the same button would make plain files in place of a shop's.
  const memory = `options of ${name} ${zine ?? ""}`;
  const chosen = local(() => {
    remember(memory, chosen.get());
    show();
  });
  const options = form(name, store.setup.jobs[job], chosen, { without: saved, usual });
  const maker = button("", () => run().catch(fail), "primary.large");
  const stopper = button(words.stop, () => ask({ method: "DELETE" }));
  const bar = h("progress", { max: 100, ariaLabel: words.progress });
  const running = h("div.row.running", { hidden: true }, bar, stopper);
  const [status, files, log] = [h("p.outcome", { role: "status" }), h("ul.files"), h("ul.log")];
  const report = h("details.fold", { hidden: true }, h("summary", {}, words.report), log);
  const cautions = h("ul.cautions");
  const element = h(
    "div.job",
    {},
    options.element,
    maker,
    running,
    status,
    cautions,
    files,
    report,
  );
  /** The last job of this panel: the options that it was `given`, and how it stands. */
  let last = null;
  let askedAt = "";

  function usual({ key }) {
    if (key !== "credits_card") return store.overview.for_books[key];
    return store.setup.for_printers.includes(chosen.at("to").get()) ? "yes" : "no";
  }

  function given() {
    const all = chosen.get() ?? {};
    return Object.fromEntries(Object.entries(all).filter(([key]) => applies(key, all)));
  }

  function fail(error) {
    const text = error instanceof Gone ? words.jobLost : inFormWords(error.message);
    last = { given: given(), progress: { state: "failed", error: text } };
    show();
  }

  async function ask(how = undefined) {
    const asked = last;
    if (!asked?.progress.id) return;
    const gone = () => ({ state: "failed", error: words.jobLost });
    const progress = await get(`jobs/${asked.progress.id}`, {}, how).catch(gone);
    // An answer that was overtaken must not bring a finished job back to life.
    if (isBusy(asked.progress.state) || !isBusy(progress.state)) asked.progress = progress;
    show();
  }

  async function run() {
    const missing = store.setup.jobs[job].required.filter((key) => !chosen.at(key).get());
    if (missing.length) throw new Error(words.needs(missing.map((key) => labelFor(key))));
    if (isBusy(last?.progress.state) && !isOutOfDate()) return;
    await ask({ method: "DELETE" });
    const own = (last = { given: given(), progress: { state: "waiting" }, lacksChanges: false });
    show();
    await inOrder(() => {});
    own.lacksChanges = saveState() === "unsaved";
    own.progress = await post("jobs", {}, JSON.stringify({ job, zine, options: own.given }));
    while (last === own && isBusy(own.progress.state)) await pause(POLL_MS).then(() => ask());
    if (last !== own) return;
    show();
    (files.lastChild ?? status).scrollIntoView({ block: "nearest" });
    const [first, ...more] = files.querySelectorAll("a");
    if (own.progress.state === "done" && first && !more.length) saveAs(first.href, first.download);
  }

  const isOutOfDate = () =>
    last.progress.is_current === false || JSON.stringify(last.given) !== JSON.stringify(given());

  function show() {
    options.refresh();
    setText(maker, words.make[name] + words.narrowed(given().only));
    if (!last) return;
    const { state, percent, lines = [], folder, error } = last.progress;
    const isOld = isOutOfDate();
    if (!isBusy(state) && running.contains(document.activeElement)) maker.focus();
    running.hidden = !isBusy(state);
    maker.ariaDisabled = String(isBusy(state) && !isOld);
    if (percent) bar.value = percent;
    else bar.removeAttribute("value");
    status.dataset.mood = isBad(state) && !isOld ? "bad" : "";
    const wasMade = ["done", "faulty"].includes(state);
    const told = error ?? words.jobStates[state](folder, last.given);
    setText(status, !isOld || isBusy(state) ? told : wasMade ? words.outOfDate : "");
    fill(
      files,
      isOld ? [] : linksOf(last.progress, last.given, zine?.replace(/\.\w+$/, "") ?? name),
      ({ href, download, label }) =>
        h("li", {}, h("a", { href, download }, h("b", {}, label), h("small", {}, download))),
    );
    const toHeed = [
      ...(last.lacksChanges ? [words.withoutUnsaved] : []),
      ...lines.filter((line) => words.secretsMark.test(line)),
    ];
    fill(cautions, wasMade && !isOld ? toHeed : [], (line) => h("li", {}, inFormWords(line)));
    const wasHidden = report.hidden;
    fill(log, lines, (line) => h("li", {}, inFormWords(line)));
    report.hidden = !lines.length || isBusy(state) || isOld;
    if (wasHidden) report.open = isBad(state) || lines.some((line) => words.warningMark.test(line));
  }

  function refresh() {
    show();
    if (askedAt !== store.overview.version) ask();
    askedAt = store.overview.version;
  }

  if (remembered(memory)) chosen.set(remembered(memory));
  return { element, refresh };
}
