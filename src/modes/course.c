/* From one game to the next: what is dealt first, and what follows a win. */
#include "flow.h"

#include <stdlib.h>
#include <string.h>

static void name_occasion(Match *match) {
    Occasion *occasion = &match->occasion;
    const Level *level = &match->course.level;
    const Board *board = &match->game->board;
    Recipe recipe;
    Error ignored;
    const bool generated = code_parse(board->name.text, &recipe, &ignored);
    PRINT(occasion->level, "%s", level->id);
    switch (occasion->mode) {
    case MODE_CAMPAIGN:
        PRINT(occasion->title, "Level %d · %s", pack_find(match->course.pack, level->id) + 1,
              level->name);
        break;
    case MODE_PUZZLE: PRINT(occasion->title, "Puzzle %s · %s", level->id, level->name); return;
    case MODE_DAILY: PRINT(occasion->title, "Daily %s · %s", level->id, level->name); return;
    case MODE_ENDLESS: PRINT(occasion->title, "Depth %s · %s", level->id, level->name); break;
    default:
        PRINT(occasion->title, "%s",
              *level->name ? level->name
              : generated  ? board->name.text
                           : "A drawn maze");
        return;
    }
    if (generated) PRINT_MORE(occasion->title, " · %s", recipe.algorithm->name);
}

static void take_game(Match *match, Game *game, const Journal *rival) {
    game_free(match->game);
    match->game = game;
    /* It may be the board of a program's replay, which someone is about to race. */
    game->by_program = false;
    name_occasion(match);
    if (rival) rival_from(match, rival);
    else rival_from_best(match);
    match_begin(match);
}

static bool deal(Match *match, Mode mode, const Level *level, Error *error) {
    Game *game =
        level_deal(level, match->course.algorithm, fresh_seed(), seat_work(match->seat), error);
    if (!game) return *level->own_file && fail_at(error, "%s", level->own_file);
    match->course.level = *level;
    match->occasion.mode = mode;
    take_game(match, game, NULL);
    return true;
}

/* A level that gives mazes like the game's own. A drawn maze gives generated ones of its size. */
static Level level_like(const Game *game) {
    const Maze *maze = &game->board.maze;
    Level level = {.rules = game->board.rules};
    Error ignored;
    if (code_parse(game->board.name.text, &level.recipe, &ignored)) return level;
    level = (Level){.recipe = recipe_default()};
    level.recipe.width = MAX(2, maze->width / (1 + maze->tiles));
    level.recipe.height = MAX(2, maze->height / (1 + maze->tiles));
    return level;
}

static int depth_after(const char *level) {
    int depth = 0;
    Error ignored;
    parse_int("", level, 0, INT32_MAX - 1, &depth, &ignored);
    return depth + 1;
}

static bool deal_endless(Match *match, Error *error) {
    Store *store = match->seat->store;
    Score deepest;
    /* The win just now may not be in the database yet. */
    int depth = match->occasion.mode == MODE_ENDLESS ? depth_after(match->occasion.level) : 1;
    store_settle(store);
    if (store_leader(store, TABLE_ENDLESS, "", &deepest))
        depth = MAX(depth, depth_after(deepest.level));
    const Level level = level_endless(depth);
    return deal(match, MODE_ENDLESS, &level, error);
}

static bool deal_level(Match *match, int index, Error *error) {
    const Pack *pack = match->course.pack;
    return index < pack->count ? deal(match, MODE_CAMPAIGN, &pack->levels[index], error)
                               : deal_endless(match, error);
}

bool match_has_other_mazes(const Match *match, Error *error) {
    const Level *level = &match->course.level;
    return (!level->fixed_seed && !level->drawn) ||
           (mode_is_daily(match->occasion.mode)
                ? fail(error, "There is one daily %s. Come back tomorrow for the next.",
                       match->occasion.mode == MODE_DAILY ? "maze" : "puzzle")
                : fail(error, "This level has only the one maze."));
}

bool match_new_maze(Match *match, Error *error) {
    return deal(match, match->occasion.mode, &match->course.level, error);
}

static int next_level(const Match *match) {
    return pack_find(match->course.pack, match->course.level.id) + 1;
}

Onward match_onward(const Match *match) {
    switch (match->occasion.mode) {
    case MODE_CAMPAIGN:
        return next_level(match) < match->course.pack->count ? ONWARD_LEVEL : ONWARD_ENDING;
    case MODE_ENDLESS: return ONWARD_DEPTH;
    default:
        return match_has_other_mazes(match, &(Error){.text = ""}) ? ONWARD_MAZE : ONWARD_NOTHING;
    }
}

