/* The script of tests/src/replay.rs, through the C header. Prints its hash. */

#include "check.h"

static uint32_t seed = 1, hash = 2166136261u;

static int below(int count) {
    seed = seed * 1664525u + 1013904223u;
    return (int)(seed >> 16) % count;
}

static double number(int reach) { return (below(128 * reach + 1) - 64 * reach) / 64.0; }

/* C leaves the order of arguments open, so numbers are drawn here, in turn. */
static TYPE(Vec2) pair(int first_reach, int second_reach) {
    double x = number(first_reach), y = number(second_reach);
    return V2(x, y);
}

static TYPE(Vec3) ground(int reach) {
    TYPE(Vec2) level = pair(reach, reach);
    return (TYPE(Vec3)){level.x, 0, level.y};
}

static Number step_time(void) {
    double seconds = below(128) / 4096.0;
    return N(seconds);
}

static void mix(const void *numbers, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word;
        memcpy(&word, (const char *)numbers + at, 4);
        hash = (hash ^ word) * 16777619u;
        hash = hash << 13 | hash >> 19;
    }
}

#define MIX(value) mix(&(value), sizeof(value))

static void mix_camera(const TYPE(Camera) *camera) {
    TYPE(View) view;
    CamrigMat4 matrix;
    TYPE(Ray) ray;
    TYPE(Vec2) pixel;
    bool found;
    OK(FN(camera_view)(camera, N(1280), N(720), &view));
    OK(FN(view_view_projection)(&view, &matrix));
    OK(FN(view_ray)(&view, N(100), N(600), &ray));
    OK(FN(view_project)(&view, V3(0, 0, 0), &pixel, &found));
    MIX(camera->position);
    MIX(camera->rotation);
    MIX(matrix);
    MIX(ray.direction);
    if (found) MIX(pixel);
}

static void mix_camera2d(const TYPE(Camera2d) *camera) {
    Number units_per_pixel;
    TYPE(Canvas) canvas;
    TYPE(Vec2) pixel;
    OK(FN(camera2d_units_per_pixel)(camera, &units_per_pixel));
    OK(FN(camera2d_canvas)(camera, N(1280), N(720), &canvas));
    OK(FN(canvas_to_screen)(&canvas, V2(0, 0), &pixel));
    MIX(camera->center);
    MIX(units_per_pixel);
    MIX(pixel);
}

static TYPE(Shape) walls[4];
static TYPE(Follow) follow;
static TYPE(Orbit) orbit;
static TYPE(Tactics) tactics;
static TYPE(PitchRule) pitch_rule;
static TYPE(YawRule) yaw_rule;
static TYPE(GlideRule) glide_rule;
static TYPE(MultiTarget) group;
static TYPE(TargetSet) players;
static TYPE(CameraRect) rect;
static TYPE(Scene) scene;
static uint32_t parent, child;

static void set_up(void) {
    TYPE(OrbitSettings) orbit_settings = FN(orbit_settings_default)();
    TYPE(CameraRectSettings) rect_settings = FN(camera_rect_settings_default)();
    TYPE(Target) player = FN(target_default)();
    TYPE(Transform) behind = FN(transform_default)();
    TYPE(Lens) lens = FN(lens_default)();
    orbit_settings.half_life = rect_settings.half_life = N(0.125);
    rect_settings.rotation_degrees = N(20);
    behind.position = V3(0, 2, 6);

    OK(FN(shape_plane)(V3(0, 1, 0), 0, &walls[0]));
    OK(FN(shape_sphere)(V3(-5, 2, 0), N(2), &walls[1]));
    OK(FN(shape_capsule)(V3(4, 0, -4), V3(5, 6, -4), N(1), &walls[2]));
    OK(FN(shape_cuboid)(V3(0, 2, 5), V3(4, 3, 1), (TYPE(Quat)){0, N(1), 0, N(4)}, &walls[3]));
    OK(FN(follow_init)(&follow, NULL));
    OK(FN(orbit_init)(&orbit, &orbit_settings));
    OK(FN(tactics_init)(&tactics, NULL));
    OK(FN(pitch_rule_init)(&pitch_rule, NULL));
    OK(FN(yaw_rule_init)(&yaw_rule));
    OK(FN(glide_rule_init)(&glide_rule));
    OK(FN(multi_target_init)(&group, NULL));
    OK(FN(target_set_init)(&players, N(1)));
    OK(FN(target_set_add)(&players, 0, &player));
    OK(FN(camera_rect_init)(&rect, &rect_settings));
    OK(FN(scene_init)(&scene, NULL));
    OK(FN(scene_add)(&scene, NULL, NULL, &parent));
    OK(FN(scene_add)(&scene, &parent, &behind, &child));
    OK(FN(scene_set_camera)(&scene, child, &lens));
}

