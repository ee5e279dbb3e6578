/* What only C can get wrong, and the shapes of call that the replay does not make. */

#include <math.h>

#include "check.h"

static void bad_pointers_and_storage_are_refused(void) {
    static TYPE(Follow) zeroed;
    TYPE(Follow) follow[2], before;
    TYPE(Orbit) orbit;
    memset(follow, 0, sizeof follow);
    OK(FN(follow_init)(follow, NULL));
    OK(FN(orbit_init)(&orbit, NULL));
    before = follow[0];

    REFUSED(FN(follow_cut)(NULL), BAD_POINTER, "follow");
    REFUSED(FN(follow_cut)((TYPE(Follow) *)((uintptr_t)follow + 1)), BAD_POINTER, "follow");
    REFUSED(FN(follow_cut)(&zeroed), UNINITIALIZED, "follow");
    REFUSED(FN(follow_cut)((TYPE(Follow) *)&orbit), UNINITIALIZED, "follow");
    REFUSED(FN(follow_update)(follow, V3(1, 2, 3), 0, NULL, NULL), BAD_POINTER, "out");
    REFUSED(FN(follow_set_settings)(follow, NULL), BAD_POINTER, "settings");
    EXPECT(memcmp(&before, follow, sizeof before) == 0);
}

static void the_other_scalars_rig_is_refused(void) {
    CamrigFollow follow;
    OK(camrig_follow_init(&follow, NULL));
    REFUSED(camrig_fixed_follow_cut((CamrigFixedFollow *)&follow), UNINITIALIZED, "follow");
}

static void bad_enums_and_bools_are_refused(void) {
    TYPE(Follow) follow, before;
    TYPE(Fit) fit;
    TYPE(Rect) rect = {0, 0, N(1), N(1)};
    TYPE(FollowSettings) settings = FN(follow_settings_default)();
    OK(FN(follow_init)(&follow, NULL));
    memcpy(&before, &follow, sizeof follow);
    settings.lens.projection = 99;
    REFUSED(FN(follow_set_settings)(&follow, &settings), OUT_OF_RANGE, "projection");
    REFUSED(FN(follow_init)(&follow, &settings), OUT_OF_RANGE, "projection");
    settings = FN(follow_settings_default)();
    memset(&settings.probe_radius.is_set, 2, 1);
    REFUSED(FN(follow_init)(&follow, &settings), OUT_OF_RANGE, "probe_radius");
    REFUSED(FN(fit_rect)(rect, rect, 99, &fit), OUT_OF_RANGE, "mode");

    settings = FN(follow_settings_default)();
    settings.arm_length = N(-1);
    const char *message = camrig_error_message(FN(follow_init)(&follow, &settings));
    EXPECT(strcmp(message, "arm_length must be finite, at least 0") == 0);
    EXPECT(memcmp(&before, &follow, sizeof follow) == 0);
}

static void a_prefilled_result_reads_back_whole(void) {
    TYPE(Follow) follow, copy;
    TYPE(Camera) camera;
    OK(FN(follow_init)(&follow, NULL));
    memcpy(&copy, &follow, sizeof copy);
    memset(&camera, 0xff, sizeof camera);
    OK(FN(follow_update)(&copy, V3(0, 0, 0), 0, NULL, &camera));
    EXPECT(camera.position.x == N(0.5) && camera.rotation.w == N(1) && camera.focus.y == N(1.6));
    EXPECT(camera.lens.projection == CAMRIG_PROJECTION_PERSPECTIVE && camera.lens.far_plane == N(1000));
    EXPECT(camera.space.handedness == CAMRIG_HANDEDNESS_RIGHT);
    EXPECT(!camera.started_inside && !camera.lens.aspect.is_set);
}

/* Gives the answer that `user` points to along the arm, and finds the way to the pivot clear. */
static TYPE(Hit) answer(void *user, const TYPE(Sweep) *sweep) {
    return sweep->direction.z == N(1) ? *(TYPE(Hit) *)user : (TYPE(Hit)){CAMRIG_HIT_KIND_CLEAR, 0};
}

