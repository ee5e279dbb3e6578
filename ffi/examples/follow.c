/* A follow camera walks past a wall: the arm pulls in at once, then eases back out.
 *
 *   cargo build --release -p camrig-ffi
 *   cc -Iinclude ffi/examples/follow.c target/release/libcamrig_ffi.a -lm -o target/follow
 */

#include <stdio.h>
#include <stdlib.h>

#include "camrig.h"

static void check(const CamrigError *error) {
    if (error) {
        fprintf(stderr, "camrig: %s\n", camrig_error_message(error));
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    CamrigFollowSettings settings = camrig_follow_settings_default();
    settings.arm_length = 5;
    CamrigFollow follow;
    check(camrig_follow_init(&follow, &settings));

    /* An engine would set `sweep` to its own sphere cast instead. */
    CamrigShape wall;
    check(camrig_shape_cuboid((CamrigVec3){0, 2, 3}, (CamrigVec3){2, 2, 0.25f},
                              (CamrigQuat){0, 0, 0, 1}, &wall));
    CamrigObstacles obstacles = {.shapes = &wall, .shape_count = 1};

    for (int frame = 0; frame <= 240; frame++) {
        CamrigVec3 feet = {frame / 20.0f - 6, 0, 0};
        CamrigCamera camera;
        CamrigView view;
        CamrigUniform uniform; /* 464 bytes, ready for the GPU */
        check(camrig_follow_look(&follow, 0, 0)); /* this frame's mouse movement */
        check(camrig_follow_update(&follow, feet, 1 / 60.0f, &obstacles, &camera));
        check(camrig_camera_view(&camera, 1920, 1080, &view));
        check(camrig_view_uniform(&view, &uniform));

        if (frame % 30 == 0) {
            printf("feet at x = %4.1f, eye at z = %.2f\n", feet.x, uniform.eye[2]);
        }
    }
    return EXIT_SUCCESS;
}
