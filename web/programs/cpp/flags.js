// The compiler's flags that the precompiled header, the support code and a program must share.
// They are those of Clang's front end: its driver would have to start other processes.

const words = (/** @type {string} */ text) => text.trim().split(/\s+/);

const common = words(`
  -triple wasm32-unknown-wasip1 -target-cpu generic -mrelocation-model static -mframe-pointer=none
  -mconstructor-aliases -fvisibility=hidden -fgnuc-version=12.2.0 -disable-free -disable-llvm-verifier
  -discard-value-names -ffp-contract=off -fno-finite-loops -Wno-everything -resource-dir /usr
  -DONLINE_JUDGE -D_GNU_SOURCE -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_MMAN
  -D_WASI_EMULATED_GETPID -internal-isystem /podium/include
`);

const cHeaders = words("-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1");

export const cFlags = ["clang", "-cc1", ...common, ...cHeaders, "-std=gnu17"];

// A program may hold try and throw, but it ends when it throws: see support/library.cpp.
export const cppFlags = [
  "clang",
  "-cc1",
  ...common,
  ...words(`
    -internal-isystem /usr/include/c++/v1 -std=gnu++20 -fcxx-exceptions -fexceptions -fignore-exceptions
    -fno-threadsafe-statics -fno-strict-return -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
    -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS
    -D_LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS -D_LIBCPP_ENABLE_CXX20_REMOVED_BINDER_TYPEDEFS
  `),
  ...cHeaders,
];

export const precompiledPath = "podium/stdc++.pch";
export const usePrecompiled = ["-include-pch", `/${precompiledPath}`, "-fno-validate-pch"];
