"""Finds text that is cut off: by a box that clips it, by its own box, or by the window."""

CLIPPED = """() => {
    const within = document.querySelector(":modal:focus-within") ?? document.body;
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    const page = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
    const SLACK = 1.5;
    const overSides = (line, box) => Math.max(box.left - line.left, line.right - box.right) > SLACK;
    const overEnds = (line, box) => Math.max(box.top - line.top, line.bottom - box.bottom) > SLACK;
    const isOver = (lines, box, holdsEnds) =>
        lines.some((line) => overSides(line, box) || (holdsEnds && overEnds(line, box)));
    const lineage = (part) => (part.matches("body") ? [] : [part, ...lineage(part.parentElement)]);
    const isUnseen = (part) =>
        getComputedStyle(part).clipPath === "inset(50%)" ||
        (getComputedStyle(part).overflow === "hidden" && part.clientWidth === 0);

    /** A font's line is much taller than its letters, which lie low in it. */
    function linesOf(text) {
        const range = document.createRange();
        range.selectNodeContents(text);
        const em = parseFloat(getComputedStyle(text.parentElement).fontSize);
        return [...range.getClientRects()]
            .filter(({ width }) => width > 0)
            .map(({ left, right, y, height }) => ({
                left,
                right,
                top: y + height / 2 - 0.35 * em,
                bottom: y + height / 2 + 0.62 * em,
            }));
    }

    function cutter(lines, parts) {
        let isFloating = false;
        let isOwnBox = true;
        for (const part of parts) {
            const style = getComputedStyle(part);
            if (["inline", "contents"].includes(style.display)) continue;
            const box = part.getBoundingClientRect();
            const clips = style.overflow !== "visible";
            // A long dialog is scrolled, like a page. Nothing else on a child's screen is.
            const holdsEnds = part.matches("button, .button, .seat") ||
                (clips && !part.matches("dialog"));
            // A caption may overhang a wrapper that has no edge to be seen.
            const hasEdge = isOwnBox || holdsEnds || part.matches(".bar") ||
                style.backgroundColor !== "rgba(0, 0, 0, 0)";
            if ((clips || (hasEdge && !isFloating)) && isOver(lines, box, holdsEnds))
                return part.className || part.localName;
            isOwnBox = false;
            if (part.matches("dialog")) break;
            isFloating ||= ["absolute", "fixed"].includes(style.position);
        }
        return isOver(lines, page, parts[0].closest("[data-table]")) && "the window";
    }

    scrollTo(0, 0);
    const found = [];
    while (walker.nextNode()) {
        const text = walker.currentNode;
        const part = text.parentElement;
        if (!text.data.trim() || !part.checkVisibility({ visibilityProperty: true })) continue;
        const parts = lineage(part);
        if (part.closest("svg") || parts.some(isUnseen)) continue;
        if (part.matches(".player-badge bdi")) continue; // a long nickname ends in dots
        const by = cutter(linesOf(text), parts);
        if (by) found.push(`“${text.data.trim().slice(0, 40)}” is cut off by ${by}`);
    }
    return found;
}"""


def clipped_at(page, sizes):
    """Resizes the page to each size, and leaves it at the last."""
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height}: {finding}" for finding in page.evaluate(CLIPPED)]
    return found
