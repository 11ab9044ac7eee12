/* A draft from the content of a file. */
#include <mazeplay/formats/import/draft_read.h>

#include <stdlib.h>
#include <string.h>

/* A drawing names its rules only in the code of its caption. */
static bool guess_rules(Draft *draft, Error *error) {
    Draft claimed;
    const bool ok = draft_parse(draft->claim, &claimed, error);
    draft->rules = claimed.rules;
    draft_free(&claimed);
    return ok;
}

static bool take_extras(Draft *draft, Extras *extras, Error *error) {
    draft->has_rules = extras->rules || extras->placed;
    draft->placed = extras->placed;
    draft->pieces = extras->pieces;
    draft->claim = extras->code;
    draft->has_seed = extras->seed;
    extras->pieces = (Pieces){0};
    extras->code = NULL;

    if ((extras->rules ? !rules_parse(extras->rules, &draft->rules, error)
                       : draft->claim && !guess_rules(draft, error)) ||
        (extras->seed && !parse_u64("seed", extras->seed, &draft->seed, error)))
        return false;
    if (draft->placed) draft_follow_pieces(draft, !extras->rules);
    return true;
}

/* A drawing may have its code as a title, so a file is a code only if that is all of it. */
static bool read_code(const char *bytes, size_t length, Draft *draft, bool *is_code, Error *error) {
    enum { LONGEST_HEAD = 256 };
    Text text = {0};
    Error ignored;
    *is_code = text_decode(bytes, MIN(length, LONGEST_HEAD), &text, &ignored) &&
               looks_like_code(text_string(&text));
    text_free(&text);
    const bool ok = *is_code && text_decode(bytes, length, &text, error) &&
                    draft_parse(trim(text.bytes), draft, error);
    *is_code &= ok || !strpbrk(text.bytes ? trim(text.bytes) : "", "\n");
    text_free(&text);
    return ok;
}

bool draft_read(const char *bytes, size_t length, const Ends *ends, Draft *draft,
                ReadDetails *details, Error *error) {
    const Legend legend = rules_legend();
    Extras extras;
    bool is_code;
    *draft = (Draft){0};
    if (details) *details = (ReadDetails){0};
    bool ok = read_code(bytes, length, draft, &is_code, error);
    if (is_code) return ok && (!ends || draft_move_ends(draft, ends, NULL, error));
    draft_free(draft);
    ok = board_read(bytes, length, ends, &legend, &draft->maze, &extras, error) &&
         take_extras(draft, &extras, error);
    if (ok && details) {
        *details = (ReadDetails){extras.original, extras.notice};
        extras.original = NULL;
    }
    extras_free(&extras);
    return ok;
}
