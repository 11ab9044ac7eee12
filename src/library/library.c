#include <mazeplay/library.h>

#include <dlfcn.h>
#include <string.h>

bool library_load(const char *file, const char *purpose, const LibraryFunction *functions,
                  size_t count, Error *error) {
    /* The pointers are set in order, so the last one shows that an earlier call succeeded. */
    void *last;
    memcpy(&last, functions[count - 1].pointer, sizeof last);
    if (last) return true;
    void *library = dlopen(file, RTLD_LAZY | RTLD_LOCAL);
    if (!library)
        return fail(error, "%s needs a library that cannot be loaded: %s", purpose, dlerror());
    for (size_t i = 0; i < count; i++) {
        void *address = dlsym(library, functions[i].name);
        if (!address) return fail(error, "%s is too old: it lacks %s", file, functions[i].name);
        /* C has no cast to a function pointer, but POSIX gives both kinds the same form. */
        memcpy(functions[i].pointer, &address, sizeof address);
    }
    return true;
}
