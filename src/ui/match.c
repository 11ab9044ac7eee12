/* From one game to the next: dealing, ghosts, and what follows a win. */
#include "match.h"

#include <stdlib.h>
#include <string.h>

static int64_t fresh_id(void) {
    return (int64_t)(fresh_bits() >> 1);
}

static void raise_ghost(Match *match, const Journal *journal) {
    Error error;
    ghost_free(&match->ghost);
    if (!ghost_make(&match->ghost, match->game, journal, ui_progress(match->ui), &error))
        ui_notify(match->ui, "No ghost: %s", error.text);
}

/* On a server the daily maze is raced against everyone's best. */
static void raise_best_ghost(Match *match) {
    const UiOptions *options = match->ui->options;
    const bool anyone = options->shared && match->occasion.mode == MODE_DAILY;
    Store *store = anyone ? options->shared : options->store;
    Score best;
    Text text = {0};
    Recording run = {0};
    Error error;
    ghost_free(&match->ghost);
    if ((anyone
             ? store_leader(store, TABLE_DAY, match->occasion.level, &best)
             : store_best(store, match->game->board.name.text, &match->game->board.rules, &best)) &&
        store_run_text(store, best.id, &text, &error) &&
        recording_parse(text_string(&text), text.length, &run, &error)) {
        text_free(&text);
        PRINT(match->rival, "%s%s, %s", best.mine ? "your best run" : "the best run, by ",
              best.mine ? "" : best.player, time_label(best.time, true).text);
        raise_ghost(match, &run.journal);
    }
    recording_free(&run);
    text_free(&text);
}

static void carry_hints(Match *match, int ceiling) {
    Error error;
    if (!game_carry_hints(match->game, ceiling, &error)) ui_report(match->ui, &error);
}

void match_share_hints(Match *match) {
    Store *store = match->ui->options->store;
    const int ceiling = store_hint_ceiling(store, match->game);
    if (game_hint_ceiling(match->game) < ceiling)
        store_note_hints(store, &match->occasion, match->game);
    else carry_hints(match, ceiling);
}

void match_restart(Match *match) {
    const int ceiling = game_hint_ceiling(match->game);
    game_restart(match->game);
    carry_hints(match, ceiling);
    match->camera_placed = false;
}

static void name_occasion(Match *match) {
    Occasion *occasion = &match->occasion;
    const Level *level = &match->level;
    Recipe recipe;
    Error ignored;
    const bool generated = code_parse(match->game->board.source, &recipe, &ignored);
    PRINT(occasion->level, "%s", level->id);
    switch (occasion->mode) {
    case MODE_CAMPAIGN:
        PRINT(occasion->title, "Level %d · %s", pack_find(match->pack, level->id) + 1, level->name);
        break;
    case MODE_DAILY: PRINT(occasion->title, "Daily %s · %s", level->id, level->name); return;
    case MODE_ENDLESS: PRINT(occasion->title, "Depth %s · %s", level->id, level->name); break;
    default:
        PRINT(occasion->title, "%s", generated ? match->game->board.name.text : "A drawn maze");
        return;
    }
    if (generated) PRINT_MORE(occasion->title, " · %s", recipe.algorithm->name);
}

static void take_game(Match *match, Game *game) {
    game_free(match->game);
    match->game = game;
    match->camera_placed = match->map = false;
    name_occasion(match);
}

/* Replaces the game with a fresh deal of a level. If that fails, all stays as it was. */
static bool deal(Match *match, Mode mode, const Level *level) {
    Error error;
    Game *game = level_deal(level, match->algorithm, fresh_seed(), ui_progress(match->ui), &error);
    if (!game) {
        if (*level->own_file) error_prefix(&error, "%s", level->own_file);
        ui_report(match->ui, &error);
        return false;
    }
    match->level = *level;
    match->occasion.mode = mode;
    take_game(match, game);
    raise_best_ghost(match);
    return true;
}

/* A level that gives mazes like the game's own. A drawn maze gives generated ones of its size. */
static Level level_like(const Game *game) {
    const Maze *maze = &game->board.maze;
    Level level = {.rules = game->board.rules};
    Error ignored;
    if (code_parse(game->board.source, &level.recipe, &ignored)) return level;
    level = (Level){.recipe = recipe_default()};
    level.recipe.width = MAX(2, maze->width / (1 + maze->tiles));
    level.recipe.height = MAX(2, maze->height / (1 + maze->tiles));
    return level;
}

static bool deal_endless(Match *match, int depth) {
    const Level level = level_endless(depth);
    return deal(match, MODE_ENDLESS, &level);
}

static int depth_after(const char *level) {
    int depth = 0;
    Error ignored;
    parse_int("", level, 0, INT32_MAX - 1, &depth, &ignored);
    return depth + 1;
}

static int next_depth(Ui *ui) {
    Score deepest;
    store_settle(ui->options->store);
    return store_leader(ui->options->store, TABLE_ENDLESS, "", &deepest)
               ? depth_after(deepest.level)
               : 1;
}

