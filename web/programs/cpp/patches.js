// Changes to the packaged headers, which bring them closer to GCC's and let checks tell more.

/** @typedef {{path: string, from: RegExp, to: string}} Patch */

const library = "usr/include/c++/v1/";

/**
 * Makes a container's index check report the index and the size.
 * @param {string} header
 * @param {string} container
 * @returns {Patch}
 */
function indexCheck(header, container) {
  return {
    path: library + header,
    from: /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(((__\w+) <=? (size\(\)|_Size)), "[^"]*"\)/g,
    to: `PODIUM_CHECK_INDEX($1, "${container}", $2, $3)`,
  };
}

/** @type {Patch[]} */
const patches = [
  { path: `${library}__assert`, from: /#endif\s+\/\/ _LIBCPP___ASSERT\b/g, to: "#include <checks.h>\n$&" },
  indexCheck("__vector/vector.h", "vector"),
  indexCheck("__vector/vector_bool.h", "vector"),
  indexCheck("array", "array"),
  indexCheck("bitset", "bitset"),
  indexCheck("deque", "deque"),
  indexCheck("string", "string"),
  // GCC sorts with an operator< or operator== that is not const.
  {
    path: `${library}__algorithm/comp.h`,
    from: /operator\(\)\(const (\w+)& (\w+), const (\w+)& (\w+)\)/g,
    to: "operator()($1&& $2, $3&& $4)",
  },
  {
    path: `${library}bitset`,
    from: /^ {2}\[\[__nodiscard__\]\] .* bool all\(\) const _NOEXCEPT \{$/gm,
    to: `
  size_t _Find_first() const { return _Find_next(size_t(-1)); }
  size_t _Find_next(size_t __previous) const {
    if (__previous + 1 >= _Size) return _Size;
    return std::find(__base::__make_iter(__previous + 1), __base::__make_iter(_Size), true) - __base::__make_iter(0);
  }
$&`,
  },
  // GCC's iterators of an array are pointers.
  { path: `${library}array`, from: /defined\(_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY\)/g, to: "0" },
  // These Bessel functions take names that programs want for coordinates.
  { path: "usr/include/wasm32-wasip1/math.h", from: /^double\s+[jy][01n]\(.*$/gm, to: "" },
];

/**
 * Throws if a patch finds nothing to change, as it may after an upgrade.
 * @param {import("./llvm.js").Files} files
 */
export function patchHeaders(files) {
  for (const { path, from, to } of patches) {
    const before = new TextDecoder().decode(files.get(path));
    const after = before.replace(from, to);
    if (after === before) {
      throw new Error(`${path} has nothing that matches ${from}`);
    }
    files.set(path, new TextEncoder().encode(after));
  }
}
