/* camrig: game cameras with no engine attached.
 *
 * Generated from the core's source: CAMRIG_REGENERATE=1 cargo test -p camrig-bindgen
 *
 * - A function returns NULL on success. Otherwise it returns an error that names the field, and
 *   has changed nothing. Results go to the `out` pointers.
 *   Each lists the kinds that it can give, without their prefix `CAMRIG_ERROR_KIND_`.
 * - No pointer may be NULL or misaligned unless its function says so.
 * - You own all memory, and nothing needs freeing. A copy of a rig is a snapshot of it.
 * - Start settings from their `_default` function, since 0 is a real value.
 * - Everything exists twice: `camrig_` in float, and `camrig_fixed_` in Q16.16.
 * - Define CAMRIG_BARE for a bare-metal library, which has no presets or settings by name.
 */

#ifndef CAMRIG_H
#define CAMRIG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef CAMRIG_BARE
#define CAMRIG_HAS_PRESETS
#endif

/* The Q16.16 number nearest to a constant, saturating. It links no float code. For a variable,
 * call `camrig_fixed_from_float`, since this reads x more than once. */
#define CAMRIG_FIXED(x)                                                       \
  ((CamrigFixed)((x) * 1.0 >= 32767.99999 ? 2147483647.0                      \
                 : (x) * 1.0 <= -32768.0  ? -2147483648.0                     \
                 : (x) * 1.0 < 0.0        ? (x) * 65536.0 - 0.5               \
                 : (x) * 1.0 > 0.0        ? (x) * 65536.0 + 0.5 : 0.0))

/**
 * Changes whenever a type or a signature does. Pass it to `camrig_check_abi`.
 */
#define CAMRIG_ABI 1633261055

/**
 * What was wrong with the input.
 */
enum CamrigErrorKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * A value is NaN, infinite or outside its range.
   */
  CAMRIG_ERROR_KIND_OUT_OF_RANGE = 1,
  /**
   * Two values contradict each other, as when a minimum is above its maximum.
   */
  CAMRIG_ERROR_KIND_CONFLICT = 2,
  /**
   * The viewport has no area, as in a minimised window.
   */
  CAMRIG_ERROR_KIND_EMPTY_VIEWPORT = 3,
  /**
   * The host's sweep query gave an impossible answer.
   */
  CAMRIG_ERROR_KIND_BAD_SWEEP = 4,
  /**
   * A fixed-capacity container has no room.
   */
  CAMRIG_ERROR_KIND_FULL = 5,
  /**
   * An id or handle names nothing, or something that was removed.
   */
  CAMRIG_ERROR_KIND_NOT_FOUND = 6,
  /**
   * From C only: a pointer is NULL or misaligned.
   */
  CAMRIG_ERROR_KIND_BAD_POINTER = 7,
  /**
   * From C only: storage was never initialised, or holds another type.
   */
  CAMRIG_ERROR_KIND_UNINITIALIZED = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigErrorKind CamrigErrorKind;
#else
typedef uint32_t CamrigErrorKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * The world axis that points up.
 */
enum CamrigUpAxis
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Y is up, as in Godot, Unity and glTF.
   */
  CAMRIG_UP_AXIS_Y = 0,
  /**
   * Z is up, as in Unreal and Blender.
   */
  CAMRIG_UP_AXIS_Z = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigUpAxis CamrigUpAxis;
#else
typedef uint32_t CamrigUpAxis;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * Whether the world's axes follow the right-hand rule.
 */
enum CamrigHandedness
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * With Y up, right is +X and forward is -Z. With Z up, right is +X and forward is +Y.
   */
  CAMRIG_HANDEDNESS_RIGHT = 0,
  /**
   * With Y up, right is +X and forward is +Z. With Z up, right is +Y and forward is +X.
   */
  CAMRIG_HANDEDNESS_LEFT = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigHandedness CamrigHandedness;
#else
typedef uint32_t CamrigHandedness;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * How a smoothed value approaches its goal.
 */
enum CamrigSmoothing
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Fastest at first. A gap halves every half-life.
   */
  CAMRIG_SMOOTHING_EXPONENTIAL = 0,
  /**
   * A critically damped spring, which starts gently. From rest, a gap halves in one half-life.
   */
  CAMRIG_SMOOTHING_SPRING = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigSmoothing CamrigSmoothing;
#else
typedef uint32_t CamrigSmoothing;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * How depth affects size on screen.
 */
enum CamrigProjection
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Far things look smaller.
   */
  CAMRIG_PROJECTION_PERSPECTIVE = 0,
  /**
   * Size is the same at any depth.
   */
  CAMRIG_PROJECTION_ORTHOGRAPHIC = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigProjection CamrigProjection;
#else
typedef uint32_t CamrigProjection;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What a setting holds, and so which widget edits it.
 */
enum CamrigSettingKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * One value: 0 for off, 1 for on.
   */
  CAMRIG_SETTING_KIND_FLAG,
  /**
   * One whole number.
   */
  CAMRIG_SETTING_KIND_COUNT,
  /**
   * One number.
   */
  CAMRIG_SETTING_KIND_NUMBER,
  /**
   * One number, or none if it is unset.
   */
  CAMRIG_SETTING_KIND_OPTIONAL,
  /**
   * The parts of a vector or quaternion.
   */
  CAMRIG_SETTING_KIND_VECTOR,
  /**
   * Up to 16 numbers.
   */
  CAMRIG_SETTING_KIND_LIST,
  /**
   * One value: an index into `choices`.
   */
  CAMRIG_SETTING_KIND_CHOICE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigSettingKind CamrigSettingKind;
#else
typedef uint32_t CamrigSettingKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * The pace of a timed move.
 */
enum CamrigEasing
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Starts and ends gently.
   */
  CAMRIG_EASING_SINE = 0,
  /**
   * Keeps one speed.
   */
  CAMRIG_EASING_LINEAR = 1,
  /**
   * Starts gently.
   */
  CAMRIG_EASING_IN = 2,
  /**
   * Ends gently.
   */
  CAMRIG_EASING_OUT = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigEasing CamrigEasing;
#else
typedef uint32_t CamrigEasing;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * The way that the eye takes in a blend.
 */
enum CamrigBlendPath
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * About the focus, so that a subject that both cameras show stays framed.
   */
  CAMRIG_BLEND_PATH_ARC = 0,
  /**
   * In a straight line.
   */
  CAMRIG_BLEND_PATH_STRAIGHT = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigBlendPath CamrigBlendPath;
#else
typedef uint32_t CamrigBlendPath;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * The depth values that clip space keeps.
 */
enum CamrigDepthRange
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * 0 to 1, as in WebGPU, Vulkan, Direct3D and Metal.
   */
  CAMRIG_DEPTH_RANGE_ZERO_TO_ONE = 0,
  /**
   * -1 to 1, as in OpenGL.
   */
  CAMRIG_DEPTH_RANGE_MINUS_ONE_TO_ONE = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigDepthRange CamrigDepthRange;
#else
typedef uint32_t CamrigDepthRange;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What changes to make things fit. An orthographic lens changes its size in both.
 */
enum CamrigFramingMode
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * The camera moves, back and sideways.
   */
  CAMRIG_FRAMING_MODE_DOLLY = 0,
  /**
   * The camera stays, and its field of view changes.
   */
  CAMRIG_FRAMING_MODE_ZOOM = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigFramingMode CamrigFramingMode;
#else
typedef uint32_t CamrigFramingMode;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * How content fills a view of another shape.
 */
enum CamrigFitMode
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * As large as shows all of it, with bars on two sides.
   */
  CAMRIG_FIT_MODE_CONTAIN = 0,
  /**
   * As small as leaves no bars, with two sides cropped.
   */
  CAMRIG_FIT_MODE_COVER = 1,
  /**
   * The largest whole-number scale that shows all of it, or else 1/2, 1/3 and so on.
   */
  CAMRIG_FIT_MODE_WHOLE_NUMBER = 2,
  /**
   * Each axis scaled to fill the view.
   */
  CAMRIG_FIT_MODE_STRETCH = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigFitMode CamrigFitMode;
#else
typedef uint32_t CamrigFitMode;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * How a sweep ended.
 */
enum CamrigHitKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Nothing is in the way.
   */
  CAMRIG_HIT_KIND_CLEAR = 0,
  /**
   * The sphere touches something after `distance`.
   */
  CAMRIG_HIT_KIND_AT = 1,
  /**
   * The sphere overlaps something where it starts. Touching is not overlapping.
   */
  CAMRIG_HIT_KIND_INSIDE = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigHitKind CamrigHitKind;
#else
typedef uint32_t CamrigHitKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * The direction on screen from which a camera never scrolls back.
 */
enum CamrigOneWay
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * It scrolls freely.
   */
  CAMRIG_ONE_WAY_OFF = 0,
  /**
   * It never goes back left.
   */
  CAMRIG_ONE_WAY_RIGHT = 1,
  /**
   * It never goes back right.
   */
  CAMRIG_ONE_WAY_LEFT = 2,
  /**
   * It never goes back down.
   */
  CAMRIG_ONE_WAY_UP = 3,
  /**
   * It never goes back up.
   */
  CAMRIG_ONE_WAY_DOWN = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigOneWay CamrigOneWay;
#else
typedef uint32_t CamrigOneWay;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What the unit whose turn it is, is doing.
 */
enum CamrigPhase
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * There is no such unit: between turns, or it has vanished.
   */
  CAMRIG_PHASE_NO_UNIT = 0,
  /**
   * It is choosing an action.
   */
  CAMRIG_PHASE_MENU = 1,
  /**
   * It is choosing a cell to move to or attack.
   */
  CAMRIG_PHASE_PICKING = 2,
  /**
   * It is moving or attacking.
   */
  CAMRIG_PHASE_ACTING = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigPhase CamrigPhase;
#else
typedef uint32_t CamrigPhase;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What a group's camera centres on.
 */
enum CamrigCentering
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * The middle of the box around the targets.
   */
  CAMRIG_CENTERING_BOX = 0,
  /**
   * The targets' mean, by weight. The view grows to hold them all about it.
   */
  CAMRIG_CENTERING_WEIGHTED_MEAN = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigCentering CamrigCentering;
#else
typedef uint32_t CamrigCentering;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What moves a camera along its rail.
 */
enum CamrigRailMode
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * It follows the point nearest to the target.
   */
  CAMRIG_RAIL_MODE_NEAREST = 0,
  /**
   * It travels at `speed`.
   */
  CAMRIG_RAIL_MODE_SPEED = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigRailMode CamrigRailMode;
#else
typedef uint32_t CamrigRailMode;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * Where a camera on a rail looks.
 */
enum CamrigRailAim
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * At the target.
   */
  CAMRIG_RAIL_AIM_TARGET = 0,
  /**
   * Along the rail.
   */
  CAMRIG_RAIL_AIM_AHEAD = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigRailAim CamrigRailAim;
#else
typedef uint32_t CamrigRailAim;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * How a shader brings light into the display's range.
 */
enum CamrigToneMapping
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Unchanged, so that bright light clips.
   */
  CAMRIG_TONE_MAPPING_LINEAR = 0,
  /**
   * The ACES film curve.
   */
  CAMRIG_TONE_MAPPING_ACES = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigToneMapping CamrigToneMapping;
#else
typedef uint32_t CamrigToneMapping;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * One of a character's four diagonal drawings, by where it faces on screen.
 */
enum CamrigSpriteFacing
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Toward the viewer and to the left.
   */
  CAMRIG_SPRITE_FACING_FRONT_LEFT = 0,
  /**
   * Toward the viewer and to the right.
   */
  CAMRIG_SPRITE_FACING_FRONT_RIGHT = 1,
  /**
   * Away and to the left.
   */
  CAMRIG_SPRITE_FACING_BACK_LEFT = 2,
  /**
   * Away and to the right.
   */
  CAMRIG_SPRITE_FACING_BACK_RIGHT = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigSpriteFacing CamrigSpriteFacing;
#else
typedef uint32_t CamrigSpriteFacing;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * How a window is first divided.
 */
enum CamrigSplitLayout
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Into left and right.
   */
  CAMRIG_SPLIT_LAYOUT_SIDE_BY_SIDE = 0,
  /**
   * Into top and bottom.
   */
  CAMRIG_SPLIT_LAYOUT_STACKED = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CamrigSplitLayout CamrigSplitLayout;
#else
typedef uint32_t CamrigSplitLayout;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * A refused input. It lives as long as the program: never free it.
 */
typedef struct CamrigError CamrigError;

/**
 * Q16.16: the number times 65536.
 */
typedef int32_t CamrigFixed;

/**
 * A camera that turns to keep a target near a place on screen: a doorway's, or one on a rail.
 */
typedef struct CamrigAim {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[40];
} CamrigAim;

/**
 * The host's coordinate system. Targets, sweeps, poses, matrices and rays are all in it.
 *
 * A camera with no rotation looks forward. Positive yaw turns left in every space.
 */
typedef struct CamrigSpace {
  /**
   * The world axis that points up.
   * Default: y.
   */
  CamrigUpAxis up_axis;
  /**
   * Whether the world's axes follow the right-hand rule.
   * Default: right.
   */
  CamrigHandedness handedness;
  /**
   * How many world units make a metre: 100 for centimetres. It scales default lengths only.
   * Default: 1.0. Range: 0.001 to 1000.
   */
  float units_per_meter;
} CamrigSpace;

/**
 * A point or direction in space.
 */
typedef struct CamrigVec3 {
  /**
   * The first coordinate.
   */
  float x;
  /**
   * The second coordinate.
   */
  float y;
  /**
   * The third coordinate.
   */
  float z;
} CamrigVec3;

/**
 * A point or direction in a plane, or a pixel.
 */
typedef struct CamrigVec2 {
  /**
   * The first coordinate.
   */
  float x;
  /**
   * The second coordinate.
   */
  float y;
} CamrigVec2;

/**
 * How far a camera looks ahead of a moving target.
 */
typedef struct CamrigLookAhead {
  /**
   * How far ahead in time to look. 0 turns it off.
   * Unit: seconds. Default: 0.0. Range: 0 to 10.
   */
  float look_ahead_seconds;
  /**
   * The half-life of the filter on the target's velocity.
   * Unit: seconds. Default: 0.25. Range: 0.01 to 10.
   */
  float look_ahead_half_life;
  /**
   * The farthest to look ahead.
   * Unit: world units (the default is in metres). Default: 2.0. At least 0.
   */
  float max_look_ahead;
} CamrigLookAhead;

/**
 * A number that may be left unset.
 */
typedef struct CamrigOptional {
  /**
   * Whether `value` counts.
   */
  bool is_set;
  /**
   * The number, if it is set.
   */
  float value;
} CamrigOptional;

/**
 * A perspective or orthographic lens.
 */
typedef struct CamrigLens {
  /**
   * How depth affects size on screen.
   * Default: perspective.
   */
  CamrigProjection projection;
  /**
   * The vertical field of view of a perspective lens.
   * Unit: degrees. Default: 60.0. Range: 0.1 to 179.
   */
  float fov_degrees;
  /**
   * Half the height of an orthographic view.
   * Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
   */
  float ortho_size;
  /**
   * The distance to the near plane. An orthographic one may be zero or negative.
   * Unit: world units (the default is in metres). Default: 0.1.
   */
  float near_plane;
  /**
   * The distance to the far plane.
   * Unit: world units (the default is in metres). Default: 1000.0.
   */
  float far_plane;
  /**
   * How far the view is off centre, right and up, in view widths and heights.
   * Default: (0.0, 0.0). Range: -8 to 8.
   */
  struct CamrigVec2 shift;
  /**
   * The width over the height of what is seen. Unset, it is the viewport's.
   * Default: unset. Range: 0.05 to 100.
   */
  struct CamrigOptional aspect;
} CamrigLens;

/**
 * The tuning of an `Aim` camera. Places and sizes are shares of the view's width and height.
 */
typedef struct CamrigAimSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * The point to aim at, from the target, as (right, up, back) of the world.
   * Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
   */
  struct CamrigVec3 offset;
  /**
   * Where on screen the target belongs, from the top left.
   * Default: (0.5, 0.5). Range: 0 to 1.
   */
  struct CamrigVec2 screen_anchor;
  /**
   * The zone about the anchor in which the target moves without turning the camera.
   * Default: (0.1, 0.1). Range: 0 to 1.
   */
  struct CamrigVec2 dead_zone;
  /**
   * The zone about the anchor that the target never leaves.
   * Default: (0.8, 0.6). Range: 0 to 1.
   */
  struct CamrigVec2 hard_limit;
  /**
   * The half-life of bringing the target back to the dead zone.
   * Unit: seconds. Default: 0.1. Range: 0 to 100.
   */
  float half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * How far the aim leads a moving target.
   */
  struct CamrigLookAhead look_ahead;
  /**
   * The lens.
   */
  struct CamrigLens lens;
} CamrigAimSettings;

/**
 * A rotation, as a quaternion of length 1.
 */
typedef struct CamrigQuat {
  /**
   * The axis's x, times the sine of half the angle.
   */
  float x;
  /**
   * The axis's y, times the sine of half the angle.
   */
  float y;
  /**
   * The axis's z, times the sine of half the angle.
   */
  float z;
  /**
   * The cosine of half the angle.
   */
  float w;
} CamrigQuat;

/**
 * A pose and a lens, in the host's space.
 */
typedef struct CamrigCamera {
  /**
   * The eye.
   */
  struct CamrigVec3 position;
  /**
   * The turn from looking forward, as a quaternion x, y, z, w.
   */
  struct CamrigQuat rotation;
  /**
   * The point that the shot is about.
   */
  struct CamrigVec3 focus;
  /**
   * A point known to be clear of walls, from which later collision starts.
   */
  struct CamrigVec3 anchor;
  /**
   * The lens.
   */
  struct CamrigLens lens;
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * Whether the collision probe overlapped something from the start, so that no place was clear.
   */
  bool started_inside;
} CamrigCamera;

/**
 * Room for the reason why a preset or a value was refused.
 */
typedef struct CamrigMessage {
  /**
   * UTF-8 that ends in a NUL. It is empty after a success.
   */
  char text[512];
} CamrigMessage;

/**
 * One setting and its value, the same in both scalars. Text is UTF-8 that ends in a NUL.
 */
typedef struct CamrigSetting {
  /**
   * Its key in a preset.
   */
  char name[64];
  /**
   * What it does, for a tooltip.
   */
  char help[512];
  /**
   * A short label such as "deg", or "" for a pure number.
   */
  char unit[16];
  /**
   * What it holds.
   */
  CamrigSettingKind kind;
  /**
   * How many of `values` count.
   */
  uint32_t count;
  /**
   * Its value, as `kind` describes.
   */
  double values[16];
  /**
   * The least that each value may be, or minus infinity.
   */
  double min;
  /**
   * The most that each value may be, or infinity.
   */
  double max;
  /**
   * How many of `choices` count.
   */
  uint32_t choice_count;
  /**
   * The names of a choice's options.
   */
  char choices[32][32];
} CamrigSetting;

/**
 * How one camera gives way to another.
 */
typedef struct CamrigBlend {
  /**
   * How long it takes. 0 is a cut.
   * Unit: seconds. Default: 1.0. Range: 0 to 100.
   */
  float blend_seconds;
  /**
   * Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
   * Default: sine.
   */
  CamrigEasing easing;
  /**
   * The way that the eye takes.
   * Default: arc.
   */
  CamrigBlendPath path;
} CamrigBlend;

/**
 * An upright rectangle.
 */
typedef struct CamrigRect {
  /**
   * Its least x.
   */
  float x;
  /**
   * Its least y: the top, on a screen.
   */
  float y;
  /**
   * Its width.
   */
  float width;
  /**
   * Its height.
   */
  float height;
} CamrigRect;

/**
 * The rectangle that a 2D view stays inside, or a moment of the change from one to another.
 *
 * Along an axis on which it is smaller than the view, it is centred.
 */
typedef struct CamrigBounds {
  /**
   * The room.
   */
  struct CamrigRect room;
  /**
   * The room that the view is leaving. `Rooms` draws it along behind the target.
   */
  struct CamrigRect previous;
  /**
   * How far the change has gone, from 0 to 1.
   */
  float progress;
} CamrigBounds;

/**
 * So many pixels for so many world units. A ratio stays exact where 1/24 would not.
 */
typedef struct CamrigScale {
  /**
   * A length on screen.
   */
  float pixels;
  /**
   * The same length in the world.
   */
  float units;
} CamrigScale;

/**
 * A centre, a scale and a rotation in a 2D world.
 */
typedef struct CamrigCamera2d {
  /**
   * The world point in the middle of the viewport.
   */
  struct CamrigVec2 center;
  /**
   * How large the world is drawn.
   */
  struct CamrigScale scale;
  /**
   * The camera's turn from +X toward +Y: clockwise when Y is down.
   */
  float rotation_degrees;
  /**
   * Whether the world's Y points up the screen.
   */
  bool y_up;
  /**
   * Whether the rig's targets did not all fit, even at its zoom limit.
   */
  bool targets_cut_off;
} CamrigCamera2d;

/**
 * A box in the world that a 3D camera stays inside.
 */
typedef struct CamrigBoxBounds {
  /**
   * Whether the box from `bounds_min` to `bounds_max` applies.
   * Default: false.
   */
  bool has_bounds;
  /**
   * The box's lowest corner, in the world.
   * Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).
   */
  struct CamrigVec3 bounds_min;
  /**
   * The box's highest corner, in the world.
   * Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
   */
  struct CamrigVec3 bounds_max;
} CamrigBoxBounds;

/**
 * A direction of view with no roll.
 */
typedef struct CamrigAngles {
  /**
   * Degrees about the up axis. Positive turns left.
   */
  float yaw;
  /**
   * Degrees above the horizon. Negative looks down.
   */
  float pitch;
} CamrigAngles;

/**
 * A camera seen through a viewport: its matrices, projection to pixels and picking.
 *
 * Keep one and call `set_camera` each frame to work the lens out only when it changes.
 */
typedef struct CamrigView {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[40];
} CamrigView;

/**
 * Where a viewport is, and what its graphics API expects.
 */
typedef struct CamrigViewOptions {
  /**
   * The viewport's top left corner in the window. Projected and picked pixels include it.
   * Unit: pixels. Default: (0.0, 0.0).
   */
  struct CamrigVec2 origin;
  /**
   * The depth values that clip space keeps.
   * Default: zero_to_one.
   */
  CamrigDepthRange depth_range;
  /**
   * Whether the near plane has the highest depth, which suits a float depth buffer.
   * Default: false.
   */
  bool reversed_depth;
  /**
   * Whether a perspective view goes on past the lens's far plane for ever.
   * Default: false.
   */
  bool infinite_far;
  /**
   * Whether clip space has Y down, as in Vulkan.
   * Default: false.
   */
  bool flip_y;
} CamrigViewOptions;

/**
 * A sphere around something to cull.
 */
typedef struct CamrigBoundingSphere {
  /**
   * Its centre.
   */
  struct CamrigVec3 center;
  /**
   * Its radius.
   */
  float radius;
} CamrigBoundingSphere;

/**
 * An axis-aligned box around something to cull.
 */
typedef struct CamrigBoundingBox {
  /**
   * Its lowest corner.
   */
  struct CamrigVec3 min;
  /**
   * Its highest corner.
   */
  struct CamrigVec3 max;
} CamrigBoundingBox;

/**
 * How a camera frames things.
 */
typedef struct CamrigFraming {
  /**
   * What changes to make things fit.
   * Default: dolly.
   */
  CamrigFramingMode mode;
  /**
   * The share of the view to leave empty on each side.
   * Default: 0.0. Range: 0 to 0.45.
   */
  float padding;
} CamrigFraming;

/**
 * A 2D camera seen through a viewport. Draw with it, and leave the world itself unscaled.
 */
typedef struct CamrigCanvas {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[8];
} CamrigCanvas;

/**
 * A 2D camera that shows one rectangle about a target, at any window size.
 */
typedef struct CamrigCameraRect {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[20];
} CamrigCameraRect;

/**
 * The tuning of a `CameraRect`.
 */
typedef struct CamrigCameraRectSettings {
  /**
   * The rectangle's width and height at a zoom of 1.
   * Unit: world units. Default: (854.0, 480.0). At least 0.01.
   */
  struct CamrigVec2 size;
  /**
   * How it fills a viewport of another shape. A camera has one scale, so it cannot stretch.
   * Default: contain.
   */
  CamrigFitMode fit_mode;
  /**
   * The magnification: 2 halves the rectangle.
   * Default: 1.0. Range: 0.01 to 100.
   */
  float zoom;
  /**
   * The camera's turn from +X toward +Y: clockwise when Y is down.
   * Unit: degrees. Default: 0.0.
   */
  float rotation_degrees;
  /**
   * The rectangle's centre from the target.
   * Unit: world units. Default: (0.0, 0.0).
   */
  struct CamrigVec2 offset;
  /**
   * The half-life of following.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  float half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
} CamrigCameraRectSettings;

/**
 * A 2x3 matrix, in the order of Godot's `Transform2D` and of HTML's `setTransform`.
 */
typedef struct CamrigAffine {
  /**
   * Where the x axis, the y axis and the origin go.
   */
  float columns[3][2];
} CamrigAffine;

/**
 * A 4x4 matrix. It is `f32` in both scalars, since Q16.16 cannot hold a projection.
 */
typedef struct CamrigMat4 {
  /**
   * The four columns.
   */
  float columns[4][4];
} CamrigMat4;

/**
 * How shadow cascades divide a view.
 */
typedef struct CamrigCascadeSettings {
  /**
   * How many cascades there are.
   * Default: 4. Range: 1 to 4.
   */
  uint32_t count;
  /**
   * How far from the eye shadows fall.
   * Unit: world units (the default is in metres). Default: 100.0. At least 0.001.
   */
  float shadow_distance;
  /**
   * How far toward the sun, beyond a cascade, things still cast into it.
   * Unit: world units (the default is in metres). Default: 200.0. At least 0.
   */
  float caster_distance;
  /**
   * The spacing of a perspective view's splits: 0 is even, 1 makes each a quarter of the next.
   * Default: 0.8. Range: 0 to 1.
   */
  float split_bias;
  /**
   * The width and height of each shadow map.
   * Unit: pixels. Default: 2048. Range: 16 to 16384.
   */
  uint32_t map_size;
} CamrigCascadeSettings;

/**
 * The last stage of a frame: it keeps any camera in bounds and its near plane out of walls.
 *
 * It sweeps from the camera's anchor to its eye. Where bounds and a wall disagree, the wall wins.
 */
typedef struct CamrigConfiner {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[20];
} CamrigConfiner;

/**
 * The tuning of a `Confiner`.
 */
typedef struct CamrigConfinerSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * The half-life of easing back out after a collision. Pulling in is instant.
   * Unit: seconds. Default: 0.1155245. Range: 0 to 100.
   */
  float recovery_half_life;
  /**
   * The shape of that easing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * The largest probe. A near plane too wide for it is drawn in, and one beyond it meets no walls.
   * Unit: world units (the default is in metres). Default: 1.0. At least 0.
   */
  float max_probe_radius;
  /**
   * The box that the eye stays inside.
   */
  struct CamrigBoxBounds bounds;
} CamrigConfinerSettings;

/**
 * A solid that a camera stays out of.
 */
typedef struct CamrigShape {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[12];
} CamrigShape;

/**
 * A host's answer to a sweep.
 */
typedef struct CamrigHit {
  /**
   * How the sweep ended.
   */
  CamrigHitKind kind;
  /**
   * For `CAMRIG_HIT_KIND_AT`, how far the sphere's centre travels.
   */
  float distance;
} CamrigHit;

/**
 * A sphere moved along a line, in the host's space.
 */
typedef struct CamrigSweep {
  /**
   * Where the sphere's centre starts.
   */
  struct CamrigVec3 origin;
  /**
   * Where it heads, with length 1.
   */
  struct CamrigVec3 direction;
  /**
   * How far it goes.
   */
  float reach;
  /**
   * The sphere's radius. 0 is a ray.
   */
  float radius;
} CamrigSweep;

/**
 * What a camera must stay out of: built-in shapes, your own query, or both.
 */
typedef struct CamrigObstacles {
  /**
   * An array of `shape_count` shapes. It may be NULL if there are none.
   */
  const struct CamrigShape *shapes;
  /**
   * How many shapes there are.
   */
  size_t shape_count;
  /**
   * Your physics engine's sphere cast, or NULL. It must skip the followed body, since the first
   * sweep starts inside it. It must not throw, nor touch the rig that is asking.
   */
  struct CamrigHit (*sweep)(void *user, const struct CamrigSweep *sweep);
  /**
   * Passed to `sweep`.
   */
  void *user;
} CamrigObstacles;

/**
 * The rigs' smoothing, for a number of your own.
 */
typedef struct CamrigDamper {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[4];
} CamrigDamper;

/**
 * Shows the best of up to 16 cameras, and blends when that changes.
 *
 * It owns no rigs. A camera is known by its place in the list that each update takes.
 */
typedef struct CamrigDirector {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[160];
} CamrigDirector;

/**
 * The tuning of a `Director`.
 */
typedef struct CamrigDirectorSettings {
  /**
   * The blend between any two cameras that have none of their own.
   */
  struct CamrigBlend blend;
  /**
   * How long a camera must stay the best before it goes live.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  float activation_delay;
  /**
   * How long a camera stays live before another may take over.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  float min_hold;
} CamrigDirectorSettings;

/**
 * What happened in the last update.
 */
typedef struct CamrigDirectorEvents {
  /**
   * Whether a blend started.
   */
  bool started;
  /**
   * Whether a blend reached its end.
   */
  bool finished;
  /**
   * Whether the view jumped, so that what depends on the last frame should be dropped.
   */
  bool cut;
} CamrigDirectorEvents;

/**
 * A first-person camera. It is never behind the feet; only its height is eased.
 */
typedef struct CamrigFirstPerson {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[56];
} CamrigFirstPerson;

/**
 * How a player turns a camera.
 */
typedef struct CamrigLookSettings {
  /**
   * The turn for mouse movement across and down.
   * Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.
   */
  struct CamrigVec2 mouse_sensitivity;
  /**
   * Whether moving the mouse down looks up.
   * Default: false.
   */
  bool invert_mouse_y;
  /**
   * The turn with the stick fully across and fully up.
   * Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.
   */
  struct CamrigVec2 stick_speed;
  /**
   * The share of the stick's travel, about its centre, that does nothing.
   * Default: 0.15. Range: 0 to 0.95.
   */
  float stick_dead_zone;
  /**
   * How long a pushed stick takes to reach its speed.
   * Unit: seconds. Default: 0.0. Range: 0 to 10.
   */
  float stick_ramp;
  /**
   * Whether pushing the stick right turns left.
   * Default: false.
   */
  bool invert_stick_x;
  /**
   * Whether pushing the stick up looks down.
   * Default: false.
   */
  bool invert_stick_y;
  /**
   * The half-life of an eased turn. The player's own turning is never smoothed.
   * Unit: seconds. Default: 0.15. Range: 0 to 100.
   */
  float turn_half_life;
} CamrigLookSettings;

/**
 * The tuning of a `FirstPerson` camera.
 */
typedef struct CamrigFirstPersonSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * The eye's height above the feet when standing.
   * Unit: world units (the default is in metres). Default: 1.65.
   */
  float eye_height;
  /**
   * The eye's height above the feet when crouching.
   * Unit: world units (the default is in metres). Default: 1.0.
   */
  float crouch_height;
  /**
   * The half-life of crouching, zooming and recovering from recoil.
   * Unit: seconds. Default: 0.08. Range: 0 to 100.
   */
  float half_life;
  /**
   * The half-life of following the feet up and down steps.
   * Unit: seconds. Default: 0.05. Range: 0 to 100.
   */
  float step_half_life;
  /**
   * The most that the eye trails the feet in height, as in a fall.
   * Unit: world units (the default is in metres). Default: 0.3. At least 0.
   */
  float max_step;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * How far the head sways sideways and dips at a brisk walk. Some players feel sick with any.
   * Unit: world units (the default is in metres). Default: (0.0, 0.0). At least 0.
   */
  struct CamrigVec2 bob;
  /**
   * The ground covered by one left and one right step.
   * Unit: world units (the default is in metres). Default: 3.0. At least 0.01.
   */
  float stride;
  /**
   * The lowest pitch: how far the camera may look down.
   * Unit: degrees. Default: -89.0. Range: -90 to 90.
   */
  float min_pitch;
  /**
   * The highest pitch: how far the camera may look up.
   * Unit: degrees. Default: 89.0. Range: -90 to 90.
   */
  float max_pitch;
  /**
   * How the player turns the camera. Turning slows as the view zooms in.
   */
  struct CamrigLookSettings look;
  /**
   * The lens.
   */
  struct CamrigLens lens;
} CamrigFirstPersonSettings;

/**
 * A third-person camera: it trails a target on an arm that walls push in.
 *
 * Following is smoothed, looking is immediate, and collision comes last.
 */
typedef struct CamrigFollow {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[88];
} CamrigFollow;

/**
 * The tuning of a `Follow` camera.
 */
typedef struct CamrigFollowSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * The pivot's place from the target, as (right, up, back) in every space. It turns with yaw.
   * Unit: world units (the default is in metres). Default: (0.5, 1.6, 0.0).
   */
  struct CamrigVec3 offset;
  /**
   * The distance from pivot to eye when nothing is in the way.
   * Unit: world units (the default is in metres). Default: 4.8. At least 0.
   */
  float arm_length;
  /**
   * The half-life of following. A steady target leads by 1.44 times its travel in this time.
   * Unit: seconds. Default: 0.1155245. Range: 0 to 100.
   */
  float half_life;
  /**
   * Scales that half-life along the camera's level right, up and back.
   * Default: (1.0, 1.0, 1.0). Range: 0 to 10.
   */
  struct CamrigVec3 half_life_scale;
  /**
   * The height above the target of a point that is always clear of walls. Sweeps start there.
   * Unit: world units (the default is in metres). Default: 1.5.
   */
  float chest_height;
  /**
   * How far short of an obstacle the probe stops.
   * Unit: world units (the default is in metres). Default: 0.5. At least 0.
   */
  float margin;
  /**
   * The radius of the swept sphere; 0 is a ray. Unset, it holds the near plane up to 32:9.
   * Unit: world units (the default is in metres). Default: unset. At least 0.
   */
  struct CamrigOptional probe_radius;
  /**
   * The half-life of easing back out after a collision. Pulling in is instant.
   * Unit: seconds. Default: 0.1155245. Range: 0 to 100.
   */
  float recovery_half_life;
  /**
   * How long the arm waits before easing out, so that a fence does not pump it.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  float recovery_hold;
  /**
   * The arm length below which `fade` starts to rise.
   * Unit: world units (the default is in metres). Default: 1.2. At least 0.001.
   */
  float fade_distance;
  /**
   * The half-life of a change of shoulder or of arm scale, which is always a spring.
   * Unit: seconds. Default: 0.1. Range: 0 to 100.
   */
  float stance_half_life;
  /**
   * The lowest pitch: how far the camera may look down.
   * Unit: degrees. Default: -90.0. Range: -90 to 90.
   */
  float min_pitch;
  /**
   * The highest pitch: how far the camera may look up.
   * Unit: degrees. Default: 45.0. Range: -90 to 90.
   */
  float max_pitch;
  /**
   * If set, the idle time after which the camera eases round behind the target.
   * Unit: seconds. Default: unset. Range: 0 to 100.
   */
  struct CamrigOptional recenter_delay;
  /**
   * The pitch that it eases to then.
   * Unit: degrees. Default: -10.0. Range: -90 to 90.
   */
  float recenter_pitch;
  /**
   * The half-life of turning after a chased vehicle, or to a new up direction.
   * Unit: seconds. Default: 0.25. Range: 0 to 100.
   */
  float chase_half_life;
  /**
   * Whether the camera rolls and pitches with a chased vehicle.
   * Default: false.
   */
  bool chase_roll;
  /**
   * The speed below which a chased velocity has no heading.
   * Unit: world units per second (the default is in metres). Default: 1.0. At least 0.
   */
  float chase_min_speed;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * How the player turns the camera.
   */
  struct CamrigLookSettings look;
  /**
   * How far the pivot leads a target that moves over the ground.
   */
  struct CamrigLookAhead look_ahead;
  /**
   * The lens.
   */
  struct CamrigLens lens;
} CamrigFollowSettings;

/**
 * The two matrices that most frames need.
 */
typedef struct CamrigMatrices {
  /**
   * From the world to clip space.
   */
  struct CamrigMat4 view_projection;
  /**
   * From clip space to the world.
   */
  struct CamrigMat4 inverse_view_projection;
} CamrigMatrices;

/**
 * A 2D camera that follows a target through a dead zone, within a hard limit and any bounds.
 */
typedef struct CamrigFollow2d {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[64];
} CamrigFollow2d;

/**
 * The tuning of a `Follow2d` camera. Distances are shares of the view.
 */
typedef struct CamrigFollow2dSettings {
  /**
   * How many pixels one world unit covers.
   * Default: 1.0. Range: 0.001 to 10000.
   */
  float pixels_per_unit;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
  /**
   * Where on screen the target belongs, from the top left.
   * Default: (0.5, 0.5). Range: 0 to 1.
   */
  struct CamrigVec2 screen_anchor;
  /**
   * How far left of the anchor the target goes before the camera moves.
   * Default: 0.05. Range: 0 to 1.
   */
  float dead_zone_left;
  /**
   * How far right of the anchor the target goes before the camera moves.
   * Default: 0.05. Range: 0 to 1.
   */
  float dead_zone_right;
  /**
   * How far above the anchor the target goes before the camera moves.
   * Default: 0.08. Range: 0 to 1.
   */
  float dead_zone_top;
  /**
   * How far below the anchor the target goes before the camera moves.
   * Default: 0.08. Range: 0 to 1.
   */
  float dead_zone_bottom;
  /**
   * The hard limit: the target comes no nearer than this to the sides, and to the top and bottom.
   * Default: (0.1, 0.12). Range: 0 to 0.5.
   */
  struct CamrigVec2 edge_margin;
  /**
   * The half-life of following, across and down.
   * Unit: seconds. Default: (0.1, 0.12). Range: 0 to 100.
   */
  struct CamrigVec2 half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * How far ahead in time to look. 0 turns it off.
   * Unit: seconds. Default: 0.0. Range: 0 to 10.
   */
  float look_ahead_seconds;
  /**
   * The farthest to look ahead, across and down.
   * Default: (0.15, 0.15). Range: 0 to 0.5.
   */
  struct CamrigVec2 max_look_ahead;
  /**
   * How far the view leads in the direction that the target faces.
   * Default: 0.0. Range: 0 to 0.5.
   */
  float facing_bias;
  /**
   * How far the target must go back before it counts as facing the other way.
   * Default: 0.12. Range: 0 to 1.
   */
  float reversal_distance;
  /**
   * How far a full peek looks up or down.
   * Default: 0.25. Range: 0 to 1.
   */
  float peek_distance;
  /**
   * The half-life of looking ahead, of facing about and of peeking.
   * Unit: seconds. Default: 0.25. Range: 0.01 to 10.
   */
  float lead_half_life;
  /**
   * Whether a jump is followed only once it lands. A fall below the last ground always is.
   * Default: false.
   */
  bool waits_for_landing;
  /**
   * The direction from which the camera never scrolls back.
   * Default: off.
   */
  CamrigOneWay one_way;
  /**
   * The world units a second by which the view scrolls by itself. A moving axis ignores the target.
   * Default: (0.0, 0.0).
   */
  struct CamrigVec2 auto_scroll;
  /**
   * Whether the camera slows as it nears its bounds, rather than stopping dead.
   * Default: true.
   */
  bool soft_stop;
} CamrigFollow2dSettings;

/**
 * The six planes around what a view shows.
 *
 * The tests go plane by plane: they never miss a visible shape, and may keep one near a corner.
 */
typedef struct CamrigFrustum {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[16];
} CamrigFrustum;

/**
 * Glides to the unit when its turn starts, when it starts picking, when it returns to the menu,
 * and when its place changes with no change of phase, as after a cancelled move.
 */
typedef struct CamrigGlideRule {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[6];
} CamrigGlideRule;

/**
 * The state of the turn, as the rules need it.
 */
typedef struct CamrigTurn {
  /**
   * Any number that changes when a new turn starts.
   * Default: 0.
   */
  uint32_t number;
  /**
   * What the unit is doing.
   * Default: no_unit.
   */
  CamrigPhase phase;
  /**
   * Whether the player controls the unit.
   * Default: true.
   */
  bool is_player;
  /**
   * The point to look at: the unit's place.
   * Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
   */
  struct CamrigVec3 focus;
} CamrigTurn;

/**
 * An orthographic camera on a pivot, for a battle on a grid.
 */
typedef struct CamrigTactics {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[48];
} CamrigTactics;

/**
 * A 3D camera that keeps its angles, and moves to keep some spheres on screen.
 *
 * None leaves the screen on any frame unless the distance limit is reached.
 */
typedef struct CamrigGroup {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[32];
} CamrigGroup;

/**
 * The tuning of a `Group` camera.
 */
typedef struct CamrigGroupSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * The share of the view to leave empty on each side.
   * Default: 0.12. Range: 0 to 0.45.
   */
  float padding;
  /**
   * The closest that the eye comes to the middle of the group.
   * Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
   */
  float min_distance;
  /**
   * The farthest that the eye goes from it.
   * Unit: world units (the default is in metres). Default: 100.0. At least 0.0001.
   */
  float max_distance;
  /**
   * The half-life of following.
   * Unit: seconds. Default: 0.25. Range: 0 to 100.
   */
  float half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * The lens. An orthographic one frames what `fov_degrees` would at the group.
   */
  struct CamrigLens lens;
} CamrigGroupSettings;

/**
 * One jolt, such as a landing or a blast.
 */
typedef struct CamrigImpulse {
  /**
   * The camera's farthest offset, in the world.
   * Unit: world units. Default: (0.0, 0.0, 0.0).
   */
  struct CamrigVec3 kick;
  /**
   * The most that the field of view widens.
   * Unit: degrees. Default: 0.0. Range: -90 to 90.
   */
  float fov_kick;
  /**
   * Where it happens.
   * Unit: world units. Default: (0.0, 0.0, 0.0).
   */
  struct CamrigVec3 position;
  /**
   * The distance from the camera's focus at which it has faded out. Unset, it reaches everywhere.
   * Unit: world units. Default: unset. At least 0.001.
   */
  struct CamrigOptional radius;
  /**
   * How long it takes to peak.
   * Unit: seconds. Default: 0.04. Range: 0 to 100.
   */
  float attack;
  /**
   * How long it then takes to die away.
   * Unit: seconds. Default: 0.4. Range: 0.001 to 100.
   */
  float decay;
  /**
   * How often it swings back and forth as it dies away. 0 is a single push.
   * Unit: per second. Default: 5.0. Range: 0 to 100.
   */
  float frequency;
} CamrigImpulse;

/**
 * Keeps the cameras of the last two ticks, for a display that is faster than the simulation.
 */
typedef struct CamrigInterpolator {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[32];
} CamrigInterpolator;

/**
 * Eases the zoom of any camera, for sprinting and aiming, and can lock its horizontal view.
 */
typedef struct CamrigLensMotion {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[8];
} CamrigLensMotion;

/**
 * The tuning of a `LensMotion`.
 */
typedef struct CamrigLensMotionSettings {
  /**
   * The half-life of a change of zoom.
   * Unit: seconds. Default: 0.1. Range: 0 to 100.
   */
  float half_life;
  /**
   * The shape of that change.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * If set, every screen shows the width that a screen of this aspect would.
   * Default: unset. Range: 0.05 to 100.
   */
  struct CamrigOptional locked_aspect;
} CamrigLensMotionSettings;

/**
 * A camera behind the player and a little to one side, that keeps both fighters on screen.
 */
typedef struct CamrigLockOn {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[56];
} CamrigLockOn;

/**
 * The tuning of a `LockOn` camera.
 */
typedef struct CamrigLockOnSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * How far to the right of straight behind the camera stands, so that the player hides no one.
   * Unit: degrees. Default: 38.0. Range: -90 to 90.
   */
  float side_angle;
  /**
   * The pitch of the shot.
   * Unit: degrees. Default: -15.0. Range: -90 to 90.
   */
  float pitch;
  /**
   * The fastest that the camera turns.
   * Unit: degrees per second. Default: 150.0. Range: 0 to 3600.
   */
  float max_turn_speed;
  /**
   * The level distance within which turning fades out, so that a passing enemy causes no flip.
   * Unit: world units (the default is in metres). Default: 2.5. At least 0.001.
   */
  float close_range;
  /**
   * The half-life of turning.
   * Unit: seconds. Default: 0.15. Range: 0 to 100.
   */
  float turn_half_life;
  /**
   * An enemy that moves this far from the player in one frame counts as another enemy.
   * Unit: world units (the default is in metres). Default: 1.5. At least 0.
   */
  float switch_distance;
  /**
   * The half-life of following, and of locking, switching and releasing.
   * Unit: seconds. Default: 0.2. Range: 0 to 100.
   */
  float half_life;
  /**
   * The shape of that smoothing.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * The player's height. Sweeps start at five sixths of it, which must be clear of walls.
   * Unit: world units (the default is in metres). Default: 1.8. At least 0.
   */
  float player_height;
  /**
   * The enemy's height.
   * Unit: world units (the default is in metres). Default: 1.8. At least 0.
   */
  float enemy_height;
  /**
   * The share of the view to leave empty on each side.
   * Default: 0.14. Range: 0 to 0.45.
   */
  float padding;
  /**
   * The closest that the eye comes to the middle of the two, unless a wall pushes it.
   * Unit: world units (the default is in metres). Default: 4.8. At least 0.0001.
   */
  float min_distance;
  /**
   * The farthest that the eye goes from it.
   * Unit: world units (the default is in metres). Default: 60.0. At least 0.0001.
   */
  float max_distance;
  /**
   * How far short of an obstacle the probe stops.
   * Unit: world units (the default is in metres). Default: 0.3. At least 0.
   */
  float margin;
  /**
   * The half-life of easing back out after a collision.
   * Unit: seconds. Default: 0.2. Range: 0 to 100.
   */
  float recovery_half_life;
  /**
   * The lens.
   */
  struct CamrigLens lens;
} CamrigLockOnSettings;

/**
 * A camera over a map or a board: drag, edge scroll, and zoom about the cursor or a pinch.
 */
typedef struct CamrigMap {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[28];
} CamrigMap;

/**
 * The tuning of a `Map` camera.
 */
typedef struct CamrigMapSettings {
  /**
   * The zoom that a new rig starts with.
   * Unit: units per pixel. Default: 1.0. At least 0.0001.
   */
  float start_units_per_pixel;
  /**
   * The closest that the camera zooms in.
   * Unit: units per pixel. Default: 0.125. At least 0.0001.
   */
  float min_units_per_pixel;
  /**
   * The farthest that the camera zooms out.
   * Unit: units per pixel. Default: 8.0. At least 0.0001.
   */
  float max_units_per_pixel;
  /**
   * The half-life of zooming and of `set_center`. Drags and pinches are never smoothed.
   * Unit: seconds. Default: 0.06. Range: 0 to 100.
   */
  float half_life;
  /**
   * The shape of that smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * The half-life of a fling's speed.
   * Unit: seconds. Default: 0.2. Range: 0 to 100.
   */
  float momentum_half_life;
  /**
   * The width of the band at each edge that scrolls, as a share of the view's height.
   * Default: 0.04. Range: 0.001 to 0.5.
   */
  float edge_width;
  /**
   * The view heights a second that it scrolls with the cursor on the very edge.
   * Unit: per second. Default: 1.0. Range: 0 to 20.
   */
  float edge_speed;
  /**
   * The camera's turn from +X toward +Y: clockwise when Y is down.
   * Unit: degrees. Default: 0.0.
   */
  float rotation_degrees;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
} CamrigMapSettings;

/**
 * A 2D camera that moves and zooms to keep a group on screen.
 *
 * No target leaves the screen on any frame unless the group outgrows the zoom limit.
 */
typedef struct CamrigMultiTarget {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[24];
} CamrigMultiTarget;

/**
 * The tuning of a `MultiTarget` camera.
 */
typedef struct CamrigMultiTargetSettings {
  /**
   * The room to leave on each side of the targets, across and down.
   * Unit: world units. Default: (400.0, 200.0). At least 0.
   */
  struct CamrigVec2 margin;
  /**
   * The closest that the camera zooms in.
   * Unit: units per pixel. Default: 1.5. At least 0.0001.
   */
  float min_units_per_pixel;
  /**
   * The farthest that the camera zooms out.
   * Unit: units per pixel. Default: 5.0. At least 0.0001.
   */
  float max_units_per_pixel;
  /**
   * The half-life of following the centre.
   * Unit: seconds. Default: 0.016666667. Range: 0 to 100.
   */
  float half_life;
  /**
   * The half-life of zooming.
   * Unit: seconds. Default: 0.0402. Range: 0 to 100.
   */
  float zoom_half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * What the camera centres on.
   * Default: box.
   */
  CamrigCentering centering;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
} CamrigMultiTargetSettings;

/**
 * One member of a group that a camera keeps on screen.
 */
typedef struct CamrigTarget {
  /**
   * Its centre.
   * Unit: world units. Default: (0.0, 0.0).
   */
  struct CamrigVec2 position;
  /**
   * How far it reaches from its centre.
   * Unit: world units. Default: 0.0. At least 0.
   */
  float radius;
  /**
   * Its pull on a weighted mean. At 0 it is left out altogether.
   * Default: 1.0. Range: 0 to 1000.
   */
  float weight;
  /**
   * How far it has faded in. Below 1 it counts as nearer to the middle of the group.
   * Default: 1.0. Range: 0 to 1.
   */
  float presence;
} CamrigTarget;

/**
 * A camera that swings about a target, as in an editor or a model viewer.
 *
 * Yaw, pitch and distance are smoothed as numbers, so it never rolls or cuts a corner.
 */
typedef struct CamrigOrbit {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[44];
} CamrigOrbit;

/**
 * The tuning of an `Orbit` camera.
 */
typedef struct CamrigOrbitSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * The distance from eye to target that a new rig starts with.
   * Unit: world units (the default is in metres). Default: 10.0. At least 0.
   */
  float start_distance;
  /**
   * The closest that the eye comes to the target.
   * Unit: world units (the default is in metres). Default: 0.1. At least 0.0001.
   */
  float min_distance;
  /**
   * The farthest that the eye goes from the target.
   * Unit: world units (the default is in metres). Default: 1000.0. At least 0.0001.
   */
  float max_distance;
  /**
   * The lowest pitch: how far the camera may look down.
   * Unit: degrees. Default: -89.9. Range: -89.9 to 89.9.
   */
  float min_pitch;
  /**
   * The highest pitch: how far the camera may look up.
   * Unit: degrees. Default: 89.9. Range: -89.9 to 89.9.
   */
  float max_pitch;
  /**
   * The lowest yaw. Set both yaw limits or neither.
   * Unit: degrees. Default: unset. Range: -360 to 360.
   */
  struct CamrigOptional min_yaw;
  /**
   * The highest yaw.
   * Unit: degrees. Default: unset. Range: -360 to 360.
   */
  struct CamrigOptional max_yaw;
  /**
   * The half-life of orbiting, zooming and panning.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  float half_life;
  /**
   * The half-life of a fling's speed.
   * Unit: seconds. Default: 0.2. Range: 0 to 100.
   */
  float momentum_half_life;
  /**
   * The speed of flying.
   * Unit: world units per second (the default is in metres). Default: 8.0. At least 0.
   */
  float fly_speed;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * The box that the target stays inside.
   */
  struct CamrigBoxBounds bounds;
  /**
   * The lens. An orthographic one frames what `fov_degrees` would at the target.
   */
  struct CamrigLens lens;
} CamrigOrbitSettings;

/**
 * Keeps the camera from going flat while the player picks a cell.
 */
typedef struct CamrigPitchRule {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[2];
} CamrigPitchRule;

/**
 * Rounds a camera to whole texels at a whole-number scale. It is the last stage of a frame.
 */
typedef struct CamrigPixelSnap {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[16];
} CamrigPixelSnap;

/**
 * The tuning of a `PixelSnap`.
 */
typedef struct CamrigPixelSnapSettings {
  /**
   * How many of the art's texels make one world unit.
   * Default: 1.0. Range: 0.01 to 1024.
   */
  float texels_per_unit;
} CamrigPixelSnapSettings;

/**
 * A square of a grid whose cell (0, 0) has its least corner on the origin.
 */
typedef struct CamrigCell {
  /**
   * The index along X.
   */
  int32_t column;
  /**
   * The index along the other level axis: Z, or Y where Z is up.
   */
  int32_t row;
} CamrigCell;

/**
 * The rigs' smoothing, for a point of your own.
 */
typedef struct CamrigPointDamper {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[8];
} CamrigPointDamper;

/**
 * A camera on a smooth track through up to 32 points. It never leaves the track.
 */
typedef struct CamrigRail {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[512];
} CamrigRail;

/**
 * The tuning of a `Rail` camera.
 */
typedef struct CamrigRailSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * What moves the camera along.
   * Default: nearest.
   */
  CamrigRailMode mode;
  /**
   * The speed of travel. Negative goes backward.
   * Unit: world units per second (the default is in metres). Default: 3.0.
   */
  float speed;
  /**
   * How far along from the nearest point the camera keeps. Negative trails it.
   * Unit: world units (the default is in metres). Default: 0.0.
   */
  float lead_distance;
  /**
   * Where the camera looks.
   * Default: target.
   */
  CamrigRailAim aim;
  /**
   * The point to look at, from the target, as (right, up, back) of the world.
   * Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
   */
  struct CamrigVec3 offset;
  /**
   * The half-life of moving along the rail, which also softens a start and a stop.
   * Unit: seconds. Default: 0.25. Range: 0 to 100.
   */
  float half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * The lens.
   */
  struct CamrigLens lens;
} CamrigRailSettings;

/**
 * A point that a rail passes through.
 */
typedef struct CamrigRailPoint {
  /**
   * Where it is.
   */
  struct CamrigVec3 position;
  /**
   * The camera's roll there in degrees, anticlockwise to the viewer.
   */
  float roll;
} CamrigRailPoint;

/**
 * Follows a target from room to room, and gives the bounds for a 2D rig.
 *
 * Rooms are rectangles, which may overlap to make L and T shapes.
 */
typedef struct CamrigRooms {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[12];
} CamrigRooms;

/**
 * The tuning of `Rooms`.
 */
typedef struct CamrigRoomsSettings {
  /**
   * How far the target goes into another room before it takes over, so that a doorway is calm.
   * Unit: world units. Default: 8.0. At least 0.
   */
  float hysteresis;
  /**
   * How long the view takes to change rooms. 0 is a cut.
   * Unit: seconds. Default: 0.5. Range: 0 to 100.
   */
  float transition_seconds;
} CamrigRoomsSettings;

/**
 * Up to 256 nodes (in Rust, `N`), each with a parent, a transform and perhaps a camera.
 *
 * The active camera is the first added that is enabled, on a node that is active all the way up.
 */
typedef struct CamrigScene {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[3584];
} CamrigScene;

/**
 * A node's place in its parent.
 */
typedef struct CamrigTransform {
  /**
   * Its origin.
   * Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
   */
  struct CamrigVec3 position;
  /**
   * Its turn, as a quaternion x, y, z, w.
   * Default: (0.0, 0.0, 0.0, 1.0).
   */
  struct CamrigQuat rotation;
  /**
   * Its scale along its own axes. It moves the cameras below it, but never scales their view.
   * Default: (1.0, 1.0, 1.0).
   */
  struct CamrigVec3 scale;
} CamrigTransform;

/**
 * The sky and the flags that ride on the camera's uniform.
 */
typedef struct CamrigShading {
  /**
   * The linear RGB of the sky overhead.
   * Default: (0.12, 0.3, 0.72). At least 0.
   */
  struct CamrigVec3 sky_zenith;
  /**
   * The linear RGB of the sky at the horizon.
   * Default: (0.62, 0.74, 0.88). At least 0.
   */
  struct CamrigVec3 sky_horizon;
  /**
   * The linear RGB below the horizon.
   * Default: (0.24, 0.22, 0.2). At least 0.
   */
  struct CamrigVec3 sky_ground;
  /**
   * Whether screen-space ambient occlusion is on.
   * Default: false.
   */
  bool ssao;
  /**
   * How a shader brings light into the display's range.
   * Default: linear.
   */
  CamrigToneMapping tone_mapping;
} CamrigShading;

/**
 * Shakes a finished camera. It changes only what it returns, so nothing feeds back into a rig.
 */
typedef struct CamrigShake {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[96];
} CamrigShake;

/**
 * The tuning of a `Shake`. Offsets are (right, up, back), and turns (pitch, yaw, roll).
 */
typedef struct CamrigShakeSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * Scales all shake: give it to the player. At 0 the camera passes through unchanged.
   * Default: 1.0. Range: 0 to 10.
   */
  float gain;
  /**
   * Chooses the noise.
   * Default: 0.
   */
  uint32_t seed;
  /**
   * The largest offset of the constant, handheld noise.
   * Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0). At least 0.
   */
  struct CamrigVec3 handheld_offset;
  /**
   * The largest turn of the handheld noise.
   * Unit: degrees. Default: (0.0, 0.0, 0.0). Range: 0 to 45.
   */
  struct CamrigVec3 handheld_turn;
  /**
   * How often the handheld noise changes course.
   * Unit: per second. Default: 0.8. Range: 0 to 100.
   */
  float handheld_frequency;
  /**
   * The largest offset at full trauma.
   * Unit: world units (the default is in metres). Default: (0.12, 0.12, 0.0). At least 0.
   */
  struct CamrigVec3 trauma_offset;
  /**
   * The largest turn at full trauma.
   * Unit: degrees. Default: (2.0, 2.0, 3.0). Range: 0 to 45.
   */
  struct CamrigVec3 trauma_turn;
  /**
   * How often the noise of trauma changes course.
   * Unit: per second. Default: 15.0. Range: 0 to 100.
   */
  float trauma_frequency;
  /**
   * How much trauma drains.
   * Unit: per second. Default: 1.25. Range: 0 to 100.
   */
  float trauma_decay;
} CamrigShakeSettings;

/**
 * A 2D camera for two players that splits along a turning line as they part.
 *
 * Both cameras fill the viewport. Draw each on its own side of the divider.
 */
typedef struct CamrigSplitScreen {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[20];
} CamrigSplitScreen;

/**
 * The tuning of a `SplitScreen`.
 */
typedef struct CamrigSplitScreenSettings {
  /**
   * How many pixels one world unit covers.
   * Default: 1.0. Range: 0.001 to 10000.
   */
  float pixels_per_unit;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
  /**
   * The farthest apart that the two are shown, across and down, as shares of the view. The
   * screen starts to split at three quarters of it.
   * Default: (0.5, 0.5). Range: 0.05 to 0.9.
   */
  struct CamrigVec2 separation;
  /**
   * The half-life of following the point between them.
   * Unit: seconds. Default: 0.1. Range: 0 to 100.
   */
  float half_life;
  /**
   * The shape of that smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
} CamrigSplitScreenSettings;

/**
 * The line between two players' parts of the screen.
 */
typedef struct CamrigDivider {
  /**
   * A pixel on it.
   */
  struct CamrigVec2 point;
  /**
   * Its normal on screen, with length 1. It points into the second player's part.
   */
  struct CamrigVec2 normal;
  /**
   * How many pixels apart the two cameras are. At 0 they are merged: draw one picture, and no line.
   */
  float gap;
} CamrigDivider;

/**
 * The follow camera's collision, for a rig of your own.
 *
 * It sweeps from an anchor known to be clear to the pivot, then from the pivot along the arm.
 */
typedef struct CamrigSpringArm {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[10];
} CamrigSpringArm;

/**
 * Where a spring arm ended up.
 */
typedef struct CamrigArmPose {
  /**
   * The pivot, drawn toward the anchor if a wall was in the way.
   */
  struct CamrigVec3 pivot;
  /**
   * The end of the arm.
   */
  struct CamrigVec3 eye;
  /**
   * The distance from pivot to eye.
   */
  float length;
  /**
   * Whether the probe overlapped something from the start. The eye is then on the anchor.
   */
  bool started_inside;
} CamrigArmPose;

/**
 * Up to 16 numbers.
 */
typedef struct CamrigList {
  /**
   * How many of `values` count.
   */
  uint32_t count;
  /**
   * The numbers.
   */
  float values[16];
} CamrigList;

/**
 * The tuning of a `Tactics` camera.
 */
typedef struct CamrigTacticsSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigSpace space;
  /**
   * The full height of the view at each zoom step, closest first.
   * Unit: world units (the default is in metres). Default: [5.625, 7.5, 11.25, 22.5]. At least 0.001.
   */
  struct CamrigList view_heights;
  /**
   * The zoom step that a new rig starts on, or the last if there are fewer.
   * Default: 2. At most 15.
   */
  uint32_t start_zoom_step;
  /**
   * The lowest pitch: how far the camera may look down.
   * Unit: degrees. Default: -45.0. Range: -90 to 90.
   */
  float min_pitch;
  /**
   * The highest pitch.
   * Unit: degrees. Default: 0.0. Range: -90 to 90.
   */
  float max_pitch;
  /**
   * How fast the camera tilts down to a pitch limit.
   * Unit: degrees per second. Default: 90.0. Range: 1 to 3600.
   */
  float pitch_limit_speed;
  /**
   * How fast the camera turns to align its yaw.
   * Unit: degrees per second. Default: 180.0. Range: 1 to 3600.
   */
  float align_speed;
  /**
   * How long a glide takes for each view height that it covers.
   * Unit: seconds. Default: 0.5. Range: 0 to 100.
   */
  float seconds_per_screen;
  /**
   * The shortest glide.
   * Unit: seconds. Default: 0.25. Range: 0 to 100.
   */
  float min_glide_seconds;
  /**
   * The longest glide.
   * Unit: seconds. Default: 0.8. Range: 0 to 100.
   */
  float max_glide_seconds;
  /**
   * The most of a glide that one frame may use, so that a hitch cannot skip it.
   * Unit: seconds. Default: 0.033333335. Range: 0.001 to 100.
   */
  float max_glide_step;
  /**
   * The distance from pivot to eye. It decides what is clipped, not how large things look.
   * Unit: world units (the default is in metres). Default: 60.0. At least 0.
   */
  float distance;
  /**
   * The distance from the eye to the near plane. It may be negative.
   * Unit: world units (the default is in metres). Default: 0.05.
   */
  float near_plane;
  /**
   * The distance from the eye to the far plane.
   * Unit: world units (the default is in metres). Default: 200.0.
   */
  float far_plane;
} CamrigTacticsSettings;

/**
 * What changed between the last two updates, by input or by easing.
 */
typedef struct CamrigTacticsEvents {
  /**
   * Whether the yaw changed, so that sprites may need another drawing.
   */
  bool yaw_changed;
  /**
   * Whether the pitch changed, so that sprites may need another stretch.
   */
  bool pitch_changed;
} CamrigTacticsEvents;

/**
 * Up to 32 targets (in Rust, `N`), known by your own ids, that fade in and out.
 *
 * Fades run on `advance`. Until its first call, joining and leaving are instant.
 */
typedef struct CamrigTargetSet {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[160];
} CamrigTargetSet;

/**
 * Remembers the last frame's view, and steps through a jitter pattern.
 */
typedef struct CamrigTemporal {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[40];
} CamrigTemporal;

/**
 * One frame's part in a temporal effect.
 */
typedef struct CamrigTemporalFrame {
  /**
   * The pixels, each within a half, to give to the view's `jittered`.
   */
  struct CamrigVec2 jitter;
  /**
   * The last frame's view-projection without jitter, in this frame's world. On a cut, this one's.
   */
  struct CamrigMat4 previous_view_projection;
  /**
   * Whether there is no last frame to draw on.
   */
  bool is_cut;
} CamrigTemporalFrame;

/**
 * Up to four shadow cascades. A point uses the first whose split is beyond its distance from the eye.
 */
typedef struct CamrigCascades {
  /**
   * How many are in use. The other entries are zero.
   */
  uint32_t count;
  /**
   * From the world to each shadow map's clip space, in the view's conventions.
   */
  struct CamrigMat4 matrices[4];
  /**
   * The radial distance from the eye at which each ends.
   */
  float splits[4];
  /**
   * The size of each map's texel in the world, to scale a bias by.
   */
  float texel_sizes[4];
} CamrigCascades;

/**
 * A half-line.
 */
typedef struct CamrigRay {
  /**
   * Where it starts.
   */
  struct CamrigVec3 origin;
  /**
   * Where it heads, with length 1.
   */
  struct CamrigVec3 direction;
} CamrigRay;

/**
 * The camera's uniform buffer: 116 floats, 464 bytes, laid out for WGSL and std140.
 */
typedef struct CamrigUniform {
  /**
   * Floats 0 to 15: from the world to clip space.
   */
  struct CamrigMat4 view_projection;
  /**
   * Floats 16 to 18: the eye.
   */
  float eye[3];
  /**
   * Float 19: how many shadow cascades are in use.
   */
  float cascade_count;
  /**
   * Floats 20 to 35: from clip space to the world.
   */
  struct CamrigMat4 inverse_view_projection;
  /**
   * Floats 36 to 99: from the world to each cascade's clip space.
   */
  struct CamrigMat4 cascade_matrices[4];
  /**
   * Floats 100 to 103: the radial distance from the eye at which each cascade ends.
   */
  float cascade_splits[4];
  /**
   * Floats 104 to 106: the sky overhead.
   */
  float sky_zenith[3];
  /**
   * Float 107: 1 if ambient occlusion is on, else 0.
   */
  float ssao;
  /**
   * Floats 108 to 110: the sky at the horizon.
   */
  float sky_horizon[3];
  /**
   * Float 111: 0 for linear, 1 for ACES.
   */
  float tone_mapping;
  /**
   * Floats 112 to 114: below the horizon.
   */
  float sky_ground[3];
  /**
   * Float 115: always 0.
   */
  float padding;
} CamrigUniform;

/**
 * Locks the yaw while any unit acts, and turns it to an angle that suits the sprites.
 */
typedef struct CamrigYawRule {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[3];
} CamrigYawRule;

/**
 * Content centred in a view: a point `p` lands on `axis_scale * p + translation`.
 */
typedef struct CamrigFit {
  /**
   * The uniform scale. When stretching, the lesser of the two.
   */
  float scale;
  /**
   * What is added after scaling.
   */
  struct CamrigVec2 translation;
  /**
   * The part of the view that the content covers. The rest is bars.
   */
  struct CamrigRect letterbox;
  /**
   * The scale of each axis. They differ only when stretching.
   */
  struct CamrigVec2 axis_scale;
} CamrigFit;

/**
 * A camera that turns to keep a target near a place on screen: a doorway's, or one on a rail.
 */
typedef struct CamrigFixedAim {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[40];
} CamrigFixedAim;

/**
 * The host's coordinate system. Targets, sweeps, poses, matrices and rays are all in it.
 *
 * A camera with no rotation looks forward. Positive yaw turns left in every space.
 */
typedef struct CamrigFixedSpace {
  /**
   * The world axis that points up.
   * Default: y.
   */
  CamrigUpAxis up_axis;
  /**
   * Whether the world's axes follow the right-hand rule.
   * Default: right.
   */
  CamrigHandedness handedness;
  /**
   * How many world units make a metre: 100 for centimetres. It scales default lengths only.
   * Default: 1.0. Range: 0.001 to 1000.
   */
  CamrigFixed units_per_meter;
} CamrigFixedSpace;

/**
 * A point or direction in space.
 */
typedef struct CamrigFixedVec3 {
  /**
   * The first coordinate.
   */
  CamrigFixed x;
  /**
   * The second coordinate.
   */
  CamrigFixed y;
  /**
   * The third coordinate.
   */
  CamrigFixed z;
} CamrigFixedVec3;

/**
 * A point or direction in a plane, or a pixel.
 */
typedef struct CamrigFixedVec2 {
  /**
   * The first coordinate.
   */
  CamrigFixed x;
  /**
   * The second coordinate.
   */
  CamrigFixed y;
} CamrigFixedVec2;

/**
 * How far a camera looks ahead of a moving target.
 */
typedef struct CamrigFixedLookAhead {
  /**
   * How far ahead in time to look. 0 turns it off.
   * Unit: seconds. Default: 0.0. Range: 0 to 10.
   */
  CamrigFixed look_ahead_seconds;
  /**
   * The half-life of the filter on the target's velocity.
   * Unit: seconds. Default: 0.25. Range: 0.01 to 10.
   */
  CamrigFixed look_ahead_half_life;
  /**
   * The farthest to look ahead.
   * Unit: world units (the default is in metres). Default: 2.0. At least 0.
   */
  CamrigFixed max_look_ahead;
} CamrigFixedLookAhead;

/**
 * A number that may be left unset.
 */
typedef struct CamrigFixedOptional {
  /**
   * Whether `value` counts.
   */
  bool is_set;
  /**
   * The number, if it is set.
   */
  CamrigFixed value;
} CamrigFixedOptional;

/**
 * A perspective or orthographic lens.
 */
typedef struct CamrigFixedLens {
  /**
   * How depth affects size on screen.
   * Default: perspective.
   */
  CamrigProjection projection;
  /**
   * The vertical field of view of a perspective lens.
   * Unit: degrees. Default: 60.0. Range: 0.1 to 179.
   */
  CamrigFixed fov_degrees;
  /**
   * Half the height of an orthographic view.
   * Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
   */
  CamrigFixed ortho_size;
  /**
   * The distance to the near plane. An orthographic one may be zero or negative.
   * Unit: world units (the default is in metres). Default: 0.1.
   */
  CamrigFixed near_plane;
  /**
   * The distance to the far plane.
   * Unit: world units (the default is in metres). Default: 1000.0.
   */
  CamrigFixed far_plane;
  /**
   * How far the view is off centre, right and up, in view widths and heights.
   * Default: (0.0, 0.0). Range: -8 to 8.
   */
  struct CamrigFixedVec2 shift;
  /**
   * The width over the height of what is seen. Unset, it is the viewport's.
   * Default: unset. Range: 0.05 to 100.
   */
  struct CamrigFixedOptional aspect;
} CamrigFixedLens;

/**
 * The tuning of an `Aim` camera. Places and sizes are shares of the view's width and height.
 */
typedef struct CamrigFixedAimSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * The point to aim at, from the target, as (right, up, back) of the world.
   * Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
   */
  struct CamrigFixedVec3 offset;
  /**
   * Where on screen the target belongs, from the top left.
   * Default: (0.5, 0.5). Range: 0 to 1.
   */
  struct CamrigFixedVec2 screen_anchor;
  /**
   * The zone about the anchor in which the target moves without turning the camera.
   * Default: (0.1, 0.1). Range: 0 to 1.
   */
  struct CamrigFixedVec2 dead_zone;
  /**
   * The zone about the anchor that the target never leaves.
   * Default: (0.8, 0.6). Range: 0 to 1.
   */
  struct CamrigFixedVec2 hard_limit;
  /**
   * The half-life of bringing the target back to the dead zone.
   * Unit: seconds. Default: 0.1. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * How far the aim leads a moving target.
   */
  struct CamrigFixedLookAhead look_ahead;
  /**
   * The lens.
   */
  struct CamrigFixedLens lens;
} CamrigFixedAimSettings;

/**
 * A rotation, as a quaternion of length 1.
 */
typedef struct CamrigFixedQuat {
  /**
   * The axis's x, times the sine of half the angle.
   */
  CamrigFixed x;
  /**
   * The axis's y, times the sine of half the angle.
   */
  CamrigFixed y;
  /**
   * The axis's z, times the sine of half the angle.
   */
  CamrigFixed z;
  /**
   * The cosine of half the angle.
   */
  CamrigFixed w;
} CamrigFixedQuat;

/**
 * A pose and a lens, in the host's space.
 */
typedef struct CamrigFixedCamera {
  /**
   * The eye.
   */
  struct CamrigFixedVec3 position;
  /**
   * The turn from looking forward, as a quaternion x, y, z, w.
   */
  struct CamrigFixedQuat rotation;
  /**
   * The point that the shot is about.
   */
  struct CamrigFixedVec3 focus;
  /**
   * A point known to be clear of walls, from which later collision starts.
   */
  struct CamrigFixedVec3 anchor;
  /**
   * The lens.
   */
  struct CamrigFixedLens lens;
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * Whether the collision probe overlapped something from the start, so that no place was clear.
   */
  bool started_inside;
} CamrigFixedCamera;

/**
 * How one camera gives way to another.
 */
typedef struct CamrigFixedBlend {
  /**
   * How long it takes. 0 is a cut.
   * Unit: seconds. Default: 1.0. Range: 0 to 100.
   */
  CamrigFixed blend_seconds;
  /**
   * Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
   * Default: sine.
   */
  CamrigEasing easing;
  /**
   * The way that the eye takes.
   * Default: arc.
   */
  CamrigBlendPath path;
} CamrigFixedBlend;

/**
 * An upright rectangle.
 */
typedef struct CamrigFixedRect {
  /**
   * Its least x.
   */
  CamrigFixed x;
  /**
   * Its least y: the top, on a screen.
   */
  CamrigFixed y;
  /**
   * Its width.
   */
  CamrigFixed width;
  /**
   * Its height.
   */
  CamrigFixed height;
} CamrigFixedRect;

/**
 * The rectangle that a 2D view stays inside, or a moment of the change from one to another.
 *
 * Along an axis on which it is smaller than the view, it is centred.
 */
typedef struct CamrigFixedBounds {
  /**
   * The room.
   */
  struct CamrigFixedRect room;
  /**
   * The room that the view is leaving. `Rooms` draws it along behind the target.
   */
  struct CamrigFixedRect previous;
  /**
   * How far the change has gone, from 0 to 1.
   */
  CamrigFixed progress;
} CamrigFixedBounds;

/**
 * So many pixels for so many world units. A ratio stays exact where 1/24 would not.
 */
typedef struct CamrigFixedScale {
  /**
   * A length on screen.
   */
  CamrigFixed pixels;
  /**
   * The same length in the world.
   */
  CamrigFixed units;
} CamrigFixedScale;

/**
 * A centre, a scale and a rotation in a 2D world.
 */
typedef struct CamrigFixedCamera2d {
  /**
   * The world point in the middle of the viewport.
   */
  struct CamrigFixedVec2 center;
  /**
   * How large the world is drawn.
   */
  struct CamrigFixedScale scale;
  /**
   * The camera's turn from +X toward +Y: clockwise when Y is down.
   */
  CamrigFixed rotation_degrees;
  /**
   * Whether the world's Y points up the screen.
   */
  bool y_up;
  /**
   * Whether the rig's targets did not all fit, even at its zoom limit.
   */
  bool targets_cut_off;
} CamrigFixedCamera2d;

/**
 * A box in the world that a 3D camera stays inside.
 */
typedef struct CamrigFixedBoxBounds {
  /**
   * Whether the box from `bounds_min` to `bounds_max` applies.
   * Default: false.
   */
  bool has_bounds;
  /**
   * The box's lowest corner, in the world.
   * Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).
   */
  struct CamrigFixedVec3 bounds_min;
  /**
   * The box's highest corner, in the world.
   * Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
   */
  struct CamrigFixedVec3 bounds_max;
} CamrigFixedBoxBounds;

/**
 * A direction of view with no roll.
 */
typedef struct CamrigFixedAngles {
  /**
   * Degrees about the up axis. Positive turns left.
   */
  CamrigFixed yaw;
  /**
   * Degrees above the horizon. Negative looks down.
   */
  CamrigFixed pitch;
} CamrigFixedAngles;

/**
 * A camera seen through a viewport: its matrices, projection to pixels and picking.
 *
 * Keep one and call `set_camera` each frame to work the lens out only when it changes.
 */
typedef struct CamrigFixedView {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[40];
} CamrigFixedView;

/**
 * Where a viewport is, and what its graphics API expects.
 */
typedef struct CamrigFixedViewOptions {
  /**
   * The viewport's top left corner in the window. Projected and picked pixels include it.
   * Unit: pixels. Default: (0.0, 0.0).
   */
  struct CamrigFixedVec2 origin;
  /**
   * The depth values that clip space keeps.
   * Default: zero_to_one.
   */
  CamrigDepthRange depth_range;
  /**
   * Whether the near plane has the highest depth, which suits a float depth buffer.
   * Default: false.
   */
  bool reversed_depth;
  /**
   * Whether a perspective view goes on past the lens's far plane for ever.
   * Default: false.
   */
  bool infinite_far;
  /**
   * Whether clip space has Y down, as in Vulkan.
   * Default: false.
   */
  bool flip_y;
} CamrigFixedViewOptions;

/**
 * A sphere around something to cull.
 */
typedef struct CamrigFixedBoundingSphere {
  /**
   * Its centre.
   */
  struct CamrigFixedVec3 center;
  /**
   * Its radius.
   */
  CamrigFixed radius;
} CamrigFixedBoundingSphere;

/**
 * An axis-aligned box around something to cull.
 */
typedef struct CamrigFixedBoundingBox {
  /**
   * Its lowest corner.
   */
  struct CamrigFixedVec3 min;
  /**
   * Its highest corner.
   */
  struct CamrigFixedVec3 max;
} CamrigFixedBoundingBox;

/**
 * How a camera frames things.
 */
typedef struct CamrigFixedFraming {
  /**
   * What changes to make things fit.
   * Default: dolly.
   */
  CamrigFramingMode mode;
  /**
   * The share of the view to leave empty on each side.
   * Default: 0.0. Range: 0 to 0.45.
   */
  CamrigFixed padding;
} CamrigFixedFraming;

/**
 * A 2D camera seen through a viewport. Draw with it, and leave the world itself unscaled.
 */
typedef struct CamrigFixedCanvas {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[8];
} CamrigFixedCanvas;

/**
 * A 2D camera that shows one rectangle about a target, at any window size.
 */
typedef struct CamrigFixedCameraRect {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[20];
} CamrigFixedCameraRect;

/**
 * The tuning of a `CameraRect`.
 */
typedef struct CamrigFixedCameraRectSettings {
  /**
   * The rectangle's width and height at a zoom of 1.
   * Unit: world units. Default: (854.0, 480.0). At least 0.01.
   */
  struct CamrigFixedVec2 size;
  /**
   * How it fills a viewport of another shape. A camera has one scale, so it cannot stretch.
   * Default: contain.
   */
  CamrigFitMode fit_mode;
  /**
   * The magnification: 2 halves the rectangle.
   * Default: 1.0. Range: 0.01 to 100.
   */
  CamrigFixed zoom;
  /**
   * The camera's turn from +X toward +Y: clockwise when Y is down.
   * Unit: degrees. Default: 0.0.
   */
  CamrigFixed rotation_degrees;
  /**
   * The rectangle's centre from the target.
   * Unit: world units. Default: (0.0, 0.0).
   */
  struct CamrigFixedVec2 offset;
  /**
   * The half-life of following.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
} CamrigFixedCameraRectSettings;

/**
 * How shadow cascades divide a view.
 */
typedef struct CamrigFixedCascadeSettings {
  /**
   * How many cascades there are.
   * Default: 4. Range: 1 to 4.
   */
  uint32_t count;
  /**
   * How far from the eye shadows fall.
   * Unit: world units (the default is in metres). Default: 100.0. At least 0.001.
   */
  CamrigFixed shadow_distance;
  /**
   * How far toward the sun, beyond a cascade, things still cast into it.
   * Unit: world units (the default is in metres). Default: 200.0. At least 0.
   */
  CamrigFixed caster_distance;
  /**
   * The spacing of a perspective view's splits: 0 is even, 1 makes each a quarter of the next.
   * Default: 0.8. Range: 0 to 1.
   */
  CamrigFixed split_bias;
  /**
   * The width and height of each shadow map.
   * Unit: pixels. Default: 2048. Range: 16 to 16384.
   */
  uint32_t map_size;
} CamrigFixedCascadeSettings;

/**
 * The last stage of a frame: it keeps any camera in bounds and its near plane out of walls.
 *
 * It sweeps from the camera's anchor to its eye. Where bounds and a wall disagree, the wall wins.
 */
typedef struct CamrigFixedConfiner {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[20];
} CamrigFixedConfiner;

/**
 * The tuning of a `Confiner`.
 */
typedef struct CamrigFixedConfinerSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * The half-life of easing back out after a collision. Pulling in is instant.
   * Unit: seconds. Default: 0.1155245. Range: 0 to 100.
   */
  CamrigFixed recovery_half_life;
  /**
   * The shape of that easing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * The largest probe. A near plane too wide for it is drawn in, and one beyond it meets no walls.
   * Unit: world units (the default is in metres). Default: 1.0. At least 0.
   */
  CamrigFixed max_probe_radius;
  /**
   * The box that the eye stays inside.
   */
  struct CamrigFixedBoxBounds bounds;
} CamrigFixedConfinerSettings;

/**
 * A solid that a camera stays out of.
 */
typedef struct CamrigFixedShape {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[12];
} CamrigFixedShape;

/**
 * A host's answer to a sweep.
 */
typedef struct CamrigFixedHit {
  /**
   * How the sweep ended.
   */
  CamrigHitKind kind;
  /**
   * For `CAMRIG_HIT_KIND_AT`, how far the sphere's centre travels.
   */
  CamrigFixed distance;
} CamrigFixedHit;

/**
 * A sphere moved along a line, in the host's space.
 */
typedef struct CamrigFixedSweep {
  /**
   * Where the sphere's centre starts.
   */
  struct CamrigFixedVec3 origin;
  /**
   * Where it heads, with length 1.
   */
  struct CamrigFixedVec3 direction;
  /**
   * How far it goes.
   */
  CamrigFixed reach;
  /**
   * The sphere's radius. 0 is a ray.
   */
  CamrigFixed radius;
} CamrigFixedSweep;

/**
 * What a camera must stay out of: built-in shapes, your own query, or both.
 */
typedef struct CamrigFixedObstacles {
  /**
   * An array of `shape_count` shapes. It may be NULL if there are none.
   */
  const struct CamrigFixedShape *shapes;
  /**
   * How many shapes there are.
   */
  size_t shape_count;
  /**
   * Your physics engine's sphere cast, or NULL. It must skip the followed body, since the first
   * sweep starts inside it. It must not throw, nor touch the rig that is asking.
   */
  struct CamrigFixedHit (*sweep)(void *user, const struct CamrigFixedSweep *sweep);
  /**
   * Passed to `sweep`.
   */
  void *user;
} CamrigFixedObstacles;

/**
 * The rigs' smoothing, for a number of your own.
 */
typedef struct CamrigFixedDamper {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[4];
} CamrigFixedDamper;

/**
 * Shows the best of up to 16 cameras, and blends when that changes.
 *
 * It owns no rigs. A camera is known by its place in the list that each update takes.
 */
typedef struct CamrigFixedDirector {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[160];
} CamrigFixedDirector;

/**
 * The tuning of a `Director`.
 */
typedef struct CamrigFixedDirectorSettings {
  /**
   * The blend between any two cameras that have none of their own.
   */
  struct CamrigFixedBlend blend;
  /**
   * How long a camera must stay the best before it goes live.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  CamrigFixed activation_delay;
  /**
   * How long a camera stays live before another may take over.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  CamrigFixed min_hold;
} CamrigFixedDirectorSettings;

/**
 * A first-person camera. It is never behind the feet; only its height is eased.
 */
typedef struct CamrigFixedFirstPerson {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[56];
} CamrigFixedFirstPerson;

/**
 * How a player turns a camera.
 */
typedef struct CamrigFixedLookSettings {
  /**
   * The turn for mouse movement across and down.
   * Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.
   */
  struct CamrigFixedVec2 mouse_sensitivity;
  /**
   * Whether moving the mouse down looks up.
   * Default: false.
   */
  bool invert_mouse_y;
  /**
   * The turn with the stick fully across and fully up.
   * Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.
   */
  struct CamrigFixedVec2 stick_speed;
  /**
   * The share of the stick's travel, about its centre, that does nothing.
   * Default: 0.15. Range: 0 to 0.95.
   */
  CamrigFixed stick_dead_zone;
  /**
   * How long a pushed stick takes to reach its speed.
   * Unit: seconds. Default: 0.0. Range: 0 to 10.
   */
  CamrigFixed stick_ramp;
  /**
   * Whether pushing the stick right turns left.
   * Default: false.
   */
  bool invert_stick_x;
  /**
   * Whether pushing the stick up looks down.
   * Default: false.
   */
  bool invert_stick_y;
  /**
   * The half-life of an eased turn. The player's own turning is never smoothed.
   * Unit: seconds. Default: 0.15. Range: 0 to 100.
   */
  CamrigFixed turn_half_life;
} CamrigFixedLookSettings;

/**
 * The tuning of a `FirstPerson` camera.
 */
typedef struct CamrigFixedFirstPersonSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * The eye's height above the feet when standing.
   * Unit: world units (the default is in metres). Default: 1.65.
   */
  CamrigFixed eye_height;
  /**
   * The eye's height above the feet when crouching.
   * Unit: world units (the default is in metres). Default: 1.0.
   */
  CamrigFixed crouch_height;
  /**
   * The half-life of crouching, zooming and recovering from recoil.
   * Unit: seconds. Default: 0.08. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The half-life of following the feet up and down steps.
   * Unit: seconds. Default: 0.05. Range: 0 to 100.
   */
  CamrigFixed step_half_life;
  /**
   * The most that the eye trails the feet in height, as in a fall.
   * Unit: world units (the default is in metres). Default: 0.3. At least 0.
   */
  CamrigFixed max_step;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * How far the head sways sideways and dips at a brisk walk. Some players feel sick with any.
   * Unit: world units (the default is in metres). Default: (0.0, 0.0). At least 0.
   */
  struct CamrigFixedVec2 bob;
  /**
   * The ground covered by one left and one right step.
   * Unit: world units (the default is in metres). Default: 3.0. At least 0.01.
   */
  CamrigFixed stride;
  /**
   * The lowest pitch: how far the camera may look down.
   * Unit: degrees. Default: -89.0. Range: -90 to 90.
   */
  CamrigFixed min_pitch;
  /**
   * The highest pitch: how far the camera may look up.
   * Unit: degrees. Default: 89.0. Range: -90 to 90.
   */
  CamrigFixed max_pitch;
  /**
   * How the player turns the camera. Turning slows as the view zooms in.
   */
  struct CamrigFixedLookSettings look;
  /**
   * The lens.
   */
  struct CamrigFixedLens lens;
} CamrigFixedFirstPersonSettings;

/**
 * A third-person camera: it trails a target on an arm that walls push in.
 *
 * Following is smoothed, looking is immediate, and collision comes last.
 */
typedef struct CamrigFixedFollow {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[88];
} CamrigFixedFollow;

/**
 * The tuning of a `Follow` camera.
 */
typedef struct CamrigFixedFollowSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * The pivot's place from the target, as (right, up, back) in every space. It turns with yaw.
   * Unit: world units (the default is in metres). Default: (0.5, 1.6, 0.0).
   */
  struct CamrigFixedVec3 offset;
  /**
   * The distance from pivot to eye when nothing is in the way.
   * Unit: world units (the default is in metres). Default: 4.8. At least 0.
   */
  CamrigFixed arm_length;
  /**
   * The half-life of following. A steady target leads by 1.44 times its travel in this time.
   * Unit: seconds. Default: 0.1155245. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * Scales that half-life along the camera's level right, up and back.
   * Default: (1.0, 1.0, 1.0). Range: 0 to 10.
   */
  struct CamrigFixedVec3 half_life_scale;
  /**
   * The height above the target of a point that is always clear of walls. Sweeps start there.
   * Unit: world units (the default is in metres). Default: 1.5.
   */
  CamrigFixed chest_height;
  /**
   * How far short of an obstacle the probe stops.
   * Unit: world units (the default is in metres). Default: 0.5. At least 0.
   */
  CamrigFixed margin;
  /**
   * The radius of the swept sphere; 0 is a ray. Unset, it holds the near plane up to 32:9.
   * Unit: world units (the default is in metres). Default: unset. At least 0.
   */
  struct CamrigFixedOptional probe_radius;
  /**
   * The half-life of easing back out after a collision. Pulling in is instant.
   * Unit: seconds. Default: 0.1155245. Range: 0 to 100.
   */
  CamrigFixed recovery_half_life;
  /**
   * How long the arm waits before easing out, so that a fence does not pump it.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  CamrigFixed recovery_hold;
  /**
   * The arm length below which `fade` starts to rise.
   * Unit: world units (the default is in metres). Default: 1.2. At least 0.001.
   */
  CamrigFixed fade_distance;
  /**
   * The half-life of a change of shoulder or of arm scale, which is always a spring.
   * Unit: seconds. Default: 0.1. Range: 0 to 100.
   */
  CamrigFixed stance_half_life;
  /**
   * The lowest pitch: how far the camera may look down.
   * Unit: degrees. Default: -90.0. Range: -90 to 90.
   */
  CamrigFixed min_pitch;
  /**
   * The highest pitch: how far the camera may look up.
   * Unit: degrees. Default: 45.0. Range: -90 to 90.
   */
  CamrigFixed max_pitch;
  /**
   * If set, the idle time after which the camera eases round behind the target.
   * Unit: seconds. Default: unset. Range: 0 to 100.
   */
  struct CamrigFixedOptional recenter_delay;
  /**
   * The pitch that it eases to then.
   * Unit: degrees. Default: -10.0. Range: -90 to 90.
   */
  CamrigFixed recenter_pitch;
  /**
   * The half-life of turning after a chased vehicle, or to a new up direction.
   * Unit: seconds. Default: 0.25. Range: 0 to 100.
   */
  CamrigFixed chase_half_life;
  /**
   * Whether the camera rolls and pitches with a chased vehicle.
   * Default: false.
   */
  bool chase_roll;
  /**
   * The speed below which a chased velocity has no heading.
   * Unit: world units per second (the default is in metres). Default: 1.0. At least 0.
   */
  CamrigFixed chase_min_speed;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * How the player turns the camera.
   */
  struct CamrigFixedLookSettings look;
  /**
   * How far the pivot leads a target that moves over the ground.
   */
  struct CamrigFixedLookAhead look_ahead;
  /**
   * The lens.
   */
  struct CamrigFixedLens lens;
} CamrigFixedFollowSettings;

/**
 * A 2D camera that follows a target through a dead zone, within a hard limit and any bounds.
 */
typedef struct CamrigFixedFollow2d {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[64];
} CamrigFixedFollow2d;

/**
 * The tuning of a `Follow2d` camera. Distances are shares of the view.
 */
typedef struct CamrigFixedFollow2dSettings {
  /**
   * How many pixels one world unit covers.
   * Default: 1.0. Range: 0.001 to 10000.
   */
  CamrigFixed pixels_per_unit;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
  /**
   * Where on screen the target belongs, from the top left.
   * Default: (0.5, 0.5). Range: 0 to 1.
   */
  struct CamrigFixedVec2 screen_anchor;
  /**
   * How far left of the anchor the target goes before the camera moves.
   * Default: 0.05. Range: 0 to 1.
   */
  CamrigFixed dead_zone_left;
  /**
   * How far right of the anchor the target goes before the camera moves.
   * Default: 0.05. Range: 0 to 1.
   */
  CamrigFixed dead_zone_right;
  /**
   * How far above the anchor the target goes before the camera moves.
   * Default: 0.08. Range: 0 to 1.
   */
  CamrigFixed dead_zone_top;
  /**
   * How far below the anchor the target goes before the camera moves.
   * Default: 0.08. Range: 0 to 1.
   */
  CamrigFixed dead_zone_bottom;
  /**
   * The hard limit: the target comes no nearer than this to the sides, and to the top and bottom.
   * Default: (0.1, 0.12). Range: 0 to 0.5.
   */
  struct CamrigFixedVec2 edge_margin;
  /**
   * The half-life of following, across and down.
   * Unit: seconds. Default: (0.1, 0.12). Range: 0 to 100.
   */
  struct CamrigFixedVec2 half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * How far ahead in time to look. 0 turns it off.
   * Unit: seconds. Default: 0.0. Range: 0 to 10.
   */
  CamrigFixed look_ahead_seconds;
  /**
   * The farthest to look ahead, across and down.
   * Default: (0.15, 0.15). Range: 0 to 0.5.
   */
  struct CamrigFixedVec2 max_look_ahead;
  /**
   * How far the view leads in the direction that the target faces.
   * Default: 0.0. Range: 0 to 0.5.
   */
  CamrigFixed facing_bias;
  /**
   * How far the target must go back before it counts as facing the other way.
   * Default: 0.12. Range: 0 to 1.
   */
  CamrigFixed reversal_distance;
  /**
   * How far a full peek looks up or down.
   * Default: 0.25. Range: 0 to 1.
   */
  CamrigFixed peek_distance;
  /**
   * The half-life of looking ahead, of facing about and of peeking.
   * Unit: seconds. Default: 0.25. Range: 0.01 to 10.
   */
  CamrigFixed lead_half_life;
  /**
   * Whether a jump is followed only once it lands. A fall below the last ground always is.
   * Default: false.
   */
  bool waits_for_landing;
  /**
   * The direction from which the camera never scrolls back.
   * Default: off.
   */
  CamrigOneWay one_way;
  /**
   * The world units a second by which the view scrolls by itself. A moving axis ignores the target.
   * Default: (0.0, 0.0).
   */
  struct CamrigFixedVec2 auto_scroll;
  /**
   * Whether the camera slows as it nears its bounds, rather than stopping dead.
   * Default: true.
   */
  bool soft_stop;
} CamrigFixedFollow2dSettings;

/**
 * The six planes around what a view shows.
 *
 * The tests go plane by plane: they never miss a visible shape, and may keep one near a corner.
 */
typedef struct CamrigFixedFrustum {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[16];
} CamrigFixedFrustum;

/**
 * Glides to the unit when its turn starts, when it starts picking, when it returns to the menu,
 * and when its place changes with no change of phase, as after a cancelled move.
 */
typedef struct CamrigFixedGlideRule {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[6];
} CamrigFixedGlideRule;

/**
 * The state of the turn, as the rules need it.
 */
typedef struct CamrigFixedTurn {
  /**
   * Any number that changes when a new turn starts.
   * Default: 0.
   */
  uint32_t number;
  /**
   * What the unit is doing.
   * Default: no_unit.
   */
  CamrigPhase phase;
  /**
   * Whether the player controls the unit.
   * Default: true.
   */
  bool is_player;
  /**
   * The point to look at: the unit's place.
   * Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
   */
  struct CamrigFixedVec3 focus;
} CamrigFixedTurn;

/**
 * An orthographic camera on a pivot, for a battle on a grid.
 */
typedef struct CamrigFixedTactics {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[48];
} CamrigFixedTactics;

/**
 * A 3D camera that keeps its angles, and moves to keep some spheres on screen.
 *
 * None leaves the screen on any frame unless the distance limit is reached.
 */
typedef struct CamrigFixedGroup {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[32];
} CamrigFixedGroup;

/**
 * The tuning of a `Group` camera.
 */
typedef struct CamrigFixedGroupSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * The share of the view to leave empty on each side.
   * Default: 0.12. Range: 0 to 0.45.
   */
  CamrigFixed padding;
  /**
   * The closest that the eye comes to the middle of the group.
   * Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
   */
  CamrigFixed min_distance;
  /**
   * The farthest that the eye goes from it.
   * Unit: world units (the default is in metres). Default: 100.0. At least 0.0001.
   */
  CamrigFixed max_distance;
  /**
   * The half-life of following.
   * Unit: seconds. Default: 0.25. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * The lens. An orthographic one frames what `fov_degrees` would at the group.
   */
  struct CamrigFixedLens lens;
} CamrigFixedGroupSettings;

/**
 * One jolt, such as a landing or a blast.
 */
typedef struct CamrigFixedImpulse {
  /**
   * The camera's farthest offset, in the world.
   * Unit: world units. Default: (0.0, 0.0, 0.0).
   */
  struct CamrigFixedVec3 kick;
  /**
   * The most that the field of view widens.
   * Unit: degrees. Default: 0.0. Range: -90 to 90.
   */
  CamrigFixed fov_kick;
  /**
   * Where it happens.
   * Unit: world units. Default: (0.0, 0.0, 0.0).
   */
  struct CamrigFixedVec3 position;
  /**
   * The distance from the camera's focus at which it has faded out. Unset, it reaches everywhere.
   * Unit: world units. Default: unset. At least 0.001.
   */
  struct CamrigFixedOptional radius;
  /**
   * How long it takes to peak.
   * Unit: seconds. Default: 0.04. Range: 0 to 100.
   */
  CamrigFixed attack;
  /**
   * How long it then takes to die away.
   * Unit: seconds. Default: 0.4. Range: 0.001 to 100.
   */
  CamrigFixed decay;
  /**
   * How often it swings back and forth as it dies away. 0 is a single push.
   * Unit: per second. Default: 5.0. Range: 0 to 100.
   */
  CamrigFixed frequency;
} CamrigFixedImpulse;

/**
 * Keeps the cameras of the last two ticks, for a display that is faster than the simulation.
 */
typedef struct CamrigFixedInterpolator {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[32];
} CamrigFixedInterpolator;

/**
 * Eases the zoom of any camera, for sprinting and aiming, and can lock its horizontal view.
 */
typedef struct CamrigFixedLensMotion {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[8];
} CamrigFixedLensMotion;

/**
 * The tuning of a `LensMotion`.
 */
typedef struct CamrigFixedLensMotionSettings {
  /**
   * The half-life of a change of zoom.
   * Unit: seconds. Default: 0.1. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The shape of that change.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * If set, every screen shows the width that a screen of this aspect would.
   * Default: unset. Range: 0.05 to 100.
   */
  struct CamrigFixedOptional locked_aspect;
} CamrigFixedLensMotionSettings;

/**
 * A camera behind the player and a little to one side, that keeps both fighters on screen.
 */
typedef struct CamrigFixedLockOn {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[56];
} CamrigFixedLockOn;

/**
 * The tuning of a `LockOn` camera.
 */
typedef struct CamrigFixedLockOnSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * How far to the right of straight behind the camera stands, so that the player hides no one.
   * Unit: degrees. Default: 38.0. Range: -90 to 90.
   */
  CamrigFixed side_angle;
  /**
   * The pitch of the shot.
   * Unit: degrees. Default: -15.0. Range: -90 to 90.
   */
  CamrigFixed pitch;
  /**
   * The fastest that the camera turns.
   * Unit: degrees per second. Default: 150.0. Range: 0 to 3600.
   */
  CamrigFixed max_turn_speed;
  /**
   * The level distance within which turning fades out, so that a passing enemy causes no flip.
   * Unit: world units (the default is in metres). Default: 2.5. At least 0.001.
   */
  CamrigFixed close_range;
  /**
   * The half-life of turning.
   * Unit: seconds. Default: 0.15. Range: 0 to 100.
   */
  CamrigFixed turn_half_life;
  /**
   * An enemy that moves this far from the player in one frame counts as another enemy.
   * Unit: world units (the default is in metres). Default: 1.5. At least 0.
   */
  CamrigFixed switch_distance;
  /**
   * The half-life of following, and of locking, switching and releasing.
   * Unit: seconds. Default: 0.2. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The shape of that smoothing.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * The player's height. Sweeps start at five sixths of it, which must be clear of walls.
   * Unit: world units (the default is in metres). Default: 1.8. At least 0.
   */
  CamrigFixed player_height;
  /**
   * The enemy's height.
   * Unit: world units (the default is in metres). Default: 1.8. At least 0.
   */
  CamrigFixed enemy_height;
  /**
   * The share of the view to leave empty on each side.
   * Default: 0.14. Range: 0 to 0.45.
   */
  CamrigFixed padding;
  /**
   * The closest that the eye comes to the middle of the two, unless a wall pushes it.
   * Unit: world units (the default is in metres). Default: 4.8. At least 0.0001.
   */
  CamrigFixed min_distance;
  /**
   * The farthest that the eye goes from it.
   * Unit: world units (the default is in metres). Default: 60.0. At least 0.0001.
   */
  CamrigFixed max_distance;
  /**
   * How far short of an obstacle the probe stops.
   * Unit: world units (the default is in metres). Default: 0.3. At least 0.
   */
  CamrigFixed margin;
  /**
   * The half-life of easing back out after a collision.
   * Unit: seconds. Default: 0.2. Range: 0 to 100.
   */
  CamrigFixed recovery_half_life;
  /**
   * The lens.
   */
  struct CamrigFixedLens lens;
} CamrigFixedLockOnSettings;

/**
 * A camera over a map or a board: drag, edge scroll, and zoom about the cursor or a pinch.
 */
typedef struct CamrigFixedMap {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[28];
} CamrigFixedMap;

/**
 * The tuning of a `Map` camera.
 */
typedef struct CamrigFixedMapSettings {
  /**
   * The zoom that a new rig starts with.
   * Unit: units per pixel. Default: 1.0. At least 0.0001.
   */
  CamrigFixed start_units_per_pixel;
  /**
   * The closest that the camera zooms in.
   * Unit: units per pixel. Default: 0.125. At least 0.0001.
   */
  CamrigFixed min_units_per_pixel;
  /**
   * The farthest that the camera zooms out.
   * Unit: units per pixel. Default: 8.0. At least 0.0001.
   */
  CamrigFixed max_units_per_pixel;
  /**
   * The half-life of zooming and of `set_center`. Drags and pinches are never smoothed.
   * Unit: seconds. Default: 0.06. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The shape of that smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * The half-life of a fling's speed.
   * Unit: seconds. Default: 0.2. Range: 0 to 100.
   */
  CamrigFixed momentum_half_life;
  /**
   * The width of the band at each edge that scrolls, as a share of the view's height.
   * Default: 0.04. Range: 0.001 to 0.5.
   */
  CamrigFixed edge_width;
  /**
   * The view heights a second that it scrolls with the cursor on the very edge.
   * Unit: per second. Default: 1.0. Range: 0 to 20.
   */
  CamrigFixed edge_speed;
  /**
   * The camera's turn from +X toward +Y: clockwise when Y is down.
   * Unit: degrees. Default: 0.0.
   */
  CamrigFixed rotation_degrees;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
} CamrigFixedMapSettings;

/**
 * A 2D camera that moves and zooms to keep a group on screen.
 *
 * No target leaves the screen on any frame unless the group outgrows the zoom limit.
 */
typedef struct CamrigFixedMultiTarget {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[24];
} CamrigFixedMultiTarget;

/**
 * The tuning of a `MultiTarget` camera.
 */
typedef struct CamrigFixedMultiTargetSettings {
  /**
   * The room to leave on each side of the targets, across and down.
   * Unit: world units. Default: (400.0, 200.0). At least 0.
   */
  struct CamrigFixedVec2 margin;
  /**
   * The closest that the camera zooms in.
   * Unit: units per pixel. Default: 1.5. At least 0.0001.
   */
  CamrigFixed min_units_per_pixel;
  /**
   * The farthest that the camera zooms out.
   * Unit: units per pixel. Default: 5.0. At least 0.0001.
   */
  CamrigFixed max_units_per_pixel;
  /**
   * The half-life of following the centre.
   * Unit: seconds. Default: 0.016666667. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The half-life of zooming.
   * Unit: seconds. Default: 0.0402. Range: 0 to 100.
   */
  CamrigFixed zoom_half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * What the camera centres on.
   * Default: box.
   */
  CamrigCentering centering;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
} CamrigFixedMultiTargetSettings;

/**
 * One member of a group that a camera keeps on screen.
 */
typedef struct CamrigFixedTarget {
  /**
   * Its centre.
   * Unit: world units. Default: (0.0, 0.0).
   */
  struct CamrigFixedVec2 position;
  /**
   * How far it reaches from its centre.
   * Unit: world units. Default: 0.0. At least 0.
   */
  CamrigFixed radius;
  /**
   * Its pull on a weighted mean. At 0 it is left out altogether.
   * Default: 1.0. Range: 0 to 1000.
   */
  CamrigFixed weight;
  /**
   * How far it has faded in. Below 1 it counts as nearer to the middle of the group.
   * Default: 1.0. Range: 0 to 1.
   */
  CamrigFixed presence;
} CamrigFixedTarget;

/**
 * A camera that swings about a target, as in an editor or a model viewer.
 *
 * Yaw, pitch and distance are smoothed as numbers, so it never rolls or cuts a corner.
 */
typedef struct CamrigFixedOrbit {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[44];
} CamrigFixedOrbit;

/**
 * The tuning of an `Orbit` camera.
 */
typedef struct CamrigFixedOrbitSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * The distance from eye to target that a new rig starts with.
   * Unit: world units (the default is in metres). Default: 10.0. At least 0.
   */
  CamrigFixed start_distance;
  /**
   * The closest that the eye comes to the target.
   * Unit: world units (the default is in metres). Default: 0.1. At least 0.0001.
   */
  CamrigFixed min_distance;
  /**
   * The farthest that the eye goes from the target.
   * Unit: world units (the default is in metres). Default: 1000.0. At least 0.0001.
   */
  CamrigFixed max_distance;
  /**
   * The lowest pitch: how far the camera may look down.
   * Unit: degrees. Default: -89.9. Range: -89.9 to 89.9.
   */
  CamrigFixed min_pitch;
  /**
   * The highest pitch: how far the camera may look up.
   * Unit: degrees. Default: 89.9. Range: -89.9 to 89.9.
   */
  CamrigFixed max_pitch;
  /**
   * The lowest yaw. Set both yaw limits or neither.
   * Unit: degrees. Default: unset. Range: -360 to 360.
   */
  struct CamrigFixedOptional min_yaw;
  /**
   * The highest yaw.
   * Unit: degrees. Default: unset. Range: -360 to 360.
   */
  struct CamrigFixedOptional max_yaw;
  /**
   * The half-life of orbiting, zooming and panning.
   * Unit: seconds. Default: 0.0. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The half-life of a fling's speed.
   * Unit: seconds. Default: 0.2. Range: 0 to 100.
   */
  CamrigFixed momentum_half_life;
  /**
   * The speed of flying.
   * Unit: world units per second (the default is in metres). Default: 8.0. At least 0.
   */
  CamrigFixed fly_speed;
  /**
   * The shape of the rig's smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
  /**
   * The box that the target stays inside.
   */
  struct CamrigFixedBoxBounds bounds;
  /**
   * The lens. An orthographic one frames what `fov_degrees` would at the target.
   */
  struct CamrigFixedLens lens;
} CamrigFixedOrbitSettings;

/**
 * Keeps the camera from going flat while the player picks a cell.
 */
typedef struct CamrigFixedPitchRule {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[2];
} CamrigFixedPitchRule;

/**
 * Rounds a camera to whole texels at a whole-number scale. It is the last stage of a frame.
 */
typedef struct CamrigFixedPixelSnap {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[16];
} CamrigFixedPixelSnap;

/**
 * The tuning of a `PixelSnap`.
 */
typedef struct CamrigFixedPixelSnapSettings {
  /**
   * How many of the art's texels make one world unit.
   * Default: 1.0. Range: 0.01 to 1024.
   */
  CamrigFixed texels_per_unit;
} CamrigFixedPixelSnapSettings;

/**
 * The rigs' smoothing, for a point of your own.
 */
typedef struct CamrigFixedPointDamper {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[8];
} CamrigFixedPointDamper;

/**
 * A camera on a smooth track through up to 32 points. It never leaves the track.
 */
typedef struct CamrigFixedRail {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[512];
} CamrigFixedRail;

/**
 * The tuning of a `Rail` camera.
 */
typedef struct CamrigFixedRailSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * What moves the camera along.
   * Default: nearest.
   */
  CamrigRailMode mode;
  /**
   * The speed of travel. Negative goes backward.
   * Unit: world units per second (the default is in metres). Default: 3.0.
   */
  CamrigFixed speed;
  /**
   * How far along from the nearest point the camera keeps. Negative trails it.
   * Unit: world units (the default is in metres). Default: 0.0.
   */
  CamrigFixed lead_distance;
  /**
   * Where the camera looks.
   * Default: target.
   */
  CamrigRailAim aim;
  /**
   * The point to look at, from the target, as (right, up, back) of the world.
   * Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
   */
  struct CamrigFixedVec3 offset;
  /**
   * The half-life of moving along the rail, which also softens a start and a stop.
   * Unit: seconds. Default: 0.25. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The shape of the rig's smoothing.
   * Default: spring.
   */
  CamrigSmoothing smoothing;
  /**
   * The lens.
   */
  struct CamrigFixedLens lens;
} CamrigFixedRailSettings;

/**
 * A point that a rail passes through.
 */
typedef struct CamrigFixedRailPoint {
  /**
   * Where it is.
   */
  struct CamrigFixedVec3 position;
  /**
   * The camera's roll there in degrees, anticlockwise to the viewer.
   */
  CamrigFixed roll;
} CamrigFixedRailPoint;

/**
 * Follows a target from room to room, and gives the bounds for a 2D rig.
 *
 * Rooms are rectangles, which may overlap to make L and T shapes.
 */
typedef struct CamrigFixedRooms {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[12];
} CamrigFixedRooms;

/**
 * The tuning of `Rooms`.
 */
typedef struct CamrigFixedRoomsSettings {
  /**
   * How far the target goes into another room before it takes over, so that a doorway is calm.
   * Unit: world units. Default: 8.0. At least 0.
   */
  CamrigFixed hysteresis;
  /**
   * How long the view takes to change rooms. 0 is a cut.
   * Unit: seconds. Default: 0.5. Range: 0 to 100.
   */
  CamrigFixed transition_seconds;
} CamrigFixedRoomsSettings;

/**
 * Up to 256 nodes (in Rust, `N`), each with a parent, a transform and perhaps a camera.
 *
 * The active camera is the first added that is enabled, on a node that is active all the way up.
 */
typedef struct CamrigFixedScene {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[3584];
} CamrigFixedScene;

/**
 * A node's place in its parent.
 */
typedef struct CamrigFixedTransform {
  /**
   * Its origin.
   * Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
   */
  struct CamrigFixedVec3 position;
  /**
   * Its turn, as a quaternion x, y, z, w.
   * Default: (0.0, 0.0, 0.0, 1.0).
   */
  struct CamrigFixedQuat rotation;
  /**
   * Its scale along its own axes. It moves the cameras below it, but never scales their view.
   * Default: (1.0, 1.0, 1.0).
   */
  struct CamrigFixedVec3 scale;
} CamrigFixedTransform;

/**
 * The sky and the flags that ride on the camera's uniform.
 */
typedef struct CamrigFixedShading {
  /**
   * The linear RGB of the sky overhead.
   * Default: (0.12, 0.3, 0.72). At least 0.
   */
  struct CamrigFixedVec3 sky_zenith;
  /**
   * The linear RGB of the sky at the horizon.
   * Default: (0.62, 0.74, 0.88). At least 0.
   */
  struct CamrigFixedVec3 sky_horizon;
  /**
   * The linear RGB below the horizon.
   * Default: (0.24, 0.22, 0.2). At least 0.
   */
  struct CamrigFixedVec3 sky_ground;
  /**
   * Whether screen-space ambient occlusion is on.
   * Default: false.
   */
  bool ssao;
  /**
   * How a shader brings light into the display's range.
   * Default: linear.
   */
  CamrigToneMapping tone_mapping;
} CamrigFixedShading;

/**
 * Shakes a finished camera. It changes only what it returns, so nothing feeds back into a rig.
 */
typedef struct CamrigFixedShake {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[96];
} CamrigFixedShake;

/**
 * The tuning of a `Shake`. Offsets are (right, up, back), and turns (pitch, yaw, roll).
 */
typedef struct CamrigFixedShakeSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * Scales all shake: give it to the player. At 0 the camera passes through unchanged.
   * Default: 1.0. Range: 0 to 10.
   */
  CamrigFixed gain;
  /**
   * Chooses the noise.
   * Default: 0.
   */
  uint32_t seed;
  /**
   * The largest offset of the constant, handheld noise.
   * Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0). At least 0.
   */
  struct CamrigFixedVec3 handheld_offset;
  /**
   * The largest turn of the handheld noise.
   * Unit: degrees. Default: (0.0, 0.0, 0.0). Range: 0 to 45.
   */
  struct CamrigFixedVec3 handheld_turn;
  /**
   * How often the handheld noise changes course.
   * Unit: per second. Default: 0.8. Range: 0 to 100.
   */
  CamrigFixed handheld_frequency;
  /**
   * The largest offset at full trauma.
   * Unit: world units (the default is in metres). Default: (0.12, 0.12, 0.0). At least 0.
   */
  struct CamrigFixedVec3 trauma_offset;
  /**
   * The largest turn at full trauma.
   * Unit: degrees. Default: (2.0, 2.0, 3.0). Range: 0 to 45.
   */
  struct CamrigFixedVec3 trauma_turn;
  /**
   * How often the noise of trauma changes course.
   * Unit: per second. Default: 15.0. Range: 0 to 100.
   */
  CamrigFixed trauma_frequency;
  /**
   * How much trauma drains.
   * Unit: per second. Default: 1.25. Range: 0 to 100.
   */
  CamrigFixed trauma_decay;
} CamrigFixedShakeSettings;

/**
 * A 2D camera for two players that splits along a turning line as they part.
 *
 * Both cameras fill the viewport. Draw each on its own side of the divider.
 */
typedef struct CamrigFixedSplitScreen {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[20];
} CamrigFixedSplitScreen;

/**
 * The tuning of a `SplitScreen`.
 */
typedef struct CamrigFixedSplitScreenSettings {
  /**
   * How many pixels one world unit covers.
   * Default: 1.0. Range: 0.001 to 10000.
   */
  CamrigFixed pixels_per_unit;
  /**
   * Whether the world's Y points up the screen.
   * Default: false.
   */
  bool y_up;
  /**
   * The farthest apart that the two are shown, across and down, as shares of the view. The
   * screen starts to split at three quarters of it.
   * Default: (0.5, 0.5). Range: 0.05 to 0.9.
   */
  struct CamrigFixedVec2 separation;
  /**
   * The half-life of following the point between them.
   * Unit: seconds. Default: 0.1. Range: 0 to 100.
   */
  CamrigFixed half_life;
  /**
   * The shape of that smoothing.
   * Default: exponential.
   */
  CamrigSmoothing smoothing;
} CamrigFixedSplitScreenSettings;

/**
 * The line between two players' parts of the screen.
 */
typedef struct CamrigFixedDivider {
  /**
   * A pixel on it.
   */
  struct CamrigFixedVec2 point;
  /**
   * Its normal on screen, with length 1. It points into the second player's part.
   */
  struct CamrigFixedVec2 normal;
  /**
   * How many pixels apart the two cameras are. At 0 they are merged: draw one picture, and no line.
   */
  CamrigFixed gap;
} CamrigFixedDivider;

/**
 * The follow camera's collision, for a rig of your own.
 *
 * It sweeps from an anchor known to be clear to the pivot, then from the pivot along the arm.
 */
typedef struct CamrigFixedSpringArm {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[10];
} CamrigFixedSpringArm;

/**
 * Where a spring arm ended up.
 */
typedef struct CamrigFixedArmPose {
  /**
   * The pivot, drawn toward the anchor if a wall was in the way.
   */
  struct CamrigFixedVec3 pivot;
  /**
   * The end of the arm.
   */
  struct CamrigFixedVec3 eye;
  /**
   * The distance from pivot to eye.
   */
  CamrigFixed length;
  /**
   * Whether the probe overlapped something from the start. The eye is then on the anchor.
   */
  bool started_inside;
} CamrigFixedArmPose;

/**
 * Up to 16 numbers.
 */
typedef struct CamrigFixedList {
  /**
   * How many of `values` count.
   */
  uint32_t count;
  /**
   * The numbers.
   */
  CamrigFixed values[16];
} CamrigFixedList;

/**
 * The tuning of a `Tactics` camera.
 */
typedef struct CamrigFixedTacticsSettings {
  /**
   * The host's coordinate system.
   */
  struct CamrigFixedSpace space;
  /**
   * The full height of the view at each zoom step, closest first.
   * Unit: world units (the default is in metres). Default: [5.625, 7.5, 11.25, 22.5]. At least 0.001.
   */
  struct CamrigFixedList view_heights;
  /**
   * The zoom step that a new rig starts on, or the last if there are fewer.
   * Default: 2. At most 15.
   */
  uint32_t start_zoom_step;
  /**
   * The lowest pitch: how far the camera may look down.
   * Unit: degrees. Default: -45.0. Range: -90 to 90.
   */
  CamrigFixed min_pitch;
  /**
   * The highest pitch.
   * Unit: degrees. Default: 0.0. Range: -90 to 90.
   */
  CamrigFixed max_pitch;
  /**
   * How fast the camera tilts down to a pitch limit.
   * Unit: degrees per second. Default: 90.0. Range: 1 to 3600.
   */
  CamrigFixed pitch_limit_speed;
  /**
   * How fast the camera turns to align its yaw.
   * Unit: degrees per second. Default: 180.0. Range: 1 to 3600.
   */
  CamrigFixed align_speed;
  /**
   * How long a glide takes for each view height that it covers.
   * Unit: seconds. Default: 0.5. Range: 0 to 100.
   */
  CamrigFixed seconds_per_screen;
  /**
   * The shortest glide.
   * Unit: seconds. Default: 0.25. Range: 0 to 100.
   */
  CamrigFixed min_glide_seconds;
  /**
   * The longest glide.
   * Unit: seconds. Default: 0.8. Range: 0 to 100.
   */
  CamrigFixed max_glide_seconds;
  /**
   * The most of a glide that one frame may use, so that a hitch cannot skip it.
   * Unit: seconds. Default: 0.033333335. Range: 0.001 to 100.
   */
  CamrigFixed max_glide_step;
  /**
   * The distance from pivot to eye. It decides what is clipped, not how large things look.
   * Unit: world units (the default is in metres). Default: 60.0. At least 0.
   */
  CamrigFixed distance;
  /**
   * The distance from the eye to the near plane. It may be negative.
   * Unit: world units (the default is in metres). Default: 0.05.
   */
  CamrigFixed near_plane;
  /**
   * The distance from the eye to the far plane.
   * Unit: world units (the default is in metres). Default: 200.0.
   */
  CamrigFixed far_plane;
} CamrigFixedTacticsSettings;

/**
 * Up to 32 targets (in Rust, `N`), known by your own ids, that fade in and out.
 *
 * Fades run on `advance`. Until its first call, joining and leaving are instant.
 */
typedef struct CamrigFixedTargetSet {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[160];
} CamrigFixedTargetSet;

/**
 * Remembers the last frame's view, and steps through a jitter pattern.
 */
typedef struct CamrigFixedTemporal {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[40];
} CamrigFixedTemporal;

/**
 * One frame's part in a temporal effect.
 */
typedef struct CamrigFixedTemporalFrame {
  /**
   * The pixels, each within a half, to give to the view's `jittered`.
   */
  struct CamrigFixedVec2 jitter;
  /**
   * The last frame's view-projection without jitter, in this frame's world. On a cut, this one's.
   */
  struct CamrigMat4 previous_view_projection;
  /**
   * Whether there is no last frame to draw on.
   */
  bool is_cut;
} CamrigFixedTemporalFrame;

/**
 * A half-line.
 */
typedef struct CamrigFixedRay {
  /**
   * Where it starts.
   */
  struct CamrigFixedVec3 origin;
  /**
   * Where it heads, with length 1.
   */
  struct CamrigFixedVec3 direction;
} CamrigFixedRay;

/**
 * Locks the yaw while any unit acts, and turns it to an angle that suits the sprites.
 */
typedef struct CamrigFixedYawRule {
  /**
   * Private. Copy the whole struct to take a snapshot.
   */
  uint64_t opaque[3];
} CamrigFixedYawRule;

/**
 * Content centred in a view: a point `p` lands on `axis_scale * p + translation`.
 */
typedef struct CamrigFixedFit {
  /**
   * The uniform scale. When stretching, the lesser of the two.
   */
  CamrigFixed scale;
  /**
   * What is added after scaling.
   */
  struct CamrigFixedVec2 translation;
  /**
   * The part of the view that the content covers. The rest is bars.
   */
  struct CamrigFixedRect letterbox;
  /**
   * The scale of each axis. They differ only when stretching.
   */
  struct CamrigFixedVec2 axis_scale;
} CamrigFixedFit;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * What was wrong. NULL gives 0. It cannot fail.
 */
CamrigErrorKind camrig_error_kind(const struct CamrigError *error);

/**
 * The name of the setting or argument at fault. NULL gives "". It cannot fail.
 */
const char *camrig_error_field(const struct CamrigError *error);

/**
 * A sentence that names the field and its broken rule. NULL gives "no error". It cannot fail.
 */
const char *camrig_error_message(const struct CamrigError *error);

/**
 * The library's version, such as "1.2.3". It cannot fail.
 */
const char *camrig_version(void);

/**
 * Checks that the library was built for this header: call `camrig_check_abi(CAMRIG_ABI)` once.
 *
 * Errors: CONFLICT.
 */
const struct CamrigError *camrig_check_abi(uint32_t abi);

/**
 * A whole number as Q16.16, saturating. It cannot fail.
 */
CamrigFixed camrig_fixed_from_int(int32_t value);

/**
 * The nearest whole number, with halves rounded up. It cannot fail.
 */
int32_t camrig_fixed_round(CamrigFixed value);

/**
 * The whole number at or below a value, such as the pixel that holds a point. It cannot fail.
 */
int32_t camrig_fixed_floor(CamrigFixed value);

/**
 * The nearest Q16.16 number, saturating. NaN gives 0. It links float code, and cannot fail.
 */
CamrigFixed camrig_fixed_from_float(float value);

/**
 * The nearest float. It links float code, and cannot fail.
 */
float camrig_fixed_to_float(CamrigFixed value);

/**
 * `a + b`, saturating. It cannot fail.
 */
CamrigFixed camrig_fixed_add(CamrigFixed a, CamrigFixed b);

/**
 * `a - b`, saturating. It cannot fail.
 */
CamrigFixed camrig_fixed_sub(CamrigFixed a, CamrigFixed b);

/**
 * `a * b`, rounded and saturating. It cannot fail.
 */
CamrigFixed camrig_fixed_mul(CamrigFixed a, CamrigFixed b);

/**
 * `a / b`, rounded and saturating, division by zero included. It cannot fail.
 */
CamrigFixed camrig_fixed_div(CamrigFixed a, CamrigFixed b);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_aim_init(struct CamrigAim *aim,
                                          const struct CamrigAimSettings *settings);

/**
 * The camera at `eye`, for a viewport of this size, after `dt` more seconds.
 *
 * `aim` must have been filled in by a call, or copied.
 * `eye` must be finite.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_aim_update(struct CamrigAim *aim,
                                            struct CamrigVec3 eye,
                                            struct CamrigVec3 target,
                                            struct CamrigVec2 viewport,
                                            float dt,
                                            struct CamrigCamera *out);

/**
 * The settings in use.
 *
 * `aim` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_aim_settings(const struct CamrigAim *aim,
                                              struct CamrigAimSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `aim` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_aim_set_settings(struct CamrigAim *aim,
                                                  const struct CamrigAimSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `aim` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_aim_cut(struct CamrigAim *aim);

/**
 * Carries the history along with an eye and a target that both teleported by `shift`.
 *
 * `aim` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_aim_warp(struct CamrigAim *aim, struct CamrigVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `aim` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_aim_is_settled(const struct CamrigAim *aim, bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `aim` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_aim_rebase(struct CamrigAim *aim, struct CamrigVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigAimSettings camrig_aim_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_aim_settings_for_space(const struct CamrigSpace *space,
                                                        struct CamrigAimSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_aim_settings_load(struct CamrigAimSettings *settings,
                                                   const char *text,
                                                   size_t size,
                                                   struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_aim_settings_save(const struct CamrigAimSettings *settings,
                                                   char *text,
                                                   size_t capacity,
                                                   size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_aim_settings_at(const struct CamrigAimSettings *settings,
                                                 size_t index,
                                                 struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_aim_settings_get(const struct CamrigAimSettings *settings,
                                                  const char *name,
                                                  struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_aim_settings_set(struct CamrigAimSettings *settings,
                                                  const char *name,
                                                  const double *values,
                                                  size_t count,
                                                  struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_aim_settings_set_text(struct CamrigAimSettings *settings,
                                                       const char *name,
                                                       const char *text,
                                                       struct CamrigMessage *message);
#endif

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigBlend camrig_blend_default(void);

/**
 * One room that does not change.
 *
 * `room` must be finite, with no negative size.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_bounds_new(struct CamrigRect room, struct CamrigBounds *out);

/**
 * The camera moved as little as keeps its view inside, at any zoom and rotation.
 *
 * This is the last word, after a blend or shake. During a change, either room will do.
 *
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_bounds_confine(const struct CamrigBounds *bounds,
                                                const struct CamrigCamera2d *camera,
                                                struct CamrigVec2 viewport,
                                                struct CamrigCamera2d *out);

/**
 * `confine`, and carried from the previous room to the new one: for a rig of your own.
 *
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_bounds_guide(const struct CamrigBounds *bounds,
                                              const struct CamrigCamera2d *camera,
                                              struct CamrigVec2 viewport,
                                              struct CamrigCamera2d *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigBoxBounds camrig_box_bounds_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_box_bounds_for_space(const struct CamrigSpace *space,
                                                      struct CamrigBoxBounds *out);

/**
 * A camera from its pose. It focuses one metre ahead.
 *
 * `lens` may be NULL, for the defaults.
 * `space` may be NULL, for the defaults.
 * `position` must be finite.
 * `rotation` must be finite and not zero.
 * `lens` must keep to the ranges that its fields state.
 * `space` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_new(struct CamrigVec3 position,
                                            struct CamrigQuat rotation,
                                            const struct CamrigLens *lens,
                                            const struct CamrigSpace *space,
                                            struct CamrigCamera *out);

/**
 * A camera at `eye` that faces `target`, in the default space.
 *
 * `lens` may be NULL, for the defaults.
 * `eye` must be finite.
 * `target` must be finite.
 * `lens` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_look_at(struct CamrigVec3 eye,
                                                struct CamrigVec3 target,
                                                const struct CamrigLens *lens,
                                                struct CamrigCamera *out);

/**
 * A camera at `eye` that faces `target`. `up` is the space's unless given.
 *
 * Looking along `up` keeps right to the right. With `target` on the eye it looks forward.
 *
 * `up` may be NULL, for none.
 * `lens` may be NULL, for the defaults.
 * `space` may be NULL, for the defaults.
 * `eye` must be finite.
 * `target` must be finite.
 * `up` must be finite.
 * `up` must not be zero.
 * `lens` must keep to the ranges that its fields state.
 * `space` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_look_at_with(struct CamrigVec3 eye,
                                                     struct CamrigVec3 target,
                                                     const struct CamrigVec3 *up,
                                                     const struct CamrigLens *lens,
                                                     const struct CamrigSpace *space,
                                                     struct CamrigCamera *out);

/**
 * An orthographic camera 10 m behind the origin that sees 100 m, for sprites on a plane.
 *
 * `space` may be NULL, for the defaults.
 * `space` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_flat(const struct CamrigSpace *space,
                                             struct CamrigCamera *out);

/**
 * This camera, turned to face `target`. `up` is the space's unless given.
 *
 * Where that leaves a choice (along `up`, or `target` on the eye) it keeps its orientation.
 *
 * `up` may be NULL, for none.
 * `target` must be finite.
 * `up` must be finite.
 * `up` must not be zero.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_aimed_at(const struct CamrigCamera *camera,
                                                 struct CamrigVec3 target,
                                                 const struct CamrigVec3 *up,
                                                 struct CamrigCamera *out);

/**
 * The direction of view.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_forward(const struct CamrigCamera *camera,
                                                struct CamrigVec3 *out);

/**
 * The direction of the screen's right.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_right(const struct CamrigCamera *camera,
                                              struct CamrigVec3 *out);

/**
 * The direction of the screen's top.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_up(const struct CamrigCamera *camera,
                                           struct CamrigVec3 *out);

/**
 * The yaw and pitch of the view. Straight up or down, the screen's top tells the yaw.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_angles(const struct CamrigCamera *camera,
                                               struct CamrigAngles *out);

/**
 * The view through a viewport of this size in pixels, with depth from 0 to 1.
 *
 * `width` must be at least 0.01 pixels: the viewport is empty.
 * `width` must be finite.
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_view(const struct CamrigCamera *camera,
                                             float width,
                                             float height,
                                             struct CamrigView *out);

/**
 * The view through a viewport of this size in pixels. An empty one is an error.
 *
 * `options` may be NULL, for the defaults.
 * `width` must be at least 0.01 pixels: the viewport is empty.
 * `width` must be finite.
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * `options` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_view_with(const struct CamrigCamera *camera,
                                                  float width,
                                                  float height,
                                                  const struct CamrigViewOptions *options,
                                                  struct CamrigView *out);

/**
 * This camera, moved or zoomed so that the shapes just fit a viewport of this size.
 *
 * A point is a sphere of radius 0. With no shapes it stays as it is.
 *
 * `framing` may be NULL, for the defaults.
 * `spheres` and boxes are too large to frame with this lens.
 * `spheres` and boxes must be ahead of the eye to zoom to.
 * `spheres` must be finite, with no negative radius.
 * `boxes` must be finite, with min not above max.
 * `framing` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_framed(const struct CamrigCamera *camera,
                                               const struct CamrigBoundingSphere *spheres,
                                               size_t spheres_count,
                                               const struct CamrigBoundingBox *boxes,
                                               size_t boxes_count,
                                               struct CamrigVec2 viewport,
                                               const struct CamrigFraming *framing,
                                               struct CamrigCamera *out);

/**
 * An upright camera in a world with Y down.
 *
 * `center` must be finite.
 * `units_per_pixel` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera2d_new(struct CamrigVec2 center,
                                              float units_per_pixel,
                                              struct CamrigCamera2d *out);

/**
 * The same from the inverse scale, which keeps a whole number exact in fixed point.
 *
 * `center` must be finite.
 * `pixels_per_unit` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera2d_from_pixels_per_unit(struct CamrigVec2 center,
                                                               float pixels_per_unit,
                                                               struct CamrigCamera2d *out);

/**
 * How much of the world one pixel shows. Larger shows more.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera2d_units_per_pixel(const struct CamrigCamera2d *camera2d,
                                                          float *out);

/**
 * How many pixels one world unit covers. Larger is closer.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera2d_pixels_per_unit(const struct CamrigCamera2d *camera2d,
                                                          float *out);

/**
 * The transform between the world and a viewport of this size in pixels.
 *
 * `width` must be at least 0.01 pixels: the viewport is empty.
 * `width` must be finite.
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera2d_canvas(const struct CamrigCamera2d *camera2d,
                                                 float width,
                                                 float height,
                                                 struct CamrigCanvas *out);

/**
 * The transform between the world and a viewport whose top left is `origin`, or else (0, 0).
 *
 * `origin` may be NULL, for none.
 * `width` must be at least 0.01 pixels: the viewport is empty.
 * `width` must be finite.
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * `origin` must be finite.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera2d_canvas_with(const struct CamrigCamera2d *camera2d,
                                                      float width,
                                                      float height,
                                                      const struct CamrigVec2 *origin,
                                                      struct CamrigCanvas *out);

/**
 * The orthographic 3D camera that shows the plane z = 0 alike, `height` pixels high.
 *
 * With Y down it stands on the -Z side, so that nothing is mirrored.
 *
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera2d_to_camera(const struct CamrigCamera2d *camera2d,
                                                    float height,
                                                    struct CamrigCamera *out);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_rect_init(struct CamrigCameraRect *camera_rect,
                                                  const struct CamrigCameraRectSettings *settings);

/**
 * The camera for a viewport of this size in pixels, after `dt` more seconds.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_camera_rect_update(struct CamrigCameraRect *camera_rect,
                                                    struct CamrigVec2 target,
                                                    struct CamrigVec2 viewport,
                                                    float dt,
                                                    struct CamrigCamera2d *out);

/**
 * Keeps the view inside these bounds, or frees it.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_camera_rect_set_bounds(struct CamrigCameraRect *camera_rect,
                                                        const struct CamrigBounds *bounds);

/**
 * The settings in use.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_camera_rect_settings(const struct CamrigCameraRect *camera_rect,
                                                      struct CamrigCameraRectSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_camera_rect_set_settings(struct CamrigCameraRect *camera_rect,
                                                          const struct CamrigCameraRectSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_camera_rect_cut(struct CamrigCameraRect *camera_rect);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_camera_rect_warp(struct CamrigCameraRect *camera_rect,
                                                  struct CamrigVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_camera_rect_rebase(struct CamrigCameraRect *camera_rect,
                                                    struct CamrigVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_camera_rect_is_settled(const struct CamrigCameraRect *camera_rect,
                                                        bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigCameraRectSettings camrig_camera_rect_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_rect_settings_load(struct CamrigCameraRectSettings *settings,
                                                           const char *text,
                                                           size_t size,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_rect_settings_save(const struct CamrigCameraRectSettings *settings,
                                                           char *text,
                                                           size_t capacity,
                                                           size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_rect_settings_at(const struct CamrigCameraRectSettings *settings,
                                                         size_t index,
                                                         struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_rect_settings_get(const struct CamrigCameraRectSettings *settings,
                                                          const char *name,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_rect_settings_set(struct CamrigCameraRectSettings *settings,
                                                          const char *name,
                                                          const double *values,
                                                          size_t count,
                                                          struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_camera_rect_settings_set_text(struct CamrigCameraRectSettings *settings,
                                                               const char *name,
                                                               const char *text,
                                                               struct CamrigMessage *message);
#endif

/**
 * The pixel that shows a world point. It may be off screen.
 *
 * `canvas` must have been filled in by a call, or copied.
 * `point` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_canvas_to_screen(const struct CamrigCanvas *canvas,
                                                  struct CamrigVec2 point,
                                                  struct CamrigVec2 *out);

/**
 * The world point under a pixel.
 *
 * `canvas` must have been filled in by a call, or copied.
 * `pixel` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_canvas_to_world(const struct CamrigCanvas *canvas,
                                                 struct CamrigVec2 pixel,
                                                 struct CamrigVec2 *out);

/**
 * The smallest upright rectangle of the world that holds all that is on screen.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_canvas_visible_rect(const struct CamrigCanvas *canvas,
                                                     struct CamrigRect *out);

/**
 * The canvas of a layer that scrolls at this share of the camera's pace: 0.5 is parallax.
 *
 * `canvas` must have been filled in by a call, or copied.
 * `scroll` must be finite, and keep the layer in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_canvas_layer(const struct CamrigCanvas *canvas,
                                              struct CamrigVec2 scroll,
                                              struct CamrigCanvas *out);

/**
 * The canvas of an interface or a backdrop: its units are pixels from the viewport's top left.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_canvas_screen_layer(const struct CamrigCanvas *canvas,
                                                     struct CamrigCanvas *out);

/**
 * The 2x3 matrix from the world to pixels.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_canvas_transform(const struct CamrigCanvas *canvas,
                                                  struct CamrigAffine *out);

/**
 * The 2x3 matrix from pixels to the world.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_canvas_inverse_transform(const struct CamrigCanvas *canvas,
                                                          struct CamrigAffine *out);

/**
 * The 4x4 matrix from the world to pixels. It leaves z alone.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_canvas_matrix(const struct CamrigCanvas *canvas,
                                               struct CamrigMat4 *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigCascadeSettings camrig_cascade_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_cascade_settings_for_space(const struct CamrigSpace *space,
                                                            struct CamrigCascadeSettings *out);

/**
 * A confiner with no history.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_confiner_init(struct CamrigConfiner *confiner,
                                               const struct CamrigConfinerSettings *settings);

/**
 * The camera, moved only if it must be or is still easing back, after `dt` more seconds.
 *
 * `obstacles` must leave out the followed body.
 *
 * `confiner` must have been filled in by a call, or copied.
 * `obstacles` may be NULL, for none.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_confiner_update(struct CamrigConfiner *confiner,
                                                 const struct CamrigCamera *camera,
                                                 float dt,
                                                 const struct CamrigObstacles *obstacles,
                                                 struct CamrigCamera *out);

/**
 * The settings in use.
 *
 * `confiner` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_confiner_settings(const struct CamrigConfiner *confiner,
                                                   struct CamrigConfinerSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `confiner` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_confiner_set_settings(struct CamrigConfiner *confiner,
                                                       const struct CamrigConfinerSettings *settings);

/**
 * Drops the history, so that the next update takes all the room there is.
 *
 * `confiner` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_confiner_cut(struct CamrigConfiner *confiner);

/**
 * Moves the bounds with an origin that added `shift` to every position.
 *
 * `confiner` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_confiner_rebase(struct CamrigConfiner *confiner,
                                                 struct CamrigVec3 shift);

/**
 * Whether it has stopped easing out.
 *
 * `confiner` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_confiner_is_settled(const struct CamrigConfiner *confiner,
                                                     bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigConfinerSettings camrig_confiner_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_confiner_settings_for_space(const struct CamrigSpace *space,
                                                             struct CamrigConfinerSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_confiner_settings_load(struct CamrigConfinerSettings *settings,
                                                        const char *text,
                                                        size_t size,
                                                        struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_confiner_settings_save(const struct CamrigConfinerSettings *settings,
                                                        char *text,
                                                        size_t capacity,
                                                        size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_confiner_settings_at(const struct CamrigConfinerSettings *settings,
                                                      size_t index,
                                                      struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_confiner_settings_get(const struct CamrigConfinerSettings *settings,
                                                       const char *name,
                                                       struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_confiner_settings_set(struct CamrigConfinerSettings *settings,
                                                       const char *name,
                                                       const double *values,
                                                       size_t count,
                                                       struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_confiner_settings_set_text(struct CamrigConfinerSettings *settings,
                                                            const char *name,
                                                            const char *text,
                                                            struct CamrigMessage *message);
#endif

/**
 * A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
 *
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_damper_init(struct CamrigDamper *damper, float half_life);

/**
 * A critically damped spring that, from rest, halves a gap in `half_life` seconds.
 *
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_damper_spring(float half_life, struct CamrigDamper *out);

/**
 * The smoothed number after `dt` more seconds. The first update starts on the goal.
 *
 * `damper` must have been filled in by a call, or copied.
 * `goal` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_damper_update(struct CamrigDamper *damper,
                                               float goal,
                                               float dt,
                                               float *out);

/**
 * Drops the history, so that the next update starts on its goal.
 *
 * `damper` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_damper_cut(struct CamrigDamper *damper);

/**
 * Carries the history along with a goal that jumped by `shift`.
 *
 * `damper` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_damper_warp(struct CamrigDamper *damper, float shift);

/**
 * Whether the number has reached its goal.
 *
 * `damper` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_damper_is_settled(const struct CamrigDamper *damper, bool *out);

/**
 * A director whose cameras are all active with priority 0, so that the first is the best.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_director_init(struct CamrigDirector *director,
                                               const struct CamrigDirectorSettings *settings);

/**
 * The camera to show after `dt` more seconds. Update every rig first: both ends stay live.
 *
 * `director` must have been filled in by a call, or copied.
 * `cameras` must number at most 16.
 * `cameras` must hold one that is active.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, FULL, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_update(struct CamrigDirector *director,
                                                 const struct CamrigCamera *cameras,
                                                 size_t cameras_count,
                                                 float dt,
                                                 struct CamrigCamera *out);

/**
 * `update` for 2D cameras.
 *
 * `director` must have been filled in by a call, or copied.
 * `cameras` must number at most 16.
 * `cameras` must hold one that is active.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, FULL, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_update_2d(struct CamrigDirector *director,
                                                    const struct CamrigCamera2d *cameras,
                                                    size_t cameras_count,
                                                    float dt,
                                                    struct CamrigCamera2d *out);

/**
 * Lets a camera be chosen, and makes it win any tie of priority.
 *
 * `director` must have been filled in by a call, or copied.
 * `camera` must be from 0 to 15.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_activate(struct CamrigDirector *director,
                                                   uint32_t camera);

/**
 * Keeps a camera from being chosen until it is activated. With none active, the live one stays.
 *
 * `director` must have been filled in by a call, or copied.
 * `camera` must be from 0 to 15.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_deactivate(struct CamrigDirector *director,
                                                     uint32_t camera);

/**
 * Sets a camera's priority. The highest goes live.
 *
 * `director` must have been filled in by a call, or copied.
 * `camera` must be from 0 to 15.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_set_priority(struct CamrigDirector *director,
                                                       uint32_t camera,
                                                       int32_t priority);

/**
 * Gives a pair of cameras a blend of its own; none stands for any camera. Up to 16 pairs.
 *
 * The exact pair wins, then the one that names the destination, then the source.
 *
 * `director` must have been filled in by a call, or copied.
 * `source` may be NULL, for none.
 * `destination` may be NULL, for none.
 * `source` must be from 0 to 15.
 * `destination` must be from 0 to 15.
 * `blend` has no room: 16 pairs have their own.
 * `blend` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, FULL, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_set_blend(struct CamrigDirector *director,
                                                    const uint32_t *source,
                                                    const uint32_t *destination,
                                                    const struct CamrigBlend *blend);

/**
 * The camera that is shown, or being blended to. None before the first update.
 *
 * `director` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_live(const struct CamrigDirector *director,
                                               uint32_t *out,
                                               bool *found);

/**
 * How far the running blend has gone, from 0 to 1. None if there is no blend.
 *
 * `director` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_blend_weight(const struct CamrigDirector *director,
                                                       float *out,
                                                       bool *found);

/**
 * What happened in the last update.
 *
 * `director` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_events(const struct CamrigDirector *director,
                                                 struct CamrigDirectorEvents *out);

/**
 * The settings in use.
 *
 * `director` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_settings(const struct CamrigDirector *director,
                                                   struct CamrigDirectorSettings *out);

/**
 * Changes the settings. A running blend carries on as it was.
 *
 * `director` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_set_settings(struct CamrigDirector *director,
                                                       const struct CamrigDirectorSettings *settings);

/**
 * Makes the next update cut to the best camera, with no blend, delay or hold.
 *
 * `director` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_cut(struct CamrigDirector *director);

/**
 * Follows a teleport or a move of the origin that added `shift` to every camera. 2D uses x and y.
 *
 * `director` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_rebase(struct CamrigDirector *director,
                                                 struct CamrigVec3 shift);

/**
 * Whether no blend is running and no camera is waiting.
 *
 * `director` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_director_is_settled(const struct CamrigDirector *director,
                                                     bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigDirectorSettings camrig_director_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_director_settings_load(struct CamrigDirectorSettings *settings,
                                                        const char *text,
                                                        size_t size,
                                                        struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_director_settings_save(const struct CamrigDirectorSettings *settings,
                                                        char *text,
                                                        size_t capacity,
                                                        size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_director_settings_at(const struct CamrigDirectorSettings *settings,
                                                      size_t index,
                                                      struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_director_settings_get(const struct CamrigDirectorSettings *settings,
                                                       const char *name,
                                                       struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_director_settings_set(struct CamrigDirectorSettings *settings,
                                                       const char *name,
                                                       const double *values,
                                                       size_t count,
                                                       struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_director_settings_set_text(struct CamrigDirectorSettings *settings,
                                                            const char *name,
                                                            const char *text,
                                                            struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_first_person_init(struct CamrigFirstPerson *first_person,
                                                   const struct CamrigFirstPersonSettings *settings);

/**
 * The camera above `target`, the character's feet, after `dt` more seconds.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_update(struct CamrigFirstPerson *first_person,
                                                     struct CamrigVec3 target,
                                                     float dt,
                                                     struct CamrigCamera *out);

/**
 * Turns by a mouse movement in pixels: x right, y down.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `dx` must be finite.
 * `dy` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_look(struct CamrigFirstPerson *first_person,
                                                   float dx,
                                                   float dy);

/**
 * Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `x` must be finite.
 * `y` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_stick(struct CamrigFirstPerson *first_person,
                                                    float x,
                                                    float y,
                                                    float dt);

/**
 * Sets yaw and pitch at once, in degrees.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_set_angles(struct CamrigFirstPerson *first_person,
                                                         float yaw,
                                                         float pitch);

/**
 * Eases to a yaw and a pitch in degrees, the short way round, unless the player turns.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_turn_to(struct CamrigFirstPerson *first_person,
                                                      float yaw,
                                                      float pitch);

/**
 * Eases down to the crouching height, or back up.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_set_crouching(struct CamrigFirstPerson *first_person,
                                                            bool crouching);

/**
 * Eases to a magnification from 0.1 to 100. The mouse then moves the picture as far as before.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `zoom` must be from 0.1 to 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_set_zoom(struct CamrigFirstPerson *first_person,
                                                       float zoom);

/**
 * Kicks the view by these degrees. It eases back, and the aim stays where it was.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_recoil(struct CamrigFirstPerson *first_person,
                                                     float yaw,
                                                     float pitch);

/**
 * The aim's yaw in degrees, without recoil. Positive is left.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_yaw(const struct CamrigFirstPerson *first_person,
                                                  float *out);

/**
 * The aim's pitch in degrees, without recoil. Negative looks down.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_pitch(const struct CamrigFirstPerson *first_person,
                                                    float *out);

/**
 * The level direction ahead, to steer the character by.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_forward(const struct CamrigFirstPerson *first_person,
                                                      struct CamrigVec3 *out);

/**
 * The level direction to the right, to steer the character by.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_right(const struct CamrigFirstPerson *first_person,
                                                    struct CamrigVec3 *out);

/**
 * The settings in use.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_settings(const struct CamrigFirstPerson *first_person,
                                                       struct CamrigFirstPersonSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_set_settings(struct CamrigFirstPerson *first_person,
                                                           const struct CamrigFirstPersonSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_cut(struct CamrigFirstPerson *first_person);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_warp(struct CamrigFirstPerson *first_person,
                                                   struct CamrigVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_is_settled(const struct CamrigFirstPerson *first_person,
                                                         bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_first_person_rebase(struct CamrigFirstPerson *first_person,
                                                     struct CamrigVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFirstPersonSettings camrig_first_person_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_first_person_settings_for_space(const struct CamrigSpace *space,
                                                                 struct CamrigFirstPersonSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_first_person_settings_load(struct CamrigFirstPersonSettings *settings,
                                                            const char *text,
                                                            size_t size,
                                                            struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_first_person_settings_save(const struct CamrigFirstPersonSettings *settings,
                                                            char *text,
                                                            size_t capacity,
                                                            size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_first_person_settings_at(const struct CamrigFirstPersonSettings *settings,
                                                          size_t index,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_first_person_settings_get(const struct CamrigFirstPersonSettings *settings,
                                                           const char *name,
                                                           struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_first_person_settings_set(struct CamrigFirstPersonSettings *settings,
                                                           const char *name,
                                                           const double *values,
                                                           size_t count,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_first_person_settings_set_text(struct CamrigFirstPersonSettings *settings,
                                                                const char *name,
                                                                const char *text,
                                                                struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow_init(struct CamrigFollow *follow,
                                             const struct CamrigFollowSettings *settings);

/**
 * Turns after a vehicle with this rotation for `dt` seconds. With no rotation it faces forward.
 *
 * `follow` must have been filled in by a call, or copied.
 * `rotation` must be finite and not zero.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_chase(struct CamrigFollow *follow,
                                              struct CamrigQuat rotation,
                                              float dt);

/**
 * Turns after the direction of travel for `dt` seconds, as in a drift.
 *
 * `follow` must have been filled in by a call, or copied.
 * `velocity` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_chase_velocity(struct CamrigFollow *follow,
                                                       struct CamrigVec3 velocity,
                                                       float dt);

/**
 * Tilts toward a new up direction for `dt` seconds, as on a small planet. Call it each frame.
 *
 * `follow` must have been filled in by a call, or copied.
 * `up` must be finite.
 * `up` must not be zero.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_set_up(struct CamrigFollow *follow,
                                               struct CamrigVec3 up,
                                               float dt);

/**
 * The camera after `dt` more seconds of following `target`, the character's feet.
 *
 * `obstacles` must leave out the followed body, since the first sweep starts at its chest.
 *
 * `follow` must have been filled in by a call, or copied.
 * `obstacles` may be NULL, for none.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_update(struct CamrigFollow *follow,
                                               struct CamrigVec3 target,
                                               float dt,
                                               const struct CamrigObstacles *obstacles,
                                               struct CamrigCamera *out);

/**
 * `update`, `View::set_camera` and `View::matrices` in one quicker call, for a game that needs
 * only the view. The matrices are the same to within rounding.
 *
 * `follow` must have been filled in by a call, or copied.
 * `view` must have been filled in by a call, or copied.
 * `obstacles` may be NULL, for none.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_update_view(struct CamrigFollow *follow,
                                                    struct CamrigView *view,
                                                    struct CamrigVec3 target,
                                                    float dt,
                                                    const struct CamrigObstacles *obstacles,
                                                    struct CamrigMatrices *out);

/**
 * Turns by a mouse movement in pixels: x right, y down.
 *
 * `follow` must have been filled in by a call, or copied.
 * `dx` must be finite.
 * `dy` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_look(struct CamrigFollow *follow, float dx, float dy);

/**
 * Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
 *
 * `follow` must have been filled in by a call, or copied.
 * `x` must be finite.
 * `y` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_stick(struct CamrigFollow *follow,
                                              float x,
                                              float y,
                                              float dt);

/**
 * Sets the world yaw and the pitch at once, in degrees.
 *
 * `follow` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_set_angles(struct CamrigFollow *follow,
                                                   float yaw,
                                                   float pitch);

/**
 * Eases to a world yaw and a pitch in degrees, the short way round, unless the player turns.
 *
 * `follow` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_turn_to(struct CamrigFollow *follow,
                                                float yaw,
                                                float pitch);

/**
 * Gives the target's own yaw in degrees. The camera rides on it, as a child node would.
 *
 * `follow` must have been filled in by a call, or copied.
 * `heading` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_set_heading(struct CamrigFollow *follow, float heading);

/**
 * Gives the yaw in degrees to recentre behind, for a camera that does not ride on the heading.
 *
 * `follow` must have been filled in by a call, or copied.
 * `facing` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_set_facing(struct CamrigFollow *follow, float facing);

/**
 * Eases the pivot to a side: 1 is the shoulder of `offset`, -1 the other, 0 between them.
 *
 * `follow` must have been filled in by a call, or copied.
 * `side` must be from -1 to 1.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_set_shoulder(struct CamrigFollow *follow, float side);

/**
 * Eases the arm to a multiple of its length, from 0 to 100: 0.4 to aim, 1.2 to sprint.
 *
 * `follow` must have been filled in by a call, or copied.
 * `scale` must be from 0 to 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_set_arm_scale(struct CamrigFollow *follow, float scale);

/**
 * How far to fade the character out, from 0 to 1, as the eye crowds it.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_fade(const struct CamrigFollow *follow, float *out);

/**
 * The yaw in degrees about the up direction, above -180 and up to 180. Positive is left.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_yaw(const struct CamrigFollow *follow, float *out);

/**
 * The pitch in degrees. Negative looks down.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_pitch(const struct CamrigFollow *follow, float *out);

/**
 * The level direction away from the camera, to steer the character by.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_forward(const struct CamrigFollow *follow,
                                                struct CamrigVec3 *out);

/**
 * The level direction to the camera's right, to steer the character by.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_right(const struct CamrigFollow *follow,
                                              struct CamrigVec3 *out);

/**
 * The settings in use.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_settings(const struct CamrigFollow *follow,
                                                 struct CamrigFollowSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `follow` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_set_settings(struct CamrigFollow *follow,
                                                     const struct CamrigFollowSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_cut(struct CamrigFollow *follow);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `follow` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_warp(struct CamrigFollow *follow, struct CamrigVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_is_settled(const struct CamrigFollow *follow, bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `follow` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow_rebase(struct CamrigFollow *follow,
                                               struct CamrigVec3 shift);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow2d_init(struct CamrigFollow2d *follow2d,
                                               const struct CamrigFollow2dSettings *settings);

/**
 * The camera for a viewport of this size in pixels, after `dt` more seconds.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_update(struct CamrigFollow2d *follow2d,
                                                 struct CamrigVec2 target,
                                                 struct CamrigVec2 viewport,
                                                 float dt,
                                                 struct CamrigCamera2d *out);

/**
 * Keeps the view inside these bounds, or frees it. Give it those of `Rooms` each frame.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_set_bounds(struct CamrigFollow2d *follow2d,
                                                     const struct CamrigBounds *bounds);

/**
 * Says whether the player stands on something, for `waits_for_landing`.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_set_grounded(struct CamrigFollow2d *follow2d,
                                                       bool grounded);

/**
 * Looks up the screen, from -1 for fully down to 1 for fully up.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `peek` must be from -1 to 1.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_set_peek(struct CamrigFollow2d *follow2d, float peek);

/**
 * Gives the velocity to look ahead by, in place of the target's own movement.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `velocity` may be NULL, for none.
 * `velocity` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_set_velocity(struct CamrigFollow2d *follow2d,
                                                       const struct CamrigVec2 *velocity);

/**
 * The settings in use.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_settings(const struct CamrigFollow2d *follow2d,
                                                   struct CamrigFollow2dSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_set_settings(struct CamrigFollow2d *follow2d,
                                                       const struct CamrigFollow2dSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_cut(struct CamrigFollow2d *follow2d);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_warp(struct CamrigFollow2d *follow2d,
                                               struct CamrigVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_rebase(struct CamrigFollow2d *follow2d,
                                                 struct CamrigVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_follow2d_is_settled(const struct CamrigFollow2d *follow2d,
                                                     bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFollow2dSettings camrig_follow2d_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow2d_settings_load(struct CamrigFollow2dSettings *settings,
                                                        const char *text,
                                                        size_t size,
                                                        struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow2d_settings_save(const struct CamrigFollow2dSettings *settings,
                                                        char *text,
                                                        size_t capacity,
                                                        size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow2d_settings_at(const struct CamrigFollow2dSettings *settings,
                                                      size_t index,
                                                      struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow2d_settings_get(const struct CamrigFollow2dSettings *settings,
                                                       const char *name,
                                                       struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow2d_settings_set(struct CamrigFollow2dSettings *settings,
                                                       const char *name,
                                                       const double *values,
                                                       size_t count,
                                                       struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow2d_settings_set_text(struct CamrigFollow2dSettings *settings,
                                                            const char *name,
                                                            const char *text,
                                                            struct CamrigMessage *message);
#endif

/**
 * The rules of a side-scrolling platformer. Tell the rig when the player is on the ground.
 *
 * Errors: BAD_POINTER.
 */
const struct CamrigError *camrig_follow2d_settings_platformer(struct CamrigFollow2dSettings *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFollowSettings camrig_follow_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow_settings_for_space(const struct CamrigSpace *space,
                                                           struct CamrigFollowSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow_settings_load(struct CamrigFollowSettings *settings,
                                                      const char *text,
                                                      size_t size,
                                                      struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow_settings_save(const struct CamrigFollowSettings *settings,
                                                      char *text,
                                                      size_t capacity,
                                                      size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow_settings_at(const struct CamrigFollowSettings *settings,
                                                    size_t index,
                                                    struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow_settings_get(const struct CamrigFollowSettings *settings,
                                                     const char *name,
                                                     struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow_settings_set(struct CamrigFollowSettings *settings,
                                                     const char *name,
                                                     const double *values,
                                                     size_t count,
                                                     struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow_settings_set_text(struct CamrigFollowSettings *settings,
                                                          const char *name,
                                                          const char *text,
                                                          struct CamrigMessage *message);
#endif

/**
 * A pivot 3 m to the side and 4.3 m up, with a slow stick: for a large creature or a mech.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_follow_settings_high_shoulder(const struct CamrigSpace *space,
                                                               struct CamrigFollowSettings *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFraming camrig_framing_default(void);

/**
 * Whether a point is in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `point` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_frustum_sees_point(const struct CamrigFrustum *frustum,
                                                    struct CamrigVec3 point,
                                                    bool *out);

/**
 * Whether any of a sphere may be in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `center` must be finite.
 * `radius` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_frustum_sees_sphere(const struct CamrigFrustum *frustum,
                                                     struct CamrigVec3 center,
                                                     float radius,
                                                     bool *out);

/**
 * Whether any of an axis-aligned box may be in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `min` must not be above max.
 * `min` must be finite.
 * `max` must be finite.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_frustum_sees_box(const struct CamrigFrustum *frustum,
                                                  struct CamrigVec3 min,
                                                  struct CamrigVec3 max,
                                                  bool *out);

/**
 * Whether each sphere may be in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `spheres` must be finite, with no negative radius.
 * `visible` must have one entry for each shape.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_frustum_sees_spheres(const struct CamrigFrustum *frustum,
                                                      const struct CamrigBoundingSphere *spheres,
                                                      size_t spheres_count,
                                                      bool *visible,
                                                      size_t visible_count);

/**
 * Whether each axis-aligned box may be in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `boxes` must be finite, with min not above max.
 * `visible` must have one entry for each shape.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_frustum_sees_boxes(const struct CamrigFrustum *frustum,
                                                    const struct CamrigBoundingBox *boxes,
                                                    size_t boxes_count,
                                                    bool *visible,
                                                    size_t visible_count);

/**
 * A rule that has seen no turn.
 *
 * Errors: BAD_POINTER.
 */
const struct CamrigError *camrig_glide_rule_init(struct CamrigGlideRule *glide_rule);

/**
 * Starts a glide if the turn calls for one.
 *
 * `glide_rule` must have been filled in by a call, or copied.
 * `tactics` must have been filled in by a call, or copied.
 * `turn` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_glide_rule_apply(struct CamrigGlideRule *glide_rule,
                                                  const struct CamrigTurn *turn,
                                                  struct CamrigTactics *tactics);

/**
 * Follows a move of the world's origin, so that it does not read as the unit moving.
 *
 * `glide_rule` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_glide_rule_rebase(struct CamrigGlideRule *glide_rule,
                                                   struct CamrigVec3 shift);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_group_init(struct CamrigGroup *group,
                                            const struct CamrigGroupSettings *settings);

/**
 * The camera for a viewport of this size, after `dt` more seconds. With no spheres it holds.
 *
 * `group` must have been filled in by a call, or copied.
 * `spheres` must be finite, with no negative radius.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_group_update(struct CamrigGroup *group,
                                              const struct CamrigBoundingSphere *spheres,
                                              size_t spheres_count,
                                              struct CamrigVec2 viewport,
                                              float dt,
                                              struct CamrigCamera *out);

/**
 * Sets the yaw and pitch of the shot at once, in degrees.
 *
 * `group` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_group_set_angles(struct CamrigGroup *group,
                                                  float yaw,
                                                  float pitch);

/**
 * Whether the last shot could not hold everything, even at `max_distance`.
 *
 * `group` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_group_is_cut_off(const struct CamrigGroup *group, bool *out);

/**
 * The settings in use.
 *
 * `group` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_group_settings(const struct CamrigGroup *group,
                                                struct CamrigGroupSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `group` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_group_set_settings(struct CamrigGroup *group,
                                                    const struct CamrigGroupSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `group` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_group_cut(struct CamrigGroup *group);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `group` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_group_warp(struct CamrigGroup *group, struct CamrigVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `group` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_group_is_settled(const struct CamrigGroup *group, bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `group` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_group_rebase(struct CamrigGroup *group, struct CamrigVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigGroupSettings camrig_group_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_group_settings_for_space(const struct CamrigSpace *space,
                                                          struct CamrigGroupSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_group_settings_load(struct CamrigGroupSettings *settings,
                                                     const char *text,
                                                     size_t size,
                                                     struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_group_settings_save(const struct CamrigGroupSettings *settings,
                                                     char *text,
                                                     size_t capacity,
                                                     size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_group_settings_at(const struct CamrigGroupSettings *settings,
                                                   size_t index,
                                                   struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_group_settings_get(const struct CamrigGroupSettings *settings,
                                                    const char *name,
                                                    struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_group_settings_set(struct CamrigGroupSettings *settings,
                                                    const char *name,
                                                    const double *values,
                                                    size_t count,
                                                    struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_group_settings_set_text(struct CamrigGroupSettings *settings,
                                                         const char *name,
                                                         const char *text,
                                                         struct CamrigMessage *message);
#endif

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigImpulse camrig_impulse_default(void);

/**
 * An interpolator that has seen no tick.
 *
 * Errors: BAD_POINTER.
 */
const struct CamrigError *camrig_interpolator_init(struct CamrigInterpolator *interpolator);

/**
 * Records a tick's camera.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_interpolator_push(struct CamrigInterpolator *interpolator,
                                                   const struct CamrigCamera *camera);

/**
 * `push` for a 2D camera.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_interpolator_push_2d(struct CamrigInterpolator *interpolator,
                                                      const struct CamrigCamera2d *camera);

/**
 * The camera at `fraction`, from 0 to 1, of the way from the tick before last to the last.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * `fraction` must be from 0 to 1.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_interpolator_at(const struct CamrigInterpolator *interpolator,
                                                 float fraction,
                                                 struct CamrigCamera *out);

/**
 * `at` for 2D cameras.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * `fraction` must be from 0 to 1.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_interpolator_at_2d(const struct CamrigInterpolator *interpolator,
                                                    float fraction,
                                                    struct CamrigCamera2d *out);

/**
 * Makes the next tick stand alone, so that no frame shows the way there.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_interpolator_cut(struct CamrigInterpolator *interpolator);

/**
 * Follows a teleport or a move of the origin that added `shift` to the camera. 2D uses x and y.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_interpolator_rebase(struct CamrigInterpolator *interpolator,
                                                     struct CamrigVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigLens camrig_lens_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_for_space(const struct CamrigSpace *space,
                                                struct CamrigLens *out);

/**
 * The lens that sees a rectangle of the near plane, as `glFrustum` and `glOrtho` describe it.
 *
 * `left` must be less than right.
 * `left` must be finite.
 * `right` must be finite.
 * `bottom` must be less than top.
 * `bottom` must be finite.
 * `top` must be finite.
 * `near_plane` must be at least 1e-6 for a perspective lens.
 * `near_plane` must be finite.
 * `far_plane` must be beyond near.
 * `far_plane` must be finite.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_off_center(float left,
                                                 float right,
                                                 float bottom,
                                                 float top,
                                                 float near_plane,
                                                 float far_plane,
                                                 CamrigProjection projection,
                                                 struct CamrigLens *out);

/**
 * The radius about the eye that holds the near plane on any screen up to 32:9.
 *
 * An orthographic near plane is as large as the view, so there it reaches only its centre.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_probe_radius(const struct CamrigLens *lens, float *out);

/**
 * A stage that starts at a zoom of 1.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_motion_init(struct CamrigLensMotion *lens_motion,
                                                  const struct CamrigLensMotionSettings *settings);

/**
 * The camera with its lens zoomed, for a viewport of this size, after `dt` more seconds.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_lens_motion_update(struct CamrigLensMotion *lens_motion,
                                                    const struct CamrigCamera *camera,
                                                    struct CamrigVec2 viewport,
                                                    float dt,
                                                    struct CamrigCamera *out);

/**
 * Eases to a magnification from 0.1 to 100: 2 to aim, 0.85 to sprint, 1 for the lens's own.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * `zoom` must be from 0.1 to 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_lens_motion_set_zoom(struct CamrigLensMotion *lens_motion,
                                                      float zoom);

/**
 * The magnification now.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_lens_motion_zoom(const struct CamrigLensMotion *lens_motion,
                                                  float *out);

/**
 * The settings in use.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_lens_motion_settings(const struct CamrigLensMotion *lens_motion,
                                                      struct CamrigLensMotionSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_lens_motion_set_settings(struct CamrigLensMotion *lens_motion,
                                                          const struct CamrigLensMotionSettings *settings);

/**
 * Finishes a change of zoom at once.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_lens_motion_cut(struct CamrigLensMotion *lens_motion);

/**
 * Whether the zoom has stopped changing.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_lens_motion_is_settled(const struct CamrigLensMotion *lens_motion,
                                                        bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigLensMotionSettings camrig_lens_motion_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_motion_settings_load(struct CamrigLensMotionSettings *settings,
                                                           const char *text,
                                                           size_t size,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_motion_settings_save(const struct CamrigLensMotionSettings *settings,
                                                           char *text,
                                                           size_t capacity,
                                                           size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_motion_settings_at(const struct CamrigLensMotionSettings *settings,
                                                         size_t index,
                                                         struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_motion_settings_get(const struct CamrigLensMotionSettings *settings,
                                                          const char *name,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_motion_settings_set(struct CamrigLensMotionSettings *settings,
                                                          const char *name,
                                                          const double *values,
                                                          size_t count,
                                                          struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lens_motion_settings_set_text(struct CamrigLensMotionSettings *settings,
                                                               const char *name,
                                                               const char *text,
                                                               struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lock_on_init(struct CamrigLockOn *lock_on,
                                              const struct CamrigLockOnSettings *settings);

/**
 * The camera for the feet of the two, after `dt` more seconds. With no enemy it keeps its yaw.
 *
 * `obstacles` must leave out the player's body.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `enemy` may be NULL, for none.
 * `obstacles` may be NULL, for none.
 * `player` must be finite.
 * `enemy` must be finite.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_lock_on_update(struct CamrigLockOn *lock_on,
                                                struct CamrigVec3 player,
                                                const struct CamrigVec3 *enemy,
                                                struct CamrigVec2 viewport,
                                                float dt,
                                                const struct CamrigObstacles *obstacles,
                                                struct CamrigCamera *out);

/**
 * Sets the yaw in degrees at once: to take over from another camera without a swing.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_lock_on_set_yaw(struct CamrigLockOn *lock_on, float yaw);

/**
 * The yaw in degrees, above -180 and up to 180. Positive is left.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_lock_on_yaw(const struct CamrigLockOn *lock_on, float *out);

/**
 * The settings in use.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_lock_on_settings(const struct CamrigLockOn *lock_on,
                                                  struct CamrigLockOnSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_lock_on_set_settings(struct CamrigLockOn *lock_on,
                                                      const struct CamrigLockOnSettings *settings);

/**
 * Drops the history, so that the next update starts at rest, facing the enemy.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_lock_on_cut(struct CamrigLockOn *lock_on);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_lock_on_warp(struct CamrigLockOn *lock_on,
                                              struct CamrigVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_lock_on_is_settled(const struct CamrigLockOn *lock_on, bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_lock_on_rebase(struct CamrigLockOn *lock_on,
                                                struct CamrigVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigLockOnSettings camrig_lock_on_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lock_on_settings_for_space(const struct CamrigSpace *space,
                                                            struct CamrigLockOnSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lock_on_settings_load(struct CamrigLockOnSettings *settings,
                                                       const char *text,
                                                       size_t size,
                                                       struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lock_on_settings_save(const struct CamrigLockOnSettings *settings,
                                                       char *text,
                                                       size_t capacity,
                                                       size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lock_on_settings_at(const struct CamrigLockOnSettings *settings,
                                                     size_t index,
                                                     struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lock_on_settings_get(const struct CamrigLockOnSettings *settings,
                                                      const char *name,
                                                      struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lock_on_settings_set(struct CamrigLockOnSettings *settings,
                                                      const char *name,
                                                      const double *values,
                                                      size_t count,
                                                      struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_lock_on_settings_set_text(struct CamrigLockOnSettings *settings,
                                                           const char *name,
                                                           const char *text,
                                                           struct CamrigMessage *message);
#endif

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigLookAhead camrig_look_ahead_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_look_ahead_for_space(const struct CamrigSpace *space,
                                                      struct CamrigLookAhead *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigLookSettings camrig_look_settings_default(void);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_map_init(struct CamrigMap *map,
                                          const struct CamrigMapSettings *settings);

/**
 * The camera for a viewport of this size in pixels, after `dt` more seconds.
 *
 * `map` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_update(struct CamrigMap *map,
                                            struct CamrigVec2 viewport,
                                            float dt,
                                            struct CamrigCamera2d *out);

/**
 * Drags the map with a pointer that moved by these pixels, at once. It stops a fling.
 *
 * `map` must have been filled in by a call, or copied.
 * `dx` must be finite.
 * `dy` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_drag(struct CamrigMap *map, float dx, float dy);

/**
 * Lets go of a drag at this velocity, in pixels a second.
 *
 * `map` must have been filled in by a call, or copied.
 * `velocity` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_fling(struct CamrigMap *map, struct CamrigVec2 velocity);

/**
 * Scrolls for `dt` seconds if the cursor is near an edge, faster the nearer it is.
 *
 * `map` must have been filled in by a call, or copied.
 * `cursor` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_edge_scroll(struct CamrigMap *map,
                                                 struct CamrigVec2 cursor,
                                                 struct CamrigVec2 viewport,
                                                 float dt);

/**
 * Magnifies by `factor`, keeping what is under the cursor there unless the bounds forbid it.
 *
 * `map` must have been filled in by a call, or copied.
 * `cursor` must be finite.
 * `factor` must be finite and above 0.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_zoom_at(struct CamrigMap *map,
                                             struct CamrigVec2 cursor,
                                             float factor,
                                             struct CamrigVec2 viewport);

/**
 * Follows two fingers at once: their midpoint is now `middle`, having moved by `movement`
 * pixels, and their distance has grown by `factor`.
 *
 * `map` must have been filled in by a call, or copied.
 * `movement` must be finite.
 * `factor` must be finite and above 0.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_pinch(struct CamrigMap *map,
                                           struct CamrigVec2 middle,
                                           struct CamrigVec2 movement,
                                           float factor,
                                           struct CamrigVec2 viewport);

/**
 * Eases the view's centre to a world point. It stops a fling.
 *
 * `map` must have been filled in by a call, or copied.
 * `center` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_set_center(struct CamrigMap *map, struct CamrigVec2 center);

/**
 * Keeps the view inside these bounds, or frees it.
 *
 * `map` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_set_bounds(struct CamrigMap *map,
                                                const struct CamrigBounds *bounds);

/**
 * The settings in use.
 *
 * `map` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_settings(const struct CamrigMap *map,
                                              struct CamrigMapSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `map` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_set_settings(struct CamrigMap *map,
                                                  const struct CamrigMapSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `map` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_cut(struct CamrigMap *map);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `map` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_warp(struct CamrigMap *map, struct CamrigVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `map` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_rebase(struct CamrigMap *map, struct CamrigVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `map` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_map_is_settled(const struct CamrigMap *map, bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigMapSettings camrig_map_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_map_settings_load(struct CamrigMapSettings *settings,
                                                   const char *text,
                                                   size_t size,
                                                   struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_map_settings_save(const struct CamrigMapSettings *settings,
                                                   char *text,
                                                   size_t capacity,
                                                   size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_map_settings_at(const struct CamrigMapSettings *settings,
                                                 size_t index,
                                                 struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_map_settings_get(const struct CamrigMapSettings *settings,
                                                  const char *name,
                                                  struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_map_settings_set(struct CamrigMapSettings *settings,
                                                  const char *name,
                                                  const double *values,
                                                  size_t count,
                                                  struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_map_settings_set_text(struct CamrigMapSettings *settings,
                                                       const char *name,
                                                       const char *text,
                                                       struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_multi_target_init(struct CamrigMultiTarget *multi_target,
                                                   const struct CamrigMultiTargetSettings *settings);

/**
 * The camera for these points and a viewport of this size, after `dt` more seconds.
 *
 * With no points the camera holds.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, FULL, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_multi_target_update(struct CamrigMultiTarget *multi_target,
                                                     const struct CamrigVec2 *points,
                                                     size_t points_count,
                                                     struct CamrigVec2 viewport,
                                                     float dt,
                                                     struct CamrigCamera2d *out);

/**
 * The camera for these targets and a viewport of this size, after `dt` more seconds.
 *
 * With no targets the camera holds.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `targets` must number at most 1,000,000.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, FULL, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_multi_target_update_with(struct CamrigMultiTarget *multi_target,
                                                          const struct CamrigTarget *targets,
                                                          size_t targets_count,
                                                          struct CamrigVec2 viewport,
                                                          float dt,
                                                          struct CamrigCamera2d *out);

/**
 * Keeps the view inside these bounds, or frees it.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_multi_target_set_bounds(struct CamrigMultiTarget *multi_target,
                                                         const struct CamrigBounds *bounds);

/**
 * The settings in use.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_multi_target_settings(const struct CamrigMultiTarget *multi_target,
                                                       struct CamrigMultiTargetSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_multi_target_set_settings(struct CamrigMultiTarget *multi_target,
                                                           const struct CamrigMultiTargetSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_multi_target_cut(struct CamrigMultiTarget *multi_target);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_multi_target_warp(struct CamrigMultiTarget *multi_target,
                                                   struct CamrigVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_multi_target_rebase(struct CamrigMultiTarget *multi_target,
                                                     struct CamrigVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_multi_target_is_settled(const struct CamrigMultiTarget *multi_target,
                                                         bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigMultiTargetSettings camrig_multi_target_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_multi_target_settings_load(struct CamrigMultiTargetSettings *settings,
                                                            const char *text,
                                                            size_t size,
                                                            struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_multi_target_settings_save(const struct CamrigMultiTargetSettings *settings,
                                                            char *text,
                                                            size_t capacity,
                                                            size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_multi_target_settings_at(const struct CamrigMultiTargetSettings *settings,
                                                          size_t index,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_multi_target_settings_get(const struct CamrigMultiTargetSettings *settings,
                                                           const char *name,
                                                           struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_multi_target_settings_set(struct CamrigMultiTargetSettings *settings,
                                                           const char *name,
                                                           const double *values,
                                                           size_t count,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_multi_target_settings_set_text(struct CamrigMultiTargetSettings *settings,
                                                                const char *name,
                                                                const char *text,
                                                                struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_orbit_init(struct CamrigOrbit *orbit,
                                            const struct CamrigOrbitSettings *settings);

/**
 * Magnifies by `factor`, keeping what is under the pixel `cursor` there, even at a limit.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `factor` must be finite and above 0.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_zoom_at(struct CamrigOrbit *orbit,
                                               struct CamrigVec2 cursor,
                                               float factor,
                                               struct CamrigVec2 viewport);

/**
 * Pans so that the world `point` that was grabbed lies under the pixel `cursor`.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `point` must be finite.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_drag(struct CamrigOrbit *orbit,
                                            struct CamrigVec3 point,
                                            struct CamrigVec2 cursor,
                                            struct CamrigVec2 viewport);

/**
 * Swings about a picked point by these degrees. The point keeps its place on screen.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `pivot` must be finite.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_orbit_about(struct CamrigOrbit *orbit,
                                                   struct CamrigVec3 pivot,
                                                   float yaw,
                                                   float pitch);

/**
 * Lets go of a drag at speed: `spin` is yaw and pitch in degrees a second, about `pivot` or
 * else the target, and `velocity` is the target's. The next drag or turn stops it.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `pivot` may be NULL, for none.
 * `spin` must be finite.
 * `velocity` must be finite.
 * `pivot` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_fling(struct CamrigOrbit *orbit,
                                             struct CamrigVec2 spin,
                                             struct CamrigVec3 velocity,
                                             const struct CamrigVec3 *pivot);

/**
 * Flies for `dt` seconds along the view's right, up and forward, each as a share of `fly_speed`.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `right` must be finite.
 * `up` must be finite.
 * `forward` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_fly(struct CamrigOrbit *orbit,
                                           float right,
                                           float up,
                                           float forward,
                                           float dt);

/**
 * Moves so that these just fit, with `padding` as a share of the view on each side.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `spheres` must be finite, with no negative radius.
 * `boxes` must be finite, with min not above max.
 * `padding` must be from 0 to 0.45.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_frame(struct CamrigOrbit *orbit,
                                             const struct CamrigBoundingSphere *spheres,
                                             size_t spheres_count,
                                             const struct CamrigBoundingBox *boxes,
                                             size_t boxes_count,
                                             struct CamrigVec2 viewport,
                                             float padding);

/**
 * Switches projection. What is at the target keeps its size on screen.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_set_projection(struct CamrigOrbit *orbit,
                                                      CamrigProjection projection);

/**
 * The camera after `dt` more seconds.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_update(struct CamrigOrbit *orbit,
                                              float dt,
                                              struct CamrigCamera *out);

/**
 * Swings the eye about the target by these degrees: yaw to look left, pitch to look up.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_orbit(struct CamrigOrbit *orbit, float yaw, float pitch);

/**
 * Turns about the eye by these degrees, at once. The target moves.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_look(struct CamrigOrbit *orbit, float yaw, float pitch);

/**
 * Turns at once to a new target. The eye stays, unless that would break a limit.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `target` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_reframe(struct CamrigOrbit *orbit, struct CamrigVec3 target);

/**
 * Magnifies by `factor`: 2 halves the distance.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `factor` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_zoom(struct CamrigOrbit *orbit, float factor);

/**
 * Slides eye and target along the screen's right and up, in world units.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `right` must be finite.
 * `up` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_pan(struct CamrigOrbit *orbit, float right, float up);

/**
 * Moves the target, and the eye with it.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `target` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_set_target(struct CamrigOrbit *orbit,
                                                  struct CamrigVec3 target);

/**
 * Sets the distance from eye to target, within the limits.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `distance` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_set_distance(struct CamrigOrbit *orbit, float distance);

/**
 * Sets yaw and pitch in degrees, by the shortest way that the limits allow.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_set_angles(struct CamrigOrbit *orbit,
                                                  float yaw,
                                                  float pitch);

/**
 * The point that the camera faces.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_target(const struct CamrigOrbit *orbit,
                                              struct CamrigVec3 *out);

/**
 * The distance from eye to target.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_distance(const struct CamrigOrbit *orbit, float *out);

/**
 * The yaw in degrees, above -180 and up to 180. Positive is left.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_yaw(const struct CamrigOrbit *orbit, float *out);

/**
 * The pitch in degrees. Negative looks down.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_pitch(const struct CamrigOrbit *orbit, float *out);

/**
 * The settings in use.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_settings(const struct CamrigOrbit *orbit,
                                                struct CamrigOrbitSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_set_settings(struct CamrigOrbit *orbit,
                                                    const struct CamrigOrbitSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_cut(struct CamrigOrbit *orbit);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_warp(struct CamrigOrbit *orbit, struct CamrigVec3 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_rebase(struct CamrigOrbit *orbit, struct CamrigVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_orbit_is_settled(const struct CamrigOrbit *orbit, bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigOrbitSettings camrig_orbit_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_orbit_settings_for_space(const struct CamrigSpace *space,
                                                          struct CamrigOrbitSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_orbit_settings_load(struct CamrigOrbitSettings *settings,
                                                     const char *text,
                                                     size_t size,
                                                     struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_orbit_settings_save(const struct CamrigOrbitSettings *settings,
                                                     char *text,
                                                     size_t capacity,
                                                     size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_orbit_settings_at(const struct CamrigOrbitSettings *settings,
                                                   size_t index,
                                                   struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_orbit_settings_get(const struct CamrigOrbitSettings *settings,
                                                    const char *name,
                                                    struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_orbit_settings_set(struct CamrigOrbitSettings *settings,
                                                    const char *name,
                                                    const double *values,
                                                    size_t count,
                                                    struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_orbit_settings_set_text(struct CamrigOrbitSettings *settings,
                                                         const char *name,
                                                         const char *text,
                                                         struct CamrigMessage *message);
#endif

/**
 * A rule that holds the pitch at or below `limit` degrees, or else -25.
 *
 * `limit` may be NULL, for none.
 * `limit` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_pitch_rule_init(struct CamrigPitchRule *pitch_rule,
                                                 const float *limit);

/**
 * Sets or lifts the camera's pitch limit.
 *
 * `pitch_rule` must have been filled in by a call, or copied.
 * `tactics` must have been filled in by a call, or copied.
 * `turn` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_pitch_rule_apply(const struct CamrigPitchRule *pitch_rule,
                                                  const struct CamrigTurn *turn,
                                                  struct CamrigTactics *tactics);

/**
 * Starts with no last frame.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_pixel_snap_init(struct CamrigPixelSnap *pixel_snap,
                                                 const struct CamrigPixelSnapSettings *settings);

/**
 * The camera with its top left on a whole texel, and its scale raised to a whole number.
 *
 * Give the followed `sprite`, and it holds one pixel while the camera keeps pace with it.
 * Give the `bounds`, and the view is confined to them, rounding and all.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `sprite` may be NULL, for none.
 * `bounds` may be NULL, for none.
 * `sprite` must be finite.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_update(struct CamrigPixelSnap *pixel_snap,
                                                   const struct CamrigCamera2d *camera,
                                                   struct CamrigVec2 viewport,
                                                   const struct CamrigVec2 *sprite,
                                                   const struct CamrigBounds *bounds,
                                                   struct CamrigCamera2d *out);

/**
 * `update` for an orthographic 3D camera: it snaps along the camera's own axes.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `camera` must be orthographic to snap to texels.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_update_3d(struct CamrigPixelSnap *pixel_snap,
                                                      const struct CamrigCamera *camera,
                                                      struct CamrigVec2 viewport,
                                                      struct CamrigCamera *out);

/**
 * The texel on which to draw something at a world point. In a Y-up world, rows count down.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `point` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_texel(const struct CamrigPixelSnap *pixel_snap,
                                                  struct CamrigVec2 point,
                                                  bool y_up,
                                                  struct CamrigCell *out);

/**
 * The texel at the view's top left. Draw a sprite at its `texel` less this.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_scroll(const struct CamrigPixelSnap *pixel_snap,
                                                   struct CamrigCell *out);

/**
 * `scroll` for a layer that moves at this share of the camera's pace, from -8 to 8.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `scroll` must be from -8 to 8.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_layer_scroll(const struct CamrigPixelSnap *pixel_snap,
                                                         struct CamrigVec2 scroll,
                                                         struct CamrigCell *out);

/**
 * How many texels the view covers, across and down. With `scroll`, it is the visible rectangle.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_size(const struct CamrigPixelSnap *pixel_snap,
                                                 struct CamrigCell *out);

/**
 * How many pixels each texel covers.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_magnification(const struct CamrigPixelSnap *pixel_snap,
                                                          int32_t *out);

/**
 * The texels right and down that rounding left out. Move an upscaled picture back by them,
 * times the magnification, to scroll smoothly.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_remainder(const struct CamrigPixelSnap *pixel_snap,
                                                      struct CamrigVec2 *out);

/**
 * The settings in use.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_settings(const struct CamrigPixelSnap *pixel_snap,
                                                     struct CamrigPixelSnapSettings *out);

/**
 * Changes the settings. Another size of texel drops the last frame.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_set_settings(struct CamrigPixelSnap *pixel_snap,
                                                         const struct CamrigPixelSnapSettings *settings);

/**
 * Drops the last frame. Call it after a cut, a warp or a rebase.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_pixel_snap_cut(struct CamrigPixelSnap *pixel_snap);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigPixelSnapSettings camrig_pixel_snap_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_pixel_snap_settings_load(struct CamrigPixelSnapSettings *settings,
                                                          const char *text,
                                                          size_t size,
                                                          struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_pixel_snap_settings_save(const struct CamrigPixelSnapSettings *settings,
                                                          char *text,
                                                          size_t capacity,
                                                          size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_pixel_snap_settings_at(const struct CamrigPixelSnapSettings *settings,
                                                        size_t index,
                                                        struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_pixel_snap_settings_get(const struct CamrigPixelSnapSettings *settings,
                                                         const char *name,
                                                         struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_pixel_snap_settings_set(struct CamrigPixelSnapSettings *settings,
                                                         const char *name,
                                                         const double *values,
                                                         size_t count,
                                                         struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_pixel_snap_settings_set_text(struct CamrigPixelSnapSettings *settings,
                                                              const char *name,
                                                              const char *text,
                                                              struct CamrigMessage *message);
#endif

/**
 * A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
 *
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_point_damper_init(struct CamrigPointDamper *point_damper,
                                                   float half_life);

/**
 * A critically damped spring that, from rest, halves a gap in `half_life` seconds.
 *
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_point_damper_spring(float half_life,
                                                     struct CamrigPointDamper *out);

/**
 * The smoothed point after `dt` more seconds. The first update starts on the goal.
 *
 * `point_damper` must have been filled in by a call, or copied.
 * `goal` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_point_damper_update(struct CamrigPointDamper *point_damper,
                                                     struct CamrigVec3 goal,
                                                     float dt,
                                                     struct CamrigVec3 *out);

/**
 * Drops the history, so that the next update starts on its goal.
 *
 * `point_damper` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_point_damper_cut(struct CamrigPointDamper *point_damper);

/**
 * Carries the history along with a goal that jumped by `shift`.
 *
 * `point_damper` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_point_damper_warp(struct CamrigPointDamper *point_damper,
                                                   struct CamrigVec3 shift);

/**
 * Whether the point has reached its goal.
 *
 * `point_damper` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_point_damper_is_settled(const struct CamrigPointDamper *point_damper,
                                                         bool *out);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rail_init(struct CamrigRail *rail,
                                           const struct CamrigRailSettings *settings);

/**
 * The camera after `dt` more seconds. The rail needs its points first.
 *
 * `rail` must have been filled in by a call, or copied.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_update(struct CamrigRail *rail,
                                             struct CamrigVec3 target,
                                             float dt,
                                             struct CamrigCamera *out);

/**
 * Lays the track through 2 to 32 points, and starts afresh on it. A closed one is a loop.
 *
 * `rail` must have been filled in by a call, or copied.
 * `points` must each differ from the next.
 * `points` must number at most 32.
 * `points` are too far apart.
 * `points` make too long a rail.
 * `points` must be finite.
 * `points` must number at least 2, or 3 if closed.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_set_points(struct CamrigRail *rail,
                                                 const struct CamrigRailPoint *points,
                                                 size_t points_count,
                                                 bool closed);

/**
 * Puts the camera at a distance along the track, at once.
 *
 * `rail` must have been filled in by a call, or copied.
 * `distance` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_set_distance(struct CamrigRail *rail, float distance);

/**
 * The point at a distance along the track, for drawing it.
 *
 * `rail` must have been filled in by a call, or copied.
 * `distance` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_point_at(const struct CamrigRail *rail,
                                               float distance,
                                               struct CamrigVec3 *out);

/**
 * The camera's distance along the track.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_distance(const struct CamrigRail *rail, float *out);

/**
 * The track's length.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_length(const struct CamrigRail *rail, float *out);

/**
 * The settings in use.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_settings(const struct CamrigRail *rail,
                                               struct CamrigRailSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `rail` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_set_settings(struct CamrigRail *rail,
                                                   const struct CamrigRailSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_cut(struct CamrigRail *rail);

/**
 * The target teleported, so the next update searches the whole track for it. The track stays.
 *
 * `rail` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_warp(struct CamrigRail *rail, struct CamrigVec3 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `rail` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_rebase(struct CamrigRail *rail, struct CamrigVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_rail_is_settled(const struct CamrigRail *rail, bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigRailSettings camrig_rail_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rail_settings_for_space(const struct CamrigSpace *space,
                                                         struct CamrigRailSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rail_settings_load(struct CamrigRailSettings *settings,
                                                    const char *text,
                                                    size_t size,
                                                    struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rail_settings_save(const struct CamrigRailSettings *settings,
                                                    char *text,
                                                    size_t capacity,
                                                    size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rail_settings_at(const struct CamrigRailSettings *settings,
                                                  size_t index,
                                                  struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rail_settings_get(const struct CamrigRailSettings *settings,
                                                   const char *name,
                                                   struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rail_settings_set(struct CamrigRailSettings *settings,
                                                   const char *name,
                                                   const double *values,
                                                   size_t count,
                                                   struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rail_settings_set_text(struct CamrigRailSettings *settings,
                                                        const char *name,
                                                        const char *text,
                                                        struct CamrigMessage *message);
#endif

/**
 * Starts in no room.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rooms_init(struct CamrigRooms *rooms,
                                            const struct CamrigRoomsSettings *settings);

/**
 * The bounds among the rooms of `level`, after `dt` more seconds.
 *
 * A room holds until the target is out of it and in another: the one that it is deepest in.
 * A change of room finishes before the next starts.
 *
 * `rooms` must have been filled in by a call, or copied.
 * `level` must not be empty.
 * `level` must be finite, with no negative size.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rooms_update(struct CamrigRooms *rooms,
                                              const struct CamrigRect *level,
                                              size_t level_count,
                                              struct CamrigVec2 target,
                                              float dt,
                                              struct CamrigBounds *out);

/**
 * The place in the list of the room that holds the view, or that it is changing to.
 *
 * `rooms` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_rooms_room(const struct CamrigRooms *rooms,
                                            uint32_t *out,
                                            bool *found);

/**
 * The settings in use.
 *
 * `rooms` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_rooms_settings(const struct CamrigRooms *rooms,
                                                struct CamrigRoomsSettings *out);

/**
 * Changes the settings. A change of room carries on as it was.
 *
 * `rooms` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rooms_set_settings(struct CamrigRooms *rooms,
                                                    const struct CamrigRoomsSettings *settings);

/**
 * Drops the history, so that the next update starts in the target's room.
 *
 * `rooms` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_rooms_cut(struct CamrigRooms *rooms);

/**
 * Follows a move of the world's origin that added `shift` to every position, the rooms' too.
 *
 * `rooms` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_rooms_rebase(struct CamrigRooms *rooms, struct CamrigVec2 shift);

/**
 * Whether no change of room is under way.
 *
 * `rooms` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_rooms_is_settled(const struct CamrigRooms *rooms, bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigRoomsSettings camrig_rooms_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rooms_settings_load(struct CamrigRoomsSettings *settings,
                                                     const char *text,
                                                     size_t size,
                                                     struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rooms_settings_save(const struct CamrigRoomsSettings *settings,
                                                     char *text,
                                                     size_t capacity,
                                                     size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rooms_settings_at(const struct CamrigRoomsSettings *settings,
                                                   size_t index,
                                                   struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rooms_settings_get(const struct CamrigRoomsSettings *settings,
                                                    const char *name,
                                                    struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rooms_settings_set(struct CamrigRoomsSettings *settings,
                                                    const char *name,
                                                    const double *values,
                                                    size_t count,
                                                    struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_rooms_settings_set_text(struct CamrigRoomsSettings *settings,
                                                         const char *name,
                                                         const char *text,
                                                         struct CamrigMessage *message);
#endif

/**
 * An empty scene.
 *
 * `space` may be NULL, for the defaults.
 * `space` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_scene_init(struct CamrigScene *scene,
                                            const struct CamrigSpace *space);

/**
 * Adds an active node, at the top unless it has a parent, and gives its id.
 *
 * `scene` must have been filled in by a call, or copied.
 * `parent` may be NULL, for none.
 * `transform` may be NULL, for the defaults.
 * `parent` is not in the scene.
 * `transform` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, FULL, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_add(struct CamrigScene *scene,
                                           const uint32_t *parent,
                                           const struct CamrigTransform *transform,
                                           uint32_t *out);

/**
 * Removes a node and all below it. Their ids are stale from then on.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_remove(struct CamrigScene *scene, uint32_t node);

/**
 * Moves a node under another, or to the top. It keeps its transform. A cycle is an error.
 *
 * `scene` must have been filled in by a call, or copied.
 * `parent` may be NULL, for none.
 * `node` is not in the scene.
 * `parent` is the node itself or below it: that makes a cycle.
 * `parent` is not in the scene.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_set_parent(struct CamrigScene *scene,
                                                  uint32_t node,
                                                  const uint32_t *parent);

/**
 * Places a node in its parent.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * `transform` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_set_transform(struct CamrigScene *scene,
                                                     uint32_t node,
                                                     const struct CamrigTransform *transform);

/**
 * Turns a node, and so all below it, on or off.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_set_active(struct CamrigScene *scene,
                                                  uint32_t node,
                                                  bool active);

/**
 * Gives a node a camera, or changes its lens.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * `lens` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_set_camera(struct CamrigScene *scene,
                                                  uint32_t node,
                                                  const struct CamrigLens *lens);

/**
 * Takes a node's camera away.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_remove_camera(struct CamrigScene *scene, uint32_t node);

/**
 * Lets a node's camera be the active one, or not. Cameras start enabled.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_set_enabled(struct CamrigScene *scene,
                                                   uint32_t node,
                                                   bool enabled);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `scene` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_rebase(struct CamrigScene *scene, struct CamrigVec3 shift);

/**
 * The host's coordinate system.
 *
 * `scene` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_space(const struct CamrigScene *scene,
                                             struct CamrigSpace *out);

/**
 * A node's place in its parent.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_transform(const struct CamrigScene *scene,
                                                 uint32_t node,
                                                 struct CamrigTransform *out);

/**
 * The node whose camera draws, if there is one.
 *
 * `scene` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_active_node(const struct CamrigScene *scene,
                                                   uint32_t *out,
                                                   bool *found);

/**
 * The camera that draws, if there is one.
 *
 * `scene` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_active_camera(const struct CamrigScene *scene,
                                                     struct CamrigCamera *out,
                                                     bool *found);

/**
 * A node's camera in the world, whether or not it is enabled: for a preview or a gizmo.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` has no camera.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_scene_camera(const struct CamrigScene *scene,
                                              uint32_t node,
                                              struct CamrigCamera *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigShading camrig_shading_default(void);

/**
 * A shake with no trauma and no impulses.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shake_init(struct CamrigShake *shake,
                                            const struct CamrigShakeSettings *settings);

/**
 * The camera, shaken, after `dt` more seconds.
 *
 * `shake` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_update(struct CamrigShake *shake,
                                              const struct CamrigCamera *camera,
                                              float dt,
                                              struct CamrigCamera *out);

/**
 * `update` for a 2D camera. It uses the x and y of offsets, kicks and positions, and the roll.
 *
 * `shake` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_update_2d(struct CamrigShake *shake,
                                                 const struct CamrigCamera2d *camera,
                                                 float dt,
                                                 struct CamrigCamera2d *out);

/**
 * Adds trauma, which stays from 0 to 1. Its shake grows with its square.
 *
 * `shake` must have been filled in by a call, or copied.
 * `amount` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_add_trauma(struct CamrigShake *shake, float amount);

/**
 * Starts an impulse. Up to 8 mix; past that the weakest gives way, which may be this one.
 *
 * `shake` must have been filled in by a call, or copied.
 * `impulse` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_add_impulse(struct CamrigShake *shake,
                                                   const struct CamrigImpulse *impulse);

/**
 * The trauma, from 0 to 1.
 *
 * `shake` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_trauma(const struct CamrigShake *shake, float *out);

/**
 * The settings in use.
 *
 * `shake` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_settings(const struct CamrigShake *shake,
                                                struct CamrigShakeSettings *out);

/**
 * Changes the settings. The noise carries on from where it is.
 *
 * `shake` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_set_settings(struct CamrigShake *shake,
                                                    const struct CamrigShakeSettings *settings);

/**
 * Drops all trauma and impulses.
 *
 * `shake` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_cut(struct CamrigShake *shake);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `shake` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_rebase(struct CamrigShake *shake, struct CamrigVec3 shift);

/**
 * Whether there is no trauma, impulse or handheld noise.
 *
 * `shake` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_shake_is_settled(const struct CamrigShake *shake, bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigShakeSettings camrig_shake_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shake_settings_for_space(const struct CamrigSpace *space,
                                                          struct CamrigShakeSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shake_settings_load(struct CamrigShakeSettings *settings,
                                                     const char *text,
                                                     size_t size,
                                                     struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shake_settings_save(const struct CamrigShakeSettings *settings,
                                                     char *text,
                                                     size_t capacity,
                                                     size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shake_settings_at(const struct CamrigShakeSettings *settings,
                                                   size_t index,
                                                   struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shake_settings_get(const struct CamrigShakeSettings *settings,
                                                    const char *name,
                                                    struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shake_settings_set(struct CamrigShakeSettings *settings,
                                                    const char *name,
                                                    const double *values,
                                                    size_t count,
                                                    struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shake_settings_set_text(struct CamrigShakeSettings *settings,
                                                         const char *name,
                                                         const char *text,
                                                         struct CamrigMessage *message);
#endif

/**
 * The half of space where `dot(normal, p) < distance`. The normal points into the open.
 *
 * `normal` must be finite.
 * `normal` must not be zero.
 * `distance` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shape_plane(struct CamrigVec3 normal,
                                             float distance,
                                             struct CamrigShape *out);

/**
 * A ball.
 *
 * `center` must be finite.
 * `radius` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shape_sphere(struct CamrigVec3 center,
                                              float radius,
                                              struct CamrigShape *out);

/**
 * Everything within `radius` of the line from `start` to `end`.
 *
 * `start` must be finite.
 * `end` must be finite.
 * `radius` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shape_capsule(struct CamrigVec3 start,
                                               struct CamrigVec3 end,
                                               float radius,
                                               struct CamrigShape *out);

/**
 * A box, turned about its centre by `rotation`.
 *
 * `center` must be finite.
 * `half_extents` must be finite and not negative.
 * `rotation` must be finite and not zero.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_shape_cuboid(struct CamrigVec3 center,
                                              struct CamrigVec3 half_extents,
                                              struct CamrigQuat rotation,
                                              struct CamrigShape *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigSpace camrig_space_default(void);

/**
 * The yaw and pitch that look along a world direction. Straight up or down has yaw 0.
 *
 * `direction` must be finite.
 * `direction` must not be zero.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_space_angles_toward(const struct CamrigSpace *space,
                                                     struct CamrigVec3 direction,
                                                     struct CamrigAngles *out);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_split_screen_init(struct CamrigSplitScreen *split_screen,
                                                   const struct CamrigSplitScreenSettings *settings);

/**
 * Each player's camera for a viewport of this size in pixels, after `dt` more seconds.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `out` is an array of 2.
 * `first` must be finite.
 * `second` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_split_screen_update(struct CamrigSplitScreen *split_screen,
                                                     struct CamrigVec2 first,
                                                     struct CamrigVec2 second,
                                                     struct CamrigVec2 viewport,
                                                     float dt,
                                                     struct CamrigCamera2d *out);

/**
 * The line between the two parts after the last update. Each player is on their own side.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_split_screen_divider(const struct CamrigSplitScreen *split_screen,
                                                      struct CamrigDivider *out);

/**
 * Keeps both views inside these bounds, or frees them.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_split_screen_set_bounds(struct CamrigSplitScreen *split_screen,
                                                         const struct CamrigBounds *bounds);

/**
 * The settings in use.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_split_screen_settings(const struct CamrigSplitScreen *split_screen,
                                                       struct CamrigSplitScreenSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_split_screen_set_settings(struct CamrigSplitScreen *split_screen,
                                                           const struct CamrigSplitScreenSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_split_screen_cut(struct CamrigSplitScreen *split_screen);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_split_screen_warp(struct CamrigSplitScreen *split_screen,
                                                   struct CamrigVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_split_screen_rebase(struct CamrigSplitScreen *split_screen,
                                                     struct CamrigVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_split_screen_is_settled(const struct CamrigSplitScreen *split_screen,
                                                         bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigSplitScreenSettings camrig_split_screen_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_split_screen_settings_load(struct CamrigSplitScreenSettings *settings,
                                                            const char *text,
                                                            size_t size,
                                                            struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_split_screen_settings_save(const struct CamrigSplitScreenSettings *settings,
                                                            char *text,
                                                            size_t capacity,
                                                            size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_split_screen_settings_at(const struct CamrigSplitScreenSettings *settings,
                                                          size_t index,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_split_screen_settings_get(const struct CamrigSplitScreenSettings *settings,
                                                           const char *name,
                                                           struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_split_screen_settings_set(struct CamrigSplitScreenSettings *settings,
                                                           const char *name,
                                                           const double *values,
                                                           size_t count,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_split_screen_settings_set_text(struct CamrigSplitScreenSettings *settings,
                                                                const char *name,
                                                                const char *text,
                                                                struct CamrigMessage *message);
#endif

/**
 * An arm whose probe stops `margin` short of what it meets, and which wins back half of its
 * lost length every `half_life` seconds.
 *
 * `margin` must be finite and not negative.
 * `probe_radius` must be finite and not negative.
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_spring_arm_init(struct CamrigSpringArm *spring_arm,
                                                 float margin,
                                                 float probe_radius,
                                                 float half_life);

/**
 * Places an arm of up to `length` from `pivot` along `direction`, after `dt` more seconds.
 *
 * `spring_arm` must have been filled in by a call, or copied.
 * `obstacles` may be NULL, for none.
 * `anchor` must be finite.
 * `pivot` must be finite.
 * `direction` must be finite.
 * `direction` must not be zero.
 * `length` must be finite and not negative.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_spring_arm_update(struct CamrigSpringArm *spring_arm,
                                                   struct CamrigVec3 anchor,
                                                   struct CamrigVec3 pivot,
                                                   struct CamrigVec3 direction,
                                                   float length,
                                                   float dt,
                                                   const struct CamrigObstacles *obstacles,
                                                   struct CamrigArmPose *out);

/**
 * Drops the history, so that the next update takes all the room there is.
 *
 * `spring_arm` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_spring_arm_cut(struct CamrigSpringArm *spring_arm);

/**
 * Whether the arm has stopped easing out.
 *
 * `spring_arm` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_spring_arm_is_settled(const struct CamrigSpringArm *spring_arm,
                                                       bool *out);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_tactics_init(struct CamrigTactics *tactics,
                                              const struct CamrigTacticsSettings *settings);

/**
 * The camera after `dt` more seconds of gliding and easing.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_update(struct CamrigTactics *tactics,
                                                float dt,
                                                struct CamrigCamera *out);

/**
 * Slides the pivot over the ground, relative to the view, in world units. It cancels a glide.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `right` must be finite.
 * `forward` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_pan(struct CamrigTactics *tactics,
                                             float right,
                                             float forward);

/**
 * The player's turn and tilt in degrees. A yaw lock refuses the turn; no tilt passes a limit.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_orbit(struct CamrigTactics *tactics,
                                               float yaw,
                                               float pitch);

/**
 * Zooms in by this many steps, or out if negative, as far as the steps go.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_zoom(struct CamrigTactics *tactics, int32_t steps);

/**
 * Zooms to a step, where 0 is the closest, or to the last if there are fewer.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_set_zoom_step(struct CamrigTactics *tactics,
                                                       uint32_t step);

/**
 * Puts the pivot somewhere at once.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `pivot` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_set_pivot(struct CamrigTactics *tactics,
                                                   struct CamrigVec3 pivot);

/**
 * Sets yaw and pitch at once, in degrees, within the pitch limits. A yaw lock does not stop it.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_set_angles(struct CamrigTactics *tactics,
                                                    float yaw,
                                                    float pitch);

/**
 * Eases the pivot to a point. The same goal again changes nothing; a new one keeps the velocity.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `goal` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_glide_to(struct CamrigTactics *tactics,
                                                  struct CamrigVec3 goal);

/**
 * Keeps the pitch at or below `limit` degrees, easing down to it. Lifting it moves nothing.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `limit` may be NULL, for none.
 * `limit` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_set_pitch_limit(struct CamrigTactics *tactics,
                                                         const float *limit);

/**
 * Turns to a yaw in degrees at a steady speed, the short way round, unless the player turns.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_align_yaw(struct CamrigTactics *tactics, float yaw);

/**
 * Refuses or allows the player's turning. Tilting stays free.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_set_yaw_locked(struct CamrigTactics *tactics, bool locked);

/**
 * What the last update changed.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_events(const struct CamrigTactics *tactics,
                                                struct CamrigTacticsEvents *out);

/**
 * The point in the middle of the view.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_pivot(const struct CamrigTactics *tactics,
                                               struct CamrigVec3 *out);

/**
 * The yaw in degrees, above -180 and up to 180. Positive is left.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_yaw(const struct CamrigTactics *tactics, float *out);

/**
 * The pitch in degrees. Negative looks down.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_pitch(const struct CamrigTactics *tactics, float *out);

/**
 * The zoom step, where 0 is the closest.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_zoom_step(const struct CamrigTactics *tactics,
                                                   uint32_t *out);

/**
 * The full height of the view in world units.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_view_height(const struct CamrigTactics *tactics,
                                                     float *out);

/**
 * Whether a glide is under way.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_is_gliding(const struct CamrigTactics *tactics, bool *out);

/**
 * Whether yaw alignment has finished, so that an action may start.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_is_aligned(const struct CamrigTactics *tactics, bool *out);

/**
 * Whether the player's turning is refused.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_is_yaw_locked(const struct CamrigTactics *tactics,
                                                       bool *out);

/**
 * The settings in use.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_settings(const struct CamrigTactics *tactics,
                                                  struct CamrigTacticsSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_set_settings(struct CamrigTactics *tactics,
                                                      const struct CamrigTacticsSettings *settings);

/**
 * Finishes any glide, alignment and easing to a pitch limit at once.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_cut(struct CamrigTactics *tactics);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_warp(struct CamrigTactics *tactics,
                                              struct CamrigVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_is_settled(const struct CamrigTactics *tactics, bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_tactics_rebase(struct CamrigTactics *tactics,
                                                struct CamrigVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigTacticsSettings camrig_tactics_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_tactics_settings_for_space(const struct CamrigSpace *space,
                                                            struct CamrigTacticsSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_tactics_settings_load(struct CamrigTacticsSettings *settings,
                                                       const char *text,
                                                       size_t size,
                                                       struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_tactics_settings_save(const struct CamrigTacticsSettings *settings,
                                                       char *text,
                                                       size_t capacity,
                                                       size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_tactics_settings_at(const struct CamrigTacticsSettings *settings,
                                                     size_t index,
                                                     struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_tactics_settings_get(const struct CamrigTacticsSettings *settings,
                                                      const char *name,
                                                      struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_tactics_settings_set(struct CamrigTacticsSettings *settings,
                                                      const char *name,
                                                      const double *values,
                                                      size_t count,
                                                      struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_tactics_settings_set_text(struct CamrigTacticsSettings *settings,
                                                           const char *name,
                                                           const char *text,
                                                           struct CamrigMessage *message);
#endif

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigTarget camrig_target_default(void);

/**
 * An empty set whose members take `fade_seconds` to join or leave. 0 is instant.
 *
 * `fade_seconds` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_target_set_init(struct CamrigTargetSet *target_set,
                                                 float fade_seconds);

/**
 * Adds a target under an id that is not in the set. The set manages its presence.
 *
 * One that is still fading out fades back in. In a full set, the faintest such gives way.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `id` is already in the set.
 * `id` has no room: the set is full.
 * `target` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_target_set_add(struct CamrigTargetSet *target_set,
                                                uint64_t id,
                                                const struct CamrigTarget *target);

/**
 * Moves a target.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `id` is not in the set.
 * `position` must be finite.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_target_set_move_to(struct CamrigTargetSet *target_set,
                                                    uint64_t id,
                                                    struct CamrigVec2 position);

/**
 * Replaces a target's position, radius and weight.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `id` is not in the set.
 * `target` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_target_set_set(struct CamrigTargetSet *target_set,
                                                uint64_t id,
                                                const struct CamrigTarget *target);

/**
 * Removes a target. Its id is stale at once, while the camera lets go of it gently.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `id` is not in the set.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_target_set_remove(struct CamrigTargetSet *target_set, uint64_t id);

/**
 * Runs the fades for `dt` more seconds.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_target_set_advance(struct CamrigTargetSet *target_set, float dt);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_target_set_rebase(struct CamrigTargetSet *target_set,
                                                   struct CamrigVec2 shift);

/**
 * Whether this id was added and not since removed.
 *
 * `target_set` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_target_set_contains(const struct CamrigTargetSet *target_set,
                                                     uint64_t id,
                                                     bool *out);

/**
 * What to hand to a rig: the members, with those still fading out.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `out` points into the object, and holds until it changes or moves.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_target_set_targets(const struct CamrigTargetSet *target_set,
                                                    const struct CamrigTarget **out,
                                                    size_t *count);

/**
 * A Halton pattern that repeats after `samples` frames, from 1 to 256, or else 8.
 *
 * `samples` may be NULL, for none.
 * `samples` must be from 1 to 256.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_temporal_init(struct CamrigTemporal *temporal,
                                               const uint32_t *samples);

/**
 * Takes this frame's view, without jitter. A change of its size counts as a cut.
 *
 * `temporal` must have been filled in by a call, or copied.
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_temporal_update(struct CamrigTemporal *temporal,
                                                 const struct CamrigView *view,
                                                 struct CamrigTemporalFrame *out);

/**
 * Drops the last frame.
 *
 * `temporal` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_temporal_cut(struct CamrigTemporal *temporal);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `temporal` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_temporal_rebase(struct CamrigTemporal *temporal,
                                                 struct CamrigVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigTransform camrig_transform_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_transform_for_space(const struct CamrigSpace *space,
                                                     struct CamrigTransform *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigTurn camrig_turn_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_turn_for_space(const struct CamrigSpace *space,
                                                struct CamrigTurn *out);

/**
 * The cascades for sunlight that travels along `light_direction`.
 *
 * Each is fitted to a sphere and snapped to texels, so that edges hold still as the camera moves.
 *
 * `view` must have been filled in by a call, or copied.
 * `settings` may be NULL, for the defaults.
 * `light_direction` must be finite.
 * `light_direction` must not be zero.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_cascades(const struct CamrigView *view,
                                               struct CamrigVec3 light_direction,
                                               const struct CamrigCascadeSettings *settings,
                                               struct CamrigCascades *out);

/**
 * The planes around what this view shows.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_frustum(const struct CamrigView *view,
                                              struct CamrigFrustum *out);

/**
 * The planes around all that can cast a shadow into one of this view's cascades.
 *
 * `view` must have been filled in by a call, or copied.
 * `cascades` must hold matrices that `cascades` gave.
 * `index` must be less than the count of cascades.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_cascade_frustum(const struct CamrigView *view,
                                                      const struct CamrigCascades *cascades,
                                                      uint32_t index,
                                                      struct CamrigFrustum *out);

/**
 * The corners of the lens's near plane, then its far plane, each clockwise from the top left.
 *
 * `view` must have been filled in by a call, or copied.
 * `out` is an array of 8.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_frustum_corners(const struct CamrigView *view,
                                                      struct CamrigVec3 *out);

/**
 * The point under a pixel on level ground at `height`. None if the pixel shows no ground.
 *
 * `view` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * `x` must be finite.
 * `y` must be finite.
 * `height` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_pick_ground(const struct CamrigView *view,
                                                  float x,
                                                  float y,
                                                  float height,
                                                  struct CamrigVec3 *out,
                                                  bool *found);

/**
 * The grid cell under a pixel on level ground at `height`. A flat view picks none.
 *
 * `view` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * `x` must be finite.
 * `y` must be finite.
 * `cell_size` must be finite and above 0.
 * `height` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_pick_cell(const struct CamrigView *view,
                                                float x,
                                                float y,
                                                float cell_size,
                                                float height,
                                                struct CamrigCell *out,
                                                bool *found);

/**
 * The matrix from the world to clip space.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_view_projection(const struct CamrigView *view,
                                                      struct CamrigMat4 *out);

/**
 * The matrix from clip space to the world.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_inverse_view_projection(const struct CamrigView *view,
                                                              struct CamrigMat4 *out);

/**
 * The view-projection matrix and its inverse, in one call.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_matrices(const struct CamrigView *view,
                                               struct CamrigMatrices *out);

/**
 * The matrix from the world to view space, which looks down -Z, or +Z if left-handed.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_view_matrix(const struct CamrigView *view,
                                                  struct CamrigMat4 *out);

/**
 * The matrix from view space to clip space.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_projection_matrix(const struct CamrigView *view,
                                                        struct CamrigMat4 *out);

/**
 * The distance ahead of the eye that has this clip-space depth. Infinity reads as 1e12.
 *
 * `view` must have been filled in by a call, or copied.
 * `depth` must be within depth_range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_distance_at_depth(const struct CamrigView *view,
                                                        float depth,
                                                        float *out);

/**
 * The pixel that shows a point, which may be off screen. There is none behind the eye.
 *
 * `view` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * `point` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_project(const struct CamrigView *view,
                                              struct CamrigVec3 point,
                                              struct CamrigVec2 *out,
                                              bool *found);

/**
 * The ray through a pixel. It starts at the eye, or level with it for an orthographic lens.
 *
 * `view` must have been filled in by a call, or copied.
 * `x` must be finite.
 * `y` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_ray(const struct CamrigView *view,
                                          float x,
                                          float y,
                                          struct CamrigRay *out);

/**
 * The point that a pixel shows at `distance` ahead of the eye, measured along the view's axis.
 *
 * `view` must have been filled in by a call, or copied.
 * `x` must be finite.
 * `y` must be finite.
 * `distance` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_unproject(const struct CamrigView *view,
                                                float x,
                                                float y,
                                                float distance,
                                                struct CamrigVec3 *out);

/**
 * The uniform buffer, with the default sky and no shadows.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_uniform(const struct CamrigView *view,
                                              struct CamrigUniform *out);

/**
 * The uniform buffer. With no cascades, their count, matrices and splits are 0.
 *
 * `view` must have been filled in by a call, or copied.
 * `cascades` may be NULL, for none.
 * `shading` may be NULL, for the defaults.
 * `cascades` must number at most 4.
 * `shading` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_uniform_with(const struct CamrigView *view,
                                                   const struct CamrigCascades *cascades,
                                                   const struct CamrigShading *shading,
                                                   struct CamrigUniform *out);

/**
 * Shows another camera, or the same one a frame later, through this viewport.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_set_camera(struct CamrigView *view,
                                                 const struct CamrigCamera *camera);

/**
 * This view with its picture moved right and down by `jitter` pixels, for anti-aliasing.
 *
 * `view` must have been filled in by a call, or copied.
 * `jitter` must be finite.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_jittered(const struct CamrigView *view,
                                               struct CamrigVec2 jitter,
                                               struct CamrigView *out);

/**
 * The eye.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_eye(const struct CamrigView *view, struct CamrigVec3 *out);

/**
 * The host's coordinate system.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_space(const struct CamrigView *view, struct CamrigSpace *out);

/**
 * The lens.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_lens(const struct CamrigView *view, struct CamrigLens *out);

/**
 * The viewport's width and height in pixels.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_size(const struct CamrigView *view, struct CamrigVec2 *out);

/**
 * The viewport's place and clip conventions.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_view_options(const struct CamrigView *view,
                                              struct CamrigViewOptions *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigViewOptions camrig_view_options_default(void);

/**
 * A rule that has seen no turn.
 *
 * Errors: BAD_POINTER.
 */
const struct CamrigError *camrig_yaw_rule_init(struct CamrigYawRule *yaw_rule);

/**
 * Sets or lifts the camera's yaw lock, and starts alignment when an action starts.
 *
 * `yaw_rule` must have been filled in by a call, or copied.
 * `tactics` must have been filled in by a call, or copied.
 * `turn` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_yaw_rule_apply(struct CamrigYawRule *yaw_rule,
                                                const struct CamrigTurn *turn,
                                                struct CamrigTactics *tactics);

/**
 * The half-life in seconds of a gap that shrinks by `exp(-rate * seconds)`.
 *
 * `rate` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_half_life_from_rate(float rate, float *out);

/**
 * The half-life in seconds of a `lerp` that closes `fraction` of a gap every `dt` seconds.
 *
 * `fraction` must be above 0, at most 1.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_half_life_from_fraction(float fraction, float dt, float *out);

/**
 * The nearest yaw that suits diagonal sprites: 45 + 90n degrees, or 15 to either side of that.
 *
 * It is never more than 30 away. Ties go to the even n, and to the diagonal itself.
 *
 * `yaw` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_nearest_readable_yaw(float yaw, float *out);

/**
 * The drawing for a character that faces `facing_yaw` under a camera at `camera_yaw`.
 *
 * Both are degrees with positive to the left, so equal yaws face away from the viewer.
 *
 * `facing_yaw` must be finite.
 * `camera_yaw` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_sprite_facing(float facing_yaw,
                                               float camera_yaw,
                                               CamrigSpriteFacing *out);

/**
 * The factor by which to heighten an upright sprite so that this pitch does not squash it.
 *
 * `pitch` must be within 89 degrees of level.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_sprite_stretch(float pitch, float *out);

/**
 * The screen pixels that one texel covers, in a view of this height in world units and in pixels.
 *
 * `view_height` must be finite and above 0.
 * `viewport_height` must be finite and above 0.
 * `texels_per_unit` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_pixels_per_texel(float view_height,
                                                  float viewport_height,
                                                  float texels_per_unit,
                                                  float *out);

/**
 * The view height at which a texel covers `magnification` pixels, or 1/n of one for -n.
 *
 * `magnification` must be 1 to 1024, or -1 to -1024.
 * `viewport_height` must be finite and above 0.
 * `texels_per_unit` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_crisp_view_height(int32_t magnification,
                                                   float viewport_height,
                                                   float texels_per_unit,
                                                   float *out);

/**
 * The nearest view height at which pixels per texel is a whole number or the reciprocal of one.
 *
 * `view_height` must be finite and above 0.
 * `viewport_height` must be finite and above 0.
 * `texels_per_unit` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_nearest_crisp_view_height(float view_height,
                                                           float viewport_height,
                                                           float texels_per_unit,
                                                           float *out);

/**
 * How far along a move is after the share `t` of its time. `t` is held to 0..1.
 *
 * `t` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_ease(float t, CamrigEasing easing, float *out);

/**
 * The scale and translation that centre `content` in `view`.
 *
 * `content` is too small or too far out: its transform overflows.
 * `content` must be finite and have an area.
 * `view` must have an area.
 * `view` must be finite.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fit_rect(struct CamrigRect content,
                                          struct CamrigRect view,
                                          CamrigFitMode mode,
                                          struct CamrigFit *out);

/**
 * The part of a window for `player`, counted from 0, of one to four `players`.
 *
 * Of three, the first has a whole half. Parts meet on whole pixels, with no gap or overlap.
 *
 * `window` must be finite, with no negative size.
 * `players` must be from 1 to 4.
 * `player` must be less than players.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_split_viewport(struct CamrigRect window,
                                                uint32_t players,
                                                uint32_t player,
                                                CamrigSplitLayout layout,
                                                struct CamrigRect *out);

/**
 * The eye of a view matrix that turns and moves but does not scale.
 *
 * `matrix` must be a rotation and a translation.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_eye_from_view_matrix(const struct CamrigMat4 *matrix,
                                                      struct CamrigVec3 *out);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_aim_init(struct CamrigFixedAim *aim,
                                                const struct CamrigFixedAimSettings *settings);

/**
 * The camera at `eye`, for a viewport of this size, after `dt` more seconds.
 *
 * `aim` must have been filled in by a call, or copied.
 * `eye` must be finite.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_aim_update(struct CamrigFixedAim *aim,
                                                  struct CamrigFixedVec3 eye,
                                                  struct CamrigFixedVec3 target,
                                                  struct CamrigFixedVec2 viewport,
                                                  CamrigFixed dt,
                                                  struct CamrigFixedCamera *out);

/**
 * The settings in use.
 *
 * `aim` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_aim_settings(const struct CamrigFixedAim *aim,
                                                    struct CamrigFixedAimSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `aim` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_aim_set_settings(struct CamrigFixedAim *aim,
                                                        const struct CamrigFixedAimSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `aim` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_aim_cut(struct CamrigFixedAim *aim);

/**
 * Carries the history along with an eye and a target that both teleported by `shift`.
 *
 * `aim` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_aim_warp(struct CamrigFixedAim *aim,
                                                struct CamrigFixedVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `aim` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_aim_is_settled(const struct CamrigFixedAim *aim, bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `aim` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_aim_rebase(struct CamrigFixedAim *aim,
                                                  struct CamrigFixedVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedAimSettings camrig_fixed_aim_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_aim_settings_for_space(const struct CamrigFixedSpace *space,
                                                              struct CamrigFixedAimSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_aim_settings_load(struct CamrigFixedAimSettings *settings,
                                                         const char *text,
                                                         size_t size,
                                                         struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_aim_settings_save(const struct CamrigFixedAimSettings *settings,
                                                         char *text,
                                                         size_t capacity,
                                                         size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_aim_settings_at(const struct CamrigFixedAimSettings *settings,
                                                       size_t index,
                                                       struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_aim_settings_get(const struct CamrigFixedAimSettings *settings,
                                                        const char *name,
                                                        struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_aim_settings_set(struct CamrigFixedAimSettings *settings,
                                                        const char *name,
                                                        const double *values,
                                                        size_t count,
                                                        struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_aim_settings_set_text(struct CamrigFixedAimSettings *settings,
                                                             const char *name,
                                                             const char *text,
                                                             struct CamrigMessage *message);
#endif

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedBlend camrig_fixed_blend_default(void);

/**
 * One room that does not change.
 *
 * `room` must be finite, with no negative size.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_bounds_new(struct CamrigFixedRect room,
                                                  struct CamrigFixedBounds *out);

/**
 * The camera moved as little as keeps its view inside, at any zoom and rotation.
 *
 * This is the last word, after a blend or shake. During a change, either room will do.
 *
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_bounds_confine(const struct CamrigFixedBounds *bounds,
                                                      const struct CamrigFixedCamera2d *camera,
                                                      struct CamrigFixedVec2 viewport,
                                                      struct CamrigFixedCamera2d *out);

/**
 * `confine`, and carried from the previous room to the new one: for a rig of your own.
 *
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_bounds_guide(const struct CamrigFixedBounds *bounds,
                                                    const struct CamrigFixedCamera2d *camera,
                                                    struct CamrigFixedVec2 viewport,
                                                    struct CamrigFixedCamera2d *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedBoxBounds camrig_fixed_box_bounds_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_box_bounds_for_space(const struct CamrigFixedSpace *space,
                                                            struct CamrigFixedBoxBounds *out);

/**
 * A camera from its pose. It focuses one metre ahead.
 *
 * `lens` may be NULL, for the defaults.
 * `space` may be NULL, for the defaults.
 * `position` must be finite.
 * `rotation` must be finite and not zero.
 * `lens` must keep to the ranges that its fields state.
 * `space` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_new(struct CamrigFixedVec3 position,
                                                  struct CamrigFixedQuat rotation,
                                                  const struct CamrigFixedLens *lens,
                                                  const struct CamrigFixedSpace *space,
                                                  struct CamrigFixedCamera *out);

/**
 * A camera at `eye` that faces `target`, in the default space.
 *
 * `lens` may be NULL, for the defaults.
 * `eye` must be finite.
 * `target` must be finite.
 * `lens` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_look_at(struct CamrigFixedVec3 eye,
                                                      struct CamrigFixedVec3 target,
                                                      const struct CamrigFixedLens *lens,
                                                      struct CamrigFixedCamera *out);

/**
 * A camera at `eye` that faces `target`. `up` is the space's unless given.
 *
 * Looking along `up` keeps right to the right. With `target` on the eye it looks forward.
 *
 * `up` may be NULL, for none.
 * `lens` may be NULL, for the defaults.
 * `space` may be NULL, for the defaults.
 * `eye` must be finite.
 * `target` must be finite.
 * `up` must be finite.
 * `up` must not be zero.
 * `lens` must keep to the ranges that its fields state.
 * `space` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_look_at_with(struct CamrigFixedVec3 eye,
                                                           struct CamrigFixedVec3 target,
                                                           const struct CamrigFixedVec3 *up,
                                                           const struct CamrigFixedLens *lens,
                                                           const struct CamrigFixedSpace *space,
                                                           struct CamrigFixedCamera *out);

/**
 * An orthographic camera 10 m behind the origin that sees 100 m, for sprites on a plane.
 *
 * `space` may be NULL, for the defaults.
 * `space` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_flat(const struct CamrigFixedSpace *space,
                                                   struct CamrigFixedCamera *out);

/**
 * This camera, turned to face `target`. `up` is the space's unless given.
 *
 * Where that leaves a choice (along `up`, or `target` on the eye) it keeps its orientation.
 *
 * `up` may be NULL, for none.
 * `target` must be finite.
 * `up` must be finite.
 * `up` must not be zero.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_aimed_at(const struct CamrigFixedCamera *camera,
                                                       struct CamrigFixedVec3 target,
                                                       const struct CamrigFixedVec3 *up,
                                                       struct CamrigFixedCamera *out);

/**
 * The direction of view.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_forward(const struct CamrigFixedCamera *camera,
                                                      struct CamrigFixedVec3 *out);

/**
 * The direction of the screen's right.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_right(const struct CamrigFixedCamera *camera,
                                                    struct CamrigFixedVec3 *out);

/**
 * The direction of the screen's top.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_up(const struct CamrigFixedCamera *camera,
                                                 struct CamrigFixedVec3 *out);

/**
 * The yaw and pitch of the view. Straight up or down, the screen's top tells the yaw.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_angles(const struct CamrigFixedCamera *camera,
                                                     struct CamrigFixedAngles *out);

/**
 * The view through a viewport of this size in pixels, with depth from 0 to 1.
 *
 * `width` must be at least 0.01 pixels: the viewport is empty.
 * `width` must be finite.
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_view(const struct CamrigFixedCamera *camera,
                                                   CamrigFixed width,
                                                   CamrigFixed height,
                                                   struct CamrigFixedView *out);

/**
 * The view through a viewport of this size in pixels. An empty one is an error.
 *
 * `options` may be NULL, for the defaults.
 * `width` must be at least 0.01 pixels: the viewport is empty.
 * `width` must be finite.
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * `options` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_view_with(const struct CamrigFixedCamera *camera,
                                                        CamrigFixed width,
                                                        CamrigFixed height,
                                                        const struct CamrigFixedViewOptions *options,
                                                        struct CamrigFixedView *out);

/**
 * This camera, moved or zoomed so that the shapes just fit a viewport of this size.
 *
 * A point is a sphere of radius 0. With no shapes it stays as it is.
 *
 * `framing` may be NULL, for the defaults.
 * `spheres` and boxes are too large to frame with this lens.
 * `spheres` and boxes must be ahead of the eye to zoom to.
 * `spheres` must be finite, with no negative radius.
 * `boxes` must be finite, with min not above max.
 * `framing` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_framed(const struct CamrigFixedCamera *camera,
                                                     const struct CamrigFixedBoundingSphere *spheres,
                                                     size_t spheres_count,
                                                     const struct CamrigFixedBoundingBox *boxes,
                                                     size_t boxes_count,
                                                     struct CamrigFixedVec2 viewport,
                                                     const struct CamrigFixedFraming *framing,
                                                     struct CamrigFixedCamera *out);

/**
 * An upright camera in a world with Y down.
 *
 * `center` must be finite.
 * `units_per_pixel` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera2d_new(struct CamrigFixedVec2 center,
                                                    CamrigFixed units_per_pixel,
                                                    struct CamrigFixedCamera2d *out);

/**
 * The same from the inverse scale, which keeps a whole number exact in fixed point.
 *
 * `center` must be finite.
 * `pixels_per_unit` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera2d_from_pixels_per_unit(struct CamrigFixedVec2 center,
                                                                     CamrigFixed pixels_per_unit,
                                                                     struct CamrigFixedCamera2d *out);

/**
 * How much of the world one pixel shows. Larger shows more.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera2d_units_per_pixel(const struct CamrigFixedCamera2d *camera2d,
                                                                CamrigFixed *out);

/**
 * How many pixels one world unit covers. Larger is closer.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera2d_pixels_per_unit(const struct CamrigFixedCamera2d *camera2d,
                                                                CamrigFixed *out);

/**
 * The transform between the world and a viewport of this size in pixels.
 *
 * `width` must be at least 0.01 pixels: the viewport is empty.
 * `width` must be finite.
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera2d_canvas(const struct CamrigFixedCamera2d *camera2d,
                                                       CamrigFixed width,
                                                       CamrigFixed height,
                                                       struct CamrigFixedCanvas *out);

/**
 * The transform between the world and a viewport whose top left is `origin`, or else (0, 0).
 *
 * `origin` may be NULL, for none.
 * `width` must be at least 0.01 pixels: the viewport is empty.
 * `width` must be finite.
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * `origin` must be finite.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera2d_canvas_with(const struct CamrigFixedCamera2d *camera2d,
                                                            CamrigFixed width,
                                                            CamrigFixed height,
                                                            const struct CamrigFixedVec2 *origin,
                                                            struct CamrigFixedCanvas *out);

/**
 * The orthographic 3D camera that shows the plane z = 0 alike, `height` pixels high.
 *
 * With Y down it stands on the -Z side, so that nothing is mirrored.
 *
 * `height` must be at least 0.01 pixels: the viewport is empty.
 * `height` must be finite.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera2d_to_camera(const struct CamrigFixedCamera2d *camera2d,
                                                          CamrigFixed height,
                                                          struct CamrigFixedCamera *out);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_rect_init(struct CamrigFixedCameraRect *camera_rect,
                                                        const struct CamrigFixedCameraRectSettings *settings);

/**
 * The camera for a viewport of this size in pixels, after `dt` more seconds.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_camera_rect_update(struct CamrigFixedCameraRect *camera_rect,
                                                          struct CamrigFixedVec2 target,
                                                          struct CamrigFixedVec2 viewport,
                                                          CamrigFixed dt,
                                                          struct CamrigFixedCamera2d *out);

/**
 * Keeps the view inside these bounds, or frees it.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_camera_rect_set_bounds(struct CamrigFixedCameraRect *camera_rect,
                                                              const struct CamrigFixedBounds *bounds);

/**
 * The settings in use.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_camera_rect_settings(const struct CamrigFixedCameraRect *camera_rect,
                                                            struct CamrigFixedCameraRectSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_camera_rect_set_settings(struct CamrigFixedCameraRect *camera_rect,
                                                                const struct CamrigFixedCameraRectSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_camera_rect_cut(struct CamrigFixedCameraRect *camera_rect);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_camera_rect_warp(struct CamrigFixedCameraRect *camera_rect,
                                                        struct CamrigFixedVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_camera_rect_rebase(struct CamrigFixedCameraRect *camera_rect,
                                                          struct CamrigFixedVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `camera_rect` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_camera_rect_is_settled(const struct CamrigFixedCameraRect *camera_rect,
                                                              bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedCameraRectSettings camrig_fixed_camera_rect_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_rect_settings_load(struct CamrigFixedCameraRectSettings *settings,
                                                                 const char *text,
                                                                 size_t size,
                                                                 struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_rect_settings_save(const struct CamrigFixedCameraRectSettings *settings,
                                                                 char *text,
                                                                 size_t capacity,
                                                                 size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_rect_settings_at(const struct CamrigFixedCameraRectSettings *settings,
                                                               size_t index,
                                                               struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_rect_settings_get(const struct CamrigFixedCameraRectSettings *settings,
                                                                const char *name,
                                                                struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_rect_settings_set(struct CamrigFixedCameraRectSettings *settings,
                                                                const char *name,
                                                                const double *values,
                                                                size_t count,
                                                                struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_camera_rect_settings_set_text(struct CamrigFixedCameraRectSettings *settings,
                                                                     const char *name,
                                                                     const char *text,
                                                                     struct CamrigMessage *message);
#endif

/**
 * The pixel that shows a world point. It may be off screen.
 *
 * `canvas` must have been filled in by a call, or copied.
 * `point` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_canvas_to_screen(const struct CamrigFixedCanvas *canvas,
                                                        struct CamrigFixedVec2 point,
                                                        struct CamrigFixedVec2 *out);

/**
 * The world point under a pixel.
 *
 * `canvas` must have been filled in by a call, or copied.
 * `pixel` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_canvas_to_world(const struct CamrigFixedCanvas *canvas,
                                                       struct CamrigFixedVec2 pixel,
                                                       struct CamrigFixedVec2 *out);

/**
 * The smallest upright rectangle of the world that holds all that is on screen.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_canvas_visible_rect(const struct CamrigFixedCanvas *canvas,
                                                           struct CamrigFixedRect *out);

/**
 * The canvas of a layer that scrolls at this share of the camera's pace: 0.5 is parallax.
 *
 * `canvas` must have been filled in by a call, or copied.
 * `scroll` must be finite, and keep the layer in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_canvas_layer(const struct CamrigFixedCanvas *canvas,
                                                    struct CamrigFixedVec2 scroll,
                                                    struct CamrigFixedCanvas *out);

/**
 * The canvas of an interface or a backdrop: its units are pixels from the viewport's top left.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_canvas_screen_layer(const struct CamrigFixedCanvas *canvas,
                                                           struct CamrigFixedCanvas *out);

/**
 * The 2x3 matrix from the world to pixels.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_canvas_transform(const struct CamrigFixedCanvas *canvas,
                                                        struct CamrigAffine *out);

/**
 * The 2x3 matrix from pixels to the world.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_canvas_inverse_transform(const struct CamrigFixedCanvas *canvas,
                                                                struct CamrigAffine *out);

/**
 * The 4x4 matrix from the world to pixels. It leaves z alone.
 *
 * `canvas` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_canvas_matrix(const struct CamrigFixedCanvas *canvas,
                                                     struct CamrigMat4 *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedCascadeSettings camrig_fixed_cascade_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_cascade_settings_for_space(const struct CamrigFixedSpace *space,
                                                                  struct CamrigFixedCascadeSettings *out);

/**
 * A confiner with no history.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_confiner_init(struct CamrigFixedConfiner *confiner,
                                                     const struct CamrigFixedConfinerSettings *settings);

/**
 * The camera, moved only if it must be or is still easing back, after `dt` more seconds.
 *
 * `obstacles` must leave out the followed body.
 *
 * `confiner` must have been filled in by a call, or copied.
 * `obstacles` may be NULL, for none.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_confiner_update(struct CamrigFixedConfiner *confiner,
                                                       const struct CamrigFixedCamera *camera,
                                                       CamrigFixed dt,
                                                       const struct CamrigFixedObstacles *obstacles,
                                                       struct CamrigFixedCamera *out);

/**
 * The settings in use.
 *
 * `confiner` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_confiner_settings(const struct CamrigFixedConfiner *confiner,
                                                         struct CamrigFixedConfinerSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `confiner` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_confiner_set_settings(struct CamrigFixedConfiner *confiner,
                                                             const struct CamrigFixedConfinerSettings *settings);

/**
 * Drops the history, so that the next update takes all the room there is.
 *
 * `confiner` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_confiner_cut(struct CamrigFixedConfiner *confiner);

/**
 * Moves the bounds with an origin that added `shift` to every position.
 *
 * `confiner` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_confiner_rebase(struct CamrigFixedConfiner *confiner,
                                                       struct CamrigFixedVec3 shift);

/**
 * Whether it has stopped easing out.
 *
 * `confiner` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_confiner_is_settled(const struct CamrigFixedConfiner *confiner,
                                                           bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedConfinerSettings camrig_fixed_confiner_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_confiner_settings_for_space(const struct CamrigFixedSpace *space,
                                                                   struct CamrigFixedConfinerSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_confiner_settings_load(struct CamrigFixedConfinerSettings *settings,
                                                              const char *text,
                                                              size_t size,
                                                              struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_confiner_settings_save(const struct CamrigFixedConfinerSettings *settings,
                                                              char *text,
                                                              size_t capacity,
                                                              size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_confiner_settings_at(const struct CamrigFixedConfinerSettings *settings,
                                                            size_t index,
                                                            struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_confiner_settings_get(const struct CamrigFixedConfinerSettings *settings,
                                                             const char *name,
                                                             struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_confiner_settings_set(struct CamrigFixedConfinerSettings *settings,
                                                             const char *name,
                                                             const double *values,
                                                             size_t count,
                                                             struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_confiner_settings_set_text(struct CamrigFixedConfinerSettings *settings,
                                                                  const char *name,
                                                                  const char *text,
                                                                  struct CamrigMessage *message);
#endif

/**
 * A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
 *
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_damper_init(struct CamrigFixedDamper *damper,
                                                   CamrigFixed half_life);

/**
 * A critically damped spring that, from rest, halves a gap in `half_life` seconds.
 *
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_damper_spring(CamrigFixed half_life,
                                                     struct CamrigFixedDamper *out);

/**
 * The smoothed number after `dt` more seconds. The first update starts on the goal.
 *
 * `damper` must have been filled in by a call, or copied.
 * `goal` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_damper_update(struct CamrigFixedDamper *damper,
                                                     CamrigFixed goal,
                                                     CamrigFixed dt,
                                                     CamrigFixed *out);

/**
 * Drops the history, so that the next update starts on its goal.
 *
 * `damper` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_damper_cut(struct CamrigFixedDamper *damper);

/**
 * Carries the history along with a goal that jumped by `shift`.
 *
 * `damper` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_damper_warp(struct CamrigFixedDamper *damper,
                                                   CamrigFixed shift);

/**
 * Whether the number has reached its goal.
 *
 * `damper` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_damper_is_settled(const struct CamrigFixedDamper *damper,
                                                         bool *out);

/**
 * A director whose cameras are all active with priority 0, so that the first is the best.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_director_init(struct CamrigFixedDirector *director,
                                                     const struct CamrigFixedDirectorSettings *settings);

/**
 * The camera to show after `dt` more seconds. Update every rig first: both ends stay live.
 *
 * `director` must have been filled in by a call, or copied.
 * `cameras` must number at most 16.
 * `cameras` must hold one that is active.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, FULL, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_update(struct CamrigFixedDirector *director,
                                                       const struct CamrigFixedCamera *cameras,
                                                       size_t cameras_count,
                                                       CamrigFixed dt,
                                                       struct CamrigFixedCamera *out);

/**
 * `update` for 2D cameras.
 *
 * `director` must have been filled in by a call, or copied.
 * `cameras` must number at most 16.
 * `cameras` must hold one that is active.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, FULL, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_update_2d(struct CamrigFixedDirector *director,
                                                          const struct CamrigFixedCamera2d *cameras,
                                                          size_t cameras_count,
                                                          CamrigFixed dt,
                                                          struct CamrigFixedCamera2d *out);

/**
 * Lets a camera be chosen, and makes it win any tie of priority.
 *
 * `director` must have been filled in by a call, or copied.
 * `camera` must be from 0 to 15.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_activate(struct CamrigFixedDirector *director,
                                                         uint32_t camera);

/**
 * Keeps a camera from being chosen until it is activated. With none active, the live one stays.
 *
 * `director` must have been filled in by a call, or copied.
 * `camera` must be from 0 to 15.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_deactivate(struct CamrigFixedDirector *director,
                                                           uint32_t camera);

/**
 * Sets a camera's priority. The highest goes live.
 *
 * `director` must have been filled in by a call, or copied.
 * `camera` must be from 0 to 15.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_set_priority(struct CamrigFixedDirector *director,
                                                             uint32_t camera,
                                                             int32_t priority);

/**
 * Gives a pair of cameras a blend of its own; none stands for any camera. Up to 16 pairs.
 *
 * The exact pair wins, then the one that names the destination, then the source.
 *
 * `director` must have been filled in by a call, or copied.
 * `source` may be NULL, for none.
 * `destination` may be NULL, for none.
 * `source` must be from 0 to 15.
 * `destination` must be from 0 to 15.
 * `blend` has no room: 16 pairs have their own.
 * `blend` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, FULL, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_set_blend(struct CamrigFixedDirector *director,
                                                          const uint32_t *source,
                                                          const uint32_t *destination,
                                                          const struct CamrigFixedBlend *blend);

/**
 * The camera that is shown, or being blended to. None before the first update.
 *
 * `director` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_live(const struct CamrigFixedDirector *director,
                                                     uint32_t *out,
                                                     bool *found);

/**
 * How far the running blend has gone, from 0 to 1. None if there is no blend.
 *
 * `director` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_blend_weight(const struct CamrigFixedDirector *director,
                                                             CamrigFixed *out,
                                                             bool *found);

/**
 * What happened in the last update.
 *
 * `director` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_events(const struct CamrigFixedDirector *director,
                                                       struct CamrigDirectorEvents *out);

/**
 * The settings in use.
 *
 * `director` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_settings(const struct CamrigFixedDirector *director,
                                                         struct CamrigFixedDirectorSettings *out);

/**
 * Changes the settings. A running blend carries on as it was.
 *
 * `director` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_set_settings(struct CamrigFixedDirector *director,
                                                             const struct CamrigFixedDirectorSettings *settings);

/**
 * Makes the next update cut to the best camera, with no blend, delay or hold.
 *
 * `director` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_cut(struct CamrigFixedDirector *director);

/**
 * Follows a teleport or a move of the origin that added `shift` to every camera. 2D uses x and y.
 *
 * `director` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_rebase(struct CamrigFixedDirector *director,
                                                       struct CamrigFixedVec3 shift);

/**
 * Whether no blend is running and no camera is waiting.
 *
 * `director` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_director_is_settled(const struct CamrigFixedDirector *director,
                                                           bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedDirectorSettings camrig_fixed_director_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_director_settings_load(struct CamrigFixedDirectorSettings *settings,
                                                              const char *text,
                                                              size_t size,
                                                              struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_director_settings_save(const struct CamrigFixedDirectorSettings *settings,
                                                              char *text,
                                                              size_t capacity,
                                                              size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_director_settings_at(const struct CamrigFixedDirectorSettings *settings,
                                                            size_t index,
                                                            struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_director_settings_get(const struct CamrigFixedDirectorSettings *settings,
                                                             const char *name,
                                                             struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_director_settings_set(struct CamrigFixedDirectorSettings *settings,
                                                             const char *name,
                                                             const double *values,
                                                             size_t count,
                                                             struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_director_settings_set_text(struct CamrigFixedDirectorSettings *settings,
                                                                  const char *name,
                                                                  const char *text,
                                                                  struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_first_person_init(struct CamrigFixedFirstPerson *first_person,
                                                         const struct CamrigFixedFirstPersonSettings *settings);

/**
 * The camera above `target`, the character's feet, after `dt` more seconds.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_update(struct CamrigFixedFirstPerson *first_person,
                                                           struct CamrigFixedVec3 target,
                                                           CamrigFixed dt,
                                                           struct CamrigFixedCamera *out);

/**
 * Turns by a mouse movement in pixels: x right, y down.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `dx` must be finite.
 * `dy` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_look(struct CamrigFixedFirstPerson *first_person,
                                                         CamrigFixed dx,
                                                         CamrigFixed dy);

/**
 * Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `x` must be finite.
 * `y` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_stick(struct CamrigFixedFirstPerson *first_person,
                                                          CamrigFixed x,
                                                          CamrigFixed y,
                                                          CamrigFixed dt);

/**
 * Sets yaw and pitch at once, in degrees.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_set_angles(struct CamrigFixedFirstPerson *first_person,
                                                               CamrigFixed yaw,
                                                               CamrigFixed pitch);

/**
 * Eases to a yaw and a pitch in degrees, the short way round, unless the player turns.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_turn_to(struct CamrigFixedFirstPerson *first_person,
                                                            CamrigFixed yaw,
                                                            CamrigFixed pitch);

/**
 * Eases down to the crouching height, or back up.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_set_crouching(struct CamrigFixedFirstPerson *first_person,
                                                                  bool crouching);

/**
 * Eases to a magnification from 0.1 to 100. The mouse then moves the picture as far as before.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `zoom` must be from 0.1 to 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_set_zoom(struct CamrigFixedFirstPerson *first_person,
                                                             CamrigFixed zoom);

/**
 * Kicks the view by these degrees. It eases back, and the aim stays where it was.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_recoil(struct CamrigFixedFirstPerson *first_person,
                                                           CamrigFixed yaw,
                                                           CamrigFixed pitch);

/**
 * The aim's yaw in degrees, without recoil. Positive is left.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_yaw(const struct CamrigFixedFirstPerson *first_person,
                                                        CamrigFixed *out);

/**
 * The aim's pitch in degrees, without recoil. Negative looks down.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_pitch(const struct CamrigFixedFirstPerson *first_person,
                                                          CamrigFixed *out);

/**
 * The level direction ahead, to steer the character by.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_forward(const struct CamrigFixedFirstPerson *first_person,
                                                            struct CamrigFixedVec3 *out);

/**
 * The level direction to the right, to steer the character by.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_right(const struct CamrigFixedFirstPerson *first_person,
                                                          struct CamrigFixedVec3 *out);

/**
 * The settings in use.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_settings(const struct CamrigFixedFirstPerson *first_person,
                                                             struct CamrigFixedFirstPersonSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_set_settings(struct CamrigFixedFirstPerson *first_person,
                                                                 const struct CamrigFixedFirstPersonSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_cut(struct CamrigFixedFirstPerson *first_person);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_warp(struct CamrigFixedFirstPerson *first_person,
                                                         struct CamrigFixedVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `first_person` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_is_settled(const struct CamrigFixedFirstPerson *first_person,
                                                               bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `first_person` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_first_person_rebase(struct CamrigFixedFirstPerson *first_person,
                                                           struct CamrigFixedVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedFirstPersonSettings camrig_fixed_first_person_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_first_person_settings_for_space(const struct CamrigFixedSpace *space,
                                                                       struct CamrigFixedFirstPersonSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_first_person_settings_load(struct CamrigFixedFirstPersonSettings *settings,
                                                                  const char *text,
                                                                  size_t size,
                                                                  struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_first_person_settings_save(const struct CamrigFixedFirstPersonSettings *settings,
                                                                  char *text,
                                                                  size_t capacity,
                                                                  size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_first_person_settings_at(const struct CamrigFixedFirstPersonSettings *settings,
                                                                size_t index,
                                                                struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_first_person_settings_get(const struct CamrigFixedFirstPersonSettings *settings,
                                                                 const char *name,
                                                                 struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_first_person_settings_set(struct CamrigFixedFirstPersonSettings *settings,
                                                                 const char *name,
                                                                 const double *values,
                                                                 size_t count,
                                                                 struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_first_person_settings_set_text(struct CamrigFixedFirstPersonSettings *settings,
                                                                      const char *name,
                                                                      const char *text,
                                                                      struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow_init(struct CamrigFixedFollow *follow,
                                                   const struct CamrigFixedFollowSettings *settings);

/**
 * Turns after a vehicle with this rotation for `dt` seconds. With no rotation it faces forward.
 *
 * `follow` must have been filled in by a call, or copied.
 * `rotation` must be finite and not zero.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_chase(struct CamrigFixedFollow *follow,
                                                    struct CamrigFixedQuat rotation,
                                                    CamrigFixed dt);

/**
 * Turns after the direction of travel for `dt` seconds, as in a drift.
 *
 * `follow` must have been filled in by a call, or copied.
 * `velocity` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_chase_velocity(struct CamrigFixedFollow *follow,
                                                             struct CamrigFixedVec3 velocity,
                                                             CamrigFixed dt);

/**
 * Tilts toward a new up direction for `dt` seconds, as on a small planet. Call it each frame.
 *
 * `follow` must have been filled in by a call, or copied.
 * `up` must be finite.
 * `up` must not be zero.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_set_up(struct CamrigFixedFollow *follow,
                                                     struct CamrigFixedVec3 up,
                                                     CamrigFixed dt);

/**
 * The camera after `dt` more seconds of following `target`, the character's feet.
 *
 * `obstacles` must leave out the followed body, since the first sweep starts at its chest.
 *
 * `follow` must have been filled in by a call, or copied.
 * `obstacles` may be NULL, for none.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_update(struct CamrigFixedFollow *follow,
                                                     struct CamrigFixedVec3 target,
                                                     CamrigFixed dt,
                                                     const struct CamrigFixedObstacles *obstacles,
                                                     struct CamrigFixedCamera *out);

/**
 * `update`, `View::set_camera` and `View::matrices` in one quicker call, for a game that needs
 * only the view. The matrices are the same to within rounding.
 *
 * `follow` must have been filled in by a call, or copied.
 * `view` must have been filled in by a call, or copied.
 * `obstacles` may be NULL, for none.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_update_view(struct CamrigFixedFollow *follow,
                                                          struct CamrigFixedView *view,
                                                          struct CamrigFixedVec3 target,
                                                          CamrigFixed dt,
                                                          const struct CamrigFixedObstacles *obstacles,
                                                          struct CamrigMatrices *out);

/**
 * Turns by a mouse movement in pixels: x right, y down.
 *
 * `follow` must have been filled in by a call, or copied.
 * `dx` must be finite.
 * `dy` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_look(struct CamrigFixedFollow *follow,
                                                   CamrigFixed dx,
                                                   CamrigFixed dy);

/**
 * Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
 *
 * `follow` must have been filled in by a call, or copied.
 * `x` must be finite.
 * `y` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_stick(struct CamrigFixedFollow *follow,
                                                    CamrigFixed x,
                                                    CamrigFixed y,
                                                    CamrigFixed dt);

/**
 * Sets the world yaw and the pitch at once, in degrees.
 *
 * `follow` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_set_angles(struct CamrigFixedFollow *follow,
                                                         CamrigFixed yaw,
                                                         CamrigFixed pitch);

/**
 * Eases to a world yaw and a pitch in degrees, the short way round, unless the player turns.
 *
 * `follow` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_turn_to(struct CamrigFixedFollow *follow,
                                                      CamrigFixed yaw,
                                                      CamrigFixed pitch);

/**
 * Gives the target's own yaw in degrees. The camera rides on it, as a child node would.
 *
 * `follow` must have been filled in by a call, or copied.
 * `heading` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_set_heading(struct CamrigFixedFollow *follow,
                                                          CamrigFixed heading);

/**
 * Gives the yaw in degrees to recentre behind, for a camera that does not ride on the heading.
 *
 * `follow` must have been filled in by a call, or copied.
 * `facing` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_set_facing(struct CamrigFixedFollow *follow,
                                                         CamrigFixed facing);

/**
 * Eases the pivot to a side: 1 is the shoulder of `offset`, -1 the other, 0 between them.
 *
 * `follow` must have been filled in by a call, or copied.
 * `side` must be from -1 to 1.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_set_shoulder(struct CamrigFixedFollow *follow,
                                                           CamrigFixed side);

/**
 * Eases the arm to a multiple of its length, from 0 to 100: 0.4 to aim, 1.2 to sprint.
 *
 * `follow` must have been filled in by a call, or copied.
 * `scale` must be from 0 to 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_set_arm_scale(struct CamrigFixedFollow *follow,
                                                            CamrigFixed scale);

/**
 * How far to fade the character out, from 0 to 1, as the eye crowds it.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_fade(const struct CamrigFixedFollow *follow,
                                                   CamrigFixed *out);

/**
 * The yaw in degrees about the up direction, above -180 and up to 180. Positive is left.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_yaw(const struct CamrigFixedFollow *follow,
                                                  CamrigFixed *out);

/**
 * The pitch in degrees. Negative looks down.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_pitch(const struct CamrigFixedFollow *follow,
                                                    CamrigFixed *out);

/**
 * The level direction away from the camera, to steer the character by.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_forward(const struct CamrigFixedFollow *follow,
                                                      struct CamrigFixedVec3 *out);

/**
 * The level direction to the camera's right, to steer the character by.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_right(const struct CamrigFixedFollow *follow,
                                                    struct CamrigFixedVec3 *out);

/**
 * The settings in use.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_settings(const struct CamrigFixedFollow *follow,
                                                       struct CamrigFixedFollowSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `follow` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_set_settings(struct CamrigFixedFollow *follow,
                                                           const struct CamrigFixedFollowSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_cut(struct CamrigFixedFollow *follow);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `follow` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_warp(struct CamrigFixedFollow *follow,
                                                   struct CamrigFixedVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `follow` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_is_settled(const struct CamrigFixedFollow *follow,
                                                         bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `follow` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow_rebase(struct CamrigFixedFollow *follow,
                                                     struct CamrigFixedVec3 shift);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow2d_init(struct CamrigFixedFollow2d *follow2d,
                                                     const struct CamrigFixedFollow2dSettings *settings);

/**
 * The camera for a viewport of this size in pixels, after `dt` more seconds.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_update(struct CamrigFixedFollow2d *follow2d,
                                                       struct CamrigFixedVec2 target,
                                                       struct CamrigFixedVec2 viewport,
                                                       CamrigFixed dt,
                                                       struct CamrigFixedCamera2d *out);

/**
 * Keeps the view inside these bounds, or frees it. Give it those of `Rooms` each frame.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_set_bounds(struct CamrigFixedFollow2d *follow2d,
                                                           const struct CamrigFixedBounds *bounds);

/**
 * Says whether the player stands on something, for `waits_for_landing`.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_set_grounded(struct CamrigFixedFollow2d *follow2d,
                                                             bool grounded);

/**
 * Looks up the screen, from -1 for fully down to 1 for fully up.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `peek` must be from -1 to 1.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_set_peek(struct CamrigFixedFollow2d *follow2d,
                                                         CamrigFixed peek);

/**
 * Gives the velocity to look ahead by, in place of the target's own movement.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `velocity` may be NULL, for none.
 * `velocity` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_set_velocity(struct CamrigFixedFollow2d *follow2d,
                                                             const struct CamrigFixedVec2 *velocity);

/**
 * The settings in use.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_settings(const struct CamrigFixedFollow2d *follow2d,
                                                         struct CamrigFixedFollow2dSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_set_settings(struct CamrigFixedFollow2d *follow2d,
                                                             const struct CamrigFixedFollow2dSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_cut(struct CamrigFixedFollow2d *follow2d);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_warp(struct CamrigFixedFollow2d *follow2d,
                                                     struct CamrigFixedVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_rebase(struct CamrigFixedFollow2d *follow2d,
                                                       struct CamrigFixedVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `follow2d` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_follow2d_is_settled(const struct CamrigFixedFollow2d *follow2d,
                                                           bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedFollow2dSettings camrig_fixed_follow2d_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow2d_settings_load(struct CamrigFixedFollow2dSettings *settings,
                                                              const char *text,
                                                              size_t size,
                                                              struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow2d_settings_save(const struct CamrigFixedFollow2dSettings *settings,
                                                              char *text,
                                                              size_t capacity,
                                                              size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow2d_settings_at(const struct CamrigFixedFollow2dSettings *settings,
                                                            size_t index,
                                                            struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow2d_settings_get(const struct CamrigFixedFollow2dSettings *settings,
                                                             const char *name,
                                                             struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow2d_settings_set(struct CamrigFixedFollow2dSettings *settings,
                                                             const char *name,
                                                             const double *values,
                                                             size_t count,
                                                             struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow2d_settings_set_text(struct CamrigFixedFollow2dSettings *settings,
                                                                  const char *name,
                                                                  const char *text,
                                                                  struct CamrigMessage *message);
#endif

/**
 * The rules of a side-scrolling platformer. Tell the rig when the player is on the ground.
 *
 * Errors: BAD_POINTER.
 */
const struct CamrigError *camrig_fixed_follow2d_settings_platformer(struct CamrigFixedFollow2dSettings *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedFollowSettings camrig_fixed_follow_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow_settings_for_space(const struct CamrigFixedSpace *space,
                                                                 struct CamrigFixedFollowSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow_settings_load(struct CamrigFixedFollowSettings *settings,
                                                            const char *text,
                                                            size_t size,
                                                            struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow_settings_save(const struct CamrigFixedFollowSettings *settings,
                                                            char *text,
                                                            size_t capacity,
                                                            size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow_settings_at(const struct CamrigFixedFollowSettings *settings,
                                                          size_t index,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow_settings_get(const struct CamrigFixedFollowSettings *settings,
                                                           const char *name,
                                                           struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow_settings_set(struct CamrigFixedFollowSettings *settings,
                                                           const char *name,
                                                           const double *values,
                                                           size_t count,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow_settings_set_text(struct CamrigFixedFollowSettings *settings,
                                                                const char *name,
                                                                const char *text,
                                                                struct CamrigMessage *message);
#endif

/**
 * A pivot 3 m to the side and 4.3 m up, with a slow stick: for a large creature or a mech.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_follow_settings_high_shoulder(const struct CamrigFixedSpace *space,
                                                                     struct CamrigFixedFollowSettings *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedFraming camrig_fixed_framing_default(void);

/**
 * Whether a point is in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `point` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_frustum_sees_point(const struct CamrigFixedFrustum *frustum,
                                                          struct CamrigFixedVec3 point,
                                                          bool *out);

/**
 * Whether any of a sphere may be in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `center` must be finite.
 * `radius` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_frustum_sees_sphere(const struct CamrigFixedFrustum *frustum,
                                                           struct CamrigFixedVec3 center,
                                                           CamrigFixed radius,
                                                           bool *out);

/**
 * Whether any of an axis-aligned box may be in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `min` must not be above max.
 * `min` must be finite.
 * `max` must be finite.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_frustum_sees_box(const struct CamrigFixedFrustum *frustum,
                                                        struct CamrigFixedVec3 min,
                                                        struct CamrigFixedVec3 max,
                                                        bool *out);

/**
 * Whether each sphere may be in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `spheres` must be finite, with no negative radius.
 * `visible` must have one entry for each shape.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_frustum_sees_spheres(const struct CamrigFixedFrustum *frustum,
                                                            const struct CamrigFixedBoundingSphere *spheres,
                                                            size_t spheres_count,
                                                            bool *visible,
                                                            size_t visible_count);

/**
 * Whether each axis-aligned box may be in view.
 *
 * `frustum` must have been filled in by a call, or copied.
 * `boxes` must be finite, with min not above max.
 * `visible` must have one entry for each shape.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_frustum_sees_boxes(const struct CamrigFixedFrustum *frustum,
                                                          const struct CamrigFixedBoundingBox *boxes,
                                                          size_t boxes_count,
                                                          bool *visible,
                                                          size_t visible_count);

/**
 * A rule that has seen no turn.
 *
 * Errors: BAD_POINTER.
 */
const struct CamrigError *camrig_fixed_glide_rule_init(struct CamrigFixedGlideRule *glide_rule);

/**
 * Starts a glide if the turn calls for one.
 *
 * `glide_rule` must have been filled in by a call, or copied.
 * `tactics` must have been filled in by a call, or copied.
 * `turn` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_glide_rule_apply(struct CamrigFixedGlideRule *glide_rule,
                                                        const struct CamrigFixedTurn *turn,
                                                        struct CamrigFixedTactics *tactics);

/**
 * Follows a move of the world's origin, so that it does not read as the unit moving.
 *
 * `glide_rule` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_glide_rule_rebase(struct CamrigFixedGlideRule *glide_rule,
                                                         struct CamrigFixedVec3 shift);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_group_init(struct CamrigFixedGroup *group,
                                                  const struct CamrigFixedGroupSettings *settings);

/**
 * The camera for a viewport of this size, after `dt` more seconds. With no spheres it holds.
 *
 * `group` must have been filled in by a call, or copied.
 * `spheres` must be finite, with no negative radius.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_group_update(struct CamrigFixedGroup *group,
                                                    const struct CamrigFixedBoundingSphere *spheres,
                                                    size_t spheres_count,
                                                    struct CamrigFixedVec2 viewport,
                                                    CamrigFixed dt,
                                                    struct CamrigFixedCamera *out);

/**
 * Sets the yaw and pitch of the shot at once, in degrees.
 *
 * `group` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_group_set_angles(struct CamrigFixedGroup *group,
                                                        CamrigFixed yaw,
                                                        CamrigFixed pitch);

/**
 * Whether the last shot could not hold everything, even at `max_distance`.
 *
 * `group` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_group_is_cut_off(const struct CamrigFixedGroup *group,
                                                        bool *out);

/**
 * The settings in use.
 *
 * `group` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_group_settings(const struct CamrigFixedGroup *group,
                                                      struct CamrigFixedGroupSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `group` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_group_set_settings(struct CamrigFixedGroup *group,
                                                          const struct CamrigFixedGroupSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `group` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_group_cut(struct CamrigFixedGroup *group);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `group` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_group_warp(struct CamrigFixedGroup *group,
                                                  struct CamrigFixedVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `group` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_group_is_settled(const struct CamrigFixedGroup *group,
                                                        bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `group` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_group_rebase(struct CamrigFixedGroup *group,
                                                    struct CamrigFixedVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedGroupSettings camrig_fixed_group_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_group_settings_for_space(const struct CamrigFixedSpace *space,
                                                                struct CamrigFixedGroupSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_group_settings_load(struct CamrigFixedGroupSettings *settings,
                                                           const char *text,
                                                           size_t size,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_group_settings_save(const struct CamrigFixedGroupSettings *settings,
                                                           char *text,
                                                           size_t capacity,
                                                           size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_group_settings_at(const struct CamrigFixedGroupSettings *settings,
                                                         size_t index,
                                                         struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_group_settings_get(const struct CamrigFixedGroupSettings *settings,
                                                          const char *name,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_group_settings_set(struct CamrigFixedGroupSettings *settings,
                                                          const char *name,
                                                          const double *values,
                                                          size_t count,
                                                          struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_group_settings_set_text(struct CamrigFixedGroupSettings *settings,
                                                               const char *name,
                                                               const char *text,
                                                               struct CamrigMessage *message);
#endif

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedImpulse camrig_fixed_impulse_default(void);

/**
 * An interpolator that has seen no tick.
 *
 * Errors: BAD_POINTER.
 */
const struct CamrigError *camrig_fixed_interpolator_init(struct CamrigFixedInterpolator *interpolator);

/**
 * Records a tick's camera.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_interpolator_push(struct CamrigFixedInterpolator *interpolator,
                                                         const struct CamrigFixedCamera *camera);

/**
 * `push` for a 2D camera.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_interpolator_push_2d(struct CamrigFixedInterpolator *interpolator,
                                                            const struct CamrigFixedCamera2d *camera);

/**
 * The camera at `fraction`, from 0 to 1, of the way from the tick before last to the last.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * `fraction` must be from 0 to 1.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_interpolator_at(const struct CamrigFixedInterpolator *interpolator,
                                                       CamrigFixed fraction,
                                                       struct CamrigFixedCamera *out);

/**
 * `at` for 2D cameras.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * `fraction` must be from 0 to 1.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_interpolator_at_2d(const struct CamrigFixedInterpolator *interpolator,
                                                          CamrigFixed fraction,
                                                          struct CamrigFixedCamera2d *out);

/**
 * Makes the next tick stand alone, so that no frame shows the way there.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_interpolator_cut(struct CamrigFixedInterpolator *interpolator);

/**
 * Follows a teleport or a move of the origin that added `shift` to the camera. 2D uses x and y.
 *
 * `interpolator` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_interpolator_rebase(struct CamrigFixedInterpolator *interpolator,
                                                           struct CamrigFixedVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedLens camrig_fixed_lens_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_for_space(const struct CamrigFixedSpace *space,
                                                      struct CamrigFixedLens *out);

/**
 * The lens that sees a rectangle of the near plane, as `glFrustum` and `glOrtho` describe it.
 *
 * `left` must be less than right.
 * `left` must be finite.
 * `right` must be finite.
 * `bottom` must be less than top.
 * `bottom` must be finite.
 * `top` must be finite.
 * `near_plane` must be at least 1e-6 for a perspective lens.
 * `near_plane` must be finite.
 * `far_plane` must be beyond near.
 * `far_plane` must be finite.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_off_center(CamrigFixed left,
                                                       CamrigFixed right,
                                                       CamrigFixed bottom,
                                                       CamrigFixed top,
                                                       CamrigFixed near_plane,
                                                       CamrigFixed far_plane,
                                                       CamrigProjection projection,
                                                       struct CamrigFixedLens *out);

/**
 * The radius about the eye that holds the near plane on any screen up to 32:9.
 *
 * An orthographic near plane is as large as the view, so there it reaches only its centre.
 *
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_probe_radius(const struct CamrigFixedLens *lens,
                                                         CamrigFixed *out);

/**
 * A stage that starts at a zoom of 1.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_motion_init(struct CamrigFixedLensMotion *lens_motion,
                                                        const struct CamrigFixedLensMotionSettings *settings);

/**
 * The camera with its lens zoomed, for a viewport of this size, after `dt` more seconds.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lens_motion_update(struct CamrigFixedLensMotion *lens_motion,
                                                          const struct CamrigFixedCamera *camera,
                                                          struct CamrigFixedVec2 viewport,
                                                          CamrigFixed dt,
                                                          struct CamrigFixedCamera *out);

/**
 * Eases to a magnification from 0.1 to 100: 2 to aim, 0.85 to sprint, 1 for the lens's own.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * `zoom` must be from 0.1 to 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lens_motion_set_zoom(struct CamrigFixedLensMotion *lens_motion,
                                                            CamrigFixed zoom);

/**
 * The magnification now.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lens_motion_zoom(const struct CamrigFixedLensMotion *lens_motion,
                                                        CamrigFixed *out);

/**
 * The settings in use.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lens_motion_settings(const struct CamrigFixedLensMotion *lens_motion,
                                                            struct CamrigFixedLensMotionSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lens_motion_set_settings(struct CamrigFixedLensMotion *lens_motion,
                                                                const struct CamrigFixedLensMotionSettings *settings);

/**
 * Finishes a change of zoom at once.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lens_motion_cut(struct CamrigFixedLensMotion *lens_motion);

/**
 * Whether the zoom has stopped changing.
 *
 * `lens_motion` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lens_motion_is_settled(const struct CamrigFixedLensMotion *lens_motion,
                                                              bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedLensMotionSettings camrig_fixed_lens_motion_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_motion_settings_load(struct CamrigFixedLensMotionSettings *settings,
                                                                 const char *text,
                                                                 size_t size,
                                                                 struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_motion_settings_save(const struct CamrigFixedLensMotionSettings *settings,
                                                                 char *text,
                                                                 size_t capacity,
                                                                 size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_motion_settings_at(const struct CamrigFixedLensMotionSettings *settings,
                                                               size_t index,
                                                               struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_motion_settings_get(const struct CamrigFixedLensMotionSettings *settings,
                                                                const char *name,
                                                                struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_motion_settings_set(struct CamrigFixedLensMotionSettings *settings,
                                                                const char *name,
                                                                const double *values,
                                                                size_t count,
                                                                struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lens_motion_settings_set_text(struct CamrigFixedLensMotionSettings *settings,
                                                                     const char *name,
                                                                     const char *text,
                                                                     struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lock_on_init(struct CamrigFixedLockOn *lock_on,
                                                    const struct CamrigFixedLockOnSettings *settings);

/**
 * The camera for the feet of the two, after `dt` more seconds. With no enemy it keeps its yaw.
 *
 * `obstacles` must leave out the player's body.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `enemy` may be NULL, for none.
 * `obstacles` may be NULL, for none.
 * `player` must be finite.
 * `enemy` must be finite.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lock_on_update(struct CamrigFixedLockOn *lock_on,
                                                      struct CamrigFixedVec3 player,
                                                      const struct CamrigFixedVec3 *enemy,
                                                      struct CamrigFixedVec2 viewport,
                                                      CamrigFixed dt,
                                                      const struct CamrigFixedObstacles *obstacles,
                                                      struct CamrigFixedCamera *out);

/**
 * Sets the yaw in degrees at once: to take over from another camera without a swing.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lock_on_set_yaw(struct CamrigFixedLockOn *lock_on,
                                                       CamrigFixed yaw);

/**
 * The yaw in degrees, above -180 and up to 180. Positive is left.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lock_on_yaw(const struct CamrigFixedLockOn *lock_on,
                                                   CamrigFixed *out);

/**
 * The settings in use.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lock_on_settings(const struct CamrigFixedLockOn *lock_on,
                                                        struct CamrigFixedLockOnSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lock_on_set_settings(struct CamrigFixedLockOn *lock_on,
                                                            const struct CamrigFixedLockOnSettings *settings);

/**
 * Drops the history, so that the next update starts at rest, facing the enemy.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lock_on_cut(struct CamrigFixedLockOn *lock_on);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lock_on_warp(struct CamrigFixedLockOn *lock_on,
                                                    struct CamrigFixedVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lock_on_is_settled(const struct CamrigFixedLockOn *lock_on,
                                                          bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `lock_on` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_lock_on_rebase(struct CamrigFixedLockOn *lock_on,
                                                      struct CamrigFixedVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedLockOnSettings camrig_fixed_lock_on_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lock_on_settings_for_space(const struct CamrigFixedSpace *space,
                                                                  struct CamrigFixedLockOnSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lock_on_settings_load(struct CamrigFixedLockOnSettings *settings,
                                                             const char *text,
                                                             size_t size,
                                                             struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lock_on_settings_save(const struct CamrigFixedLockOnSettings *settings,
                                                             char *text,
                                                             size_t capacity,
                                                             size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lock_on_settings_at(const struct CamrigFixedLockOnSettings *settings,
                                                           size_t index,
                                                           struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lock_on_settings_get(const struct CamrigFixedLockOnSettings *settings,
                                                            const char *name,
                                                            struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lock_on_settings_set(struct CamrigFixedLockOnSettings *settings,
                                                            const char *name,
                                                            const double *values,
                                                            size_t count,
                                                            struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_lock_on_settings_set_text(struct CamrigFixedLockOnSettings *settings,
                                                                 const char *name,
                                                                 const char *text,
                                                                 struct CamrigMessage *message);
#endif

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedLookAhead camrig_fixed_look_ahead_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_look_ahead_for_space(const struct CamrigFixedSpace *space,
                                                            struct CamrigFixedLookAhead *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedLookSettings camrig_fixed_look_settings_default(void);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_map_init(struct CamrigFixedMap *map,
                                                const struct CamrigFixedMapSettings *settings);

/**
 * The camera for a viewport of this size in pixels, after `dt` more seconds.
 *
 * `map` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_update(struct CamrigFixedMap *map,
                                                  struct CamrigFixedVec2 viewport,
                                                  CamrigFixed dt,
                                                  struct CamrigFixedCamera2d *out);

/**
 * Drags the map with a pointer that moved by these pixels, at once. It stops a fling.
 *
 * `map` must have been filled in by a call, or copied.
 * `dx` must be finite.
 * `dy` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_drag(struct CamrigFixedMap *map,
                                                CamrigFixed dx,
                                                CamrigFixed dy);

/**
 * Lets go of a drag at this velocity, in pixels a second.
 *
 * `map` must have been filled in by a call, or copied.
 * `velocity` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_fling(struct CamrigFixedMap *map,
                                                 struct CamrigFixedVec2 velocity);

/**
 * Scrolls for `dt` seconds if the cursor is near an edge, faster the nearer it is.
 *
 * `map` must have been filled in by a call, or copied.
 * `cursor` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_edge_scroll(struct CamrigFixedMap *map,
                                                       struct CamrigFixedVec2 cursor,
                                                       struct CamrigFixedVec2 viewport,
                                                       CamrigFixed dt);

/**
 * Magnifies by `factor`, keeping what is under the cursor there unless the bounds forbid it.
 *
 * `map` must have been filled in by a call, or copied.
 * `cursor` must be finite.
 * `factor` must be finite and above 0.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_zoom_at(struct CamrigFixedMap *map,
                                                   struct CamrigFixedVec2 cursor,
                                                   CamrigFixed factor,
                                                   struct CamrigFixedVec2 viewport);

/**
 * Follows two fingers at once: their midpoint is now `middle`, having moved by `movement`
 * pixels, and their distance has grown by `factor`.
 *
 * `map` must have been filled in by a call, or copied.
 * `movement` must be finite.
 * `factor` must be finite and above 0.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_pinch(struct CamrigFixedMap *map,
                                                 struct CamrigFixedVec2 middle,
                                                 struct CamrigFixedVec2 movement,
                                                 CamrigFixed factor,
                                                 struct CamrigFixedVec2 viewport);

/**
 * Eases the view's centre to a world point. It stops a fling.
 *
 * `map` must have been filled in by a call, or copied.
 * `center` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_set_center(struct CamrigFixedMap *map,
                                                      struct CamrigFixedVec2 center);

/**
 * Keeps the view inside these bounds, or frees it.
 *
 * `map` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_set_bounds(struct CamrigFixedMap *map,
                                                      const struct CamrigFixedBounds *bounds);

/**
 * The settings in use.
 *
 * `map` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_settings(const struct CamrigFixedMap *map,
                                                    struct CamrigFixedMapSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `map` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_set_settings(struct CamrigFixedMap *map,
                                                        const struct CamrigFixedMapSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `map` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_cut(struct CamrigFixedMap *map);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `map` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_warp(struct CamrigFixedMap *map,
                                                struct CamrigFixedVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `map` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_rebase(struct CamrigFixedMap *map,
                                                  struct CamrigFixedVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `map` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_map_is_settled(const struct CamrigFixedMap *map, bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedMapSettings camrig_fixed_map_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_map_settings_load(struct CamrigFixedMapSettings *settings,
                                                         const char *text,
                                                         size_t size,
                                                         struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_map_settings_save(const struct CamrigFixedMapSettings *settings,
                                                         char *text,
                                                         size_t capacity,
                                                         size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_map_settings_at(const struct CamrigFixedMapSettings *settings,
                                                       size_t index,
                                                       struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_map_settings_get(const struct CamrigFixedMapSettings *settings,
                                                        const char *name,
                                                        struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_map_settings_set(struct CamrigFixedMapSettings *settings,
                                                        const char *name,
                                                        const double *values,
                                                        size_t count,
                                                        struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_map_settings_set_text(struct CamrigFixedMapSettings *settings,
                                                             const char *name,
                                                             const char *text,
                                                             struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_multi_target_init(struct CamrigFixedMultiTarget *multi_target,
                                                         const struct CamrigFixedMultiTargetSettings *settings);

/**
 * The camera for these points and a viewport of this size, after `dt` more seconds.
 *
 * With no points the camera holds.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, FULL, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_multi_target_update(struct CamrigFixedMultiTarget *multi_target,
                                                           const struct CamrigFixedVec2 *points,
                                                           size_t points_count,
                                                           struct CamrigFixedVec2 viewport,
                                                           CamrigFixed dt,
                                                           struct CamrigFixedCamera2d *out);

/**
 * The camera for these targets and a viewport of this size, after `dt` more seconds.
 *
 * With no targets the camera holds.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `targets` must number at most 1,000,000.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, FULL, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_multi_target_update_with(struct CamrigFixedMultiTarget *multi_target,
                                                                const struct CamrigFixedTarget *targets,
                                                                size_t targets_count,
                                                                struct CamrigFixedVec2 viewport,
                                                                CamrigFixed dt,
                                                                struct CamrigFixedCamera2d *out);

/**
 * Keeps the view inside these bounds, or frees it.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_multi_target_set_bounds(struct CamrigFixedMultiTarget *multi_target,
                                                               const struct CamrigFixedBounds *bounds);

/**
 * The settings in use.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_multi_target_settings(const struct CamrigFixedMultiTarget *multi_target,
                                                             struct CamrigFixedMultiTargetSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_multi_target_set_settings(struct CamrigFixedMultiTarget *multi_target,
                                                                 const struct CamrigFixedMultiTargetSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_multi_target_cut(struct CamrigFixedMultiTarget *multi_target);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_multi_target_warp(struct CamrigFixedMultiTarget *multi_target,
                                                         struct CamrigFixedVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_multi_target_rebase(struct CamrigFixedMultiTarget *multi_target,
                                                           struct CamrigFixedVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `multi_target` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_multi_target_is_settled(const struct CamrigFixedMultiTarget *multi_target,
                                                               bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedMultiTargetSettings camrig_fixed_multi_target_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_multi_target_settings_load(struct CamrigFixedMultiTargetSettings *settings,
                                                                  const char *text,
                                                                  size_t size,
                                                                  struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_multi_target_settings_save(const struct CamrigFixedMultiTargetSettings *settings,
                                                                  char *text,
                                                                  size_t capacity,
                                                                  size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_multi_target_settings_at(const struct CamrigFixedMultiTargetSettings *settings,
                                                                size_t index,
                                                                struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_multi_target_settings_get(const struct CamrigFixedMultiTargetSettings *settings,
                                                                 const char *name,
                                                                 struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_multi_target_settings_set(struct CamrigFixedMultiTargetSettings *settings,
                                                                 const char *name,
                                                                 const double *values,
                                                                 size_t count,
                                                                 struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_multi_target_settings_set_text(struct CamrigFixedMultiTargetSettings *settings,
                                                                      const char *name,
                                                                      const char *text,
                                                                      struct CamrigMessage *message);
#endif

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_orbit_init(struct CamrigFixedOrbit *orbit,
                                                  const struct CamrigFixedOrbitSettings *settings);

/**
 * Magnifies by `factor`, keeping what is under the pixel `cursor` there, even at a limit.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `factor` must be finite and above 0.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_zoom_at(struct CamrigFixedOrbit *orbit,
                                                     struct CamrigFixedVec2 cursor,
                                                     CamrigFixed factor,
                                                     struct CamrigFixedVec2 viewport);

/**
 * Pans so that the world `point` that was grabbed lies under the pixel `cursor`.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `point` must be finite.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_drag(struct CamrigFixedOrbit *orbit,
                                                  struct CamrigFixedVec3 point,
                                                  struct CamrigFixedVec2 cursor,
                                                  struct CamrigFixedVec2 viewport);

/**
 * Swings about a picked point by these degrees. The point keeps its place on screen.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `pivot` must be finite.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_orbit_about(struct CamrigFixedOrbit *orbit,
                                                         struct CamrigFixedVec3 pivot,
                                                         CamrigFixed yaw,
                                                         CamrigFixed pitch);

/**
 * Lets go of a drag at speed: `spin` is yaw and pitch in degrees a second, about `pivot` or
 * else the target, and `velocity` is the target's. The next drag or turn stops it.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `pivot` may be NULL, for none.
 * `spin` must be finite.
 * `velocity` must be finite.
 * `pivot` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_fling(struct CamrigFixedOrbit *orbit,
                                                   struct CamrigFixedVec2 spin,
                                                   struct CamrigFixedVec3 velocity,
                                                   const struct CamrigFixedVec3 *pivot);

/**
 * Flies for `dt` seconds along the view's right, up and forward, each as a share of `fly_speed`.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `right` must be finite.
 * `up` must be finite.
 * `forward` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_fly(struct CamrigFixedOrbit *orbit,
                                                 CamrigFixed right,
                                                 CamrigFixed up,
                                                 CamrigFixed forward,
                                                 CamrigFixed dt);

/**
 * Moves so that these just fit, with `padding` as a share of the view on each side.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `spheres` must be finite, with no negative radius.
 * `boxes` must be finite, with min not above max.
 * `padding` must be from 0 to 0.45.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_frame(struct CamrigFixedOrbit *orbit,
                                                   const struct CamrigFixedBoundingSphere *spheres,
                                                   size_t spheres_count,
                                                   const struct CamrigFixedBoundingBox *boxes,
                                                   size_t boxes_count,
                                                   struct CamrigFixedVec2 viewport,
                                                   CamrigFixed padding);

/**
 * Switches projection. What is at the target keeps its size on screen.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_set_projection(struct CamrigFixedOrbit *orbit,
                                                            CamrigProjection projection);

/**
 * The camera after `dt` more seconds.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_update(struct CamrigFixedOrbit *orbit,
                                                    CamrigFixed dt,
                                                    struct CamrigFixedCamera *out);

/**
 * Swings the eye about the target by these degrees: yaw to look left, pitch to look up.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_orbit(struct CamrigFixedOrbit *orbit,
                                                   CamrigFixed yaw,
                                                   CamrigFixed pitch);

/**
 * Turns about the eye by these degrees, at once. The target moves.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_look(struct CamrigFixedOrbit *orbit,
                                                  CamrigFixed yaw,
                                                  CamrigFixed pitch);

/**
 * Turns at once to a new target. The eye stays, unless that would break a limit.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `target` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_reframe(struct CamrigFixedOrbit *orbit,
                                                     struct CamrigFixedVec3 target);

/**
 * Magnifies by `factor`: 2 halves the distance.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `factor` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_zoom(struct CamrigFixedOrbit *orbit,
                                                  CamrigFixed factor);

/**
 * Slides eye and target along the screen's right and up, in world units.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `right` must be finite.
 * `up` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_pan(struct CamrigFixedOrbit *orbit,
                                                 CamrigFixed right,
                                                 CamrigFixed up);

/**
 * Moves the target, and the eye with it.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `target` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_set_target(struct CamrigFixedOrbit *orbit,
                                                        struct CamrigFixedVec3 target);

/**
 * Sets the distance from eye to target, within the limits.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `distance` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_set_distance(struct CamrigFixedOrbit *orbit,
                                                          CamrigFixed distance);

/**
 * Sets yaw and pitch in degrees, by the shortest way that the limits allow.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_set_angles(struct CamrigFixedOrbit *orbit,
                                                        CamrigFixed yaw,
                                                        CamrigFixed pitch);

/**
 * The point that the camera faces.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_target(const struct CamrigFixedOrbit *orbit,
                                                    struct CamrigFixedVec3 *out);

/**
 * The distance from eye to target.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_distance(const struct CamrigFixedOrbit *orbit,
                                                      CamrigFixed *out);

/**
 * The yaw in degrees, above -180 and up to 180. Positive is left.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_yaw(const struct CamrigFixedOrbit *orbit,
                                                 CamrigFixed *out);

/**
 * The pitch in degrees. Negative looks down.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_pitch(const struct CamrigFixedOrbit *orbit,
                                                   CamrigFixed *out);

/**
 * The settings in use.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_settings(const struct CamrigFixedOrbit *orbit,
                                                      struct CamrigFixedOrbitSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_set_settings(struct CamrigFixedOrbit *orbit,
                                                          const struct CamrigFixedOrbitSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_cut(struct CamrigFixedOrbit *orbit);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_warp(struct CamrigFixedOrbit *orbit,
                                                  struct CamrigFixedVec3 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `orbit` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_rebase(struct CamrigFixedOrbit *orbit,
                                                    struct CamrigFixedVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `orbit` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_orbit_is_settled(const struct CamrigFixedOrbit *orbit,
                                                        bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedOrbitSettings camrig_fixed_orbit_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_orbit_settings_for_space(const struct CamrigFixedSpace *space,
                                                                struct CamrigFixedOrbitSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_orbit_settings_load(struct CamrigFixedOrbitSettings *settings,
                                                           const char *text,
                                                           size_t size,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_orbit_settings_save(const struct CamrigFixedOrbitSettings *settings,
                                                           char *text,
                                                           size_t capacity,
                                                           size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_orbit_settings_at(const struct CamrigFixedOrbitSettings *settings,
                                                         size_t index,
                                                         struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_orbit_settings_get(const struct CamrigFixedOrbitSettings *settings,
                                                          const char *name,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_orbit_settings_set(struct CamrigFixedOrbitSettings *settings,
                                                          const char *name,
                                                          const double *values,
                                                          size_t count,
                                                          struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_orbit_settings_set_text(struct CamrigFixedOrbitSettings *settings,
                                                               const char *name,
                                                               const char *text,
                                                               struct CamrigMessage *message);
#endif

/**
 * A rule that holds the pitch at or below `limit` degrees, or else -25.
 *
 * `limit` may be NULL, for none.
 * `limit` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_pitch_rule_init(struct CamrigFixedPitchRule *pitch_rule,
                                                       const CamrigFixed *limit);

/**
 * Sets or lifts the camera's pitch limit.
 *
 * `pitch_rule` must have been filled in by a call, or copied.
 * `tactics` must have been filled in by a call, or copied.
 * `turn` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pitch_rule_apply(const struct CamrigFixedPitchRule *pitch_rule,
                                                        const struct CamrigFixedTurn *turn,
                                                        struct CamrigFixedTactics *tactics);

/**
 * Starts with no last frame.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_pixel_snap_init(struct CamrigFixedPixelSnap *pixel_snap,
                                                       const struct CamrigFixedPixelSnapSettings *settings);

/**
 * The camera with its top left on a whole texel, and its scale raised to a whole number.
 *
 * Give the followed `sprite`, and it holds one pixel while the camera keeps pace with it.
 * Give the `bounds`, and the view is confined to them, rounding and all.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `sprite` may be NULL, for none.
 * `bounds` may be NULL, for none.
 * `sprite` must be finite.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_update(struct CamrigFixedPixelSnap *pixel_snap,
                                                         const struct CamrigFixedCamera2d *camera,
                                                         struct CamrigFixedVec2 viewport,
                                                         const struct CamrigFixedVec2 *sprite,
                                                         const struct CamrigFixedBounds *bounds,
                                                         struct CamrigFixedCamera2d *out);

/**
 * `update` for an orthographic 3D camera: it snaps along the camera's own axes.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `camera` must be orthographic to snap to texels.
 * Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_update_3d(struct CamrigFixedPixelSnap *pixel_snap,
                                                            const struct CamrigFixedCamera *camera,
                                                            struct CamrigFixedVec2 viewport,
                                                            struct CamrigFixedCamera *out);

/**
 * The texel on which to draw something at a world point. In a Y-up world, rows count down.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `point` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_texel(const struct CamrigFixedPixelSnap *pixel_snap,
                                                        struct CamrigFixedVec2 point,
                                                        bool y_up,
                                                        struct CamrigCell *out);

/**
 * The texel at the view's top left. Draw a sprite at its `texel` less this.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_scroll(const struct CamrigFixedPixelSnap *pixel_snap,
                                                         struct CamrigCell *out);

/**
 * `scroll` for a layer that moves at this share of the camera's pace, from -8 to 8.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `scroll` must be from -8 to 8.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_layer_scroll(const struct CamrigFixedPixelSnap *pixel_snap,
                                                               struct CamrigFixedVec2 scroll,
                                                               struct CamrigCell *out);

/**
 * How many texels the view covers, across and down. With `scroll`, it is the visible rectangle.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_size(const struct CamrigFixedPixelSnap *pixel_snap,
                                                       struct CamrigCell *out);

/**
 * How many pixels each texel covers.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_magnification(const struct CamrigFixedPixelSnap *pixel_snap,
                                                                int32_t *out);

/**
 * The texels right and down that rounding left out. Move an upscaled picture back by them,
 * times the magnification, to scroll smoothly.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_remainder(const struct CamrigFixedPixelSnap *pixel_snap,
                                                            struct CamrigFixedVec2 *out);

/**
 * The settings in use.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_settings(const struct CamrigFixedPixelSnap *pixel_snap,
                                                           struct CamrigFixedPixelSnapSettings *out);

/**
 * Changes the settings. Another size of texel drops the last frame.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_set_settings(struct CamrigFixedPixelSnap *pixel_snap,
                                                               const struct CamrigFixedPixelSnapSettings *settings);

/**
 * Drops the last frame. Call it after a cut, a warp or a rebase.
 *
 * `pixel_snap` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_pixel_snap_cut(struct CamrigFixedPixelSnap *pixel_snap);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedPixelSnapSettings camrig_fixed_pixel_snap_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_pixel_snap_settings_load(struct CamrigFixedPixelSnapSettings *settings,
                                                                const char *text,
                                                                size_t size,
                                                                struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_pixel_snap_settings_save(const struct CamrigFixedPixelSnapSettings *settings,
                                                                char *text,
                                                                size_t capacity,
                                                                size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_pixel_snap_settings_at(const struct CamrigFixedPixelSnapSettings *settings,
                                                              size_t index,
                                                              struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_pixel_snap_settings_get(const struct CamrigFixedPixelSnapSettings *settings,
                                                               const char *name,
                                                               struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_pixel_snap_settings_set(struct CamrigFixedPixelSnapSettings *settings,
                                                               const char *name,
                                                               const double *values,
                                                               size_t count,
                                                               struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_pixel_snap_settings_set_text(struct CamrigFixedPixelSnapSettings *settings,
                                                                    const char *name,
                                                                    const char *text,
                                                                    struct CamrigMessage *message);
#endif

/**
 * A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
 *
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_point_damper_init(struct CamrigFixedPointDamper *point_damper,
                                                         CamrigFixed half_life);

/**
 * A critically damped spring that, from rest, halves a gap in `half_life` seconds.
 *
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_point_damper_spring(CamrigFixed half_life,
                                                           struct CamrigFixedPointDamper *out);

/**
 * The smoothed point after `dt` more seconds. The first update starts on the goal.
 *
 * `point_damper` must have been filled in by a call, or copied.
 * `goal` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_point_damper_update(struct CamrigFixedPointDamper *point_damper,
                                                           struct CamrigFixedVec3 goal,
                                                           CamrigFixed dt,
                                                           struct CamrigFixedVec3 *out);

/**
 * Drops the history, so that the next update starts on its goal.
 *
 * `point_damper` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_point_damper_cut(struct CamrigFixedPointDamper *point_damper);

/**
 * Carries the history along with a goal that jumped by `shift`.
 *
 * `point_damper` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_point_damper_warp(struct CamrigFixedPointDamper *point_damper,
                                                         struct CamrigFixedVec3 shift);

/**
 * Whether the point has reached its goal.
 *
 * `point_damper` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_point_damper_is_settled(const struct CamrigFixedPointDamper *point_damper,
                                                               bool *out);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rail_init(struct CamrigFixedRail *rail,
                                                 const struct CamrigFixedRailSettings *settings);

/**
 * The camera after `dt` more seconds. The rail needs its points first.
 *
 * `rail` must have been filled in by a call, or copied.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_update(struct CamrigFixedRail *rail,
                                                   struct CamrigFixedVec3 target,
                                                   CamrigFixed dt,
                                                   struct CamrigFixedCamera *out);

/**
 * Lays the track through 2 to 32 points, and starts afresh on it. A closed one is a loop.
 *
 * `rail` must have been filled in by a call, or copied.
 * `points` must each differ from the next.
 * `points` must number at most 32.
 * `points` are too far apart.
 * `points` make too long a rail.
 * `points` must be finite.
 * `points` must number at least 2, or 3 if closed.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_set_points(struct CamrigFixedRail *rail,
                                                       const struct CamrigFixedRailPoint *points,
                                                       size_t points_count,
                                                       bool closed);

/**
 * Puts the camera at a distance along the track, at once.
 *
 * `rail` must have been filled in by a call, or copied.
 * `distance` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_set_distance(struct CamrigFixedRail *rail,
                                                         CamrigFixed distance);

/**
 * The point at a distance along the track, for drawing it.
 *
 * `rail` must have been filled in by a call, or copied.
 * `distance` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_point_at(const struct CamrigFixedRail *rail,
                                                     CamrigFixed distance,
                                                     struct CamrigFixedVec3 *out);

/**
 * The camera's distance along the track.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_distance(const struct CamrigFixedRail *rail,
                                                     CamrigFixed *out);

/**
 * The track's length.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_length(const struct CamrigFixedRail *rail,
                                                   CamrigFixed *out);

/**
 * The settings in use.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_settings(const struct CamrigFixedRail *rail,
                                                     struct CamrigFixedRailSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `rail` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_set_settings(struct CamrigFixedRail *rail,
                                                         const struct CamrigFixedRailSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_cut(struct CamrigFixedRail *rail);

/**
 * The target teleported, so the next update searches the whole track for it. The track stays.
 *
 * `rail` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_warp(struct CamrigFixedRail *rail,
                                                 struct CamrigFixedVec3 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `rail` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_rebase(struct CamrigFixedRail *rail,
                                                   struct CamrigFixedVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `rail` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rail_is_settled(const struct CamrigFixedRail *rail,
                                                       bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedRailSettings camrig_fixed_rail_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rail_settings_for_space(const struct CamrigFixedSpace *space,
                                                               struct CamrigFixedRailSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rail_settings_load(struct CamrigFixedRailSettings *settings,
                                                          const char *text,
                                                          size_t size,
                                                          struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rail_settings_save(const struct CamrigFixedRailSettings *settings,
                                                          char *text,
                                                          size_t capacity,
                                                          size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rail_settings_at(const struct CamrigFixedRailSettings *settings,
                                                        size_t index,
                                                        struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rail_settings_get(const struct CamrigFixedRailSettings *settings,
                                                         const char *name,
                                                         struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rail_settings_set(struct CamrigFixedRailSettings *settings,
                                                         const char *name,
                                                         const double *values,
                                                         size_t count,
                                                         struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rail_settings_set_text(struct CamrigFixedRailSettings *settings,
                                                              const char *name,
                                                              const char *text,
                                                              struct CamrigMessage *message);
#endif

/**
 * Starts in no room.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rooms_init(struct CamrigFixedRooms *rooms,
                                                  const struct CamrigFixedRoomsSettings *settings);

/**
 * The bounds among the rooms of `level`, after `dt` more seconds.
 *
 * A room holds until the target is out of it and in another: the one that it is deepest in.
 * A change of room finishes before the next starts.
 *
 * `rooms` must have been filled in by a call, or copied.
 * `level` must not be empty.
 * `level` must be finite, with no negative size.
 * `target` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rooms_update(struct CamrigFixedRooms *rooms,
                                                    const struct CamrigFixedRect *level,
                                                    size_t level_count,
                                                    struct CamrigFixedVec2 target,
                                                    CamrigFixed dt,
                                                    struct CamrigFixedBounds *out);

/**
 * The place in the list of the room that holds the view, or that it is changing to.
 *
 * `rooms` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rooms_room(const struct CamrigFixedRooms *rooms,
                                                  uint32_t *out,
                                                  bool *found);

/**
 * The settings in use.
 *
 * `rooms` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rooms_settings(const struct CamrigFixedRooms *rooms,
                                                      struct CamrigFixedRoomsSettings *out);

/**
 * Changes the settings. A change of room carries on as it was.
 *
 * `rooms` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rooms_set_settings(struct CamrigFixedRooms *rooms,
                                                          const struct CamrigFixedRoomsSettings *settings);

/**
 * Drops the history, so that the next update starts in the target's room.
 *
 * `rooms` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rooms_cut(struct CamrigFixedRooms *rooms);

/**
 * Follows a move of the world's origin that added `shift` to every position, the rooms' too.
 *
 * `rooms` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rooms_rebase(struct CamrigFixedRooms *rooms,
                                                    struct CamrigFixedVec2 shift);

/**
 * Whether no change of room is under way.
 *
 * `rooms` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_rooms_is_settled(const struct CamrigFixedRooms *rooms,
                                                        bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedRoomsSettings camrig_fixed_rooms_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rooms_settings_load(struct CamrigFixedRoomsSettings *settings,
                                                           const char *text,
                                                           size_t size,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rooms_settings_save(const struct CamrigFixedRoomsSettings *settings,
                                                           char *text,
                                                           size_t capacity,
                                                           size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rooms_settings_at(const struct CamrigFixedRoomsSettings *settings,
                                                         size_t index,
                                                         struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rooms_settings_get(const struct CamrigFixedRoomsSettings *settings,
                                                          const char *name,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rooms_settings_set(struct CamrigFixedRoomsSettings *settings,
                                                          const char *name,
                                                          const double *values,
                                                          size_t count,
                                                          struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_rooms_settings_set_text(struct CamrigFixedRoomsSettings *settings,
                                                               const char *name,
                                                               const char *text,
                                                               struct CamrigMessage *message);
#endif

/**
 * An empty scene.
 *
 * `space` may be NULL, for the defaults.
 * `space` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_scene_init(struct CamrigFixedScene *scene,
                                                  const struct CamrigFixedSpace *space);

/**
 * Adds an active node, at the top unless it has a parent, and gives its id.
 *
 * `scene` must have been filled in by a call, or copied.
 * `parent` may be NULL, for none.
 * `transform` may be NULL, for the defaults.
 * `parent` is not in the scene.
 * `transform` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, FULL, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_add(struct CamrigFixedScene *scene,
                                                 const uint32_t *parent,
                                                 const struct CamrigFixedTransform *transform,
                                                 uint32_t *out);

/**
 * Removes a node and all below it. Their ids are stale from then on.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_remove(struct CamrigFixedScene *scene, uint32_t node);

/**
 * Moves a node under another, or to the top. It keeps its transform. A cycle is an error.
 *
 * `scene` must have been filled in by a call, or copied.
 * `parent` may be NULL, for none.
 * `node` is not in the scene.
 * `parent` is the node itself or below it: that makes a cycle.
 * `parent` is not in the scene.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_set_parent(struct CamrigFixedScene *scene,
                                                        uint32_t node,
                                                        const uint32_t *parent);

/**
 * Places a node in its parent.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * `transform` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_set_transform(struct CamrigFixedScene *scene,
                                                           uint32_t node,
                                                           const struct CamrigFixedTransform *transform);

/**
 * Turns a node, and so all below it, on or off.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_set_active(struct CamrigFixedScene *scene,
                                                        uint32_t node,
                                                        bool active);

/**
 * Gives a node a camera, or changes its lens.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * `lens` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_set_camera(struct CamrigFixedScene *scene,
                                                        uint32_t node,
                                                        const struct CamrigFixedLens *lens);

/**
 * Takes a node's camera away.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_remove_camera(struct CamrigFixedScene *scene,
                                                           uint32_t node);

/**
 * Lets a node's camera be the active one, or not. Cameras start enabled.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_set_enabled(struct CamrigFixedScene *scene,
                                                         uint32_t node,
                                                         bool enabled);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `scene` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_rebase(struct CamrigFixedScene *scene,
                                                    struct CamrigFixedVec3 shift);

/**
 * The host's coordinate system.
 *
 * `scene` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_space(const struct CamrigFixedScene *scene,
                                                   struct CamrigFixedSpace *out);

/**
 * A node's place in its parent.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_transform(const struct CamrigFixedScene *scene,
                                                       uint32_t node,
                                                       struct CamrigFixedTransform *out);

/**
 * The node whose camera draws, if there is one.
 *
 * `scene` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_active_node(const struct CamrigFixedScene *scene,
                                                         uint32_t *out,
                                                         bool *found);

/**
 * The camera that draws, if there is one.
 *
 * `scene` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_active_camera(const struct CamrigFixedScene *scene,
                                                           struct CamrigFixedCamera *out,
                                                           bool *found);

/**
 * A node's camera in the world, whether or not it is enabled: for a preview or a gizmo.
 *
 * `scene` must have been filled in by a call, or copied.
 * `node` has no camera.
 * `node` is not in the scene.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_scene_camera(const struct CamrigFixedScene *scene,
                                                    uint32_t node,
                                                    struct CamrigFixedCamera *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedShading camrig_fixed_shading_default(void);

/**
 * A shake with no trauma and no impulses.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shake_init(struct CamrigFixedShake *shake,
                                                  const struct CamrigFixedShakeSettings *settings);

/**
 * The camera, shaken, after `dt` more seconds.
 *
 * `shake` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_update(struct CamrigFixedShake *shake,
                                                    const struct CamrigFixedCamera *camera,
                                                    CamrigFixed dt,
                                                    struct CamrigFixedCamera *out);

/**
 * `update` for a 2D camera. It uses the x and y of offsets, kicks and positions, and the roll.
 *
 * `shake` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_update_2d(struct CamrigFixedShake *shake,
                                                       const struct CamrigFixedCamera2d *camera,
                                                       CamrigFixed dt,
                                                       struct CamrigFixedCamera2d *out);

/**
 * Adds trauma, which stays from 0 to 1. Its shake grows with its square.
 *
 * `shake` must have been filled in by a call, or copied.
 * `amount` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_add_trauma(struct CamrigFixedShake *shake,
                                                        CamrigFixed amount);

/**
 * Starts an impulse. Up to 8 mix; past that the weakest gives way, which may be this one.
 *
 * `shake` must have been filled in by a call, or copied.
 * `impulse` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_add_impulse(struct CamrigFixedShake *shake,
                                                         const struct CamrigFixedImpulse *impulse);

/**
 * The trauma, from 0 to 1.
 *
 * `shake` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_trauma(const struct CamrigFixedShake *shake,
                                                    CamrigFixed *out);

/**
 * The settings in use.
 *
 * `shake` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_settings(const struct CamrigFixedShake *shake,
                                                      struct CamrigFixedShakeSettings *out);

/**
 * Changes the settings. The noise carries on from where it is.
 *
 * `shake` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_set_settings(struct CamrigFixedShake *shake,
                                                          const struct CamrigFixedShakeSettings *settings);

/**
 * Drops all trauma and impulses.
 *
 * `shake` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_cut(struct CamrigFixedShake *shake);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `shake` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_rebase(struct CamrigFixedShake *shake,
                                                    struct CamrigFixedVec3 shift);

/**
 * Whether there is no trauma, impulse or handheld noise.
 *
 * `shake` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_shake_is_settled(const struct CamrigFixedShake *shake,
                                                        bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedShakeSettings camrig_fixed_shake_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shake_settings_for_space(const struct CamrigFixedSpace *space,
                                                                struct CamrigFixedShakeSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shake_settings_load(struct CamrigFixedShakeSettings *settings,
                                                           const char *text,
                                                           size_t size,
                                                           struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shake_settings_save(const struct CamrigFixedShakeSettings *settings,
                                                           char *text,
                                                           size_t capacity,
                                                           size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shake_settings_at(const struct CamrigFixedShakeSettings *settings,
                                                         size_t index,
                                                         struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shake_settings_get(const struct CamrigFixedShakeSettings *settings,
                                                          const char *name,
                                                          struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shake_settings_set(struct CamrigFixedShakeSettings *settings,
                                                          const char *name,
                                                          const double *values,
                                                          size_t count,
                                                          struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shake_settings_set_text(struct CamrigFixedShakeSettings *settings,
                                                               const char *name,
                                                               const char *text,
                                                               struct CamrigMessage *message);
#endif

/**
 * The half of space where `dot(normal, p) < distance`. The normal points into the open.
 *
 * `normal` must be finite.
 * `normal` must not be zero.
 * `distance` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shape_plane(struct CamrigFixedVec3 normal,
                                                   CamrigFixed distance,
                                                   struct CamrigFixedShape *out);

/**
 * A ball.
 *
 * `center` must be finite.
 * `radius` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shape_sphere(struct CamrigFixedVec3 center,
                                                    CamrigFixed radius,
                                                    struct CamrigFixedShape *out);

/**
 * Everything within `radius` of the line from `start` to `end`.
 *
 * `start` must be finite.
 * `end` must be finite.
 * `radius` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shape_capsule(struct CamrigFixedVec3 start,
                                                     struct CamrigFixedVec3 end,
                                                     CamrigFixed radius,
                                                     struct CamrigFixedShape *out);

/**
 * A box, turned about its centre by `rotation`.
 *
 * `center` must be finite.
 * `half_extents` must be finite and not negative.
 * `rotation` must be finite and not zero.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_shape_cuboid(struct CamrigFixedVec3 center,
                                                    struct CamrigFixedVec3 half_extents,
                                                    struct CamrigFixedQuat rotation,
                                                    struct CamrigFixedShape *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedSpace camrig_fixed_space_default(void);

/**
 * The yaw and pitch that look along a world direction. Straight up or down has yaw 0.
 *
 * `direction` must be finite.
 * `direction` must not be zero.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_space_angles_toward(const struct CamrigFixedSpace *space,
                                                           struct CamrigFixedVec3 direction,
                                                           struct CamrigFixedAngles *out);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_split_screen_init(struct CamrigFixedSplitScreen *split_screen,
                                                         const struct CamrigFixedSplitScreenSettings *settings);

/**
 * Each player's camera for a viewport of this size in pixels, after `dt` more seconds.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `out` is an array of 2.
 * `first` must be finite.
 * `second` must be finite.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_split_screen_update(struct CamrigFixedSplitScreen *split_screen,
                                                           struct CamrigFixedVec2 first,
                                                           struct CamrigFixedVec2 second,
                                                           struct CamrigFixedVec2 viewport,
                                                           CamrigFixed dt,
                                                           struct CamrigFixedCamera2d *out);

/**
 * The line between the two parts after the last update. Each player is on their own side.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_split_screen_divider(const struct CamrigFixedSplitScreen *split_screen,
                                                            struct CamrigFixedDivider *out);

/**
 * Keeps both views inside these bounds, or frees them.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `bounds` may be NULL, for none.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_split_screen_set_bounds(struct CamrigFixedSplitScreen *split_screen,
                                                               const struct CamrigFixedBounds *bounds);

/**
 * The settings in use.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_split_screen_settings(const struct CamrigFixedSplitScreen *split_screen,
                                                             struct CamrigFixedSplitScreenSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_split_screen_set_settings(struct CamrigFixedSplitScreen *split_screen,
                                                                 const struct CamrigFixedSplitScreenSettings *settings);

/**
 * Drops the history, so that the next update starts at rest.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_split_screen_cut(struct CamrigFixedSplitScreen *split_screen);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_split_screen_warp(struct CamrigFixedSplitScreen *split_screen,
                                                         struct CamrigFixedVec2 shift);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_split_screen_rebase(struct CamrigFixedSplitScreen *split_screen,
                                                           struct CamrigFixedVec2 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `split_screen` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_split_screen_is_settled(const struct CamrigFixedSplitScreen *split_screen,
                                                               bool *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedSplitScreenSettings camrig_fixed_split_screen_settings_default(void);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_split_screen_settings_load(struct CamrigFixedSplitScreenSettings *settings,
                                                                  const char *text,
                                                                  size_t size,
                                                                  struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_split_screen_settings_save(const struct CamrigFixedSplitScreenSettings *settings,
                                                                  char *text,
                                                                  size_t capacity,
                                                                  size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_split_screen_settings_at(const struct CamrigFixedSplitScreenSettings *settings,
                                                                size_t index,
                                                                struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_split_screen_settings_get(const struct CamrigFixedSplitScreenSettings *settings,
                                                                 const char *name,
                                                                 struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_split_screen_settings_set(struct CamrigFixedSplitScreenSettings *settings,
                                                                 const char *name,
                                                                 const double *values,
                                                                 size_t count,
                                                                 struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_split_screen_settings_set_text(struct CamrigFixedSplitScreenSettings *settings,
                                                                      const char *name,
                                                                      const char *text,
                                                                      struct CamrigMessage *message);
#endif

/**
 * An arm whose probe stops `margin` short of what it meets, and which wins back half of its
 * lost length every `half_life` seconds.
 *
 * `margin` must be finite and not negative.
 * `probe_radius` must be finite and not negative.
 * `half_life` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_spring_arm_init(struct CamrigFixedSpringArm *spring_arm,
                                                       CamrigFixed margin,
                                                       CamrigFixed probe_radius,
                                                       CamrigFixed half_life);

/**
 * Places an arm of up to `length` from `pivot` along `direction`, after `dt` more seconds.
 *
 * `spring_arm` must have been filled in by a call, or copied.
 * `obstacles` may be NULL, for none.
 * `anchor` must be finite.
 * `pivot` must be finite.
 * `direction` must be finite.
 * `direction` must not be zero.
 * `length` must be finite and not negative.
 * `dt` must be finite and not negative.
 * `obstacles` must answer clear, inside, or a finite distance that is not negative.
 * Errors: BAD_POINTER, BAD_SWEEP, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_spring_arm_update(struct CamrigFixedSpringArm *spring_arm,
                                                         struct CamrigFixedVec3 anchor,
                                                         struct CamrigFixedVec3 pivot,
                                                         struct CamrigFixedVec3 direction,
                                                         CamrigFixed length,
                                                         CamrigFixed dt,
                                                         const struct CamrigFixedObstacles *obstacles,
                                                         struct CamrigFixedArmPose *out);

/**
 * Drops the history, so that the next update takes all the room there is.
 *
 * `spring_arm` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_spring_arm_cut(struct CamrigFixedSpringArm *spring_arm);

/**
 * Whether the arm has stopped easing out.
 *
 * `spring_arm` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_spring_arm_is_settled(const struct CamrigFixedSpringArm *spring_arm,
                                                             bool *out);

/**
 * A rig with no history: its first update starts at rest.
 *
 * `settings` may be NULL, for the defaults.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_tactics_init(struct CamrigFixedTactics *tactics,
                                                    const struct CamrigFixedTacticsSettings *settings);

/**
 * The camera after `dt` more seconds of gliding and easing.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_update(struct CamrigFixedTactics *tactics,
                                                      CamrigFixed dt,
                                                      struct CamrigFixedCamera *out);

/**
 * Slides the pivot over the ground, relative to the view, in world units. It cancels a glide.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `right` must be finite.
 * `forward` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_pan(struct CamrigFixedTactics *tactics,
                                                   CamrigFixed right,
                                                   CamrigFixed forward);

/**
 * The player's turn and tilt in degrees. A yaw lock refuses the turn; no tilt passes a limit.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_orbit(struct CamrigFixedTactics *tactics,
                                                     CamrigFixed yaw,
                                                     CamrigFixed pitch);

/**
 * Zooms in by this many steps, or out if negative, as far as the steps go.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_zoom(struct CamrigFixedTactics *tactics,
                                                    int32_t steps);

/**
 * Zooms to a step, where 0 is the closest, or to the last if there are fewer.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_set_zoom_step(struct CamrigFixedTactics *tactics,
                                                             uint32_t step);

/**
 * Puts the pivot somewhere at once.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `pivot` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_set_pivot(struct CamrigFixedTactics *tactics,
                                                         struct CamrigFixedVec3 pivot);

/**
 * Sets yaw and pitch at once, in degrees, within the pitch limits. A yaw lock does not stop it.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * `pitch` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_set_angles(struct CamrigFixedTactics *tactics,
                                                          CamrigFixed yaw,
                                                          CamrigFixed pitch);

/**
 * Eases the pivot to a point. The same goal again changes nothing; a new one keeps the velocity.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `goal` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_glide_to(struct CamrigFixedTactics *tactics,
                                                        struct CamrigFixedVec3 goal);

/**
 * Keeps the pitch at or below `limit` degrees, easing down to it. Lifting it moves nothing.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `limit` may be NULL, for none.
 * `limit` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_set_pitch_limit(struct CamrigFixedTactics *tactics,
                                                               const CamrigFixed *limit);

/**
 * Turns to a yaw in degrees at a steady speed, the short way round, unless the player turns.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `yaw` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_align_yaw(struct CamrigFixedTactics *tactics,
                                                         CamrigFixed yaw);

/**
 * Refuses or allows the player's turning. Tilting stays free.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_set_yaw_locked(struct CamrigFixedTactics *tactics,
                                                              bool locked);

/**
 * What the last update changed.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_events(const struct CamrigFixedTactics *tactics,
                                                      struct CamrigTacticsEvents *out);

/**
 * The point in the middle of the view.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_pivot(const struct CamrigFixedTactics *tactics,
                                                     struct CamrigFixedVec3 *out);

/**
 * The yaw in degrees, above -180 and up to 180. Positive is left.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_yaw(const struct CamrigFixedTactics *tactics,
                                                   CamrigFixed *out);

/**
 * The pitch in degrees. Negative looks down.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_pitch(const struct CamrigFixedTactics *tactics,
                                                     CamrigFixed *out);

/**
 * The zoom step, where 0 is the closest.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_zoom_step(const struct CamrigFixedTactics *tactics,
                                                         uint32_t *out);

/**
 * The full height of the view in world units.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_view_height(const struct CamrigFixedTactics *tactics,
                                                           CamrigFixed *out);

/**
 * Whether a glide is under way.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_is_gliding(const struct CamrigFixedTactics *tactics,
                                                          bool *out);

/**
 * Whether yaw alignment has finished, so that an action may start.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_is_aligned(const struct CamrigFixedTactics *tactics,
                                                          bool *out);

/**
 * Whether the player's turning is refused.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_is_yaw_locked(const struct CamrigFixedTactics *tactics,
                                                             bool *out);

/**
 * The settings in use.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_settings(const struct CamrigFixedTactics *tactics,
                                                        struct CamrigFixedTacticsSettings *out);

/**
 * Changes the settings. The motion carries on.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_set_settings(struct CamrigFixedTactics *tactics,
                                                            const struct CamrigFixedTacticsSettings *settings);

/**
 * Finishes any glide, alignment and easing to a pitch limit at once.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_cut(struct CamrigFixedTactics *tactics);

/**
 * Carries the history along with a subject that teleported by `shift`.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_warp(struct CamrigFixedTactics *tactics,
                                                    struct CamrigFixedVec3 shift);

/**
 * Whether more updates with the same input would give the same camera.
 *
 * `tactics` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_is_settled(const struct CamrigFixedTactics *tactics,
                                                          bool *out);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `tactics` must have been filled in by a call, or copied.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_tactics_rebase(struct CamrigFixedTactics *tactics,
                                                      struct CamrigFixedVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedTacticsSettings camrig_fixed_tactics_settings_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_tactics_settings_for_space(const struct CamrigFixedSpace *space,
                                                                  struct CamrigFixedTacticsSettings *out);

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Reads a TOML preset from `size` bytes of UTF-8. A setting that it leaves out takes its default.
 *
 * `message` may be NULL. On an error it says which key is wrong, and why.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_tactics_settings_load(struct CamrigFixedTacticsSettings *settings,
                                                             const char *text,
                                                             size_t size,
                                                             struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Writes the settings as a TOML preset that ends in a NUL. `size` gets its length without the NUL.
 *
 * With a `capacity` of 0, `text` may be NULL, and only `size` is set.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_tactics_settings_save(const struct CamrigFixedTacticsSettings *settings,
                                                             char *text,
                                                             size_t capacity,
                                                             size_t *size);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting at `index`, counting from 0. Past the last one, the error is NOT_FOUND.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_tactics_settings_at(const struct CamrigFixedTacticsSettings *settings,
                                                           size_t index,
                                                           struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Describes the setting with this name. Nested structs are flattened, as in a preset.
 *
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_tactics_settings_get(const struct CamrigFixedTacticsSettings *settings,
                                                            const char *name,
                                                            struct CamrigSetting *out);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from numbers in the form of `CamrigSetting::values`, and checks the whole.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_tactics_settings_set(struct CamrigFixedTacticsSettings *settings,
                                                            const char *name,
                                                            const double *values,
                                                            size_t count,
                                                            struct CamrigMessage *message);
#endif

#if defined(CAMRIG_HAS_PRESETS)
/**
 * Sets one setting from text as a preset has it, such as `[0, 2, 0]`. A word needs no quotes.
 *
 * `message` may be NULL. On an error it says what the setting takes, or gives the nearest name.
 * Errors: BAD_POINTER, CONFLICT, NOT_FOUND, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_tactics_settings_set_text(struct CamrigFixedTacticsSettings *settings,
                                                                 const char *name,
                                                                 const char *text,
                                                                 struct CamrigMessage *message);
#endif

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedTarget camrig_fixed_target_default(void);

/**
 * An empty set whose members take `fade_seconds` to join or leave. 0 is instant.
 *
 * `fade_seconds` must be finite, at least 0, at most 100.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_target_set_init(struct CamrigFixedTargetSet *target_set,
                                                       CamrigFixed fade_seconds);

/**
 * Adds a target under an id that is not in the set. The set manages its presence.
 *
 * One that is still fading out fades back in. In a full set, the faintest such gives way.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `id` is already in the set.
 * `id` has no room: the set is full.
 * `target` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, CONFLICT, FULL, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_target_set_add(struct CamrigFixedTargetSet *target_set,
                                                      uint64_t id,
                                                      const struct CamrigFixedTarget *target);

/**
 * Moves a target.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `id` is not in the set.
 * `position` must be finite.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_target_set_move_to(struct CamrigFixedTargetSet *target_set,
                                                          uint64_t id,
                                                          struct CamrigFixedVec2 position);

/**
 * Replaces a target's position, radius and weight.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `id` is not in the set.
 * `target` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, NOT_FOUND, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_target_set_set(struct CamrigFixedTargetSet *target_set,
                                                      uint64_t id,
                                                      const struct CamrigFixedTarget *target);

/**
 * Removes a target. Its id is stale at once, while the camera lets go of it gently.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `id` is not in the set.
 * Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_target_set_remove(struct CamrigFixedTargetSet *target_set,
                                                         uint64_t id);

/**
 * Runs the fades for `dt` more seconds.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_target_set_advance(struct CamrigFixedTargetSet *target_set,
                                                          CamrigFixed dt);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_target_set_rebase(struct CamrigFixedTargetSet *target_set,
                                                         struct CamrigFixedVec2 shift);

/**
 * Whether this id was added and not since removed.
 *
 * `target_set` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_target_set_contains(const struct CamrigFixedTargetSet *target_set,
                                                           uint64_t id,
                                                           bool *out);

/**
 * What to hand to a rig: the members, with those still fading out.
 *
 * `target_set` must have been filled in by a call, or copied.
 * `out` points into the object, and holds until it changes or moves.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_target_set_targets(const struct CamrigFixedTargetSet *target_set,
                                                          const struct CamrigFixedTarget **out,
                                                          size_t *count);

/**
 * A Halton pattern that repeats after `samples` frames, from 1 to 256, or else 8.
 *
 * `samples` may be NULL, for none.
 * `samples` must be from 1 to 256.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_temporal_init(struct CamrigFixedTemporal *temporal,
                                                     const uint32_t *samples);

/**
 * Takes this frame's view, without jitter. A change of its size counts as a cut.
 *
 * `temporal` must have been filled in by a call, or copied.
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_temporal_update(struct CamrigFixedTemporal *temporal,
                                                       const struct CamrigFixedView *view,
                                                       struct CamrigFixedTemporalFrame *out);

/**
 * Drops the last frame.
 *
 * `temporal` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_temporal_cut(struct CamrigFixedTemporal *temporal);

/**
 * Follows a move of the world's origin that added `shift` to every position.
 *
 * `temporal` must have been filled in by a call, or copied.
 * `shift` must be finite.
 * `shift` must be finite and keep every position in range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_temporal_rebase(struct CamrigFixedTemporal *temporal,
                                                       struct CamrigFixedVec3 shift);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedTransform camrig_fixed_transform_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_transform_for_space(const struct CamrigFixedSpace *space,
                                                           struct CamrigFixedTransform *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedTurn camrig_fixed_turn_default(void);

/**
 * The defaults for a host's space: lengths are in its unit.
 *
 * `space` may be NULL, for the defaults.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_turn_for_space(const struct CamrigFixedSpace *space,
                                                      struct CamrigFixedTurn *out);

/**
 * The cascades for sunlight that travels along `light_direction`.
 *
 * Each is fitted to a sphere and snapped to texels, so that edges hold still as the camera moves.
 *
 * `view` must have been filled in by a call, or copied.
 * `settings` may be NULL, for the defaults.
 * `light_direction` must be finite.
 * `light_direction` must not be zero.
 * `settings` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_cascades(const struct CamrigFixedView *view,
                                                     struct CamrigFixedVec3 light_direction,
                                                     const struct CamrigFixedCascadeSettings *settings,
                                                     struct CamrigCascades *out);

/**
 * The planes around what this view shows.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_frustum(const struct CamrigFixedView *view,
                                                    struct CamrigFixedFrustum *out);

/**
 * The planes around all that can cast a shadow into one of this view's cascades.
 *
 * `view` must have been filled in by a call, or copied.
 * `cascades` must hold matrices that `cascades` gave.
 * `index` must be less than the count of cascades.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_cascade_frustum(const struct CamrigFixedView *view,
                                                            const struct CamrigCascades *cascades,
                                                            uint32_t index,
                                                            struct CamrigFixedFrustum *out);

/**
 * The corners of the lens's near plane, then its far plane, each clockwise from the top left.
 *
 * `view` must have been filled in by a call, or copied.
 * `out` is an array of 8.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_frustum_corners(const struct CamrigFixedView *view,
                                                            struct CamrigFixedVec3 *out);

/**
 * The point under a pixel on level ground at `height`. None if the pixel shows no ground.
 *
 * `view` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * `x` must be finite.
 * `y` must be finite.
 * `height` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_pick_ground(const struct CamrigFixedView *view,
                                                        CamrigFixed x,
                                                        CamrigFixed y,
                                                        CamrigFixed height,
                                                        struct CamrigFixedVec3 *out,
                                                        bool *found);

/**
 * The grid cell under a pixel on level ground at `height`. A flat view picks none.
 *
 * `view` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * `x` must be finite.
 * `y` must be finite.
 * `cell_size` must be finite and above 0.
 * `height` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_pick_cell(const struct CamrigFixedView *view,
                                                      CamrigFixed x,
                                                      CamrigFixed y,
                                                      CamrigFixed cell_size,
                                                      CamrigFixed height,
                                                      struct CamrigCell *out,
                                                      bool *found);

/**
 * The matrix from the world to clip space.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_view_projection(const struct CamrigFixedView *view,
                                                            struct CamrigMat4 *out);

/**
 * The matrix from clip space to the world.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_inverse_view_projection(const struct CamrigFixedView *view,
                                                                    struct CamrigMat4 *out);

/**
 * The view-projection matrix and its inverse, in one call.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_matrices(const struct CamrigFixedView *view,
                                                     struct CamrigMatrices *out);

/**
 * The matrix from the world to view space, which looks down -Z, or +Z if left-handed.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_view_matrix(const struct CamrigFixedView *view,
                                                        struct CamrigMat4 *out);

/**
 * The matrix from view space to clip space.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_projection_matrix(const struct CamrigFixedView *view,
                                                              struct CamrigMat4 *out);

/**
 * The distance ahead of the eye that has this clip-space depth. Infinity reads as 1e12.
 *
 * `view` must have been filled in by a call, or copied.
 * `depth` must be within depth_range.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_distance_at_depth(const struct CamrigFixedView *view,
                                                              float depth,
                                                              float *out);

/**
 * The pixel that shows a point, which may be off screen. There is none behind the eye.
 *
 * `view` must have been filled in by a call, or copied.
 * Sets `found`, and writes `out` only if that is true.
 * `point` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_project(const struct CamrigFixedView *view,
                                                    struct CamrigFixedVec3 point,
                                                    struct CamrigFixedVec2 *out,
                                                    bool *found);

/**
 * The ray through a pixel. It starts at the eye, or level with it for an orthographic lens.
 *
 * `view` must have been filled in by a call, or copied.
 * `x` must be finite.
 * `y` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_ray(const struct CamrigFixedView *view,
                                                CamrigFixed x,
                                                CamrigFixed y,
                                                struct CamrigFixedRay *out);

/**
 * The point that a pixel shows at `distance` ahead of the eye, measured along the view's axis.
 *
 * `view` must have been filled in by a call, or copied.
 * `x` must be finite.
 * `y` must be finite.
 * `distance` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_unproject(const struct CamrigFixedView *view,
                                                      CamrigFixed x,
                                                      CamrigFixed y,
                                                      CamrigFixed distance,
                                                      struct CamrigFixedVec3 *out);

/**
 * The uniform buffer, with the default sky and no shadows.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_uniform(const struct CamrigFixedView *view,
                                                    struct CamrigUniform *out);

/**
 * The uniform buffer. With no cascades, their count, matrices and splits are 0.
 *
 * `view` must have been filled in by a call, or copied.
 * `cascades` may be NULL, for none.
 * `shading` may be NULL, for the defaults.
 * `cascades` must number at most 4.
 * `shading` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_uniform_with(const struct CamrigFixedView *view,
                                                         const struct CamrigCascades *cascades,
                                                         const struct CamrigFixedShading *shading,
                                                         struct CamrigUniform *out);

/**
 * Shows another camera, or the same one a frame later, through this viewport.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_set_camera(struct CamrigFixedView *view,
                                                       const struct CamrigFixedCamera *camera);

/**
 * This view with its picture moved right and down by `jitter` pixels, for anti-aliasing.
 *
 * `view` must have been filled in by a call, or copied.
 * `jitter` must be finite.
 * Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_jittered(const struct CamrigFixedView *view,
                                                     struct CamrigFixedVec2 jitter,
                                                     struct CamrigFixedView *out);

/**
 * The eye.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_eye(const struct CamrigFixedView *view,
                                                struct CamrigFixedVec3 *out);

/**
 * The host's coordinate system.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_space(const struct CamrigFixedView *view,
                                                  struct CamrigFixedSpace *out);

/**
 * The lens.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_lens(const struct CamrigFixedView *view,
                                                 struct CamrigFixedLens *out);

/**
 * The viewport's width and height in pixels.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_size(const struct CamrigFixedView *view,
                                                 struct CamrigFixedVec2 *out);

/**
 * The viewport's place and clip conventions.
 *
 * `view` must have been filled in by a call, or copied.
 * Errors: BAD_POINTER, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_view_options(const struct CamrigFixedView *view,
                                                    struct CamrigFixedViewOptions *out);

/**
 * The defaults, in metres with Y up. It cannot fail.
 */
struct CamrigFixedViewOptions camrig_fixed_view_options_default(void);

/**
 * A rule that has seen no turn.
 *
 * Errors: BAD_POINTER.
 */
const struct CamrigError *camrig_fixed_yaw_rule_init(struct CamrigFixedYawRule *yaw_rule);

/**
 * Sets or lifts the camera's yaw lock, and starts alignment when an action starts.
 *
 * `yaw_rule` must have been filled in by a call, or copied.
 * `tactics` must have been filled in by a call, or copied.
 * `turn` must keep to the ranges that its fields state.
 * Errors: BAD_POINTER, OUT_OF_RANGE, UNINITIALIZED.
 */
const struct CamrigError *camrig_fixed_yaw_rule_apply(struct CamrigFixedYawRule *yaw_rule,
                                                      const struct CamrigFixedTurn *turn,
                                                      struct CamrigFixedTactics *tactics);

/**
 * The half-life in seconds of a gap that shrinks by `exp(-rate * seconds)`.
 *
 * `rate` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_half_life_from_rate(CamrigFixed rate, CamrigFixed *out);

/**
 * The half-life in seconds of a `lerp` that closes `fraction` of a gap every `dt` seconds.
 *
 * `fraction` must be above 0, at most 1.
 * `dt` must be finite and not negative.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_half_life_from_fraction(CamrigFixed fraction,
                                                               CamrigFixed dt,
                                                               CamrigFixed *out);

/**
 * The nearest yaw that suits diagonal sprites: 45 + 90n degrees, or 15 to either side of that.
 *
 * It is never more than 30 away. Ties go to the even n, and to the diagonal itself.
 *
 * `yaw` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_nearest_readable_yaw(CamrigFixed yaw, CamrigFixed *out);

/**
 * The drawing for a character that faces `facing_yaw` under a camera at `camera_yaw`.
 *
 * Both are degrees with positive to the left, so equal yaws face away from the viewer.
 *
 * `facing_yaw` must be finite.
 * `camera_yaw` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_sprite_facing(CamrigFixed facing_yaw,
                                                     CamrigFixed camera_yaw,
                                                     CamrigSpriteFacing *out);

/**
 * The factor by which to heighten an upright sprite so that this pitch does not squash it.
 *
 * `pitch` must be within 89 degrees of level.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_sprite_stretch(CamrigFixed pitch, CamrigFixed *out);

/**
 * The screen pixels that one texel covers, in a view of this height in world units and in pixels.
 *
 * `view_height` must be finite and above 0.
 * `viewport_height` must be finite and above 0.
 * `texels_per_unit` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_pixels_per_texel(CamrigFixed view_height,
                                                        CamrigFixed viewport_height,
                                                        CamrigFixed texels_per_unit,
                                                        CamrigFixed *out);

/**
 * The view height at which a texel covers `magnification` pixels, or 1/n of one for -n.
 *
 * `magnification` must be 1 to 1024, or -1 to -1024.
 * `viewport_height` must be finite and above 0.
 * `texels_per_unit` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_crisp_view_height(int32_t magnification,
                                                         CamrigFixed viewport_height,
                                                         CamrigFixed texels_per_unit,
                                                         CamrigFixed *out);

/**
 * The nearest view height at which pixels per texel is a whole number or the reciprocal of one.
 *
 * `view_height` must be finite and above 0.
 * `viewport_height` must be finite and above 0.
 * `texels_per_unit` must be finite and above 0.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_nearest_crisp_view_height(CamrigFixed view_height,
                                                                 CamrigFixed viewport_height,
                                                                 CamrigFixed texels_per_unit,
                                                                 CamrigFixed *out);

/**
 * How far along a move is after the share `t` of its time. `t` is held to 0..1.
 *
 * `t` must be finite.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_ease(CamrigFixed t, CamrigEasing easing, CamrigFixed *out);

/**
 * The scale and translation that centre `content` in `view`.
 *
 * `content` is too small or too far out: its transform overflows.
 * `content` must be finite and have an area.
 * `view` must have an area.
 * `view` must be finite.
 * Errors: BAD_POINTER, EMPTY_VIEWPORT, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_fit_rect(struct CamrigFixedRect content,
                                                struct CamrigFixedRect view,
                                                CamrigFitMode mode,
                                                struct CamrigFixedFit *out);

/**
 * The part of a window for `player`, counted from 0, of one to four `players`.
 *
 * Of three, the first has a whole half. Parts meet on whole pixels, with no gap or overlap.
 *
 * `window` must be finite, with no negative size.
 * `players` must be from 1 to 4.
 * `player` must be less than players.
 * Errors: BAD_POINTER, OUT_OF_RANGE.
 */
const struct CamrigError *camrig_fixed_split_viewport(struct CamrigFixedRect window,
                                                      uint32_t players,
                                                      uint32_t player,
                                                      CamrigSplitLayout layout,
                                                      struct CamrigFixedRect *out);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CAMRIG_H */
