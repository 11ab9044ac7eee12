/* Imports a game: picks the reader by the content, completes the ends and writes the notice. */
#include "importer.h"

#include <mazeplay/formats/import/draft_read.h>

#include <stdlib.h>
#include <string.h>

static void write_notice(const Importer *importer, Notice *notice) {
    const Maze *maze = importer->maze;
    PlaceText ends[] = {place_write(maze, maze->start), place_write(maze, maze->goals[0])};
    for (size_t i = 0; importer->in_pixels && i < COUNT(ends); i++) {
        const Point at = importer->picture->placement.ends[i];
        PRINT(ends[i].text, "%d,%d", (int)at.x, (int)at.y);
    }
    if (importer->doubt && !(importer->ends.has_start && importer->ends.has_goal))
        PRINT(notice->text,
              "%s, so it was read as going from %s to %s%s; --start and --goal choose other ends",
              importer->doubt, ends[0].text, ends[1].text,
              maze->goal_count > 1 ? " or a nearer goal" : "");
    if (importer->warning)
        PRINT_MORE(notice->text, "%s%s", *notice->text ? ". Also, " : "", importer->warning);
}

static bool read_content(Importer *importer, const char *bytes, size_t length) {
    ImageFile picture;
    Text text = {0};
    bool ok = content_decode(bytes, length, &picture, &text, importer->error);
    const char *content = text_string(&text), *json = find_json(content);
    content += strspn(content, " \t\n");
    if (ok && image_is_vector(&picture)) ok = read_vector_picture(importer, &picture);
    else if (ok && picture.format != NOT_AN_IMAGE) ok = read_picture(importer, &picture);
    else if (ok && json) ok = read_json(importer, text.bytes, json);
    else if (ok)
        ok = *content ? read_text(importer, text.bytes)
                      : fail(importer->error, "no maze: it is empty");
    text_free(&text);
    return ok;
}

/* A drawing names its rules only in the code of its caption. */
static bool rules_from_code(const char *code, Rules *rules, Error *error) {
    Draft claimed;
    const bool ok = draft_parse(code, &claimed, error);
    *rules = claimed.rules;
    draft_free(&claimed);
    return ok;
}

static bool set_rules_and_seed(Draft *draft, const Importer *importer) {
    Error *error = importer->error;
    draft->has_rules = importer->rules || importer->has_pieces;
    draft->placed = importer->has_pieces;
    draft->has_seed = importer->seed;
    if ((importer->rules
             ? !rules_parse(importer->rules, &draft->rules, error)
             : importer->code && !rules_from_code(importer->code, &draft->rules, error)) ||
        (importer->seed && !parse_u64("seed", importer->seed, &draft->seed, error)))
        return false;
    if (draft->placed) draft_infer_rules(draft, !importer->rules);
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
    bool is_code;
    *draft = (Draft){0};
    if (details) *details = (ReadDetails){0};
    bool ok = read_code(bytes, length, draft, &is_code, error);
    if (is_code) return ok && (!ends || draft_move_ends(draft, ends, NULL, error));
    draft_free(draft);
    Importer importer = {&draft->maze, &draft->pieces, ends ? *ends : (Ends){0}, &legend,
                         .error = error};
    ok = read_content(&importer, bytes, length) && importer_complete_ends(&importer) &&
         (!importer.has_outside || importer_remove_outside(&importer)) &&
         set_rules_and_seed(draft, &importer);
    draft->claimed_code = importer.code;
    if (details) details->unclear = importer.unclear;
    if (ok && details) {
        details->picture = importer.picture;
        write_notice(&importer, &details->notice);
    } else source_picture_free(importer.picture);
    free(importer.rules);
    free(importer.seed);
    return ok;
}
