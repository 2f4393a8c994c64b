// Chooses the language, and puts its words in the page. That must happen before Python starts.
import { bundle } from "./downloads.js";
import { query, savedSettings } from "./first-paint.js";

const root = document.documentElement;
const AUTO = "auto";
export const LANGUAGES = root.dataset.languages.split(" ");
export let firstChoice; // for the menu to show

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
  if (place) place.outerHTML = new TextDecoder().decode(files["words/guide.html"]);
}

// A page that cannot fetch the language goes on in its own. `whole` settles once it is parsed.
export async function translate(whole) {
  // The service worker answers for every language's page with the English one.
  const named = root.lang === "en" ? location.pathname.match(/(\w+)\.html$/)?.[1] : root.lang;
  firstChoice = [query.get("lang"), named, savedSettings().lang, AUTO].map(offered).find(Boolean);
  const [code, { title }] = [codeOf(firstChoice), document];
  if (code !== root.lang) {
    root.toggleAttribute("data-translating", true);
    document.title = "\u200b";
    try {
      const [files] = await Promise.all([bundle(`${code}.start`), whole]);
      showWords(code, files);
    } catch {
      firstChoice = root.lang;
      document.title = title;
    } finally {
      root.removeAttribute("data-translating");
    }
  }
  await whole;
}

// English is in the code itself.
export const firstWords = () => (root.lang === "en" ? {} : bundle(`${root.lang}.start`));
