// pymdownx.arithmatex wraps each formula in \( \) or \[ \]. A faulty one is shown in red.
for (const element of document.querySelectorAll(".arithmatex")) {
  const formula = element.textContent.trim().slice(2, -2);
  katex.render(formula, element, { displayMode: element.tagName === "DIV", throwOnError: false });
}
