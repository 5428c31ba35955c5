// What is wrong with a page's layout, at the size that it has now.

/**
 * Runs in the page, so it can use nothing from outside itself. Gives the faults as sentences.
 * `inView` selects what must be seen without scrolling; `smallestText` is in pixels.
 */
export async function layoutFaults({ inView, smallestText }) {
  /** Only these may scroll by themselves: lists of turns, and the sheet of other ways to save. */
  const SCROLLERS = ".turn-list, .moves, .saving";
  const CONTROLS = "a[href], button, input, select, summary, textarea, [role=slider]";
  const TEXTS = "h1, h2, p, th, td, label, .player small, .status span";
  /** WCAG's smallest target. */
  const TARGET = 24;

  const size = () => `${document.documentElement.scrollHeight} ${document.querySelector("main").style.cssText}`;
  // A board answers a new size in the next frame, and whatever answers that in the one after.
  for (let before; before !== size(); ) {
    before = size();
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  }
  const roots = [document, ...[...document.querySelectorAll("kharbga-game")].map((board) => board.shadowRoot)];
  for (const root of roots) for (const animation of root.getAnimations()) animation.finish();

  const faults = new Set();
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const boxOf = (node) => node.getBoundingClientRect();
  const isShown = (node) =>
    node.checkVisibility({ visibilityProperty: true }) && !node.closest(".spoken, :empty:is(p)");
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]).filter(isShown);
  const nameOf = (node) =>
    node.dataset.control ??
    node.dataset.action ??
    node.dataset.house ??
    (node.name || node.getAttribute("href")?.slice(0, 16) || node.className || node.localName);
  const report = (node, fault) => faults.add(`${nameOf(node)} ${fault}`);
  const across = (inner, outer) => inner.left > outer.left - 1 && inner.right < outer.right + 1;
  const down = (inner, outer) => inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const screen = new DOMRect(0, 0, clientWidth, clientHeight);
  const uncovered = new DOMRect(
    0,
    0,
    clientWidth,
    clientHeight - (document.querySelector("body > nav")?.offsetHeight ?? 0),
  );

  function checkLabel(control) {
    const [walker, range] = [document.createTreeWalker(control, NodeFilter.SHOW_TEXT), new Range()];
    while (walker.nextNode()) {
      const text = walker.currentNode;
      const holder = text.parentElement;
      if (!holder.checkVisibility() || holder.clientWidth === 1 || holder.matches(".brand .name")) continue;
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{M}]+|\d+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [box, own] = [boxOf(range), boxOf(control)];
        const middle = box.top + box.height / 2;
        if (!across(box, own) || middle < own.top + box.height / 4 || middle > own.bottom - box.height / 4)
          report(control, "has a clipped label");
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) report(control, "breaks a word");
      }
    }
  }

  function checkPanes(control) {
    for (let pane = parentOf(control); pane && pane !== document.body; pane = parentOf(pane)) {
      if (getComputedStyle(pane).overflow === "visible") continue;
      if (pane.matches(SCROLLERS)) {
        if (pane.clientHeight < Math.min(control.offsetHeight, 44) || pane.clientWidth < 44)
          report(pane, "has no room");
        return;
      }
      if (!across(boxOf(control), boxOf(pane)) || !down(boxOf(control), boxOf(pane)))
        report(control, `is hidden in ${nameOf(pane)}`);
    }
    if (!across(boxOf(control), screen)) report(control, "is off the side");
  }

  function checkReach(control) {
    const takesTap = () => {
      const { x, y, width, height } = control.getClientRects()[0];
      return control.contains(control.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    };
    const takesTapAt = (block) => {
      control.scrollIntoView({ block, inline: "center" });
      return takesTap();
    };
    if (!takesTap() && !["center", "start"].some(takesTapAt)) report(control, "cannot be reached");
  }

  scrollTo(0, 0);
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  for (const selector of inView) {
    const found = all(selector);
    if (found.length === 0) faults.add(`${selector} is missing`);
    for (const node of found)
      if (!down(boxOf(node), uncovered))
        report(node, `is out of view by ${Math.round(boxOf(node).bottom - uncovered.bottom)}`);
  }
  for (const text of all(TEXTS)) {
    if (text.clientWidth > 1 && text.scrollWidth > text.clientWidth + 1) report(text, "has clipped text");
  }
  // A player's own name may be cut. The tour's is the only one, and no word of ours may be.
  for (const node of all("*")) {
    const { textOverflow, webkitLineClamp } = getComputedStyle(node);
    const isCut =
      (textOverflow === "ellipsis" && node.scrollWidth > node.clientWidth) ||
      (webkitLineClamp !== "none" && node.scrollHeight > node.clientHeight + 1);
    if (isCut && !node.textContent.includes("Abdelkader")) report(node, "ends in an ellipsis");
  }
  // The corners stand for a board's houses.
  const controls = all(CONTROLS).filter(({ dataset: { house } }) => !house || /[aeg][157]/.test(house));
  for (const node of [...controls, ...all(".status :is(strong, span, small)")]) {
    if (node.textContent && Number.parseFloat(getComputedStyle(node).fontSize) < smallestText)
      report(node, "ignores the size of text");
  }
  for (const control of controls) {
    const { width, height } = boxOf(control.closest("label") ?? control);
    if (Math.min(width, height) < TARGET && !control.closest("p, .moves")) report(control, "is too small");
    if (!control.matches("select, textarea")) checkLabel(control);
    checkPanes(control);
  }
  for (const control of controls) checkReach(control);
  scrollTo(0, 0);
  return [...faults];
}
