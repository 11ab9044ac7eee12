/* A file of keys admits a key only if it holds it, and its problems are printable lines. */
#include "../../src/server/authorized_keys.h"
#include "../../src/server/ssh_library.h"
#include "fuzz.h"

#define BASE64 "AAAAC3NzaC1lZDI1NTE5AAAAIDAfqc4YT7MB8671hVXZu8hjUSXOQQLuDh62RltFX9mh"
enum { NOW = 1798804800 };

static bool holds_key(const Text *file) {
    for (size_t at = 0; at < file->length; at++)
        if (has_prefix(file->bytes + at, BASE64)) return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text file = {0}, problems = {0};
    KeyRestrictions restrictions;
    Error error;
    require(ssh_library_load(&error));
    text_append(&file, (const char *)data, size);
    const int count = authorized_keys_check(&file, NOW, &problems);
    if (authorized_keys_admit(&file, "ssh-ed25519 " BASE64, size % 2 ? "192.0.2.7" : "2001:db8::1",
                              NOW, &restrictions))
        require(count > 0 && holds_key(&file) && !restrictions.expired);
    for (char *rest = problems.bytes; rest && *rest;) {
        PRINT(error.text, "%s", split_field(&rest, '\n'));
        require_printable(&error);
    }
    text_free(&file);
    text_free(&problems);
    return 0;
}
