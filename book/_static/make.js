// For the book's other scripts: a new element, as in make("a", { href }, "words").
globalThis.make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
