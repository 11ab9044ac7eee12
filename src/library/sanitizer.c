/* What LeakSanitizer needs to know about the libraries that are loaded on first use. */
#include <mazeplay/base.h>

#if SANITIZED
#include <sanitizer/lsan_interface.h>

/* Fontconfig stores pointers as offsets, so LeakSanitizer takes what it still holds for lost. */
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig";
}

/* A loaded library, such as ICU's libstdc++, gets its thread-local variables from malloc. If they
 * happen to lie 16 bytes into a page, the sanitizers of clang 14 expect a header there that glibc
 * no longer writes, and crash at exit: https://github.com/google/sanitizers/issues/1322. They need
 * not follow these blocks, because all that the dynamic linker allocates counts as reachable. */
const char *__lsan_default_options(void) {
    return "print_suppressions=0:intercept_tls_get_addr=0";
}
#endif
