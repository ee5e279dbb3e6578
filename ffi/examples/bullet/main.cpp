// A follow camera in a Z-up Bullet world. A character walks through corridors and doorways while
// the mouse swings, and Bullet checks each frame that the near plane is in no wall.
//
//   corridors [RUN.csv]    also records the run, for the Python package to replay and tune

#include <cmath>
#include <cstdio>

#include "level.hpp"
#include "sphere_cast.hpp"

namespace {

constexpr float dt = 1 / 60.0f;
constexpr int max_frames = 3000;

/// Whether any of the pyramid from the eye to the near plane is in a wall.
bool is_clipping(btCollisionWorld &world, const camrig::View &view) {
    auto corners = view.frustum_corners();
    btConvexHullShape pyramid;
    pyramid.setMargin(0);
    pyramid.addPoint(view.eye());
    for (int corner = 0; corner < 4; corner++) pyramid.addPoint(corners[corner]);
    return overlaps_level(world, pyramid, btTransform::getIdentity(), 0);
}

/// Whether a wall stands between two points.
bool is_hidden(btCollisionWorld &world, const btVector3 &from, const btVector3 &to) {
    btCollisionWorld::ClosestRayResultCallback ray(from, to);
    ray.m_collisionFilterMask = btBroadphaseProxy::StaticFilter;
    if (from != to) world.rayTest(from, to, ray);
    return ray.hasHit();
}

} // namespace

int main(int argc, char **argv) {
    camrig::check_abi().value();
    std::FILE *run = argc > 1 ? std::fopen(argv[1], "w") : nullptr;
    if (argc > 1 && !run) return std::perror(argv[1]), 2;
    if (run) std::fputs("# camrig run 1\ndt,target_x,target_y,target_z,look_dx,look_dy\n", run);

    camrig::Space z_up{camrig::UpAxis::z, camrig::Handedness::right, 1};
    camrig::FollowSettings settings = *camrig::FollowSettings::for_space(z_up);
    settings.arm_length = 3;
    settings.margin = 0.05f;
    camrig::Follow follow = *camrig::Follow::create(settings);
    // The same camera with no obstacles shows that the checks can fail.
    camrig::Follow ghost = follow;

    Game game;
    int frames = 0, clipped = 0, cut_off = 0, ghost_clipped = 0;
    for (const btVector3 &goal : Game::route) {
        while (!game.walk_toward(goal, dt)) {
            if (++frames > max_frames) return std::fputs("The character is stuck.\n", stderr), 1;
            btVector3 feet = game.feet();
            float dx = 9 * std::sin(frames * 0.011f), dy = 4 * std::cos(frames * 0.037f);

            follow.look(dx, dy).value();
            camrig::Camera camera =
                *follow.update(feet, dt, [&](const camrig::Sweep &sweep) { return sphere_cast(game.world, sweep); });
            camrig::View view = *camera.view(3440, 1440);

            // Nine digits bring a float back exactly.
            if (run) std::fprintf(run, "%.9g,%.9g,%.9g,%.9g,%.9g,%.9g\n", dt, feet.x(), feet.y(), feet.z(), dx, dy);

            clipped += is_clipping(game.world, view);
            cut_off += camera.started_inside ||
                       is_hidden(game.world, feet + btVector3(0, 0, settings.chest_height), camera.focus) ||
                       is_hidden(game.world, camera.focus, camera.position);
            ghost.look(dx, dy).value();
            ghost_clipped += is_clipping(game.world, *ghost.update(feet, dt)->view(3440, 1440));
        }
    }
    if (run && std::fclose(run) != 0) return std::perror(argv[1]), 2;

    std::printf("%d frames: the near plane was in a wall on %d, and the camera was cut off on %d.\n", frames,
                clipped, cut_off);
    std::printf("With no obstacles, the near plane was in a wall on %d.\n", ghost_clipped);
    return clipped == 0 && cut_off == 0 && ghost_clipped > 0 ? 0 : 1;
}
