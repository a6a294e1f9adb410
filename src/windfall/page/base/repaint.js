// Changing one picture into another by touching only the strokes that differ. A browser spends
// far longer styling and laying out a new stroke than comparing an old one.

/** @type {Map<string, HTMLTemplateElement>} */
const templates = new Map();

/** Copying a picture is quicker than parsing it again. @type {(picture: string) => Node} */
function parsed(picture) {
  let template = templates.get(picture);
  if (!template) {
    if (templates.size > 300) templates.clear();
    template = document.createElement("template");
    template.innerHTML = picture;
    templates.set(picture, template);
  }
  return template.content;
}

/** Even the order of attributes must match, or it would be a trace of a card that is now hidden.
 * @type {(element: Element) => string} */
const formOf = (element) => `${element.tagName} ${element.getAttributeNames()}`;

/** @type {(shown: ChildNode, wanted: Node) => void} */
function match(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (shown instanceof Element && wanted instanceof Element && formOf(shown) === formOf(wanted)) {
    for (const name of wanted.getAttributeNames()) {
      const value = wanted.getAttribute(name) ?? "";
      if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
    }
    matchChildren(shown, wanted);
  } else shown.replaceWith(wanted.cloneNode(true));
}

/** @type {(nodes: Node[], node: Node) => boolean} */
const holds = (nodes, node) => nodes.some((each) => each.isEqualNode(node));

/** @type {(shown: Element, wanted: Node) => void} */
function matchChildren(shown, wanted) {
  const [old, next] = [[...shown.childNodes], [...wanted.childNodes]];
  if (old.length === next.length) {
    for (const [n, stroke] of old.entries()) match(stroke, next[n]);
    return;
  }
  while (old.length && next.length) {
    const [stroke, goal] = [old[0], next[0]];
    const [stays, exists] = [holds(next, stroke), holds(old, goal)];
    if (stays && !exists) stroke.before(goal.cloneNode(true));
    else if (exists && !stays) stroke.remove();
    else match(stroke, goal);
    if (exists || !stays) old.shift();
    if (stays || !exists) next.shift();
  }
  for (const stroke of old) stroke.remove();
  shown.append(...next.map((goal) => goal.cloneNode(true)));
}

/** Leave `frame` holding exactly `picture`, which is SVG from our own art.
 * @type {(frame: Element, picture: string) => void} */
export const repaint = (frame, picture) => matchChildren(frame, parsed(picture));

/** The same for a group inside a picture. @type {(group: Element, strokes: string) => void} */
export const repaintGroup = (group, strokes) =>
  matchChildren(group, parsed(`<svg>${strokes}</svg>`).childNodes[0]);

/** Parse a picture ahead of the frame that shows it. @type {(picture: string) => void} */
export const foresee = (picture) => void parsed(picture);
