// Lists the text on a screen that cannot be read: off its side, outside its box, broken inside a word, or under other text.
(() => {
  // Names are cut short on purpose, and a hash or an address has no spaces to break at.
  const excused = ".clip, .unseen, code, .address, option, noscript";
  const longestWord = 12;
  const slack = 1.5;
  const faults = new Set();
  const placed = [];

  const scrolls = (element) => element !== document.body && (/auto|scroll/.test(getComputedStyle(element).overflow) || scrolls(element.parentElement));
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;

  function judge(word, holder, lines) {
    const box = (holder.closest("button, .button, .card, .player, .notice, td, th") ?? document.body).getBoundingClientRect();
    if (lines.some((line) => line.top > lines[0].top + line.height / 2) && word.length <= longestWord) faults.add(`"${word}" is broken`);
    if (scrolls(holder) || holder.closest(".banner")) return;
    for (const line of lines) {
      if (line.left < box.left - slack || line.right > box.right + slack) faults.add(`"${word}" sticks out`);
      const under = placed.find((other) => overlap(other.line, line));
      if (under) faults.add(`"${word}" covers "${under.word}"`);
    }
    placed.push(...lines.map((line) => ({ word, line })));
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const holder = text.parentElement;
    if (!holder.checkVisibility() || holder.closest(excused)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      judge(word, holder, [...range.getClientRects()].filter((line) => line.width > 0));
    }
  }
  return [...faults].join(", ");
})();
