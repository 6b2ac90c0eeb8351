// The packaged C++ library is neither optimised nor able to throw. These definitions are linked
// before it, and so take the place of its own.
#include <bits/stdc++.h>

const bool __podium_checked = false;

template class std::basic_string<char>;
template class std::basic_ios<char>;
template class std::basic_streambuf<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;

template <class Less, class Iterator>
void std::__sort(Iterator first, Iterator last, Less) {
  std::ranges::less less;
  std::__sort_dispatch<_ClassicAlgPolicy, Iterator, std::ranges::less>(first, last, less);
}

#define SORT(T) template void std::__sort<std::__less<T>&, T*>(T*, T*, std::__less<T>&);
SORT(int) SORT(unsigned) SORT(long) SORT(long long) SORT(unsigned long long) SORT(double)

// Nothing can catch an exception here, so the page decides whether it is the program's fault.
extern "C" void* __cxa_allocate_exception(size_t size) noexcept { return malloc(size); }

extern "C" void __cxa_free_exception(void* exception) noexcept { free(exception); }

extern "C" void __cxa_throw(void*, std::type_info* type, void (*)(void*)) { __podium_fail("throw", type->name(), 0, 0); }

// The compiled library calls this where it would throw.
void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  __podium_fail(strstr(format, "was thrown") ? "throw" : "abort", format, 0, 0);
}

void* operator new(size_t size) {
  void* memory = malloc(size ? size : 1);
  if (!memory) __podium_fail("throw", "bad_alloc", 0, 0);
  return memory;
}

void operator delete(void* memory) noexcept { free(memory); }
void operator delete(void* memory, size_t) noexcept { free(memory); }
