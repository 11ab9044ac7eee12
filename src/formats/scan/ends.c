/* Decides which clues are the start and the goal. There have to be exactly two places for which the
 * picture gives evidence, and nothing that speaks for a third. */
#include "clues.h"
#include "colour.h"

static bool is_green(const Clue *clue) {
    return clue->kind == CLUE_PATCH && hue_distance(clue->hue, 122) <= 48;
}

static bool is_red(const Clue *clue) {
    return clue->kind == CLUE_PATCH && hue_distance(clue->hue, 355) <= 28;
}

static bool is_arrow(const Clue *clue) {
    return clue->kind == CLUE_ARROW_IN || clue->kind == CLUE_ARROW_OUT;
}

static bool are_twins(const Clue *arrow, const Clue *dash) {
    return is_arrow(arrow) && MAX(arrow->area, dash->area) / 3 < MIN(arrow->area, dash->area);
}

static bool is_a_mark_inside(const Clue *clue) {
    return !clue->outside && (clue->kind == CLUE_PATCH || clue->kind == CLUE_SYMBOL);
}

static int count_away_from_openings(const Clues *clues) {
    int count = 0;
    for (int i = 0; i < clues->count; i++) count += clues->list[i].opening == NO_OPENING;
    return count;
}

/* Among many patches, one green and one red stand out if all the others have one colour, as things
 * to collect do. */
static bool pick_green_and_red(Clues *patches) {
    const Clue *green = NULL, *red = NULL, *other = NULL;
    for (const Clue *patch = patches->list; patch < patches->list + patches->count; patch++) {
        const Clue **slot = is_green(patch) ? &green : is_red(patch) ? &red : &other;
        if (*slot && (slot != &other || hue_distance(other->hue, patch->hue) > SAME_HUE))
            return false;
        *slot = patch;
    }
    if (green && red) *patches = (Clues){{*green, *red}, 2};
    return green && red;
}

/* Two openings are evidence too. Two patches override them only if they look like a pair of marks:
 * both in the maze, and in different colours. */
static bool are_a_pair(const EndSearch *search, const Clues *patches) {
    const Clue *list = patches->list;
    return patches->count == 2 &&
           (search->openings.count != 2 || !count_away_from_openings(patches) ||
            (!list[0].outside && !list[1].outside &&
             hue_distance(list[0].hue, list[1].hue) > SAME_HUE));
}

static void add_places(const EndSearch *search, const Places *places, ClueKind kind, Clues *clues) {
    for (int i = 0; i < (int)MIN(places->count, MAX_LISTED_GAPS); i++)
        clues_add(
            search, clues,
            (Clue){kind, places->list[i], .opening = places == &search->openings ? i : NO_OPENING});
}

static void keep_those_at_openings(Clues *clues) {
    int kept = 0;
    for (int i = 0; i < clues->count; i++)
        if (clues->list[i].opening != NO_OPENING) clues->list[kept++] = clues->list[i];
    clues->count = kept;
}

/* Of many patches, a green or a red one at an opening still tells which way the route goes, as an
 * arrow would. */
static void keep_one_at_each_opening(const EndSearch *search, Clues *patches) {
    Clues kept = {0};
    for (const Clue *patch = patches->list; patch < patches->list + patches->count; patch++) {
        if (patch->opening == NO_OPENING || !(is_green(patch) || is_red(patch))) continue;
        clues_add(search, &kept,
                  (Clue){is_green(patch) ? CLUE_ARROW_IN : CLUE_ARROW_OUT,
                         search->openings.list[patch->opening], .opening = patch->opening});
    }
    *patches = kept;
}

static bool add_patches(const EndSearch *search, Clues *clues, Error *error) {
    if (!patches_find(search, clues, error)) return false;
    /* Beside two openings, many patches are decoration. */
    if (clues->count > 2 && !pick_green_and_red(clues) && search->openings.count == 2)
        keep_one_at_each_opening(search, clues);
    return true;
}

