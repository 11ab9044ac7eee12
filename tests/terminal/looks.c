/* How the view from above and the campaign's map look. */
#include "screen_checks.h"

TEST(line_walls_have_the_chapters_colour_but_only_in_the_default_theme) {
    Player *hedge = begin(with_settings(DEFAULT_SETUP, LINE_WALLS), "campaign --level 1"),
           *castle = begin(with_settings(DEFAULT_SETUP, LINE_WALLS), "campaign --level 11"),
           *classic = begin(with_settings(DEFAULT_SETUP, LINE_WALLS "theme = classic\n"),
                            "campaign --level 11");
    const uint32_t green = cell_shown_for(hedge, "╭").foreground,
                   grey = cell_shown_for(castle, "╭").foreground;
    assert_true(green != grey && green != DEFAULT_RGB && grey != DEFAULT_RGB);
    assert_int_equal(cell_shown_for(classic, "╭").foreground, DEFAULT_RGB);
    quit(hedge);
    quit(castle);
    quit(classic);
}

TEST(with_eight_colours_chapters_have_their_own_lines) {
    Player *hedge = begin((Setup){.term = "xterm"}, "campaign --level 1"),
           *castle = begin((Setup){.term = "xterm"}, "campaign --level 11");
    await(hedge, "┏━");
    await(castle, "╔═");
    quit(hedge);
    quit(castle);
}

TEST(a_key_has_the_colour_of_its_own_door) {
    Player *player =
        begin_board(with_settings(DEFAULT_SETUP, LINE_WALLS), "", corridor_drawing("SabABG"), "");
    assert_int_equal(cell_shown_for(player, "a   b").foreground,
                     cell_shown_for(player, "A   B").foreground);
    assert_int_equal(cell_shown_for(player, "b   A").foreground,
                     cell_shown_for(player, "B   ★").foreground);
    assert_int_not_equal(cell_shown_for(player, "a   b").foreground,
                         cell_shown_for(player, "b   A").foreground);
    quit(player);
}

/* The character that was seen for each thing, by the thing's letter. */
typedef struct {
    uint32_t glyphs[128];
} Seen;

static void add_seen(Seen *seen, Player *player, int thing, int row, int column) {
    const uint32_t glyph = cell_shown_at(player, row, column).glyph;
    REQUIRE(glyph != ' ', "'%c' is not drawn:\n%s", thing, screen_text(player));
    for (int other = 0; other < (int)COUNT(seen->glyphs); other++)
        REQUIRE(other == thing || seen->glyphs[other] != glyph, "'%c' looks like '%c':\n%s", thing,
                other, screen_text(player));
    seen->glyphs[thing] = glyph;
}

/* Gold, oil and the ghost are in no file, but a help page draws them as the board does. */
static void add_from_help(Seen *seen, Player *player, int thing, const char *meaning) {
    int row, column;
    locate(player, meaning, &row, &column);
    do column--;
    while (column && cell_shown_at(player, row, column).glyph == ' ');
    add_seen(seen, player, thing, row, column);
}

static void add_from_helps(Seen *seen, const char *options) {
    char command[40];
    const Setup tall = {.rows = 120};
    Player *player = begin(with_settings(tall, LINE_WALLS), PRINT(command, "descent %s", options));
    press(player, "?");
    add_from_help(seen, player, '!', "a flask of");
    add_from_help(seen, player, '0', "gold; it scores");
    quit(player);
    player = begin(with_settings(tall, LINE_WALLS), PRINT(command, "play %s", options));
    press(player, "?");
    add_from_help(seen, player, '&', "the ghost of an earlier run");
    quit(player);
}

/* Two steps leave a hole behind the player. `pitch` is the columns of a cell after `keys`. */
static void add_from_board(Seen *seen, const char *walls, const char *options, const char *keys,
                           int pitch) {
    char settings[64];
    Player *player = begin_board(
        with_settings((Setup){.columns = 90}, PRINT(settings, NO_ANIMATION "%s", walls)), "",
        corridor_drawing("S%.%aA$~.11LtTG"), options);
    static const char things[] = ".O@%aA$~ 11LtTg";
    int row, column;
    walk(player, "EE");
    press(player, keys);
    sync_screen(player);
    locate(player, "@", &row, &column);
    for (int i = 0; things[i]; i++)
        if (things[i] != ' ' && (things[i] != '.' || pitch > 2))
            add_seen(seen, player, things[i], row, column + (i - 2) * pitch);
    /* A block may be sent as a coloured blank. */
    if (cell_shown_at(player, row - 1, column).glyph != ' ')
        add_seen(seen, player, '#', row - 1, column);
    quit(player);
}

TEST(no_two_things_on_a_board_have_one_character) {
    static const struct {
        const char *walls, *keys;
        int pitch;
    } zooms[] = {{LINE_WALLS, "", 4}, {"walls = blocks\n", "", 4}, {LINE_WALLS, "-", 2}};
    for (int ascii = 0; ascii < 2; ascii++) {
        const char *options = ascii ? "--ascii" : "";
        Seen in_help = {{['M'] = 'M', ['m'] = 'm', ['U'] = 'U'}};
        add_from_helps(&in_help, options);
        for (size_t i = 0; i < COUNT(zooms); i++) {
            Seen seen = in_help;
            add_from_board(&seen, zooms[i].walls, options, zooms[i].keys, zooms[i].pitch);
            for (const char *c = "O%aA$~1LtTg0"; ascii && *c; c++)
                assert_int_equal(seen.glyphs[(int)*c], *c);
        }
    }
}

