// Lists the text on a screen that cannot be read: off its side, outside its box, broken inside a word, or under other text.
(() => {
  // Names are cut short on purpose, and a hash or an address has no spaces to break at.
  const excused = ".clip, code, .address, option, noscript";
  const longestWord = 12;
  const slack = 1.5;
  const faults = new Set();
  const placed = [];

  // Makes a function that finds the nearest element, from a given one up, whose style passes a test.
  function nearest(test) {
    const known = new Map([[document.body, null]]);
    return function find(element) {
      if (!known.has(element)) known.set(element, test(getComputedStyle(element)) ? element : find(element.parentElement));
      return known.get(element);
    };
  }
  const scrollerOf = nearest((style) => /auto|scroll/.test(style.overflow));
  const isForScreenReaders = nearest((style) => style.clipPath === "inset(50%)");
  // What has a background of its own may lie over the rest, as a dialog or a bar of buttons does.
  const layerOf = nearest((style) => /absolute|fixed|sticky/.test(style.position) && style.backgroundColor !== "rgba(0, 0, 0, 0)");
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;

  function judge(word, holder, lines) {
    const box = (holder.closest("button, .button, .card, .player, .notice, td, th") ?? document.body).getBoundingClientRect();
    if (lines.some((line) => line.top > lines[0].top + line.height / 2) && word.length <= longestWord) faults.add(`"${word}" is broken`);
    if (scrollerOf(holder)) return;
    const layer = layerOf(holder);
    for (const line of lines) {
      if (line.left < box.left - slack || line.right > box.right + slack) faults.add(`"${word}" sticks out`);
      const under = placed.find((other) => other.layer === layer && overlap(other.line, line));
      if (under) faults.add(`"${word}" covers "${under.word}"`);
    }
    placed.push(...lines.map((line) => ({ word, line, layer })));
  }

  const range = new Range();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const holder = text.parentElement;
    if (!holder.checkVisibility() || holder.closest(excused) || isForScreenReaders(holder)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      judge(word, holder, [...range.getClientRects()].filter((line) => line.width > 0));
    }
  }
  return [...faults].join(", ");
})();
