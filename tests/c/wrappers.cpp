// camrig.hpp: each shape of call, in both scalars, and the hosts' types that it takes.

#include <LinearMath/btQuaternion.h>

#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <vector>

#include "camrig.hpp"
#include "check.h"

#ifdef FIXED
namespace rig = camrig::fixed;
using Real = camrig::Fixed;
#else
namespace rig = camrig;
using Real = float;
#endif
using camrig::ErrorKind;

namespace {

bool is_near(Real value, double expected) { return std::abs(static_cast<double>(value) - expected) < 1e-3; }

template <class Outcome> bool is_refused(const Outcome &outcome, ErrorKind kind, std::string_view field) {
    return !outcome && outcome.error().kind() == kind && outcome.error().field() == field;
}

void a_rig_is_a_value_that_starts_at_its_defaults() {
    EXPECT(bool(camrig::check_abi()));
    rig::Follow follow;
    rig::Follow snapshot = follow;
    follow.look(180, 0).value();
    EXPECT(is_near(follow.yaw(), -90) && is_near(snapshot.yaw(), 0));
    rig::Vec3 eye = snapshot.update({0, 0, 0}, 0)->position;
    EXPECT(is_near(eye.x, 0.5) && is_near(eye.y, 1.6) && is_near(eye.z, 4.8));
    static_assert(!std::is_default_constructible_v<rig::View>, "only a call can fill a view in");
}

void an_error_names_its_field_and_changes_nothing() {
    rig::Follow follow;
    rig::FollowSettings settings;
    settings.arm_length = -1;
    EXPECT(is_refused(rig::Follow::create(settings), ErrorKind::out_of_range, "arm_length"));
    settings.arm_length = 2;
    settings.lens.projection = static_cast<camrig::Projection>(99);
    EXPECT(is_refused(follow.set_settings(settings), ErrorKind::out_of_range, "projection"));
    EXPECT(is_near(follow.settings().arm_length, 4.8));
    EXPECT(is_refused(rig::ease(0, static_cast<camrig::Easing>(99)), ErrorKind::out_of_range, "easing"));
    EXPECT(is_refused(rig::Camera().view(0, 10), ErrorKind::empty_viewport, "width"));
    EXPECT(is_near(rig::half_life_from_rate(-1).value_or(7), 7));
}

rig::Hit wall_at_two(const rig::Sweep &sweep) {
    return sweep.direction.z == Real(1) ? rig::Hit::at(2) : rig::Hit::clear();
}

void any_callable_or_shapes_are_obstacles() {
    auto depth = [](const rig::Obstacles &obstacles) { return rig::Follow().update({}, 0, obstacles)->position.z; };
    int sweeps = 0;
    EXPECT(is_near(depth([&](const rig::Sweep &sweep) { return sweeps++, wall_at_two(sweep); }), 1.5) && sweeps == 2);
    EXPECT(is_near(depth(wall_at_two), 1.5) && is_near(depth(&wall_at_two), 1.5));
    EXPECT(is_near(depth([left = 1](auto &) mutable { return left-- ? rig::Hit::clear() : rig::Hit::at(1); }), 0.5));

    // Less the margin, and the default probe's radius.
    std::vector<rig::Shape> shapes{*rig::Shape::plane({0, 0, -1}, -3)};
    EXPECT(is_near(depth(shapes), 3 - 0.5 - 0.2355) && is_near(depth({shapes, wall_at_two}), 1.5));

    rig::Follow follow;
    auto refused = follow.update({}, 0, [](auto &) { return rig::Hit::at(-1); });
    EXPECT(is_refused(refused, ErrorKind::bad_sweep, "obstacles"));
#ifndef FIXED
    refused = follow.update({}, 0, [](auto &) { return rig::Hit::at(NAN); });
    EXPECT(is_refused(refused, ErrorKind::bad_sweep, "obstacles"));
#endif
    EXPECT(is_near(follow.update({9, 0, 0}, 0)->position.x, 9.5));
}

struct UpperCaseVector {
    double X, Y, Z;
};

void hosts_vectors_go_in_and_out() {
    rig::Follow follow;
    follow.set_angles(60, 0).value();
    rig::Camera camera = *follow.update(glm::vec3(1, 2, 3), 0);
    glm::vec3 eye = camera.position;
    glm::quat turn = camera.rotation;
    EXPECT(is_near(eye.y, 3.6) && is_near(turn.y, 0.5) && is_near(turn.w, std::sqrt(0.75)));
    eye = camera.focus;
    EXPECT(is_near(eye.x, 1.25) && is_near(camera.focus.as<glm::dvec3>().x, 1.25));

    btVector3 bullet_eye = camera.position;
    btQuaternion bullet_turn = camera.rotation;
    EXPECT(is_near(bullet_eye.y(), 3.6) && is_near(bullet_turn.y(), 0.5));
    EXPECT(is_near(rig::Quat(bullet_turn).y, 0.5) && is_near(rig::Quat(turn).w, std::sqrt(0.75)));
    UpperCaseVector upper = rig::Vec3(btVector3(1, 2, 3));
    EXPECT(upper.Z == 3 && is_near(rig::Vec3(upper).y, 2));

    static_assert(!std::is_convertible_v<glm::vec4, rig::Vec3> && !std::is_convertible_v<glm::vec3, rig::Vec2>);
    static_assert(!std::is_convertible_v<btVector3, rig::Quat> && !std::is_convertible_v<rig::Vec3, glm::vec2>);

    glm::mat4 matrix = camera.view(100, 100)->view_matrix();
    EXPECT(std::abs(camrig::eye_from_view_matrix(matrix)->y - 3.6) < 1e-3);
}

void optional_arguments_and_results_cross() {
    rig::Camera rolled = *rig::Camera::look_at_with({0, 0, 5}, {}, glm::vec3(1, 0, 0));
    EXPECT(is_near(rolled.up()->x, 1));
    rig::View view = *rolled.view(200, 100);
    EXPECT(is_near(view.project({})->value().x, 100) && !view.project({0, 0, 9})->has_value());

    rig::Space decimetres{camrig::UpAxis::z, camrig::Handedness::right, 10};
    EXPECT(is_near(rig::Camera::create({}, {0, 0, 0, 1}, {}, decimetres)->lens.far_plane, 10000));
    rig::FollowSettings settings = *rig::FollowSettings::for_space(decimetres);
    settings.probe_radius = 0.25;
    EXPECT(settings.probe_radius.is_set && is_near(settings.arm_length, 48));

    rig::Scene scene;
    std::optional<std::uint32_t> parent;
    parent = *scene.add(parent);
    EXPECT(scene.add(*parent) && is_refused(scene.add(*parent + 77), ErrorKind::not_found, "parent"));
}

void arrays_cross() {
    rig::View view = *rig::Camera::look_at({0, 0, 5}, {})->view(100, 100);
    EXPECT(is_near(view.frustum_corners()[0].z, 4.9));
    std::array<rig::BoundingSphere, 2> spheres{{{{0, 0, 0}, 1}, {{0, 0, 50}, 1}}};
    bool visible[2];
    view.frustum().sees_spheres(spheres, visible).value();
    EXPECT(visible[0] && !visible[1]);

    EXPECT(is_near(rig::MultiTarget().update({{0, 0}, {900, 40}}, {1280, 720}, 0)->center.x, 450));
    rig::TargetSet players = *rig::TargetSet::create(0);
    players.add(7, {{30, 40}, 0, 1, 1}).value();
    EXPECT(players.targets().size() == 1);
    EXPECT(is_near(rig::MultiTarget().update_with(players.targets(), {1280, 720}, 0)->center.y, 40));
#ifndef FIXED
    std::vector<glm::vec2> points{{0, 0}, {900, 40}};
    EXPECT(is_near(rig::MultiTarget().update(points, {1280, 720}, 0)->center.y, 20));
#endif
    static_assert(!std::is_convertible_v<std::vector<glm::dvec2>, camrig::Span<const rig::Vec2>>);
    static_assert(!std::is_convertible_v<std::vector<glm::ivec2>, camrig::Span<const rig::Vec2>>);
}

void settings_go_by_name() {
    rig::FollowSettings settings;
    settings.load("arm_length = 3").value();
    settings.set("offset", {1, 2, 3}).value();
    settings.set_text("projection", "orthographic").value();
    EXPECT(is_near(settings.offset.y, 2) && settings.lens.projection == camrig::Projection::orthographic);
    EXPECT(settings.get("arm_length")->values[0] == 3);
    camrig::Report report = settings.load("margn = 3");
    EXPECT(!report && std::strstr(report.message(), "the nearest is margin"));
    char text[4096];
    EXPECT(*settings.save(text) == *settings.save() && std::strstr(text, "arm_length = 3\n"));
}

/// What an inspector reads, it can write back, and no text was cut short.
template <class Settings> void every_setting_goes_out_and_back() {
    Settings settings;
    char before[8192], after[8192];
    settings.save(before).value();
    std::size_t index = 0;
    for (; auto it = settings.at(index); index++) {
        settings.set(it->name, {it->values, it->count}).value();
        EXPECT(std::string_view(it->help).back() == '.');
        if (it->kind == CAMRIG_SETTING_KIND_CHOICE) {
            settings.set_text(it->name, it->choices[static_cast<int>(it->values[0])]).value();
        }
    }
    settings.save(after).value();
    EXPECT(index > 0 && std::string_view(before) == after);
}

void fixed_numbers_round_and_saturate() {
    using camrig::Fixed;
    static_assert(Fixed(1.5).bits == 98304 && Fixed(-2).bits == -131072);
    static_assert(Fixed(40000).bits == INT32_MAX && Fixed(~0ull).bits == INT32_MAX && Fixed(-1e9).bits == INT32_MIN);
    EXPECT(Fixed(1.5) * 3 - 1 == 3.5 && (Fixed(7) / 2).round() == 4 && (-Fixed(0.25)).floor() == -1);
}

} // namespace

int main() {
    a_rig_is_a_value_that_starts_at_its_defaults();
    an_error_names_its_field_and_changes_nothing();
    any_callable_or_shapes_are_obstacles();
    hosts_vectors_go_in_and_out();
    optional_arguments_and_results_cross();
    arrays_cross();
    settings_go_by_name();
#define CHECK_RIG(Settings) every_setting_goes_out_and_back<rig::Settings>();
    CAMRIG_FOR_EACH_RIG_SETTINGS(CHECK_RIG)
    fixed_numbers_round_and_saturate();
}
