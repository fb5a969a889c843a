#include "fishing/anatomy.h"

#define SOLID(color) color, PLAIN, color
#define EYE(x, y, z, r)                                                   \
    {                                                                     \
        OVAL, {(x) - (r), y, z}, {(x) + (r), y, z}, r, r, SOLID(0x101018) \
    }

/* clang-format off */
const anatomy anatomies[KIND_COUNT] = {
    [MINNOW] = {.level = 0.25f, .spine_from = 0.25f, .spine_to = -0.5f, .sway = 0.35f, .parts = {
        {DROP, {0.5f, 0, 0}, {-0.32f, 0, 0}, 0.13f, 0.15f, SOLID(0xffd83c)},
        {FAN, {-0.2f, 0, 0}, {-0.5f, 0.1f, 0.04f}, 0.06f, 0.03f, SOLID(0xff9a2e)},
        {FAN, {0.22f, 0.08f, 0}, {0.04f, 0.25f, 0}, 0.05f, 0.01f, SOLID(0xff9a2e)},
        EYE(0.36f, 0.08f, 0.07f, 0.035f),
    }},
    [CARP] = {.level = 0.1f, .spine_from = 0.55f, .spine_to = -1.1f, .sway = 0.3f, .parts = {
        {DROP, {1.1f, 0, 0}, {-0.7f, 0, 0}, 0.29f, 0.3f, 0xfff6ea, PATCHES, 0xf24a16},
        {FAN, {-0.5f, 0, 0}, {-1.1f, 0.22f, 0.1f}, 0.14f, 0.04f, SOLID(0xff9d5c)},
        {FAN, {0.6f, 0.2f, -0.05f}, {0.25f, 0.62f, -0.05f}, 0.13f, 0.02f, SOLID(0xffd9b8)},
        {FAN, {0, 0.12f, -0.1f}, {-0.25f, 0.38f, -0.1f}, 0.08f, 0.02f, SOLID(0xffd9b8)},
        {DROP, {0.45f, 0, 0.26f}, {-0.35f, 0, 0.18f}, 0.03f, 0.2f, SOLID(0xd83a10)},
        {SPIKE, {1.02f, 0.08f, 0}, {1.08f, 0.3f, 0}, 0.02f, 0.02f, SOLID(0xfff6ea)},
        EYE(0.87f, 0.17f, 0.14f, 0.055f),
    }},
    [CUTTLEFISH] = {.level = 0, .spine_from = 0.35f, .spine_to = 1.3f, .sway = 0.25f,
                    .wing_from = 0.35f, .wing_to = 0.7f, .flap = 0.9f, .parts = {
        {OVAL, {0.4f, 0, 0}, {-1.2f, 0, 0}, 0.44f, 0.27f, 0xf6d7e4, BANDS, 0x9c3f86},
        {OVAL, {0.3f, 0, 0}, {-1.3f, 0, 0}, 0.66f, 0.03f, SOLID(0xf3a8d2)},
        {OVAL, {0.75f, 0, 0}, {0.15f, 0, 0}, 0.31f, 0.22f, SOLID(0xd784b4)},
        {SPIKE, {0.6f, 0.04f, 0.08f}, {1.15f, 0.06f, 0.05f}, 0.06f, 0.06f, SOLID(0xe9a3c8)},
        {SPIKE, {0.6f, 0.13f, 0.04f}, {1.12f, 0.22f, 0}, 0.06f, 0.06f, SOLID(0xd784b4)},
        {SPIKE, {0.55f, 0.2f, 0}, {1.02f, 0.38f, 0}, 0.06f, 0.06f, SOLID(0xe9a3c8)},
        {SPIKE, {0.55f, 0.1f, -0.1f}, {0.95f, 0.5f, -0.1f}, 0.05f, 0.05f, SOLID(0xd784b4)},
        {FAN, {0.6f, 0.08f, -0.05f}, {1.3f, 0.15f, -0.05f}, 0.045f, 0.04f, SOLID(0xfff0f6)},
        {OVAL, {0.34f, 0.24f, 0.1f}, {0.6f, 0.24f, 0.1f}, 0.13f, 0.13f, SOLID(0xfff8d8)},
        EYE(0.49f, 0.28f, 0.17f, 0.08f),
    }},
    [RAY] = {.level = -0.25f, .spine_from = -0.5f, .spine_to = -1.8f, .sway = 0.25f,
             .wing_from = 0.2f, .wing_to = 1.7f, .flap = 1, .parts = {
        {KITE, {1.25f, 0, 0}, {-0.85f, 0, 0}, 1.7f, 0.07f, 0x4a54a4, SPOTS, 0xdfe8ff},
        {DROP, {1.4f, 0, 0.03f}, {-0.9f, 0, 0.03f}, 0.34f, 0.2f, SOLID(0x5862b4)},
        {SPIKE, {-0.6f, 0, 0.03f}, {-1.8f, 0, 0.03f}, 0.07f, 0.07f, SOLID(0x283264)},
        {FAN, {-0.5f, 0.08f, 0}, {-0.95f, 0.25f, 0}, 0.11f, 0.03f, SOLID(0x4a54a4)},
        {OVAL, {0.95f, 0.2f, 0.15f}, {1.15f, 0.2f, 0.15f}, 0.1f, 0.09f, SOLID(0xe8eeff)},
        EYE(1.07f, 0.22f, 0.21f, 0.055f),
    }},
    [TURTLE] = {.level = -0.15f, .spine_from = 0.95f, .spine_to = 1.9f, .sway = 0.1f,
                .wing_from = 0.85f, .wing_to = 1.9f, .flap = -0.6f, .parts = {
        {OVAL, {1.1f, 0, 0.05f}, {-1.25f, 0, 0.05f}, 0.92f, 0.42f, 0x7a4c22, PLATES, 0xe0b85e},
        {OVAL, {1.15f, 0, 0}, {-1.35f, 0, 0}, 1, 0.1f, SOLID(0xc99a48)},
        {DROP, {1.85f, 0, 0.08f}, {0.8f, 0, 0}, 0.31f, 0.24f, SOLID(0xa9c266)},
        {DROP, {0.75f, 0.55f, -0.05f}, {0.15f, 1.9f, -0.05f}, 0.31f, 0.07f, SOLID(0x9ab85c)},
        {OVAL, {-0.8f, 0.4f, -0.05f}, {-1.55f, 0.9f, -0.05f}, 0.2f, 0.05f, SOLID(0x9ab85c)},
        {SPIKE, {-1.2f, 0, 0}, {-1.65f, 0, 0}, 0.09f, 0.06f, SOLID(0x9ab85c)},
        EYE(1.6f, 0.19f, 0.22f, 0.06f),
    }},
};
/* clang-format on */
