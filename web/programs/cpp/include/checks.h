// The checks in the C++ library. One precompiled header serves both builds: the program's prelude
// defines __podium_checked, and the compiler drops the checks if it is false.
#ifndef PODIUM_CHECKS_H
#define PODIUM_CHECKS_H

#include <podium.h>

extern const bool __podium_checked;

#define PODIUM_CHECK(condition, kind, text, first, second)                \
  (!__builtin_is_constant_evaluated() && __podium_checked && !(condition) \
       ? __podium_fail(kind, text, first, second)                         \
       : (void)0)

#define PODIUM_CHECK_INDEX(condition, container, index, size) \
  PODIUM_CHECK(condition, "index", container, (long)(index), size)

#undef _LIBCPP_ASSERT
#define _LIBCPP_ASSERT(condition, message) PODIUM_CHECK(condition, "library", message, 0, 0)

#endif
