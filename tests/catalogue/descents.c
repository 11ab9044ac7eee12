/* The descent's part of the catalogue: the depths that some seeds deal, and the results of the runs
 * in descents.txt. Together those runs use every boon, region and grade. */
#include "descents.h"

#include "../../src/engine/descent/internal.h"

#include <mazeplay/engine/descent/feats.h>

#include <inttypes.h>
#include <stdio.h>

static Error error;

static uint64_t hash_game(uint64_t hash, const Game *game) {
    const Board *board = &game->board;
    hash = scramble(hash + maze_checksum(&board->maze)) + board->par;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        hash = scramble(hash + piece->cell) + scramble_text(piece->kind->name);
    }
    for (Cell cell = 0; cell < board->maze.size; cell++) hash = scramble(hash + game->notes[cell]);
    return scramble(hash + game->now.player) + game->now.hunter;
}

static bool print_deals(uint64_t seed, int grade) {
    DepthPlan plans[DEPTHS];
    uint64_t hash = 0;
    plan_depths(seed, plans);
    printf("descent %" PRIu64 " grade %d par", seed, grade);
    for (const DepthPlan *plan = plans; plan < plans + DEPTHS; plan++)
        for (int rich = false; rich <= plan->forks; rich++) {
            Game *game = depth_deal(plan, &GRADE_TABLE[grade - 1], rich, &error);
            if (!game) return false;
            printf("%c%" PRIu32, rich ? '/' : ' ', game->board.par);
            hash = hash_game(hash, game);
            game_free(game);
        }
    printf(" %016" PRIx64 "\n", hash);
    return true;
}

static bool print_run(const char *text) {
    Descent descent;
    const bool ok = descent_read(&descent, text, &error);
    if (ok) {
        printf("run %" PRIu64 " grade %d score %d feats %04" PRIx32 " oil", descent.seed,
               descent.grade, descent_score(&descent), descent_feats(&descent));
        for (int depth = 0; depth < descent.depth; depth++) printf(" %d", descent.stats[depth].oil);
        printf(" boons %06" PRIx32 " %016" PRIx64 "\n", descent.taken, hash_game(0, descent.game));
    } else printf("run refused: %s\n", error.text);
    descent_close(&descent);
    return ok;
}

bool print_descents(void) {
    /* Some of these seeds reject boards whose search is too long. */
    static const uint64_t seeds[] = {0, 17, 32, 65, UINT64_MAX};
    char line[4096];
    bool ok = true;
    for (int i = 0; ok && i < DESCENT_GRADES; i++)
        ok = print_deals(seeds[i], i == 1 || i == 2 ? 1 : i + 1);
    for (int64_t day = 20812; day < 20815; day++)
        printf("descent-of-day %" PRId64 " %" PRIu64 "\n", day, descent_seed_of_day(day));
    FILE *runs = fopen("tests/catalogue/descents.txt", "r");
    while (ok && runs && fgets(line, sizeof line, runs)) ok = print_run(trim(line));
    return runs && fclose(runs) == 0 && ok;
}