/* Adds the arrows to the patches, but drops one that is likely to be something else. */
static bool add_arrows(const EndSearch *search, Clues *clues, Clues *dashes, Error *error) {
    const int patches_away = count_away_from_openings(clues);
    if (!arrows_find(search, clues, dashes, error)) return false;
    /* Beside two openings, a single stray arrow may be a page number. */
    if (search->openings.count == 2 && !patches_away && count_away_from_openings(clues) == 1)
        keep_those_at_openings(clues);
    /* Beside a patch it may be anything, since people mark both ends in one way. */
    if (patches_away == 1 && clues->count == 2 && clues->list[1].opening == NO_OPENING)
        clues->count = 1;
    return true;
}

/* These count only in place of an end that is still missing. The likeliest come first. */
static bool add_weak_clues(const EndSearch *search, const Clues *dashes, Clues *clues,
                           Error *error) {
    if (clues->count < 2) add_places(search, &search->thin_places, CLUE_OPENING, clues);
    if (clues->count < 2 && search->image && !symbols_find(search, clues, error)) return false;
    /* Beside one mark in a corridor, it is likelier that the other mark was missed. */
    if (clues->count == 1 && !is_a_mark_inside(clues->list))
        add_places(search, &search->rooms, CLUE_ROOM, clues);
    if (clues->count < 2) add_places(search, &search->cracks, CLUE_OPENING, clues);
    /* A dash is too weak to stand alone, but may be the twin of an arrow. */
    if (clues->count == 1 && dashes->count == 1 && are_twins(clues->list, dashes->list))
        clues_add(search, clues, dashes->list[0]);
    return true;
}

/* Collects patches, then arrows, then openings, then weaker clues. The ends are clear if that makes
 * exactly two. */
static bool collect_clues(const EndSearch *search, Clues *clues, Error *error) {
    Clues dashes = {0};
    if (search->image) {
        if (!add_patches(search, clues, error)) return false;
        if (are_a_pair(search, clues) || clues->count > 2) return true;
        if (!add_arrows(search, clues, &dashes, error)) return false;
    }
    /* Among more than two openings, only marks can choose. */
    if (search->openings.count > 2) return true;
    add_places(search, &search->openings, CLUE_OPENING, clues);
    return add_weak_clues(search, &dashes, clues, error);
}

/* A mark is any clue that is drawn in addition to the walls. */
static Places places_of_marks(const Clues *clues) {
    Places marks = {0};
    for (const Clue *clue = clues->list; clue < clues->list + clues->count; clue++)
        if (clue->kind != CLUE_OPENING && clue->kind != CLUE_ROOM) places_add(&marks, clue->at);
    return marks;
}

/* The clue with the higher score is the start. */
static int start_score(const Clue *clue, const Clue *other) {
    switch (clue->kind) {
    case CLUE_PATCH: return is_green(clue) ? 3 : is_red(clue) && other->kind == CLUE_PATCH ? 2 : -1;
    case CLUE_ARROW_IN: return 2;
    case CLUE_ARROW_OUT: return -2;
    case CLUE_DASH:
    case CLUE_OPENING: return 0;
    case CLUE_SYMBOL: return clue->opening == NO_OPENING ? -1 : 0;
    case CLUE_ROOM: break;
    }
    return -3;
}

static bool comes_first(const Clue *a, const Clue *b, double corridor) {
    if (a->opening != NO_OPENING && b->opening != NO_OPENING) return a->opening < b->opening;
    return fabs(a->at.y - b->at.y) > corridor / 2 ? a->at.y < b->at.y : a->at.x < b->at.x;
}

/* Puts the start first. Returns false if only reading order could decide, and neither end is a way
 * in. */
static bool put_in_order(Clue pair[2], double corridor) {
    const int lead = start_score(&pair[0], &pair[1]) - start_score(&pair[1], &pair[0]);
    if (lead < 0 || (!lead && comes_first(&pair[1], &pair[0], corridor))) {
        const Clue first = pair[0];
        pair[0] = pair[1];
        pair[1] = first;
    }
    return lead || pair[0].opening != NO_OPENING ||
           (pair[0].kind != CLUE_PATCH && pair[0].kind != CLUE_SYMBOL);
}

/* Of two arrows that both point in, or both out, one is likely to be something else, unless each
 * has an opening to confirm it. */
static bool arrows_disagree(const Clue pair[2]) {
    return is_arrow(&pair[0]) && pair[0].kind == pair[1].kind &&
           (pair[0].opening == NO_OPENING || pair[1].opening == NO_OPENING);
}

