/* Tries the ways of seeing a photo, until one gives a maze that is sound. A cut that is too faint
 * adds walls and so breaks the maze in pieces, where one that is too firm would go unnoticed; so
 * the faintest comes first. */
#include "ground.h"
#include "ink.h"
#include "marks.h"
#include "slant.h"

/* With a `tile` of 0 it looks for walls. */
static bool fit_lattice(const Tracing *tracing, double tile, Finding *finding, Error *error) {
    Lattice lattice = {0};
    const bool ok = (tile > 0 ? fit_tiles(tracing, tile, &lattice, error)
                              : fit_walls(tracing, &lattice, error)) &&
                    lattice_to_maze(&lattice, finding, error);
    lattice_free(&lattice);
    if (!ok) finding_free(finding);
    finding->placement.room = tile > 0 ? tile : tracing->room;
    return ok;
}

/* Thin lines as tiles would be any drawing at all. A route in black narrows the floor, but not the
 * walls. */
static bool fit_straight(const Tracing *tracing, Finding *finding, Error *error) {
    enum { SMALLEST_TILE = 6 };
    const double least = fmin(tracing->wall, tracing->room);
    if (looks_tiled(tracing))
        return fit_lattice(tracing, least, finding, error) ||
               (error->kind == ERROR_NO_ROOM && fit_lattice(tracing, 0, finding, error));
    return fit_lattice(tracing, 0, finding, error) ||
           (error->kind == ERROR_NO_ROOM && tracing->wall > least &&
            fit_lattice(tracing, tracing->wall, finding, error)) ||
           (error->kind == ERROR_NO_ROOM && least >= SMALLEST_TILE && tracing->room < 3.5 * least &&
            fit_lattice(tracing, least, finding, error));
}

static bool fit_grid(const Photo *photo, Tracing *tracing, Finding *finding, Error *error) {
    Slant slant;
    /* The widths stand: straightening frays the edges, which would make the walls seem thinner. */
    Tracing straight = *tracing;
    straight.plane = (Plane){0};
    const bool ok = slant_find(tracing, &slant, &straight.plane, error) &&
                    (!straight.plane.at || tracing_isolate(&straight, error)) &&
                    fit_straight(straight.plane.at ? &straight : tracing, finding, error);
    plane_free(&straight.plane);
    tracing->has_rule |= straight.has_rule;
    finding->placement.slant = slant;
    return ok && marks_apply(photo, &tracing->plane, finding, error);
}

/* Only thin walls can be faint. A faint cut would make others thicker than they are. */
static bool could_be_a_maze(const Tracing *tracing, float cut, Error *error) {
    return ((cut >= USUAL_CUT || 2 * tracing->wall < tracing->room) && tracing->spread < 12 &&
            tracing->smudged < 0.3 &&
            6 * box_longer(tracing->box) > MIN(tracing->plane.width, tracing->plane.height)) ||
           no_maze(error, UNLIKE_A_MAZE);
}

typedef struct {
    const Photo *photo;
    const Ends *ends;
    Finding *best;
    bool sound_only;
    Error refusal; /* the first for want of which a drawing with no grid was no maze */
} Search;

/* False only for trouble that another way of seeing would not mend. `*again` is set if it is worth
 * another try without the rules, and asks for that. */
static bool try_cut(Search *search, const Inks *inks, float cut, bool on_grid, bool *again,
                    Error *error) {
    Tracing tracing = {.drops_rules = *again || !on_grid};
    Finding finding = {0};
    const bool found =
        inks_sort(inks, cut, &tracing.plane, error) && tracing_isolate(&tracing, error) &&
        tracing_gauge(&tracing, error) && could_be_a_maze(&tracing, cut, error) &&
        (on_grid ? fit_grid(search->photo, &tracing, &finding, error)
                 : fit_no_grid(search->photo, &tracing, search->ends, &finding, error));
    plane_free(&tracing.plane);
    *again = tracing.has_rule && !(found && finding.sound);
    if (found && !*again && (finding.sound || (!search->best->maze.cells && !search->sound_only))) {
        finding_free(search->best);
        *search->best = finding;
        search->best->crowded = tracing.crowded;
    } else finding_free(&finding);
    if (!found && !on_grid && cut >= USUAL_CUT && !*search->refusal.text) search->refusal = *error;
    return found || error->kind == ERROR_NO_ROOM;
}

static bool try_cuts(Search *search, const Inks *inks, bool on_grid, Error *error) {
    bool again = false;
    for (int i = 0; i < inks->cut_count && !search->best->sound; i += !again)
        if (!try_cut(search, inks, inks->cuts[i], on_grid, &again, error)) return false;
    return true;
}

bool scan_photo(const Photo *photo, const Ends *ends, Finding *finding, Error *error) {
    static const struct {
        bool other_tone, runner_up;
    } ways[] = {{false, false}, {false, true}, {true, false}};
    const bool light = walls_look_light(photo);
    Search search = {photo, ends, finding, .refusal.text = ""};
    *finding = (Finding){0};
    for (size_t i = 0; i < COUNT(ways) && !finding->sound; i++) {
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

bool scan_marks(const Photo *photo, bool light_walls, Finding *finding, Error *error) {
    Inks inks;
    Plane plane = {0};
    const bool ok =
        inks_measure(&inks, photo, light_walls, false, error) &&
        (!inks.cut_count ||
         (inks_sort(&inks, inks.cuts[0], &plane, error) &&
          (marks_apply(photo, &plane, finding, error) || error->kind == ERROR_NO_ROOM)));
    plane_free(&plane);
    return ok;
}
