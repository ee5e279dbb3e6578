// Each row of docs/engines.md, against the GLM functions that it names.

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "camrig.hpp"
#include "check.h"

namespace {

using camrig::DepthRange, camrig::Handedness, camrig::UpAxis;

struct World {
    camrig::Space space;
    glm::vec3 right, up, forward;
};

const World worlds[] = {
    {{UpAxis::y, Handedness::right, 1}, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
    {{UpAxis::y, Handedness::left, 1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{UpAxis::z, Handedness::right, 1}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{UpAxis::z, Handedness::left, 100}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}},
};

struct Api {
    DepthRange depth_range;
    bool flip_y;
};

const Api opengl{DepthRange::minus_one_to_one, false};
const Api vulkan{DepthRange::zero_to_one, true};
const Api direct3d{DepthRange::zero_to_one, false};

constexpr float width = 1600, height = 900, aspect = width / height, near_plane = 0.5f, far_plane = 80;
const float fov = glm::radians(50.0f);
const glm::vec3 eye{3, 4, -5}, target{-1, 0.5f, 2};

bool is_near(glm::vec4 ours, glm::vec4 theirs, float tolerance = 1e-5f) {
    return glm::length(ours - theirs) <= tolerance * glm::max(1.0f, glm::length(theirs));
}

bool is_near(glm::vec3 ours, glm::vec3 theirs) { return is_near(glm::vec4(ours, 0), glm::vec4(theirs, 0)); }

bool is_near(glm::mat4 ours, glm::mat4 theirs) {
    for (int column = 0; column < 4; column++) {
        if (!is_near(ours[column], theirs[column])) return false;
    }
    return true;
}

bool is_right_handed(const World &world) { return world.space.handedness == Handedness::right; }

glm::mat4 glm_view(const World &world, glm::vec3 from, glm::vec3 to) {
    return is_right_handed(world) ? glm::lookAtRH(from, to, world.up) : glm::lookAtLH(from, to, world.up);
}

glm::mat4 glm_projection(const World &world, const Api &api, bool is_perspective, float from, float to) {
    const int row = (is_right_handed(world) ? 0 : 2) + (api.depth_range == DepthRange::zero_to_one ? 0 : 1);
    const std::array perspectives{glm::perspectiveRH_ZO<float>, glm::perspectiveRH_NO<float>,
                                  glm::perspectiveLH_ZO<float>, glm::perspectiveLH_NO<float>};
    const std::array orthos{glm::orthoRH_ZO<float>, glm::orthoRH_NO<float>, glm::orthoLH_ZO<float>,
                            glm::orthoLH_NO<float>};
    glm::mat4 projection = is_perspective ? perspectives[row](fov, aspect, from, to)
                                          : orthos[row](-6 * aspect, 6 * aspect, -6, 6, from, to);
    if (api.flip_y) projection[1][1] *= -1;
    return projection;
}

camrig::View our_view(const World &world, camrig::ViewOptions options, const Api &api, bool is_perspective) {
    camrig::Lens lens;
    lens.projection = is_perspective ? camrig::Projection::perspective : camrig::Projection::orthographic;
    lens.fov_degrees = 50, lens.ortho_size = 6, lens.near_plane = near_plane, lens.far_plane = far_plane;
    options.depth_range = api.depth_range, options.flip_y = api.flip_y;
    return *camrig::Camera::look_at_with(eye, target, {}, lens, world.space)->view_with(width, height, options);
}

void matrices_and_pixels_match(const World &world, const Api &api, bool is_perspective) {
    camrig::View view = our_view(world, {}, api, is_perspective);
    glm::mat4 look = glm_view(world, eye, target);
    glm::mat4 projection = glm_projection(world, api, is_perspective, near_plane, far_plane);
    EXPECT(is_near(view.view_matrix(), look));
    EXPECT(is_near(view.projection_matrix(), projection));
    EXPECT(is_near(view.view_projection(), projection * look));
    EXPECT(is_near(view.inverse_view_projection(), glm::inverse(glm::dmat4(projection) * glm::dmat4(look))));

    // GLM counts pixels from clip space's -Y, which is the bottom unless Y is flipped.
    glm::vec3 point{0, 2, 1};
    glm::vec3 window = glm::project(point, look, projection, glm::vec4(0, 0, width, height));
    glm::vec2 pixel = **view.project(point);
    EXPECT(glm::distance(pixel, {window.x, api.flip_y ? window.y : height - window.y}) < 0.01f);

    camrig::ViewOptions reversed;
    reversed.reversed_depth = true;
    EXPECT(is_near(our_view(world, reversed, api, is_perspective).projection_matrix(),
                   glm_projection(world, api, is_perspective, far_plane, near_plane)));
}

void an_infinite_far_plane_and_an_off_centre_lens_match() {
    camrig::ViewOptions options;
    options.infinite_far = true;
    EXPECT(is_near(our_view(worlds[0], options, opengl, true).projection_matrix(),
                   glm::infinitePerspective(fov, aspect, near_plane)));
    camrig::Lens lens = *camrig::Lens::off_center(-1, 3, -2, 1, 2, 50, camrig::Projection::perspective);
    EXPECT(is_near(camrig::Camera::look_at(eye, target, lens)->view(width, height)->projection_matrix(),
                   glm::frustumRH_ZO(-1.0f, 3.0f, -2.0f, 1.0f, 2.0f, 50.0f)));
}

void a_rig_works_in_the_hosts_axes(const World &world) {
    camrig::Follow follow = *camrig::Follow::create(*camrig::FollowSettings::for_space(world.space));
    glm::vec3 behind = 0.5f * world.right + 1.6f * world.up - 4.8f * world.forward;
    EXPECT(is_near(follow.update({}, 0)->position, behind * world.space.units_per_meter));

    // Moving the mouse right and down turns 30 degrees right and 20 down.
    follow.look(60, 40).value();
    camrig::Camera camera = *follow.update({}, 0);
    float yaw = glm::radians(30.0f), pitch = glm::radians(20.0f);
    glm::vec3 level = world.forward * glm::cos(yaw) + world.right * glm::sin(yaw);
    glm::vec3 ahead = level * glm::cos(pitch) - world.up * glm::sin(pitch);
    glm::quat rotation = camera.rotation;
    EXPECT(is_near(rotation * world.forward, ahead));
    EXPECT(is_near(camera.view(width, height)->view_matrix(), glm_view(world, camera.position, camera.focus)));
    if (world.space.up_axis == UpAxis::y) {
        glm::quat theirs = is_right_handed(world) ? glm::quatLookAtRH(ahead, world.up) : glm::quatLookAtLH(ahead, world.up);
        EXPECT(is_near(glm::mat4_cast(rotation), glm::mat4_cast(theirs)));
    }
}

} // namespace

int main() {
    for (const World &world : worlds) {
        a_rig_works_in_the_hosts_axes(world);
        for (const Api &api : {opengl, vulkan, direct3d}) {
            matrices_and_pixels_match(world, api, true);
            matrices_and_pixels_match(world, api, false);
        }
    }
    an_infinite_far_plane_and_an_off_centre_lens_match();
}
