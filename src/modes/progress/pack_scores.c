/* Which stored runs count for the levels of a pack. A run is filed under the folder's path and the
 * level's id, but either may have changed since, so this goes by the board that was won. Nothing is
 * rewritten, and a board that is put back has its stars again. */
#include <mazeplay/modes/progress.h>

#include <string.h>

typedef struct {
    const Pack *pack;
    ScoreVisitor *visit;
    void *context;
    Score best; /* of the level whose runs are coming; its id is 0 while it has none */
    Score last; /* the run before, which is often on the same board */
    bool last_fits, more;
} PackFilter;

/* A copy of a pack starts afresh, and one that has moved does not. */
static bool is_this_pack(const Pack *pack, const Level *level, const char *stored_folder) {
    char path[2 * PATH_SIZE];
    return strcmp(stored_folder, pack->folder) == 0 ||
           !path_exists(PRINT(path, "%s/%s", stored_folder, level->own_file));
}

static bool is_on_its_board(PackFilter *filter, const Level *level, const Score *run) {
    const Score *last = &filter->last;
    if (strcmp(last->level, run->level) != 0 || strcmp(last->maze, run->maze) != 0 ||
        strcmp(last->rules, run->rules) != 0)
        filter->last_fits = level_matches_game(level, run->maze, run->rules);
    filter->last = *run;
    return filter->last_fits;
}

static void finish_level(PackFilter *filter) {
    if (filter->best.id && filter->more)
        filter->more = filter->visit(filter->context, &filter->best);
    filter->best.id = 0;
}

/* As in TABLE_LEVELS, a level shows its best run, with the most stars of any run of the same origin
 * and with any medal. */
static void add_run(Score *best, const Score *run) {
    if (!best->id) *best = *run;
    if (best->origin == run->origin) best->stars = MAX(best->stars, run->stars);
    best->medal |= run->medal;
    best->pack = NULL;
}

static bool filter_run(void *context, const Score *run) {
    PackFilter *filter = context;
    const Pack *pack = filter->pack;
    const int index = pack_find(pack, run->level);
    if (strcmp(run->level, filter->best.level) != 0) finish_level(filter);
    if (index >= 0 && is_this_pack(pack, &pack->levels[index], run->pack) &&
        is_on_its_board(filter, &pack->levels[index], run))
        add_run(&filter->best, run);
    return filter->more;
}

bool scores_with_pack(Store *store, ScoreTable table, const Pack *pack, ScoreVisitor *visit,
                      void *context, Error *error) {
    const char *folder = pack ? pack->folder : "";
    if (table != TABLE_LEVELS || !*folder)
        return store_scores(store, table, folder, visit, context, error);
    PackFilter filter = {pack, visit, context, .more = true};
    if (!store_scores(store, TABLE_PACK_RUNS, "", filter_run, &filter, error)) return false;
    finish_level(&filter);
    return true;
}
