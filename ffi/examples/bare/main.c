/* A fixed-point camera follows a guard past a wall, projects the guard and picks the ground. */

#include "camrig.h"

int puts(const char *line);

#define TRY(call)                                                \
    do {                                                         \
        const CamrigError *error = call;                         \
        if (error) return puts(camrig_error_message(error)), 1;  \
    } while (0)

/* Prints each number's bits in hexadecimal, which needs no division. */
static void print(const CamrigFixed numbers[5]) {
    char line[5 * 9];
    for (int at = 0; at < 5 * 9; at++) line[at] = ' ';
    for (int index = 0; index < 5; index++) {
        for (int digit = 0; digit < 8; digit++) {
            line[index * 9 + digit] = "0123456789abcdef"[(uint32_t)numbers[index] >> (28 - 4 * digit) & 15];
        }
    }
    line[sizeof line - 1] = 0;
    puts(line);
}

int main(void) {
    const CamrigFixed width = CAMRIG_FIXED(160), height = CAMRIG_FIXED(128);
    const CamrigFixedVec3 wall_center = {0, CAMRIG_FIXED(2), CAMRIG_FIXED(3)};
    const CamrigFixedVec3 wall_half_size = {CAMRIG_FIXED(2), CAMRIG_FIXED(2), CAMRIG_FIXED(0.25)};
    CamrigFixedShape wall;
    CamrigFixedObstacles obstacles = {.shapes = &wall, .shape_count = 1};
    CamrigFixedFollow follow;
    TRY(camrig_check_abi(CAMRIG_ABI));
    TRY(camrig_fixed_shape_cuboid(wall_center, wall_half_size, (CamrigFixedQuat){0, 0, 0, CAMRIG_FIXED(1)}, &wall));
    TRY(camrig_fixed_follow_init(&follow, NULL));

    for (int frame = 0; frame <= 256; frame++) {
        CamrigFixedVec3 feet = {frame * CAMRIG_FIXED(0.05) - CAMRIG_FIXED(6), 0, 0}, ground;
        CamrigFixedCamera camera;
        CamrigFixedView view;
        CamrigFixedVec2 pixel;
        bool is_ahead, is_on_ground;
        TRY(camrig_fixed_follow_look(&follow, CAMRIG_FIXED(0.1), CAMRIG_FIXED(0.1)));
        TRY(camrig_fixed_follow_update(&follow, feet, CAMRIG_FIXED(1 / 60.0), &obstacles, &camera));
        TRY(camrig_fixed_camera_view(&camera, width, height, &view));
        TRY(camrig_fixed_view_project(&view, feet, &pixel, &is_ahead));
        if (!is_ahead) return puts("The guard is behind the camera."), 1;
        TRY(camrig_fixed_view_pick_ground(&view, pixel.x, pixel.y, 0, &ground, &is_on_ground));

        /* The ground under the guard's pixel is where the guard stands. */
        if (!is_on_ground || camrig_fixed_round((ground.x - feet.x) * 50) != 0) return puts("The pick missed."), 1;
        if (frame % 32 == 0) print((CamrigFixed[]){camera.position.z, pixel.x, pixel.y, ground.x, ground.z});
    }
    return 0;
}
