// What every program is linked with: its heap, its ways to end, and calls that the C library lacks.
#include <podium.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { page_size = 65536 };

extern char __heap_end;

// Tells the page where the heap is to end. The page ends a program that has passed its limit.
PODIUM_IMPORT("reserve") void __podium_reserve(double end);

// Memory grows in large steps, because each step is slow in a browser.
void* sbrk(intptr_t increment) {
  static uint64_t end;
  if (end == 0) end = (uintptr_t)&__heap_end;
  uint64_t start = end;
  end += (uintptr_t)increment;
  __podium_reserve(end);

  uint64_t size = (uint64_t)__builtin_wasm_memory_size(0) * page_size;
  if (end > size) {
    uint64_t spare = 16 * page_size + (end - (uintptr_t)&__heap_end) / 2;
    if (__builtin_wasm_memory_grow(0, (end - size + spare) / page_size) == SIZE_MAX) __podium_fail("no memory", "", 0, 0);
  }
  return (void*)(uintptr_t)start;
}

// The size of the buffer decides how printf's output mixes with that of a cout that is not in step.
__attribute__((constructor(101))) static void buffer_output(void) {
  static char buffer[4096 + 8];  // the library keeps 8 bytes for itself
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

_Noreturn void abort(void) { __podium_fail("abort", "", 0, 0); }

_Noreturn void __assert_fail(const char* condition, const char* file, int line, const char* function) {
  fprintf(stderr, "%s:%d: %s: Assertion `%s' failed.\n", file, line, function, condition);
  __podium_fail("assert", condition, line, 0);
}

__attribute__((weak)) clock_t clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec * (CLOCKS_PER_SEC / 1e9);
}

// There is no shell, so system("pause") fails and the program goes on.
__attribute__((weak)) int system(const char* command) { return command ? -1 : 0; }

__attribute__((weak)) char* gets(char* line) {
  char* end = line;
  int c;
  while ((c = getchar()) != EOF && c != '\n') *end++ = c;
  if (c == EOF && end == line) return NULL;
  *end = 0;
  return line;
}

// There is one thread, so a file needs no lock.
__attribute__((weak)) void flockfile(FILE* file) {}
__attribute__((weak)) void funlockfile(FILE* file) {}
