// Fills the cheat sheet from cards.json and a catalogue. It needs none of the page's WebAssembly.

import { followTheme, preferLanguage, preferredLanguage } from "./preferences.js";

/** @typedef {{id: string, lesson: string, step: number}} Card */

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {string} selector */
const copyOf = (selector) =>
  document.importNode(/** @type {HTMLTemplateElement} */ (find(selector)).content, true);

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/**
 * Sets what stands between backticks as code, and keeps a number on one line with its unit.
 * @param {string} text
 */
function prose(text) {
  const pieces = text.replace(/(?<=\d) (?=s\b|秒)/g, "\u00a0").split("`");
  return pieces.map((piece, place) =>
    place % 2 ? Object.assign(document.createElement("code"), { textContent: piece }) : piece,
  );
}

/**
 * @param {Card} card
 * @param {string} section
 */
function cardElement({ id, lesson, step }, section) {
  const card = copyOf("#card");
  const [front, link] = [find("button", card), find("a", card)];
  front.id = front.dataset.text = `card-${id}`;
  front.addEventListener("click", () => turn([front], front.ariaExpanded !== "true"));
  find(".hint", card).dataset.text = `sheet-${section}-hint`;
  find(".back span", card).dataset.text = `card-${id}-back`;
  link.dataset.fragment = `#lesson=${lesson}&step=${step}`;
  link.setAttribute("aria-describedby", front.id);
  return card;
}

/** @param {[string, string]} entry */
function defaultRow([setting, value]) {
  const row = copyOf("#default");
  find("th", row).textContent = setting;
  find("td", row).textContent = value;
  find("td + td", row).dataset.text = `default-${setting.replaceAll(".", "-")}`;
  return row;
}

const fronts = () => [...document.querySelectorAll(".card button")];

/**
 * @param {Element[]} chosen
 * @param {boolean} showsBack
 */
function turn(chosen, showsBack) {
  for (const front of chosen) {
    front.ariaExpanded = String(showsBack);
    front.closest(".card")?.classList.add("handled");
  }
  find("#turn-all").ariaPressed = String(fronts().every((it) => it.ariaExpanded === "true"));
}

async function layOut() {
  const sheet = await (await fetched("cards.json")).json();
  for (const section of ["myths", "questions"]) {
    for (const card of sheet[section]) find(`#${section}`).append(cardElement(card, section));
  }
  find("#defaults").append(...Object.entries(sheet.defaults).map(defaultRow));
}

const switcher = /** @type {HTMLSelectElement} */ (find("#language"));

/** A test holds the catalogues to the one-line messages that this reads. */
async function translate() {
  const language = switcher.value;
  const source = await (await fetched(`../locales/${language}/cheat-sheet.ftl`)).text();
  await laidOut;
  if (language !== switcher.value) return;
  const messages = new Map([...source.matchAll(/^([\w-]+) = (.*)/gm)].map((it) => [it[1], it[2]]));
  for (const element of document.querySelectorAll("[data-text]")) {
    element.replaceChildren(...prose(messages.get(element.getAttribute("data-text") ?? "") ?? ""));
  }
  for (const link of document.querySelectorAll("a")) {
    link.href = `../?lang=${language}${link.dataset.fragment ?? ""}`;
  }
  document.documentElement.lang = language;
  document.title = `${messages.get("sheet-title")} · Groupscope`;
  find("header").hidden = find("main").hidden = false;
  find("#failure").hidden = true;
}

/** @param {unknown} error */
function report(error) {
  // The words for it would be in the file that failed to load.
  find("#failure").textContent = `The cheat sheet could not be loaded. ${error}`;
  find("#failure").hidden = false;
}

followTheme();
switcher.value = preferredLanguage();
const laidOut = layOut();
translate().catch(report);

switcher.addEventListener("change", () => {
  preferLanguage(switcher.value);
  translate().catch(report);
});
find("#print").addEventListener("click", () => print());
find("#turn-all").addEventListener("click", () =>
  turn(fronts(), find("#turn-all").ariaPressed !== "true"),
);
