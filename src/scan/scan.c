/* Tries the ways of seeing a photo, until one gives a maze that is sound. A cut that is too faint
 * adds walls and so breaks the maze in pieces, where one that is too firm would go unnoticed; so
 * the faintest comes first. */
#include "ground.h"
#include "ink.h"
#include "marks.h"
#include "slant.h"

/* Wall and floor that differ by less than this are tiles. */
static const double TILE_RATIO = 1.25;

static bool fit_lattice(const Tracing *tracing, bool tiles, Finding *finding, Error *error) {
    Lattice lattice = {0};
    const bool ok = (tiles ? fit_tiles : fit_walls)(tracing, &lattice, error) &&
                    lattice_to_maze(&lattice, finding, error);
    lattice_free(&lattice);
    if (!ok) finding_free(finding);
    return ok;
}

static bool fit_straight(const Tracing *tracing, Finding *finding, Error *error) {
    const bool alike =
        fmax(tracing->wall, tracing->room) < TILE_RATIO * fmin(tracing->wall, tracing->room);
    /* Thin lines as tiles would be any drawing at all. */
    const bool ok =
        fit_lattice(tracing, alike, finding, error) ||
        (error->kind == ERROR_NO_ROOM && (alike || fmin(tracing->wall, tracing->room) >= 4) &&
         fit_lattice(tracing, !alike, finding, error));
    finding->placement.room = tracing->room;
    return ok;
}

static bool fit_grid(const Photo *photo, const Tracing *tracing, Finding *finding, Error *error) {
    Slant slant;
    Tracing straight = {0};
    const bool ok = slant_find(tracing, &slant, &straight.plane, error) &&
                    (!straight.plane.at ||
                     (tracing_isolate(&straight, error) && tracing_gauge(&straight, error))) &&
                    fit_straight(straight.plane.at ? &straight : tracing, finding, error);
    plane_free(&straight.plane);
    finding->placement.slant = slant;
    return ok && marks_apply(photo, &tracing->plane, finding, error);
}

typedef struct {
    const Photo *photo;
    const Ends *ends;
    Finding *best;
    Error refusal; /* the first of the latest round */
} Search;

/* False only for trouble that another way of seeing would not mend. */
static bool try_cut(Search *search, const Inks *inks, float cut, bool on_grid, Error *error) {
    Tracing tracing = {0};
    Finding finding = {0};
    const bool found =
        inks_sort(inks, cut, &tracing.plane, error) && tracing_isolate(&tracing, error) &&
        tracing_gauge(&tracing, error) &&
        (on_grid ? fit_grid(search->photo, &tracing, &finding, error)
                 : fit_no_grid(search->photo, &tracing, search->ends, &finding, error));
    plane_free(&tracing.plane);
    if (found && (!search->best->maze.cells || finding.sound)) {
        finding_free(search->best);
        *search->best = finding;
        search->best->crowded = tracing.crowded;
    } else finding_free(&finding);
    if (!found && !on_grid && !*search->refusal.text) search->refusal = *error;
    return found || error->kind == ERROR_NO_ROOM;
}

static bool try_cuts(Search *search, const Inks *inks, bool on_grid, Error *error) {
    for (int i = 0; i < inks->cut_count && !search->best->sound; i++)
        if (!try_cut(search, inks, inks->cuts[i], on_grid, error)) return false;
    return true;
}

bool scan_photo(const Photo *photo, const Ends *ends, Finding *finding, Error *error) {
    const bool light = walls_look_light(photo);
    Search search = {photo, ends, finding, .refusal.text = ""};
    Inks inks;
    *finding = (Finding){0};
    if (!inks_measure(&inks, photo, light, error) || !try_cuts(&search, &inks, true, error) ||
        (!finding->maze.cells && !try_cuts(&search, &inks, false, error)) ||
        (!finding->sound &&
         !(inks_measure(&inks, photo, !light, error) && try_cuts(&search, &inks, true, error))))
        return false;
    if (finding->maze.cells) return true;
    *error = search.refusal;
    return *error->text ? false : no_maze(error, "the picture has no walls");
}

bool scan_marks(const Photo *photo, bool light_walls, Finding *finding, Error *error) {
    Inks inks;
    Plane plane = {0};
    const bool ok =
        inks_measure(&inks, photo, light_walls, error) &&
        (!inks.cut_count ||
         (inks_sort(&inks, inks.cuts[0], &plane, error) &&
          (marks_apply(photo, &plane, finding, error) || error->kind == ERROR_NO_ROOM)));
    plane_free(&plane);
    return ok;
}
