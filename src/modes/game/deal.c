/* From one game to the next: what is dealt first, and what follows a win. */
#include "internal.h"

#include <mazeplay/modes/progress.h>
#include <mazeplay/modes/published.h>
#include <mazeplay/store/shelf.h>

#include <string.h>

static void set_title(GameSession *session) {
    ModeInfo *mode_info = &session->mode_info;
    const Level *level = &session->source.level;
    const Board *board = &session->game->board;
    Recipe recipe;
    Error ignored;
    PRINT(mode_info->level, "%s", level->id);
    switch (mode_info->mode) {
    case MODE_CAMPAIGN:
        PRINT(mode_info->title, "Level %d · %s", pack_find(session->source.pack, level->id) + 1,
              level->name);
        break;
    case MODE_PUZZLE:
    case MODE_DAILY: return; /* begin_daily names them */
    case MODE_ENDLESS: PRINT(mode_info->title, "Depth %s · %s", level->id, level->name); break;
    default:
        PRINT(mode_info->title, "%s",
              *level->name                                      ? level->name
              : code_parse(board->name.text, &recipe, &ignored) ? board->name.text
                                                                : "A drawn maze");
    }
    if (*level->author) PRINT_MORE(mode_info->title, " · by %s", level->author);
}

/* A ghost would show the way, so an attempt that can enter a table has none. */
static void prepare_attempt(GameSession *session, const Journal *ghost_run) {
    if (mode_is_daily(session->mode_info.mode)) begin_daily(session);
    if (ghost_run) ghost_race_load(session, ghost_run);
    else if (!game_session_counts(session) || session->base.player->guest)
        ghost_race_load_best(session);
}

static void start_game(GameSession *session, Game *game, const Journal *ghost_run) {
    game_free(session->game);
    session->game = game;
    /* It may be the board of a program's replay, which someone is about to race. */
    game->by_program = false;
    set_title(session);
    prepare_attempt(session, ghost_run);
    begin_attempt(session);
    session->base.change = NEW_MAZE;
}

static bool deal(GameSession *session, Mode mode, const Level *level, Error *error) {
    Level wanted = *level;
    wanted.filter.needed_doors = !level->fixed_seed;
    Game *game = level_deal(&wanted, session->source.algorithm, random_seed(),
                            player_begin_work(session->base.player), error);
    if (!game) return *level->own_file && fail_at(error, "%s", level->own_file);
    session->source.level = *level;
    session->mode_info.mode = mode;
    start_game(session, game, NULL);
    return true;
}

