/* What the environment says of the terminal, and of the characters that it can show. */
#include "terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static bool enter_if_utf8(const char *name) {
    return setlocale(LC_CTYPE, name) && equals_nocase(nl_langinfo(CODESET), "UTF-8");
}

bool locale_enter_utf8(void) {
    return enter_if_utf8("") || enter_if_utf8("C.UTF-8") || enter_if_utf8("en_US.UTF-8");
}

/* A client's locale is often not installed on the server, so its name is looked at first. */
bool locale_is_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = NULL;
    for (size_t i = 0; i < COUNT(variables) && (!name || !*name); i++) name = getenv(variables[i]);
    /* language_COUNTRY.codeset@modifier, or on macOS the codeset alone. */
    const char *dot = name ? strchr(name, '.') : NULL, *from = dot ? dot + 1 : name ? name : "";
    char codeset[16];
    PRINT(codeset, "%.*s", (int)strcspn(from, "@"), from);
    return equals_nocase(codeset, "utf-8") || equals_nocase(codeset, "utf8") || enter_if_utf8("");
}

bool terminal_is_console(void) {
    const char *name = getenv("TERM");
    return name && has_prefix(name, "linux");
}

bool terminal_is_remote(void) {
    return getenv("SSH_CONNECTION") || getenv("SSH_TTY");
}
