import { h } from "../../dom.js";

export function verdict() {
  return { element: h("div"), refresh() {} };
}
