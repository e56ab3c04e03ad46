"""What is wrong with how a round lies on a screen, by measurement."""

SCREENS = [(360, 560), (390, 760), (640, 360), (820, 1180), (1366, 657), (1920, 1080)]
_FAULTS = """async (version) => {
  const frame = () => new Promise(requestAnimationFrame);
  const isBehind = () => version && document.querySelector("#table").dataset.version != version;
  for (let frames = 0; isBehind(); frames++)
    if (frames < 1200) await frame();
    else return [`version ${version} never showed`];
  // The table notices a new size in one frame, and fits its cards to it in the next.
  for (let frames = 0; frames < 3; frames++) await frame();
  const TARGET = 24, BUTTON = 36, CARD = 24, SLACK = 1.5;
  const faults = [];
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
  const box = (part) => part.getBoundingClientRect();
  const tell = (part, what) =>
    faults.push(`${part.id || part.dataset.key || part.className || part.tagName} ${what}`);
  const within = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK
    && a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const seats = document.querySelector("#seats");
  const scrolls = all("#more").length > 0;

  const checkTarget = (button, least) => {
    const { x, y, width, height } = box(button);
    const [left, top] = [x + width * 0.4, y + height * 0.4];
    const hits = (x, y) => button.contains(document.elementFromPoint(x, y));
    const reach = (dx, dy) => {
      let far = 0;
      while (far < least && hits(left + dx * (far + 1), top + dy * (far + 1))) far++;
      return far;
    };
    if (!hits(left, top)) return tell(button, "is covered");
    const size = Math.min(reach(-1, 0) + reach(1, 0), reach(0, -1) + reach(0, 1)) + 1;
    if (size < least - 1) tell(button, `has only ${size} px to touch`);
  };

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const blocks = all(`.table-bar > *, #stop-time, #banners > *, #more, #piles, #notes > *, #judging,
    #offer, #latecomers, #own .seat, #hand .card, #actions button,
    ${scrolls ? "#seats" : "#seats .seat"}`);
  for (const [place, block] of blocks.entries()) {
    if (!within(box(block), screen)) tell(block, "is off the screen");
    for (const other of blocks.slice(place + 1))
      if (!other.matches("#hand *") || !block.matches("#hand *"))
        if (meet(box(block), box(other))) tell(block, `meets ${other.id || other.className}`);
  }
  for (const button of all(`.table-bar button, #piles button, #actions button, #judging button,
    #offer .answers button`))
    if (!button.closest(".shifting")) checkTarget(button, BUTTON);
  for (const button of all("#hand button, #own :is(button, select), #notes button, #more, .link"))
    if (!button.closest(".shifting")) checkTarget(button, TARGET);
  for (const seat of all(".seat")) {
    if (scrolls && seats.contains(seat)) seats.scrollTop += box(seat).top - box(seats).top;
    for (const part of all(".face, h2, .badge, .standing, .reserve, .held b, .card, .kind, .needs",
      seat))
      if (!within(box(part), box(seat))) tell(part, "is outside its seat");
    for (const score of all(".standing", seat))
      if (score.scrollWidth > score.clientWidth) tell(score, "is cut short");
    for (const card of all(".card", seat))
      if (box(card).width < CARD - 0.5) tell(card, "is too small to read");
    for (const group of all(".group", seat)) {
      if (scrolls && seats.contains(seat)) seats.scrollTop += box(group).top - box(seats).top;
      checkTarget(group, TARGET);
    }
  }
  if (scrolls && seats.clientHeight < 44) faults.push("the seats have no room to scroll in");
  seats.scrollTop = 0;
  return faults;
}"""
_SMALLEST_TEXT = """() => {
  const texts = document.createTreeWalker(document.querySelector("#table"), NodeFilter.SHOW_TEXT);
  const sizes = [];
  while (texts.nextNode()) {
    const { data, parentElement: part } = texts.currentNode;
    if (data.trim() && part.getClientRects().length && !part.closest(".visually-hidden"))
      sizes.push([parseFloat(getComputedStyle(part).fontSize), data]);
  }
  return sizes.sort((a, b) => a[0] - b[0])[0];
}"""

_LINES = """(part, pattern) => {
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const found = texts.currentNode.data.match(pattern);
    if (!found) continue;
    const range = new Range();
    range.setStart(texts.currentNode, found.index);
    range.setEnd(texts.currentNode, found.index + found[0].length);
    return range.getClientRects().length;
  }
}"""
_NAMES = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  const legible = (name) => {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(name);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const short = name.querySelector("[data-mark]");
    const isCut = short ? short.clientWidth > 1 : name.scrollWidth > name.clientWidth;
    if (!isCut) return name.textContent;
    let start = name.textContent;
    const end = `…${short?.dataset.mark ?? ""}`;
    while (start && pen.measureText(start + end).width > name.clientWidth)
      start = start.slice(0, -1);
    return start && start + end;
  };
  return [...document.querySelectorAll("#seats h2, :is(#lobby, .standings, #results > ol) .who")]
    .filter((name) => name.getClientRects().length)
    .map(legible);
}"""


def names_of(page):
    """The players' names as they can be read, with "…" wherever one is cut short."""
    return page.evaluate(_NAMES)


def scrolls(page):
    return page.evaluate(
        "({ scrollWidth: w, scrollHeight: h } = document.documentElement,"
        " w > innerWidth || h > innerHeight)"
    )


def lines_of(part, pattern):
    """Over how many lines the words that match are spread."""
    return part.evaluate(_LINES, pattern)


def faults_of(*pages, version=None):
    """The pages are measured side by side, each as soon as it shows `version`."""
    begun = [page.evaluate_handle(f"version => [({_FAULTS})(version)]", version) for page in pages]
    return [
        "{width}×{height}: ".format(**page.viewport_size) + fault
        for page, measuring in zip(pages, begun, strict=True)
        for fault in measuring.evaluate("([faults]) => faults")
    ]


def smallest_text(page):
    """Its size in pixels, and what it says."""
    return tuple(page.evaluate(_SMALLEST_TEXT))
