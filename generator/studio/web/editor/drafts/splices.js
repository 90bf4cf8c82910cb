// Carries what was typed into one version of a text over to another.

/** The one stretch of `old` that differs. Where letters repeat it may lie late, or early. */
export function spliceOf(old, text, isLate = true) {
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  const growHead = () => {
    while (head + tail < most && old[head] === text[head]) head += 1;
  };
  if (isLate) growHead();
  while (head + tail < most && old.at(-tail - 1) === text.at(-tail - 1)) tail += 1;
  growHead();
  return { start: head, end: old.length - tail, put: text.slice(head, text.length - tail) };
}

/** `typed` and `other` were both made from `base`. Undefined if they cannot be told apart. */
export function carriedOver(base, typed, other) {
  const pairs = [true, false].flatMap((one) =>
    [true, false].map((two) => [spliceOf(base, other, one), spliceOf(base, typed, two)])
  );
  for (const [theirs, mine] of pairs) {
    const [first, last] = theirs.end <= mine.start ? [theirs, mine] : [mine, theirs];
    if (first.end > last.start) continue;
    const between = base.slice(first.end, last.start);
    return base.slice(0, first.start) + first.put + between + last.put + base.slice(last.end);
  }
  // It was typed in the midst of what has been taken out.
  for (const [{ start, end, put }, mine] of pairs) {
    if (!put && start <= mine.start && mine.end <= end) {
      return base.slice(0, start) + mine.put + base.slice(end);
    }
  }
  return undefined;
}
