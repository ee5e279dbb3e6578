// Prints one line a round for each row: its name, our nanoseconds, and the peer's if it has one.

#define GLM_FORCE_DEPTH_ZERO_TO_ONE
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <random>
#include <vector>

#include "camrig.h"

namespace {

constexpr int rounds = 31;
constexpr CamrigVec2 viewport{1920, 1080};

struct Input {
    float dx, dy;
    CamrigVec3 target;
    float dt;
};

// Makes the compiler assume that the value is read and changed.
template <class T>
void consume(T &value) {
    asm volatile("" : : "r"(&value) : "memory");
}

void check(const CamrigError *error) {
    if (error) {
        std::fprintf(stderr, "%s\n", camrig_error_message(error));
        std::exit(1);
    }
}

// The follow frame by hand on GLM, with the lens cached and a rigid inverse.
struct Peer {
    float yaw = 0, pitch = 0;
    glm::vec3 smoothed{0};
    glm::mat4 projection = glm::perspective(glm::radians(60.0f), 16.0f / 9, 0.1f, 1000.0f);
    glm::mat4 inverse_projection = glm::inverse(projection);
    glm::mat4 view_projection{1}, inverse{1};

    void operator()(const Input &input) {
        yaw -= 0.5f * input.dx;
        yaw += yaw < -180 ? 360.0f : yaw > 180 ? -360.0f : 0.0f;
        pitch = glm::clamp(pitch - 0.5f * input.dy, -90.0f, 45.0f);
        glm::vec3 target(input.target.x, input.target.y, input.target.z);
        smoothed = glm::mix(target, smoothed, std::exp(-6 * input.dt));
        glm::mat3 axes = glm::mat3_cast(glm::angleAxis(glm::radians(yaw), glm::vec3(0, 1, 0)) *
                                        glm::angleAxis(glm::radians(pitch), glm::vec3(1, 0, 0)));
        glm::vec3 eye = smoothed + glm::vec3(0, 1.6f, 0) + axes[0] * 0.5f + axes[2] * 4.8f;
        glm::mat4 world(axes), view(glm::transpose(axes));
        world[3] = glm::vec4(eye, 1);
        view[3] = glm::vec4(-(eye * axes), 1);
        view_projection = projection * view;
        inverse = world * inverse_projection;
    }
};

// The end of every 3D frame.
struct Screen {
    CamrigCamera camera;
    CamrigView view;
    CamrigMatrices matrices;

    Screen() {
        check(camrig_camera_flat(nullptr, &camera));
        check(camrig_camera_view(&camera, viewport.x, viewport.y, &view));
    }
    void show() {
        check(camrig_view_set_camera(&view, &camera));
        check(camrig_view_matrices(&view, &matrices));
    }
};

// The end of every 2D frame.
struct Screen2d {
    CamrigCamera2d camera;
    CamrigAffine transform, inverse;

    void show() {
        CamrigCanvas canvas;
        check(camrig_camera2d_canvas(&camera, viewport.x, viewport.y, &canvas));
        check(camrig_canvas_transform(&canvas, &transform));
        check(camrig_canvas_inverse_transform(&canvas, &inverse));
    }
};

struct Follow : Screen {
    CamrigFollow rig;

    Follow() { check(camrig_follow_init(&rig, nullptr)); }
    void operator()(const Input &input) {
        check(camrig_follow_look(&rig, input.dx, input.dy));
        check(camrig_follow_update(&rig, input.target, input.dt, nullptr, &camera));
        show();
    }
};

struct FollowView : Follow {
    void operator()(const Input &input) {
        check(camrig_follow_look(&rig, input.dx, input.dy));
        check(camrig_follow_update_view(&rig, &view, input.target, input.dt, nullptr, &matrices));
    }
};

// Two live rigs, a blend, shake, and collision with the ground and seven pillars.
struct Directed : Follow {
    CamrigOrbit orbit;
    CamrigDirector director;
    CamrigShake shake;
    CamrigConfiner confiner;
    CamrigShape shapes[8];
    uint32_t live = 1;

    Directed() {
        check(camrig_orbit_init(&orbit, nullptr));
        check(camrig_director_init(&director, nullptr));
        check(camrig_shake_init(&shake, nullptr));
        check(camrig_confiner_init(&confiner, nullptr));
        check(camrig_shape_plane({0, 1, 0}, 0, &shapes[0]));
        for (int index = 1; index < 8; index++) {
            float turn = glm::radians(50.0f * index);
            CamrigQuat rotation{0, std::sin(turn / 2), 0, std::cos(turn / 2)};
            check(camrig_shape_cuboid({23 * std::sin(turn), 2, 23 * std::cos(turn)}, {2, 3, 1}, rotation, &shapes[index]));
        }
    }
    void operator()(const Input &input) {
        bool is_settled;
        check(camrig_director_is_settled(&director, &is_settled));
        if (is_settled) {
            check(camrig_director_activate(&director, live ^= 1));
            check(camrig_shake_add_trauma(&shake, 1));
        }
        CamrigCamera cameras[2];
        CamrigObstacles level{shapes, 8, nullptr, nullptr};
        check(camrig_follow_look(&rig, input.dx, input.dy));
        check(camrig_orbit_set_target(&orbit, {input.target.x, input.target.y + 1.6f, input.target.z}));
        check(camrig_follow_update(&rig, input.target, input.dt, nullptr, &cameras[0]));
        check(camrig_orbit_update(&orbit, input.dt, &cameras[1]));
        check(camrig_director_update(&director, cameras, 2, input.dt, &camera));
        check(camrig_shake_update(&shake, &camera, input.dt, &camera));
        check(camrig_confiner_update(&confiner, &camera, input.dt, &level, &camera));
        show();
    }
};

struct Orbit : Screen {
    CamrigOrbit rig;

