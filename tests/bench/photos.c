/* Measures how many photographs are solved, how many get a question, and how many a wrong answer.
 */
#include "answers.h"
#include "figures.h"

enum { CARDS = 500, FIRST_SEED = 4000000 };

static void print_counts(const char *what, const int counts[ANSWERS], double max_wrong) {
    const int wrong = counts[WRONG] + counts[SAID_NO_ROUTE];
    const double all = counts[RIGHT] + counts[ASKED] + wrong;
    printf("%s: %d right, %d asked, %d wrong\n", what, counts[RIGHT], counts[ASKED], wrong);
    figure_at_least("right", 100 * counts[RIGHT] / all, 85, "%");
    figure_at_most("wrong", 100 * wrong / all, max_wrong, "%");
}

int main(void) {
    int real[ANSWERS] = {0}, drawn[ANSWERS] = {0};
    if (try_real_photos(real)) print_counts("Real pictures", real, 0);
    else puts("Skipped: there is no " REAL_PHOTOS ".");
    for (int i = 0; i < CARDS; i++) {
        Random random = random_seeded(FIRST_SEED + (uint64_t)i);
        Card card = card_draw((WallKind)(i % WALL_KINDS), (EndKind)(i % END_KINDS), &random);
        const TableKind table = random_below(&random, TABLE_KINDS);
        const ViewKind view = random_below(&random, VIEW_KINDS);
        card_photograph(&card, table, view, random_below(&random, EXTRA_KINDS), &random);
        const Answer answer = card_answer(&card, NULL);
        drawn[answer]++;
        card_free(&card);
    }
    print_counts("Cards on a table, drawn by the tests", drawn, 1);
    return figures_status();
}
