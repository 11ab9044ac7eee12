/* mazeplay with no command. */
#include "commands.h"

Status run_title(const Request *request, Error *error) {
    Session session;
    session_begin(&session, request);
    if (session.front != FRONT_SCREENS || terminal_available(false))
        return session_finish(&session, session_open(&session, error), error);
    Request printing = *request;
    Recipe *recipe = &printing.recipe;
    use_print_size(recipe);
    printing.values[OPT_SEED] = "";
    printing.values[OPT_FORMAT] = request->values[OPT_UNICODE] ? "unicode" : NULL;
    const Status status = run_generate(&printing, error);
    char note[200];
    if (status == EXIT_DONE)
        say(PRINT(note, "no terminal to play in, so here is %s in print; see mazeplay --help",
                  code_write(recipe).text));
    return status;
}
