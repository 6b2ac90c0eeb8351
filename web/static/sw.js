// Keeps one whole build for use offline.
//
// The page is asked of the network first, so a reload brings a new deployment.
// Its files have their hashes in their names, so they can come from any cache
// without mixing builds. The site's builder fills in the first four constants.
//
// The loader of a later build looks here when its own module does not arrive, so
// a cache keeps the form of its name, and its page is stored last.
const build = "BUILD";
const files = ["FILES"];
const laterScripts = ["EDITOR", "RUNNER"];
const catalogues = ["CATALOGUES"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `podium ${scope} `;
const cacheName = prefix + build;
// The loader puts a later script or a catalogue here once it has been used. This cache
// outlives builds.
const scriptCache = `podium-scripts ${scope}`;
const scriptURLs = [...laterScripts, ...catalogues].map((path) => new URL(path, scope).href);
const patience = 3000; // ms for the network, when there is a page to fall back on

/**
 * In the middle of a deployment a host may send a page in place of a file.
 * @param {Response} response
 */
function isFile(response) {
  return response.ok && !response.headers.get("Content-Type")?.includes("text/html");
}

/**
 * If the host sends anything but this build's file, installing fails, and is tried
 * again on the next visit.
 * @param {string} name
 */
async function fetchWhole(name, into = cacheName) {
  const isPage = name === "./";
  const response = await fetch(name, { cache: isPage ? "no-cache" : "default" });
  const fits = isPage ? response.ok && (await response.clone().text()).includes(build) : isFile(response);
  if (!fits) {
    throw new Error(`${name} is not of build ${build}`);
  }
  const cache = await caches.open(into);
  await cache.put(name, response);
}

// Fetches this build's catalogues for the languages that the visitor has used.
async function renewCatalogues() {
  const cache = await caches.open(scriptCache);
  const used = (await cache.keys()).map(({ url }) => url.slice(scope.length));
  for (const name of catalogues) {
    const [tag] = name.split(".");
    if (!used.includes(name) && used.some((old) => old.startsWith(`${tag}.`))) {
      await fetchWhole(name, scriptCache);
    }
  }
}

async function install() {
  await Promise.all(files.map((name) => fetchWhole(name)));
  await renewCatalogues();
  await fetchWhole("./");
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  const scripts = await caches.open(scriptCache);
  const unused = (await scripts.keys()).filter(({ url }) => !scriptURLs.includes(url));
  await Promise.all(unused.map((request) => scripts.delete(request)));
  await worker.clients.claim();
}

/** @param {string} name */
function cached(name, from = cacheName) {
  return caches.match(name, { cacheName: from, ignoreVary: true }).catch(() => undefined);
}

/**
 * Reports whether a page can be used. That of a new build needs its scripts and
 * styles to arrive; its loader sees to the module.
 * @param {Response} response
 */
async function canStart(response) {
  if (response.type === "error" || response.status >= 500) {
    return false;
  }
  const html = await response.clone().text();
  const names = html.match(/(?<=")[\w-]+\.[0-9a-f]{10}\.(?:js|css)(?=")/g) ?? [];
  const arrivals = names.filter((name) => !files.includes(name)).map(arrives);
  return (await Promise.all(arrivals)).every(Boolean);
}

/** @param {string} name */
async function arrives(name) {
  const response = await fetch(name);
  await response.blob(); // it throws if the file is cut
  return isFile(response);
}

/**
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function page(url) {
  const network = fetch(url, { cache: "no-cache", redirect: "manual" }).catch(() => Response.error());
  const kept = await cached("./");
  if (!kept) {
    return network;
  }
  const fresh = network.then(async (response) => ((await canStart(response)) ? response : kept)).catch(() => kept);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, patience, kept));
  return Promise.race([fresh, late]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) {
    return;
  }
  const [name = ""] = request.url.slice(scope.length).split(/[?#]/);
  if (request.mode === "navigate" && (name === "" || name === "index.html")) {
    event.respondWith(page(request.url));
  } else if (files.includes(name)) {
    event.respondWith(cached(name).then((kept) => kept ?? fetch(request)));
  } else if (laterScripts.includes(`./${name}`)) {
    event.respondWith(cached(name, scriptCache).then((kept) => kept ?? fetch(request)));
  }
});
