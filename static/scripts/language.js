// Chooses the language, and puts its words in the page. That must happen before Python starts.
import { bundle, onSilence } from "./downloads.js";
import { savedSettings } from "./first-paint.js";
import { query } from "./host.js";

const root = document.documentElement;
const AUTO = "auto";
const SILENCE_MS = 1500;
const LONGEST_BLANK_MS = 4000;
export const LANGUAGES = root.dataset.languages.split(" ");
export let firstChoice; // for the menu to show
export let lateChoice = ""; // the one that is wanted, if the page had to go on without it

function offered(tag) {
  const code = String(tag).toLowerCase().split(/[-_ ]/)[0];
  return [AUTO, ...LANGUAGES].includes(code) ? code : undefined;
}

export const codeOf = (choice) =>
  choice === AUTO ? (navigator.languages.map(offered).find(Boolean) ?? "en") : choice;

export function showWords(code, files) {
  const text = (name) => new TextDecoder().decode(files[`words/${name}`]);
  const { dir, title, manifest } = JSON.parse(text("head.json"));
  Object.assign(root, { lang: code, dir });
  document.title = title;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
  document.getElementById("page").innerHTML = text("page.html");
}

// The guide comes with a language's later part, since the first move does not need it.
export function showGuide(files) {
  const place = document.querySelector("#guide:empty");
  if (place && !root.hasAttribute("data-embed"))
    place.outerHTML = new TextDecoder().decode(files["words/guide.html"]);
}

// Nothing, if they cannot be fetched or are slow to come. Python then asks for them itself.
const inTime = (code) =>
  new Promise((resolve) => {
    bundle(`${code}.start`).then(resolve, () => resolve());
    onSilence(SILENCE_MS, resolve);
    if (code !== root.lang) setTimeout(resolve, LONGEST_BLANK_MS);
  });

function goOnWithout() {
  [lateChoice, firstChoice] = [firstChoice, root.lang];
  return {};
}

// `whole` settles once the page is parsed.
export async function translate(whole) {
  // The service worker answers for every language's page with the English one.
  const named = root.lang === "en" ? location.pathname.match(/(\w+)(\.html)?$/)?.[1] : root.lang;
  firstChoice = [query.get("lang"), named, savedSettings().lang, AUTO].map(offered).find(Boolean);
  const [code, { title }] = [codeOf(firstChoice), document];
  if (code !== root.lang) {
    root.toggleAttribute("data-translating", true);
    document.title = "\u200b";
    const [files] = await Promise.all([inTime(code), whole]);
    document.title = title;
    if (files) showWords(code, files);
    else goOnWithout();
    root.removeAttribute("data-translating");
  }
  await whole;
}

// English is in the code itself.
export async function firstWords() {
  return root.lang === "en" ? {} : ((await inTime(root.lang)) ?? (lateChoice ? {} : goOnWithout()));
}
