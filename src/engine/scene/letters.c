#include <mazeplay/engine/scene/letters.h>

const char *shape_letters(PieceShape shape) {
    static const char *const letters[SHAPES] = {[SHAPE_KEY] = "abcd",
                                                [SHAPE_DOOR] = "ABCD",
                                                [SHAPE_GEM] = "$",
                                                [SHAPE_MONSTER] = "M",
                                                [SHAPE_ICE] = "~",
                                                [SHAPE_BRIDGE] = "H",
                                                [SHAPE_PORTAL] = "123456789",
                                                [SHAPE_LEVER] = "L",
                                                [SHAPE_GATE] = "Tt",
                                                [SHAPE_CRACK] = "%",
                                                [SHAPE_HOLE] = "O",
                                                [SHAPE_OIL] = "!",
                                                [SHAPE_GOLD] = "0"};
    return letters[shape];
}

char shape_letter(PieceShape shape, int id) {
    const char *letters = shape_letters(shape);
    return letters[letters[1] ? id : 0];
}

char actor_letter(const Actor *actor) {
    switch ((ActorKind)actor->kind) {
    case ACTOR_PLAYER: return '@';
    case ACTOR_GHOST: return '&';
    case ACTOR_MINOTAUR: return actor->resting ? 'm' : 'M';
    case ACTOR_BULL: return 'U';
    case ACTOR_RACER: break;
    }
    return actor->letter;
}