    Orbit() {
        CamrigOrbitSettings settings = camrig_orbit_settings_default();
        settings.half_life = 0.05f;
        check(camrig_orbit_init(&rig, &settings));
    }
    void operator()(const Input &input) {
        check(camrig_orbit_orbit(&rig, input.dx, input.dy));
        check(camrig_orbit_update(&rig, input.dt, &camera));
        show();
    }
};

struct Tactics : Screen {
    CamrigTactics rig;

    Tactics() { check(camrig_tactics_init(&rig, nullptr)); }
    void operator()(const Input &input) {
        bool is_gliding;
        check(camrig_tactics_is_gliding(&rig, &is_gliding));
        if (!is_gliding) check(camrig_tactics_glide_to(&rig, input.target));
        check(camrig_tactics_orbit(&rig, input.dx, input.dy));
        check(camrig_tactics_update(&rig, input.dt, &camera));
        show();
    }
};

struct Scene : Screen {
    CamrigScene scene;
    CamrigTransform transform = camrig_transform_default();
    uint32_t parent, child;

    Scene() {
        CamrigLens lens = camrig_lens_default();
        check(camrig_scene_init(&scene, nullptr));
        check(camrig_scene_add(&scene, nullptr, nullptr, &parent));
        check(camrig_scene_add(&scene, &parent, nullptr, &child));
        check(camrig_scene_set_camera(&scene, child, &lens));
    }
    void operator()(const Input &input) {
        bool found;
        transform.position = input.target;
        check(camrig_scene_set_transform(&scene, parent, &transform));
        check(camrig_scene_active_camera(&scene, &camera, &found));
        show();
    }
};

constexpr CamrigVec3 enemy{3, 1, 4};

// A rig whose frame is one call.
template <class Rig, auto init, auto step, class End = Screen>
struct Simple : End {
    Rig rig;

    Simple() { check(init(&rig, nullptr)); }
    void operator()(const Input &input) {
        check(step(&rig, input, &this->camera));
        this->show();
    }
};

const CamrigError *head(CamrigFirstPerson *rig, const Input &input, CamrigCamera *out) {
    check(camrig_first_person_look(rig, input.dx, input.dy));
    return camrig_first_person_update(rig, input.target, input.dt, out);
}

const CamrigError *duel(CamrigLockOn *rig, const Input &input, CamrigCamera *out) {
    return camrig_lock_on_update(rig, input.target, &enemy, viewport, input.dt, nullptr, out);
}

const CamrigError *pair(CamrigGroup *rig, const Input &input, CamrigCamera *out) {
    CamrigBoundingSphere members[] = {{input.target, 1}, {enemy, 1}};
    return camrig_group_update(rig, members, 2, viewport, input.dt, out);
}

const CamrigError *watch(CamrigAim *rig, const Input &input, CamrigCamera *out) {
    return camrig_aim_update(rig, enemy, input.target, viewport, input.dt, out);
}

const CamrigError *lay_rail(CamrigRail *rig, const CamrigRailSettings *settings) {
    CamrigRailPoint corners[] = {{{25, 3, 0}, 5}, {{0, 4, 25}, 5}, {{-25, 3, 0}, 5}, {{0, 4, -25}, 5}};
    check(camrig_rail_init(rig, settings));
    return camrig_rail_set_points(rig, corners, 4, true);
}

const CamrigError *ride(CamrigRail *rig, const Input &input, CamrigCamera *out) {
    return camrig_rail_update(rig, input.target, input.dt, out);
}

const CamrigError *scroll(CamrigFollow2d *rig, const Input &input, CamrigCamera2d *out) {
    return camrig_follow2d_update(rig, {input.target.x * 100, input.target.z * 100}, viewport, input.dt, out);
}

const CamrigError *browse(CamrigMap *rig, const Input &input, CamrigCamera2d *out) {
    check(camrig_map_drag(rig, input.dx, input.dy));
    check(camrig_map_zoom_at(rig, {400, 300}, 1 + input.target.y, viewport));
    return camrig_map_update(rig, viewport, input.dt, out);
}

const CamrigError *part(CamrigSplitScreen *rig, const Input &input, CamrigCamera2d *out) {
    CamrigCamera2d both[2];
    CamrigVec2 second{input.target.x * 100, input.target.z * 100 + 1800};
    const CamrigError *error = camrig_split_screen_update(rig, {0, 0}, second, viewport, input.dt, both);
    *out = both[1];
    return error;
}

struct CameraRect : Screen2d {
    CamrigCameraRect rig;