TEST(ice_in_fog_is_not_shaded_like_a_remembered_block) {
    Player *player = begin_board(with_settings(DEFAULT_SETUP, "walls = blocks\n"),
                                 "[rules]\nfog = on", corridor_drawing("S~~.G"), "");
    await(player, "≈≈");
    quit(player);
}

TEST(light_falls_off_in_fog_and_a_room_has_no_posts) {
    Player *player = begin(with_settings(DEFAULT_SETUP, LINE_WALLS), "play prim:12x1:1+fog");
    int row, column;
    locate(player, "@", &row, &column);
    const uint32_t near = cell_shown_at(player, row - 1, column).foreground,
                   middle = cell_shown_at(player, row - 1, column + 4 * 3).foreground,
                   far = cell_shown_at(player, row - 1, column + 4 * 8).foreground;
    assert_true(near != middle && middle != far && far != near);
    quit(player);
    player = begin_board(with_settings(DEFAULT_SETUP, LINE_WALLS), "",
                         "+---+---+\n| S     |\n+   +   +\n|     G |\n+---+---+", "");
    await(player, "│       │");
    quit(player);
}

TEST(arrows_at_the_edge_point_to_gems_unless_fog_hides_them) {
    for (int foggy = 0; foggy < 2; foggy++) {
        Player *player =
            begin(with_settings(DEFAULT_SETUP, LINE_WALLS),
                  foggy ? "play wilson:90x60:1+fog,gems=1" : "play wilson:90x60:1+gems=1");
        sync_screen(player);
        assert_int_equal(count_glyph(player, u'◆'), !foggy);
        quit(player);
    }
}

/* Plays the moves and waits for any effect to pass. Returns whether `spark` was ever drawn. */
static bool draws_spark(Setup setup, const char *cells, const char *moves, const char *end,
                        const char *spark) {
    Player *player = begin_board(setup, "", corridor_drawing(cells), "");
    walk(player, moves);
    await(player, end);
    await(player, "q quit");
    await_gone(player, spark);
    /* The top row can come before the rest of its frame, so the bytes are read only at the end. */
    press(player, "q");
    assert_int_equal(await_exit(player), 0);
    assert_terminal_restored(player);
    const bool sent = strstr(text_string(&player->received), spark);
    player_free(player);
    return sent;
}

TEST(effects_pass_and_the_setting_turns_them_off) {
    static const char *const cases[][4] = {{"Sa...AG", "E", "You have key a", "*"},
                                           {"SaA..G", "EE", "Steps 2", "*"},
                                           {"G.S.U", ".", "Caught", "×"},
                                           {"SG", "E", "★ ★ ★", "*"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *const *row = cases[i];
        assert_true(draws_spark(DEFAULT_SETUP, row[0], row[1], row[2], row[3]));
        assert_false(draws_spark(with_settings(DEFAULT_SETUP, NO_ANIMATION), row[0], row[1], row[2],
                                 row[3]));
    }
}

TEST(the_map_of_a_large_maze_shows_what_was_walked) {
    static const char code[] = "backtracker:300x300:1";
    Player *player = begin(DEFAULT_SETUP, "play backtracker:300x300:1");
    walk_part(player, code, 0, 900);
    press(player, "um");
    await(player, "900 cells walked");
    await(player, "close map");
    assert_true(count_glyph(player, u'▒') > 3);
    quit(player);
}

TEST(the_campaign_map_moves_by_keys_and_clicks_and_previews_each) {
    Player *player = begin(with_settings(DEFAULT_SETUP, LINE_WALLS), "");
    choose(player, "Campaign");
    await(player, "6x4, new each time");
    await(player, "╰───");
    press(player, "lllj");
    await(player, "The gatehouse");
    await(player, "Keys and doors");
    await(player, " A ");
    press(player, "k");
    await(player, " @ 4 ");
    press(player, "l");
    await(player, "8x5, always the same");
    await(player, "░░░");
    int row, column;
    locate(player, "↓ 0/5", &row, &column);
    click(player, row, column + 1);
    await(player, "Level 83 · ");
    locate(player, " 3 ", &row, &column);
    click(player, row, column + 1);
    await(player, "Locked: win Two rooms first.");
    press(player, "k");
    for (int size = 1; size < 60; size += 5) {
        resize(player, size, 3 * size);
        press(player, "hl");
    }
    resize(player, 24, 80);
    press(player, "\033[H\r");
    await(player, "Steps 0");
    quit(player);
}

RUN_TESTS(CASE(line_walls_have_the_chapters_colour_but_only_in_the_default_theme),
          CASE(with_eight_colours_chapters_have_their_own_lines),
          CASE(a_key_has_the_colour_of_its_own_door),
          CASE(no_two_things_on_a_board_have_one_character),
          CASE(ice_in_fog_is_not_shaded_like_a_remembered_block),
          CASE(light_falls_off_in_fog_and_a_room_has_no_posts),
          CASE(arrows_at_the_edge_point_to_gems_unless_fog_hides_them),
          CASE(effects_pass_and_the_setting_turns_them_off),
          CASE(the_map_of_a_large_maze_shows_what_was_walked),
          CASE(the_campaign_map_moves_by_keys_and_clicks_and_previews_each))
