/* Tries the ways of seeing a photo, until one gives a maze that is sound. A cut that is too faint
 * adds walls and so breaks the maze in pieces, where one that is too firm would go unnoticed; so
 * the faintest comes first. */
#include "gridless.h"
#include "ink.h"
#include "marks.h"
#include "slant.h"

/* With a `tile` of 0 it looks for walls. */
static bool fit_lattice(const WallImage *tracing, double tile, ScanResult *finding, Error *error) {
    Lattice lattice = {0};
    const bool ok = (tile > 0 ? fit_tiles(tracing, tile, &lattice, error)
                              : fit_walls(tracing, &lattice, error)) &&
                    lattice_to_maze(&lattice, finding, error);
    lattice_free(&lattice);
    if (!ok) scan_result_free(finding);
    finding->placement.corridor = tile > 0 ? tile : tracing->corridor;
    return ok;
}

/* Thin lines as tiles would be any drawing at all. A route in black narrows the floor, but not the
 * walls. */
static bool fit_straight(const WallImage *tracing, ScanResult *finding, Error *error) {
    enum { SMALLEST_TILE = 6 };
    const double least = fmin(tracing->wall, tracing->corridor);
    if (looks_tiled(tracing))
        return fit_lattice(tracing, least, finding, error) ||
               (error->kind == ERROR_NOT_FOUND && fit_lattice(tracing, 0, finding, error));
    return fit_lattice(tracing, 0, finding, error) ||
           (error->kind == ERROR_NOT_FOUND && tracing->wall > least &&
            fit_lattice(tracing, tracing->wall, finding, error)) ||
           (error->kind == ERROR_NOT_FOUND && least >= SMALLEST_TILE &&
            tracing->corridor < 3.5 * least && fit_lattice(tracing, least, finding, error));
}

static bool fit_grid(const RgbImage *photo, WallImage *tracing, ScanResult *finding, Error *error) {
    Slant slant;
    /* The widths stand: straightening frays the edges, which would make the walls seem thinner. */
    WallImage straight = *tracing;
    straight.plane = (Plane){0};
    const bool ok = slant_find(tracing, &slant, &straight.plane, error) &&
                    (!straight.plane.pixels || isolate_maze(&straight, error)) &&
                    fit_straight(straight.plane.pixels ? &straight : tracing, finding, error);
    plane_free(&straight.plane);
    tracing->has_lone_line |= straight.has_lone_line;
    finding->placement.slant = slant;
    return ok && marks_apply(photo, &tracing->plane, finding, error);
}

/* Only thin walls can be faint. A faint cut would make others thicker than they are. */
static bool could_be_a_maze(const WallImage *tracing, float cut, Error *error) {
    return ((cut >= DEFAULT_THRESHOLD || 2 * tracing->wall < tracing->corridor) &&
            tracing->corridor_ratio < 12 && tracing->faint_share < 0.3 &&
            6 * box_longer(tracing->box) > MIN(tracing->plane.width, tracing->plane.height)) ||
           no_maze(error, UNLIKE_A_MAZE);
}

typedef struct {
    const RgbImage *photo;
    const Ends *ends;
    ScanResult *best;
    bool sound_only;
    Error refusal; /* the first for want of which a drawing with no grid was no maze */
} Search;

/* False only for trouble that another way of seeing would not mend. `*again` is set if it is worth
 * another try without the rules, and asks for that. */
static bool try_cut(Search *search, const Inks *inks, float cut, bool on_grid, bool *again,
                    Error *error) {
    WallImage tracing = {.drops_lone_lines = *again || !on_grid};
    ScanResult finding = {0};
    const bool found =
        inks_classify(inks, cut, &tracing.plane, error) && isolate_maze(&tracing, error) &&
        measure_widths(&tracing, error) && could_be_a_maze(&tracing, cut, error) &&
        (on_grid ? fit_grid(search->photo, &tracing, &finding, error)
                 : fit_no_grid(search->photo, &tracing, search->ends, &finding, error));
    plane_free(&tracing.plane);
    *again = tracing.has_lone_line && !(found && finding.well_formed);
    if (found && !*again &&
        (finding.well_formed || (!search->best->maze.cells && !search->sound_only))) {
        scan_result_free(search->best);
        *search->best = finding;
        search->best->has_other_maze = tracing.has_other_maze;
    } else scan_result_free(&finding);
    if (!found && !on_grid && cut >= DEFAULT_THRESHOLD && !*search->refusal.text)
        search->refusal = *error;
    return found || error->kind == ERROR_NOT_FOUND;
}

static bool try_cuts(Search *search, const Inks *inks, bool on_grid, Error *error) {
    bool again = false;
    for (int i = 0; i < inks->threshold_count && !search->best->well_formed; i += !again)
        if (!try_cut(search, inks, inks->thresholds[i], on_grid, &again, error)) return false;
    return true;
}

bool scan_photo(const RgbImage *photo, const Ends *ends, ScanResult *finding, Error *error) {
    static const struct {
        bool other_tone, runner_up;
    } ways[] = {{false, false}, {false, true}, {true, false}};
    const bool light = walls_look_light(photo);
    Search search = {photo, ends, finding, .refusal.text = ""};
    *finding = (ScanResult){0};
    for (size_t i = 0; i < COUNT(ways) && !finding->well_formed; i++) {
        Inks inks;
        /* In the other tone only a sound maze on a grid counts. */
        search.sound_only = ways[i].other_tone;
        if (!inks_measure(&inks, photo, light != ways[i].other_tone, ways[i].runner_up, error) ||
            !try_cuts(&search, &inks, true, error) ||
            (!ways[i].other_tone && !finding->maze.cells &&
             !try_cuts(&search, &inks, false, error)))
            return false;
    }
    if (finding->maze.cells) return true;
    *error = search.refusal;
    return *error->text ? false : no_maze(error, "the picture has no walls");
}

bool scan_marks(const RgbImage *photo, bool light_walls, ScanResult *finding, Error *error) {
    Inks inks;
    Plane plane = {0};
    const bool ok =
        inks_measure(&inks, photo, light_walls, false, error) &&
        (!inks.threshold_count ||
         (inks_classify(&inks, inks.thresholds[0], &plane, error) &&
          (marks_apply(photo, &plane, finding, error) || error->kind == ERROR_NOT_FOUND)));
    plane_free(&plane);
    return ok;
}
