/* The Linux console, whose font has only code page 437. iconv tells which characters those are. */
#include "screen_checks.h"

#include <glob.h>
#include <iconv.h>

static void assert_in_the_font(Player *player) {
    iconv_t converter = iconv_open("CP437", "UTF-8");
    assert_true((intptr_t)converter != -1);
    char *at = player->received.bytes;
    for (size_t left = player->fed; left;) {
        char bytes[256], *out = bytes;
        size_t room = sizeof bytes;
        iconv(converter, &at, &left, &out, &room);
        REQUIRE(!left || !room, "'%.3s' is not in code page 437:\n%s", at, screen_text(player));
    }
    iconv_close(converter);
}

TEST(walls_of_every_style_are_lines) {
    static const char *const styles[][2] = {{"rounded", "┌───────"},
                                            {"square", "┌───────"},
                                            {"heavy", "┌───────"},
                                            {"double", "╔═══════"},
                                            {"blocks", "████████"}};
    for (size_t i = 0; i < COUNT(styles); i++) {
        char text[40];
        const Setup setup =
            with_settings((Setup){.term = "linux"}, PRINT(text, "walls = %s\n", styles[i][0]));
        Player *player = begin(setup, "play sidewinder:12x7:3:braid=90");
        await(player, styles[i][1]);
        assert_true(i > 2 || (sees(player, "│") && sees(player, "┘") && !sees(player, "+")));
        assert_in_the_font(player);
        quit(player);
    }
}

static void assert_shows_in_the_font(Player *player, const char *text) {
    await(player, text);
    assert_in_the_font(player);
    quit(player);
}

TEST(every_menu_keeps_to_the_font) {
    static const struct {
        const char *entries[2]; /* chosen in turn, from the title menu */
        const char *keys, *text;
    } menus[] = {{{"Campaign"}, "", "The labyrinth"},
                 {{"Free play"}, "", "Minotaur"},
                 {{"Settings", "Walls"}, "l", "square corners"},
                 {{"Workshop", "Editor"}, "l~lHl%lLltm", "Start from a code"},
                 {{"Race", "Race the bots"}, "", "sharp bot"}};
    for (size_t i = 0; i < COUNT(menus); i++) {
        Player *player = begin((Setup){.term = "linux"}, "");
        for (size_t depth = 0; depth < COUNT(menus[i].entries) && menus[i].entries[depth]; depth++)
            choose(player, menus[i].entries[depth]);
        press(player, menus[i].keys);
        assert_shows_in_the_font(player, menus[i].text);
    }
}

TEST(every_screen_keeps_to_the_font) {
    /* The arguments, the keys to press, and a text to wait for. */
    static const char *const visits[][3] = {
        {"", "?\033[F", "man mazeplay"},
        {"campaign --level 18", "\t\t\tf", "hide"},
        {"campaign --level 30", "---m", "close map"},
        {"campaign --level 69", "", "Daedalus"},

        {"campaign --level 34", "p", "Paused"},
        {"campaign --level 75", "m", "close map"},
        {"campaign --level 71", "\t", "Hint:"},
        {"campaign --level 31", "+", "Par"},

        {"race prim:3x1:1 --bots 7", "\r", "Steps 0"},
        {"play prim:99x99:1", "m", "close map"},
        {"play prim:3x1:1", "ddx", "Perfect"},
        {"watch --solver bfs,dfs,dead-end,tremaux", " \033[F.........", "Race"},
        {"watch -a kruskal", " ........", "step 8"}};
    for (size_t i = 0; i < COUNT(visits); i++) {
        Player *player = begin((Setup){.term = "linux"}, visits[i][0]);
        press(player, visits[i][1]);
        assert_shows_in_the_font(player, visits[i][2]);
    }
    Player *player = player_start(((Setup){.term = "linux"}), "stats --compare -s 9x9");
    assert_int_equal(await_exit(player), 0);
    await(player, "███");
    assert_in_the_font(player);
    player_free(player);
}

/* Every character that a screen can draw is somewhere in the source. They are gathered into a
 * level's text, where none may show as '?'. Solid boards are left out: they need a full font. */
TEST(every_glyph_in_the_source_has_a_substitute) {
    char level[400] = "size = 2x1\ntext = <";
    glob_t sources;
    assert_int_equal(glob("src/{engine/rules,modes,modes/*,ui/*}/*.c", GLOB_BRACE, NULL, &sources),
                     0);
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        if (strstr(sources.gl_pathv[i], "/glyphs.c") || strstr(sources.gl_pathv[i], "/layouts.c") ||
            strstr(sources.gl_pathv[i], "/view/solid"))
            continue;
        Text source = get_file(sources.gl_pathv[i]);
        for (const char *at = source.bytes, *end = at + source.length; at < end;) {
            char bytes[5] = {0};
            if (utf8_put(utf8_next(&at, end), bytes) > 1 && !strstr(level, bytes))
                PRINT_MORE(level, "%s", bytes);
        }
        text_free(&source);
    }
    globfree(&sources);
    assert_in_range(strlen(PRINT_MORE(level, "over\n")), 200, sizeof level - 2);
    for (int ascii = 0; ascii < 2; ascii++) {
        const Setup setup = {.home = scratch_folder(), .term = "linux", .columns = 200};
        put_file(path_in(setup.home, "1.ini"), level);
        Player *player = begin(setup, ascii ? "campaign --levels \"$HOME\" --ascii"
                                            : "campaign --levels \"$HOME\"");
        const char *shown = strchr(screen_text(player), '<'), *end = strstr(shown, "over");
        REQUIRE(end && !memchr(shown, '?', (size_t)(end - shown)), "no substitute:\n%s", shown);
        assert_in_the_font(player);
        quit(player);
    }
}

RUN_TESTS(CASE(walls_of_every_style_are_lines), CASE(every_menu_keeps_to_the_font),
          CASE(every_screen_keeps_to_the_font), CASE(every_glyph_in_the_source_has_a_substitute))
