// The Runner that the page loads when a program is first run.

import manifest from "podium:manifest";
import type { Language, Runner } from "../contract.ts";
import { cppToolchain } from "../cpp/toolchain.ts";
import { pythonToolchain } from "../python/toolchain.ts";
import { Downloads } from "./downloads.ts";
import { Runtime } from "./runtime.ts";

function newRunner(): Runner {
  const { runtimes, frameScript } = manifest;
  const downloads = new Downloads(Object.values(runtimes));
  const cpp = new Runtime(runtimes.cpp, downloads, frameScript, cppToolchain);
  const python = new Runtime(runtimes.python, downloads, frameScript, pythonToolchain);
  const runtimeOf: Record<Language, Runtime> = { cpp, c: cpp, python };
  return {
    load: (language, progress) => runtimeOf[language].load(progress),
    build: (request) => runtimeOf[request.language].build(request),
    stop() {
      cpp.stop();
      python.stop();
    },
  };
}

export default newRunner();
