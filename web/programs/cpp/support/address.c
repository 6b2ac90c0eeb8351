// A small runtime for Clang's address checks, which catch what an index check cannot: a[size]++,
// pointers, iterators and freed memory.
//
// The byte at address a/8, the shadow, describes the 8 bytes at a: 0 if all may be used, 1 to 7 if
// only so many may, and a negative mark if none may. The shadow lies below the stack.
#include <podium.h>
#include <stdint.h>
#include <string.h>

enum { null_mark = -1, gap_mark = -2, freed_mark = -3, granule = 8 };

// Clang describes each global like this.
typedef struct {
  uintptr_t start, size, size_with_gap;
  const char* name;
  uintptr_t unused[4];
} Global;

static const Global* globals;
static size_t global_count;

static int8_t* shadow(uintptr_t address) { return (int8_t*)(address / granule); }

// Lets size bytes be used, and forbids the rest up to end. Start and end are multiples of 8.
static void fence(uintptr_t start, size_t size, uintptr_t end) {
  int8_t* edge = shadow(start + size);
  memset(edge, gap_mark, shadow(end) - edge);
  if (size % granule) *edge = size % granule;
}

static _Noreturn void report(uintptr_t address, size_t size) {
  if (*shadow(address) == null_mark) __podium_fail("null", "", 0, 0);
  if (*shadow(address) == freed_mark) __podium_fail("freed", "", 0, 0);
  for (const Global* global = globals; global < globals + global_count; global++) {
    uintptr_t offset = address - global->start;
    if (offset < global->size + 16) __podium_fail("global", global->name, offset / size, global->size / size);
  }
  __podium_fail("outside", "", 0, 0);
}

static inline int forbidden(uintptr_t address) {
  int8_t mark = *shadow(address);
  return mark != 0 && (int8_t)(address % granule) >= mark;
}

void __asan_loadN(uintptr_t start, size_t size) {
  if (size == 0) return;
  for (size_t offset = 0; offset < size; offset += granule) {
    if (forbidden(start + offset)) __podium_fail("outside", "", 0, 0);
  }
  if (forbidden(start + size - 1)) __podium_fail("outside", "", 0, 0);
}

void __asan_storeN(uintptr_t start, size_t size) { __asan_loadN(start, size); }

#define ACCESS(name, size)                                     \
  void __asan_##name##size(uintptr_t address) {                \
    if (forbidden(address + size - 1)) report(address, size); \
  }
#define ACCESSES(size) ACCESS(load, size) ACCESS(store, size)
ACCESSES(1) ACCESSES(2) ACCESSES(4) ACCESSES(8) ACCESSES(16)

void* __asan_memset(void* to, int value, size_t size) {
  __asan_loadN((uintptr_t)to, size);
  return memset(to, value, size);
}

void* __asan_memmove(void* to, const void* from, size_t size) {
  __asan_loadN((uintptr_t)to, size);
  __asan_loadN((uintptr_t)from, size);
  return memmove(to, from, size);
}

void* __asan_memcpy(void* to, const void* from, size_t size) { return __asan_memmove(to, from, size); }

void __asan_init(void) {
  volatile uintptr_t null = 0;  // hidden from the optimiser, which would drop the write
  memset(shadow(null), null_mark, 4096);
}

void __asan_version_mismatch_check_v8(void) {}
void __asan_handle_no_return(void) {}
void __asan_unregister_globals(const Global* list, size_t count) {}

void __asan_register_globals(const Global* list, size_t count) {
  globals = list;
  global_count = count;
  for (size_t i = 0; i < count; i++) fence(list[i].start, list[i].size, list[i].start + list[i].size_with_gap);
}

// The stack. Clang marks most frames itself, and leaves 32 bytes around an array of variable length.

#define SET_SHADOW(mark) \
  void __asan_set_shadow_##mark(void* start, size_t size) { memset(start, 0x##mark, size); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3) SET_SHADOW(f5) SET_SHADOW(f8)

void __asan_alloca_poison(uintptr_t start, size_t size) {
  fence(start - 32, 0, start);
  fence(start, size, __builtin_align_up(start + size, 32) + 32);
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
  if (top != 0 && top < bottom) memset(shadow(top), 0, (bottom - top) / granule);
}

// The heap. The linker sends the program's calls here. A block has a gap at each end, and the
// first gap holds its header.

typedef struct {
  void* block;
  size_t size;
} Header;

enum { gap = 16, kept_blocks = 256, kept_size = 65536 };

void* __real_malloc(size_t size);
void __real_free(void* block);

static Header* header(void* memory) { return (Header*)memory - 1; }
static uintptr_t block_end(void* memory) { return __builtin_align_up((uintptr_t)memory + header(memory)->size, granule) + gap; }

void* __wrap_aligned_alloc(size_t alignment, size_t size) {
  if (alignment < gap) alignment = gap;
  if (size > PTRDIFF_MAX) return NULL;
  char* block = __real_malloc(alignment + size + granule + gap);
  if (!block) return NULL;
  char* memory = __builtin_align_up(block + gap, alignment);
  *header(memory) = (Header){block, size};
  fence((uintptr_t)memory - gap, 0, (uintptr_t)memory);
  fence((uintptr_t)memory, size, block_end(memory));
  return memory;
}

void* __wrap_malloc(size_t size) { return __wrap_aligned_alloc(gap, size); }

int __wrap_posix_memalign(void** memory, size_t alignment, size_t size) {
  *memory = __wrap_aligned_alloc(alignment, size);
  return *memory == NULL;
}

void* __wrap_calloc(size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total)) return NULL;
  void* memory = __wrap_malloc(total);
  return memory ? memset(memory, 0, total) : NULL;
}

static void release(void* memory) {
  int8_t* start = shadow((uintptr_t)memory - gap);
  memset(start, 0, shadow(block_end(memory)) - start);
  __real_free(header(memory)->block);
}

// The last small blocks are kept out of use, so that a pointer into one is noticed.
void __wrap_free(void* memory) {
  static void* kept[kept_blocks];
  static size_t next;
  if (!memory) return;
  if (*shadow((uintptr_t)memory - 1) != gap_mark || *shadow((uintptr_t)memory) == freed_mark) __podium_fail("free", "", 0, 0);
  if (header(memory)->size > kept_size) return release(memory);

  memset(shadow((uintptr_t)memory), freed_mark, header(memory)->size / granule + 1);
  if (kept[next]) release(kept[next]);
  kept[next] = memory;
  next = (next + 1) % kept_blocks;
}

void* __wrap_realloc(void* old, size_t size) {
  void* memory = __wrap_malloc(size);
  if (!memory || !old) return memory;
  memcpy(memory, old, size < header(old)->size ? size : header(old)->size);
  __wrap_free(old);
  return memory;
}
