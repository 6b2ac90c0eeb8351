// Fetches the runtimes' files from the page's own origin, once each.

import { Store } from "./store.ts";

/** A gzipped file. The size and the hash are those of the gzipped bytes. */
export interface Packed {
  url: string; // relative to the page
  size: number;
  sha256: string; // hexadecimal
}

/** A runtime's files by their plain names. */
export type Listing = Record<string, Packed>;

export type Progress = (received: number, total: number) => void;

export class Downloads {
  readonly #scope = new URL(".", document.baseURI).href;
  readonly #store = new Store(`podium-runtimes ${this.#scope}`);
  readonly #listed: Packed[];

  /** Files of earlier deployments that are in none of the listings will be thrown away. */
  constructor(listings: Listing[]) {
    this.#listed = listings.flatMap((listing) => Object.values(listing));
  }

  /** Gets the files that are not here yet. After a failure, those that arrived whole are kept. */
  async fetchAll(listing: Listing, progress: Progress, signal: AbortSignal): Promise<void> {
    await this.#store.keepOnly(new Set(this.#listed.map((file) => this.#key(file))));

    const files = Object.values(listing);
    const total = files.reduce((sum, file) => sum + file.size, 0);
    let received = 0;
    const missing: Packed[] = [];
    for (const file of files) {
      if (await this.#store.get(this.#key(file))) {
        received += file.size;
      } else {
        missing.push(file);
      }
    }
    progress(received, total);

    // One file at a time, so that a cut loses only one.
    for (const file of missing) {
      await this.#fetch(file, signal, (bytes) => {
        received += bytes;
        progress(Math.min(received, total), total);
      });
    }
  }

  /** Returns a file unpacked. It is fetched again if the browser has thrown it away. */
  async read(file: Packed, signal: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
    const packed = (await this.#store.get(this.#key(file))) ?? (await this.#fetch(file, signal, () => {}));
    let unpacked: Uint8Array<ArrayBuffer>;
    try {
      unpacked = await gunzip(packed);
    } catch (error) {
      await this.#store.delete(this.#key(file));
      throw error;
    }
    signal.throwIfAborted();
    return unpacked;
  }

  /** A file is kept under its hash, so it stays for as long as its content is in use. */
  #key(file: Packed): string {
    return `${this.#scope}sha256/${file.sha256}`;
  }

  async #fetch(file: Packed, signal: AbortSignal, arrived: (bytes: number) => void): Promise<Blob> {
    // The browser's own cache would hold a second copy, and could repeat a damaged one.
    const response = await fetch(new URL(file.url, this.#scope), { signal, cache: "no-store" });
    if (!response.ok || !response.body) {
      throw new Error(`${file.url}: the server answered ${response.status}`);
    }
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      arrived(part.value.length);
    }
    const packed = new Blob(chunks);
    if (!(await isWhole(packed, file))) {
      throw new Error(`${file.url}: the download is damaged`);
    }
    await this.#store.put(this.#key(file), packed);
    return packed;
  }
}

async function isWhole(packed: Blob, file: Packed): Promise<boolean> {
  if (packed.size !== file.size) {
    return false;
  }
  if (!isSecureContext) {
    // There is no SHA-256 here, but gzip has a checksum too, which unpacking tests.
    return true;
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await packed.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

async function gunzip(packed: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
