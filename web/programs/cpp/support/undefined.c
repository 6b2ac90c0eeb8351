// The handlers that Clang's checks for undefined behaviour call in a checked build.
#include <podium.h>
#include <stdbool.h>
#include <stdint.h>

// These are the layouts of what Clang passes.
typedef struct {
  const char* file;
  uint32_t line, column;
} Place;

typedef struct {
  uint16_t kind, info;  // info is twice the logarithm of the width, plus 1 if the type is signed
  char name[];
} Type;

typedef struct {
  Place place;
  const Type *first, *second;
} Check;

static int width(const Type* type) { return 1 << (type->info >> 1); }

// A value wider than a pointer is passed by its address.
static long long value(const Type* type, uintptr_t handle) {
  if (width(type) > 32) return *(long long*)handle;
  if (!(type->info & 1)) return handle;
  int unused = 32 - width(type);
  return (int32_t)(handle << unused) >> unused;
}

// A program goes on from these, as it does on a judge. Only the first is told.
static void warn(const char* kind, long long first, long long second) {
  static bool warned;
  if (!warned) __podium_warn(kind, "", first, second);
  warned = true;
}

void __ubsan_handle_add_overflow(Check* check, uintptr_t a, uintptr_t b) { warn("addition", 0, 0); }
void __ubsan_handle_sub_overflow(Check* check, uintptr_t a, uintptr_t b) { warn("subtraction", 0, 0); }
void __ubsan_handle_mul_overflow(Check* check, uintptr_t a, uintptr_t b) { warn("multiplication", 0, 0); }
void __ubsan_handle_negate_overflow(Check* check, uintptr_t a) { warn("subtraction", 0, 0); }
void __ubsan_handle_float_cast_overflow(Check* check, uintptr_t a) { warn("conversion", 0, 0); }

void __ubsan_handle_shift_out_of_bounds(Check* check, uintptr_t a, uintptr_t b) {
  warn("shift", width(check->first), value(check->second, b));
}

void __ubsan_handle_divrem_overflow(Check* check, uintptr_t a, uintptr_t b) {
  __podium_fail(value(check->first, b) == 0 ? "zero" : "division", "", 0, 0);
}

void __ubsan_handle_out_of_bounds(Check* check, uintptr_t index) {
  __podium_fail("array", check->first->name, value(check->second, index), 0);
}

void __ubsan_handle_missing_return(Check* check) { __podium_fail("return", "", 0, 0); }
