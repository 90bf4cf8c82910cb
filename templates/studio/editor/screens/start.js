// What an empty folder shows.

import { button, h } from "../../dom.js";
import { address } from "../../server.js";
import { humanized, words } from "../../words.js";
import { addImported, addUnit } from "../adding.js";
import { command, entries, store } from "../store.js";
import { reported } from "../toast.js";

export function startScreen(open) {
  const { examples, parade } = store.setup;
  const adding = (how) => async () => open(await how());

  function example(name) {
    const [title, text] = words.examples[name] ?? [humanized(name), ""];
    const start = async () => {
      await reported(command("start", { example: name }));
      open(entries("units")[0]);
    };
    return button([h("b", {}, title), h("span", {}, text)], start, "example");
  }

  return h(
    "div.start",
    {},
    h("div.parade", {}, parade.map((icon) => h("img", { src: address(icon), alt: "" }))),
    h("h2", {}, words.startTitle),
    h("p.lead", {}, words.startLead),
    h(
      "div.row",
      {},
      button(words.pickBase, adding(addUnit), "primary.large"),
      button(words.importTitle, adding(addImported), "large"),
    ),
    h("h3", {}, words.orExample),
    h("div.examples", {}, ["", ...examples].map(example)),
    h("p.hint", {}, words.savedIn(store.overview.folder.path)),
  );
}