static void change_scene(uint32_t step, TYPE(Vec3) *target, TYPE(Turn) *turn) {
    TYPE(Target) player = FN(target_default)();
    bool has_joined;
    *target = ground(4);
    TYPE(Vec2) angles = pair(200, 60);
    OK(FN(follow_turn_to)(&follow, angles.x, angles.y));
    turn->number = step / 200;
    turn->phase = (CamrigPhase)below(4);
    turn->focus = ground(20);
    OK(FN(target_set_contains)(&players, 1, &has_joined));
    if (has_joined) {
        OK(FN(target_set_remove)(&players, 1));
    } else {
        player.position = pair(500, 500);
        OK(FN(target_set_add)(&players, 1, &player));
    }
}

static void give_input(Number dt) {
    TYPE(Vec2) input = pair(20, 10);
    OK(FN(follow_look)(&follow, input.x, input.y));
    input = pair(1, 1);
    OK(FN(follow_stick)(&follow, input.x, input.y, dt));
    input = pair(5, 5);
    OK(FN(tactics_orbit)(&tactics, input.x, input.y));
    input = pair(1, 1);
    OK(FN(tactics_pan)(&tactics, input.x, input.y));
    input = pair(30, 10);
    OK(FN(orbit_orbit)(&orbit, input.x, input.y));
    double factor = 1 + number(1) / 8;
    OK(FN(orbit_zoom)(&orbit, N(factor)));
    input = pair(1, 1);
    OK(FN(orbit_pan)(&orbit, input.x, input.y));
}

static const TYPE(Obstacles) obstacles = {.shapes = walls, .shape_count = 4};

static void basics(void) {
    TYPE(Turn) turn = FN(turn_default)();
    TYPE(Transform) moved = FN(transform_default)();
    TYPE(Camera) camera;
    TYPE(Camera2d) shot;
    TYPE(Follow) quick;
    TYPE(View) view;
    CamrigMatrices matrices;
    set_up();
    OK(FN(follow_init)(&quick, NULL));
    OK(FN(camera_flat)(NULL, &camera));
    OK(FN(camera_view)(&camera, N(1280), N(720), &view));
    for (uint32_t step = 0; step < 10000; step++) {
        Number dt = step_time();
        if (step % 50 == 0) change_scene(step, &moved.position, &turn);
        if (step % 50 > 25) give_input(dt);
        OK(FN(follow_update)(&follow, moved.position, dt, &obstacles, &camera));
        mix_camera(&camera);
        OK(FN(follow_look)(&quick, moved.position.x, moved.position.z));
        OK(FN(follow_update_view)(&quick, &view, moved.position, dt, NULL, &matrices));
        MIX(matrices.view_projection);
        OK(FN(orbit_update)(&orbit, dt, &camera));
        mix_camera(&camera);

        OK(FN(pitch_rule_apply)(&pitch_rule, &turn, &tactics));
        OK(FN(yaw_rule_apply)(&yaw_rule, &turn, &tactics));
        OK(FN(glide_rule_apply)(&glide_rule, &turn, &tactics));
        OK(FN(tactics_update)(&tactics, dt, &camera));
        mix_camera(&camera);

        const TYPE(Target) *targets;
        size_t count;
        TYPE(Vec2) runner = pair(500, 500);
        OK(FN(target_set_move_to)(&players, 0, (TYPE(Vec2)){runner.x * 4, runner.y * 4}));
        OK(FN(target_set_advance)(&players, dt));
        OK(FN(target_set_targets)(&players, &targets, &count));
        OK(FN(multi_target_update_with)(&group, targets, count, V2(1280, 720), dt, &shot));
        mix_camera2d(&shot);
        OK(FN(camera_rect_update)(&rect, runner, V2(1280, 720), dt, &shot));
        mix_camera2d(&shot);

        double twist = number(2);
        moved.rotation.y = N(twist);
        OK(FN(scene_set_transform)(&scene, parent, &moved));
        OK(FN(scene_camera)(&scene, child, &camera));
        mix_camera(&camera);
    }
}

