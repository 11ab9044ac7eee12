/* Checks the sample files in ../shared/mazes against the answers in each folder's expected.tsv. */
#include "answers.h"

#include <mazeplay/formats/import/source_picture.h>

#include <unistd.h>

/* The box is "X0,Y0,X1,Y1", or nothing for anywhere. */
static bool is_in_box(Point at, char *box) {
    long sides[4];
    if (!box || !*box) return true;
    for (size_t i = 0; i < COUNT(sides); i++) sides[i] = strtol(box + (i > 0), &box, 10);
    return (long)at.x >= sides[0] && (long)at.y >= sides[1] && (long)at.x <= sides[2] &&
           (long)at.y <= sides[3];
}

/* Writes the table's columns: kind, width, height and the length of the solution. */
static void describe(const Draft *draft, const SourcePicture *source, Text *text, Point ends[2]) {
    const Maze *maze = &draft->maze;
    const Measures measures = measures_of(maze);
    if (source && has_no_grid(&source->placement)) {
        text_addf(text, "pixels\t%d\t%d\t%s", source->file.rgb.width, source->file.rgb.height,
                  measures.solved ? "any" : "none");
        memcpy(ends, source->placement.ends, sizeof source->placement.ends);
        return;
    }
    text_addf(text, "%s\t%d\t%d\t", maze->tiles ? "tiles" : "walls", maze->width, maze->height);
    text_addf(text, measures.solved ? "%u" : "none", (unsigned)measures.solution_length);
    for (int end = 0; end < 2; end++) {
        const Place at = maze_place(maze, end ? maze->goals[0] : maze->start);
        ends[end] = (Point){at.x, at.y};
    }
}

static void assert_answer(const char *folder, char *row) {
    const char *name = split_field(&row, '\t');
    Text file = get_file(path_in(folder, name)), found = {0};
    Draft draft;
    ReadDetails details;
    Point ends[2] = {{0, 0}, {0, 0}};
    if (draft_read(file.bytes, file.length, NULL, &draft, &details, &error))
        describe(&draft, details.picture, &found, ends);
    else text_add(&found, "-\t-\t-\trefused");
    char *answer = found.bytes;
    while (answer && row) {
        const char *actual = split_field(&answer, '\t'), *expected = split_field(&row, '\t');
        REQUIRE(strcmp(actual, expected) == 0, "%s: %s, not %s", name, actual, expected);
    }
    assert_null(answer);
    for (int end = 0; end < 2 && row; end++)
        REQUIRE(is_in_box(ends[end], split_field(&row, '\t')), "%s has an end at %g,%g", name,
                ends[end].x, ends[end].y);
    draft_free(&draft);
    source_picture_free(details.picture);
    text_free(&file);
    text_free(&found);
}

static Text get_table(const char *folder) {
    if (access(path_in(folder, "expected.tsv"), R_OK) != 0) {
        fprintf(stderr, "Skipped: there is no %s with sample files.\n", folder);
        skip();
    }
    return get_file(path_in(folder, "expected.tsv"));
}

static void assert_answers(const char *folder, int min_count) {
    Text table = get_table(folder);
    char *rest = strchr(table.bytes, '\n') + 1;
    int count = 0;
    for (char *row; rest && *(row = split_field(&rest, '\n')); count++) assert_answer(folder, row);
    assert_true(count >= min_count);
    text_free(&table);
}

TEST(sample_mazes_give_their_answers) {
    assert_answers("../shared/mazes", 66);
}

TEST(scans_and_odd_files_give_their_answers) {
    assert_answers("../shared/mazes/brought", 23);
}

TEST(a_second_set_of_samples_gives_its_answers) {
    assert_answers("../shared/mazes/more", 73);
}

TEST(tables_as_programs_save_them_give_their_answers) {
    assert_answers("../shared/mazes/near-misses", 7);
}

/* The table gives the two ends as fractions of the picture's size. */
TEST(marked_pictures_are_solved_between_their_marks) {
    static const char folder[] = "../shared/mazes/marked";
    Text table = get_table(folder);
    char *rest = strchr(table.bytes, '\n') + 1;
    int count = 0;
    for (char *row; rest && *(row = split_field(&rest, '\n'));) {
        const char *name = split_field(&row, '\t');
        if (!strstr(".png .jpg .bmp", strrchr(name, '.'))) continue;
        strchr(row, '\t')[0] = ' ';
        REQUIRE(sample_answer(path_in(folder, name), split_field(&row, '\t'), 0.08) == RIGHT, "%s",
                name);
        count++;
    }
    assert_true(count >= 9);
    text_free(&table);
}

RUN_TESTS(CASE(marked_pictures_are_solved_between_their_marks),
          CASE(sample_mazes_give_their_answers), CASE(scans_and_odd_files_give_their_answers),
          CASE(a_second_set_of_samples_gives_its_answers),
          CASE(tables_as_programs_save_them_give_their_answers))
