/* A draft from the content of a file. */
#include <mazeplay/formats/import/draft_read.h>

#include <stdlib.h>
#include <string.h>

/* A drawing names its rules only in the code of its caption. */
static bool rules_from_claimed_code(Draft *draft, Error *error) {
    Draft claimed;
    const bool ok = draft_parse(draft->claimed_code, &claimed, error);
    draft->rules = claimed.rules;
    draft_free(&claimed);
    return ok;
}

static bool apply_import_info(Draft *draft, ImportInfo *info, Error *error) {
    draft->has_rules = info->rules || info->has_pieces;
    draft->placed = info->has_pieces;
    draft->pieces = info->pieces;
    draft->claimed_code = info->code;
    draft->has_seed = info->seed;
    info->pieces = (Pieces){0};
    info->code = NULL;

    if ((info->rules ? !rules_parse(info->rules, &draft->rules, error)
                     : draft->claimed_code && !rules_from_claimed_code(draft, error)) ||
        (info->seed && !parse_u64("seed", info->seed, &draft->seed, error)))
        return false;
    if (draft->placed) draft_infer_rules(draft, !info->rules);
    return true;
}

/* A drawing may have its code as a title, so a file is a code only if that is all of it. */
static bool read_code(const char *bytes, size_t length, Draft *draft, bool *is_code, Error *error) {
    enum { HEAD_BYTES = 256 };
    Text text = {0};
    Error ignored;
    *is_code = text_decode(bytes, MIN(length, HEAD_BYTES), &text, &ignored) &&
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
    ImportInfo info;
    bool is_code;
    *draft = (Draft){0};
    if (details) *details = (ReadDetails){0};
    bool ok = read_code(bytes, length, draft, &is_code, error);
    if (is_code) return ok && (!ends || draft_move_ends(draft, ends, NULL, error));
    draft_free(draft);
    ok = board_import(bytes, length, ends, &legend, &draft->maze, &info, error) &&
         apply_import_info(draft, &info, error);
    if (ok && details) {
        *details = (ReadDetails){info.picture, info.notice};
        info.picture = NULL;
    }
    import_info_free(&info);
    return ok;
}
