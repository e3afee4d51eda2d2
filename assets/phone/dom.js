// Describes elements, and changes the document to match. What is already there stays, with its focus and its caret.

/**
 * `key` tells an element from its siblings, `--x` is a CSS variable, and `onx` a handler. The rest are attributes.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Props
 */
/** @typedef {{tag: string, props: Props, children: Child[]}} Sketch */
/** @typedef {Sketch | string | null | false} Child */

/** @type {WeakMap<Element, {key: string, props: Props}>} */
const drawn = new WeakMap();

/** @type {(selector: string, props?: Props, ...children: (Child | Child[])[]) => Sketch} */
export const h = (selector, props = {}, ...children) => {
  const [tag, ...classes] = selector.split(".");
  return { tag, props: { key: selector, class: classes.join(" ") || null, ...props }, children: children.flat() };
};

/** @type {(element: HTMLElement, name: string, value: Props[string]) => void} */
const set = (element, name, value) => {
  if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
  else if (name.startsWith("on") || name === "value") Reflect.set(element, name, value);
  else if (value === null || value === undefined || value === false) element.removeAttribute(name);
  else if (name !== "key") element.setAttribute(name, String(value));
};

/**
 * An element holds either one string, which is only ever text, or other elements.
 * @type {(parent: Element, children: Child[]) => void}
 */
export const draw = (parent, children) => {
  if (typeof children[0] === "string") {
    if (parent.textContent !== children[0]) parent.textContent = children[0];
    return;
  }
  if (!parent.firstElementChild) parent.textContent = "";
  const spare = /** @type {HTMLElement[]} */ ([...parent.children]);
  const pairs = children.flatMap((sketch) => {
    if (!sketch || typeof sketch === "string") return [];
    const key = `${sketch.tag} ${sketch.props.key}`;
    const at = spare.findIndex((element) => drawn.get(element)?.key === key);
    return { sketch, key, element: at < 0 ? document.createElement(sketch.tag) : spare.splice(at, 1)[0] };
  });
  // These go first, so that nothing that stays has to move, which would cost it the focus.
  for (const element of spare) element.remove();
  pairs.forEach(({ sketch: { props, children }, key, element }, at) => {
    const old = drawn.get(element)?.props ?? {};
    for (const name of Object.keys({ ...old, ...props })) {
      if (props[name] !== (name === "value" ? Reflect.get(element, name) : old[name])) set(element, name, props[name]);
    }
    drawn.set(element, { key, props });
    draw(element, children);
    if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at] ?? null);
  });
};

/** @param {string} selector Of something in index.html. */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
