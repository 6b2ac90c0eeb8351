// The files and the standard streams that a program sees.

import type { FileSystem } from "./emscripten.ts";
import { Halt } from "./protocol.ts";

const libraryPath = "/lib/python314.zip";
const stderrKept = 8192; // bytes
const readOnlyErrno = 69; // EROFS

/** Collects bytes in a buffer that doubles, so that many small writes stay cheap. */
class Sink {
  #buffer = new Uint8Array(1024);
  size = 0;

  add(bytes: Uint8Array): void {
    const size = this.size + bytes.length;
    if (size > this.#buffer.length) {
      const larger = new Uint8Array(2 * size);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(bytes, this.size);
    this.size = size;
  }

  keepLast(count: number): void {
    if (this.size > count) {
      this.#buffer.copyWithin(0, this.size - count, this.size);
      this.size = count;
    }
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return this.#buffer.slice(0, this.size);
  }
}

export class Disk {
  readonly #fs: FileSystem;
  readonly #library: Uint8Array;
  readonly #devices: Record<string, number>;
  #stdout = new Sink();
  #stderr = new Sink();
  #outputLimit = Infinity;

  constructor(fs: FileSystem, library: Uint8Array) {
    this.#fs = fs;
    this.#library = library;
    this.#devices = {
      "/dev/null": fs.makedev(1, 3),
      "/dev/stdout": this.#device(1, (bytes) => this.#print(bytes)),
      "/dev/stderr": this.#device(2, (bytes) => {
        this.#stderr.add(bytes.subarray(-stderrKept));
        this.#stderr.keepLast(stderrKept);
      }),
    };
  }

  /** Puts the library where Python looks for it. Its bytes are shared, so it cannot be written. */
  installLibrary(): void {
    const fs = this.#fs;
    fs.mkdir("/lib");
    fs.writeFile(libraryPath, this.#library, { canOwn: true });
    const { node } = fs.lookupPath(libraryPath);
    const write = () => {
      throw new fs.ErrnoError(readOnlyErrno);
    };
    node.stream_ops = { ...node.stream_ops, write };
  }

  /** Replaces the whole file system, and all that is open, with what a new process would find. */
  format(source: string, input: Uint8Array, outputLimit: number): void {
    this.#stdout = new Sink();
    this.#stderr = new Sink();
    this.#outputLimit = outputLimit;

    const fs = this.#fs;
    fs.root = null;
    fs.streams = [];
    fs.nameTable.fill(null);
    fs.mount(fs.filesystems.MEMFS, {}, "/");
    for (const path of ["/dev", "/home", "/tmp"]) {
      fs.mkdir(path);
    }
    fs.chdir("/home");
    this.installLibrary();
    fs.writeFile("/home/main.py", source);
    for (const [path, device] of Object.entries(this.#devices)) {
      fs.mkdev(path, device);
    }
    // The input is a real file, because fast readers ask for its size.
    fs.writeFile("/dev/stdin", input);
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  output(): Uint8Array<ArrayBuffer> {
    return this.#stdout.bytes();
  }

  stderr(): string {
    return new TextDecoder().decode(this.#stderr.bytes());
  }

  #print(bytes: Uint8Array): void {
    const room = this.#outputLimit - this.#stdout.size;
    this.#stdout.add(bytes.subarray(0, room));
    if (bytes.length > room) {
      throw new Halt("flood");
    }
  }

  #device(minor: number, take: (bytes: Uint8Array) => void): number {
    const device = this.#fs.makedev(100, minor);
    this.#fs.registerDevice(device, {
      write(_stream, heap, offset, length) {
        take(new Uint8Array(heap.buffer, offset, length));
        return length;
      },
    });
    return device;
  }
}
