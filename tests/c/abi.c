/* What only C can get wrong, and the shapes of call that the replay does not make. */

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
    TYPE(Follow) follow;
    TYPE(Fit) fit;
    TYPE(Rect) rect = {0, 0, N(1), N(1)};
    TYPE(FollowSettings) settings = FN(follow_settings_default)();
    settings.lens.projection = 99;
    REFUSED(FN(follow_init)(&follow, &settings), OUT_OF_RANGE, "projection");
    settings = FN(follow_settings_default)();
    memset(&settings.probe_radius.is_set, 2, 1);
    REFUSED(FN(follow_init)(&follow, &settings), OUT_OF_RANGE, "probe_radius");
    REFUSED(FN(fit_rect)(rect, rect, 99, &fit), OUT_OF_RANGE, "mode");

    settings = FN(follow_settings_default)();
    settings.arm_length = N(-1);
    const char *message = camrig_error_message(FN(follow_init)(&follow, &settings));
    EXPECT(strcmp(message, "arm_length must be finite, at least 0") == 0);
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
    hit.kind = 7;
    REFUSED(FN(follow_update)(&follow, V3(0, 0, 0), 0, &obstacles, &camera), BAD_SWEEP, "obstacles");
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
    OK(FN(frustum_sees_spheres)(&frustum, NULL, 0, NULL, 0));
    REFUSED(FN(frustum_sees_spheres)(&frustum, spheres, SIZE_MAX, visible, 2), BAD_POINTER, "spheres");
}

int main(void) {
    bad_pointers_and_storage_are_refused();
    the_other_scalars_rig_is_refused();
    bad_enums_and_bools_are_refused();
    a_prefilled_result_reads_back_whole();
    the_host_answers_sweeps();
    arrays_and_spaces_cross();
    return EXIT_SUCCESS;
}
