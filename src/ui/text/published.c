#include "published.h"
#include "text_ui.h"

void speak_published_table(const PlayerContext *player, int number) {
    Text text = {0};
    Error error;
    const bool ok =
        published_table_describe(player, number, (TableLayout){.in_words = true}, &text, &error);
    speak_and_free(&text, ok ? NULL : &error);
}

static bool put_score(void *json, const Score *score) {
    json_begin_object(json, NULL);
    json_put_int(json, "place", score->place);
    json_put_string(json, "name", score->player);
    json_put_int(json, "stars", score->stars);
    json_put_int(json, "steps", score->steps);
    json_put_int(json, "time_ms", score->time);
    json_put_bool(json, "hinted", score->hinted);
    json_put_bool(json, "too_fast", score->origin == TOO_FAST);
    json_end_object(json);
    return true;
}

void put_published(JsonWriter *json, const PlayerContext *player, const PublishedBoard *board,
                   bool with_table) {
    char subject[16];
    Error error;
    json_begin_object(json, "published");
    json_put_int(json, "number", board->number);
    json_put_int(json, "solved", board->solvers);
    json_put_int(json, "likes", board->likes);
    json_put_bool(json, "liked", board->liked);
    json_end_object(json);
    if (!with_table) return;
    json_begin_array(json, "table");
    if (!store_scores(player->shared, TABLE_BOARD, PRINT(subject, "%d", board->number), put_score,
                      json, &error))
        player_notify(player, "No table: %s", error.text);
    json_end_array(json);
}
