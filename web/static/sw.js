// Keeps one whole build for use offline.
//
// The page is asked of the network first, so a reload brings a new deployment.
// Its files have their hashes in their names, so they can come from any cache
// without mixing builds. The site's builder fills in the two constants.
const build = "BUILD";
const files = ["FILES"];

const { scope } = self.registration;
const prefix = `podium ${scope} `;
const cacheName = prefix + build;
const patience = 3000; // ms for the network, when there is a page to fall back on

async function fetchWhole(name) {
  const isPage = name === "./";
  const response = await fetch(name, { cache: isPage ? "no-cache" : "default" });
  // In the middle of a deployment a host may send another build's page, or a page
  // in place of a file. Installing then fails, and is tried again on the next visit.
  const fits = isPage
    ? (await response.clone().text()).includes(build)
    : !response.headers.get("Content-Type")?.includes("text/html");
  if (!response.ok || !fits) {
    throw new Error(`${name} is not of build ${build}`);
  }
  const cache = await caches.open(cacheName);
  await cache.put(name, response);
}

async function install() {
  await Promise.all(files.map(fetchWhole));
  await fetchWhole("./");
  await self.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function cached(name) {
  return caches.match(name, { cacheName, ignoreVary: true }).catch(() => undefined);
}

async function page(url) {
  const network = fetch(url, { cache: "no-cache", redirect: "manual" }).catch(() => Response.error());
  const kept = await cached("./");
  if (!kept) {
    return network;
  }
  const response = await Promise.race([network, new Promise((resolve) => setTimeout(resolve, patience, kept))]);
  return response.type === "error" || response.status >= 500 ? kept : response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) {
    return;
  }
  const [name] = request.url.slice(scope.length).split(/[?#]/);
  if (request.mode === "navigate" && (name === "" || name === "index.html")) {
    event.respondWith(page(request.url));
  } else if (files.includes(name)) {
    event.respondWith(cached(name).then((kept) => kept ?? fetch(request)));
  }
});
