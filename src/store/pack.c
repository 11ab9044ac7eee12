/* Loads a level's file, and a folder of them as a pack. */
#include "pack_links.h"

#include <mazeplay/formats/import.h>

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SUFFIX_LENGTH = 4 };

bool is_level_file(const char *path) {
    const size_t length = strlen(path);
    return length > SUFFIX_LENGTH && equals_nocase(path + length - SUFFIX_LENGTH, ".ini");
}

static int is_level_entry(const struct dirent *entry) {
    return *entry->d_name != '.' && is_level_file(entry->d_name);
}

/* "2-gates" comes before "10-vault". */
static int natural_order(const struct dirent **first, const struct dirent **second) {
    for (const char *a = (*first)->d_name, *b = (*second)->d_name;; a++, b++) {
        const size_t digits_a = strspn(a, "0123456789"), digits_b = strspn(b, "0123456789");
        if (digits_a && digits_b && digits_a != digits_b) return digits_a < digits_b ? -1 : 1;
        if (*a != *b || !*a) return (unsigned char)*a - (unsigned char)*b;
    }
}

static bool load_drawn(Level *level, const char *folder, Error *error) {
    char path[2 * PATH_SIZE];
    Draft draft;
    const bool absolute = *level->file == '/';
    PRINT(path, "%s%s%s", absolute ? "" : folder, absolute ? "" : "/", level->file);
    const bool read =
        draft_load(path, NULL, NULL, &draft, NULL, error) &&
        (!rules_any(&level->rules) || draft_add_rules(&draft, &level->rules, error)) &&
        (level->drawn = draft_code(&draft, error));
    level->rules = draft.rules;
    draft_free(&draft);
    return read || fail_at(error, "line %d", level->file_line);
}

static bool load_level(Level *level, const char *folder, const char *name, Error *error) {
    char path[2 * PATH_SIZE], id[256];
    Text content = {0};
    PRINT(id, "%.*s", (int)strlen(name) - SUFFIX_LENGTH, name);
    const bool ok =
        read_file(PRINT(path, "%s/%s", folder, name), MAX_LEVEL_BYTES, &content, error) &&
        ((level_parse(id, text_string(&content), content.length, level, error) &&
          (!*level->file || load_drawn(level, folder, error))) ||
         fail_at(error, "%s", path));
    PRINT(level->own_file, "%s", name);
    text_free(&content);
    return ok;
}

bool level_load(const char *path, Level *level, Error *error) {
    const char *slash = strrchr(path, '/');
    char folder[PATH_SIZE] = ".";
    if (slash) PRINT(folder, "%.*s", (int)(slash - path), path);
    *level = (Level){0};
    return load_level(level, folder, slash ? slash + 1 : path, error);
}

/* The slot that holds this id, or else an empty one. At least half of the slots are empty. */
static int *slot_of(const Pack *pack, const char *id) {
    for (uint64_t hash = scramble_text(id);; hash++) {
        int *slot = &pack->slots[hash % pack->slot_count];
        if (!*slot || strcmp(pack->levels[*slot - 1].id, id) == 0) return slot;
    }
}

/* An id is a file's name, truncated, so two files can have the same id. The first keeps it, because
 * its progress is stored under it. A later one gets a hash of its full name as a suffix. */
static bool index_levels(Pack *pack, Error *error) {
    enum { KEPT_BYTES = 40 };
    pack->slot_count = 2 * (size_t)pack->count;
    if (!(pack->slots = allocate(pack->slot_count, sizeof *pack->slots, error))) return false;
    for (int i = 0; i < pack->count; i++) {
        Level *level = &pack->levels[i];
        if (*slot_of(pack, level->id))
            make_printable(PRINT(level->id, "%.*s~%016" PRIx64, KEPT_BYTES, level->own_file,
                                 scramble_text(level->own_file)));
        *slot_of(pack, level->id) = i + 1;
    }
    return true;
}

static bool load_folder(Pack *pack, const char *folder, Error *error) {
    struct dirent **entries;
    char *absolute = realpath(folder, NULL);
    /* If paths were truncated, two folders could share their progress. */
    const bool fits = absolute && strlen(absolute) < sizeof pack->folder;
    if (absolute && !fits) errno = ENAMETOOLONG;
    const int count = fits ? scandir(absolute, &entries, is_level_entry, natural_order) : -1;
    if (count < 0) error_set(error, "%s: %s", folder, strerror(errno));
    else PRINT(pack->folder, "%s", absolute);
    free(absolute);
    if (count < 0) return false;
    bool ok = count ? (pack->levels = allocate((size_t)count, sizeof(Level), error)) != NULL
                    : fail(error, "%s holds no levels: no file ends in .ini", folder);
    for (int i = 0; i < count; i++) {
        ok = ok && load_level(&pack->levels[pack->count++], folder, entries[i]->d_name, error);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

static bool load_built_in(Pack *pack, Error *error) {
    if (!(pack->levels = allocate(BUILT_IN_LEVEL_COUNT, sizeof(Level), error))) return false;
    for (size_t i = 0; i < BUILT_IN_LEVEL_COUNT; i++) {
        const char *id = BUILT_IN_LEVELS[i].id, *text = (const char *)BUILT_IN_LEVELS[i].text;
        if (!level_parse(id, text, strlen(text), &pack->levels[pack->count++], error))
            return fail_at(error, "levels/%s.ini", id);
    }
    return true;
}

bool pack_load(Pack *pack, const char *folder, Error *error) {
    *pack = (Pack){0};
    if (!(folder && *folder ? load_folder(pack, folder, error) : load_built_in(pack, error)) ||
        !index_levels(pack, error))
        return false;
    if (!pack_link_levels(pack, error)) return fail_at(error, "%.100s", pack->folder);
    for (Level *level = pack->levels + 1; level < pack->levels + pack->count; level++)
        if (!level->scenery && strcmp(level->chapter, level[-1].chapter) == 0)
            level->scenery = level[-1].scenery;
    return true;
}

bool pack_check(const Pack *pack, const Observer *observer, Error *error) {
    for (int i = 0; *pack->folder && i < pack->count; i++)
        if (!level_check(&pack->levels[i], observer, error))
            return fail_at(error, "%.100s/%s", pack->folder, pack->levels[i].own_file);
    return true;
}

int pack_find(const Pack *pack, const char *id) {
    return *slot_of(pack, id) - 1;
}

void pack_free(Pack *pack) {
    for (int i = 0; i < pack->count; i++) free(pack->levels[i].drawn);
    free(pack->levels);
    free(pack->links);
    free(pack->slots);
    *pack = (Pack){0};
}
