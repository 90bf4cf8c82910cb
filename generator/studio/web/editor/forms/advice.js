// Muster advises as if to someone at a text editor: "Write 'solo: true'". Here that is a field.

import { button } from "../../dom.js";
import { choiceLabel, labelFor, words } from "../../words.js";

const SETTING = /(?:Write |write )?'(?!key:)(\w+): ([\w.]+(?: [\w.]+)*)'/g;
// A value is quoted too, and "'size' is not a color" is about what was typed.
const KEY = /'(\w+)'(?! is not)/g;
// One in a quoted command stays as it must be typed.
const FLAG = /(?<![\w!<-]|'muster [^']*)--([a-z][a-z-]*)/g;
const LEADING_KEY = /^([a-z_]+|\d+): /;

const named = (key, value) =>
  value === "true" ? labelFor(key) : `${labelFor(key)}: ${choiceLabel(key, value).split(":")[0]}`;
const verbOf = (advice) => (advice.startsWith("'") ? "" : words.adviceVerb);
const isKey = (key) => Object.hasOwn(words.keys, key) && words.keys[key];

/** `own` is the key of the field that the message stands at, which then goes without saying. */
const withoutOwnKey = (message, own) =>
  message.replace(LEADING_KEY, (_, key) => (key === own ? "" : `${labelFor(key)}: `));

export const inFormWords = (message, own = undefined) =>
  withoutOwnKey(message, own)
    .replace(SETTING, (advice, key, value) => `${verbOf(advice)}“${named(key, value)}”`)
    .replace(FLAG, (_, flag) => `“${labelFor(flag.replaceAll("-", "_"))}”`)
    .replace(KEY, (quoted, key) => (isKey(key) ? `“${words.keys[key]}”` : quoted));

/** The message in parts, with a button for each setting that is one of these `fields`. */
export function withButtons(told, fields, set, own = undefined) {
  const [message, parts] = [withoutOwnKey(told, own), []];
  let done = 0;
  for (const { 0: advice, 1: key, 2: value, index } of message.matchAll(SETTING)) {
    if (!Object.hasOwn(fields, key)) continue;
    const taker = button(named(key, value), () => set(key, value), "inline");
    parts.push(inFormWords(message.slice(done, index)), verbOf(advice), taker);
    done = index + advice.length;
  }
  return [...parts, inFormWords(message.slice(done))];
}
