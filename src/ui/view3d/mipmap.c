#include "mipmap.h"

#include <stdlib.h>

float wave_noise(float u, float v, int across, int up) {
    const float x = (u + 1) * (float)across, y = (v + 1) * (float)up;
    const int left = (int)x & (across - 1), right = (left + 1) & (across - 1),
              low = ((int)y & (up - 1)) + across, high = (((int)y + 1) & (up - 1)) + across;
    const float s = smooth_step(0, 1, x - (float)(int)x), t = smooth_step(0, 1, y - (float)(int)y);
    return (noise_at(left, low) * (1 - s) + noise_at(right, low) * s) * (1 - t) +
           (noise_at(left, high) * (1 - s) + noise_at(right, high) * s) * t;
}

float rough_noise(float u, float v, int bumps) {
    return 0.6F * wave_noise(u, v, bumps, bumps) +
           0.3F * wave_noise(u + v, v, 2 * bumps, 4 * bumps) +
           0.17F * wave_noise(u, v + u, 8 * bumps, 4 * bumps);
}

BlockPoint block_at(float u, float v, int across, float rows, float stagger) {
    const int row = (int)(v * rows);
    const float along = u * (float)across + stagger * (float)(row % 2),
                x = (fraction(along) - 0.5F) / (float)across,
                y = (fraction(v * rows) - 0.5F) / rows;
    return (BlockPoint){MIN(0.5F / (float)across - fabsf(x), 0.5F / rows - fabsf(y)), x, y,
                        noise_at((int)along % across + 11, row + 5)};
}

BlockPoint stone_at(float u, float v, int across, int up) {
    const float x = u * (float)across, y = v * (float)up;
    float nearest = INFINITY, second = INFINITY;
    BlockPoint stone = {0};
    for (int i = (int)x - 1; i <= (int)x + 1; i++)
        for (int j = (int)y - 1; j <= (int)y + 1; j++) {
            const int column = (i + across) % across, row = (j + up) % up;
            const float dx = x - (float)i - 0.5F - 0.36F * noise_at(column, row + 40),
                        dy = y - (float)j - 0.5F - 0.36F * noise_at(column + 70, row),
                        squared = dx * dx + dy * dy;
            second = MIN(second, MAX(nearest, squared));
            if (squared >= nearest) continue;
            nearest = squared;
            stone =
                (BlockPoint){0, dx / (float)across, dy / (float)up, noise_at(column + 3, row + 9)};
        }
    stone.inside = (sqrtf(second) - sqrtf(nearest)) / (float)(across + up);
    return stone;
}

static void fill(Texel *texels, Pattern *pattern, int size) {
    float heights[1 << MAX_MIPMAP_BITS] = {0}; /* of the column before */
    const float step = 1 / (float)size;
    /* Column -1 is the last one, and row -1 the top one. They only give their heights. */
    for (int x = -1; x < size; x++) {
        const float u = ((float)(x & (size - 1)) + 0.5F) * step;
        float below = pattern(u, 1 - step / 2).height;
        for (int y = 0; y < size; y++) {
            const Relief point = pattern(u, ((float)y + 0.5F) * step);
            const float slope = 0.3F * (point.height - heights[y]) + 0.45F * (below - point.height),
                        lit = point.hue == HUE_CLEAR ? 0 : clampf(slope / step, -0.5F, 0.4F);
            heights[y] = below = point.height;
            if (x >= 0)
                *texels++ = (Texel){(uint8_t)point.hue,
                                    (uint8_t)clampf(point.level * (1 + lit), 0, MAX_LEVEL)};
        }
    }
}

/* Hues cannot be mixed, so the commonest wins. A tie goes against HUE_CLEAR, to keep thin bars. */
static Texel merge(const Texel four[4]) {
    Texel merged = {0};
    for (int i = 0, best = 0; i < 4; i++) {
        int count = 0, sum = 0;
        for (int j = 0; j < 4; j++)
            if (four[j].hue == four[i].hue) {
                count++;
                sum += four[j].level;
            }
        const int votes = 2 * count + (four[i].hue != HUE_CLEAR);
        if (votes > best) merged = (Texel){four[i].hue, (uint8_t)((sum + count / 2) / count)};
        best = MAX(best, votes);
    }
    return merged;
}

bool mipmap_make(Mipmap *mipmap, Pattern *pattern, int bits, Error *error) {
    if (mipmap->pattern == pattern && mipmap->bits == bits) return true;
    Texel *from = allocate(((size_t)4 << 2 * bits) / 3, sizeof *from, error);
    if (!from) return false;
    free(mipmap->texels);
    *mipmap = (Mipmap){pattern, bits, from};
    fill(from, pattern, 1 << bits);
    for (size_t size = (size_t)1 << bits; size > 1; from += size * size, size /= 2) {
        Texel *to = from + size * size;
        for (size_t x = 0; x < size; x += 2)
            for (const Texel *at = from + x * size, *end = at + size; at < end; at += 2)
                *to++ = merge((Texel[]){at[0], at[1], at[size], at[size + 1]});
    }
    return true;
}
