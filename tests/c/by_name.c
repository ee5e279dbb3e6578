/* Presets in buffers, and settings by name. */

#include <math.h>

#include "check.h"

static CamrigMessage why;

static const CamrigError *load(TYPE(FollowSettings) *settings, const char *text) {
    return FN(follow_settings_load)(settings, text, strlen(text), &why);
}

static void a_preset_loads_from_a_buffer_with_no_nul(void) {
    const char text[] = "rig = 'follow'\nunits_per_meter = 10\narm_length = 35";
    TYPE(FollowSettings) settings;
    OK(FN(follow_settings_load)(&settings, text, sizeof text - 2, NULL));
    EXPECT(settings.arm_length == N(3) && settings.margin == N(5));
    OK(FN(follow_settings_load)(&settings, text, sizeof text, NULL));
    EXPECT(settings.arm_length == N(35));
    OK(FN(follow_settings_load)(&settings, NULL, 0, NULL));
    EXPECT(settings.arm_length == N(4.8));
}

static void a_bad_preset_names_its_key_and_changes_nothing(void) {
    TYPE(FollowSettings) settings = FN(follow_settings_default)();
    settings.margin = N(2);
    const char *cases[][2] = {
        {"arm_lenght = 3", "the nearest is arm_length"},
        {"arm_length = -1", "arm_length must be finite, at least 0"},
        {"rig = 'orbit'", "\"follow\" is needed"},
        {"arm_length = ", "line 1"},
        {"\xff", "UTF-8"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        REFUSED(load(&settings, cases[index][0]), OUT_OF_RANGE, "preset");
        EXPECT(strstr(why.text, cases[index][1]) && settings.margin == N(2));
    }
    REFUSED(FN(follow_settings_load)(&settings, NULL, 1, &why), BAD_POINTER, "text");
    REFUSED(load(NULL, ""), BAD_POINTER, "settings");

    /* Its error quotes the line and points into it, which is more than a message holds. */
    char long_key[2000];
    memset(long_key, 'k', sizeof long_key);
    strcpy(long_key + 1990, " = @");
    REFUSED(load(&settings, long_key), OUT_OF_RANGE, "preset");
    EXPECT(strlen(why.text) == sizeof why.text - 1);
    OK(load(&settings, ""));
    EXPECT(why.text[0] == 0);
}

static void a_saved_preset_loads_back(void) {
    TYPE(TacticsSettings) saved = FN(tactics_settings_default)(), loaded;
    saved.space.up_axis = CAMRIG_UP_AXIS_Z;
    size_t size;
    OK(FN(tactics_settings_save)(&saved, NULL, 0, &size));
    char *text = malloc(size + 1);
    REFUSED(FN(tactics_settings_save)(&saved, text, size, &size), FULL, "capacity");
    OK(FN(tactics_settings_save)(&saved, text, size + 1, &size));
    EXPECT(strlen(text) == size && strstr(text, "up_axis = \"z\""));
    OK(FN(tactics_settings_load)(&loaded, text, size, NULL));
    EXPECT(loaded.space.up_axis == CAMRIG_UP_AXIS_Z);
    free(text);
}

static void a_setting_describes_itself(void) {
    TYPE(FollowSettings) settings = FN(follow_settings_default)();
    CamrigSetting it;
    OK(FN(follow_settings_get)(&settings, "fov_degrees", &it));
    EXPECT(it.kind == CAMRIG_SETTING_KIND_NUMBER && it.count == 1 && it.values[0] == 60);
    EXPECT(it.min == 0.1 && it.max == 179 && strcmp(it.unit, "deg") == 0 && strstr(it.help, "vertical"));
    OK(FN(follow_settings_get)(&settings, "offset", &it));
    EXPECT(it.kind == CAMRIG_SETTING_KIND_VECTOR && it.count == 3 && it.values[1] == 1.6 && it.max == INFINITY);
    OK(FN(follow_settings_get)(&settings, "probe_radius", &it));
    EXPECT(it.kind == CAMRIG_SETTING_KIND_OPTIONAL && it.count == 0);
    OK(FN(follow_settings_at)(&settings, 0, &it));
    EXPECT(it.kind == CAMRIG_SETTING_KIND_CHOICE && strcmp(it.name, "up_axis") == 0);
    EXPECT(it.choice_count == 2 && strcmp(it.choices[1], "z") == 0);
    REFUSED(FN(follow_settings_at)(&settings, 1000, &it), NOT_FOUND, "index");
    REFUSED(FN(follow_settings_get)(&settings, "lens", &it), NOT_FOUND, "name");
    REFUSED(FN(follow_settings_get)(&settings, NULL, &it), BAD_POINTER, "name");
    settings.lens.projection = 99;
    REFUSED(FN(follow_settings_at)(&settings, 0, &it), OUT_OF_RANGE, "projection");
}

static void a_setting_is_set_by_name(void) {
    TYPE(FollowSettings) settings = FN(follow_settings_default)();
    OK(FN(follow_settings_set)(&settings, "offset", (double[]){1, 2, 3}, 3, NULL));
    OK(FN(follow_settings_set)(&settings, "projection", (double[]){1}, 1, NULL));
    OK(FN(follow_settings_set_text)(&settings, "probe_radius", "0.25", NULL));
    OK(FN(follow_settings_set_text)(&settings, "handedness", "Left", NULL));
    EXPECT(settings.offset.z == N(3) && settings.lens.projection == CAMRIG_PROJECTION_ORTHOGRAPHIC);
    EXPECT(settings.probe_radius.is_set && settings.probe_radius.value == N(0.25));
    EXPECT(settings.space.handedness == CAMRIG_HANDEDNESS_LEFT);
    OK(FN(follow_settings_set)(&settings, "probe_radius", NULL, 0, NULL));
    EXPECT(!settings.probe_radius.is_set);
}

static void a_bad_value_changes_nothing(void) {
    TYPE(FollowSettings) settings = FN(follow_settings_default)(), before;
    memcpy(&before, &settings, sizeof before);
    REFUSED(FN(follow_settings_set)(&settings, "margin", (double[]){-1}, 1, &why), OUT_OF_RANGE, "margin");
    REFUSED(FN(follow_settings_set)(&settings, "margin", (double[]){NAN}, 1, &why), OUT_OF_RANGE, "value");
    REFUSED(FN(follow_settings_set)(&settings, "projection", (double[]){2}, 1, &why), OUT_OF_RANGE, "value");
    REFUSED(FN(follow_settings_set)(&settings, "projection", (double[]){-1}, 1, &why), OUT_OF_RANGE, "value");
    REFUSED(FN(follow_settings_set)(&settings, "offset", (double[]){1, 2}, 2, &why), OUT_OF_RANGE, "value");
    EXPECT(strcmp(why.text, "offset must be a list of 3 numbers, not [1, 2]") == 0);
    REFUSED(FN(follow_settings_set_text)(&settings, "far", "0.01", &why), CONFLICT, "far");
    REFUSED(FN(follow_settings_set_text)(&settings, "margin", "1\nfar = 5", &why), OUT_OF_RANGE, "value");
    REFUSED(FN(follow_settings_set_text)(&settings, "margn", "1", &why), NOT_FOUND, "name");
    EXPECT(strstr(why.text, "the nearest is margin") != NULL);
    EXPECT(memcmp(&before, &settings, sizeof before) == 0);
}

int main(void) {
    a_preset_loads_from_a_buffer_with_no_nul();
    a_bad_preset_names_its_key_and_changes_nothing();
    a_saved_preset_loads_back();
    a_setting_describes_itself();
    a_setting_is_set_by_name();
    a_bad_value_changes_nothing();
    return EXIT_SUCCESS;
}
