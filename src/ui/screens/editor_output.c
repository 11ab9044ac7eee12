/* Saves the editor's board to a file, shares it as a code, publishes it, and playtests it. */
#include "copy.h"
#include "editor.h"
#include "published.h"

#include <mazeplay/modes/transfer.h>

#include <stdlib.h>
#include <string.h>

static uint64_t hash_of(const Text *content) {
    uint64_t hash = content->length;
    for (size_t i = 0; i < content->length; i++) hash = scramble(hash + (uint8_t)content->bytes[i]);
    return hash;
}

bool editor_read_original(Editor *editor, const EditorStart *start, Error *error) {
    Text content = {0};
    const bool ok = read_file(start->level_file, MAX_LEVEL_BYTES, &content, error) &&
                    text_decode(text_string(&content), content.length, &editor->original, error);
    editor->owns_file = start->own_file;
    editor->file_hash = hash_of(&content);
    text_free(&content);
    return ok;
}

static bool is_file_unchanged(const Editor *editor) {
    Text content = {0};
    Error ignored;
    const bool same = read_file(editor->autosave.file, MAX_LEVEL_BYTES, &content, &ignored) &&
                      hash_of(&content) == editor->file_hash;
    text_free(&content);
    return same;
}

static bool accept_file_name(void *context, const char *answer, Error *error) {
    char name[PATH_SIZE];
    return (*answer || fail(error, "Type a name, or press Esc.")) &&
           expand_path(context, PRINT(name, "%s%s", answer, is_level_file(answer) ? "" : ".ini"),
                       error);
}

/* Asks before a file is overwritten, unless it is the board's own and nothing else has
 * changed it. */
static bool may_replace(Editor *editor, const char *path) {
    const bool own = editor->owns_file && strcmp(path, editor->autosave.file) == 0;
    char name[PATH_SIZE + 80];
    if (!path_exists(path) || (own && is_file_unchanged(editor))) return true;
    make_printable(
        PRINT(name, "%s%s", path,
              own ? " has been changed outside this editor. Those changes would be lost." : ""));
    Menu menu = {.title = "Replace this file?",
                 .text = name,
                 .backdrop = editor_paint_backdrop,
                 .context = editor};
    return ask_yes_or_no(editor->screens->ui, &menu, "No, leave it", "Yes, replace it");
}

/* A file under the current folder is named from there, which keeps the command short. */
static void report_saved(Editor *editor, const char *path) {
    char here[PATH_SIZE];
    Error ignored;
    if (absolute_path(here, "", &ignored) && has_prefix(path, here)) path += strlen(here);
    const char *quote = strpbrk(path, " '&;()") ? "\"" : "";
    make_printable(PRINT(editor->message,
                         "Saved to %s. To print it: mazeplay book %s%s%s -o book.pdf", path, quote,
                         path, quote));
}

void editor_save(Editor *editor, bool ask_for_name) {
    char path[PATH_SIZE];
    Text text = {0};
    Error error;
    if (editor->screens->player->shared) {
        PRINT(editor->message,
              "A server keeps this board for you, and writes no files. Press y to share it.");
        return;
    }
    editor_autosave(editor);
    PRINT(path, "%s", editor->autosave.file);
    if ((ask_for_name || !*path) &&
        !ui_prompt(editor->screens->ui,
                   (Question){.title = "Save",
                              .text = "The name of the level file, such as garden.ini",
                              .max_bytes = PATH_SIZE / 2},
                   accept_file_name, path))
        return;
    if (!may_replace(editor, path)) return;
    if (editor_write(editor, &text, &error) && write_file(path, &text, &error)) {
        PRINT(editor->autosave.file, "%s", path);
        editor->file_hash = hash_of(&text);
        report_saved(editor, path);
        editor->owns_file = true;
        editor->unsaved = false;
        editor->autosave_at = 0;
    } else PRINT(editor->message, "Not saved: %s", error.text);
    text_free(&text);
}

/* The board with the level's texts. The caller frees the draft, also after a failure. */
static bool make_draft(Editor *editor, Draft *draft, Error *error) {
    editor_autosave(editor);
    const bool ok = draft_parse(editor_board_code(&editor->board), draft, error);
    draft->texts = level_texts(&editor->level);
    return ok;
}

static Game *make_game(Editor *editor) {
    PlayerContext *player = editor->screens->player;
    Draft draft;
    Error error;
    Game *game = make_draft(editor, &draft, &error)
                     ? game_make(&draft, player_begin_work(player), &error)
                     : NULL;
    draft_free(&draft);
    if (!game)
        PRINT(editor->message, "It cannot be played yet: %s",
              player_work_error(player, &error)->text);
    return game;
}

void editor_share(Editor *editor) {
    Ui *ui = editor->screens->ui;
    Game *game = make_game(editor);
    Text page = {0};
    if (!game) return;
    text_addf(&page, "A friend plays the code below with: %s play CODE\n",
              editor->screens->player->shared ? connect_command(true).text : "mazeplay");
    text_add(
        &page,
        "It is copied, if your terminal allows that, and printed on one line when you quit.\n\n");
    if (board_cannot_be_won(&game->board))
        text_add(&page, "#As it is, this board cannot be won.\n\n");
    text_addf(&page, "%s\n", game->board.code);
    copy_code(editor->screens, game->board.code);
    game_free(game);
    show_pager(ui, "Share", &page);
    text_free(&page);
}

void editor_publish(Editor *editor) {
    Publication publication = {.player = editor->screens->player, .won = &editor->won};
    Draft draft;
    Error error;
    if (make_draft(editor, &draft, &error) && publication_check(&publication, &draft, &error))
        ask_title_and_publish(editor->screens->ui, &publication, publication.title);
    else PRINT(editor->message, "Not published: %s", error.text);
    draft_free(&draft);
    game_free(publication.game);
}

/* A playtest uses a temporary store, so it leaves no score, saved game or hint behind. */
void editor_playtest(Editor *editor) {
    PlayerContext player = *editor->screens->player;
    Screens playtest = {.ui = editor->screens->ui,
                        .player = &player,
                        .view_choice = editor->screens->view_choice,
                        .playtest = true};
    Level level = editor->level;
    Error error;
    Game *game = make_game(editor);
    if (!game) return;
    const ShortCode key = board_key(&game->board);
    Score win;
    level.fixed_seed = true;
    if (!*level.name) PRINT(level.name, "Your board");
    if ((player.store = store_open_in_memory(&error)))
        play_screens(&playtest, &(StartRequest){.game = game, .level = &level});
    else game_free(game);
    if (player.store && store_leader(player.store, TABLE_CODES, "", &win)) editor->won = key;
    if (playtest.copied_code) {
        free(editor->screens->copied_code);
        editor->screens->copied_code = playtest.copied_code;
    }
    if (!player.store || !store_close(player.store, &error)) ui_report_error(playtest.ui, &error);
}
