/* Plays run.inc with the exported settings in tuned.h, and prints what Python calls trace.hash. */

#include <stdio.h>

#include "tuned.h"

#ifdef FIXED
#define TYPE(name) CamrigFixed##name
#define FOLLOW(verb) camrig_fixed_follow_##verb
#define NUMBER(x) CAMRIG_FIXED(x)
#else
#define TYPE(name) Camrig##name
#define FOLLOW(verb) camrig_follow_##verb
#define NUMBER(x) ((float)(x))
#endif

static const struct Frame {
    double dt, x, y, z, look_dx, look_dy, stick_x, stick_y, start_yaw, start_pitch;
} frames[] = {
#include "run.inc"
};

static uint32_t crc32(uint32_t crc, const void *data, size_t size) {
    const unsigned char *bytes = data;
    crc = ~crc;
    while (size--) {
        crc ^= *bytes++;
        for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xEDB88320u : 0);
    }
    return ~crc;
}

int main(void) {
    TYPE(FollowSettings) settings = tuned_settings();
    TYPE(Follow) rig;
    if (FOLLOW(init)(&rig, &settings) ||
        FOLLOW(set_angles)(&rig, NUMBER(frames[0].start_yaw), NUMBER(frames[0].start_pitch))) {
        return 1;
    }
    uint32_t hash = 0;
    for (size_t index = 0; index < sizeof frames / sizeof *frames; index++) {
        struct Frame it = frames[index];
        TYPE(Vec3) target = {NUMBER(it.x), NUMBER(it.y), NUMBER(it.z)};
        TYPE(Camera) camera;
        if (FOLLOW(look)(&rig, NUMBER(it.look_dx), NUMBER(it.look_dy)) ||
            FOLLOW(stick)(&rig, NUMBER(it.stick_x), NUMBER(it.stick_y), NUMBER(it.dt)) ||
            FOLLOW(update)(&rig, target, NUMBER(it.dt), NULL, &camera)) {
            return 1;
        }
        hash = crc32(hash, &camera.position, sizeof camera.position);
        hash = crc32(hash, &camera.rotation, sizeof camera.rotation);
    }
    printf("%08x\n", (unsigned)hash);
    return 0;
}
