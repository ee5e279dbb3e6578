// The game's side: a Z-up Bullet world of rooms, corridors and doorways, and a capsule that walks.

#pragma once

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletDynamicsCommon.h>

#include <deque>

class Game {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btGhostPairCallback ghost_pairs;
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    std::deque<btBoxShape> shapes;
    std::deque<btCollisionObject> bodies;
    // 1.8 m tall, and wider than the camera's probe.
    btCapsuleShapeZ capsule{0.35f, 1.1f};
    btPairCachingGhostObject hero;
    btKinematicCharacterController controller{&hero, &capsule, 0.2f, {0, 0, 1}};

  public:
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

    /// From the first room, through its doorway, round the corridor's corner, to the pillared hall.
    static inline const btVector3 route[] = {{-2.4f, -2.4f, 0}, {0, 1, 0},      {0, 10.2f, 0}, {9, 10.2f, 0},
                                             {10, 12.4f, 0},    {13.4f, 12.4f, 0}, {13.4f, 8, 0}, {9, 8, 0},
                                             {9, 10.2f, 0},     {0, 10.2f, 0},  {0, 0, 0}};

    Game() {
        add_box({-4, -4, -1}, {15, 14, 0});
        add_box({-4, -4, 3}, {15, 14, 4});
        // The first room, with a doorway 1.1 m wide and 2.1 m high.
        add_box({-3.2f, -3.2f, 0}, {-3, 3.2f, 3});
        add_box({3, -3.2f, 0}, {3.2f, 3.2f, 3});
        add_box({-3, -3.2f, 0}, {3, -3, 3});
        add_box({-3, 3, 0}, {-0.55f, 3.2f, 3});
        add_box({0.55f, 3, 0}, {3, 3.2f, 3});
        add_box({-0.55f, 3, 2.1f}, {0.55f, 3.2f, 3});
        // A corridor 1.6 m wide that turns right, under a low beam.
        add_box({-1, 3.2f, 0}, {-0.8f, 11.2f, 3});
        add_box({0.8f, 3.2f, 0}, {1, 9.4f, 3});
        add_box({-0.8f, 11, 0}, {8, 11.2f, 3});
        add_box({1, 9.2f, 0}, {8, 9.4f, 3});
        add_box({4, 9.4f, 2.05f}, {4.3f, 11, 3});
        // The hall, its doorway and its pillar.
        add_box({8, 7, 0}, {8.2f, 9.65f, 3});
        add_box({8, 10.75f, 0}, {8.2f, 13.4f, 3});
        add_box({8, 9.65f, 2.1f}, {8.2f, 10.75f, 3});
        add_box({8.2f, 7, 0}, {14.2f, 7.2f, 3});
        add_box({8.2f, 13.2f, 0}, {14.2f, 13.4f, 3});
        add_box({14, 7.2f, 0}, {14.2f, 13.2f, 3});
        add_box({11, 9.9f, 0}, {11.6f, 10.5f, 3});

        broadphase.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs);
        hero.setCollisionShape(&capsule);
        hero.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        hero.setWorldTransform(btTransform(btQuaternion::getIdentity(), {0, 0, 0.95f}));
        world.addCollisionObject(&hero, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::AllFilter);
        controller.setGravity({0, 0, -9.8f});
        controller.setMaxPenetrationDepth(0.02f);
        world.addAction(&controller);
    }

    btVector3 feet() const { return hero.getWorldTransform().getOrigin() - btVector3(0, 0, 0.9f); }

    /// Walks toward a point at 3 m/s, and says whether the hero is there.
    bool walk_toward(const btVector3 &goal, float dt) {
        btVector3 way = (goal - feet()) * btVector3(1, 1, 0);
        if (way.length() < 0.1f) return true;
        controller.setWalkDirection(way.normalized() * 3 * dt);
        world.stepSimulation(dt, 0);
        return false;
    }

  private:
    void add_box(const btVector3 &min, const btVector3 &max) {
        btCollisionObject &body = bodies.emplace_back();
        body.setCollisionShape(&shapes.emplace_back((max - min) / 2));
        // A box's margin rounds its edges off.
        body.getCollisionShape()->setMargin(0.001f);
        body.setWorldTransform(btTransform(btQuaternion::getIdentity(), (min + max) / 2));
        world.addCollisionObject(&body, btBroadphaseProxy::StaticFilter,
                                 btBroadphaseProxy::AllFilter ^ btBroadphaseProxy::StaticFilter);
    }
};
