/* What the C tests share. Each is built twice: as it is, and with -DFIXED. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "camrig.h"

#ifdef FIXED
typedef CamrigFixed Number;
#define N(value) CAMRIG_FIXED(value)
#define TYPE(name) CamrigFixed##name
#define FN(name) camrig_fixed_##name
#else
typedef float Number;
#define N(value) ((float)(value))
#define TYPE(name) Camrig##name
#define FN(name) camrig_##name
#endif

#define V2(x, y) ((TYPE(Vec2)){N(x), N(y)})
#define V3(x, y, z) ((TYPE(Vec3)){N(x), N(y), N(z)})

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) expect_error(call, 0, "", __LINE__)
#define REFUSED(call, kind, field) expect_error(call, CAMRIG_ERROR_KIND_##kind, field, __LINE__)

static inline void expect(bool holds, const char *what, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: %s\n", line, what);
        exit(EXIT_FAILURE);
    }
}

static inline void expect_error(const CamrigError *error, uint32_t kind, const char *field, int line) {
    bool matches = camrig_error_kind(error) == kind && strcmp(camrig_error_field(error), field) == 0;
    expect(matches, camrig_error_message(error), line);
}
