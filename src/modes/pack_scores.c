/* Which stored runs count for the levels of a pack. A run is filed under the folder's path and the
 * level's id, but either may have changed since, so this goes by the board that was won. Nothing is
 * rewritten, and a board that is put back has its stars again. */
#include "flow.h"

#include <string.h>

typedef struct {
    const Pack *pack;
    ScoreVisitor *visit;
    void *context;
    Score best; /* of the level whose runs are coming; its id is 0 while it has none */
    Score last; /* the run before, which is often on the same board */
    bool last_fits, more;
} Gathering;

/* A copy of a pack starts afresh, and one that has moved does not. */
static bool is_this_pack(const Pack *pack, const Level *level, const char *filed_under) {
    char path[2 * PATH_SIZE];
    return strcmp(filed_under, pack->folder) == 0 ||
           !path_exists(PRINT(path, "%s/%s", filed_under, level->own_file));
}

static bool is_on_its_board(Gathering *gathering, const Level *level, const Score *run) {
    const Score *last = &gathering->last;
    if (strcmp(last->level, run->level) != 0 || strcmp(last->maze, run->maze) != 0 ||
        strcmp(last->rules, run->rules) != 0)
        gathering->last_fits = level_matches_game(level, run->maze, run->rules);
    gathering->last = *run;
    return gathering->last_fits;
}

static void finish_level(Gathering *gathering) {
    if (gathering->best.id && gathering->more)
        gathering->more = gathering->visit(gathering->context, &gathering->best);
    gathering->best.id = 0;
}

/* As in TABLE_LEVELS: the best run, with the most stars of those by the same hand, and any medal.
 */
static void add_run(Score *best, const Score *run) {
    if (!best->id) *best = *run;
    if (best->origin == run->origin) best->stars = MAX(best->stars, run->stars);
    best->medal |= run->medal;
    best->pack = NULL;
}

static bool take_run(void *context, const Score *run) {
    Gathering *gathering = context;
    const Pack *pack = gathering->pack;
    const int index = pack_find(pack, run->level);
    if (strcmp(run->level, gathering->best.level) != 0) finish_level(gathering);
    if (index >= 0 && is_this_pack(pack, &pack->levels[index], run->pack) &&
        is_on_its_board(gathering, &pack->levels[index], run))
        add_run(&gathering->best, run);
    return gathering->more;
}

bool scores_with_pack(Store *store, ScoreTable table, const Pack *pack, ScoreVisitor *visit,
                      void *context, Error *error) {
    const char *folder = pack ? pack->folder : "";
    if (table != TABLE_LEVELS || !*folder)
        return store_scores(store, table, folder, visit, context, error);
    Gathering gathering = {pack, visit, context, .more = true};
    if (!store_scores(store, TABLE_PACK_RUNS, "", take_run, &gathering, error)) return false;
    finish_level(&gathering);
    return true;
}
