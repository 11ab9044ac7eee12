#include "key_options.h"

#include <mazeplay/base/date.h>

#include <arpa/inet.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>

/* These govern what the server never offers, or a command, in whose place the game always runs. */
static const char *const FLAGS_WITHOUT_EFFECT[] = {
    "agent-forwarding", "no-agent-forwarding", "port-forwarding", "no-port-forwarding",
    "X11-forwarding",   "no-X11-forwarding",   "user-rc",         "no-user-rc",
    "no-touch-required"};
static const char *const VALUES_WITHOUT_EFFECT[] = {"command", "environment", "permitlisten",
                                                    "permitopen", "tunnel"};

static bool is_among(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (equals_nocase(name, names[i])) return true;
    return false;
}

/* Matches an address against one with wildcards, or against a network such as 192.0.2.0/24. */
static bool match_pattern(char *pattern, const char *address, bool *matches, Error *error) {
    uint8_t network[16], client[16];
    const char *base = split_field(&pattern, '/');
    const int family = strchr(base, ':') ? AF_INET6 : AF_INET, size = family == AF_INET ? 32 : 128;
    int bits = size;
    if (inet_pton(family, base, network) != 1) {
        *matches = fnmatch(base, address, FNM_NOESCAPE) == 0;
        return (*base && !pattern && !strchr(base, '[')) ||
               fail(error, "from= takes addresses, such as 192.0.2.* or 192.0.2.0/24");
    }
    if (pattern && !parse_int("the length of a network", pattern, 0, size, &bits, error))
        return false;
    *matches = inet_pton(family, address, client) == 1;
    for (int bit = 0; bit < size; bit++) {
        const int mask = 0x80 >> bit % 8;
        if (bit >= bits && network[bit / 8] & mask)
            return fail(error, "%s/%d is not the first address of a network", base, bits);
        if (bit < bits && *matches) *matches = !((network[bit / 8] ^ client[bit / 8]) & mask);
    }
    return true;
}

static bool read_from(char *list, const char *address, bool *wrong, Error *error) {
    bool allowed = false;
    make_lower_case(list);
    while (list) {
        char *pattern = split_field(&list, ',');
        const bool negated = *pattern == '!';
        bool matches;
        if (!match_pattern(pattern + negated, address, &matches, error)) return false;
        *(negated ? wrong : &allowed) |= matches;
    }
    *wrong |= !allowed;
    return true;
}

static int number_at(const char *digits, size_t length, size_t first, size_t count) {
    int number = 0;
    for (size_t i = first; i < first + count && i < length; i++)
        number = number * 10 + digits[i] - '0';
    return number;
}

static bool read_expiry(const char *text, int64_t now, bool *expired, Error *error) {
    const size_t length = strspn(text, "0123456789");
    const bool utc = equals_nocase(text + length, "Z") || equals_nocase(text + length, "UTC");
    const Date date = {number_at(text, length, 0, 4), number_at(text, length, 4, 2),
                       number_at(text, length, 6, 2)};
    struct tm moment = {.tm_year = date.year - 1900,
                        .tm_mon = date.month - 1,
                        .tm_mday = date.day,
                        .tm_hour = number_at(text, length, 8, 2),
                        .tm_min = number_at(text, length, 10, 2),
                        .tm_sec = number_at(text, length, 12, 2),
                        .tm_isdst = -1};
    if ((length != 8 && length != 12 && length != 14) || (text[length] && !utc) ||
        !date_exists(date) || moment.tm_hour > 23 || moment.tm_min > 59 || moment.tm_sec > 60)
        return fail(error, "expiry-time takes YYYYMMDD or YYYYMMDDHHMM, and then Z for UTC");
    *expired |= now > (utc ? timegm(&moment) : mktime(&moment));
    return true;
}

/* Takes the quotes off a value in place, and moves past it. NULL if a quote is missing. */
static char *unquote(char **at) {
    char *const value = *at, *from = value + 1, *to = value;
    if (*value != '"') return NULL;
    for (; *from != '"'; *to++ = *from++) {
        if (!*from) return NULL;
        from += has_prefix(from, "\\\"");
    }
    *to = '\0';
    *at = from + 1;
    return value;
}

static bool read_flag(const char *name, KeyRestrictions *restrictions) {
    if (equals_nocase(name, "restrict") || equals_nocase(name, "no-pty"))
        restrictions->no_terminal = true;
    else if (equals_nocase(name, "pty")) restrictions->no_terminal = false;
    else return is_among(name, FLAGS_WITHOUT_EFFECT, COUNT(FLAGS_WITHOUT_EFFECT));
    return true;
}

bool key_options_parse(char **at, const char *address, int64_t now, KeyRestrictions *restrictions,
                       Error *error) {
    for (;; ++*at) {
        char name[32], *value = NULL;
        const size_t length = strcspn(*at, "=, \t");
        PRINT(name, "%.*s", (int)length, *at);
        *at += length;
        if (**at == '=') {
            ++*at;
            if (!(value = unquote(at))) return fail(error, "the value of %s needs quotes", name);
        }
        if (value && equals_nocase(name, "from")) {
            if (!read_from(value, address, &restrictions->wrong_address, error)) return false;
        } else if (value && equals_nocase(name, "expiry-time")) {
            if (!read_expiry(value, now, &restrictions->expired, error)) return false;
        } else if (!(value ? is_among(name, VALUES_WITHOUT_EFFECT, COUNT(VALUES_WITHOUT_EFFECT))
                           : read_flag(name, restrictions)))
            return fail(error, "'%s' is neither a type of key nor an option that serve can enforce",
                        name);
        if (**at != ',') return true;
    }
}