static void the_host_answers_sweeps(void) {
    TYPE(Follow) follow;
    TYPE(Camera) camera;
    TYPE(Shape) unset = {{0}};
    TYPE(Hit) hit = {CAMRIG_HIT_KIND_AT, N(2)};
    TYPE(Obstacles) obstacles = {.sweep = answer, .user = &hit};
    OK(FN(follow_init)(&follow, NULL));
    OK(FN(follow_update)(&follow, V3(0, 0, 0), 0, &obstacles, &camera));
    EXPECT(camera.position.z == N(1.5));
    hit.kind = CAMRIG_HIT_KIND_INSIDE;
    OK(FN(follow_update)(&follow, V3(0, 0, 0), 0, &obstacles, &camera));
    EXPECT(camera.started_inside && camera.position.y == N(1.5));

    TYPE(Follow) follow_before;
    TYPE(Camera) camera_before;
    memcpy(&follow_before, &follow, sizeof follow);
    memcpy(&camera_before, &camera, sizeof camera);
    const TYPE(Hit) nonsense[] = {
        {7, 0},
        {CAMRIG_HIT_KIND_AT, N(-1)},
#ifndef FIXED
        {CAMRIG_HIT_KIND_AT, NAN},
        {CAMRIG_HIT_KIND_AT, INFINITY},
#endif
    };
    for (size_t index = 0; index < sizeof nonsense / sizeof *nonsense; index++) {
        hit = nonsense[index];
        REFUSED(FN(follow_update)(&follow, V3(1, 0, 0), N(0.1), &obstacles, &camera), BAD_SWEEP, "obstacles");
    }
    EXPECT(memcmp(&follow_before, &follow, sizeof follow) == 0);
    EXPECT(memcmp(&camera_before, &camera, sizeof camera) == 0);

    obstacles.shape_count = 1;
    REFUSED(FN(follow_update)(&follow, V3(0, 0, 0), 0, &obstacles, &camera), BAD_POINTER, "shapes");
    obstacles.shapes = &unset;
    REFUSED(FN(follow_update)(&follow, V3(0, 0, 0), 0, &obstacles, &camera), UNINITIALIZED, "shapes");
}

static void arrays_and_spaces_cross(void) {
    TYPE(Space) space = {CAMRIG_UP_AXIS_Z, CAMRIG_HANDEDNESS_LEFT, N(10)};
    TYPE(Camera) camera;
    TYPE(View) view;
    TYPE(Frustum) frustum;
    TYPE(Vec3) corners[8];
    TYPE(BoundingSphere) spheres[2] = {{{N(50), 0, 0}, N(1)}, {{N(-50), 0, 0}, N(1)}};
    bool visible[2];
    memset(visible, 0xff, sizeof visible);
    OK(FN(camera_look_at_with)(V3(0, 0, 0), V3(1, 0, 0), NULL, NULL, &space, &camera));
    OK(FN(camera_view)(&camera, N(100), N(100), &view));
    OK(FN(view_frustum_corners)(&view, corners));
    EXPECT(corners[7].x == N(10000) && corners[7].y < 0 && corners[7].z < 0);
    OK(FN(view_frustum)(&view, &frustum));
    OK(FN(frustum_sees_spheres)(&frustum, spheres, 2, visible, 2));
    EXPECT(visible[0] && !visible[1]);
    REFUSED(FN(frustum_sees_spheres)(&frustum, spheres, 1, visible, 2), CONFLICT, "visible");
    EXPECT(visible[0] && !visible[1]);
    OK(FN(frustum_sees_spheres)(&frustum, NULL, 0, NULL, 0));
    REFUSED(FN(frustum_sees_spheres)(&frustum, spheres, SIZE_MAX, visible, 2), BAD_POINTER, "spheres");
}

static void header_and_library_match(void) {
    OK(camrig_check_abi(CAMRIG_ABI));
    REFUSED(camrig_check_abi(CAMRIG_ABI ^ 1), CONFLICT, "abi");
    unsigned major, minor, patch;
    EXPECT(sscanf(camrig_version(), "%u.%u.%u", &major, &minor, &patch) == 3);
}

static void fixed_point_numbers_round_and_saturate(void) {
    static const CamrigFixed constants[] = {CAMRIG_FIXED(1.5), CAMRIG_FIXED(-0.1), CAMRIG_FIXED(4e4)};
    EXPECT(constants[0] == 98304 && constants[1] == -6554 && constants[2] == INT32_MAX);
    EXPECT(CAMRIG_FIXED(-40000) == INT32_MIN && CAMRIG_FIXED(0) == 0 && CAMRIG_FIXED(1 + 1) == 131072);
    EXPECT(camrig_fixed_from_int(-3) == -196608 && camrig_fixed_from_int(32768) == INT32_MAX);
    EXPECT(camrig_fixed_round(98304) == 2 && camrig_fixed_round(98303) == 1 && camrig_fixed_round(-98305) == -2);
    EXPECT(camrig_fixed_round(INT32_MAX) == 32768 && camrig_fixed_floor(-1) == -1 && camrig_fixed_floor(65535) == 0);
    EXPECT(camrig_fixed_from_float(0.25f) == 16384 && camrig_fixed_from_float(NAN) == 0);
    EXPECT(camrig_fixed_to_float(-32768) == -0.5f);
    EXPECT(camrig_fixed_mul(98304, 98304) == 147456 && camrig_fixed_div(65536, 196608) == 21845);
    EXPECT(camrig_fixed_add(INT32_MAX, 1) == INT32_MAX && camrig_fixed_sub(1, 3) == -2);
    EXPECT(camrig_fixed_div(-1, 0) == INT32_MIN);
}

int main(void) {
    header_and_library_match();
    fixed_point_numbers_round_and_saturate();
    bad_pointers_and_storage_are_refused();
    the_other_scalars_rig_is_refused();
    bad_enums_and_bools_are_refused();
    a_prefilled_result_reads_back_whole();
    the_host_answers_sweeps();
    arrays_and_spaces_cross();
    return EXIT_SUCCESS;
}
