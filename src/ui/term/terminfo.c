/* Chooses the terminal's terminfo entry, and reads its keys. */
#include "keyboard.h"
#include "terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* A client's terminal is often unknown on the server, and nearly all terminals understand
 * xterm's sequences. */
static const char *find_entry(bool *addressable) {
    const char *const names[] = {getenv("TERM"), "xterm-256color", "xterm"};
    for (size_t i = 0; i < COUNT(names); i++) {
        int found = 0;
        if (!names[i] || !*names[i] || strchr(names[i], '/')) continue;
        /* For a hardcopy terminal, setupterm finds the entry and still fails. */
        const bool usable = setupterm(names[i], STDOUT_FILENO, &found) == OK;
        if (!usable && found != 1) continue;
        *addressable = usable && cursor_address;
        del_curterm(cur_term);
        return names[i];
    }
    return NULL;
}

bool terminal_can_draw(void) {
    bool addressable;
    return !find_entry(&addressable) || addressable;
}

const char *terminfo_choose(Error *error) {
    bool addressable;
    const char *name = find_entry(&addressable);
    if (!name)
        error_set(error,
                  "no terminfo entry is installed for this terminal or for xterm; install one");
    else if (!addressable)
        error_set(error,
                  "TERM=%.40s cannot move its cursor, which this screen needs; set TERM to the "
                  "terminal's type",
                  name);
    return name && addressable ? name : NULL;
}

const char *terminfo_string(const char *name) {
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

static bool is_standard(const char *bytes) {
    return bytes[0] == '\033' && (bytes[1] == '[' || bytes[1] == 'O');
}

bool terminfo_has_standard_arrows(void) {
    return is_standard(terminfo_string("kcuu1"));
}

/* A key that is one byte, or starts with a printable one, would hide an ordinary key. Only a
 * plain arrow may do that. */
static size_t add_key(KeyString *keys, size_t count, const char *bytes, int key, bool run) {
    const size_t length = strlen(bytes);
    const bool distinct = length > 1 && (*bytes < ' ' || *bytes > '~');
    if (!length || length >= sizeof keys->bytes || count == MAX_KEY_STRINGS ||
        !(distinct || (is_arrow(key) && !run)))
        return count;
    keys[count] = (KeyString){.key = key, .run = run};
    memcpy(keys[count].bytes, bytes, length);
    return count + 1;
}

size_t terminfo_keys(KeyString keys[MAX_KEY_STRINGS]) {
    static const struct {
        const char *name;
        int key;
        bool run;
    } useful[] = {{"kcuu1", KEY_CODE_UP, false},     {"kcuf1", KEY_CODE_RIGHT, false},
                  {"kcud1", KEY_CODE_DOWN, false},   {"kcub1", KEY_CODE_LEFT, false},
                  {"kRIT", KEY_CODE_RIGHT, true},    {"kLFT", KEY_CODE_LEFT, true},
                  {"khome", KEY_CODE_HOME, false},   {"kend", KEY_CODE_END, false},
                  {"kpp", KEY_CODE_PAGE_UP, false},  {"knp", KEY_CODE_PAGE_DOWN, false},
                  {"kdch1", KEY_CODE_DELETE, false}, {"kent", KEY_CODE_ENTER, false}};
    size_t count = 0;
    for (size_t i = 0; i < COUNT(useful); i++)
        count = add_key(keys, count, terminfo_string(useful[i].name), useful[i].key, useful[i].run);
    /* Unused keys of a non-standard form are listed too, or they would be read as Escape and
     * some letters. */
    for (size_t i = 0; strnames[i]; i++)
        if (*strnames[i] == 'k' && !is_standard(terminfo_string(strnames[i])))
            count = add_key(keys, count, terminfo_string(strnames[i]), 0, false);
    return count;
}
