// Keeps the page in step with the game, and says when it cannot.

import { all, fields, one, say, words } from "./dom.js";
import { Ended, get } from "./wire.js";

/** A stream can die in silence, so the revision is also asked for this often, in milliseconds. */
const HEARTBEAT = 5000;

/** Each region's markup as the host last sent it. */
const sent = new Map(all("[data-region]").map((region) => [region.id, region.outerHTML]));
let revision = Number(one("#view")?.dataset.revision);
let sheet = "";
let hasEnded = false;
/** @type {EventSource | undefined} */
let stream;
/** @type {Promise<void>} */
let latest = Promise.resolve();
let isQueued = false;

/**
 * What tells a control from the others of its region, from one drawing to the next.
 * @param {Element} element
 */
function mark(element) {
  const own = ["id", "name", "data-line", "data-sheet", "data-step"].map((key) => element.getAttribute(key));
  const step = element.closest(".step")?.querySelector(".said")?.textContent;
  return [element.parentElement?.closest("[id]")?.id, step, element.tagName, ...own].join();
}

/**
 * Replaces a region, and keeps what the reader had opened, typed and focused there.
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function replace(old, fresh) {
  const focus = document.activeElement && old.contains(document.activeElement) && mark(document.activeElement);
  const opened = all("details[open]", old).map(mark);
  const typed = new Map(fields(old).map((field) => [mark(field), field]));
  old.replaceChildren(...fresh.childNodes);
  for (const details of all("details", old)) details.toggleAttribute("open", opened.includes(mark(details)));
  for (const field of fields(old)) {
    const before = typed.get(mark(field));
    if (!before) continue;
    Object.assign(field, { value: before.value, checked: before.checked });
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  all("button, input, select, summary, [tabindex]", old)
    .find((control) => mark(control) === focus)
    ?.focus({ preventScroll: true });
}

/** The whole log, since a new step may say just what the last one did. */
const logged = () => one(".log")?.textContent;

/** @param {string} html */
function draw(html) {
  const view = new DOMParser().parseFromString(html, "text/html");
  const [asked, last] = [all(".question").map((question) => question.id), logged()];
  revision = Number(one("#view", view)?.dataset.revision);
  for (const fresh of all("[data-region]", view)) {
    const old = document.getElementById(fresh.id);
    if (!old || sent.get(fresh.id) === fresh.outerHTML) continue;
    sent.set(fresh.id, fresh.outerHTML);
    replace(old, fresh);
  }
  if (logged() !== last) one("#spoken")?.replaceChildren(one(".log .said")?.textContent ?? "");
  const question = all(".question").find((question) => !asked.includes(question.id));
  if (question) {
    question.scrollIntoView({ block: "nearest" });
    // A player's question must not take the keyboard from a GM who is typing.
    if (document.activeElement instanceof HTMLInputElement) say("#spoken", one("h2", question)?.textContent ?? "");
    else one("h2", question)?.focus();
  }
}

/** @param {unknown} fault */
export function showFault(fault) {
  hasEnded ||= fault instanceof Ended;
  say("#connection", hasEnded ? words.ended : words.behind);
  if (!hasEnded) return;
  stream?.close();
  one("#view")?.replaceChildren();
}

/**
 * Draws the game as it is now. Calls that come while one is waiting share it.
 * @returns {Promise<void>}
 */
export function refresh() {
  if (isQueued || hasEnded) return latest;
  isQueued = true;
  latest = latest.then(async () => {
    isQueued = false;
    try {
      draw(await get(`view?sheet=${sheet}`));
      say("#connection", "");
    } catch (fault) {
      revision = NaN;
      showFault(fault);
    }
  });
  return latest;
}

/** @param {string} actor Nobody, to follow the turn. */
export function openSheet(actor) {
  sheet = actor;
  return refresh();
}

/** @param {string} json */
function heard(json) {
  if (JSON.parse(json).revision !== revision) refresh();
  else say("#connection", "");
}

function check() {
  if (hasEnded || document.hidden) return;
  if (!stream || stream.readyState === EventSource.CLOSED) {
    stream = new EventSource("events");
    stream.onmessage = (event) => heard(event.data);
    stream.onopen = stream.onerror = () => get("revision").then(heard, showFault);
  }
  get("revision").then(heard, showFault);
}

export function keepUp() {
  check();
  setInterval(check, HEARTBEAT);
  addEventListener("online", check);
  addEventListener("offline", showFault);
  // A browser has only six connections to one host, so a page that nobody sees gives its own back.
  document.addEventListener("visibilitychange", () => (document.hidden ? stream?.close() : check()));
}
