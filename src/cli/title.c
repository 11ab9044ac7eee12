/* `mazeplay` with no command: opens the title menu, or prints a maze if there is no terminal. */
#include "commands.h"

ExitStatus run_title(const Args *args, Error *error) {
    App app;
    app_init(&app, args);
    if (app.front != FRONT_SCREENS || terminal_available(false))
        return app_finish(&app, app_open(&app, error), error);
    Args printing = *args;
    Recipe *recipe = &printing.recipe;
    use_default_size(recipe, &PRINT_SIZE);
    printing.values[OPT_SEED] = "";
    printing.values[OPT_FORMAT] = args->values[OPT_UNICODE] ? "unicode" : NULL;
    const ExitStatus status = run_generate(&printing, error);
    char note[200];
    if (status == EXIT_OK)
        print_message(
            PRINT(note, "no terminal to play in, so the maze %s was printed; see mazeplay --help",
                  code_write(recipe).text));
    return status;
}
