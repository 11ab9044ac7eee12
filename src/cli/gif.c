/* What watch and replay do when they are given a file to write. */
#include "commands.h"

#include <mazeplay/formats/gif_export.h>

enum { USUAL_SECONDS = 20, MOST_SECONDS = 600, BYTES_A_SECOND = 100000 };

typedef bool Filming(const Request *request, const Reel *reel, Error *error);

static Status write_gif(const Request *request, Filming *filming, Error *error) {
    Reel reel = {.seconds = USUAL_SECONDS};
    Output output;
    if (!request_number(request, OPT_SECONDS, 1, MOST_SECONDS, &reel.seconds, error) ||
        !(request->values[OPT_OUTPUT] ||
          fail(error, "--seconds is for a film in a file: give -o film.gif")) ||
        !print_open(&output, request->values[OPT_OUTPUT], error))
        return EXIT_TROUBLE;
    reel.out = output.stream;
    reel.most_bytes = (size_t)MAX(reel.seconds, USUAL_SECONDS) * BYTES_A_SECOND;
    reel.observer = progress_for("Filming");
    const bool ok = check_no_terminal(&output, "a GIF", error) && filming(request, &reel, error);
    return status_of(print_close(&output, ok, error));
}

/* A generator, unless solvers are named or the maze is drawn. */
static bool film_draft(const Request *request, const Reel *reel, Draft *draft, Error *error) {
    const Subtitle subject = draft->generated ? recipe_title(&draft->recipe) : (Subtitle){""};
    const int count = MAX(1, request->solver_count);
    Film films[MAX_RACERS] = {0};
    Maze maze = {0};
    bool ok;
    if (draft->generated && !request->solver_count)
        ok = film_generator(films, &draft->recipe, &maze, reel->observer, error);
    else {
        ok = draft_generate(draft, reel->observer, error);
        for (int i = 0; ok && i < count; i++)
            ok =
                film_solver(&films[i], request->solver_count ? request->solvers[i] : SHORTEST_ROUTE,
                            &draft->maze, reel->observer, error);
    }
    ok = ok && reel_films(reel, films, count, subject.text, error);
    for (int i = 0; i < count; i++) film_free(&films[i]);
    maze_free(&maze);
    return ok;
}

static bool film_algorithms(const Request *request, const Reel *reel, Error *error) {
    Source source;
    bool ok = source_find(request, reel->observer, &source, error);
    if (ok && source.draft.generated) use_print_size(&source.draft.recipe);
    ok = ok && source_complete(request, reel->observer, &source, error) &&
         film_draft(request, reel, &source.draft, error);
    source_free(&source);
    return ok;
}

static bool film_run(const Request *request, const Reel *reel, Error *error) {
    Game *game = load_run(request, request->operand, reel->observer, error);
    const bool ok = game && reel_run(reel, game, error);
    game_free(game);
    return ok;
}

bool wants_gif(const Request *request) {
    return request->values[OPT_OUTPUT] || request->values[OPT_SECONDS];
}

Status watch_as_gif(const Request *request, Error *error) {
    return write_gif(request, film_algorithms, error);
}

Status replay_as_gif(const Request *request, Error *error) {
    return write_gif(request, film_run, error);
}
