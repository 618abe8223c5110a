// Sets a page's fonts, so that its layout does not depend on the machine's defaults.
(() => {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [sheet];

  const widthIn = (families) => Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: `20px ${families}` }).measureText("Will it fit?").width;

  window.testFonts = {
    use: (text, code) => sheet.replaceSync(`body { font-family: "${text}" !important } code, textarea { font-family: "${code}" !important }`),
    // Text in a font that is missing takes the width of its fallback.
    isInstalled: (family) => widthIn(`"${family}", monospace`) === widthIn(`"${family}", serif`),
  };
})();
