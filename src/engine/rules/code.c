/* Parsing and writing the code of a game. */
#include "packing.h"

#include <stdlib.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

bool looks_like_code(const char *text) {
    char head[32];
    Error ignored;
    text += strspn(text, SPACES);
    PRINT(head, "%.31s", text);
    char *rest = head;
    const char *word = split_field(&rest, ':');
    return has_prefix_nocase(text, PACKED_PREFIX) ||
           (rest && FIND_NAME("", word, ALGORITHMS, &ignored) >= 0);
}

static bool parse_rules(const char *text, Draft *draft, Error *error) {
    Rules rules;
    text += strspn(text, SPACES);
    return !*text || (rules_parse(text + (*text == '+'), &rules, error) &&
                      draft_add_rules(draft, &rules, error));
}

/* A maze's code may itself contain spaces and a plus sign, so the rules start after the longest
 * prefix that parses as a maze's code. */
static bool parse_generated(const char *code, Draft *draft, Error *error) {
    char head[sizeof(ShortCode) + 40];
    draft->generated = true;
    for (size_t length = strlen(PRINT(head, "%s", code)); length; length--) {
        if (code[length] && code[length] != '+' && !strchr(SPACES, code[length])) continue;
        head[length] = '\0';
        if (code_parse(head, &draft->recipe, error))
            return (parse_rules(code + length, draft, error) &&
                    rules_check(&draft->rules, &draft->recipe, error)) ||
                   fail_at(error, "bad code '%.80s'", code);
    }
    /* No prefix parsed. Parse once more without the rules, for the best error message. A plus sign
     * after an equals sign belongs to a number. */
    char *plus = strrchr(PRINT(head, "%s", code), '+');
    if (plus && plus > head && plus[-1] != '=') *plus = '\0';
    return code_parse(head, &draft->recipe, error) &&
           fail(error, "bad code '%.80s': it is too long", code);
}

/* A code that was copied from a narrow screen may contain line ends. */
static bool parse_wrapped(const char *code, Draft *draft) {
    char joined[sizeof(ShortCode)] = "", copy[sizeof joined];
    Error ignored;
    if (!strchr(code, '\n') || strlen(code) >= sizeof joined) return false;
    for (char *rest = PRINT(copy, "%s", code); rest;)
        PRINT_MORE(joined, "%s", split_field(&rest, '\n'));
    if (parse_generated(joined, draft, &ignored)) return true;
    *draft = (Draft){0};
    return false;
}

bool draft_parse(const char *code, Draft *draft, Error *error) {
    *draft = (Draft){0};
    code += strspn(code, SPACES);
    if (!has_prefix_nocase(code, PACKED_PREFIX))
        return parse_wrapped(code, draft) || parse_generated(code, draft, error);
    const char *at = code + strlen(PACKED_PREFIX);
    return (unpack_draft(&at, draft, error) && parse_rules(at, draft, error)) ||
           fail_at(error, "bad code '%.30s%s'", code, strlen(code) > 30 ? "..." : "");
}

ShortCode code_with_rules(const char *maze, const char *rules) {
    const bool bare = !*rules || equals_nocase(rules, "none");
    ShortCode code;
    PRINT(code.text, "%s%s%s", maze, bare ? "" : "+", bare ? "" : rules);
    return code;
}

char *draft_code(const Draft *draft, Error *error) {
    Text code = {0};
    if (draft->generated && !draft->placed)
        text_add(
            &code,
            code_with_rules(code_write(&draft->recipe).text, rules_write(&draft->rules).text).text);
    else pack_draft(&code, draft);
    if (text_ok(&code, error)) return code.bytes;
    text_free(&code);
    return NULL;
}

bool draft_copy(Draft *copy, const Draft *draft, Error *error) {
    char *code = draft_code(draft, error);
    *copy = (Draft){0};
    const bool ok = code && draft_parse(code, copy, error);
    free(code);
    return ok;
}
