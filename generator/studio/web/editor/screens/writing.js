// A zine's text, with a menu of all that can be put into it.

import { button, fileButton, fill, h, onDrop, setText } from "../../dom.js";
import { words } from "../../words.js";
import { newGesture } from "../drafts/gestures.js";
import { PICTURE_FILES } from "../forms/picture.js";
import { textControl } from "../forms/text.js";
import { entries, isEmpty, store, upload } from "../store.js";
import { reported } from "../toast.js";

// Where the cursor goes, and with it any text that was selected. No words of ours are put in,
// so none can be left to print.
const CURSOR = "‸";
const BLOCKS = {
  chapter: "# ‸",
  heading: "## ‸",
  readaloud: "> ‸",
  sidebar: "::: sidebar ‸\n\n:::",
  epigraph: "::: epigraph\n‸\n:::",
  monster: "::: monster\n## ‸\n:::",
  wide: "::: wide\n‸\n:::",
  table: "| ‸ |  |\n|---|---|\n|  |  |",
  comment: "<!-- ‸ -->",
};
const IN_A_LINE = { footnote: "^[‸]" };
const WHOLE = ["contents", "roster", "battle", "map", "feats", "page", "column"];
const FROM_THE_ARMY = /^::(unit|card|leader|faction|scene|roster|battle|map)\b/;

/** Groups of [label, what it inserts, its kind]. */
function insertions() {
  const [battle] = entries("battle");
  const fielded = (section) =>
    section === "siege"
      ? Object.values(battle.siege ?? {})
      : entries(section).filter(({ is_destroyed }) => !is_destroyed);
  const named = (kind, ...sections) => [
    words.inserts[kind][0],
    sections.flatMap(fielded).map((one) => [words.marked(one), `::${kind} ${one.name}`, kind]),
  ];
  const labelled = (kind, text) => [words.inserts[kind][0], text, kind];
  const systems = [
    ...store.setup.forms.settings.fields.system.choices,
    ...entries("systems").map(({ name }) => name),
  ];
  const whole = WHOLE.filter((kind) =>
    ({ [kind]: true, battle: battle.value, map: battle.value?.map })[kind]
  );
  return [
    [
      words.insertGroups.prose,
      Object.entries({ ...BLOCKS, ...IN_A_LINE }).map(([kind, text]) => labelled(kind, text)),
    ],
    named("unit", "units", "siege"),
    named("card", "units", "leaders", "siege", "cards"),
    named("leader", "leaders"),
    named("faction", "factions"),
    named("scene", "units", "leaders", "factions"),
    [words.insertGroups.whole, [
      ...whole.map((kind) => labelled(kind, `::${kind}`)),
      labelled("footer", "::footer ‸"),
      ...systems.map((name) => [words.rulesOf(name), `::rules ${name}`, "rules"]),
    ]],
  ].filter(([, options]) => options.length);
}

function syntaxHelp() {
  const rows = words.syntax.map(([typed, meaning]) => [h("dt", {}, typed), h("dd", {}, meaning)]);
  return h("details.fold.syntax", {}, h("summary", {}, words.syntaxTitle), h("dl", {}, rows));
}

export function writingDesk(handle) {
  const text = handle.binding.at("prose");
  const prose = textControl(text, {
    label: words.prose,
    long: true,
    width: "prose",
    isVerbatim: true,
  });
  const { input } = prose;

  /** As a block of its own, after the line that has the cursor, or in place of what is selected. */
  function spliced(snippet) {
    const { value, selectionStart, selectionEnd } = input;
    const selected = snippet.includes(CURSOR) ? value.slice(selectionStart, selectionEnd) : "";
    const isInLine = Object.values(IN_A_LINE).includes(snippet);
    const end = selected || isInLine ? selectionEnd : `${value}\n`.indexOf("\n", selectionEnd);
    const [before, after] = [value.slice(0, end - selected.length), value.slice(end)];
    const gap = (breaks) => (isInLine ? "" : "\n\n".slice(breaks.length));
    const above = before && gap(before.match(/\n{0,2}$/)[0]);
    const below = gap(after.trim() ? after.match(/^\n{0,2}/)[0] : `${after}\n`.slice(0, 2));
    // A sidebar's first line is its title, and what was selected is its text.
    const placed = selected && snippet === BLOCKS.sidebar
      ? snippet.replace("\n\n", () => `\n${selected}\n`)
      : snippet.replace(CURSOR, () => selected + CURSOR);
    const [head, tail = ""] = placed.split(CURSOR);
    return [before + above + head, tail + below + after];
  }

  function insert(snippet, name, gesture = newGesture()) {
    const how = { gesture, label: words.steps.inserting(name) };
    const [[head, tail], armies] = [spliced(snippet), handle.binding.at("armies")];
    prose.finish();
    if (FROM_THE_ARMY.test(snippet) && !armies.get() && !isEmpty()) {
      armies.set([store.overview.folder.army], how);
    }
    text.set(head + tail, { ...how, isProse: true });
    input.setSelectionRange(head.length, head.length);
    input.focus();
  }

  async function insertPicture(file) {
    const gesture = newGesture();
    const { place } = await reported(upload(file, gesture));
    if (!place) return;
    insert(`![${CURSOR}](${place})`, file.name, gesture);
    setText(help, words.pictureHelp);
  }

  const help = h("p.hint");
  const menu = h("select", { ariaLabel: words.whatToInsert, onchange: explain });
  const tools = h(
    "div.row.tools",
    {},
    menu,
    button(words.insert, () => insert(menu.value, menu.selectedOptions[0].text)),
    fileButton(words.insertPicture, PICTURE_FILES, insertPicture),
  );
  onDrop(input, insertPicture);

  function explain() {
    setText(help, words.inserts[menu.selectedOptions[0].dataset.kind][1]);
  }

  function refresh() {
    const chosen = menu.value;
    const option = ([label, value, kind]) => h("option", { value, "data-kind": kind }, label);
    fill(menu, insertions(), ([label, options]) => h("optgroup", { label }, options.map(option)));
    if ([...menu.options].some(({ value }) => value === chosen)) menu.value = chosen;
    if (menu.value !== chosen) explain();
    input.readOnly = tools.hidden = Boolean(handle.entry?.fixed);
    prose.refresh();
  }

  function selectLine(number) {
    const lines = input.value.split("\n").slice(0, number);
    const end = lines.join("\n").length;
    // A browser scrolls to a cursor on taking the focus, and not to a selection.
    input.setSelectionRange(end, end);
    input.focus();
    input.setSelectionRange(end - lines.at(-1).length, end);
  }

  const element = h("div.writing", {}, tools, help, prose.element, syntaxHelp());
  return { element, refresh, selectLine };
}
