// The system calls of one run: an input to read, outputs to write, a clock and random bytes.
// There are no files. The compiler's general shim would cost more than a small run does.

import { join } from "./llvm.js";

const success = 0;
const badDescriptor = 8;
export const notSupported = 52;
const regularFile = 4;
const keptErrorBytes = 8192;

/** Thrown through the program to end it. */
export class Exit extends Error {
  readonly code: number;

  constructor(code: number) {
    super("the program exited");
    this.code = code;
  }
}

export class Flood extends Error {}

export class System {
  memory = new WebAssembly.Memory({ initial: 0 });
  private readonly input: Uint8Array;
  private position = 0;
  private readonly outputs: Uint8Array[] = [];
  private room: number;
  private errors = new Uint8Array(2 * keptErrorBytes);
  private errorSize = 0;
  private readonly started = performance.now();

  constructor(input: Uint8Array, outputLimit: number) {
    this.input = input;
    this.room = outputLimit;
  }

  output(): Uint8Array<ArrayBuffer> {
    return join(this.outputs);
  }

  stderr(): string {
    return new TextDecoder().decode(this.errors.subarray(0, this.errorSize).subarray(-keptErrorBytes));
  }

  text(address: number): string {
    const bytes = this.bytes(address, 500);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  calls(): WebAssembly.ModuleImports {
    const none = (count: number, size: number) => this.store(count, 0) + this.store(size, 0);
    return {
      args_sizes_get: none,
      args_get: () => success,
      environ_sizes_get: none,
      environ_get: () => success,
      fd_prestat_get: () => badDescriptor,
      fd_close: () => success,
      fd_read: (fd: number, list: number, count: number, done: number) =>
        fd === 0 ? this.transfer(list, count, done, (bytes) => this.read(bytes)) : badDescriptor,
      fd_write: (fd: number, list: number, count: number, done: number) =>
        fd === 1 || fd === 2 ? this.transfer(list, count, done, (bytes) => this.write(fd, bytes)) : badDescriptor,
      fd_seek: (fd: number, offset: bigint, whence: number, result: number) => {
        if (fd !== 0) {
          return notSupported;
        }
        this.position = Math.max(0, ([0, this.position, this.input.length][whence] ?? 0) + Number(offset));
        return this.storeWide(result, this.position);
      },
      fd_pread: (fd: number, list: number, count: number, offset: bigint, done: number) => {
        this.position = Number(offset);
        return fd === 0 ? this.transfer(list, count, done, (bytes) => this.read(bytes)) : badDescriptor;
      },
      fd_filestat_get: (fd: number, result: number) => {
        this.bytes(result, 64).fill(0);
        this.store(result + 16, regularFile);
        return this.storeWide(result + 32, fd === 0 ? this.input.length : 0);
      },
      clock_time_get: (clock: number, _precision: bigint, result: number) => {
        const milliseconds = performance.now() + (clock === 0 ? performance.timeOrigin : -this.started);
        return this.storeWide(result, Math.round(milliseconds * 1e6));
      },
      random_get: (address: number, size: number) => {
        crypto.getRandomValues(this.bytes(address, size));
        return success;
      },
      proc_exit: (code: number) => {
        throw new Exit(code);
      },
    };
  }

  /** Reads or writes each buffer of a list, and stores how many bytes that moved. */
  private transfer(list: number, count: number, done: number, move: (bytes: Uint8Array) => number): number {
    const view = this.view(list, 8 * count);
    let moved = 0;
    for (let index = 0; index < count; index++) {
      moved += move(this.bytes(view.getUint32(8 * index, true), view.getUint32(8 * index + 4, true)));
    }
    return this.store(done, moved);
  }

  private read(into: Uint8Array): number {
    const part = this.input.subarray(this.position, this.position + into.length);
    into.set(part);
    this.position += part.length;
    return part.length;
  }

  private write(fd: number, bytes: Uint8Array): number {
    if (fd === 2) {
      this.writeError(bytes.subarray(-keptErrorBytes));
    } else if (bytes.length > 0) {
      this.outputs.push(bytes.slice(0, this.room));
      this.room -= bytes.length;
    }
    if (this.room < 0) {
      throw new Flood();
    }
    return bytes.length;
  }

  private writeError(bytes: Uint8Array): void {
    if (this.errorSize + bytes.length > this.errors.length) {
      this.errors.copyWithin(0, this.errorSize - keptErrorBytes, this.errorSize);
      this.errorSize = keptErrorBytes;
    }
    this.errors.set(bytes, this.errorSize);
    this.errorSize += bytes.length;
  }

  /** The part of a buffer that lies past the memory's end is left out. */
  private bytes(address: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.memory.buffer).subarray(address >>> 0, (address >>> 0) + size);
  }

  private view(address: number, size: number): DataView {
    const { buffer, byteOffset, length } = this.bytes(address, size);
    if (length < size) {
      throw new WebAssembly.RuntimeError("memory access out of bounds");
    }
    return new DataView(buffer, byteOffset, length);
  }

  private store(address: number, value: number): number {
    this.view(address, 4).setUint32(0, value, true);
    return success;
  }

  private storeWide(address: number, value: number): number {
    this.view(address, 8).setBigUint64(0, BigInt(value), true);
    return success;
  }
}
