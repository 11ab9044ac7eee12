#include <mazeplay/modes/player.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/files.h>
#include <mazeplay/store/hosted.h>
#include <mazeplay/store/players.h>

#include <stdarg.h>
#include <stdio.h>

void player_notify(const PlayerContext *player, const char *format, ...) {
    Error notice;
    va_list arguments;
    va_start(arguments, format);
    const bool written = vsnprintf(notice.text, sizeof notice.text, format, arguments) >= 0;
    va_end(arguments);
    if (!written || !player->notify) return;
    make_printable(notice.text);
    player->notify(player->front_end, notice.text);
}

static bool check_work(void *context, uint64_t done, uint64_t total) {
    PlayerContext *player = context;
    LongWork *work = &player->work;
    if (monotonic_ms() < work->began + PROGRESS_AFTER_MS) return true;
    /* In processor time, so that a busy server refuses no more than an idle one. */
    work->over_budget =
        player->shared && clock() - work->processor_began > HOSTED_WORK_SECONDS * CLOCKS_PER_SEC;
    return !work->over_budget &&
           (!player->show_progress || player->show_progress(player->front_end, done, total));
}

const Observer *player_begin_work(PlayerContext *player) {
    player->work = (LongWork){{.progress = check_work,
                               .context = player,
                               .max_bytes = player->shared ? HOSTED_WORK_BYTES : 0},
                              .began = monotonic_ms(),
                              .processor_began = player->shared ? clock() : 0};
    return &player->work.observer;
}

const Observer *player_resume_work(PlayerContext *player) {
    const Observer *observer = player_begin_work(player);
    player->work.began -= PROGRESS_AFTER_MS;
    return observer;
}

const Error *player_work_error(PlayerContext *player, const Error *error) {
    static const Error over_budget = {.text = "That takes more time than a player gets here."};
    const bool over = player->work.over_budget;
    player->work.over_budget = false;
    return over ? &over_budget : error;
}

bool hosted_size_allowed(const Draft *draft, Error *error) {
    const Recipe *recipe = &draft->recipe;
    const Maze *maze = &draft->maze;
    const int64_t width = draft->generated ? recipe->width : maze->width,
                  height = draft->generated ? recipe->height : maze->height,
                  cells = draft->generated ? recipe_cell_count(recipe) : maze_cell_count(maze);
    return (MAX(width, height) <= HOSTED_SIDE && cells <= HOSTED_CELLS) ||
           fail(error, "this server allows a size of at most %d cells, and %d a side", HOSTED_CELLS,
                HOSTED_SIDE);
}

bool player_allows_maze(const PlayerContext *player, const Draft *draft, Error *error) {
    return !player->shared || hosted_size_allowed(draft, error);
}

bool player_allows_action(const PlayerContext *player, const Board *board, size_t actions_so_far,
                          Error *error) {
    return !player->shared ||
           actions_so_far <
               (board->dynamic || board->puzzle ? HOSTED_DYNAMIC_ACTIONS : HOSTED_ACTIONS) ||
           fail(error, "This game is longer than the server allows. Restart it to go on.");
}

const char *player_save_note(const PlayerContext *player) {
    Error problem;
    return store_problem(player->store, &problem) ? "This game is not saved, for now."
           : player->guest                        ? "A guest's game ends with the visit."
                                                  : "This game is kept.";
}

void player_save_settings(const PlayerContext *player, const Settings *settings) {
    char path[PATH_SIZE];
    Error error;
    if (player->shared) store_save_settings(player->store, &settings->ini);
    else if (!config_path(path, &error) || !write_file(path, &settings->ini, &error))
        player_notify(player, "The setting holds only until you quit: %s", error.text);
}
