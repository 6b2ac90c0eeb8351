// What a Linux or Windows C library has and this one lacks, and the calls that reach the page.
#ifndef PODIUM_H
#define PODIUM_H

#ifdef __cplusplus
extern "C" {
#endif

// These report to the page: faults.ts turns a kind and its details into a sentence. Calls are not
// merged, so that each keeps its own line.
#define PODIUM_IMPORT(name) __attribute__((import_module("podium"), import_name(name), nomerge))
PODIUM_IMPORT("fail") __attribute__((noreturn))
void __podium_fail(const char* kind, const char* text, long long first, long long second);
PODIUM_IMPORT("warn")
void __podium_warn(const char* kind, const char* text, long long first, long long second);

#ifdef __cplusplus
}
#endif

#define __int64 long long
#define _getchar_nolock getchar_unlocked
#define _putchar_nolock putchar_unlocked

#endif
