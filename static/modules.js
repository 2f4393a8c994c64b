// Fetches a Python module with all that it imports. The build lists those in modules.json.
const site = new URL("../", import.meta.url);
const requests = new Map();

function fetchText(path) {
  if (!requests.has(path)) {
    const request = fetch(new URL(path, site)).then((response) => {
      if (!response.ok) throw new Error(`${path}: ${response.status}`);
      return response.text();
    });
    requests.set(path, request);
    request.catch(() => requests.delete(path));
  }
  return requests.get(path);
}

// The page already has the start-up modules; a worker has none.
export async function fetchModule(name, inPage) {
  const { startup, needs } = JSON.parse(await fetchText("modules.json"));
  const paths = needs[name].filter((path) => !(inPage && startup.includes(path)));
  return Object.fromEntries(await Promise.all(paths.map(async (p) => [p, await fetchText(p)])));
}
