// Lists the words of a page in the pseudo-language that have a plain vowel, which none from the catalogue has.
// One that stands beside an ellipsis ends with it, as it may be a piece of a name.
(() => {
  // Code, addresses and the languages' own names are the same in every language, and a short name is judged whole.
  const excused = ".short, code, .address, noscript, script, #language option[value]:not([value=''])";
  const texts = [document.title];
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const node = nodes.currentNode;
    if (!node.parentElement.closest(excused)) texts.push(node.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "placeholder", "title", "alt"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  }
  const words = texts.join(" ").replace(/\b(http:\/\/\S+|[A-Z0-9]{5,6}\b)/g, "").replace(/… ?(\p{L}+)/gu, "… $1…").match(/\p{L}{2,}…?/gu) ?? [];
  return [...new Set(words.filter((word) => /[aeiou]/i.test(word)))].join(" ");
})();