static bool go_onward(Match *match) {
    if (match->occasion.mode == MODE_FREE) return deal(match, MODE_FREE, &match->level);
    if (match->occasion.mode == MODE_ENDLESS) {
        /* The win just now may not be in the database yet. */
        const int depth = next_depth(match->ui);
        return deal_endless(match, MAX(depth, depth_after(match->occasion.level)));
    }
    if (match->occasion.mode == MODE_DAILY) return false;
    const int next = pack_find(match->pack, match->level.id) + 1;
    if (next < match->pack->count) return deal(match, MODE_CAMPAIGN, &match->pack->levels[next]);
    return ending_screen(match->ui, match->pack) && deal_endless(match, next_depth(match->ui));
}

/* Plays on from `match->game` until the player leaves, and frees the game. */
static void match_run(Match *match) {
    for (bool playing = true; playing;) {
        Next next = play_screen(match);
        if (next == NEXT_RESULT) {
            next = result_screen(match);
            match->id = fresh_id();
        }
        if (next == NEXT_MAZE) deal(match, match->occasion.mode, &match->level);
        if (next == NEXT_AGAIN) {
            store_settle(match->ui->options->store);
            match_restart(match);
            raise_best_ghost(match);
        }
        playing = next == NEXT_ONWARD ? go_onward(match) : next != NEXT_LEAVE;
    }
    ghost_free(&match->ghost);
    game_free(match->game);
}

void ui_play(Ui *ui, Game *game, const Journal *rival) {
    Match match = {
        .ui = ui, .id = fresh_id(), .level = level_like(game), .rival = "the recorded run"};
    take_game(&match, game);
    if (rival) raise_ghost(&match, rival);
    else raise_best_ghost(&match);
    match_run(&match);
}

bool ui_play_recipe(Ui *ui, const Recipe *recipe, const Rules *rules, bool exact) {
    Error error;
    Game *game = recipe_deal(recipe, rules, exact, ui_progress(ui), &error);
    if (game) ui_play(ui, game, NULL);
    else ui_report(ui, &error);
    return game;
}

void ui_campaign(Ui *ui, const Pack *pack, int level, const Algorithm *algorithm) {
    Match match = {.ui = ui, .id = fresh_id(), .pack = pack, .algorithm = algorithm};
    PRINT(match.occasion.pack, "%s", pack->folder);
    if (level < 0) {
        uint8_t *stars = campaign_stars(ui, pack);
        if (!stars) return;
        level = first_unwon(pack, stars);
        free(stars);
    }
    if (level < pack->count ? deal(&match, MODE_CAMPAIGN, &pack->levels[level])
                            : deal_endless(&match, next_depth(ui)))
        match_run(&match);
}

/* There is only the one maze today, so an attempt that was left unfinished goes on. */
void ui_daily(Ui *ui) {
    Match match = {.ui = ui, .id = fresh_id(), .day = today()};
    const Level level = level_daily(match.day);
    SavedGame saved;
    if (store_saved_daily(ui->options->store, level.id, &saved)) ui_resume(ui, &saved);
    else if (deal(&match, MODE_DAILY, &level)) match_run(&match);
}

/* Finds again what a saved game was dealt from. A pack that has gone leaves the game playable. */
static void restore_level(Match *match, Pack *pack) {
    const Occasion *occasion = &match->occasion;
    Error error;
    int depth = 1;
    match->level = level_like(match->game);
    if (occasion->mode == MODE_ENDLESS &&
        parse_int("", occasion->level, 1, INT32_MAX, &depth, &error))
        match->level = level_endless(depth);
    if (occasion->mode == MODE_DAILY) {
        for (match->day = today();
             match->day && strcmp(level_daily(match->day).id, occasion->level) > 0;)
            match->day--;
        match->level = level_daily(match->day);
    }
    if (occasion->mode != MODE_CAMPAIGN) return;
    const int index =
        pack_load(pack, occasion->pack, &error) ? pack_find(pack, occasion->level) : -1;
    if (index >= 0) {
        match->pack = pack;
        match->level = pack->levels[index];
    } else {
        match->occasion.mode = MODE_FREE;
        ui_notify(match->ui, "This level is no longer in %s, so it goes on as free play.",
                  occasion->pack);
    }
}

void ui_resume(Ui *ui, const SavedGame *saved) {
    Error error;
    Pack pack = {0};
    Match match = {.ui = ui, .id = fresh_id(), .occasion = saved->occasion};
    match.game = store_resume(ui->options->store, saved, ui_progress(ui), &error);
    if (match.game) {
        restore_level(&match, &pack);
        /* Under a new id, so that another process that still plays it keeps its own. */
        if (store_save(ui->options->store, match.id, &match.occasion, match.game))
            store_discard(ui->options->store, saved->id);
        raise_best_ghost(&match);
        match_run(&match);
    } else ui_report(ui, &error);
    pack_free(&pack);
}