static void list_pixels(const EndSearch *search, const Places *places, const char *noun,
                        ScanResult *result) {
    enum { LISTED = 4 };
    PRINT_MORE(result->doubt, "%u %s%s, at", (unsigned)places->count, noun, plural(places->count));
    for (uint32_t i = 0; i < MIN(places->count, LISTED); i++) {
        const Point at = point_to_original(search->reduction, places->list[i]);
        PRINT_MORE(result->doubt, "%s %d,%dpx", i ? " and" : "", (int)at.x, (int)at.y);
    }
    if (places->count > LISTED) PRINT_MORE(result->doubt, " and elsewhere");
}

static void describe_doubt(const EndSearch *search, const Clues *clues, ScanResult *result) {
    const Places marks = places_of_marks(clues);
    PRINT(result->doubt, "it has %s", search->openings.count ? "" : "no opening");
    if (search->openings.count) list_pixels(search, &search->openings, "opening", result);
    PRINT_MORE(result->doubt, ", and %s", marks.count ? "" : "no mark");
    if (marks.count) list_pixels(search, &marks, "mark", result);
}

static bool locate_given(const EndSearch *search, const Ends *given, int end, Clue *clue,
                         Unclear *unclear, Error *error) {
    const Place pixel = end == START ? given->start : given->goal;
    *clue = (Clue){.kind = CLUE_SYMBOL};
    if (clue_locate(search, point_from_original(search->reduction, pixel), 0, clue)) return true;
    unclear_set(unclear, end == START ? UNCLEAR_START : UNCLEAR_GOAL,
                "the %s %d,%dpx is outside the maze or inside a wall",
                end == START ? "start" : "goal", pixel.x, pixel.y);
    return fail_unclear(unclear, error);
}

/* One end is given. The other is the clue for it, unless the given end has taken that place. */
static bool choose_other_end(const EndSearch *search, const Clues *clues, int end, Clue ends[2]) {
    if (clues->count != 1 && clues->count != 2) return false;
    const Clue *usual = &clues->list[clues->count == 2 ? end : 0];
    const bool taken = point_distance(usual->at, ends[!end].at) < 0.9 * search->corridor ||
                       (usual->opening != NO_OPENING && usual->opening == ends[!end].opening);
    ends[end] = taken ? clues->list[clues->count == 2 ? !end : 0] : *usual;
    return !taken || clues->count == 2;
}

static void note_outer_mark(const EndSearch *search, const Clue *clue, int end,
                            Placement *placement) {
    enum { STEPS = 32 };
    bool touches = clue->kind == CLUE_PATCH && clue->outside &&
                   point_distance(clue->centre, clue->at) < 1.4 * search->corridor;
    for (int step = 0; touches && step < STEPS; step++)
        touches = plane_at(&search->image->plane,
                           point_between(clue->at, clue->centre, (double)step / STEPS)) != WALL;
    placement->has_outer_mark[end] = touches;
    placement->outer_marks[end] = clue->centre;
}

bool ends_choose(const EndSearch *search, const Ends *given, Clue ends[2], ScanResult *result,
                 Error *error) {
    Clues clues = {0};
    *result->doubt = '\0';
    result->ends_inside = given->has_start || given->has_goal;
    for (int end = START; end <= GOAL; end++)
        if ((end == START ? given->has_start : given->has_goal) &&
            !locate_given(search, given, end, &ends[end], &result->unclear, error))
            return false;
    if ((result->has_marks = given->has_start && given->has_goal)) return true;
    if (!collect_clues(search, &clues, error)) return false;
    result->has_marks = places_of_marks(&clues).count;
    const bool ordered = clues.count != 2 || put_in_order(clues.list, search->corridor);
    if (given->has_start || given->has_goal) {
        if (choose_other_end(search, &clues, given->has_start ? GOAL : START, ends)) return true;
    } else if (clues.count == 2 && !arrows_disagree(clues.list)) {
        for (int end = START; end <= GOAL; end++) {
            ends[end] = clues.list[end];
            note_outer_mark(search, &ends[end], end, &result->placement);
        }
        result->guessed_order = !ordered;
        result->ends_inside = is_a_mark_inside(&ends[START]) || is_a_mark_inside(&ends[GOAL]);
        return true;
    }
    describe_doubt(search, &clues, result);
    return true;
}
