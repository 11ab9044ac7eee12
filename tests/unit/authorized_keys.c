/* The file of `serve --keys`. */
#include "../../src/server/authorized_keys.h"
#include "../../src/server/ssh_library.h"
#include "child.h"

#include <time.h>

#define KEY "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAfqc4YT7MB8671hVXZu8hjUSXOQQLuDh62RltFX9mh"
#define OTHER "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAfqc4YT7MB8671hVXZu8hjUSXOQQLuDh62RltFX9mi"
enum { NOON = 1798804800 }; /* 2027-01-01 12:00 UTC */

static KeyRestrictions restrictions;

static bool admits(const char *content, const char *address) {
    Text file = {0};
    text_add(&file, content);
    const bool admitted = authorized_keys_admit(&file, KEY, address, NOON, &restrictions);
    text_free(&file);
    return admitted;
}

static void assert_checks(const char *content, int count, const char *problem) {
    Text file = {0}, problems = {0};
    MUST(ssh_library_load(&error));
    text_add(&file, content);
    assert_int_equal(authorized_keys_check(&file, NOON, &problems), count);
    if (problem) assert_has(text_string(&problems), problem);
    else assert_string_equal(text_string(&problems), "");
    text_free(&file);
    text_free(&problems);
}

TEST(files_are_read_as_people_save_them) {
    static const char *const files[] = {
        KEY, "\xef\xbb\xbf" KEY "\r\n", "# ann\n\n  " KEY "\tann's \"laptop\n",
        "# joined\r\n\xef\xbb\xbf" KEY " ann\r\n",
        ("command=\"echo \\\"a, b\\\"\",No-X11-Forwarding,permitopen=\"a:1\" " KEY)};
    for (size_t i = 0; i < COUNT(files); i++) {
        REQUIRE(admits(files[i], "192.0.2.7") && !restrictions.no_terminal, "%s", files[i]);
        assert_checks(files[i], 1, NULL);
    }
    static const char *const others[] = {
        "", OTHER, "#" KEY, OTHER " " KEY, KEY "A", "command=\"" KEY "\" " OTHER};
    for (size_t i = 0; i < COUNT(others); i++)
        REQUIRE(!admits(others[i], "192.0.2.7"), "%s", others[i]);
}

TEST(a_line_that_cannot_be_enforced_admits_nobody_and_is_named) {
    static const char *const lines[][2] = {{"cert-authority " KEY, "'cert-authority'"},
                                           {"verify-required " KEY, "'verify-required'"},
                                           {"principals=\"ann\" " KEY, "'principals'"},
                                           {"from=192.0.2.7 " KEY, "needs quotes"},
                                           {"from=\"192.0.2.7 " KEY, "needs quotes"},
                                           {"from=\"192.0.2.7/24\" " KEY, "not the first address"},
                                           {"from=\"*,!192.0.2.0/33\" " KEY, "from 0 to 32"},
                                           {"from=\"*,!192.0.*/8\" " KEY, "takes addresses"},
                                           {"expiry-time=\"20271301\" " KEY, "takes YYYYMMDD"},
                                           {"expiry-time=\"20261231\" " KEY, "has passed"},
                                           {"restrict ssh-dss AAAA", "no Ed25519"},
                                           {"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAA", "damaged"}};
    for (size_t i = 0; i < COUNT(lines); i++) {
        char file[400];
        REQUIRE(!admits(lines[i][0], "192.0.2.7"), "%s", lines[i][0]);
        assert_checks(PRINT(file, "\n%s\n" KEY, lines[i][0]), 1, lines[i][1]);
        assert_checks(file, 1, "line 2 admits nobody");
        assert_true(admits(file, "192.0.2.7"));
    }
}

TEST(from_admits_only_its_addresses) {
    static const char *const cases[][3] = {{"192.0.2.7", "192.0.2.7", "192.0.2.70"},
                                           {"192.0.2.?,198.51.*", "198.51.100.1", "192.0.2.10"},
                                           {"192.0.2.64/26", "192.0.2.127", "192.0.2.128"},
                                           {"!192.0.2.7,192.0.2.0/24", "192.0.2.8", "192.0.2.7"},
                                           {"2001:DB8::/32", "2001:db8:1::1", "2001:db9::1"},
                                           {"club.example,0.0.0.0/0", "192.0.2.7", "::1"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char line[300];
        PRINT(line, "from=\"%s\" " KEY, cases[i][0]);
        REQUIRE(admits(line, cases[i][1]) && !admits(line, cases[i][2]), "%s", line);
    }
    assert_true(admits("from=\"::1\" " KEY "\nno-pty " KEY, "192.0.2.7") &&
                restrictions.no_terminal);
}

TEST(expiry_is_in_the_servers_zone_or_in_utc) {
    setenv("TZ", "EAST-2", 1);
    tzset();
    assert_true(admits("expiry-time=\"202701011201Z\" " KEY, ""));
    assert_false(admits("expiry-time=\"20270101115959Z\" " KEY, ""));
    assert_true(admits("expiry-time=\"202701011401\" " KEY, ""));
    assert_false(admits("expiry-time=\"202701011359\" " KEY, ""));
    assert_false(admits("expiry-time=\"20260101\",expiry-time=\"20280101\" " KEY, ""));
}

TEST(restrict_takes_the_terminal_away_and_pty_gives_it_back) {
    assert_true(admits("restrict " KEY, "") && restrictions.no_terminal);
    assert_true(admits("restrict,pty " KEY, "") && !restrictions.no_terminal);
}

RUN_TESTS(CASE(files_are_read_as_people_save_them),
          CASE(a_line_that_cannot_be_enforced_admits_nobody_and_is_named),
          CASE(from_admits_only_its_addresses), CASE(expiry_is_in_the_servers_zone_or_in_utc),
          CASE(restrict_takes_the_terminal_away_and_pty_gives_it_back))
