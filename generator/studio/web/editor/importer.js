// Brings in another tool's monsters: the source on one side, and what was understood on the other.

import { button, fileButton, fill, h, onDrop, setText } from "../dom.js";
import { Gone, oneAtATime, post } from "../server.js";
import { problemLine } from "../viewer/problems.js";
import { labelFor, words } from "../words.js";
import { realign, strays } from "./corrections.js";
import { dialog } from "./dialog.js";
import { inFormWords } from "./forms/advice.js";
import { asText } from "./forms/as-text.js";
import { aside } from "./forms/binding.js";
import { form } from "./forms/form.js";
import { add, checkSize, store } from "./store.js";

export const IMPORT = "import";
const IDLE_MS = 400;
const LONGEST_SHOWN = 200_000;

async function checked(query, body) {
  const failed = (message) => ({
    source: "",
    found: [],
    problems: [{ severity: "error", message }],
  });
  const refusal = checkSize(body);
  if (refusal) return failed(refusal.error);
  return await post("monsters", query, body).catch((error) =>
    failed(error instanceof Gone ? words.studioGone : error.message)
  );
}

/** Files go as one where they fit, since a monster may extend another file's. */
function checkedTogether(files) {
  const sizes = files.map(({ name, size }) => [name, size]);
  const packed = new Blob([`${JSON.stringify({ sizes })}\n`, ...files]);
  if (files.length > 1 && !checkSize(packed)) return [checked({ together: true }, packed)];
  return files.map((file) => checked({ name: file.name }, file));
}

/**
 * The source and the corrections are a draft, which outlasts the dialog. The corrections lie over
 * whatever is read from the source, so mending one undoes nothing of the other.
 * Resolves with the answer to adding the creatures, or null.
 */
export function importMonsters(...firstFiles) {
  return dialog(words.importTitle, "importer", (close) => {
    let found = [];
    let asRead = {};
    let uploads = [];
    let fields, timer;
    const draft = aside(IMPORT, words.importTitle, refresh, () => asRead);
    const creatureOf = (one) => draft.at("creatures", one.key);
    const chosen = () => found.filter(({ key }) => !draft.at("left_out", key).get());
    const source = h("textarea", { placeholder: words.pasteHere, spellcheck: false });
    const [problems, names, sheet] = [h("ul"), h("div.found"), h("div")];
    const unused = h("ul.strays", { role: "alert" });
    const error = h("p.error", { role: "alert" });
    const adder = button(words.addCreatures(0), addChosen, "primary", { disabled: true });
    const clearer = button(words.startAgain, startAgain);

    const read = oneAtATime(async (isStale) => {
      const kept = draft.at("source").get();
      const asked = checkedTogether(uploads);
      if (kept && !asked.length) asked.push(checked({ name: kept.name }, kept.text));
      const answers = await Promise.all(asked);
      if (isStale()) return;
      if (uploads.length) showUploads(answers.map((one) => one.source).join("\n\n"));
      fill(problems, answers.flatMap((one) => one.problems), (problem) => problemLine(problem));
      show(answers.flatMap((one) => one.found));
    });

    /** What is shown must be the whole of one text, if it is to be mended and read again. */
    function showUploads(text) {
      source.value = text.slice(0, LONGEST_SHOWN);
      source.readOnly = uploads.length > 1 || text.length > LONGEST_SHOWN;
      if (!source.readOnly) draft.at("source").set({ name: uploads[0].name, text });
    }

    function show(all) {
      const [read, last] = [all.map((one) => one.creature), draft.at("known")];
      const { creatures, known } = realign(
        draft.draft,
        store.setup.forms.creatures,
        read,
        last.get(),
      );
      found = Object.keys(creatures).map((key, at) => ({ ...all[at], key }));
      asRead = { creatures };
      // Alone, it would be a draft of nothing.
      last.set(draft.draft.changes.some(({ keys }) => keys[0] !== "known") ? known : null);
      names.replaceChildren(...(found.length > 1 ? found.map(nameRow) : []));
      open(found.find(({ key }) => key === fields?.key) ?? found[0]);
    }

    function strayLine({ keys, value, rowName }) {
      const told = words.stray(rowName, labelFor(keys.at(-1)), asText(value));
      const discard = button(words.discard, () => draft.at(...keys).discard(), "inline");
      return h("li.notice", {}, told, discard);
    }

    function nameRow(one) {
      const { name } = creatureOf(one).get();
      const checked = chosen().includes(one);
      const box = h("input", { type: "checkbox", checked, ariaLabel: words.include(name) });
      box.onchange = () => draft.at("left_out", one.key).set(box.checked ? null : true);
      return h("span", {}, box, button(name, () => open(one), "quiet"));
    }

    function open(one) {
      const { creatures } = store.setup.forms;
      if (!one || fields?.key !== one.key) {
        const made = one && form("creatures", creatures, creatureOf(one), { without: ["art"] });
        fields = one && { ...made, key: one.key };
        sheet.replaceChildren(fields?.element ?? h("p.empty", {}, words.nothingRead));
      }
      refresh();
    }

    function refresh() {
      fields?.refresh();
      fill(unused, strays(draft.draft), strayLine);
      setText(adder, words.addCreatures(chosen().length));
      setText(error, "");
      adder.disabled = !chosen().length;
      clearer.hidden = !source.value;
    }

    async function addChosen() {
      adder.disabled = true;
      const answer = await add({
        creatures: chosen().map((one) => creatureOf(one).get()),
        units: chosen().map((one) => ({ ...one.unit, base: creatureOf(one).get().name })),
      });
      adder.disabled = false;
      setText(error, inFormWords(answer.error ?? ""));
      if (!answer.shown) return;
      draft.discard();
      close(answer);
    }

    function startAgain() {
      [source.value, source.readOnly] = ["", false];
      take();
      source.focus();
    }

    function take(...files) {
      uploads = files;
      draft.discard();
      read();
    }

    // Corrections to one creature are none to another that is pasted over it.
    source.onpaste = () => {
      const isWhole = source.selectionEnd - source.selectionStart === source.value.length;
      if (isWhole) source.dataset.replaces = found[0]?.creature.name ?? "";
    };
    source.oninput = (/** @type {InputEvent} */ event) => {
      const old = source.dataset.replaces;
      const isAnother = event.inputType === "insertFromPaste" && old !== undefined &&
        !(old && source.value.toLowerCase().includes(old.toLowerCase()));
      delete source.dataset.replaces;
      if (isAnother) draft.discard();
      uploads = [];
      const name = draft.at("source", "name").get() ?? words.pasted;
      draft.at("source").set(source.value && { name, text: source.value });
      clearTimeout(timer);
      timer = setTimeout(read, IDLE_MS);
    };
    const body = h(
      "div.halves",
      {},
      h(
        "section",
        {},
        h("label.field", {}, words.source, source),
        h(
          "div.row",
          {},
          fileButton(words.chooseFile, { multiple: true }, take),
          h("p.hint", {}, words.importHint(store.setup.upload_bytes / 2 ** 20)),
        ),
      ),
      h(
        "section",
        { ariaLabel: words.understood },
        h("h3", {}, words.understood),
        problems,
        unused,
        names,
        sheet,
      ),
    );
    onDrop(body, take);
    source.value = draft.at("source", "text").get() ?? "";
    open(undefined);
    if (firstFiles.length) take(...firstFiles);
    else read();
    return [body, h("footer", {}, error, clearer, adder)];
  });
}