bool match_go_onward(Match *match, Error *error) {
    switch (match->occasion.mode) {
    case MODE_CAMPAIGN: return deal_level(match, next_level(match), error);
    case MODE_ENDLESS: return deal_endless(match, error);
    default: return match_has_other_mazes(match, error) && match_new_maze(match, error);
    }
}

/* Finds again what a saved game was dealt from. A pack that has gone leaves the game playable. */
static void restore_course(Match *match) {
    const Occasion *occasion = &match->occasion;
    Course *course = &match->course;
    Error error;
    int depth = 1;
    course->level = level_like(match->game);
    if (occasion->mode == MODE_ENDLESS &&
        parse_int("", occasion->level, 1, INT32_MAX, &depth, &error))
        course->level = level_endless(depth);
    if (mode_is_daily(occasion->mode)) {
        for (course->day = today();
             course->day && strcmp(level_daily(course->day).id, occasion->level) > 0;)
            course->day--;
        course->level = level_of_the_day(occasion->mode, course->day);
    }
    if (occasion->mode != MODE_CAMPAIGN) return;
    Pack *pack = &course->own_pack;
    const int index =
        pack_load(pack, occasion->pack, &error) ? pack_find(pack, occasion->level) : -1;
    if (index >= 0) {
        course->pack = pack;
        course->level = pack->levels[index];
    } else {
        match->occasion.mode = MODE_FREE;
        seat_notify(match->seat, "This level is no longer in %s, so it goes on as free play.",
                    occasion->pack);
    }
}

static bool resume(Match *match, const SavedGame *saved, Error *error) {
    Store *store = match->seat->store;
    if (!(match->game = store_resume(store, saved, seat_work(match->seat), error))) return false;
    match->occasion = saved->occasion;
    restore_course(match);
    rival_from_best(match);
    /* It is saved under a new id, so that another process that still plays it keeps its own. */
    if (match_begin(match)) store_discard(store, saved->id);
    return true;
}

/* There is only the one today, so an attempt that was left unfinished goes on. */
static bool open_daily(Match *match, Mode mode, Error *error) {
    const Level level = level_of_the_day(mode, match->course.day = today());
    SavedGame saved;
    return store_saved_daily(match->seat->store, mode, level.id, &saved)
               ? resume(match, &saved, error)
               : deal(match, mode, &level, error);
}

static bool open_campaign(Match *match, const Wish *wish, Error *error) {
    match->course.pack = wish->pack;
    match->course.algorithm = wish->algorithm;
    PRINT(match->occasion.pack, "%s", wish->pack->folder);
    if (wish->level_number) return deal_level(match, wish->level_number - 1, error);
    Merit *merits = campaign_merits(match->seat, wish->pack, error);
    const bool ok = merits && deal_level(match, first_unwon(wish->pack, merits), error);
    free(merits);
    return ok;
}

bool match_open(Match *match, Seat *seat, const Wish *wish, Error *error) {
    Game *game = wish->game;
    *match = (Match){.seat = seat, .id = fresh_id(), .timing.save_due = NEVER};
    switch (wish->kind) {
    case WISH_CAMPAIGN: return open_campaign(match, wish, error);
    case WISH_DAILY: return open_daily(match, MODE_DAILY, error);
    case WISH_PUZZLE: return open_daily(match, MODE_PUZZLE, error);
    case WISH_SAVED: return resume(match, wish->saved, error);
    case WISH_DRAFT:
        if (!seat_allows_maze(seat, wish->draft, error) ||
            !(game = draft_deal(wish->draft, wish->any_seed, (Wanted){0}, seat_work(seat), error)))
            return false;
        break;
    case WISH_DESCENT: return fail(error, "a descent is no match");
    case WISH_GAME: break;
    }
    match->course.level = wish->level ? *wish->level : level_like(game);
    take_game(match, game, wish->rival);
    return true;
}

void match_close(Match *match) {
    if (match->game) match_save(match);
    ghost_free(&match->rival.ghost);
    game_free(match->game);
    pack_free(&match->course.own_pack);
    *match = (Match){0};
}

Scenery match_scenery(const Match *match) {
    const Board *board = &match->game->board;
    return scenery_for(match->course.level.scenery, &board->rules, board->maze.floors);
}