    CameraRect() {
        CamrigCameraRectSettings settings = camrig_camera_rect_settings_default();
        settings.half_life = 0.1f;
        check(camrig_camera_rect_init(&rig, &settings));
    }
    void operator()(const Input &input) {
        check(camrig_camera_rect_update(&rig, {input.target.x, input.target.z}, viewport, input.dt, &camera));
        show();
    }
};

std::mt19937 engine(1);

float jitter(float reach) { return std::uniform_real_distribution<float>(-reach, reach)(engine); }

struct MultiTarget : Screen2d {
    CamrigMultiTarget rig;
    std::vector<CamrigVec2> points;

    explicit MultiTarget(size_t count) : points(count) {
        check(camrig_multi_target_init(&rig, nullptr));
        for (CamrigVec2 &point : points) point = {jitter(450), jitter(450)};
    }
    void operator()(const Input &input) {
        points[0] = {input.target.x * 100, input.target.z * 100};
        check(camrig_multi_target_update(&rig, points.data(), points.size(), viewport, input.dt, &camera));
        show();
    }
};

std::vector<Input> inputs;

template <class Frame>
double nanoseconds(Frame &&frame, size_t frames) {
    auto start = std::chrono::steady_clock::now();
    for (size_t index = 0; index < frames; index++) {
        frame(inputs[index % 1024]);
        consume(frame);
    }
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() / frames;
}

bool same_picture() {
    FollowView ours;
    Peer peer;
    for (const Input &input : inputs) ours(input), peer(input);
    for (int step = 0; step < 2; step++) ours({0, 0, {1, 2, 3}, 100}), peer({0, 0, {1, 2, 3}, 100});
    bool same = true;
    for (int index = 0; index < 16; index++) {
        int column = index / 4, row = index % 4;
        same &= std::abs(ours.matrices.view_projection.columns[column][row] - peer.view_projection[column][row]) < 0.01f;
        same &= std::abs(ours.matrices.inverse_view_projection.columns[column][row] - peer.inverse[column][row]) < 0.05f;
    }
    return same;
}

}  // namespace

int main() {
    for (int frame = 0; frame < 1024; frame++) {
        float angle = frame * glm::two_pi<float>() / 1024;
        CamrigVec3 target{20 * std::sin(angle), jitter(0.02f), 20 * std::cos(angle)};
        inputs.push_back({3 + jitter(20), jitter(8), target, 1 / 60.0f + jitter(0.004f)});
    }
    if (!same_picture()) return std::fputs("the two show different pictures\n", stderr), 1;
    for (int round = 0; round < rounds; round++) {
        std::printf("c-frame %f %f\n", nanoseconds(FollowView(), 100000), nanoseconds(Peer(), 100000));
        std::printf("c-follow %f\n", nanoseconds(Follow(), 50000));
        std::printf("c-directed %f\n", nanoseconds(Directed(), 20000));
        std::printf("c-orbit %f\n", nanoseconds(Orbit(), 50000));
        std::printf("c-tactics %f\n", nanoseconds(Tactics(), 50000));
        std::printf("c-camera-rect %f\n", nanoseconds(CameraRect(), 50000));
        std::printf("c-scene %f\n", nanoseconds(Scene(), 50000));
        std::printf("c-first-person %f\n", nanoseconds(Simple<CamrigFirstPerson, camrig_first_person_init, head>(), 20000));
        std::printf("c-lock-on %f\n", nanoseconds(Simple<CamrigLockOn, camrig_lock_on_init, duel>(), 20000));
        std::printf("c-group %f\n", nanoseconds(Simple<CamrigGroup, camrig_group_init, pair>(), 20000));
        std::printf("c-aim %f\n", nanoseconds(Simple<CamrigAim, camrig_aim_init, watch>(), 20000));
        std::printf("c-rail %f\n", nanoseconds(Simple<CamrigRail, lay_rail, ride>(), 20000));
        std::printf("c-follow2d %f\n", nanoseconds(Simple<CamrigFollow2d, camrig_follow2d_init, scroll, Screen2d>(), 20000));
        std::printf("c-map %f\n", nanoseconds(Simple<CamrigMap, camrig_map_init, browse, Screen2d>(), 20000));
        std::printf("c-split-screen %f\n", nanoseconds(Simple<CamrigSplitScreen, camrig_split_screen_init, part, Screen2d>(), 20000));
        for (size_t count : {2, 100, 10000}) {
            std::printf("c-multi-target-%zu %f\n", count, nanoseconds(MultiTarget(count), 500000 / (count + 8)));
        }
    }
}
