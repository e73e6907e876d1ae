// Run in the page: lists each of some names that is cut, broken within a word or overlapping.
async (names) => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const boxesOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    (range.setStart(node, from), range.setEnd(node, to));
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  };
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode,
      parent = node.parentElement;
    if (
      node.data.trim() &&
      !parent.closest(".unseen, option, script") &&
      parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    )
      texts.push(node);
  }
  const ancestors = (node) =>
    node.parentElement ? [node.parentElement, ...ancestors(node.parentElement)] : [];
  const isCut = (node, box) => {
    for (const each of ancestors(node)) {
      const [style, around] = [getComputedStyle(each), each.getBoundingClientRect()];
      const clips = (overflow) => ["hidden", "clip"].includes(overflow);
      if (clips(style.overflowX) && (box.left < around.left - 1 || box.right > around.right + 1))
        return true;
      const slack = box.height / 4;
      if (
        clips(style.overflowY) &&
        (box.top < around.top - slack || box.bottom > around.bottom + slack)
      )
        return true;
      if (/auto|scroll/.test(style.overflow)) return false;
    }
    return box.left < -1 || box.right > innerWidth + 1;
  };
  const isOnTop = (node, { x, y, width, height }) =>
    document
      .elementsFromPoint(x + width / 2, y + height / 2)
      .slice(0, 1)
      .some((top) => top.contains(node) || node.parentElement.contains(top));
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2.5;
  const others = texts.map((node) => [node, boxesOf(node)]);
  const faults = new Set();
  for (const node of texts) {
    for (const name of names.filter((each) => node.data.includes(each))) {
      const start = node.data.indexOf(name),
        boxes = boxesOf(node, start, start + name.length);
      const where = ancestors(node)
        .filter((each) => each.classList.length)
        .slice(0, 2)
        .map((each) => each.classList[0])
        .reverse()
        .join(" ");
      const note = (fault) => faults.add(`${fault}: ${name.slice(0, 8)} in ${where}`);
      if (boxes.some((box) => isCut(node, box))) note("cut");
      // Any word that people really have could fit, and a longer one could if its block is wide enough.
      const block = ancestors(node).find((each) => getComputedStyle(each).display !== "inline");
      for (const { 0: word, index } of name.matchAll(/[A-Za-z]+/g)) {
        const parts = boxesOf(node, start + index, start + index + word.length);
        const width = parts.reduce((sum, part) => sum + part.width, 0);
        const { paddingLeft, paddingRight } = getComputedStyle(block);
        const room = block.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        const lines = new Set(parts.map(({ top }) => Math.round(top))).size;
        // Quotation marks that cling to a word need room too.
        const marks = 2 * parseFloat(getComputedStyle(block).fontSize);
        if (lines > 1 && (word.length <= 12 || width + marks < room)) note("broken");
      }
      const under = (box) =>
        others.some(
          ([other, theirs]) =>
            other !== node &&
            theirs.some(
              (each) =>
                meet(box, each) &&
                !isCut(other, each) &&
                (isOnTop(other, each) ? isOnTop(node, box) : false),
            ),
        );
      if (boxes.some(under)) note("overlapping");
    }
  }
  return [...faults];
};
