#include "fingerprint.h"

#include <mazeplay/library.h>

#include <glib.h>
#include <string.h>

#define GLIB_FUNCTIONS(X)                                                                          \
    X(base64_decode)                                                                               \
    X(checksum_free) X(checksum_get_digest) X(checksum_new) X(checksum_update) X(free)

static struct {
#define GLIB_MEMBER(name) __typeof__(g_##name) *(name);
    GLIB_FUNCTIONS(GLIB_MEMBER)
} glib;

bool key_fingerprint(const char *base64, char *fingerprint, size_t size, Error *error) {
#define ENTRY(name) {"g_" #name, &glib.name},
    static const LibraryFunction functions[] = {GLIB_FUNCTIONS(ENTRY)};
    if (!library_load(LIBRARY_FILE("glib-2.0", "0"), "listing keys", functions, COUNT(functions),
                      error))
        return false;
    guint8 digest[32];
    gsize length, digest_length = sizeof digest;
    guchar *key = glib.base64_decode(base64, &length);
    GChecksum *checksum = glib.checksum_new(G_CHECKSUM_SHA256);
    glib.checksum_update(checksum, key, (gssize)length);
    glib.checksum_get_digest(checksum, digest, &digest_length);
    glib.checksum_free(checksum);
    glib.free(key);

    Text text = {0};
    text_add_base64(&text, digest, sizeof digest);
    const bool ok = text_ok(&text, error);
    if (ok) print_to(fingerprint, size, "SHA256:%.*s", (int)strcspn(text.bytes, "="), text.bytes);
    text_free(&text);
    return ok;
}
