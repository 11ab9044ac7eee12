/* Allocation that reports failure in an Error. */
#include <mazeplay/base.h>

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static void *out_of_memory(size_t count, size_t size, Error *error) {
    error_set(error, "out of memory: could not get %.1f MB", (double)count * (double)size / 1e6);
    return NULL;
}

void *allocate(size_t count, size_t size, Error *error) {
    void *memory = calloc(MAX(count, 1), size);
    return memory ? memory : out_of_memory(count, size, error);
}

void *allocate_huge_pages(size_t size, Error *error) {
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 << 20 };
    if (size >= HUGE_PAGE / 3) {
        void *memory;
        const size_t rounded = MAX(size, HUGE_PAGE);
        if (posix_memalign(&memory, HUGE_PAGE, rounded) != 0) return out_of_memory(size, 1, error);
        /* The result is ignored, because the memory also works with small pages. */
        madvise(memory, rounded, MADV_HUGEPAGE);
        return memset(memory, 0, size);
    }
#endif
    return allocate(size, 1, error);
}

char *copy_string(const char *string, Error *error) {
    const size_t size = strlen(string) + 1;
    char *copy = allocate(size, 1, error);
    return copy ? memcpy(copy, string, size) : NULL;
}

void *reserve(void *array, size_t *capacity, size_t needed, size_t size, Error *error) {
    if (array && needed <= *capacity) return array;
    if (needed > SIZE_MAX / 2 / size) return out_of_memory(needed, size, error);
    const size_t new_capacity = MAX(needed, *capacity + *capacity / 2 + 16);
    void *grown = realloc(array, new_capacity * size);
    if (!grown) return out_of_memory(new_capacity, size, error);
    *capacity = new_capacity;
    return grown;
}