/* A board that has texts is a level of its own, with no other mazes. */
static void take_texts(Level *level, const BoardTexts *texts) {
    if (!board_texts_any(texts)) return;
    level_set_texts(level, texts);
    level->fixed_seed = true;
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

static bool deal_endless(GameSession *session, Error *error) {
    Store *store = session->base.player->store;
    Score deepest;
    /* The win just now may not be in the database yet. */
    int depth = session->mode_info.mode == MODE_ENDLESS ? depth_after(session->mode_info.level) : 1;
    store_flush(store);
    if (store_leader(store, TABLE_ENDLESS, "", &deepest))
        depth = MAX(depth, depth_after(deepest.level));
    const Level level = level_endless(depth);
    return deal(session, MODE_ENDLESS, &level, error);
}

static bool deal_level(GameSession *session, int index, Error *error) {
    const Pack *pack = session->source.pack;
    return index < pack->count ? deal(session, MODE_CAMPAIGN, &pack->levels[index], error)
                               : deal_endless(session, error);
}

bool game_session_has_other_mazes(const GameSession *session, Error *error) {
    const Level *level = &session->source.level;
    return (!level->fixed_seed && !level->drawn) ||
           (mode_is_daily(session->mode_info.mode)
                ? fail(error, "There is one daily %s. Come back tomorrow for the next.",
                       daily_noun(session->mode_info.mode))
                : fail(error, "This level has only the one maze."));
}

bool deal_new_maze(GameSession *session, Error *error) {
    return game_session_has_other_mazes(session, error) &&
           deal(session, session->mode_info.mode, &session->source.level, error);
}

int game_session_next_level(const GameSession *session) {
    const LevelSource *source = &session->source;
    return level_after(source->pack, source->progress, pack_find(source->pack, source->level.id));
}

AfterWin game_session_after_win(const GameSession *session) {
    switch (session->mode_info.mode) {
    case MODE_CAMPAIGN:
        return game_session_next_level(session) < session->source.pack->count ? THEN_NEXT_LEVEL
                                                                              : THEN_ENDING;
    case MODE_ENDLESS: return THEN_NEXT_ENDLESS;
    default:
        return game_session_has_other_mazes(session, &(Error){.text = ""}) ? THEN_NEW_MAZE
                                                                           : THEN_NOTHING;
    }
}

bool deal_after_win(GameSession *session, int level_number, Error *error) {
    switch (session->mode_info.mode) {
    case MODE_CAMPAIGN:
        return deal_level(
            session, level_number ? level_number - 1 : game_session_next_level(session), error);
    case MODE_ENDLESS: return deal_endless(session, error);
    default: return deal_new_maze(session, error);
    }
}

/* A saved game does not hold its board's texts. */
static void restore_texts(GameSession *session) {
    const PlayerContext *player = session->base.player;
    const Board *board = &session->game->board;
    PublishedBoard published;
    PublishedGame game = {0};
    Error ignored;
    const bool by_code = strcmp(session->mode_info.title, board->name.text) == 0;
    if (!by_code && published_find(player, board, &published)
            ? published_game_load(player, published.number, &game, &ignored)
            : store_shelf_draft(player->store, shelf_id(board), &game.draft, &ignored))
        take_texts(&session->source.level, &game.draft.texts);
    draft_free(&game.draft);
}

/* Finds again what a saved game was dealt from. A pack that has gone leaves the game playable. */
static void restore_source(GameSession *session) {
    const ModeInfo *mode_info = &session->mode_info;
    LevelSource *source = &session->source;
    Error error;
    int depth = 1;
    source->level = level_like(session->game);
    if (mode_info->mode == MODE_FREE) restore_texts(session);
    if (mode_info->mode == MODE_ENDLESS &&
        parse_int("", mode_info->level, 1, INT32_MAX, &depth, &error))
        source->level = level_endless(depth);
    if (mode_is_daily(mode_info->mode)) {
        if (day_parse(mode_info->level, &source->day, &error))
            source->level = level_of_the_day(mode_info->mode, source->day);
        else session->mode_info.mode = MODE_FREE;
    }
    if (mode_info->mode != MODE_CAMPAIGN) return;
    Pack *pack = &source->own_pack;
    const int index =
        pack_load(pack, mode_info->pack, &error) ? pack_find(pack, mode_info->level) : -1;
    if (index >= 0 && (source->progress = campaign_progress(session->base.player, pack, &error))) {
        source->pack = pack;
        source->level = pack->levels[index];
        set_title(session);
    } else {
        session->mode_info.mode = MODE_FREE;
        player_notify(session->base.player,
                      "This level is no longer in %s, so it goes on as free play.",
                      mode_info->pack);
    }
}

static bool resume(GameSession *session, const SavedGame *saved, Error *error) {
    Store *store = session->base.player->store;
    if (!(session->game =
              store_resume(store, saved, player_begin_work(session->base.player), error)))
        return false;
    session->mode_info = saved->mode_info;
    restore_source(session);
    prepare_attempt(session, NULL);
    /* It is saved under a new id, so that another process that still plays it keeps its own. */
    if (begin_attempt(session)) store_discard(store, saved->id);
    return true;
}

/* A day has only one game, so an attempt that was left unfinished is resumed. */
static bool open_daily(GameSession *session, Mode mode, int64_t day, Error *error) {
    session->source.day = day ? day : today();
    if (!daily_check_day(session->source.day, error)) return false;
    const Level level = level_of_the_day(mode, session->source.day);
    SavedGame saved;
    return store_saved_daily(session->base.player->store, mode, level.id, &saved)
               ? resume(session, &saved, error)
               : deal(session, mode, &level, error);
}

static bool open_campaign(GameSession *session, const StartRequest *start, Error *error) {
    session->source.pack = start->pack;
    session->source.algorithm = start->algorithm;
    PRINT(session->mode_info.pack, "%s", start->pack->folder);
    if (!(session->source.progress = campaign_progress(session->base.player, start->pack, error)))
        return false;
    return deal_level(session,
                      start->level_number ? start->level_number - 1
                                          : suggested_level(start->pack, session->source.progress),
                      error);
}

bool open_first_game(Session *base, const StartRequest *start, Error *error) {
    GameSession *session = (GameSession *)base;
    PlayerContext *player = base->player;
    Game *game = start->game;
    session->id = random_id();
    session->timing.save_due = NEVER;
    switch (start->kind) {
    case START_CAMPAIGN: return open_campaign(session, start, error);
    case START_DAILY: return open_daily(session, MODE_DAILY, start->day, error);
    case START_PUZZLE: return open_daily(session, MODE_PUZZLE, start->day, error);
    case START_SAVED: return resume(session, start->saved, error);
    case START_DRAFT:
        if (!player_allows_maze(player, start->draft, error) ||
            !(game = draft_deal(start->draft, start->any_seed, (DealFilter){.needed_doors = true},
                                player_begin_work(player), error)))
            return false;
        break;
    default: break;
    }
    /* Today's code is today's attempt, or a player could try the game out before it counts. */
    Mode mode;
    if (!start->ghost_run && !start->level && is_unsolved_daily(player, game, &mode)) {
        game_free(game);
        return open_daily(session, mode, 0, error);
    }
    session->source.level = start->level ? *start->level : level_like(game);
    const bool received = !start->level && start->draft && start->draft->unpacked;
    if (received) take_texts(&session->source.level, &start->draft->texts);
    start_game(session, game, start->ghost_run);
    if (received)
        store_add_to_shelf(player->store, &game->board,
                           *session->source.level.name ? session->mode_info.title : "");
    return true;
}
