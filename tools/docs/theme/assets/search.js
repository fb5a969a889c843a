// Lists the SECTIONS that hold every word of the query. A word may be part of a longer one, which
// serves for plurals, for names in C and for Japanese alike.
const MOST_RESULTS = 40;
const EXCERPT_LENGTH = 260;

// Japanese keyboards also type Latin letters at full width.
const fold = (text) => text.normalize("NFKC").toLowerCase();
const countIn = (text, words) => words.filter((word) => fold(text).includes(word)).length;

function score(section, words) {
  const everything = [section.page, section.title, ...section.passages].join(" ");
  if (countIn(everything, words) < words.length) return 0;
  const mentions = section.passages.filter((passage) => countIn(passage, words) === words.length);
  const inTitles = 10 * countIn(section.title, words) + 3 * countIn(section.page, words);
  const isTheTitle = fold(section.title) === words.join(" "); // velo_render before velo_render_png
  return 1 + 20 * isTheTitle + inTitles + Math.min(mentions.length, 5);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function excerpt(section, words) {
  const better = (best, next) => (countIn(next, words) > countIn(best, words) ? next : best);
  const passage = section.passages.reduce(better, section.passages[0] ?? "").normalize("NFKC");
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const anyWord = new RegExp(`(${escaped.join("|")})`, "i");
  const start = Math.max(0, passage.search(anyWord) - EXCERPT_LENGTH / 2);
  const end = start + EXCERPT_LENGTH;
  const text = (start > 0 ? "…" : "") + passage.slice(start, end) + (end < passage.length ? "…" : "");
  return element("p", ...text.split(anyWord).map((part, i) => (i % 2 ? element("mark", part) : part)));
}

function result(section, words) {
  const title = section.title === section.page ? section.page : `${section.page} › ${section.title}`;
  const link = Object.assign(element("a", title), { href: section.address });
  return element("div", element("h2", link), excerpt(section, words));
}

function summary(words, count) {
  if (words.length === 0) return "Type in the box above, in English or Japanese.";
  if (count === 0) return "No section holds all of those words.";
  if (count > MOST_RESULTS) return `The best ${MOST_RESULTS} of ${count} sections:`;
  return count === 1 ? "1 section:" : `${count} sections:`;
}

function show(query) {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const hits = SECTIONS.map((section) => ({ section, score: score(section, words) }))
    .filter((hit) => hit.score > 0)
    .sort((a, b) => b.score - a.score);
  const results = hits.slice(0, MOST_RESULTS).map((hit) => result(hit.section, words));
  document.getElementById("results").replaceChildren(element("p", summary(words, hits.length)), ...results);
}

const box = document.getElementById("query");
box.value = new URLSearchParams(location.search).get("q") ?? "";
box.addEventListener("input", () => show(box.value));
box.focus();
show(box.value);
