/* `watch` and `replay` with -o, which write a GIF instead of using the screen. */
#include "commands.h"

#include <mazeplay/formats/gif_export.h>

enum { DEFAULT_SECONDS = 20, MAX_SECONDS = 600, BYTES_PER_SECOND = 100000 };

/* Animates the generator, or the solvers if any were named or the maze has no generator. */
static bool write_animations(const Args *args, const GifExport *gif, Draft *draft, Error *error) {
    const Subtitle subtitle = draft->generated ? recipe_title(&draft->recipe) : (Subtitle){""};
    const int count = MAX(1, args->solver_count);
    Animation animations[MAX_RACING_SOLVERS] = {0};
    Maze maze = {0};
    bool ok;
    if (draft->generated && !args->solver_count)
        ok = animate_generator(animations, &draft->recipe, &maze, gif->observer, error);
    else {
        ok = draft_generate(draft, gif->observer, error);
        for (int i = 0; ok && i < count; i++)
            ok = animate_solver(&animations[i],
                                args->solver_count ? args->solvers[i] : SHORTEST_ROUTE,
                                &draft->maze, gif->observer, error);
    }
    ok = ok && gif_export_animations(gif, animations, count, subtitle.text, error);
    for (int i = 0; i < count; i++) animation_free(&animations[i]);
    maze_free(&maze);
    return ok;
}

static bool write_algorithms(const Args *args, const GifExport *gif, Error *error) {
    GameSource source;
    const bool ok = source_find(args, gif->observer, &source, error) &&
                    source_complete(args, &PRINT_SIZE, gif->observer, &source, error) &&
                    write_animations(args, gif, &source.draft, error);
    source_free(&source);
    return ok;
}

static bool write_run(const Args *args, const GifExport *gif, Error *error) {
    Game *game = load_run(args, args->operand, gif->observer, error);
    const bool ok = game && gif_export_run(gif, game, error);
    game_free(game);
    return ok;
}

bool wants_gif(const Args *args) {
    return args->values[OPT_OUTPUT] || args->values[OPT_SECONDS];
}

ExitStatus run_gif(const Args *args, Error *error) {
    const bool watches = equals_nocase(args->command->name, "watch");
    GifExport gif = {.seconds = DEFAULT_SECONDS};
    Output output;
    if (!args_number(args, OPT_SECONDS, 1, MAX_SECONDS, &gif.seconds, error) ||
        !(args->values[OPT_OUTPUT] ||
          fail(error, "--seconds is the length of a GIF; give -o FILE.gif")) ||
        !result_open(&output, args->values[OPT_OUTPUT], error))
        return EXIT_ERROR;
    gif.out = output.stream;
    gif.max_bytes = (size_t)MAX(gif.seconds, DEFAULT_SECONDS) * BYTES_PER_SECOND;
    gif.observer = progress_for("Drawing");
    const bool ok = check_not_terminal(&output, "a GIF", error) &&
                    (watches ? write_algorithms : write_run)(args, &gif, error);
    return exit_status(result_close(&output, ok, error));
}