static void action(void) {
    static TYPE(Follow) chase;
    static TYPE(FirstPerson) head;
    static TYPE(LockOn) lock_on;
    static TYPE(Group) crowd;
    static TYPE(Aim) aim;
    static TYPE(Director) director;
    static TYPE(Shake) shake;
    static TYPE(Confiner) confiner;
    static TYPE(LensMotion) lens_motion;
    static TYPE(Interpolator) ticks;
    TYPE(FollowSettings) chase_settings = FN(follow_settings_default)();
    TYPE(FirstPersonSettings) head_settings = FN(first_person_settings_default)();
    TYPE(Impulse) impulse = FN(impulse_default)();
    chase_settings.smoothing = CAMRIG_SMOOTHING_SPRING;
    chase_settings.half_life_scale = V3(1, 2, 1);
    chase_settings.look_ahead.look_ahead_seconds = N(0.5);
    head_settings.bob = V2(0.03125, 0.03125);
    OK(FN(follow_init)(&chase, &chase_settings));
    OK(FN(first_person_init)(&head, &head_settings));
    OK(FN(lock_on_init)(&lock_on, NULL));
    OK(FN(group_init)(&crowd, NULL));
    OK(FN(aim_init)(&aim, NULL));
    OK(FN(director_init)(&director, NULL));
    OK(FN(shake_init)(&shake, NULL));
    OK(FN(confiner_init)(&confiner, NULL));
    OK(FN(lens_motion_init)(&lens_motion, NULL));
    OK(FN(interpolator_init)(&ticks));

    TYPE(Vec3) player = V3(0, 0, 0), enemy = player;
    TYPE(Vec2) viewport = V2(1280, 720);
    TYPE(Camera) cameras[5], camera;
    for (int step = 0; step < 2500; step++) {
        Number dt = step_time();
        if (step % 50 == 0) {
            player = ground(3);
            enemy = ground(9);
            OK(FN(director_activate)(&director, (uint32_t)below(5)));
            OK(FN(shake_add_trauma)(&shake, N(0.5)));
            impulse.kick = ground(1);
            OK(FN(shake_add_impulse)(&shake, &impulse));
            double zoom = 2 + number(1);
            OK(FN(lens_motion_set_zoom)(&lens_motion, N(zoom)));
            TYPE(Vec2) kick = pair(5, 5);
            OK(FN(first_person_recoil)(&head, kick.x, kick.y));
        }
        TYPE(BoundingSphere) members[2] = {{player, N(1)}, {enemy, N(1)}};
        OK(FN(follow_chase_velocity)(&chase, enemy, dt));
        OK(FN(follow_update)(&chase, player, dt, &obstacles, &cameras[0]));
        OK(FN(first_person_update)(&head, player, dt, &cameras[1]));
        OK(FN(lock_on_update)(&lock_on, player, &enemy, viewport, dt, &obstacles, &cameras[2]));
        OK(FN(group_update)(&crowd, members, 2, viewport, dt, &cameras[3]));
        OK(FN(aim_update)(&aim, V3(0, 6, 9), enemy, viewport, dt, &cameras[4]));
        for (int index = 0; index < 5; index++) mix_camera(&cameras[index]);
        OK(FN(director_update)(&director, cameras, 5, dt, &camera));
        OK(FN(lens_motion_update)(&lens_motion, &camera, viewport, dt, &camera));
        OK(FN(shake_update)(&shake, &camera, dt, &camera));
        OK(FN(confiner_update)(&confiner, &camera, dt, &obstacles, &camera));
        OK(FN(interpolator_push)(&ticks, &camera));
        OK(FN(interpolator_at)(&ticks, N(0.5), &camera));
        mix_camera(&camera);
    }
}

