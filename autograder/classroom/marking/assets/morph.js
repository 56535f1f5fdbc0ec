// Makes an element like its fresh copy by changing as little as it can, so that the focus,
// half-typed text, an open <details> and a playing replay all outlast a save.

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (old.localName === "breakout-replay") {
    if (old.dataset.clip !== fresh.dataset.clip) old.replaceWith(fresh);
    return;
  }
  const isField = old.matches("input, textarea");
  const isBeingTyped = isField && old === document.activeElement && old.value !== old.defaultValue;
  const typed = isBeingTyped ? old.value : null;
  if (!isField && old.isEqualNode(fresh) && !old.querySelector("input, textarea")) return;

  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || name === "hidden") continue;
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else old.setAttribute(name, fresh.getAttribute(name));
  }
  morphChildren(old, fresh);
  if (isField && old.value !== (typed ?? fresh.value)) old.value = typed ?? fresh.value;
}

// Children never change their order, so none that stays has to be moved.
function morphChildren(old, fresh) {
  const ahead = new Map([...old.children].filter((child) => child.id).map((c) => [c.id, c]));
  let next = old.firstChild;
  const pass = () => {
    const node = next;
    next = next.nextSibling;
    ahead.delete(node.id);
    return node;
  };
  for (const child of [...fresh.childNodes]) {
    const twin = child.id ? ahead.get(child.id) : next?.id ? null : next;
    if (twin?.nodeName === child.nodeName) {
      while (next !== twin) pass().remove();
      morph(pass(), child);
    } else {
      old.insertBefore(child, next);
    }
  }
  while (next) pass().remove();
}
