#include "authorized_keys.h"

#include "ssh_library.h"

#include <mazeplay/formats/import.h>
#include <mazeplay/store/serve_limits.h>

#include <string.h>
#include <sys/stat.h>

enum { LINE_SIZE = 16 << 10, MAX_PROBLEMS = 10 };
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    const char *at, *end;
    int number;
    bool too_long;
    char text[LINE_SIZE];
} Lines;

typedef struct {
    const char *type, *base64;
    KeyRestrictions restrictions;
} Entry;

static const char *const KEY_TYPES[] = {"ssh-ed25519",
                                        "ssh-rsa",
                                        "ecdsa-sha2-nistp256",
                                        "ecdsa-sha2-nistp384",
                                        "ecdsa-sha2-nistp521",
                                        "sk-ssh-ed25519@openssh.com",
                                        "sk-ecdsa-sha2-nistp256@openssh.com"};

static bool starts_with_key_type(const char *text) {
    const size_t length = strcspn(text, " \t");
    for (size_t i = 0; i < COUNT(KEY_TYPES); i++)
        if (strlen(KEY_TYPES[i]) == length && has_prefix(text, KEY_TYPES[i])) return true;
    return false;
}

bool key_type_is_accepted(const char *type) {
    return type && starts_with_key_type(type);
}

bool authorized_keys_read(const char *path, Text *file, Error *error) {
    struct stat info;
    if (stat(path, &info) == 0 && !S_ISREG(info.st_mode))
        return fail(error, "%s must be an ordinary file, because it is read at each connection",
                    path);
    if (!read_file(path, SERVE_KEYS_FILE_BYTES, file, error)) return false;
    const char *text = text_string(file);
    if (has_prefix(text, "\xff\xfe") || has_prefix(text, "\xfe\xff"))
        return fail(error, "%s is in UTF-16; save it as UTF-8", path);
    return (!strstr(text, "PRIVATE KEY-----") && !strstr(text, "PuTTY-User-Key-File-")) ||
           fail(error, "%s is a private key; list the public ones, from the .pub files", path);
}

static void lines_begin(Lines *lines, const Text *file) {
    lines->at = text_string(file);
    lines->end = lines->at + file->length;
    lines->number = 0;
}

/* Returns the next line that is no comment, or NULL. Any line can start with a byte order mark,
 * because such a file is often made by joining others. */
static char *next_line(Lines *lines) {
    while (lines->at < lines->end) {
        const char *end = memchr(lines->at, '\n', (size_t)(lines->end - lines->at));
        const size_t length = (size_t)((end ? end : lines->end) - lines->at);
        PRINT(lines->text, "%.*s", (int)length, lines->at);
        lines->too_long = length >= LINE_SIZE;
        lines->at += length + (end != NULL);
        lines->number++;
        char *line = trim(lines->text +
                          (has_prefix(lines->text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0));
        if (*line && *line != '#') return line;
    }
    return NULL;
}

static const char *take_word(char **at) {
    char *word = *at + strspn(*at, " \t");
    *at = word + strcspn(word, " \t");
    if (**at) *(*at)++ = '\0';
    return word;
}

static bool parse_entry(const Lines *lines, char *line, const char *address, int64_t now,
                        Entry *entry, Error *error) {
    *entry = (Entry){0};
    if (lines->too_long) return fail(error, "it is too long");
    if (has_prefix(line, "---- BEGIN SSH2"))
        return fail(error, "this is PuTTY's form of a key; ssh-keygen -i -f FILE converts it");
    if (!starts_with_key_type(line) &&
        !key_options_parse(&line, address, now, &entry->restrictions, error))
        return false;
    entry->type = take_word(&line);
    entry->base64 = take_word(&line);
    return (key_type_is_accepted(entry->type) ||
            fail(error, "no Ed25519, ECDSA or RSA key follows the options")) &&
           (!entry->restrictions.expired || fail(error, "its expiry-time has passed"));
}

static bool is_key(const Entry *entry, const char *key) {
    const size_t length = strlen(entry->type);
    return has_prefix(key, entry->type) && key[length] == ' ' &&
           strcmp(key + length + 1, entry->base64) == 0;
}

/* A key is whole if libssh writes it back as it stands. */
static bool check_key(const Entry *entry, Error *error) {
    const enum ssh_keytypes_e type = ssh.key_type_from_name(entry->type);
    ssh_key key = NULL;
    Text written = {0};
    if (type == SSH_KEYTYPE_UNKNOWN) return fail(error, "this libssh is too old for such a key");
    const bool whole = ssh.pki_import_pubkey_base64(entry->base64, type, &key) == SSH_OK &&
                       text_add_public_key(&written, key, error) && is_key(entry, written.bytes);
    ssh.key_free(key);
    text_free(&written);
    return whole || fail(error, "the key is damaged; all of it must be on one line");
}

int authorized_keys_check(const Text *file, int64_t now, Text *problems) {
    Lines lines;
    int good = 0, bad = 0;
    lines_begin(&lines, file);
    for (char *line; (line = next_line(&lines));) {
        Entry entry;
        Error error;
        if (parse_entry(&lines, line, "", now, &entry, &error) && check_key(&entry, &error)) good++;
        else if (++bad <= MAX_PROBLEMS)
            text_addf(problems, "line %d admits nobody: %s\n", lines.number, error.text);
    }
    if (bad > MAX_PROBLEMS) text_addf(problems, "%d lines in all admit nobody\n", bad);
    return good;
}

bool authorized_keys_admit(const Text *file, const char *key, const char *address, int64_t now,
                           KeyRestrictions *restrictions) {
    Lines lines;
    lines_begin(&lines, file);
    for (char *line; (line = next_line(&lines));) {
        Entry entry;
        Error ignored;
        if (parse_entry(&lines, line, address, now, &entry, &ignored) && is_key(&entry, key) &&
            !entry.restrictions.wrong_address) {
            *restrictions = entry.restrictions;
            return true;
        }
    }
    return false;
}