static void ride(void) {
    TYPE(Rail) rail;
    TYPE(RailPoint) points[5];
    TYPE(Temporal) temporal;
    TYPE(TemporalFrame) frame;
    TYPE(Camera) camera;
    TYPE(View) view;
    for (int index = 0; index < 5; index++) {
        points[index].position = ground(20);
        double roll = number(10);
        points[index].roll = N(roll);
    }
    OK(FN(rail_init)(&rail, NULL));
    OK(FN(rail_set_points)(&rail, points, 5, true));
    OK(FN(temporal_init)(&temporal, NULL));
    for (int step = 0; step < 2500; step++) {
        TYPE(Vec3) target = ground(20);
        OK(FN(rail_update)(&rail, target, step_time(), &camera));
        mix_camera(&camera);
        OK(FN(camera_view)(&camera, N(1280), N(720), &view));
        OK(FN(temporal_update)(&temporal, &view, &frame));
        MIX(frame.jitter);
        MIX(frame.previous_view_projection);
    }
}

static void platformer(void) {
    TYPE(Rect) level[2] = {{N(-600), N(-400), N(600), N(800)}, {0, N(-400), N(600), N(800)}};
    TYPE(Vec2) viewport = V2(320, 180), player = V2(0, 0);
    TYPE(Follow2dSettings) settings;
    TYPE(Follow2d) side_view;
    TYPE(Rooms) rooms;
    TYPE(Map) map;
    TYPE(SplitScreen) split;
    TYPE(PixelSnap) snap;
    TYPE(Bounds) bounds;
    TYPE(Camera2d) camera, halves[2];
    TYPE(Divider) divider;
    OK(FN(follow2d_settings_platformer)(&settings));
    OK(FN(follow2d_init)(&side_view, &settings));
    OK(FN(rooms_init)(&rooms, NULL));
    OK(FN(map_init)(&map, NULL));
    OK(FN(split_screen_init)(&split, NULL));
    OK(FN(pixel_snap_init)(&snap, NULL));
    for (int step = 0; step < 2500; step++) {
        Number dt = step_time();
        if (step % 50 == 0) {
            player = pair(400, 400);
            OK(FN(follow2d_set_grounded)(&side_view, below(2) == 1));
            TYPE(Vec2) cursor = pair(300, 300);
            double factor = 1 + number(1) / 2;
            OK(FN(map_zoom_at)(&map, cursor, N(factor), viewport));
            OK(FN(map_fling)(&map, pair(400, 400)));
        }
        OK(FN(rooms_update)(&rooms, level, 2, player, dt, &bounds));
        OK(FN(follow2d_set_bounds)(&side_view, &bounds));
        OK(FN(follow2d_update)(&side_view, player, viewport, dt, &camera));
        OK(FN(bounds_confine)(&bounds, &camera, viewport, &camera));
        OK(FN(pixel_snap_update)(&snap, &camera, viewport, &player, &bounds, &camera));
        mix_camera2d(&camera);
        OK(FN(map_update)(&map, viewport, dt, &camera));
        mix_camera2d(&camera);
        OK(FN(split_screen_update)(&split, player, V2(0, 0), viewport, dt, halves));
        mix_camera2d(&halves[1]);
        OK(FN(split_screen_divider)(&split, &divider));
        MIX(divider.normal);
    }
}

int main(void) {
    basics();
    action();
    ride();
    platformer();
    printf("%08lx\n", (unsigned long)hash);
    return EXIT_SUCCESS;
}
