// camrig's sweep query, answered by Bullet. This file is all that a Bullet game needs to copy.

#pragma once

#include <btBulletCollisionCommon.h>

#include <camrig.hpp>

/// Whether a shape is more than `tolerance` deep in a static body.
inline bool overlaps_level(btCollisionWorld &world, btCollisionShape &shape, const btTransform &pose,
                           btScalar tolerance) {
    struct Deepest : btCollisionWorld::ContactResultCallback {
        btScalar depth = 0;
        btScalar addSingleResult(btManifoldPoint &point, const btCollisionObjectWrapper *, int, int,
                                 const btCollisionObjectWrapper *, int, int) override {
            return depth = btMax(depth, -point.getDistance());
        }
    } deepest;
    deepest.m_collisionFilterMask = btBroadphaseProxy::StaticFilter;
    btCollisionObject probe;
    probe.setCollisionShape(&shape);
    probe.setWorldTransform(pose);
    world.contactTest(&probe, deepest);
    return deepest.depth > tolerance;
}

/// Casts against static bodies only, which leaves out the followed character's capsule.
inline camrig::Hit sphere_cast(btCollisionWorld &world, const camrig::Sweep &sweep) {
    btSphereShape sphere(sweep.radius);
    btVector3 origin = sweep.origin, direction = sweep.direction;
    btTransform from(btQuaternion::getIdentity(), origin);
    btTransform to(btQuaternion::getIdentity(), origin + direction * sweep.reach);

    // Bullet's sweep does not report a start inside a body. Touching is not inside.
    if (overlaps_level(world, sphere, from, 0.002f)) return camrig::Hit::inside();

    btCollisionWorld::ClosestConvexResultCallback nearest(from.getOrigin(), to.getOrigin());
    nearest.m_collisionFilterMask = btBroadphaseProxy::StaticFilter;
    world.convexSweepTest(&sphere, from, to, nearest);
    return nearest.hasHit() ? camrig::Hit::at(nearest.m_closestHitFraction * sweep.reach) : camrig::Hit::clear();
}
