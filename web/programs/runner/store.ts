// Where downloaded files are kept.

/**
 * A cache of its own, which works offline and outlives deployments. A browser may lack the Cache
 * API, block it or have no room; a file is then kept in memory for this visit.
 */
export class Store {
  readonly #name: string;
  readonly #inMemory = new Map<string, Blob>();

  constructor(name: string) {
    this.#name = name;
  }

  async get(key: string): Promise<Blob | undefined> {
    return this.#inMemory.get(key) ?? this.#withCache(async (cache) => (await cache.match(key))?.blob());
  }

  async put(key: string, file: Blob): Promise<void> {
    const cached = await this.#withCache(async (cache) => {
      await cache.put(key, new Response(file));
      return true;
    });
    if (!cached) {
      this.#inMemory.set(key, file);
    }
  }

  async delete(key: string): Promise<void> {
    this.#inMemory.delete(key);
    await this.#withCache((cache) => cache.delete(key));
  }

  async keepOnly(keys: Set<string>): Promise<void> {
    await this.#withCache(async (cache) => {
      const stale = (await cache.keys()).filter((request) => !keys.has(request.url));
      await Promise.all(stale.map((request) => cache.delete(request)));
    });
  }

  /** Returns undefined if the cache fails in any way. */
  async #withCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
    try {
      return await use(await caches.open(this.#name));
    } catch {
      return undefined;
    }
  }
}
