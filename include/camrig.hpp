// camrig for C++17: value types over camrig.h, with no heap, exceptions or RTTI.
//
// Generated from the core's source: CAMRIG_REGENERATE=1 cargo test -p camrig-bindgen
//
// - A call that can fail returns a `Result`, and on an error has changed nothing.
// - A copy of a rig is a snapshot of it. Settings start at their defaults.
// - Your own vectors, quaternions and matrices convert both ways by themselves.
// - Everything exists twice: `camrig::` in float, and `camrig::fixed::` in Q16.16.

#ifndef CAMRIG_HPP
#define CAMRIG_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>

#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

#include "camrig.h"

// Runs when a program takes the value of a `Result` that holds an error. It must not return.
#ifndef CAMRIG_ON_UNCHECKED_ERROR
#include <cstdio>
#include <cstdlib>
#define CAMRIG_ON_UNCHECKED_ERROR(message) (std::fprintf(stderr, "camrig: %s\n", message), std::abort())
#endif

namespace camrig {

/// The way that the eye takes in a blend.
enum class BlendPath : std::uint32_t {
    /// About the focus, so that a subject that both cameras show stays framed.
    arc = CAMRIG_BLEND_PATH_ARC,
    /// In a straight line.
    straight = CAMRIG_BLEND_PATH_STRAIGHT,
};

/// What a group's camera centres on.
enum class Centering : std::uint32_t {
    /// The middle of the box around the targets.
    box = CAMRIG_CENTERING_BOX,
    /// The targets' mean, by weight. The view grows to hold them all about it.
    weighted_mean = CAMRIG_CENTERING_WEIGHTED_MEAN,
};

/// The depth values that clip space keeps.
enum class DepthRange : std::uint32_t {
    /// 0 to 1, as in WebGPU, Vulkan, Direct3D and Metal.
    zero_to_one = CAMRIG_DEPTH_RANGE_ZERO_TO_ONE,
    /// -1 to 1, as in OpenGL.
    minus_one_to_one = CAMRIG_DEPTH_RANGE_MINUS_ONE_TO_ONE,
};

/// The pace of a timed move.
enum class Easing : std::uint32_t {
    /// Starts and ends gently.
    sine = CAMRIG_EASING_SINE,
    /// Keeps one speed.
    linear = CAMRIG_EASING_LINEAR,
    /// Starts gently.
    in = CAMRIG_EASING_IN,
    /// Ends gently.
    out = CAMRIG_EASING_OUT,
};

/// What was wrong with the input.
enum class ErrorKind : std::uint32_t {
    /// A value is NaN, infinite or outside its range.
    out_of_range = CAMRIG_ERROR_KIND_OUT_OF_RANGE,
    /// Two values contradict each other, as when a minimum is above its maximum.
    conflict = CAMRIG_ERROR_KIND_CONFLICT,
    /// The viewport has no area, as in a minimised window.
    empty_viewport = CAMRIG_ERROR_KIND_EMPTY_VIEWPORT,
    /// The host's sweep query gave an impossible answer.
    bad_sweep = CAMRIG_ERROR_KIND_BAD_SWEEP,
    /// A fixed-capacity container has no room.
    full = CAMRIG_ERROR_KIND_FULL,
    /// An id or handle names nothing, or something that was removed.
    not_found = CAMRIG_ERROR_KIND_NOT_FOUND,
    /// From C only: a pointer is NULL or misaligned.
    bad_pointer = CAMRIG_ERROR_KIND_BAD_POINTER,
    /// From C only: storage was never initialised, or holds another type.
    uninitialized = CAMRIG_ERROR_KIND_UNINITIALIZED,
};

/// How content fills a view of another shape.
enum class FitMode : std::uint32_t {
    /// As large as shows all of it, with bars on two sides.
    contain = CAMRIG_FIT_MODE_CONTAIN,
    /// As small as leaves no bars, with two sides cropped.
    cover = CAMRIG_FIT_MODE_COVER,
    /// The largest whole-number scale that shows all of it, or else 1/2, 1/3 and so on.
    whole_number = CAMRIG_FIT_MODE_WHOLE_NUMBER,
    /// Each axis scaled to fill the view.
    stretch = CAMRIG_FIT_MODE_STRETCH,
};

/// What changes to make things fit. An orthographic lens changes its size in both.
enum class FramingMode : std::uint32_t {
    /// The camera moves, back and sideways.
    dolly = CAMRIG_FRAMING_MODE_DOLLY,
    /// The camera stays, and its field of view changes.
    zoom = CAMRIG_FRAMING_MODE_ZOOM,
};

/// Whether the world's axes follow the right-hand rule.
enum class Handedness : std::uint32_t {
    /// With Y up, right is +X and forward is -Z. With Z up, right is +X and forward is +Y.
    right = CAMRIG_HANDEDNESS_RIGHT,
    /// With Y up, right is +X and forward is +Z. With Z up, right is +Y and forward is +X.
    left = CAMRIG_HANDEDNESS_LEFT,
};

/// The direction on screen from which a camera never scrolls back.
enum class OneWay : std::uint32_t {
    /// It scrolls freely.
    off = CAMRIG_ONE_WAY_OFF,
    /// It never goes back left.
    right = CAMRIG_ONE_WAY_RIGHT,
    /// It never goes back right.
    left = CAMRIG_ONE_WAY_LEFT,
    /// It never goes back down.
    up = CAMRIG_ONE_WAY_UP,
    /// It never goes back up.
    down = CAMRIG_ONE_WAY_DOWN,
};

/// What the unit whose turn it is, is doing.
enum class Phase : std::uint32_t {
    /// There is no such unit: between turns, or it has vanished.
    no_unit = CAMRIG_PHASE_NO_UNIT,
    /// It is choosing an action.
    menu = CAMRIG_PHASE_MENU,
    /// It is choosing a cell to move to or attack.
    picking = CAMRIG_PHASE_PICKING,
    /// It is moving or attacking.
    acting = CAMRIG_PHASE_ACTING,
};

/// How depth affects size on screen.
enum class Projection : std::uint32_t {
    /// Far things look smaller.
    perspective = CAMRIG_PROJECTION_PERSPECTIVE,
    /// Size is the same at any depth.
    orthographic = CAMRIG_PROJECTION_ORTHOGRAPHIC,
};

/// Where a camera on a rail looks.
enum class RailAim : std::uint32_t {
    /// At the target.
    target = CAMRIG_RAIL_AIM_TARGET,
    /// Along the rail.
    ahead = CAMRIG_RAIL_AIM_AHEAD,
};

/// What moves a camera along its rail.
enum class RailMode : std::uint32_t {
    /// It follows the point nearest to the target.
    nearest = CAMRIG_RAIL_MODE_NEAREST,
    /// It travels at `speed`.
    speed = CAMRIG_RAIL_MODE_SPEED,
};

/// How a smoothed value approaches its goal.
enum class Smoothing : std::uint32_t {
    /// Fastest at first. A gap halves every half-life.
    exponential = CAMRIG_SMOOTHING_EXPONENTIAL,
    /// A critically damped spring, which starts gently. From rest, a gap halves in one half-life.
    spring = CAMRIG_SMOOTHING_SPRING,
};

/// How a window is first divided.
enum class SplitLayout : std::uint32_t {
    /// Into left and right.
    side_by_side = CAMRIG_SPLIT_LAYOUT_SIDE_BY_SIDE,
    /// Into top and bottom.
    stacked = CAMRIG_SPLIT_LAYOUT_STACKED,
};

/// One of a character's four diagonal drawings, by where it faces on screen.
enum class SpriteFacing : std::uint32_t {
    /// Toward the viewer and to the left.
    front_left = CAMRIG_SPRITE_FACING_FRONT_LEFT,
    /// Toward the viewer and to the right.
    front_right = CAMRIG_SPRITE_FACING_FRONT_RIGHT,
    /// Away and to the left.
    back_left = CAMRIG_SPRITE_FACING_BACK_LEFT,
    /// Away and to the right.
    back_right = CAMRIG_SPRITE_FACING_BACK_RIGHT,
};

/// How a shader brings light into the display's range.
enum class ToneMapping : std::uint32_t {
    /// Unchanged, so that bright light clips.
    linear = CAMRIG_TONE_MAPPING_LINEAR,
    /// The ACES film curve.
    aces = CAMRIG_TONE_MAPPING_ACES,
};

/// The world axis that points up.
enum class UpAxis : std::uint32_t {
    /// Y is up, as in Godot, Unity and glTF.
    y = CAMRIG_UP_AXIS_Y,
    /// Z is up, as in Unreal and Blender.
    z = CAMRIG_UP_AXIS_Z,
};

/// A refused input, or none. It points to a constant, so keep it as long as you like.
class Error {
  public:
    constexpr explicit Error(const CamrigError *error = nullptr) : cause(error) {}
    /// Whether something was refused.
    constexpr explicit operator bool() const { return cause != nullptr; }
    /// What was wrong.
    ErrorKind kind() const { return static_cast<ErrorKind>(camrig_error_kind(cause)); }
    /// The name of the setting or argument at fault.
    const char *field() const { return camrig_error_field(cause); }
    /// A sentence that names the field and its broken rule.
    const char *message() const { return camrig_error_message(cause); }

  private:
    const CamrigError *cause;
};

namespace detail {
template <class T> constexpr bool is_optional = false;
template <class T> constexpr bool is_optional<std::optional<T>> = true;
} // namespace detail

template <class T = void> class Result;

/// Success or an error.
template <> class [[nodiscard]] Result<void> {
  public:
    constexpr Result(Error error) : failure(error) {}
    /// Whether the call succeeded.
    constexpr explicit operator bool() const { return !failure; }
    /// Why it did not.
    constexpr Error error() const { return failure; }
    /// Stops the program with the error's message, if there is one.
    void value() const {
        if (failure) CAMRIG_ON_UNCHECKED_ERROR(failure.message());
    }

  private:
    Error failure;
};

/// A value or an error. Taking the value of an error stops the program with its message.
template <class T> class [[nodiscard]] Result : public Result<void> {
  public:
    constexpr Result(Error error, const T &result) : Result<void>(error), held(result) {}
    /// Whether the call succeeded.
    constexpr explicit operator bool() const {
        static_assert(!std::is_same_v<T, bool> && !detail::is_optional<T>,
                      "this would test for success, not the answer: use *result or result.error()");
        return !error();
    }
    T &value() & { return Result<void>::value(), held; }
    const T &value() const & { return Result<void>::value(), held; }
    T value() && { return Result<void>::value(), held; }
    T value_or(const T &fallback) const { return error() ? fallback : held; }
    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return value(); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

  private:
    T held;
};

#ifdef CAMRIG_HAS_PRESETS
/// Whether a preset or a value by name was taken, with a reason that may quote the input.
class [[nodiscard]] Report {
  public:
    /// Calls a C function that fills in a message.
    template <class Call> explicit Report(const Call &call) { failure = Error(call(&words)); }
    /// Whether the call succeeded.
    explicit operator bool() const { return !failure; }
    /// Its kind of error.
    Error error() const { return failure; }
    /// The key at fault, and why. It lives as long as this report.
    const char *message() const { return words.text; }
    /// Stops the program with that message, if there is one.
    void value() const {
        if (failure) CAMRIG_ON_UNCHECKED_ERROR(message());
    }

  private:
    Error failure;
    CamrigMessage words{};
};

/// One setting and its value, for an inspector.
using Setting = CamrigSetting;
#endif

/// The library's version, such as "1.2.3".
inline const char *version() { return camrig_version(); }

/// Checks that the library was built for these headers.
inline Result<> check_abi() { return Error(camrig_check_abi(CAMRIG_ABI)); }

namespace detail {

template <bool condition> using If = std::enable_if_t<condition, int>;

/// Makes a value for C to fill in. Only this can make an object that no call has filled.
struct Blank {
    template <class T> static T make() { return build<T>(0); }

  private:
    template <class T> static auto build(int) -> decltype(void(&T::state), T(std::declval<Blank>())) { return T(Blank{}); }
    template <class T> static T build(long) { return T{}; }
};

template <class T>
constexpr bool is_twin = sizeof(T) == sizeof(typename T::C) && alignof(T) == alignof(typename T::C) &&
                         std::is_trivially_copyable_v<T> && std::is_standard_layout_v<T>;

template <class To, class From> void copy(To &to, const From &from) {
    static_assert(sizeof to == sizeof from);
    std::memcpy(static_cast<void *>(&to), &from, sizeof to);
}

/// Whether an array of `Theirs` may be read as one of `Ours`, as GLM's vectors may.
template <class Theirs, class Ours, class = void> struct IsLaidOutAs : std::is_same<Theirs, Ours> {};

} // namespace detail

/// A value as its twin in camrig.h.
template <class T> typename T::C to_c(const T &value) {
    typename T::C twin;
    detail::copy(twin, value);
    return twin;
}

/// A pointer to pass to a function of camrig.h.
template <class T> auto c_pointer(T *value) {
    if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else {
        return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const typename T::C, typename T::C> *>(value);
    }
}

/// A Q16.16 number. Conversions and arithmetic round to the nearest step and saturate.
struct Fixed {
    using C = CamrigFixed;

    /// The number times 65536.
    CamrigFixed bits = 0;

    constexpr Fixed() = default;
    /// From a whole number, which links no float code.
    template <class N, detail::If<std::is_integral_v<N>> = 0> constexpr Fixed(N whole) {
        if constexpr (std::is_signed_v<N>) {
            bits = std::intmax_t{whole} < -32768 ? INT32_MIN : std::intmax_t{whole} > 32767 ? INT32_MAX : static_cast<C>(whole) * 65536;
        } else {
            bits = std::uintmax_t{whole} > 32767 ? INT32_MAX : static_cast<C>(whole) * 65536;
        }
    }
    /// From a fraction. In a constant, it links no float code.
    template <class N, detail::If<std::is_floating_point_v<N>> = 0>
    constexpr Fixed(N number) : bits(CAMRIG_FIXED(static_cast<double>(number))) {}
    static constexpr Fixed from_bits(CamrigFixed raw) {
        Fixed number;
        number.bits = raw;
        return number;
    }

    /// The nearest whole number.
    std::int32_t round() const { return camrig_fixed_round(bits); }
    /// The whole number at or below this.
    std::int32_t floor() const { return camrig_fixed_floor(bits); }
    explicit operator float() const { return camrig_fixed_to_float(bits); }
    constexpr explicit operator double() const { return bits / 65536.0; }

    friend Fixed operator+(Fixed a, Fixed b) { return from_bits(camrig_fixed_add(a.bits, b.bits)); }
    friend Fixed operator-(Fixed a, Fixed b) { return from_bits(camrig_fixed_sub(a.bits, b.bits)); }
    friend Fixed operator*(Fixed a, Fixed b) { return from_bits(camrig_fixed_mul(a.bits, b.bits)); }
    friend Fixed operator/(Fixed a, Fixed b) { return from_bits(camrig_fixed_div(a.bits, b.bits)); }
    friend Fixed operator-(Fixed a) { return Fixed() - a; }
    friend constexpr bool operator==(Fixed a, Fixed b) { return a.bits == b.bits; }
    friend constexpr bool operator!=(Fixed a, Fixed b) { return a.bits != b.bits; }
    friend constexpr bool operator<(Fixed a, Fixed b) { return a.bits < b.bits; }
    friend constexpr bool operator>(Fixed a, Fixed b) { return a.bits > b.bits; }
    friend constexpr bool operator<=(Fixed a, Fixed b) { return a.bits <= b.bits; }
    friend constexpr bool operator>=(Fixed a, Fixed b) { return a.bits >= b.bits; }
};

/// A borrowed array: from a C array, any container with `data()`, or a list in braces.
template <class T> class Span {
    template <class Array> using Item = std::remove_pointer_t<decltype(std::data(std::declval<Array &>()))>;

  public:
    constexpr Span() = default;
    template <class U, detail::If<std::is_convertible_v<U (*)[], T (*)[]>> = 0>
    constexpr Span(U *items, std::size_t item_count) : first(items), count(item_count) {}
    constexpr Span(const std::initializer_list<std::remove_const_t<T>> &items) : Span(std::data(items), items.size()) {}
    template <class Array, detail::If<detail::IsLaidOutAs<std::remove_const_t<Item<Array>>, std::remove_const_t<T>>::value> = 0>
    Span(Array &&items) : first(reinterpret_cast<T *>(std::data(items))), count(std::size(items)) {}

    constexpr T *data() const { return first; }
    constexpr std::size_t size() const { return count; }
    constexpr T *begin() const { return first; }
    constexpr T *end() const { return first + count; }
    constexpr T &operator[](std::size_t index) const { return first[index]; }

  private:
    T *first = nullptr;
    std::size_t count = 0;
};

/// An argument that may be left out, or given as `{}`. It borrows, so do not keep one.
template <class T> class Maybe {
  public:
    constexpr Maybe() = default;
    constexpr Maybe(std::nullopt_t) {}
    constexpr Maybe(const T &value) : given(&value) {}
    template <class U, detail::If<std::is_same_v<U, T>> = 0>
    constexpr Maybe(const std::optional<U> &value) : given(value ? &*value : nullptr) {}
    /// `room` is the caller's temporary, so it outlives the call that takes this argument.
    template <class U, class Room = T, detail::If<std::is_convertible_v<const U &, Room> && !std::is_same_v<U, Room>> = 0>
    Maybe(const U &value, Room &&room = Room()) : given(&(room = static_cast<Room>(value))) {}

    constexpr const T *get() const { return given; }

  private:
    const T *given = nullptr;
};

/// A host's answer to a sweep.
template <class Number> struct BasicHit {
    CamrigHitKind kind = CAMRIG_HIT_KIND_CLEAR;
    Number distance{};

    /// Nothing is in the way.
    static constexpr BasicHit clear() { return {}; }
    /// The sphere's centre travels this far before it touches something.
    static constexpr BasicHit at(Number travel) { return {CAMRIG_HIT_KIND_AT, travel}; }
    /// The sphere overlaps something where it starts. Touching is not overlapping.
    static constexpr BasicHit inside() { return {CAMRIG_HIT_KIND_INSIDE, {}}; }
};

/// It borrows its shapes and its query, as a `std::string_view` does its text.
///
/// The query takes a `const Sweep &` and returns a `Hit`. It must skip the followed body, and must
/// neither throw nor touch the rig that is asking.
template <class CObstacles, class Shape, class Sweep, class Hit> struct BasicObstacles {
    CObstacles c{};

    /// An empty world.
    constexpr BasicObstacles() = default;

    template <class Shapes, detail::If<std::is_convertible_v<const Shapes &, Span<const Shape>>> = 0>
    BasicObstacles(const Shapes &shapes) {
        Span<const Shape> span = shapes;
        c.shapes = c_pointer(span.data());
        c.shape_count = span.size();
    }

    template <class Query, detail::If<std::is_invocable_r_v<Hit, Query &, const Sweep &>> = 0>
    BasicObstacles(Query &&query) : BasicObstacles(Span<const Shape>(), query) {}

    template <class Query> BasicObstacles(Span<const Shape> shapes, Query &&query) : BasicObstacles(shapes) {
        using Callable = std::remove_reference_t<Query>;
        c.user = const_cast<void *>(reinterpret_cast<const void *>(&query));
        c.sweep = [](void *user, const typename Sweep::C *asked) noexcept {
            Sweep sweep;
            detail::copy(sweep, *asked);
            Hit hit = (*reinterpret_cast<Callable *>(user))(std::as_const(sweep));
            decltype(std::declval<CObstacles>().sweep(user, asked)) answer;
            detail::copy(answer, hit);
            return answer;
        };
    }
};

namespace detail {

// A host's vector names its parts `x` (GLM), `X` (Unreal) or `x()` (Bullet).
#define CAMRIG_PART(lower, upper)                                                                       \
    template <class V> constexpr auto read_##lower(const V &v, int) -> std::decay_t<decltype((v.lower))> { return v.lower; } \
    template <class V> constexpr auto read_##lower(const V &v, long) -> std::decay_t<decltype((v.upper))> { return v.upper; } \
    template <class V> constexpr auto read_##lower(const V &v, short) -> std::decay_t<decltype(v.lower())> { return v.lower(); } \
    template <class V> auto part_##lower(V &v, int) -> decltype((v.lower)) { return v.lower; }          \
    template <class V> auto part_##lower(V &v, long) -> decltype((v.upper)) { return v.upper; }         \
    template <class V, class = void> constexpr bool has_##lower = false;                                \
    template <class V> constexpr bool has_##lower<V, std::void_t<decltype(read_##lower(std::declval<V &>(), 0))>> = true;
CAMRIG_PART(x, X)
CAMRIG_PART(y, Y)
CAMRIG_PART(z, Z)
CAMRIG_PART(w, W)
#undef CAMRIG_PART

template <class V, class = void> constexpr bool has_fields = false;
template <class V> constexpr bool has_fields<V, std::void_t<decltype(part_x(std::declval<V &>(), 0))>> = true;

template <class V, class = void> constexpr bool is_ours = false;
template <class V> constexpr bool is_ours<V, std::void_t<typename V::C>> = true;

/// Bullet pads its 3-vectors with a `w()`, so there the constructor tells.
template <class V> constexpr int count_parts() {
    if constexpr (!has_x<V> || !has_y<V> || is_ours<V>) {
        return 0;
    } else if constexpr (has_w<V>) {
        return has_fields<V> || std::is_constructible_v<V, float, float, float, float> ? 4 : 3;
    } else {
        return has_z<V> ? 3 : 2;
    }
}
template <class V, int count> using IfVector = If<count_parts<V>() == count>;

/// Fills fields by name, since quaternions' constructors disagree on where w goes.
template <class V, class Number, class... Rest> V make_vector(Number x, Number y, Rest... rest) {
    using Part = decltype(read_x(std::declval<V &>(), 0));
    if constexpr (has_fields<V>) {
        [[maybe_unused]] const Number parts[] = {x, y, rest...};
        V vector{};
        part_x(vector, 0) = static_cast<Part>(x);
        part_y(vector, 0) = static_cast<Part>(y);
        if constexpr (sizeof...(rest) > 0) part_z(vector, 0) = static_cast<Part>(parts[2]);
        if constexpr (sizeof...(rest) > 1) part_w(vector, 0) = static_cast<Part>(parts[3]);
        return vector;
    } else {
        V vector(static_cast<Part>(x), static_cast<Part>(y), static_cast<Part>(rest)...);
        // Eigen's takes w first, and lets its parts be assigned.
        if constexpr (sizeof...(rest) > 1 && std::is_assignable_v<decltype(vector.x()), Part>) {
            const Number parts[] = {x, y, rest...};
            vector.x() = static_cast<Part>(parts[0]), vector.y() = static_cast<Part>(parts[1]);
            vector.z() = static_cast<Part>(parts[2]), vector.w() = static_cast<Part>(parts[3]);
        }
        return vector;
    }
}

template <class Theirs, class Ours>
struct IsLaidOutAs<Theirs, Ours, std::enable_if_t<!is_ours<Theirs> && !has_w<Ours> && has_fields<Theirs> && has_y<Ours>>>
    : std::bool_constant<std::is_convertible_v<Theirs, Ours> && sizeof(Theirs) == sizeof(Ours) &&
                         std::is_same_v<decltype(read_x(std::declval<Theirs &>(), 0)), decltype(Ours::x)>> {};

/// Sixteen floats that index as `m[column][row]`.
template <class M>
using IfMatrix = If<std::is_class_v<M> && sizeof(M) == 64 && std::is_same_v<decltype(std::declval<M &>()[0][0]), float &>>;

} // namespace detail

struct Affine;
struct Aim;
struct Space;
struct Vec3;
struct Vec2;
struct LookAhead;
struct Optional;
struct Lens;
struct AimSettings;
struct Angles;
struct ArmPose;
struct Blend;
struct BoundingBox;
struct BoundingSphere;
struct Rect;
struct Bounds;
struct BoxBounds;
struct Quat;
struct Camera;
struct Scale;
struct Camera2d;
struct CameraRect;
struct CameraRectSettings;
struct Canvas;
struct CascadeSettings;
struct Mat4;
struct Cascades;
struct Cell;
struct Confiner;
struct ConfinerSettings;
struct Damper;
struct Director;
struct DirectorEvents;
struct DirectorSettings;
struct Divider;
struct FirstPerson;
struct LookSettings;
struct FirstPersonSettings;
struct Fit;
struct Follow;
struct Follow2d;
struct Follow2dSettings;
struct FollowSettings;
struct Framing;
struct Frustum;
struct GlideRule;
struct Group;
struct GroupSettings;
struct Impulse;
struct Interpolator;
struct LensMotion;
struct LensMotionSettings;
struct List;
struct LockOn;
struct LockOnSettings;
struct Map;
struct MapSettings;
struct Matrices;
struct MultiTarget;
struct MultiTargetSettings;
struct Orbit;
struct OrbitSettings;
struct PitchRule;
struct PixelSnap;
struct PixelSnapSettings;
struct PointDamper;
struct Rail;
struct RailPoint;
struct RailSettings;
struct Ray;
struct Rooms;
struct RoomsSettings;
struct Scene;
struct Shading;
struct Shake;
struct ShakeSettings;
struct Shape;
struct SplitScreen;
struct SplitScreenSettings;
struct SpringArm;
struct Sweep;
struct Tactics;
struct TacticsEvents;
struct TacticsSettings;
struct Target;
struct TargetSet;
struct Temporal;
struct TemporalFrame;
struct Transform;
struct Turn;
struct Uniform;
struct View;
struct ViewOptions;
struct YawRule;

/// A host's answer to a sweep.
using Hit = BasicHit<float>;
/// What a camera must stay out of: shapes, a callable that answers a sweep, or both.
using Obstacles = BasicObstacles<CamrigObstacles, Shape, Sweep, Hit>;

/// A 2x3 matrix, in the order of Godot's `Transform2D` and of HTML's `setTransform`.
struct Affine {
    using C = CamrigAffine;

    /// Where the x axis, the y axis and the origin go.
    float columns[3][2]{};
};
static_assert(detail::is_twin<Affine>);
static_assert(offsetof(Affine, columns) == offsetof(CamrigAffine, columns));

/// A camera that turns to keep a target near a place on screen: a doorway's, or one on a rail.
struct Aim {
    using C = CamrigAim;

    /// With the default settings.
    Aim() { camrig_aim_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Aim> create(Maybe<AimSettings> settings = {});
    /// The camera at `eye`, for a viewport of this size, after `dt` more seconds.
    /// `eye` must be finite.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update(Vec3 eye, Vec3 target, Vec2 viewport, float dt);
    /// The settings in use.
    AimSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const AimSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with an eye and a target that both teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Aim(detail::Blank) {}
    CamrigAim state{};
};
static_assert(detail::is_twin<Aim>);

/// The host's coordinate system. Targets, sweeps, poses, matrices and rays are all in it.
///
/// A camera with no rotation looks forward. Positive yaw turns left in every space.
struct Space {
    using C = CamrigSpace;

    /// The world axis that points up.
    /// Default: y.
    UpAxis up_axis;
    /// Whether the world's axes follow the right-hand rule.
    /// Default: right.
    Handedness handedness;
    /// How many world units make a metre: 100 for centimetres. It scales default lengths only.
    /// Default: 1.0. Range: 0.001 to 1000.
    float units_per_meter;

    /// The defaults, in metres with Y up.
    Space() { detail::copy(*this, camrig_space_default()); }
    Space(UpAxis new_up_axis, Handedness new_handedness, float new_units_per_meter) : up_axis(new_up_axis), handedness(new_handedness), units_per_meter(new_units_per_meter) {}

    /// The yaw and pitch that look along a world direction. Straight up or down has yaw 0.
    /// `direction` must be finite.
    /// `direction` must not be zero.
    /// Errors: OUT_OF_RANGE.
    Result<Angles> angles_toward(Vec3 direction) const;
};
static_assert(detail::is_twin<Space>);
static_assert(offsetof(Space, up_axis) == offsetof(CamrigSpace, up_axis));
static_assert(offsetof(Space, handedness) == offsetof(CamrigSpace, handedness));
static_assert(offsetof(Space, units_per_meter) == offsetof(CamrigSpace, units_per_meter));

/// A point or direction in space.
struct Vec3 {
    using C = CamrigVec3;

    /// The first coordinate.
    float x{};
    /// The second coordinate.
    float y{};
    /// The third coordinate.
    float z{};

    constexpr Vec3() = default;
    constexpr Vec3(float new_x, float new_y, float new_z) : x(new_x), y(new_y), z(new_z) {}
    /// From a host's type, by the names of its parts.
    template <class V, detail::IfVector<V, 3> = 0>
    constexpr Vec3(const V &other) : x(static_cast<float>(detail::read_x(other, 0))), y(static_cast<float>(detail::read_y(other, 0))), z(static_cast<float>(detail::read_z(other, 0))) {}
    /// To a host's type.
    template <class V, detail::IfVector<V, 3> = 0> V as() const { return detail::make_vector<V>(x, y, z); }
    template <class V, detail::IfVector<V, 3> = 0> operator V() const { return as<V>(); }
};
static_assert(detail::is_twin<Vec3>);
static_assert(offsetof(Vec3, x) == offsetof(CamrigVec3, x));
static_assert(offsetof(Vec3, y) == offsetof(CamrigVec3, y));
static_assert(offsetof(Vec3, z) == offsetof(CamrigVec3, z));

/// A point or direction in a plane, or a pixel.
struct Vec2 {
    using C = CamrigVec2;

    /// The first coordinate.
    float x{};
    /// The second coordinate.
    float y{};

    constexpr Vec2() = default;
    constexpr Vec2(float new_x, float new_y) : x(new_x), y(new_y) {}
    /// From a host's type, by the names of its parts.
    template <class V, detail::IfVector<V, 2> = 0>
    constexpr Vec2(const V &other) : x(static_cast<float>(detail::read_x(other, 0))), y(static_cast<float>(detail::read_y(other, 0))) {}
    /// To a host's type.
    template <class V, detail::IfVector<V, 2> = 0> V as() const { return detail::make_vector<V>(x, y); }
    template <class V, detail::IfVector<V, 2> = 0> operator V() const { return as<V>(); }
};
static_assert(detail::is_twin<Vec2>);
static_assert(offsetof(Vec2, x) == offsetof(CamrigVec2, x));
static_assert(offsetof(Vec2, y) == offsetof(CamrigVec2, y));

/// How far a camera looks ahead of a moving target.
struct LookAhead {
    using C = CamrigLookAhead;

    /// How far ahead in time to look. 0 turns it off.
    /// Unit: seconds. Default: 0.0. Range: 0 to 10.
    float look_ahead_seconds;
    /// The half-life of the filter on the target's velocity.
    /// Unit: seconds. Default: 0.25. Range: 0.01 to 10.
    float look_ahead_half_life;
    /// The farthest to look ahead.
    /// Unit: world units (the default is in metres). Default: 2.0. At least 0.
    float max_look_ahead;

    /// The defaults, in metres with Y up.
    LookAhead() { detail::copy(*this, camrig_look_ahead_default()); }
    LookAhead(float new_look_ahead_seconds, float new_look_ahead_half_life, float new_max_look_ahead) : look_ahead_seconds(new_look_ahead_seconds), look_ahead_half_life(new_look_ahead_half_life), max_look_ahead(new_max_look_ahead) {}

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<LookAhead> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<LookAhead>);
static_assert(offsetof(LookAhead, look_ahead_seconds) == offsetof(CamrigLookAhead, look_ahead_seconds));
static_assert(offsetof(LookAhead, look_ahead_half_life) == offsetof(CamrigLookAhead, look_ahead_half_life));
static_assert(offsetof(LookAhead, max_look_ahead) == offsetof(CamrigLookAhead, max_look_ahead));

/// A number that may be left unset.
struct Optional {
    using C = CamrigOptional;

    /// Whether `value` counts.
    bool is_set{};
    /// The number, if it is set.
    float value{};

    /// Unset.
    constexpr Optional() = default;
    constexpr Optional(std::nullopt_t) {}
    /// Set to a number.
    template <class N, detail::If<std::is_convertible_v<N, float>> = 0>
    constexpr Optional(N number) : is_set(true), value(static_cast<float>(number)) {}
};
static_assert(detail::is_twin<Optional>);
static_assert(offsetof(Optional, is_set) == offsetof(CamrigOptional, is_set));
static_assert(offsetof(Optional, value) == offsetof(CamrigOptional, value));

/// A perspective or orthographic lens.
struct Lens {
    using C = CamrigLens;

    /// How depth affects size on screen.
    /// Default: perspective.
    Projection projection;
    /// The vertical field of view of a perspective lens.
    /// Unit: degrees. Default: 60.0. Range: 0.1 to 179.
    float fov_degrees;
    /// Half the height of an orthographic view.
    /// Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
    float ortho_size;
    /// The distance to the near plane. An orthographic one may be zero or negative.
    /// Unit: world units (the default is in metres). Default: 0.1.
    float near_plane;
    /// The distance to the far plane.
    /// Unit: world units (the default is in metres). Default: 1000.0.
    float far_plane;
    /// How far the view is off centre, right and up, in view widths and heights.
    /// Default: (0.0, 0.0). Range: -8 to 8.
    Vec2 shift;
    /// The width over the height of what is seen. Unset, it is the viewport's.
    /// Default: unset. Range: 0.05 to 100.
    Optional aspect;

    /// The defaults, in metres with Y up.
    Lens() { detail::copy(*this, camrig_lens_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<Lens> for_space(Maybe<Space> space = {});
    /// The lens that sees a rectangle of the near plane, as `glFrustum` and `glOrtho` describe it.
    /// `left` must be less than right.
    /// `left` must be finite.
    /// `right` must be finite.
    /// `bottom` must be less than top.
    /// `bottom` must be finite.
    /// `top` must be finite.
    /// `near_plane` must be at least 1e-6 for a perspective lens.
    /// `near_plane` must be finite.
    /// `far_plane` must be beyond near.
    /// `far_plane` must be finite.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Lens> off_center(float left, float right, float bottom, float top, float given_near, float given_far, Projection given_projection);
    /// The radius about the eye that holds the near plane on any screen up to 32:9.
    ///
    /// An orthographic near plane is as large as the view, so there it reaches only its centre.
    /// Errors: OUT_OF_RANGE.
    Result<float> probe_radius() const;
};
static_assert(detail::is_twin<Lens>);
static_assert(offsetof(Lens, projection) == offsetof(CamrigLens, projection));
static_assert(offsetof(Lens, fov_degrees) == offsetof(CamrigLens, fov_degrees));
static_assert(offsetof(Lens, ortho_size) == offsetof(CamrigLens, ortho_size));
static_assert(offsetof(Lens, near_plane) == offsetof(CamrigLens, near_plane));
static_assert(offsetof(Lens, far_plane) == offsetof(CamrigLens, far_plane));
static_assert(offsetof(Lens, shift) == offsetof(CamrigLens, shift));
static_assert(offsetof(Lens, aspect) == offsetof(CamrigLens, aspect));

/// The tuning of an `Aim` camera. Places and sizes are shares of the view's width and height.
struct AimSettings {
    using C = CamrigAimSettings;

    /// The host's coordinate system.
    Space space;
    /// The point to aim at, from the target, as (right, up, back) of the world.
    /// Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
    Vec3 offset;
    /// Where on screen the target belongs, from the top left.
    /// Default: (0.5, 0.5). Range: 0 to 1.
    Vec2 screen_anchor;
    /// The zone about the anchor in which the target moves without turning the camera.
    /// Default: (0.1, 0.1). Range: 0 to 1.
    Vec2 dead_zone;
    /// The zone about the anchor that the target never leaves.
    /// Default: (0.8, 0.6). Range: 0 to 1.
    Vec2 hard_limit;
    /// The half-life of bringing the target back to the dead zone.
    /// Unit: seconds. Default: 0.1. Range: 0 to 100.
    float half_life;
    /// The shape of the rig's smoothing.
    /// Default: spring.
    Smoothing smoothing;
    /// How far the aim leads a moving target.
    LookAhead look_ahead;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    AimSettings() { detail::copy(*this, camrig_aim_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<AimSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_aim_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_aim_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_aim_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_aim_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_aim_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_aim_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<AimSettings>);
static_assert(offsetof(AimSettings, space) == offsetof(CamrigAimSettings, space));
static_assert(offsetof(AimSettings, offset) == offsetof(CamrigAimSettings, offset));
static_assert(offsetof(AimSettings, screen_anchor) == offsetof(CamrigAimSettings, screen_anchor));
static_assert(offsetof(AimSettings, dead_zone) == offsetof(CamrigAimSettings, dead_zone));
static_assert(offsetof(AimSettings, hard_limit) == offsetof(CamrigAimSettings, hard_limit));
static_assert(offsetof(AimSettings, half_life) == offsetof(CamrigAimSettings, half_life));
static_assert(offsetof(AimSettings, smoothing) == offsetof(CamrigAimSettings, smoothing));
static_assert(offsetof(AimSettings, look_ahead) == offsetof(CamrigAimSettings, look_ahead));
static_assert(offsetof(AimSettings, lens) == offsetof(CamrigAimSettings, lens));

/// A direction of view with no roll.
struct Angles {
    using C = CamrigAngles;

    /// Degrees about the up axis. Positive turns left.
    float yaw{};
    /// Degrees above the horizon. Negative looks down.
    float pitch{};
};
static_assert(detail::is_twin<Angles>);
static_assert(offsetof(Angles, yaw) == offsetof(CamrigAngles, yaw));
static_assert(offsetof(Angles, pitch) == offsetof(CamrigAngles, pitch));

/// Where a spring arm ended up.
struct ArmPose {
    using C = CamrigArmPose;

    /// The pivot, drawn toward the anchor if a wall was in the way.
    Vec3 pivot{};
    /// The end of the arm.
    Vec3 eye{};
    /// The distance from pivot to eye.
    float length{};
    /// Whether the probe overlapped something from the start. The eye is then on the anchor.
    bool started_inside{};
};
static_assert(detail::is_twin<ArmPose>);
static_assert(offsetof(ArmPose, pivot) == offsetof(CamrigArmPose, pivot));
static_assert(offsetof(ArmPose, eye) == offsetof(CamrigArmPose, eye));
static_assert(offsetof(ArmPose, length) == offsetof(CamrigArmPose, length));
static_assert(offsetof(ArmPose, started_inside) == offsetof(CamrigArmPose, started_inside));

/// How one camera gives way to another.
struct Blend {
    using C = CamrigBlend;

    /// How long it takes. 0 is a cut.
    /// Unit: seconds. Default: 1.0. Range: 0 to 100.
    float blend_seconds;
    /// Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
    /// Default: sine.
    Easing easing;
    /// The way that the eye takes.
    /// Default: arc.
    BlendPath path;

    /// The defaults, in metres with Y up.
    Blend() { detail::copy(*this, camrig_blend_default()); }
    Blend(float new_blend_seconds, Easing new_easing, BlendPath new_path) : blend_seconds(new_blend_seconds), easing(new_easing), path(new_path) {}
};
static_assert(detail::is_twin<Blend>);
static_assert(offsetof(Blend, blend_seconds) == offsetof(CamrigBlend, blend_seconds));
static_assert(offsetof(Blend, easing) == offsetof(CamrigBlend, easing));
static_assert(offsetof(Blend, path) == offsetof(CamrigBlend, path));

/// An axis-aligned box around something to cull.
struct BoundingBox {
    using C = CamrigBoundingBox;

    /// Its lowest corner.
    Vec3 min{};
    /// Its highest corner.
    Vec3 max{};
};
static_assert(detail::is_twin<BoundingBox>);
static_assert(offsetof(BoundingBox, min) == offsetof(CamrigBoundingBox, min));
static_assert(offsetof(BoundingBox, max) == offsetof(CamrigBoundingBox, max));

/// A sphere around something to cull.
struct BoundingSphere {
    using C = CamrigBoundingSphere;

    /// Its centre.
    Vec3 center{};
    /// Its radius.
    float radius{};
};
static_assert(detail::is_twin<BoundingSphere>);
static_assert(offsetof(BoundingSphere, center) == offsetof(CamrigBoundingSphere, center));
static_assert(offsetof(BoundingSphere, radius) == offsetof(CamrigBoundingSphere, radius));

/// An upright rectangle.
struct Rect {
    using C = CamrigRect;

    /// Its least x.
    float x{};
    /// Its least y: the top, on a screen.
    float y{};
    /// Its width.
    float width{};
    /// Its height.
    float height{};
};
static_assert(detail::is_twin<Rect>);
static_assert(offsetof(Rect, x) == offsetof(CamrigRect, x));
static_assert(offsetof(Rect, y) == offsetof(CamrigRect, y));
static_assert(offsetof(Rect, width) == offsetof(CamrigRect, width));
static_assert(offsetof(Rect, height) == offsetof(CamrigRect, height));

/// The rectangle that a 2D view stays inside, or a moment of the change from one to another.
///
/// Along an axis on which it is smaller than the view, it is centred.
struct Bounds {
    using C = CamrigBounds;

    /// The room.
    Rect room{};
    /// The room that the view is leaving. `Rooms` draws it along behind the target.
    Rect previous{};
    /// How far the change has gone, from 0 to 1.
    float progress{};

    /// One room that does not change.
    /// `room` must be finite, with no negative size.
    /// Errors: OUT_OF_RANGE.
    static Result<Bounds> create(Rect given_room);
    /// The camera moved as little as keeps its view inside, at any zoom and rotation.
    ///
    /// This is the last word, after a blend or shake. During a change, either room will do.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> confine(const Camera2d &camera, Vec2 viewport) const;
    /// `confine`, and carried from the previous room to the new one: for a rig of your own.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> guide(const Camera2d &camera, Vec2 viewport) const;
};
static_assert(detail::is_twin<Bounds>);
static_assert(offsetof(Bounds, room) == offsetof(CamrigBounds, room));
static_assert(offsetof(Bounds, previous) == offsetof(CamrigBounds, previous));
static_assert(offsetof(Bounds, progress) == offsetof(CamrigBounds, progress));

/// A box in the world that a 3D camera stays inside.
struct BoxBounds {
    using C = CamrigBoxBounds;

    /// Whether the box from `bounds_min` to `bounds_max` applies.
    /// Default: false.
    bool has_bounds;
    /// The box's lowest corner, in the world.
    /// Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).
    Vec3 bounds_min;
    /// The box's highest corner, in the world.
    /// Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
    Vec3 bounds_max;

    /// The defaults, in metres with Y up.
    BoxBounds() { detail::copy(*this, camrig_box_bounds_default()); }
    BoxBounds(bool new_has_bounds, Vec3 new_bounds_min, Vec3 new_bounds_max) : has_bounds(new_has_bounds), bounds_min(new_bounds_min), bounds_max(new_bounds_max) {}

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<BoxBounds> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<BoxBounds>);
static_assert(offsetof(BoxBounds, has_bounds) == offsetof(CamrigBoxBounds, has_bounds));
static_assert(offsetof(BoxBounds, bounds_min) == offsetof(CamrigBoxBounds, bounds_min));
static_assert(offsetof(BoxBounds, bounds_max) == offsetof(CamrigBoxBounds, bounds_max));

/// A rotation, as a quaternion of length 1.
struct Quat {
    using C = CamrigQuat;

    /// The axis's x, times the sine of half the angle.
    float x{};
    /// The axis's y, times the sine of half the angle.
    float y{};
    /// The axis's z, times the sine of half the angle.
    float z{};
    /// The cosine of half the angle.
    float w{};

    constexpr Quat() = default;
    constexpr Quat(float new_x, float new_y, float new_z, float new_w) : x(new_x), y(new_y), z(new_z), w(new_w) {}
    /// From a host's type, by the names of its parts.
    template <class V, detail::IfVector<V, 4> = 0>
    constexpr Quat(const V &other) : x(static_cast<float>(detail::read_x(other, 0))), y(static_cast<float>(detail::read_y(other, 0))), z(static_cast<float>(detail::read_z(other, 0))), w(static_cast<float>(detail::read_w(other, 0))) {}
    /// To a host's type.
    template <class V, detail::IfVector<V, 4> = 0> V as() const { return detail::make_vector<V>(x, y, z, w); }
    template <class V, detail::IfVector<V, 4> = 0> operator V() const { return as<V>(); }
};
static_assert(detail::is_twin<Quat>);
static_assert(offsetof(Quat, x) == offsetof(CamrigQuat, x));
static_assert(offsetof(Quat, y) == offsetof(CamrigQuat, y));
static_assert(offsetof(Quat, z) == offsetof(CamrigQuat, z));
static_assert(offsetof(Quat, w) == offsetof(CamrigQuat, w));

/// A pose and a lens, in the host's space.
struct Camera {
    using C = CamrigCamera;

    /// The eye.
    Vec3 position{};
    /// The turn from looking forward, as a quaternion x, y, z, w.
    Quat rotation{};
    /// The point that the shot is about.
    Vec3 focus{};
    /// A point known to be clear of walls, from which later collision starts.
    Vec3 anchor{};
    /// The lens.
    Lens lens{};
    /// The host's coordinate system.
    Space space{};
    /// Whether the collision probe overlapped something from the start, so that no place was clear.
    bool started_inside{};

    /// A camera from its pose. It focuses one metre ahead.
    /// `position` must be finite.
    /// `rotation` must be finite and not zero.
    /// `lens` must keep to the ranges that its fields state.
    /// `space` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Camera> create(Vec3 given_position, Quat given_rotation, Maybe<Lens> given_lens = {}, Maybe<Space> given_space = {});
    /// A camera at `eye` that faces `target`, in the default space.
    /// `eye` must be finite.
    /// `target` must be finite.
    /// `lens` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Camera> look_at(Vec3 eye, Vec3 target, Maybe<Lens> given_lens = {});
    /// A camera at `eye` that faces `target`. `up` is the space's unless given.
    ///
    /// Looking along `up` keeps right to the right. With `target` on the eye it looks forward.
    /// `eye` must be finite.
    /// `target` must be finite.
    /// `up` must be finite.
    /// `up` must not be zero.
    /// `lens` must keep to the ranges that its fields state.
    /// `space` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Camera> look_at_with(Vec3 eye, Vec3 target, Maybe<Vec3> up = {}, Maybe<Lens> given_lens = {}, Maybe<Space> given_space = {});
    /// An orthographic camera 10 m behind the origin that sees 100 m, for sprites on a plane.
    /// `space` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Camera> flat(Maybe<Space> given_space = {});
    /// This camera, turned to face `target`. `up` is the space's unless given.
    ///
    /// Where that leaves a choice (along `up`, or `target` on the eye) it keeps its orientation.
    /// `target` must be finite.
    /// `up` must be finite.
    /// `up` must not be zero.
    /// Errors: OUT_OF_RANGE.
    Result<Camera> aimed_at(Vec3 target, Maybe<Vec3> up = {}) const;
    /// The direction of view.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> forward() const;
    /// The direction of the screen's right.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> right() const;
    /// The direction of the screen's top.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> up() const;
    /// The yaw and pitch of the view. Straight up or down, the screen's top tells the yaw.
    /// Errors: OUT_OF_RANGE.
    Result<Angles> angles() const;
    /// The view through a viewport of this size in pixels, with depth from 0 to 1.
    /// `width` must be at least 0.01 pixels: the viewport is empty.
    /// `width` must be finite.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<View> view(float width, float height) const;
    /// The view through a viewport of this size in pixels. An empty one is an error.
    /// `width` must be at least 0.01 pixels: the viewport is empty.
    /// `width` must be finite.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// `options` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<View> view_with(float width, float height, Maybe<ViewOptions> options = {}) const;
    /// This camera, moved or zoomed so that the shapes just fit a viewport of this size.
    ///
    /// A point is a sphere of radius 0. With no shapes it stays as it is.
    /// `spheres` and boxes are too large to frame with this lens.
    /// `spheres` and boxes must be ahead of the eye to zoom to.
    /// `spheres` must be finite, with no negative radius.
    /// `boxes` must be finite, with min not above max.
    /// `framing` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> framed(Span<const BoundingSphere> spheres, Span<const BoundingBox> boxes, Vec2 viewport, Maybe<Framing> framing = {}) const;
};
static_assert(detail::is_twin<Camera>);
static_assert(offsetof(Camera, position) == offsetof(CamrigCamera, position));
static_assert(offsetof(Camera, rotation) == offsetof(CamrigCamera, rotation));
static_assert(offsetof(Camera, focus) == offsetof(CamrigCamera, focus));
static_assert(offsetof(Camera, anchor) == offsetof(CamrigCamera, anchor));
static_assert(offsetof(Camera, lens) == offsetof(CamrigCamera, lens));
static_assert(offsetof(Camera, space) == offsetof(CamrigCamera, space));
static_assert(offsetof(Camera, started_inside) == offsetof(CamrigCamera, started_inside));

/// So many pixels for so many world units. A ratio stays exact where 1/24 would not.
struct Scale {
    using C = CamrigScale;

    /// A length on screen.
    float pixels{};
    /// The same length in the world.
    float units{};
};
static_assert(detail::is_twin<Scale>);
static_assert(offsetof(Scale, pixels) == offsetof(CamrigScale, pixels));
static_assert(offsetof(Scale, units) == offsetof(CamrigScale, units));

/// A centre, a scale and a rotation in a 2D world.
struct Camera2d {
    using C = CamrigCamera2d;

    /// The world point in the middle of the viewport.
    Vec2 center{};
    /// How large the world is drawn.
    Scale scale{};
    /// The camera's turn from +X toward +Y: clockwise when Y is down.
    float rotation_degrees{};
    /// Whether the world's Y points up the screen.
    bool y_up{};
    /// Whether the rig's targets did not all fit, even at its zoom limit.
    bool targets_cut_off{};

    /// An upright camera in a world with Y down.
    /// `center` must be finite.
    /// `units_per_pixel` must be finite and above 0.
    /// Errors: OUT_OF_RANGE.
    static Result<Camera2d> create(Vec2 given_center, float units_per_pixel);
    /// The same from the inverse scale, which keeps a whole number exact in fixed point.
    /// `center` must be finite.
    /// `pixels_per_unit` must be finite and above 0.
    /// Errors: OUT_OF_RANGE.
    static Result<Camera2d> from_pixels_per_unit(Vec2 given_center, float pixels_per_unit);
    /// How much of the world one pixel shows. Larger shows more.
    /// Errors: OUT_OF_RANGE.
    Result<float> units_per_pixel() const;
    /// How many pixels one world unit covers. Larger is closer.
    /// Errors: OUT_OF_RANGE.
    Result<float> pixels_per_unit() const;
    /// The transform between the world and a viewport of this size in pixels.
    /// `width` must be at least 0.01 pixels: the viewport is empty.
    /// `width` must be finite.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Canvas> canvas(float width, float height) const;
    /// The transform between the world and a viewport whose top left is `origin`, or else (0, 0).
    /// `width` must be at least 0.01 pixels: the viewport is empty.
    /// `width` must be finite.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// `origin` must be finite.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Canvas> canvas_with(float width, float height, Maybe<Vec2> origin = {}) const;
    /// The orthographic 3D camera that shows the plane z = 0 alike, `height` pixels high.
    ///
    /// With Y down it stands on the -Z side, so that nothing is mirrored.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> to_camera(float height) const;
};
static_assert(detail::is_twin<Camera2d>);
static_assert(offsetof(Camera2d, center) == offsetof(CamrigCamera2d, center));
static_assert(offsetof(Camera2d, scale) == offsetof(CamrigCamera2d, scale));
static_assert(offsetof(Camera2d, rotation_degrees) == offsetof(CamrigCamera2d, rotation_degrees));
static_assert(offsetof(Camera2d, y_up) == offsetof(CamrigCamera2d, y_up));
static_assert(offsetof(Camera2d, targets_cut_off) == offsetof(CamrigCamera2d, targets_cut_off));

/// A 2D camera that shows one rectangle about a target, at any window size.
struct CameraRect {
    using C = CamrigCameraRect;

    /// With the default settings.
    CameraRect() { camrig_camera_rect_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<CameraRect> create(Maybe<CameraRectSettings> settings = {});
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> update(Vec2 target, Vec2 viewport, float dt);
    /// Keeps the view inside these bounds, or frees it.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// The settings in use.
    CameraRectSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const CameraRectSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit CameraRect(detail::Blank) {}
    CamrigCameraRect state{};
};
static_assert(detail::is_twin<CameraRect>);

/// The tuning of a `CameraRect`.
struct CameraRectSettings {
    using C = CamrigCameraRectSettings;

    /// The rectangle's width and height at a zoom of 1.
    /// Unit: world units. Default: (854.0, 480.0). At least 0.01.
    Vec2 size;
    /// How it fills a viewport of another shape. A camera has one scale, so it cannot stretch.
    /// Default: contain.
    FitMode fit_mode;
    /// The magnification: 2 halves the rectangle.
    /// Default: 1.0. Range: 0.01 to 100.
    float zoom;
    /// The camera's turn from +X toward +Y: clockwise when Y is down.
    /// Unit: degrees. Default: 0.0.
    float rotation_degrees;
    /// The rectangle's centre from the target.
    /// Unit: world units. Default: (0.0, 0.0).
    Vec2 offset;
    /// The half-life of following.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    float half_life;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    Smoothing smoothing;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;

    /// The defaults, in metres with Y up.
    CameraRectSettings() { detail::copy(*this, camrig_camera_rect_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_camera_rect_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_camera_rect_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_camera_rect_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_camera_rect_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_camera_rect_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_camera_rect_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<CameraRectSettings>);
static_assert(offsetof(CameraRectSettings, size) == offsetof(CamrigCameraRectSettings, size));
static_assert(offsetof(CameraRectSettings, fit_mode) == offsetof(CamrigCameraRectSettings, fit_mode));
static_assert(offsetof(CameraRectSettings, zoom) == offsetof(CamrigCameraRectSettings, zoom));
static_assert(offsetof(CameraRectSettings, rotation_degrees) == offsetof(CamrigCameraRectSettings, rotation_degrees));
static_assert(offsetof(CameraRectSettings, offset) == offsetof(CamrigCameraRectSettings, offset));
static_assert(offsetof(CameraRectSettings, half_life) == offsetof(CamrigCameraRectSettings, half_life));
static_assert(offsetof(CameraRectSettings, smoothing) == offsetof(CamrigCameraRectSettings, smoothing));
static_assert(offsetof(CameraRectSettings, y_up) == offsetof(CamrigCameraRectSettings, y_up));

/// A 2D camera seen through a viewport. Draw with it, and leave the world itself unscaled.
struct Canvas {
    using C = CamrigCanvas;

    /// The pixel that shows a world point. It may be off screen.
    /// `point` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Vec2> to_screen(Vec2 point) const;
    /// The world point under a pixel.
    /// `pixel` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Vec2> to_world(Vec2 pixel) const;
    /// The smallest upright rectangle of the world that holds all that is on screen.
    Rect visible_rect() const;
    /// The canvas of a layer that scrolls at this share of the camera's pace: 0.5 is parallax.
    /// `scroll` must be finite, and keep the layer in range.
    /// Errors: OUT_OF_RANGE.
    Result<Canvas> layer(Vec2 scroll) const;
    /// The canvas of an interface or a backdrop: its units are pixels from the viewport's top left.
    Canvas screen_layer() const;
    /// The 2x3 matrix from the world to pixels.
    Affine transform() const;
    /// The 2x3 matrix from pixels to the world.
    Affine inverse_transform() const;
    /// The 4x4 matrix from the world to pixels. It leaves z alone.
    Mat4 matrix() const;

  private:
    friend struct detail::Blank;
    explicit Canvas(detail::Blank) {}
    CamrigCanvas state{};
};
static_assert(detail::is_twin<Canvas>);

/// How shadow cascades divide a view.
struct CascadeSettings {
    using C = CamrigCascadeSettings;

    /// How many cascades there are.
    /// Default: 4. Range: 1 to 4.
    std::uint32_t count;
    /// How far from the eye shadows fall.
    /// Unit: world units (the default is in metres). Default: 100.0. At least 0.001.
    float shadow_distance;
    /// How far toward the sun, beyond a cascade, things still cast into it.
    /// Unit: world units (the default is in metres). Default: 200.0. At least 0.
    float caster_distance;
    /// The spacing of a perspective view's splits: 0 is even, 1 makes each a quarter of the next.
    /// Default: 0.8. Range: 0 to 1.
    float split_bias;
    /// The width and height of each shadow map.
    /// Unit: pixels. Default: 2048. Range: 16 to 16384.
    std::uint32_t map_size;

    /// The defaults, in metres with Y up.
    CascadeSettings() { detail::copy(*this, camrig_cascade_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<CascadeSettings> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<CascadeSettings>);
static_assert(offsetof(CascadeSettings, count) == offsetof(CamrigCascadeSettings, count));
static_assert(offsetof(CascadeSettings, shadow_distance) == offsetof(CamrigCascadeSettings, shadow_distance));
static_assert(offsetof(CascadeSettings, caster_distance) == offsetof(CamrigCascadeSettings, caster_distance));
static_assert(offsetof(CascadeSettings, split_bias) == offsetof(CamrigCascadeSettings, split_bias));
static_assert(offsetof(CascadeSettings, map_size) == offsetof(CamrigCascadeSettings, map_size));

/// A 4x4 matrix. It is `f32` in both scalars, since Q16.16 cannot hold a projection.
struct Mat4 {
    using C = CamrigMat4;

    /// The four columns.
    float columns[4][4]{};

    constexpr Mat4() = default;
    /// From a host's matrix of sixteen floats.
    template <class M, detail::IfMatrix<M> = 0> Mat4(const M &other) { detail::copy(*this, other); }
    /// The same sixteen floats as a host's type: columns for column vectors, or rows for row vectors.
    template <class M> M as() const {
        M matrix;
        detail::copy(matrix, *this);
        return matrix;
    }
    template <class M, detail::IfMatrix<M> = 0> operator M() const { return as<M>(); }
    /// The sixteen floats, column by column.
    const float *data() const { return &columns[0][0]; }
};
static_assert(detail::is_twin<Mat4>);
static_assert(offsetof(Mat4, columns) == offsetof(CamrigMat4, columns));

/// Up to four shadow cascades. A point uses the first whose split is beyond its distance from the eye.
struct Cascades {
    using C = CamrigCascades;

    /// How many are in use. The other entries are zero.
    std::uint32_t count{};
    /// From the world to each shadow map's clip space, in the view's conventions.
    Mat4 matrices[4]{};
    /// The radial distance from the eye at which each ends.
    float splits[4]{};
    /// The size of each map's texel in the world, to scale a bias by.
    float texel_sizes[4]{};
};
static_assert(detail::is_twin<Cascades>);
static_assert(offsetof(Cascades, count) == offsetof(CamrigCascades, count));
static_assert(offsetof(Cascades, matrices) == offsetof(CamrigCascades, matrices));
static_assert(offsetof(Cascades, splits) == offsetof(CamrigCascades, splits));
static_assert(offsetof(Cascades, texel_sizes) == offsetof(CamrigCascades, texel_sizes));

/// A square of a grid whose cell (0, 0) has its least corner on the origin.
struct Cell {
    using C = CamrigCell;

    /// The index along X.
    std::int32_t column{};
    /// The index along the other level axis: Z, or Y where Z is up.
    std::int32_t row{};
};
static_assert(detail::is_twin<Cell>);
static_assert(offsetof(Cell, column) == offsetof(CamrigCell, column));
static_assert(offsetof(Cell, row) == offsetof(CamrigCell, row));

/// The last stage of a frame: it keeps any camera in bounds and its near plane out of walls.
///
/// It sweeps from the camera's anchor to its eye. Where bounds and a wall disagree, the wall wins.
struct Confiner {
    using C = CamrigConfiner;

    /// With the default settings.
    Confiner() { camrig_confiner_init(&state, nullptr); }

    /// A confiner with no history.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Confiner> create(Maybe<ConfinerSettings> settings = {});
    /// The camera, moved only if it must be or is still easing back, after `dt` more seconds.
    ///
    /// `obstacles` must leave out the followed body.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, CONFLICT, OUT_OF_RANGE.
    Result<Camera> update(const Camera &camera, float dt, const Obstacles &obstacles = {});
    /// The settings in use.
    ConfinerSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const ConfinerSettings &settings);
    /// Drops the history, so that the next update takes all the room there is.
    void cut();
    /// Moves the bounds with an origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether it has stopped easing out.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Confiner(detail::Blank) {}
    CamrigConfiner state{};
};
static_assert(detail::is_twin<Confiner>);

/// The tuning of a `Confiner`.
struct ConfinerSettings {
    using C = CamrigConfinerSettings;

    /// The host's coordinate system.
    Space space;
    /// The half-life of easing back out after a collision. Pulling in is instant.
    /// Unit: seconds. Default: 0.1155245. Range: 0 to 100.
    float recovery_half_life;
    /// The shape of that easing.
    /// Default: exponential.
    Smoothing smoothing;
    /// The largest probe. A near plane too wide for it is drawn in, and one beyond it meets no walls.
    /// Unit: world units (the default is in metres). Default: 1.0. At least 0.
    float max_probe_radius;
    /// The box that the eye stays inside.
    BoxBounds bounds;

    /// The defaults, in metres with Y up.
    ConfinerSettings() { detail::copy(*this, camrig_confiner_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<ConfinerSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_confiner_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_confiner_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_confiner_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_confiner_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_confiner_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_confiner_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<ConfinerSettings>);
static_assert(offsetof(ConfinerSettings, space) == offsetof(CamrigConfinerSettings, space));
static_assert(offsetof(ConfinerSettings, recovery_half_life) == offsetof(CamrigConfinerSettings, recovery_half_life));
static_assert(offsetof(ConfinerSettings, smoothing) == offsetof(CamrigConfinerSettings, smoothing));
static_assert(offsetof(ConfinerSettings, max_probe_radius) == offsetof(CamrigConfinerSettings, max_probe_radius));
static_assert(offsetof(ConfinerSettings, bounds) == offsetof(CamrigConfinerSettings, bounds));

/// The rigs' smoothing, for a number of your own.
struct Damper {
    using C = CamrigDamper;

    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<Damper> create(float half_life);
    /// A critically damped spring that, from rest, halves a gap in `half_life` seconds.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<Damper> spring(float half_life);
    /// The smoothed number after `dt` more seconds. The first update starts on the goal.
    /// `goal` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<float> update(float goal, float dt);
    /// Drops the history, so that the next update starts on its goal.
    void cut();
    /// Carries the history along with a goal that jumped by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(float shift);
    /// Whether the number has reached its goal.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Damper(detail::Blank) {}
    CamrigDamper state{};
};
static_assert(detail::is_twin<Damper>);

/// Shows the best of up to 16 cameras, and blends when that changes.
///
/// It owns no rigs. A camera is known by its place in the list that each update takes.
struct Director {
    using C = CamrigDirector;

    /// With the default settings.
    Director() { camrig_director_init(&state, nullptr); }

    /// A director whose cameras are all active with priority 0, so that the first is the best.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Director> create(Maybe<DirectorSettings> settings = {});
    /// The camera to show after `dt` more seconds. Update every rig first: both ends stay live.
    /// `cameras` must number at most 16.
    /// `cameras` must hold one that is active.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, FULL, NOT_FOUND, OUT_OF_RANGE.
    Result<Camera> update(Span<const Camera> cameras, float dt);
    /// `update` for 2D cameras.
    /// `cameras` must number at most 16.
    /// `cameras` must hold one that is active.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, FULL, NOT_FOUND, OUT_OF_RANGE.
    Result<Camera2d> update_2d(Span<const Camera2d> cameras, float dt);
    /// Lets a camera be chosen, and makes it win any tie of priority.
    /// `camera` must be from 0 to 15.
    /// Errors: OUT_OF_RANGE.
    Result<void> activate(std::uint32_t camera);
    /// Keeps a camera from being chosen until it is activated. With none active, the live one stays.
    /// `camera` must be from 0 to 15.
    /// Errors: OUT_OF_RANGE.
    Result<void> deactivate(std::uint32_t camera);
    /// Sets a camera's priority. The highest goes live.
    /// `camera` must be from 0 to 15.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_priority(std::uint32_t camera, std::int32_t priority);
    /// Gives a pair of cameras a blend of its own; none stands for any camera. Up to 16 pairs.
    ///
    /// The exact pair wins, then the one that names the destination, then the source.
    /// `source` must be from 0 to 15.
    /// `destination` must be from 0 to 15.
    /// `blend` has no room: 16 pairs have their own.
    /// `blend` must keep to the ranges that its fields state.
    /// Errors: FULL, NOT_FOUND, OUT_OF_RANGE.
    Result<void> set_blend(Maybe<std::uint32_t> source, Maybe<std::uint32_t> destination, const Blend &blend);
    /// The camera that is shown, or being blended to. None before the first update.
    std::optional<std::uint32_t> live() const;
    /// How far the running blend has gone, from 0 to 1. None if there is no blend.
    std::optional<float> blend_weight() const;
    /// What happened in the last update.
    DirectorEvents events() const;
    /// The settings in use.
    DirectorSettings settings() const;
    /// Changes the settings. A running blend carries on as it was.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const DirectorSettings &settings);
    /// Makes the next update cut to the best camera, with no blend, delay or hold.
    void cut();
    /// Follows a teleport or a move of the origin that added `shift` to every camera. 2D uses x and y.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether no blend is running and no camera is waiting.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Director(detail::Blank) {}
    CamrigDirector state{};
};
static_assert(detail::is_twin<Director>);

/// What happened in the last update.
struct DirectorEvents {
    using C = CamrigDirectorEvents;

    /// Whether a blend started.
    bool started{};
    /// Whether a blend reached its end.
    bool finished{};
    /// Whether the view jumped, so that what depends on the last frame should be dropped.
    bool cut{};
};
static_assert(detail::is_twin<DirectorEvents>);
static_assert(offsetof(DirectorEvents, started) == offsetof(CamrigDirectorEvents, started));
static_assert(offsetof(DirectorEvents, finished) == offsetof(CamrigDirectorEvents, finished));
static_assert(offsetof(DirectorEvents, cut) == offsetof(CamrigDirectorEvents, cut));

/// The tuning of a `Director`.
struct DirectorSettings {
    using C = CamrigDirectorSettings;

    /// The blend between any two cameras that have none of their own.
    Blend blend;
    /// How long a camera must stay the best before it goes live.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    float activation_delay;
    /// How long a camera stays live before another may take over.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    float min_hold;

    /// The defaults, in metres with Y up.
    DirectorSettings() { detail::copy(*this, camrig_director_settings_default()); }
    DirectorSettings(Blend new_blend, float new_activation_delay, float new_min_hold) : blend(new_blend), activation_delay(new_activation_delay), min_hold(new_min_hold) {}

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_director_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_director_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_director_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_director_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_director_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_director_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<DirectorSettings>);
static_assert(offsetof(DirectorSettings, blend) == offsetof(CamrigDirectorSettings, blend));
static_assert(offsetof(DirectorSettings, activation_delay) == offsetof(CamrigDirectorSettings, activation_delay));
static_assert(offsetof(DirectorSettings, min_hold) == offsetof(CamrigDirectorSettings, min_hold));

/// The line between two players' parts of the screen.
struct Divider {
    using C = CamrigDivider;

    /// A pixel on it.
    Vec2 point{};
    /// Its normal on screen, with length 1. It points into the second player's part.
    Vec2 normal{};
    /// How many pixels apart the two cameras are. At 0 they are merged: draw one picture, and no line.
    float gap{};
};
static_assert(detail::is_twin<Divider>);
static_assert(offsetof(Divider, point) == offsetof(CamrigDivider, point));
static_assert(offsetof(Divider, normal) == offsetof(CamrigDivider, normal));
static_assert(offsetof(Divider, gap) == offsetof(CamrigDivider, gap));

/// A first-person camera. It is never behind the feet; only its height is eased.
struct FirstPerson {
    using C = CamrigFirstPerson;

    /// With the default settings.
    FirstPerson() { camrig_first_person_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<FirstPerson> create(Maybe<FirstPersonSettings> settings = {});
    /// The camera above `target`, the character's feet, after `dt` more seconds.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Camera> update(Vec3 target, float dt);
    /// Turns by a mouse movement in pixels: x right, y down.
    /// `dx` must be finite.
    /// `dy` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> look(float dx, float dy);
    /// Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> stick(float x, float y, float dt);
    /// Sets yaw and pitch at once, in degrees.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(float yaw, float pitch);
    /// Eases to a yaw and a pitch in degrees, the short way round, unless the player turns.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> turn_to(float yaw, float pitch);
    /// Eases down to the crouching height, or back up.
    void set_crouching(bool crouching);
    /// Eases to a magnification from 0.1 to 100. The mouse then moves the picture as far as before.
    /// `zoom` must be from 0.1 to 100.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_zoom(float zoom);
    /// Kicks the view by these degrees. It eases back, and the aim stays where it was.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> recoil(float yaw, float pitch);
    /// The aim's yaw in degrees, without recoil. Positive is left.
    float yaw() const;
    /// The aim's pitch in degrees, without recoil. Negative looks down.
    float pitch() const;
    /// The level direction ahead, to steer the character by.
    Vec3 forward() const;
    /// The level direction to the right, to steer the character by.
    Vec3 right() const;
    /// The settings in use.
    FirstPersonSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const FirstPersonSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit FirstPerson(detail::Blank) {}
    CamrigFirstPerson state{};
};
static_assert(detail::is_twin<FirstPerson>);

/// How a player turns a camera.
struct LookSettings {
    using C = CamrigLookSettings;

    /// The turn for mouse movement across and down.
    /// Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.
    Vec2 mouse_sensitivity;
    /// Whether moving the mouse down looks up.
    /// Default: false.
    bool invert_mouse_y;
    /// The turn with the stick fully across and fully up.
    /// Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.
    Vec2 stick_speed;
    /// The share of the stick's travel, about its centre, that does nothing.
    /// Default: 0.15. Range: 0 to 0.95.
    float stick_dead_zone;
    /// How long a pushed stick takes to reach its speed.
    /// Unit: seconds. Default: 0.0. Range: 0 to 10.
    float stick_ramp;
    /// Whether pushing the stick right turns left.
    /// Default: false.
    bool invert_stick_x;
    /// Whether pushing the stick up looks down.
    /// Default: false.
    bool invert_stick_y;
    /// The half-life of an eased turn. The player's own turning is never smoothed.
    /// Unit: seconds. Default: 0.15. Range: 0 to 100.
    float turn_half_life;

    /// The defaults, in metres with Y up.
    LookSettings() { detail::copy(*this, camrig_look_settings_default()); }
};
static_assert(detail::is_twin<LookSettings>);
static_assert(offsetof(LookSettings, mouse_sensitivity) == offsetof(CamrigLookSettings, mouse_sensitivity));
static_assert(offsetof(LookSettings, invert_mouse_y) == offsetof(CamrigLookSettings, invert_mouse_y));
static_assert(offsetof(LookSettings, stick_speed) == offsetof(CamrigLookSettings, stick_speed));
static_assert(offsetof(LookSettings, stick_dead_zone) == offsetof(CamrigLookSettings, stick_dead_zone));
static_assert(offsetof(LookSettings, stick_ramp) == offsetof(CamrigLookSettings, stick_ramp));
static_assert(offsetof(LookSettings, invert_stick_x) == offsetof(CamrigLookSettings, invert_stick_x));
static_assert(offsetof(LookSettings, invert_stick_y) == offsetof(CamrigLookSettings, invert_stick_y));
static_assert(offsetof(LookSettings, turn_half_life) == offsetof(CamrigLookSettings, turn_half_life));

/// The tuning of a `FirstPerson` camera.
struct FirstPersonSettings {
    using C = CamrigFirstPersonSettings;

    /// The host's coordinate system.
    Space space;
    /// The eye's height above the feet when standing.
    /// Unit: world units (the default is in metres). Default: 1.65.
    float eye_height;
    /// The eye's height above the feet when crouching.
    /// Unit: world units (the default is in metres). Default: 1.0.
    float crouch_height;
    /// The half-life of crouching, zooming and recovering from recoil.
    /// Unit: seconds. Default: 0.08. Range: 0 to 100.
    float half_life;
    /// The half-life of following the feet up and down steps.
    /// Unit: seconds. Default: 0.05. Range: 0 to 100.
    float step_half_life;
    /// The most that the eye trails the feet in height, as in a fall.
    /// Unit: world units (the default is in metres). Default: 0.3. At least 0.
    float max_step;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    Smoothing smoothing;
    /// How far the head sways sideways and dips at a brisk walk. Some players feel sick with any.
    /// Unit: world units (the default is in metres). Default: (0.0, 0.0). At least 0.
    Vec2 bob;
    /// The ground covered by one left and one right step.
    /// Unit: world units (the default is in metres). Default: 3.0. At least 0.01.
    float stride;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -89.0. Range: -90 to 90.
    float min_pitch;
    /// The highest pitch: how far the camera may look up.
    /// Unit: degrees. Default: 89.0. Range: -90 to 90.
    float max_pitch;
    /// How the player turns the camera. Turning slows as the view zooms in.
    LookSettings look;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    FirstPersonSettings() { detail::copy(*this, camrig_first_person_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<FirstPersonSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_first_person_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_first_person_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_first_person_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_first_person_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_first_person_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_first_person_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<FirstPersonSettings>);
static_assert(offsetof(FirstPersonSettings, space) == offsetof(CamrigFirstPersonSettings, space));
static_assert(offsetof(FirstPersonSettings, eye_height) == offsetof(CamrigFirstPersonSettings, eye_height));
static_assert(offsetof(FirstPersonSettings, crouch_height) == offsetof(CamrigFirstPersonSettings, crouch_height));
static_assert(offsetof(FirstPersonSettings, half_life) == offsetof(CamrigFirstPersonSettings, half_life));
static_assert(offsetof(FirstPersonSettings, step_half_life) == offsetof(CamrigFirstPersonSettings, step_half_life));
static_assert(offsetof(FirstPersonSettings, max_step) == offsetof(CamrigFirstPersonSettings, max_step));
static_assert(offsetof(FirstPersonSettings, smoothing) == offsetof(CamrigFirstPersonSettings, smoothing));
static_assert(offsetof(FirstPersonSettings, bob) == offsetof(CamrigFirstPersonSettings, bob));
static_assert(offsetof(FirstPersonSettings, stride) == offsetof(CamrigFirstPersonSettings, stride));
static_assert(offsetof(FirstPersonSettings, min_pitch) == offsetof(CamrigFirstPersonSettings, min_pitch));
static_assert(offsetof(FirstPersonSettings, max_pitch) == offsetof(CamrigFirstPersonSettings, max_pitch));
static_assert(offsetof(FirstPersonSettings, look) == offsetof(CamrigFirstPersonSettings, look));
static_assert(offsetof(FirstPersonSettings, lens) == offsetof(CamrigFirstPersonSettings, lens));

/// Content centred in a view: a point `p` lands on `axis_scale * p + translation`.
struct Fit {
    using C = CamrigFit;

    /// The uniform scale. When stretching, the lesser of the two.
    float scale{};
    /// What is added after scaling.
    Vec2 translation{};
    /// The part of the view that the content covers. The rest is bars.
    Rect letterbox{};
    /// The scale of each axis. They differ only when stretching.
    Vec2 axis_scale{};
};
static_assert(detail::is_twin<Fit>);
static_assert(offsetof(Fit, scale) == offsetof(CamrigFit, scale));
static_assert(offsetof(Fit, translation) == offsetof(CamrigFit, translation));
static_assert(offsetof(Fit, letterbox) == offsetof(CamrigFit, letterbox));
static_assert(offsetof(Fit, axis_scale) == offsetof(CamrigFit, axis_scale));

/// A third-person camera: it trails a target on an arm that walls push in.
///
/// Following is smoothed, looking is immediate, and collision comes last.
struct Follow {
    using C = CamrigFollow;

    /// With the default settings.
    Follow() { camrig_follow_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Follow> create(Maybe<FollowSettings> settings = {});
    /// Turns after a vehicle with this rotation for `dt` seconds. With no rotation it faces forward.
    /// `rotation` must be finite and not zero.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> chase(Quat rotation, float dt);
    /// Turns after the direction of travel for `dt` seconds, as in a drift.
    /// `velocity` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> chase_velocity(Vec3 velocity, float dt);
    /// Tilts toward a new up direction for `dt` seconds, as on a small planet. Call it each frame.
    /// `up` must be finite.
    /// `up` must not be zero.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_up(Vec3 up, float dt);
    /// The camera after `dt` more seconds of following `target`, the character's feet.
    ///
    /// `obstacles` must leave out the followed body, since the first sweep starts at its chest.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, OUT_OF_RANGE.
    Result<Camera> update(Vec3 target, float dt, const Obstacles &obstacles = {});
    /// `update`, `View::set_camera` and `View::matrices` in one quicker call, for a game that needs
    /// only the view. The matrices are the same to within rounding.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, OUT_OF_RANGE.
    Result<Matrices> update_view(View &view, Vec3 target, float dt, const Obstacles &obstacles = {});
    /// Turns by a mouse movement in pixels: x right, y down.
    /// `dx` must be finite.
    /// `dy` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> look(float dx, float dy);
    /// Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> stick(float x, float y, float dt);
    /// Sets the world yaw and the pitch at once, in degrees.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(float yaw, float pitch);
    /// Eases to a world yaw and a pitch in degrees, the short way round, unless the player turns.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> turn_to(float yaw, float pitch);
    /// Gives the target's own yaw in degrees. The camera rides on it, as a child node would.
    /// `heading` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_heading(float heading);
    /// Gives the yaw in degrees to recentre behind, for a camera that does not ride on the heading.
    /// `facing` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_facing(float facing);
    /// Eases the pivot to a side: 1 is the shoulder of `offset`, -1 the other, 0 between them.
    /// `side` must be from -1 to 1.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_shoulder(float side);
    /// Eases the arm to a multiple of its length, from 0 to 100: 0.4 to aim, 1.2 to sprint.
    /// `scale` must be from 0 to 100.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_arm_scale(float scale);
    /// How far to fade the character out, from 0 to 1, as the eye crowds it.
    float fade() const;
    /// The yaw in degrees about the up direction, above -180 and up to 180. Positive is left.
    float yaw() const;
    /// The pitch in degrees. Negative looks down.
    float pitch() const;
    /// The level direction away from the camera, to steer the character by.
    Vec3 forward() const;
    /// The level direction to the camera's right, to steer the character by.
    Vec3 right() const;
    /// The settings in use.
    FollowSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const FollowSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Follow(detail::Blank) {}
    CamrigFollow state{};
};
static_assert(detail::is_twin<Follow>);

/// A 2D camera that follows a target through a dead zone, within a hard limit and any bounds.
struct Follow2d {
    using C = CamrigFollow2d;

    /// With the default settings.
    Follow2d() { camrig_follow2d_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Follow2d> create(Maybe<Follow2dSettings> settings = {});
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> update(Vec2 target, Vec2 viewport, float dt);
    /// Keeps the view inside these bounds, or frees it. Give it those of `Rooms` each frame.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// Says whether the player stands on something, for `waits_for_landing`.
    void set_grounded(bool grounded);
    /// Looks up the screen, from -1 for fully down to 1 for fully up.
    /// `peek` must be from -1 to 1.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_peek(float peek);
    /// Gives the velocity to look ahead by, in place of the target's own movement.
    /// `velocity` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_velocity(Maybe<Vec2> velocity = {});
    /// The settings in use.
    Follow2dSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const Follow2dSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Follow2d(detail::Blank) {}
    CamrigFollow2d state{};
};
static_assert(detail::is_twin<Follow2d>);

/// The tuning of a `Follow2d` camera. Distances are shares of the view.
struct Follow2dSettings {
    using C = CamrigFollow2dSettings;

    /// How many pixels one world unit covers.
    /// Default: 1.0. Range: 0.001 to 10000.
    float pixels_per_unit;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;
    /// Where on screen the target belongs, from the top left.
    /// Default: (0.5, 0.5). Range: 0 to 1.
    Vec2 screen_anchor;
    /// How far left of the anchor the target goes before the camera moves.
    /// Default: 0.05. Range: 0 to 1.
    float dead_zone_left;
    /// How far right of the anchor the target goes before the camera moves.
    /// Default: 0.05. Range: 0 to 1.
    float dead_zone_right;
    /// How far above the anchor the target goes before the camera moves.
    /// Default: 0.08. Range: 0 to 1.
    float dead_zone_top;
    /// How far below the anchor the target goes before the camera moves.
    /// Default: 0.08. Range: 0 to 1.
    float dead_zone_bottom;
    /// The hard limit: the target comes no nearer than this to the sides, and to the top and bottom.
    /// Default: (0.1, 0.12). Range: 0 to 0.5.
    Vec2 edge_margin;
    /// The half-life of following, across and down.
    /// Unit: seconds. Default: (0.1, 0.12). Range: 0 to 100.
    Vec2 half_life;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    Smoothing smoothing;
    /// How far ahead in time to look. 0 turns it off.
    /// Unit: seconds. Default: 0.0. Range: 0 to 10.
    float look_ahead_seconds;
    /// The farthest to look ahead, across and down.
    /// Default: (0.15, 0.15). Range: 0 to 0.5.
    Vec2 max_look_ahead;
    /// How far the view leads in the direction that the target faces.
    /// Default: 0.0. Range: 0 to 0.5.
    float facing_bias;
    /// How far the target must go back before it counts as facing the other way.
    /// Default: 0.12. Range: 0 to 1.
    float reversal_distance;
    /// How far a full peek looks up or down.
    /// Default: 0.25. Range: 0 to 1.
    float peek_distance;
    /// The half-life of looking ahead, of facing about and of peeking.
    /// Unit: seconds. Default: 0.25. Range: 0.01 to 10.
    float lead_half_life;
    /// Whether a jump is followed only once it lands. A fall below the last ground always is.
    /// Default: false.
    bool waits_for_landing;
    /// The direction from which the camera never scrolls back.
    /// Default: off.
    OneWay one_way;
    /// The world units a second by which the view scrolls by itself. A moving axis ignores the target.
    /// Default: (0.0, 0.0).
    Vec2 auto_scroll;
    /// Whether the camera slows as it nears its bounds, rather than stopping dead.
    /// Default: true.
    bool soft_stop;

    /// The defaults, in metres with Y up.
    Follow2dSettings() { detail::copy(*this, camrig_follow2d_settings_default()); }

    /// The rules of a side-scrolling platformer. Tell the rig when the player is on the ground.
    static Follow2dSettings platformer();

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_follow2d_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_follow2d_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_follow2d_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_follow2d_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_follow2d_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_follow2d_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<Follow2dSettings>);
static_assert(offsetof(Follow2dSettings, pixels_per_unit) == offsetof(CamrigFollow2dSettings, pixels_per_unit));
static_assert(offsetof(Follow2dSettings, y_up) == offsetof(CamrigFollow2dSettings, y_up));
static_assert(offsetof(Follow2dSettings, screen_anchor) == offsetof(CamrigFollow2dSettings, screen_anchor));
static_assert(offsetof(Follow2dSettings, dead_zone_left) == offsetof(CamrigFollow2dSettings, dead_zone_left));
static_assert(offsetof(Follow2dSettings, dead_zone_right) == offsetof(CamrigFollow2dSettings, dead_zone_right));
static_assert(offsetof(Follow2dSettings, dead_zone_top) == offsetof(CamrigFollow2dSettings, dead_zone_top));
static_assert(offsetof(Follow2dSettings, dead_zone_bottom) == offsetof(CamrigFollow2dSettings, dead_zone_bottom));
static_assert(offsetof(Follow2dSettings, edge_margin) == offsetof(CamrigFollow2dSettings, edge_margin));
static_assert(offsetof(Follow2dSettings, half_life) == offsetof(CamrigFollow2dSettings, half_life));
static_assert(offsetof(Follow2dSettings, smoothing) == offsetof(CamrigFollow2dSettings, smoothing));
static_assert(offsetof(Follow2dSettings, look_ahead_seconds) == offsetof(CamrigFollow2dSettings, look_ahead_seconds));
static_assert(offsetof(Follow2dSettings, max_look_ahead) == offsetof(CamrigFollow2dSettings, max_look_ahead));
static_assert(offsetof(Follow2dSettings, facing_bias) == offsetof(CamrigFollow2dSettings, facing_bias));
static_assert(offsetof(Follow2dSettings, reversal_distance) == offsetof(CamrigFollow2dSettings, reversal_distance));
static_assert(offsetof(Follow2dSettings, peek_distance) == offsetof(CamrigFollow2dSettings, peek_distance));
static_assert(offsetof(Follow2dSettings, lead_half_life) == offsetof(CamrigFollow2dSettings, lead_half_life));
static_assert(offsetof(Follow2dSettings, waits_for_landing) == offsetof(CamrigFollow2dSettings, waits_for_landing));
static_assert(offsetof(Follow2dSettings, one_way) == offsetof(CamrigFollow2dSettings, one_way));
static_assert(offsetof(Follow2dSettings, auto_scroll) == offsetof(CamrigFollow2dSettings, auto_scroll));
static_assert(offsetof(Follow2dSettings, soft_stop) == offsetof(CamrigFollow2dSettings, soft_stop));

/// The tuning of a `Follow` camera.
struct FollowSettings {
    using C = CamrigFollowSettings;

    /// The host's coordinate system.
    Space space;
    /// The pivot's place from the target, as (right, up, back) in every space. It turns with yaw.
    /// Unit: world units (the default is in metres). Default: (0.5, 1.6, 0.0).
    Vec3 offset;
    /// The distance from pivot to eye when nothing is in the way.
    /// Unit: world units (the default is in metres). Default: 4.8. At least 0.
    float arm_length;
    /// The half-life of following. A steady target leads by 1.44 times its travel in this time.
    /// Unit: seconds. Default: 0.1155245. Range: 0 to 100.
    float half_life;
    /// Scales that half-life along the camera's level right, up and back.
    /// Default: (1.0, 1.0, 1.0). Range: 0 to 10.
    Vec3 half_life_scale;
    /// The height above the target of a point that is always clear of walls. Sweeps start there.
    /// Unit: world units (the default is in metres). Default: 1.5.
    float chest_height;
    /// How far short of an obstacle the probe stops.
    /// Unit: world units (the default is in metres). Default: 0.5. At least 0.
    float margin;
    /// The radius of the swept sphere; 0 is a ray. Unset, it holds the near plane up to 32:9.
    /// Unit: world units (the default is in metres). Default: unset. At least 0.
    Optional probe_radius;
    /// The half-life of easing back out after a collision. Pulling in is instant.
    /// Unit: seconds. Default: 0.1155245. Range: 0 to 100.
    float recovery_half_life;
    /// How long the arm waits before easing out, so that a fence does not pump it.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    float recovery_hold;
    /// The arm length below which `fade` starts to rise.
    /// Unit: world units (the default is in metres). Default: 1.2. At least 0.001.
    float fade_distance;
    /// The half-life of a change of shoulder or of arm scale, which is always a spring.
    /// Unit: seconds. Default: 0.1. Range: 0 to 100.
    float stance_half_life;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -90.0. Range: -90 to 90.
    float min_pitch;
    /// The highest pitch: how far the camera may look up.
    /// Unit: degrees. Default: 45.0. Range: -90 to 90.
    float max_pitch;
    /// If set, the idle time after which the camera eases round behind the target.
    /// Unit: seconds. Default: unset. Range: 0 to 100.
    Optional recenter_delay;
    /// The pitch that it eases to then.
    /// Unit: degrees. Default: -10.0. Range: -90 to 90.
    float recenter_pitch;
    /// The half-life of turning after a chased vehicle, or to a new up direction.
    /// Unit: seconds. Default: 0.25. Range: 0 to 100.
    float chase_half_life;
    /// Whether the camera rolls and pitches with a chased vehicle.
    /// Default: false.
    bool chase_roll;
    /// The speed below which a chased velocity has no heading.
    /// Unit: world units per second (the default is in metres). Default: 1.0. At least 0.
    float chase_min_speed;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    Smoothing smoothing;
    /// How the player turns the camera.
    LookSettings look;
    /// How far the pivot leads a target that moves over the ground.
    LookAhead look_ahead;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    FollowSettings() { detail::copy(*this, camrig_follow_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<FollowSettings> for_space(Maybe<Space> given_space = {});
    /// A pivot 3 m to the side and 4.3 m up, with a slow stick: for a large creature or a mech.
    /// Errors: OUT_OF_RANGE.
    static Result<FollowSettings> high_shoulder(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_follow_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_follow_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_follow_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_follow_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_follow_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_follow_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<FollowSettings>);
static_assert(offsetof(FollowSettings, space) == offsetof(CamrigFollowSettings, space));
static_assert(offsetof(FollowSettings, offset) == offsetof(CamrigFollowSettings, offset));
static_assert(offsetof(FollowSettings, arm_length) == offsetof(CamrigFollowSettings, arm_length));
static_assert(offsetof(FollowSettings, half_life) == offsetof(CamrigFollowSettings, half_life));
static_assert(offsetof(FollowSettings, half_life_scale) == offsetof(CamrigFollowSettings, half_life_scale));
static_assert(offsetof(FollowSettings, chest_height) == offsetof(CamrigFollowSettings, chest_height));
static_assert(offsetof(FollowSettings, margin) == offsetof(CamrigFollowSettings, margin));
static_assert(offsetof(FollowSettings, probe_radius) == offsetof(CamrigFollowSettings, probe_radius));
static_assert(offsetof(FollowSettings, recovery_half_life) == offsetof(CamrigFollowSettings, recovery_half_life));
static_assert(offsetof(FollowSettings, recovery_hold) == offsetof(CamrigFollowSettings, recovery_hold));
static_assert(offsetof(FollowSettings, fade_distance) == offsetof(CamrigFollowSettings, fade_distance));
static_assert(offsetof(FollowSettings, stance_half_life) == offsetof(CamrigFollowSettings, stance_half_life));
static_assert(offsetof(FollowSettings, min_pitch) == offsetof(CamrigFollowSettings, min_pitch));
static_assert(offsetof(FollowSettings, max_pitch) == offsetof(CamrigFollowSettings, max_pitch));
static_assert(offsetof(FollowSettings, recenter_delay) == offsetof(CamrigFollowSettings, recenter_delay));
static_assert(offsetof(FollowSettings, recenter_pitch) == offsetof(CamrigFollowSettings, recenter_pitch));
static_assert(offsetof(FollowSettings, chase_half_life) == offsetof(CamrigFollowSettings, chase_half_life));
static_assert(offsetof(FollowSettings, chase_roll) == offsetof(CamrigFollowSettings, chase_roll));
static_assert(offsetof(FollowSettings, chase_min_speed) == offsetof(CamrigFollowSettings, chase_min_speed));
static_assert(offsetof(FollowSettings, smoothing) == offsetof(CamrigFollowSettings, smoothing));
static_assert(offsetof(FollowSettings, look) == offsetof(CamrigFollowSettings, look));
static_assert(offsetof(FollowSettings, look_ahead) == offsetof(CamrigFollowSettings, look_ahead));
static_assert(offsetof(FollowSettings, lens) == offsetof(CamrigFollowSettings, lens));

/// How a camera frames things.
struct Framing {
    using C = CamrigFraming;

    /// What changes to make things fit.
    /// Default: dolly.
    FramingMode mode;
    /// The share of the view to leave empty on each side.
    /// Default: 0.0. Range: 0 to 0.45.
    float padding;

    /// The defaults, in metres with Y up.
    Framing() { detail::copy(*this, camrig_framing_default()); }
    Framing(FramingMode new_mode, float new_padding) : mode(new_mode), padding(new_padding) {}
};
static_assert(detail::is_twin<Framing>);
static_assert(offsetof(Framing, mode) == offsetof(CamrigFraming, mode));
static_assert(offsetof(Framing, padding) == offsetof(CamrigFraming, padding));

/// The six planes around what a view shows.
///
/// The tests go plane by plane: they never miss a visible shape, and may keep one near a corner.
struct Frustum {
    using C = CamrigFrustum;

    /// Whether a point is in view.
    /// `point` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<bool> sees_point(Vec3 point) const;
    /// Whether any of a sphere may be in view.
    /// `center` must be finite.
    /// `radius` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<bool> sees_sphere(Vec3 center, float radius) const;
    /// Whether any of an axis-aligned box may be in view.
    /// `min` must not be above max.
    /// `min` must be finite.
    /// `max` must be finite.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<bool> sees_box(Vec3 min, Vec3 max) const;
    /// Whether each sphere may be in view.
    /// `spheres` must be finite, with no negative radius.
    /// `visible` must have one entry for each shape.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> sees_spheres(Span<const BoundingSphere> spheres, Span<bool> visible) const;
    /// Whether each axis-aligned box may be in view.
    /// `boxes` must be finite, with min not above max.
    /// `visible` must have one entry for each shape.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> sees_boxes(Span<const BoundingBox> boxes, Span<bool> visible) const;

  private:
    friend struct detail::Blank;
    explicit Frustum(detail::Blank) {}
    CamrigFrustum state{};
};
static_assert(detail::is_twin<Frustum>);

/// Glides to the unit when its turn starts, when it starts picking, when it returns to the menu,
/// and when its place changes with no change of phase, as after a cancelled move.
struct GlideRule {
    using C = CamrigGlideRule;

    /// With the default settings.
    GlideRule() { camrig_glide_rule_init(&state); }

    /// A rule that has seen no turn.
    static GlideRule create();
    /// Starts a glide if the turn calls for one.
    /// `turn` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> apply(const Turn &turn, Tactics &tactics);
    /// Follows a move of the world's origin, so that it does not read as the unit moving.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit GlideRule(detail::Blank) {}
    CamrigGlideRule state{};
};
static_assert(detail::is_twin<GlideRule>);

/// A 3D camera that keeps its angles, and moves to keep some spheres on screen.
///
/// None leaves the screen on any frame unless the distance limit is reached.
struct Group {
    using C = CamrigGroup;

    /// With the default settings.
    Group() { camrig_group_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Group> create(Maybe<GroupSettings> settings = {});
    /// The camera for a viewport of this size, after `dt` more seconds. With no spheres it holds.
    /// `spheres` must be finite, with no negative radius.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update(Span<const BoundingSphere> spheres, Vec2 viewport, float dt);
    /// Sets the yaw and pitch of the shot at once, in degrees.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(float yaw, float pitch);
    /// Whether the last shot could not hold everything, even at `max_distance`.
    bool is_cut_off() const;
    /// The settings in use.
    GroupSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const GroupSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Group(detail::Blank) {}
    CamrigGroup state{};
};
static_assert(detail::is_twin<Group>);

/// The tuning of a `Group` camera.
struct GroupSettings {
    using C = CamrigGroupSettings;

    /// The host's coordinate system.
    Space space;
    /// The share of the view to leave empty on each side.
    /// Default: 0.12. Range: 0 to 0.45.
    float padding;
    /// The closest that the eye comes to the middle of the group.
    /// Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
    float min_distance;
    /// The farthest that the eye goes from it.
    /// Unit: world units (the default is in metres). Default: 100.0. At least 0.0001.
    float max_distance;
    /// The half-life of following.
    /// Unit: seconds. Default: 0.25. Range: 0 to 100.
    float half_life;
    /// The shape of the rig's smoothing.
    /// Default: spring.
    Smoothing smoothing;
    /// The lens. An orthographic one frames what `fov_degrees` would at the group.
    Lens lens;

    /// The defaults, in metres with Y up.
    GroupSettings() { detail::copy(*this, camrig_group_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<GroupSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_group_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_group_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_group_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_group_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_group_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_group_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<GroupSettings>);
static_assert(offsetof(GroupSettings, space) == offsetof(CamrigGroupSettings, space));
static_assert(offsetof(GroupSettings, padding) == offsetof(CamrigGroupSettings, padding));
static_assert(offsetof(GroupSettings, min_distance) == offsetof(CamrigGroupSettings, min_distance));
static_assert(offsetof(GroupSettings, max_distance) == offsetof(CamrigGroupSettings, max_distance));
static_assert(offsetof(GroupSettings, half_life) == offsetof(CamrigGroupSettings, half_life));
static_assert(offsetof(GroupSettings, smoothing) == offsetof(CamrigGroupSettings, smoothing));
static_assert(offsetof(GroupSettings, lens) == offsetof(CamrigGroupSettings, lens));

/// One jolt, such as a landing or a blast.
struct Impulse {
    using C = CamrigImpulse;

    /// The camera's farthest offset, in the world.
    /// Unit: world units. Default: (0.0, 0.0, 0.0).
    Vec3 kick;
    /// The most that the field of view widens.
    /// Unit: degrees. Default: 0.0. Range: -90 to 90.
    float fov_kick;
    /// Where it happens.
    /// Unit: world units. Default: (0.0, 0.0, 0.0).
    Vec3 position;
    /// The distance from the camera's focus at which it has faded out. Unset, it reaches everywhere.
    /// Unit: world units. Default: unset. At least 0.001.
    Optional radius;
    /// How long it takes to peak.
    /// Unit: seconds. Default: 0.04. Range: 0 to 100.
    float attack;
    /// How long it then takes to die away.
    /// Unit: seconds. Default: 0.4. Range: 0.001 to 100.
    float decay;
    /// How often it swings back and forth as it dies away. 0 is a single push.
    /// Unit: per second. Default: 5.0. Range: 0 to 100.
    float frequency;

    /// The defaults, in metres with Y up.
    Impulse() { detail::copy(*this, camrig_impulse_default()); }
};
static_assert(detail::is_twin<Impulse>);
static_assert(offsetof(Impulse, kick) == offsetof(CamrigImpulse, kick));
static_assert(offsetof(Impulse, fov_kick) == offsetof(CamrigImpulse, fov_kick));
static_assert(offsetof(Impulse, position) == offsetof(CamrigImpulse, position));
static_assert(offsetof(Impulse, radius) == offsetof(CamrigImpulse, radius));
static_assert(offsetof(Impulse, attack) == offsetof(CamrigImpulse, attack));
static_assert(offsetof(Impulse, decay) == offsetof(CamrigImpulse, decay));
static_assert(offsetof(Impulse, frequency) == offsetof(CamrigImpulse, frequency));

/// Keeps the cameras of the last two ticks, for a display that is faster than the simulation.
struct Interpolator {
    using C = CamrigInterpolator;

    /// With the default settings.
    Interpolator() { camrig_interpolator_init(&state); }

    /// An interpolator that has seen no tick.
    static Interpolator create();
    /// Records a tick's camera.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> push(const Camera &camera);
    /// `push` for a 2D camera.
    /// Errors: OUT_OF_RANGE.
    Result<void> push_2d(const Camera2d &camera);
    /// The camera at `fraction`, from 0 to 1, of the way from the tick before last to the last.
    /// `fraction` must be from 0 to 1.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<Camera> at(float fraction) const;
    /// `at` for 2D cameras.
    /// `fraction` must be from 0 to 1.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<Camera2d> at_2d(float fraction) const;
    /// Makes the next tick stand alone, so that no frame shows the way there.
    void cut();
    /// Follows a teleport or a move of the origin that added `shift` to the camera. 2D uses x and y.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Interpolator(detail::Blank) {}
    CamrigInterpolator state{};
};
static_assert(detail::is_twin<Interpolator>);

/// Eases the zoom of any camera, for sprinting and aiming, and can lock its horizontal view.
struct LensMotion {
    using C = CamrigLensMotion;

    /// With the default settings.
    LensMotion() { camrig_lens_motion_init(&state, nullptr); }

    /// A stage that starts at a zoom of 1.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<LensMotion> create(Maybe<LensMotionSettings> settings = {});
    /// The camera with its lens zoomed, for a viewport of this size, after `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update(const Camera &camera, Vec2 viewport, float dt);
    /// Eases to a magnification from 0.1 to 100: 2 to aim, 0.85 to sprint, 1 for the lens's own.
    /// `zoom` must be from 0.1 to 100.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_zoom(float zoom);
    /// The magnification now.
    float zoom() const;
    /// The settings in use.
    LensMotionSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const LensMotionSettings &settings);
    /// Finishes a change of zoom at once.
    void cut();
    /// Whether the zoom has stopped changing.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit LensMotion(detail::Blank) {}
    CamrigLensMotion state{};
};
static_assert(detail::is_twin<LensMotion>);

/// The tuning of a `LensMotion`.
struct LensMotionSettings {
    using C = CamrigLensMotionSettings;

    /// The half-life of a change of zoom.
    /// Unit: seconds. Default: 0.1. Range: 0 to 100.
    float half_life;
    /// The shape of that change.
    /// Default: spring.
    Smoothing smoothing;
    /// If set, every screen shows the width that a screen of this aspect would.
    /// Default: unset. Range: 0.05 to 100.
    Optional locked_aspect;

    /// The defaults, in metres with Y up.
    LensMotionSettings() { detail::copy(*this, camrig_lens_motion_settings_default()); }
    LensMotionSettings(float new_half_life, Smoothing new_smoothing, Optional new_locked_aspect) : half_life(new_half_life), smoothing(new_smoothing), locked_aspect(new_locked_aspect) {}

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_lens_motion_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_lens_motion_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_lens_motion_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_lens_motion_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_lens_motion_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_lens_motion_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<LensMotionSettings>);
static_assert(offsetof(LensMotionSettings, half_life) == offsetof(CamrigLensMotionSettings, half_life));
static_assert(offsetof(LensMotionSettings, smoothing) == offsetof(CamrigLensMotionSettings, smoothing));
static_assert(offsetof(LensMotionSettings, locked_aspect) == offsetof(CamrigLensMotionSettings, locked_aspect));

/// Up to 16 numbers.
struct List {
    using C = CamrigList;

    /// How many of `values` count.
    std::uint32_t count{};
    /// The numbers.
    float values[16]{};
};
static_assert(detail::is_twin<List>);
static_assert(offsetof(List, count) == offsetof(CamrigList, count));
static_assert(offsetof(List, values) == offsetof(CamrigList, values));

/// A camera behind the player and a little to one side, that keeps both fighters on screen.
struct LockOn {
    using C = CamrigLockOn;

    /// With the default settings.
    LockOn() { camrig_lock_on_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<LockOn> create(Maybe<LockOnSettings> settings = {});
    /// The camera for the feet of the two, after `dt` more seconds. With no enemy it keeps its yaw.
    ///
    /// `obstacles` must leave out the player's body.
    /// `player` must be finite.
    /// `enemy` must be finite.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update(Vec3 player, Maybe<Vec3> enemy, Vec2 viewport, float dt, const Obstacles &obstacles = {});
    /// Sets the yaw in degrees at once: to take over from another camera without a swing.
    /// `yaw` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_yaw(float yaw);
    /// The yaw in degrees, above -180 and up to 180. Positive is left.
    float yaw() const;
    /// The settings in use.
    LockOnSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const LockOnSettings &settings);
    /// Drops the history, so that the next update starts at rest, facing the enemy.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit LockOn(detail::Blank) {}
    CamrigLockOn state{};
};
static_assert(detail::is_twin<LockOn>);

/// The tuning of a `LockOn` camera.
struct LockOnSettings {
    using C = CamrigLockOnSettings;

    /// The host's coordinate system.
    Space space;
    /// How far to the right of straight behind the camera stands, so that the player hides no one.
    /// Unit: degrees. Default: 38.0. Range: -90 to 90.
    float side_angle;
    /// The pitch of the shot.
    /// Unit: degrees. Default: -15.0. Range: -90 to 90.
    float pitch;
    /// The fastest that the camera turns.
    /// Unit: degrees per second. Default: 150.0. Range: 0 to 3600.
    float max_turn_speed;
    /// The level distance within which turning fades out, so that a passing enemy causes no flip.
    /// Unit: world units (the default is in metres). Default: 2.5. At least 0.001.
    float close_range;
    /// The half-life of turning.
    /// Unit: seconds. Default: 0.15. Range: 0 to 100.
    float turn_half_life;
    /// An enemy that moves this far from the player in one frame counts as another enemy.
    /// Unit: world units (the default is in metres). Default: 1.5. At least 0.
    float switch_distance;
    /// The half-life of following, and of locking, switching and releasing.
    /// Unit: seconds. Default: 0.2. Range: 0 to 100.
    float half_life;
    /// The shape of that smoothing.
    /// Default: spring.
    Smoothing smoothing;
    /// The player's height. Sweeps start at five sixths of it, which must be clear of walls.
    /// Unit: world units (the default is in metres). Default: 1.8. At least 0.
    float player_height;
    /// The enemy's height.
    /// Unit: world units (the default is in metres). Default: 1.8. At least 0.
    float enemy_height;
    /// The share of the view to leave empty on each side.
    /// Default: 0.14. Range: 0 to 0.45.
    float padding;
    /// The closest that the eye comes to the middle of the two, unless a wall pushes it.
    /// Unit: world units (the default is in metres). Default: 4.8. At least 0.0001.
    float min_distance;
    /// The farthest that the eye goes from it.
    /// Unit: world units (the default is in metres). Default: 60.0. At least 0.0001.
    float max_distance;
    /// How far short of an obstacle the probe stops.
    /// Unit: world units (the default is in metres). Default: 0.3. At least 0.
    float margin;
    /// The half-life of easing back out after a collision.
    /// Unit: seconds. Default: 0.2. Range: 0 to 100.
    float recovery_half_life;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    LockOnSettings() { detail::copy(*this, camrig_lock_on_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<LockOnSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_lock_on_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_lock_on_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_lock_on_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_lock_on_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_lock_on_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_lock_on_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<LockOnSettings>);
static_assert(offsetof(LockOnSettings, space) == offsetof(CamrigLockOnSettings, space));
static_assert(offsetof(LockOnSettings, side_angle) == offsetof(CamrigLockOnSettings, side_angle));
static_assert(offsetof(LockOnSettings, pitch) == offsetof(CamrigLockOnSettings, pitch));
static_assert(offsetof(LockOnSettings, max_turn_speed) == offsetof(CamrigLockOnSettings, max_turn_speed));
static_assert(offsetof(LockOnSettings, close_range) == offsetof(CamrigLockOnSettings, close_range));
static_assert(offsetof(LockOnSettings, turn_half_life) == offsetof(CamrigLockOnSettings, turn_half_life));
static_assert(offsetof(LockOnSettings, switch_distance) == offsetof(CamrigLockOnSettings, switch_distance));
static_assert(offsetof(LockOnSettings, half_life) == offsetof(CamrigLockOnSettings, half_life));
static_assert(offsetof(LockOnSettings, smoothing) == offsetof(CamrigLockOnSettings, smoothing));
static_assert(offsetof(LockOnSettings, player_height) == offsetof(CamrigLockOnSettings, player_height));
static_assert(offsetof(LockOnSettings, enemy_height) == offsetof(CamrigLockOnSettings, enemy_height));
static_assert(offsetof(LockOnSettings, padding) == offsetof(CamrigLockOnSettings, padding));
static_assert(offsetof(LockOnSettings, min_distance) == offsetof(CamrigLockOnSettings, min_distance));
static_assert(offsetof(LockOnSettings, max_distance) == offsetof(CamrigLockOnSettings, max_distance));
static_assert(offsetof(LockOnSettings, margin) == offsetof(CamrigLockOnSettings, margin));
static_assert(offsetof(LockOnSettings, recovery_half_life) == offsetof(CamrigLockOnSettings, recovery_half_life));
static_assert(offsetof(LockOnSettings, lens) == offsetof(CamrigLockOnSettings, lens));

/// A camera over a map or a board: drag, edge scroll, and zoom about the cursor or a pinch.
struct Map {
    using C = CamrigMap;

    /// With the default settings.
    Map() { camrig_map_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Map> create(Maybe<MapSettings> settings = {});
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> update(Vec2 viewport, float dt);
    /// Drags the map with a pointer that moved by these pixels, at once. It stops a fling.
    /// `dx` must be finite.
    /// `dy` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> drag(float dx, float dy);
    /// Lets go of a drag at this velocity, in pixels a second.
    /// `velocity` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> fling(Vec2 velocity);
    /// Scrolls for `dt` seconds if the cursor is near an edge, faster the nearer it is.
    /// `cursor` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> edge_scroll(Vec2 cursor, Vec2 viewport, float dt);
    /// Magnifies by `factor`, keeping what is under the cursor there unless the bounds forbid it.
    /// `cursor` must be finite.
    /// `factor` must be finite and above 0.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> zoom_at(Vec2 cursor, float factor, Vec2 viewport);
    /// Follows two fingers at once: their midpoint is now `middle`, having moved by `movement`
    /// pixels, and their distance has grown by `factor`.
    /// `movement` must be finite.
    /// `factor` must be finite and above 0.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> pinch(Vec2 middle, Vec2 movement, float factor, Vec2 viewport);
    /// Eases the view's centre to a world point. It stops a fling.
    /// `center` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_center(Vec2 center);
    /// Keeps the view inside these bounds, or frees it.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// The settings in use.
    MapSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const MapSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Map(detail::Blank) {}
    CamrigMap state{};
};
static_assert(detail::is_twin<Map>);

/// The tuning of a `Map` camera.
struct MapSettings {
    using C = CamrigMapSettings;

    /// The zoom that a new rig starts with.
    /// Unit: units per pixel. Default: 1.0. At least 0.0001.
    float start_units_per_pixel;
    /// The closest that the camera zooms in.
    /// Unit: units per pixel. Default: 0.125. At least 0.0001.
    float min_units_per_pixel;
    /// The farthest that the camera zooms out.
    /// Unit: units per pixel. Default: 8.0. At least 0.0001.
    float max_units_per_pixel;
    /// The half-life of zooming and of `set_center`. Drags and pinches are never smoothed.
    /// Unit: seconds. Default: 0.06. Range: 0 to 100.
    float half_life;
    /// The shape of that smoothing.
    /// Default: exponential.
    Smoothing smoothing;
    /// The half-life of a fling's speed.
    /// Unit: seconds. Default: 0.2. Range: 0 to 100.
    float momentum_half_life;
    /// The width of the band at each edge that scrolls, as a share of the view's height.
    /// Default: 0.04. Range: 0.001 to 0.5.
    float edge_width;
    /// The view heights a second that it scrolls with the cursor on the very edge.
    /// Unit: per second. Default: 1.0. Range: 0 to 20.
    float edge_speed;
    /// The camera's turn from +X toward +Y: clockwise when Y is down.
    /// Unit: degrees. Default: 0.0.
    float rotation_degrees;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;

    /// The defaults, in metres with Y up.
    MapSettings() { detail::copy(*this, camrig_map_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_map_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_map_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_map_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_map_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_map_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_map_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<MapSettings>);
static_assert(offsetof(MapSettings, start_units_per_pixel) == offsetof(CamrigMapSettings, start_units_per_pixel));
static_assert(offsetof(MapSettings, min_units_per_pixel) == offsetof(CamrigMapSettings, min_units_per_pixel));
static_assert(offsetof(MapSettings, max_units_per_pixel) == offsetof(CamrigMapSettings, max_units_per_pixel));
static_assert(offsetof(MapSettings, half_life) == offsetof(CamrigMapSettings, half_life));
static_assert(offsetof(MapSettings, smoothing) == offsetof(CamrigMapSettings, smoothing));
static_assert(offsetof(MapSettings, momentum_half_life) == offsetof(CamrigMapSettings, momentum_half_life));
static_assert(offsetof(MapSettings, edge_width) == offsetof(CamrigMapSettings, edge_width));
static_assert(offsetof(MapSettings, edge_speed) == offsetof(CamrigMapSettings, edge_speed));
static_assert(offsetof(MapSettings, rotation_degrees) == offsetof(CamrigMapSettings, rotation_degrees));
static_assert(offsetof(MapSettings, y_up) == offsetof(CamrigMapSettings, y_up));

/// The two matrices that most frames need.
struct Matrices {
    using C = CamrigMatrices;

    /// From the world to clip space.
    Mat4 view_projection{};
    /// From clip space to the world.
    Mat4 inverse_view_projection{};
};
static_assert(detail::is_twin<Matrices>);
static_assert(offsetof(Matrices, view_projection) == offsetof(CamrigMatrices, view_projection));
static_assert(offsetof(Matrices, inverse_view_projection) == offsetof(CamrigMatrices, inverse_view_projection));

/// A 2D camera that moves and zooms to keep a group on screen.
///
/// No target leaves the screen on any frame unless the group outgrows the zoom limit.
struct MultiTarget {
    using C = CamrigMultiTarget;

    /// With the default settings.
    MultiTarget() { camrig_multi_target_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<MultiTarget> create(Maybe<MultiTargetSettings> settings = {});
    /// The camera for these points and a viewport of this size, after `dt` more seconds.
    ///
    /// With no points the camera holds.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, FULL, OUT_OF_RANGE.
    Result<Camera2d> update(Span<const Vec2> points, Vec2 viewport, float dt);
    /// The camera for these targets and a viewport of this size, after `dt` more seconds.
    ///
    /// With no targets the camera holds.
    /// `targets` must number at most 1,000,000.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, FULL, OUT_OF_RANGE.
    Result<Camera2d> update_with(Span<const Target> targets, Vec2 viewport, float dt);
    /// Keeps the view inside these bounds, or frees it.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// The settings in use.
    MultiTargetSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const MultiTargetSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit MultiTarget(detail::Blank) {}
    CamrigMultiTarget state{};
};
static_assert(detail::is_twin<MultiTarget>);

/// The tuning of a `MultiTarget` camera.
struct MultiTargetSettings {
    using C = CamrigMultiTargetSettings;

    /// The room to leave on each side of the targets, across and down.
    /// Unit: world units. Default: (400.0, 200.0). At least 0.
    Vec2 margin;
    /// The closest that the camera zooms in.
    /// Unit: units per pixel. Default: 1.5. At least 0.0001.
    float min_units_per_pixel;
    /// The farthest that the camera zooms out.
    /// Unit: units per pixel. Default: 5.0. At least 0.0001.
    float max_units_per_pixel;
    /// The half-life of following the centre.
    /// Unit: seconds. Default: 0.016666667. Range: 0 to 100.
    float half_life;
    /// The half-life of zooming.
    /// Unit: seconds. Default: 0.0402. Range: 0 to 100.
    float zoom_half_life;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    Smoothing smoothing;
    /// What the camera centres on.
    /// Default: box.
    Centering centering;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;

    /// The defaults, in metres with Y up.
    MultiTargetSettings() { detail::copy(*this, camrig_multi_target_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_multi_target_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_multi_target_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_multi_target_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_multi_target_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_multi_target_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_multi_target_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<MultiTargetSettings>);
static_assert(offsetof(MultiTargetSettings, margin) == offsetof(CamrigMultiTargetSettings, margin));
static_assert(offsetof(MultiTargetSettings, min_units_per_pixel) == offsetof(CamrigMultiTargetSettings, min_units_per_pixel));
static_assert(offsetof(MultiTargetSettings, max_units_per_pixel) == offsetof(CamrigMultiTargetSettings, max_units_per_pixel));
static_assert(offsetof(MultiTargetSettings, half_life) == offsetof(CamrigMultiTargetSettings, half_life));
static_assert(offsetof(MultiTargetSettings, zoom_half_life) == offsetof(CamrigMultiTargetSettings, zoom_half_life));
static_assert(offsetof(MultiTargetSettings, smoothing) == offsetof(CamrigMultiTargetSettings, smoothing));
static_assert(offsetof(MultiTargetSettings, centering) == offsetof(CamrigMultiTargetSettings, centering));
static_assert(offsetof(MultiTargetSettings, y_up) == offsetof(CamrigMultiTargetSettings, y_up));

/// A camera that swings about a target, as in an editor or a model viewer.
///
/// Yaw, pitch and distance are smoothed as numbers, so it never rolls or cuts a corner.
struct Orbit {
    using C = CamrigOrbit;

    /// With the default settings.
    Orbit() { camrig_orbit_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Orbit> create(Maybe<OrbitSettings> settings = {});
    /// Magnifies by `factor`, keeping what is under the pixel `cursor` there, even at a limit.
    /// `factor` must be finite and above 0.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> zoom_at(Vec2 cursor, float factor, Vec2 viewport);
    /// Pans so that the world `point` that was grabbed lies under the pixel `cursor`.
    /// `point` must be finite.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> drag(Vec3 point, Vec2 cursor, Vec2 viewport);
    /// Swings about a picked point by these degrees. The point keeps its place on screen.
    /// `pivot` must be finite.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> orbit_about(Vec3 pivot, float yaw, float pitch);
    /// Lets go of a drag at speed: `spin` is yaw and pitch in degrees a second, about `pivot` or
    /// else the target, and `velocity` is the target's. The next drag or turn stops it.
    /// `spin` must be finite.
    /// `velocity` must be finite.
    /// `pivot` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> fling(Vec2 spin, Vec3 velocity, Maybe<Vec3> pivot = {});
    /// Flies for `dt` seconds along the view's right, up and forward, each as a share of `fly_speed`.
    /// `right` must be finite.
    /// `up` must be finite.
    /// `forward` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> fly(float right, float up, float forward, float dt);
    /// Moves so that these just fit, with `padding` as a share of the view on each side.
    /// `spheres` must be finite, with no negative radius.
    /// `boxes` must be finite, with min not above max.
    /// `padding` must be from 0 to 0.45.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> frame(Span<const BoundingSphere> spheres, Span<const BoundingBox> boxes, Vec2 viewport, float padding);
    /// Switches projection. What is at the target keeps its size on screen.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_projection(Projection projection);
    /// The camera after `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Camera> update(float dt);
    /// Swings the eye about the target by these degrees: yaw to look left, pitch to look up.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> orbit(float yaw, float pitch);
    /// Turns about the eye by these degrees, at once. The target moves.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> look(float yaw, float pitch);
    /// Turns at once to a new target. The eye stays, unless that would break a limit.
    /// `target` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> reframe(Vec3 target);
    /// Magnifies by `factor`: 2 halves the distance.
    /// `factor` must be finite and above 0.
    /// Errors: OUT_OF_RANGE.
    Result<void> zoom(float factor);
    /// Slides eye and target along the screen's right and up, in world units.
    /// `right` must be finite.
    /// `up` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> pan(float right, float up);
    /// Moves the target, and the eye with it.
    /// `target` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_target(Vec3 target);
    /// Sets the distance from eye to target, within the limits.
    /// `distance` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_distance(float distance);
    /// Sets yaw and pitch in degrees, by the shortest way that the limits allow.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(float yaw, float pitch);
    /// The point that the camera faces.
    Vec3 target() const;
    /// The distance from eye to target.
    float distance() const;
    /// The yaw in degrees, above -180 and up to 180. Positive is left.
    float yaw() const;
    /// The pitch in degrees. Negative looks down.
    float pitch() const;
    /// The settings in use.
    OrbitSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const OrbitSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Orbit(detail::Blank) {}
    CamrigOrbit state{};
};
static_assert(detail::is_twin<Orbit>);

/// The tuning of an `Orbit` camera.
struct OrbitSettings {
    using C = CamrigOrbitSettings;

    /// The host's coordinate system.
    Space space;
    /// The distance from eye to target that a new rig starts with.
    /// Unit: world units (the default is in metres). Default: 10.0. At least 0.
    float start_distance;
    /// The closest that the eye comes to the target.
    /// Unit: world units (the default is in metres). Default: 0.1. At least 0.0001.
    float min_distance;
    /// The farthest that the eye goes from the target.
    /// Unit: world units (the default is in metres). Default: 1000.0. At least 0.0001.
    float max_distance;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -89.9. Range: -89.9 to 89.9.
    float min_pitch;
    /// The highest pitch: how far the camera may look up.
    /// Unit: degrees. Default: 89.9. Range: -89.9 to 89.9.
    float max_pitch;
    /// The lowest yaw. Set both yaw limits or neither.
    /// Unit: degrees. Default: unset. Range: -360 to 360.
    Optional min_yaw;
    /// The highest yaw.
    /// Unit: degrees. Default: unset. Range: -360 to 360.
    Optional max_yaw;
    /// The half-life of orbiting, zooming and panning.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    float half_life;
    /// The half-life of a fling's speed.
    /// Unit: seconds. Default: 0.2. Range: 0 to 100.
    float momentum_half_life;
    /// The speed of flying.
    /// Unit: world units per second (the default is in metres). Default: 8.0. At least 0.
    float fly_speed;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    Smoothing smoothing;
    /// The box that the target stays inside.
    BoxBounds bounds;
    /// The lens. An orthographic one frames what `fov_degrees` would at the target.
    Lens lens;

    /// The defaults, in metres with Y up.
    OrbitSettings() { detail::copy(*this, camrig_orbit_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<OrbitSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_orbit_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_orbit_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_orbit_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_orbit_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_orbit_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_orbit_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<OrbitSettings>);
static_assert(offsetof(OrbitSettings, space) == offsetof(CamrigOrbitSettings, space));
static_assert(offsetof(OrbitSettings, start_distance) == offsetof(CamrigOrbitSettings, start_distance));
static_assert(offsetof(OrbitSettings, min_distance) == offsetof(CamrigOrbitSettings, min_distance));
static_assert(offsetof(OrbitSettings, max_distance) == offsetof(CamrigOrbitSettings, max_distance));
static_assert(offsetof(OrbitSettings, min_pitch) == offsetof(CamrigOrbitSettings, min_pitch));
static_assert(offsetof(OrbitSettings, max_pitch) == offsetof(CamrigOrbitSettings, max_pitch));
static_assert(offsetof(OrbitSettings, min_yaw) == offsetof(CamrigOrbitSettings, min_yaw));
static_assert(offsetof(OrbitSettings, max_yaw) == offsetof(CamrigOrbitSettings, max_yaw));
static_assert(offsetof(OrbitSettings, half_life) == offsetof(CamrigOrbitSettings, half_life));
static_assert(offsetof(OrbitSettings, momentum_half_life) == offsetof(CamrigOrbitSettings, momentum_half_life));
static_assert(offsetof(OrbitSettings, fly_speed) == offsetof(CamrigOrbitSettings, fly_speed));
static_assert(offsetof(OrbitSettings, smoothing) == offsetof(CamrigOrbitSettings, smoothing));
static_assert(offsetof(OrbitSettings, bounds) == offsetof(CamrigOrbitSettings, bounds));
static_assert(offsetof(OrbitSettings, lens) == offsetof(CamrigOrbitSettings, lens));

/// Keeps the camera from going flat while the player picks a cell.
struct PitchRule {
    using C = CamrigPitchRule;

    /// With the default settings.
    PitchRule() { camrig_pitch_rule_init(&state, nullptr); }

    /// A rule that holds the pitch at or below `limit` degrees, or else -25.
    /// `limit` must be finite.
    /// Errors: OUT_OF_RANGE.
    static Result<PitchRule> create(Maybe<float> limit = {});
    /// Sets or lifts the camera's pitch limit.
    /// `turn` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> apply(const Turn &turn, Tactics &tactics) const;

  private:
    friend struct detail::Blank;
    explicit PitchRule(detail::Blank) {}
    CamrigPitchRule state{};
};
static_assert(detail::is_twin<PitchRule>);

/// Rounds a camera to whole texels at a whole-number scale. It is the last stage of a frame.
struct PixelSnap {
    using C = CamrigPixelSnap;

    /// With the default settings.
    PixelSnap() { camrig_pixel_snap_init(&state, nullptr); }

    /// Starts with no last frame.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<PixelSnap> create(Maybe<PixelSnapSettings> settings = {});
    /// The camera with its top left on a whole texel, and its scale raised to a whole number.
    ///
    /// Give the followed `sprite`, and it holds one pixel while the camera keeps pace with it.
    /// Give the `bounds`, and the view is confined to them, rounding and all.
    /// `sprite` must be finite.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> update(const Camera2d &camera, Vec2 viewport, Maybe<Vec2> sprite = {}, Maybe<Bounds> bounds = {});
    /// `update` for an orthographic 3D camera: it snaps along the camera's own axes.
    /// `camera` must be orthographic to snap to texels.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update_3d(const Camera &camera, Vec2 viewport);
    /// The texel on which to draw something at a world point. In a Y-up world, rows count down.
    /// `point` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Cell> texel(Vec2 point, bool y_up) const;
    /// The texel at the view's top left. Draw a sprite at its `texel` less this.
    Cell scroll() const;
    /// `scroll` for a layer that moves at this share of the camera's pace, from -8 to 8.
    /// `scroll` must be from -8 to 8.
    /// Errors: OUT_OF_RANGE.
    Result<Cell> layer_scroll(Vec2 scroll) const;
    /// How many texels the view covers, across and down. With `scroll`, it is the visible rectangle.
    Cell size() const;
    /// How many pixels each texel covers.
    std::int32_t magnification() const;
    /// The texels right and down that rounding left out. Move an upscaled picture back by them,
    /// times the magnification, to scroll smoothly.
    Vec2 remainder() const;
    /// The settings in use.
    PixelSnapSettings settings() const;
    /// Changes the settings. Another size of texel drops the last frame.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const PixelSnapSettings &settings);
    /// Drops the last frame. Call it after a cut, a warp or a rebase.
    void cut();

  private:
    friend struct detail::Blank;
    explicit PixelSnap(detail::Blank) {}
    CamrigPixelSnap state{};
};
static_assert(detail::is_twin<PixelSnap>);

/// The tuning of a `PixelSnap`.
struct PixelSnapSettings {
    using C = CamrigPixelSnapSettings;

    /// How many of the art's texels make one world unit.
    /// Default: 1.0. Range: 0.01 to 1024.
    float texels_per_unit;

    /// The defaults, in metres with Y up.
    PixelSnapSettings() { detail::copy(*this, camrig_pixel_snap_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_pixel_snap_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_pixel_snap_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_pixel_snap_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_pixel_snap_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_pixel_snap_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_pixel_snap_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<PixelSnapSettings>);
static_assert(offsetof(PixelSnapSettings, texels_per_unit) == offsetof(CamrigPixelSnapSettings, texels_per_unit));

/// The rigs' smoothing, for a point of your own.
struct PointDamper {
    using C = CamrigPointDamper;

    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<PointDamper> create(float half_life);
    /// A critically damped spring that, from rest, halves a gap in `half_life` seconds.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<PointDamper> spring(float half_life);
    /// The smoothed point after `dt` more seconds. The first update starts on the goal.
    /// `goal` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> update(Vec3 goal, float dt);
    /// Drops the history, so that the next update starts on its goal.
    void cut();
    /// Carries the history along with a goal that jumped by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether the point has reached its goal.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit PointDamper(detail::Blank) {}
    CamrigPointDamper state{};
};
static_assert(detail::is_twin<PointDamper>);

/// A camera on a smooth track through up to 32 points. It never leaves the track.
struct Rail {
    using C = CamrigRail;

    /// With the default settings.
    Rail() { camrig_rail_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Rail> create(Maybe<RailSettings> settings = {});
    /// The camera after `dt` more seconds. The rail needs its points first.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<Camera> update(Vec3 target, float dt);
    /// Lays the track through 2 to 32 points, and starts afresh on it. A closed one is a loop.
    /// `points` must each differ from the next.
    /// `points` must number at most 32.
    /// `points` are too far apart.
    /// `points` make too long a rail.
    /// `points` must be finite.
    /// `points` must number at least 2, or 3 if closed.
    /// Errors: CONFLICT, FULL, OUT_OF_RANGE.
    Result<void> set_points(Span<const RailPoint> points, bool closed);
    /// Puts the camera at a distance along the track, at once.
    /// `distance` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_distance(float distance);
    /// The point at a distance along the track, for drawing it.
    /// `distance` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> point_at(float distance) const;
    /// The camera's distance along the track.
    float distance() const;
    /// The track's length.
    float length() const;
    /// The settings in use.
    RailSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const RailSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// The target teleported, so the next update searches the whole track for it. The track stays.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Rail(detail::Blank) {}
    CamrigRail state{};
};
static_assert(detail::is_twin<Rail>);

/// A point that a rail passes through.
struct RailPoint {
    using C = CamrigRailPoint;

    /// Where it is.
    Vec3 position{};
    /// The camera's roll there in degrees, anticlockwise to the viewer.
    float roll{};
};
static_assert(detail::is_twin<RailPoint>);
static_assert(offsetof(RailPoint, position) == offsetof(CamrigRailPoint, position));
static_assert(offsetof(RailPoint, roll) == offsetof(CamrigRailPoint, roll));

/// The tuning of a `Rail` camera.
struct RailSettings {
    using C = CamrigRailSettings;

    /// The host's coordinate system.
    Space space;
    /// What moves the camera along.
    /// Default: nearest.
    RailMode mode;
    /// The speed of travel. Negative goes backward.
    /// Unit: world units per second (the default is in metres). Default: 3.0.
    float speed;
    /// How far along from the nearest point the camera keeps. Negative trails it.
    /// Unit: world units (the default is in metres). Default: 0.0.
    float lead_distance;
    /// Where the camera looks.
    /// Default: target.
    RailAim aim;
    /// The point to look at, from the target, as (right, up, back) of the world.
    /// Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
    Vec3 offset;
    /// The half-life of moving along the rail, which also softens a start and a stop.
    /// Unit: seconds. Default: 0.25. Range: 0 to 100.
    float half_life;
    /// The shape of the rig's smoothing.
    /// Default: spring.
    Smoothing smoothing;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    RailSettings() { detail::copy(*this, camrig_rail_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<RailSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_rail_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_rail_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_rail_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_rail_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_rail_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_rail_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<RailSettings>);
static_assert(offsetof(RailSettings, space) == offsetof(CamrigRailSettings, space));
static_assert(offsetof(RailSettings, mode) == offsetof(CamrigRailSettings, mode));
static_assert(offsetof(RailSettings, speed) == offsetof(CamrigRailSettings, speed));
static_assert(offsetof(RailSettings, lead_distance) == offsetof(CamrigRailSettings, lead_distance));
static_assert(offsetof(RailSettings, aim) == offsetof(CamrigRailSettings, aim));
static_assert(offsetof(RailSettings, offset) == offsetof(CamrigRailSettings, offset));
static_assert(offsetof(RailSettings, half_life) == offsetof(CamrigRailSettings, half_life));
static_assert(offsetof(RailSettings, smoothing) == offsetof(CamrigRailSettings, smoothing));
static_assert(offsetof(RailSettings, lens) == offsetof(CamrigRailSettings, lens));

/// A half-line.
struct Ray {
    using C = CamrigRay;

    /// Where it starts.
    Vec3 origin{};
    /// Where it heads, with length 1.
    Vec3 direction{};
};
static_assert(detail::is_twin<Ray>);
static_assert(offsetof(Ray, origin) == offsetof(CamrigRay, origin));
static_assert(offsetof(Ray, direction) == offsetof(CamrigRay, direction));

/// Follows a target from room to room, and gives the bounds for a 2D rig.
///
/// Rooms are rectangles, which may overlap to make L and T shapes.
struct Rooms {
    using C = CamrigRooms;

    /// With the default settings.
    Rooms() { camrig_rooms_init(&state, nullptr); }

    /// Starts in no room.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Rooms> create(Maybe<RoomsSettings> settings = {});
    /// The bounds among the rooms of `level`, after `dt` more seconds.
    ///
    /// A room holds until the target is out of it and in another: the one that it is deepest in.
    /// A change of room finishes before the next starts.
    /// `level` must not be empty.
    /// `level` must be finite, with no negative size.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<Bounds> update(Span<const Rect> level, Vec2 target, float dt);
    /// The place in the list of the room that holds the view, or that it is changing to.
    std::optional<std::uint32_t> room() const;
    /// The settings in use.
    RoomsSettings settings() const;
    /// Changes the settings. A change of room carries on as it was.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const RoomsSettings &settings);
    /// Drops the history, so that the next update starts in the target's room.
    void cut();
    /// Follows a move of the world's origin that added `shift` to every position, the rooms' too.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether no change of room is under way.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Rooms(detail::Blank) {}
    CamrigRooms state{};
};
static_assert(detail::is_twin<Rooms>);

/// The tuning of `Rooms`.
struct RoomsSettings {
    using C = CamrigRoomsSettings;

    /// How far the target goes into another room before it takes over, so that a doorway is calm.
    /// Unit: world units. Default: 8.0. At least 0.
    float hysteresis;
    /// How long the view takes to change rooms. 0 is a cut.
    /// Unit: seconds. Default: 0.5. Range: 0 to 100.
    float transition_seconds;

    /// The defaults, in metres with Y up.
    RoomsSettings() { detail::copy(*this, camrig_rooms_settings_default()); }
    RoomsSettings(float new_hysteresis, float new_transition_seconds) : hysteresis(new_hysteresis), transition_seconds(new_transition_seconds) {}

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_rooms_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_rooms_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_rooms_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_rooms_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_rooms_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_rooms_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<RoomsSettings>);
static_assert(offsetof(RoomsSettings, hysteresis) == offsetof(CamrigRoomsSettings, hysteresis));
static_assert(offsetof(RoomsSettings, transition_seconds) == offsetof(CamrigRoomsSettings, transition_seconds));

/// Up to 256 nodes (in Rust, `N`), each with a parent, a transform and perhaps a camera.
///
/// The active camera is the first added that is enabled, on a node that is active all the way up.
struct Scene {
    using C = CamrigScene;

    /// With the default settings.
    Scene() { camrig_scene_init(&state, nullptr); }

    /// An empty scene.
    /// `space` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Scene> create(Maybe<Space> space = {});
    /// Adds an active node, at the top unless it has a parent, and gives its id.
    /// `parent` is not in the scene.
    /// `transform` must keep to the ranges that its fields state.
    /// Errors: FULL, NOT_FOUND, OUT_OF_RANGE.
    Result<std::uint32_t> add(Maybe<std::uint32_t> parent = {}, Maybe<Transform> transform = {});
    /// Removes a node and all below it. Their ids are stale from then on.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<void> remove(std::uint32_t node);
    /// Moves a node under another, or to the top. It keeps its transform. A cycle is an error.
    /// `node` is not in the scene.
    /// `parent` is the node itself or below it: that makes a cycle.
    /// `parent` is not in the scene.
    /// Errors: CONFLICT, NOT_FOUND.
    Result<void> set_parent(std::uint32_t node, Maybe<std::uint32_t> parent = {});
    /// Places a node in its parent.
    /// `node` is not in the scene.
    /// `transform` must keep to the ranges that its fields state.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<void> set_transform(std::uint32_t node, const Transform &transform);
    /// Turns a node, and so all below it, on or off.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<void> set_active(std::uint32_t node, bool active);
    /// Gives a node a camera, or changes its lens.
    /// `node` is not in the scene.
    /// `lens` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, NOT_FOUND, OUT_OF_RANGE.
    Result<void> set_camera(std::uint32_t node, const Lens &lens);
    /// Takes a node's camera away.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<void> remove_camera(std::uint32_t node);
    /// Lets a node's camera be the active one, or not. Cameras start enabled.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<void> set_enabled(std::uint32_t node, bool enabled);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// The host's coordinate system.
    Space space() const;
    /// A node's place in its parent.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<Transform> transform(std::uint32_t node) const;
    /// The node whose camera draws, if there is one.
    std::optional<std::uint32_t> active_node() const;
    /// The camera that draws, if there is one.
    /// Errors: CONFLICT, NOT_FOUND, OUT_OF_RANGE.
    Result<std::optional<Camera>> active_camera() const;
    /// A node's camera in the world, whether or not it is enabled: for a preview or a gizmo.
    /// `node` has no camera.
    /// `node` is not in the scene.
    /// Errors: CONFLICT, NOT_FOUND, OUT_OF_RANGE.
    Result<Camera> camera(std::uint32_t node) const;

  private:
    friend struct detail::Blank;
    explicit Scene(detail::Blank) {}
    CamrigScene state{};
};
static_assert(detail::is_twin<Scene>);

/// The sky and the flags that ride on the camera's uniform.
struct Shading {
    using C = CamrigShading;

    /// The linear RGB of the sky overhead.
    /// Default: (0.12, 0.3, 0.72). At least 0.
    Vec3 sky_zenith;
    /// The linear RGB of the sky at the horizon.
    /// Default: (0.62, 0.74, 0.88). At least 0.
    Vec3 sky_horizon;
    /// The linear RGB below the horizon.
    /// Default: (0.24, 0.22, 0.2). At least 0.
    Vec3 sky_ground;
    /// Whether screen-space ambient occlusion is on.
    /// Default: false.
    bool ssao;
    /// How a shader brings light into the display's range.
    /// Default: linear.
    ToneMapping tone_mapping;

    /// The defaults, in metres with Y up.
    Shading() { detail::copy(*this, camrig_shading_default()); }
};
static_assert(detail::is_twin<Shading>);
static_assert(offsetof(Shading, sky_zenith) == offsetof(CamrigShading, sky_zenith));
static_assert(offsetof(Shading, sky_horizon) == offsetof(CamrigShading, sky_horizon));
static_assert(offsetof(Shading, sky_ground) == offsetof(CamrigShading, sky_ground));
static_assert(offsetof(Shading, ssao) == offsetof(CamrigShading, ssao));
static_assert(offsetof(Shading, tone_mapping) == offsetof(CamrigShading, tone_mapping));

/// Shakes a finished camera. It changes only what it returns, so nothing feeds back into a rig.
struct Shake {
    using C = CamrigShake;

    /// With the default settings.
    Shake() { camrig_shake_init(&state, nullptr); }

    /// A shake with no trauma and no impulses.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Shake> create(Maybe<ShakeSettings> settings = {});
    /// The camera, shaken, after `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<Camera> update(const Camera &camera, float dt);
    /// `update` for a 2D camera. It uses the x and y of offsets, kicks and positions, and the roll.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Camera2d> update_2d(const Camera2d &camera, float dt);
    /// Adds trauma, which stays from 0 to 1. Its shake grows with its square.
    /// `amount` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> add_trauma(float amount);
    /// Starts an impulse. Up to 8 mix; past that the weakest gives way, which may be this one.
    /// `impulse` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> add_impulse(const Impulse &impulse);
    /// The trauma, from 0 to 1.
    float trauma() const;
    /// The settings in use.
    ShakeSettings settings() const;
    /// Changes the settings. The noise carries on from where it is.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const ShakeSettings &settings);
    /// Drops all trauma and impulses.
    void cut();
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether there is no trauma, impulse or handheld noise.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Shake(detail::Blank) {}
    CamrigShake state{};
};
static_assert(detail::is_twin<Shake>);

/// The tuning of a `Shake`. Offsets are (right, up, back), and turns (pitch, yaw, roll).
struct ShakeSettings {
    using C = CamrigShakeSettings;

    /// The host's coordinate system.
    Space space;
    /// Scales all shake: give it to the player. At 0 the camera passes through unchanged.
    /// Default: 1.0. Range: 0 to 10.
    float gain;
    /// Chooses the noise.
    /// Default: 0.
    std::uint32_t seed;
    /// The largest offset of the constant, handheld noise.
    /// Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0). At least 0.
    Vec3 handheld_offset;
    /// The largest turn of the handheld noise.
    /// Unit: degrees. Default: (0.0, 0.0, 0.0). Range: 0 to 45.
    Vec3 handheld_turn;
    /// How often the handheld noise changes course.
    /// Unit: per second. Default: 0.8. Range: 0 to 100.
    float handheld_frequency;
    /// The largest offset at full trauma.
    /// Unit: world units (the default is in metres). Default: (0.12, 0.12, 0.0). At least 0.
    Vec3 trauma_offset;
    /// The largest turn at full trauma.
    /// Unit: degrees. Default: (2.0, 2.0, 3.0). Range: 0 to 45.
    Vec3 trauma_turn;
    /// How often the noise of trauma changes course.
    /// Unit: per second. Default: 15.0. Range: 0 to 100.
    float trauma_frequency;
    /// How much trauma drains.
    /// Unit: per second. Default: 1.25. Range: 0 to 100.
    float trauma_decay;

    /// The defaults, in metres with Y up.
    ShakeSettings() { detail::copy(*this, camrig_shake_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<ShakeSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_shake_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_shake_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_shake_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_shake_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_shake_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_shake_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<ShakeSettings>);
static_assert(offsetof(ShakeSettings, space) == offsetof(CamrigShakeSettings, space));
static_assert(offsetof(ShakeSettings, gain) == offsetof(CamrigShakeSettings, gain));
static_assert(offsetof(ShakeSettings, seed) == offsetof(CamrigShakeSettings, seed));
static_assert(offsetof(ShakeSettings, handheld_offset) == offsetof(CamrigShakeSettings, handheld_offset));
static_assert(offsetof(ShakeSettings, handheld_turn) == offsetof(CamrigShakeSettings, handheld_turn));
static_assert(offsetof(ShakeSettings, handheld_frequency) == offsetof(CamrigShakeSettings, handheld_frequency));
static_assert(offsetof(ShakeSettings, trauma_offset) == offsetof(CamrigShakeSettings, trauma_offset));
static_assert(offsetof(ShakeSettings, trauma_turn) == offsetof(CamrigShakeSettings, trauma_turn));
static_assert(offsetof(ShakeSettings, trauma_frequency) == offsetof(CamrigShakeSettings, trauma_frequency));
static_assert(offsetof(ShakeSettings, trauma_decay) == offsetof(CamrigShakeSettings, trauma_decay));

/// A solid that a camera stays out of.
struct Shape {
    using C = CamrigShape;

    /// The half of space where `dot(normal, p) < distance`. The normal points into the open.
    /// `normal` must be finite.
    /// `normal` must not be zero.
    /// `distance` must be finite.
    /// Errors: OUT_OF_RANGE.
    static Result<Shape> plane(Vec3 normal, float distance);
    /// A ball.
    /// `center` must be finite.
    /// `radius` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    static Result<Shape> sphere(Vec3 center, float radius);
    /// Everything within `radius` of the line from `start` to `end`.
    /// `start` must be finite.
    /// `end` must be finite.
    /// `radius` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    static Result<Shape> capsule(Vec3 start, Vec3 end, float radius);
    /// A box, turned about its centre by `rotation`.
    /// `center` must be finite.
    /// `half_extents` must be finite and not negative.
    /// `rotation` must be finite and not zero.
    /// Errors: OUT_OF_RANGE.
    static Result<Shape> cuboid(Vec3 center, Vec3 half_extents, Quat rotation);

  private:
    friend struct detail::Blank;
    explicit Shape(detail::Blank) {}
    CamrigShape state{};
};
static_assert(detail::is_twin<Shape>);

/// A 2D camera for two players that splits along a turning line as they part.
///
/// Both cameras fill the viewport. Draw each on its own side of the divider.
struct SplitScreen {
    using C = CamrigSplitScreen;

    /// With the default settings.
    SplitScreen() { camrig_split_screen_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<SplitScreen> create(Maybe<SplitScreenSettings> settings = {});
    /// Each player's camera for a viewport of this size in pixels, after `dt` more seconds.
    /// `first` must be finite.
    /// `second` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<std::array<Camera2d, 2>> update(Vec2 first, Vec2 second, Vec2 viewport, float dt);
    /// The line between the two parts after the last update. Each player is on their own side.
    Divider divider() const;
    /// Keeps both views inside these bounds, or frees them.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// The settings in use.
    SplitScreenSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const SplitScreenSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit SplitScreen(detail::Blank) {}
    CamrigSplitScreen state{};
};
static_assert(detail::is_twin<SplitScreen>);

/// The tuning of a `SplitScreen`.
struct SplitScreenSettings {
    using C = CamrigSplitScreenSettings;

    /// How many pixels one world unit covers.
    /// Default: 1.0. Range: 0.001 to 10000.
    float pixels_per_unit;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;
    /// The farthest apart that the two are shown, across and down, as shares of the view. The
    /// screen starts to split at three quarters of it.
    /// Default: (0.5, 0.5). Range: 0.05 to 0.9.
    Vec2 separation;
    /// The half-life of following the point between them.
    /// Unit: seconds. Default: 0.1. Range: 0 to 100.
    float half_life;
    /// The shape of that smoothing.
    /// Default: exponential.
    Smoothing smoothing;

    /// The defaults, in metres with Y up.
    SplitScreenSettings() { detail::copy(*this, camrig_split_screen_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_split_screen_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_split_screen_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_split_screen_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_split_screen_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_split_screen_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_split_screen_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<SplitScreenSettings>);
static_assert(offsetof(SplitScreenSettings, pixels_per_unit) == offsetof(CamrigSplitScreenSettings, pixels_per_unit));
static_assert(offsetof(SplitScreenSettings, y_up) == offsetof(CamrigSplitScreenSettings, y_up));
static_assert(offsetof(SplitScreenSettings, separation) == offsetof(CamrigSplitScreenSettings, separation));
static_assert(offsetof(SplitScreenSettings, half_life) == offsetof(CamrigSplitScreenSettings, half_life));
static_assert(offsetof(SplitScreenSettings, smoothing) == offsetof(CamrigSplitScreenSettings, smoothing));

/// The follow camera's collision, for a rig of your own.
///
/// It sweeps from an anchor known to be clear to the pivot, then from the pivot along the arm.
struct SpringArm {
    using C = CamrigSpringArm;

    /// An arm whose probe stops `margin` short of what it meets, and which wins back half of its
    /// lost length every `half_life` seconds.
    /// `margin` must be finite and not negative.
    /// `probe_radius` must be finite and not negative.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<SpringArm> create(float margin, float probe_radius, float half_life);
    /// Places an arm of up to `length` from `pivot` along `direction`, after `dt` more seconds.
    /// `anchor` must be finite.
    /// `pivot` must be finite.
    /// `direction` must be finite.
    /// `direction` must not be zero.
    /// `length` must be finite and not negative.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, OUT_OF_RANGE.
    Result<ArmPose> update(Vec3 anchor, Vec3 pivot, Vec3 direction, float length, float dt, const Obstacles &obstacles = {});
    /// Drops the history, so that the next update takes all the room there is.
    void cut();
    /// Whether the arm has stopped easing out.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit SpringArm(detail::Blank) {}
    CamrigSpringArm state{};
};
static_assert(detail::is_twin<SpringArm>);

/// A sphere moved along a line, in the host's space.
struct Sweep {
    using C = CamrigSweep;

    /// Where the sphere's centre starts.
    Vec3 origin{};
    /// Where it heads, with length 1.
    Vec3 direction{};
    /// How far it goes.
    float reach{};
    /// The sphere's radius. 0 is a ray.
    float radius{};
};
static_assert(detail::is_twin<Sweep>);
static_assert(offsetof(Sweep, origin) == offsetof(CamrigSweep, origin));
static_assert(offsetof(Sweep, direction) == offsetof(CamrigSweep, direction));
static_assert(offsetof(Sweep, reach) == offsetof(CamrigSweep, reach));
static_assert(offsetof(Sweep, radius) == offsetof(CamrigSweep, radius));

/// An orthographic camera on a pivot, for a battle on a grid.
struct Tactics {
    using C = CamrigTactics;

    /// With the default settings.
    Tactics() { camrig_tactics_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Tactics> create(Maybe<TacticsSettings> settings = {});
    /// The camera after `dt` more seconds of gliding and easing.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Camera> update(float dt);
    /// Slides the pivot over the ground, relative to the view, in world units. It cancels a glide.
    /// `right` must be finite.
    /// `forward` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> pan(float right, float forward);
    /// The player's turn and tilt in degrees. A yaw lock refuses the turn; no tilt passes a limit.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> orbit(float yaw, float pitch);
    /// Zooms in by this many steps, or out if negative, as far as the steps go.
    void zoom(std::int32_t steps);
    /// Zooms to a step, where 0 is the closest, or to the last if there are fewer.
    void set_zoom_step(std::uint32_t step);
    /// Puts the pivot somewhere at once.
    /// `pivot` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_pivot(Vec3 pivot);
    /// Sets yaw and pitch at once, in degrees, within the pitch limits. A yaw lock does not stop it.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(float yaw, float pitch);
    /// Eases the pivot to a point. The same goal again changes nothing; a new one keeps the velocity.
    /// `goal` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> glide_to(Vec3 goal);
    /// Keeps the pitch at or below `limit` degrees, easing down to it. Lifting it moves nothing.
    /// `limit` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_pitch_limit(Maybe<float> limit = {});
    /// Turns to a yaw in degrees at a steady speed, the short way round, unless the player turns.
    /// `yaw` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> align_yaw(float yaw);
    /// Refuses or allows the player's turning. Tilting stays free.
    void set_yaw_locked(bool locked);
    /// What the last update changed.
    TacticsEvents events() const;
    /// The point in the middle of the view.
    Vec3 pivot() const;
    /// The yaw in degrees, above -180 and up to 180. Positive is left.
    float yaw() const;
    /// The pitch in degrees. Negative looks down.
    float pitch() const;
    /// The zoom step, where 0 is the closest.
    std::uint32_t zoom_step() const;
    /// The full height of the view in world units.
    float view_height() const;
    /// Whether a glide is under way.
    bool is_gliding() const;
    /// Whether yaw alignment has finished, so that an action may start.
    bool is_aligned() const;
    /// Whether the player's turning is refused.
    bool is_yaw_locked() const;
    /// The settings in use.
    TacticsSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const TacticsSettings &settings);
    /// Finishes any glide, alignment and easing to a pitch limit at once.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Tactics(detail::Blank) {}
    CamrigTactics state{};
};
static_assert(detail::is_twin<Tactics>);

/// What changed between the last two updates, by input or by easing.
struct TacticsEvents {
    using C = CamrigTacticsEvents;

    /// Whether the yaw changed, so that sprites may need another drawing.
    bool yaw_changed{};
    /// Whether the pitch changed, so that sprites may need another stretch.
    bool pitch_changed{};
};
static_assert(detail::is_twin<TacticsEvents>);
static_assert(offsetof(TacticsEvents, yaw_changed) == offsetof(CamrigTacticsEvents, yaw_changed));
static_assert(offsetof(TacticsEvents, pitch_changed) == offsetof(CamrigTacticsEvents, pitch_changed));

/// The tuning of a `Tactics` camera.
struct TacticsSettings {
    using C = CamrigTacticsSettings;

    /// The host's coordinate system.
    Space space;
    /// The full height of the view at each zoom step, closest first.
    /// Unit: world units (the default is in metres). Default: [5.625, 7.5, 11.25, 22.5]. At least 0.001.
    List view_heights;
    /// The zoom step that a new rig starts on, or the last if there are fewer.
    /// Default: 2. At most 15.
    std::uint32_t start_zoom_step;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -45.0. Range: -90 to 90.
    float min_pitch;
    /// The highest pitch.
    /// Unit: degrees. Default: 0.0. Range: -90 to 90.
    float max_pitch;
    /// How fast the camera tilts down to a pitch limit.
    /// Unit: degrees per second. Default: 90.0. Range: 1 to 3600.
    float pitch_limit_speed;
    /// How fast the camera turns to align its yaw.
    /// Unit: degrees per second. Default: 180.0. Range: 1 to 3600.
    float align_speed;
    /// How long a glide takes for each view height that it covers.
    /// Unit: seconds. Default: 0.5. Range: 0 to 100.
    float seconds_per_screen;
    /// The shortest glide.
    /// Unit: seconds. Default: 0.25. Range: 0 to 100.
    float min_glide_seconds;
    /// The longest glide.
    /// Unit: seconds. Default: 0.8. Range: 0 to 100.
    float max_glide_seconds;
    /// The most of a glide that one frame may use, so that a hitch cannot skip it.
    /// Unit: seconds. Default: 0.033333335. Range: 0.001 to 100.
    float max_glide_step;
    /// The distance from pivot to eye. It decides what is clipped, not how large things look.
    /// Unit: world units (the default is in metres). Default: 60.0. At least 0.
    float distance;
    /// The distance from the eye to the near plane. It may be negative.
    /// Unit: world units (the default is in metres). Default: 0.05.
    float near_plane;
    /// The distance from the eye to the far plane.
    /// Unit: world units (the default is in metres). Default: 200.0.
    float far_plane;

    /// The defaults, in metres with Y up.
    TacticsSettings() { detail::copy(*this, camrig_tactics_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<TacticsSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_tactics_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_tactics_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_tactics_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_tactics_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_tactics_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_tactics_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<TacticsSettings>);
static_assert(offsetof(TacticsSettings, space) == offsetof(CamrigTacticsSettings, space));
static_assert(offsetof(TacticsSettings, view_heights) == offsetof(CamrigTacticsSettings, view_heights));
static_assert(offsetof(TacticsSettings, start_zoom_step) == offsetof(CamrigTacticsSettings, start_zoom_step));
static_assert(offsetof(TacticsSettings, min_pitch) == offsetof(CamrigTacticsSettings, min_pitch));
static_assert(offsetof(TacticsSettings, max_pitch) == offsetof(CamrigTacticsSettings, max_pitch));
static_assert(offsetof(TacticsSettings, pitch_limit_speed) == offsetof(CamrigTacticsSettings, pitch_limit_speed));
static_assert(offsetof(TacticsSettings, align_speed) == offsetof(CamrigTacticsSettings, align_speed));
static_assert(offsetof(TacticsSettings, seconds_per_screen) == offsetof(CamrigTacticsSettings, seconds_per_screen));
static_assert(offsetof(TacticsSettings, min_glide_seconds) == offsetof(CamrigTacticsSettings, min_glide_seconds));
static_assert(offsetof(TacticsSettings, max_glide_seconds) == offsetof(CamrigTacticsSettings, max_glide_seconds));
static_assert(offsetof(TacticsSettings, max_glide_step) == offsetof(CamrigTacticsSettings, max_glide_step));
static_assert(offsetof(TacticsSettings, distance) == offsetof(CamrigTacticsSettings, distance));
static_assert(offsetof(TacticsSettings, near_plane) == offsetof(CamrigTacticsSettings, near_plane));
static_assert(offsetof(TacticsSettings, far_plane) == offsetof(CamrigTacticsSettings, far_plane));

/// One member of a group that a camera keeps on screen.
struct Target {
    using C = CamrigTarget;

    /// Its centre.
    /// Unit: world units. Default: (0.0, 0.0).
    Vec2 position;
    /// How far it reaches from its centre.
    /// Unit: world units. Default: 0.0. At least 0.
    float radius;
    /// Its pull on a weighted mean. At 0 it is left out altogether.
    /// Default: 1.0. Range: 0 to 1000.
    float weight;
    /// How far it has faded in. Below 1 it counts as nearer to the middle of the group.
    /// Default: 1.0. Range: 0 to 1.
    float presence;

    /// The defaults, in metres with Y up.
    Target() { detail::copy(*this, camrig_target_default()); }
    Target(Vec2 new_position, float new_radius, float new_weight, float new_presence) : position(new_position), radius(new_radius), weight(new_weight), presence(new_presence) {}
};
static_assert(detail::is_twin<Target>);
static_assert(offsetof(Target, position) == offsetof(CamrigTarget, position));
static_assert(offsetof(Target, radius) == offsetof(CamrigTarget, radius));
static_assert(offsetof(Target, weight) == offsetof(CamrigTarget, weight));
static_assert(offsetof(Target, presence) == offsetof(CamrigTarget, presence));

/// Up to 32 targets (in Rust, `N`), known by your own ids, that fade in and out.
///
/// Fades run on `advance`. Until its first call, joining and leaving are instant.
struct TargetSet {
    using C = CamrigTargetSet;

    /// An empty set whose members take `fade_seconds` to join or leave. 0 is instant.
    /// `fade_seconds` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<TargetSet> create(float fade_seconds);
    /// Adds a target under an id that is not in the set. The set manages its presence.
    ///
    /// One that is still fading out fades back in. In a full set, the faintest such gives way.
    /// `id` is already in the set.
    /// `id` has no room: the set is full.
    /// `target` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, FULL, OUT_OF_RANGE.
    Result<void> add(std::uint64_t id, const Target &target);
    /// Moves a target.
    /// `id` is not in the set.
    /// `position` must be finite.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<void> move_to(std::uint64_t id, Vec2 position);
    /// Replaces a target's position, radius and weight.
    /// `id` is not in the set.
    /// `target` must keep to the ranges that its fields state.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<void> set(std::uint64_t id, const Target &target);
    /// Removes a target. Its id is stale at once, while the camera lets go of it gently.
    /// `id` is not in the set.
    /// Errors: NOT_FOUND.
    Result<void> remove(std::uint64_t id);
    /// Runs the fades for `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> advance(float dt);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether this id was added and not since removed.
    bool contains(std::uint64_t id) const;
    /// What to hand to a rig: the members, with those still fading out.
    Span<const Target> targets() const;

  private:
    friend struct detail::Blank;
    explicit TargetSet(detail::Blank) {}
    CamrigTargetSet state{};
};
static_assert(detail::is_twin<TargetSet>);

/// Remembers the last frame's view, and steps through a jitter pattern.
struct Temporal {
    using C = CamrigTemporal;

    /// With the default settings.
    Temporal() { camrig_temporal_init(&state, nullptr); }

    /// A Halton pattern that repeats after `samples` frames, from 1 to 256, or else 8.
    /// `samples` must be from 1 to 256.
    /// Errors: OUT_OF_RANGE.
    static Result<Temporal> create(Maybe<std::uint32_t> samples = {});
    /// Takes this frame's view, without jitter. A change of its size counts as a cut.
    TemporalFrame update(const View &view);
    /// Drops the last frame.
    void cut();
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Temporal(detail::Blank) {}
    CamrigTemporal state{};
};
static_assert(detail::is_twin<Temporal>);

/// One frame's part in a temporal effect.
struct TemporalFrame {
    using C = CamrigTemporalFrame;

    /// The pixels, each within a half, to give to the view's `jittered`.
    Vec2 jitter{};
    /// The last frame's view-projection without jitter, in this frame's world. On a cut, this one's.
    Mat4 previous_view_projection{};
    /// Whether there is no last frame to draw on.
    bool is_cut{};
};
static_assert(detail::is_twin<TemporalFrame>);
static_assert(offsetof(TemporalFrame, jitter) == offsetof(CamrigTemporalFrame, jitter));
static_assert(offsetof(TemporalFrame, previous_view_projection) == offsetof(CamrigTemporalFrame, previous_view_projection));
static_assert(offsetof(TemporalFrame, is_cut) == offsetof(CamrigTemporalFrame, is_cut));

/// A node's place in its parent.
struct Transform {
    using C = CamrigTransform;

    /// Its origin.
    /// Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
    Vec3 position;
    /// Its turn, as a quaternion x, y, z, w.
    /// Default: (0.0, 0.0, 0.0, 1.0).
    Quat rotation;
    /// Its scale along its own axes. It moves the cameras below it, but never scales their view.
    /// Default: (1.0, 1.0, 1.0).
    Vec3 scale;

    /// The defaults, in metres with Y up.
    Transform() { detail::copy(*this, camrig_transform_default()); }
    Transform(Vec3 new_position, Quat new_rotation, Vec3 new_scale) : position(new_position), rotation(new_rotation), scale(new_scale) {}

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<Transform> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<Transform>);
static_assert(offsetof(Transform, position) == offsetof(CamrigTransform, position));
static_assert(offsetof(Transform, rotation) == offsetof(CamrigTransform, rotation));
static_assert(offsetof(Transform, scale) == offsetof(CamrigTransform, scale));

/// The state of the turn, as the rules need it.
struct Turn {
    using C = CamrigTurn;

    /// Any number that changes when a new turn starts.
    /// Default: 0.
    std::uint32_t number;
    /// What the unit is doing.
    /// Default: no_unit.
    Phase phase;
    /// Whether the player controls the unit.
    /// Default: true.
    bool is_player;
    /// The point to look at: the unit's place.
    /// Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
    Vec3 focus;

    /// The defaults, in metres with Y up.
    Turn() { detail::copy(*this, camrig_turn_default()); }
    Turn(std::uint32_t new_number, Phase new_phase, bool new_is_player, Vec3 new_focus) : number(new_number), phase(new_phase), is_player(new_is_player), focus(new_focus) {}

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<Turn> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<Turn>);
static_assert(offsetof(Turn, number) == offsetof(CamrigTurn, number));
static_assert(offsetof(Turn, phase) == offsetof(CamrigTurn, phase));
static_assert(offsetof(Turn, is_player) == offsetof(CamrigTurn, is_player));
static_assert(offsetof(Turn, focus) == offsetof(CamrigTurn, focus));

/// The camera's uniform buffer: 116 floats, 464 bytes, laid out for WGSL and std140.
struct Uniform {
    using C = CamrigUniform;

    /// Floats 0 to 15: from the world to clip space.
    Mat4 view_projection{};
    /// Floats 16 to 18: the eye.
    float eye[3]{};
    /// Float 19: how many shadow cascades are in use.
    float cascade_count{};
    /// Floats 20 to 35: from clip space to the world.
    Mat4 inverse_view_projection{};
    /// Floats 36 to 99: from the world to each cascade's clip space.
    Mat4 cascade_matrices[4]{};
    /// Floats 100 to 103: the radial distance from the eye at which each cascade ends.
    float cascade_splits[4]{};
    /// Floats 104 to 106: the sky overhead.
    float sky_zenith[3]{};
    /// Float 107: 1 if ambient occlusion is on, else 0.
    float ssao{};
    /// Floats 108 to 110: the sky at the horizon.
    float sky_horizon[3]{};
    /// Float 111: 0 for linear, 1 for ACES.
    float tone_mapping{};
    /// Floats 112 to 114: below the horizon.
    float sky_ground[3]{};
    /// Float 115: always 0.
    float padding{};
};
static_assert(detail::is_twin<Uniform>);
static_assert(offsetof(Uniform, view_projection) == offsetof(CamrigUniform, view_projection));
static_assert(offsetof(Uniform, eye) == offsetof(CamrigUniform, eye));
static_assert(offsetof(Uniform, cascade_count) == offsetof(CamrigUniform, cascade_count));
static_assert(offsetof(Uniform, inverse_view_projection) == offsetof(CamrigUniform, inverse_view_projection));
static_assert(offsetof(Uniform, cascade_matrices) == offsetof(CamrigUniform, cascade_matrices));
static_assert(offsetof(Uniform, cascade_splits) == offsetof(CamrigUniform, cascade_splits));
static_assert(offsetof(Uniform, sky_zenith) == offsetof(CamrigUniform, sky_zenith));
static_assert(offsetof(Uniform, ssao) == offsetof(CamrigUniform, ssao));
static_assert(offsetof(Uniform, sky_horizon) == offsetof(CamrigUniform, sky_horizon));
static_assert(offsetof(Uniform, tone_mapping) == offsetof(CamrigUniform, tone_mapping));
static_assert(offsetof(Uniform, sky_ground) == offsetof(CamrigUniform, sky_ground));
static_assert(offsetof(Uniform, padding) == offsetof(CamrigUniform, padding));

/// A camera seen through a viewport: its matrices, projection to pixels and picking.
///
/// Keep one and call `set_camera` each frame to work the lens out only when it changes.
struct View {
    using C = CamrigView;

    /// The cascades for sunlight that travels along `light_direction`.
    ///
    /// Each is fitted to a sphere and snapped to texels, so that edges hold still as the camera moves.
    /// `light_direction` must be finite.
    /// `light_direction` must not be zero.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<Cascades> cascades(Vec3 light_direction, Maybe<CascadeSettings> settings = {}) const;
    /// The planes around what this view shows.
    Frustum frustum() const;
    /// The planes around all that can cast a shadow into one of this view's cascades.
    /// `cascades` must hold matrices that `cascades` gave.
    /// `index` must be less than the count of cascades.
    /// Errors: OUT_OF_RANGE.
    Result<Frustum> cascade_frustum(const Cascades &cascades, std::uint32_t index) const;
    /// The corners of the lens's near plane, then its far plane, each clockwise from the top left.
    std::array<Vec3, 8> frustum_corners() const;
    /// The point under a pixel on level ground at `height`. None if the pixel shows no ground.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `height` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<std::optional<Vec3>> pick_ground(float x, float y, float height) const;
    /// The grid cell under a pixel on level ground at `height`. A flat view picks none.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `cell_size` must be finite and above 0.
    /// `height` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<std::optional<Cell>> pick_cell(float x, float y, float cell_size, float height) const;
    /// The matrix from the world to clip space.
    Mat4 view_projection() const;
    /// The matrix from clip space to the world.
    Mat4 inverse_view_projection() const;
    /// The view-projection matrix and its inverse, in one call.
    Matrices matrices() const;
    /// The matrix from the world to view space, which looks down -Z, or +Z if left-handed.
    Mat4 view_matrix() const;
    /// The matrix from view space to clip space.
    Mat4 projection_matrix() const;
    /// The distance ahead of the eye that has this clip-space depth. Infinity reads as 1e12.
    /// `depth` must be within depth_range.
    /// Errors: OUT_OF_RANGE.
    Result<float> distance_at_depth(float depth) const;
    /// The pixel that shows a point, which may be off screen. There is none behind the eye.
    /// `point` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<std::optional<Vec2>> project(Vec3 point) const;
    /// The ray through a pixel. It starts at the eye, or level with it for an orthographic lens.
    /// `x` must be finite.
    /// `y` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Ray> ray(float x, float y) const;
    /// The point that a pixel shows at `distance` ahead of the eye, measured along the view's axis.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `distance` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> unproject(float x, float y, float distance) const;
    /// The uniform buffer, with the default sky and no shadows.
    Uniform uniform() const;
    /// The uniform buffer. With no cascades, their count, matrices and splits are 0.
    /// `cascades` must number at most 4.
    /// `shading` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<Uniform> uniform_with(Maybe<Cascades> cascades = {}, Maybe<Shading> shading = {}) const;
    /// Shows another camera, or the same one a frame later, through this viewport.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_camera(const Camera &camera);
    /// This view with its picture moved right and down by `jitter` pixels, for anti-aliasing.
    /// `jitter` must be finite.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<View> jittered(Vec2 jitter) const;
    /// The eye.
    Vec3 eye() const;
    /// The host's coordinate system.
    Space space() const;
    /// The lens.
    Lens lens() const;
    /// The viewport's width and height in pixels.
    Vec2 size() const;
    /// The viewport's place and clip conventions.
    ViewOptions options() const;

  private:
    friend struct detail::Blank;
    explicit View(detail::Blank) {}
    CamrigView state{};
};
static_assert(detail::is_twin<View>);

/// Where a viewport is, and what its graphics API expects.
struct ViewOptions {
    using C = CamrigViewOptions;

    /// The viewport's top left corner in the window. Projected and picked pixels include it.
    /// Unit: pixels. Default: (0.0, 0.0).
    Vec2 origin;
    /// The depth values that clip space keeps.
    /// Default: zero_to_one.
    DepthRange depth_range;
    /// Whether the near plane has the highest depth, which suits a float depth buffer.
    /// Default: false.
    bool reversed_depth;
    /// Whether a perspective view goes on past the lens's far plane for ever.
    /// Default: false.
    bool infinite_far;
    /// Whether clip space has Y down, as in Vulkan.
    /// Default: false.
    bool flip_y;

    /// The defaults, in metres with Y up.
    ViewOptions() { detail::copy(*this, camrig_view_options_default()); }
};
static_assert(detail::is_twin<ViewOptions>);
static_assert(offsetof(ViewOptions, origin) == offsetof(CamrigViewOptions, origin));
static_assert(offsetof(ViewOptions, depth_range) == offsetof(CamrigViewOptions, depth_range));
static_assert(offsetof(ViewOptions, reversed_depth) == offsetof(CamrigViewOptions, reversed_depth));
static_assert(offsetof(ViewOptions, infinite_far) == offsetof(CamrigViewOptions, infinite_far));
static_assert(offsetof(ViewOptions, flip_y) == offsetof(CamrigViewOptions, flip_y));

/// Locks the yaw while any unit acts, and turns it to an angle that suits the sprites.
struct YawRule {
    using C = CamrigYawRule;

    /// With the default settings.
    YawRule() { camrig_yaw_rule_init(&state); }

    /// A rule that has seen no turn.
    static YawRule create();
    /// Sets or lifts the camera's yaw lock, and starts alignment when an action starts.
    /// `turn` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> apply(const Turn &turn, Tactics &tactics);

  private:
    friend struct detail::Blank;
    explicit YawRule(detail::Blank) {}
    CamrigYawRule state{};
};
static_assert(detail::is_twin<YawRule>);

inline Result<Aim> Aim::create(Maybe<AimSettings> settings) {
    auto out = detail::Blank::make<Aim>();
    Error error(camrig_aim_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Aim::update(Vec3 eye, Vec3 target, Vec2 viewport, float dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_aim_update(c_pointer(this), to_c(eye), to_c(target), to_c(viewport), dt, c_pointer(&out)));
    return {error, out};
}

inline AimSettings Aim::settings() const {
    auto out = detail::Blank::make<AimSettings>();
    camrig_aim_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Aim::set_settings(const AimSettings &settings) {
    return Error(camrig_aim_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Aim::cut() {
    camrig_aim_cut(c_pointer(this));
}

inline Result<void> Aim::warp(Vec3 shift) {
    return Error(camrig_aim_warp(c_pointer(this), to_c(shift)));
}

inline bool Aim::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_aim_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Aim::rebase(Vec3 shift) {
    return Error(camrig_aim_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Angles> Space::angles_toward(Vec3 direction) const {
    auto out = detail::Blank::make<Angles>();
    Error error(camrig_space_angles_toward(c_pointer(this), to_c(direction), c_pointer(&out)));
    return {error, out};
}

inline Result<LookAhead> LookAhead::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<LookAhead>();
    Error error(camrig_look_ahead_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Lens> Lens::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<Lens>();
    Error error(camrig_lens_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Lens> Lens::off_center(float left, float right, float bottom, float top, float given_near, float given_far, Projection given_projection) {
    auto out = detail::Blank::make<Lens>();
    Error error(camrig_lens_off_center(left, right, bottom, top, given_near, given_far, static_cast<CamrigProjection>(given_projection), c_pointer(&out)));
    return {error, out};
}

inline Result<float> Lens::probe_radius() const {
    auto out = detail::Blank::make<float>();
    Error error(camrig_lens_probe_radius(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<AimSettings> AimSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<AimSettings>();
    Error error(camrig_aim_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Bounds> Bounds::create(Rect given_room) {
    auto out = detail::Blank::make<Bounds>();
    Error error(camrig_bounds_new(to_c(given_room), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Bounds::confine(const Camera2d &camera, Vec2 viewport) const {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_bounds_confine(c_pointer(this), c_pointer(&camera), to_c(viewport), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Bounds::guide(const Camera2d &camera, Vec2 viewport) const {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_bounds_guide(c_pointer(this), c_pointer(&camera), to_c(viewport), c_pointer(&out)));
    return {error, out};
}

inline Result<BoxBounds> BoxBounds::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<BoxBounds>();
    Error error(camrig_box_bounds_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::create(Vec3 given_position, Quat given_rotation, Maybe<Lens> given_lens, Maybe<Space> given_space) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_camera_new(to_c(given_position), to_c(given_rotation), c_pointer(given_lens.get()), c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::look_at(Vec3 eye, Vec3 target, Maybe<Lens> given_lens) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_camera_look_at(to_c(eye), to_c(target), c_pointer(given_lens.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::look_at_with(Vec3 eye, Vec3 target, Maybe<Vec3> up, Maybe<Lens> given_lens, Maybe<Space> given_space) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_camera_look_at_with(to_c(eye), to_c(target), c_pointer(up.get()), c_pointer(given_lens.get()), c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::flat(Maybe<Space> given_space) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_camera_flat(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::aimed_at(Vec3 target, Maybe<Vec3> up) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_camera_aimed_at(c_pointer(this), to_c(target), c_pointer(up.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> Camera::forward() const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_camera_forward(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> Camera::right() const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_camera_right(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> Camera::up() const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_camera_up(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<Angles> Camera::angles() const {
    auto out = detail::Blank::make<Angles>();
    Error error(camrig_camera_angles(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<View> Camera::view(float width, float height) const {
    auto out = detail::Blank::make<View>();
    Error error(camrig_camera_view(c_pointer(this), width, height, c_pointer(&out)));
    return {error, out};
}

inline Result<View> Camera::view_with(float width, float height, Maybe<ViewOptions> options) const {
    auto out = detail::Blank::make<View>();
    Error error(camrig_camera_view_with(c_pointer(this), width, height, c_pointer(options.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::framed(Span<const BoundingSphere> spheres, Span<const BoundingBox> boxes, Vec2 viewport, Maybe<Framing> framing) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_camera_framed(c_pointer(this), c_pointer(spheres.data()), spheres.size(), c_pointer(boxes.data()), boxes.size(), to_c(viewport), c_pointer(framing.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Camera2d::create(Vec2 given_center, float units_per_pixel) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_camera2d_new(to_c(given_center), units_per_pixel, c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Camera2d::from_pixels_per_unit(Vec2 given_center, float pixels_per_unit) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_camera2d_from_pixels_per_unit(to_c(given_center), pixels_per_unit, c_pointer(&out)));
    return {error, out};
}

inline Result<float> Camera2d::units_per_pixel() const {
    auto out = detail::Blank::make<float>();
    Error error(camrig_camera2d_units_per_pixel(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<float> Camera2d::pixels_per_unit() const {
    auto out = detail::Blank::make<float>();
    Error error(camrig_camera2d_pixels_per_unit(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<Canvas> Camera2d::canvas(float width, float height) const {
    auto out = detail::Blank::make<Canvas>();
    Error error(camrig_camera2d_canvas(c_pointer(this), width, height, c_pointer(&out)));
    return {error, out};
}

inline Result<Canvas> Camera2d::canvas_with(float width, float height, Maybe<Vec2> origin) const {
    auto out = detail::Blank::make<Canvas>();
    Error error(camrig_camera2d_canvas_with(c_pointer(this), width, height, c_pointer(origin.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera2d::to_camera(float height) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_camera2d_to_camera(c_pointer(this), height, c_pointer(&out)));
    return {error, out};
}

inline Result<CameraRect> CameraRect::create(Maybe<CameraRectSettings> settings) {
    auto out = detail::Blank::make<CameraRect>();
    Error error(camrig_camera_rect_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> CameraRect::update(Vec2 target, Vec2 viewport, float dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_camera_rect_update(c_pointer(this), to_c(target), to_c(viewport), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> CameraRect::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_camera_rect_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline CameraRectSettings CameraRect::settings() const {
    auto out = detail::Blank::make<CameraRectSettings>();
    camrig_camera_rect_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> CameraRect::set_settings(const CameraRectSettings &settings) {
    return Error(camrig_camera_rect_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void CameraRect::cut() {
    camrig_camera_rect_cut(c_pointer(this));
}

inline Result<void> CameraRect::warp(Vec2 shift) {
    return Error(camrig_camera_rect_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> CameraRect::rebase(Vec2 shift) {
    return Error(camrig_camera_rect_rebase(c_pointer(this), to_c(shift)));
}

inline bool CameraRect::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_camera_rect_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Vec2> Canvas::to_screen(Vec2 point) const {
    auto out = detail::Blank::make<Vec2>();
    Error error(camrig_canvas_to_screen(c_pointer(this), to_c(point), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec2> Canvas::to_world(Vec2 pixel) const {
    auto out = detail::Blank::make<Vec2>();
    Error error(camrig_canvas_to_world(c_pointer(this), to_c(pixel), c_pointer(&out)));
    return {error, out};
}

inline Rect Canvas::visible_rect() const {
    auto out = detail::Blank::make<Rect>();
    camrig_canvas_visible_rect(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Canvas> Canvas::layer(Vec2 scroll) const {
    auto out = detail::Blank::make<Canvas>();
    Error error(camrig_canvas_layer(c_pointer(this), to_c(scroll), c_pointer(&out)));
    return {error, out};
}

inline Canvas Canvas::screen_layer() const {
    auto out = detail::Blank::make<Canvas>();
    camrig_canvas_screen_layer(c_pointer(this), c_pointer(&out));
    return out;
}

inline Affine Canvas::transform() const {
    auto out = detail::Blank::make<Affine>();
    camrig_canvas_transform(c_pointer(this), c_pointer(&out));
    return out;
}

inline Affine Canvas::inverse_transform() const {
    auto out = detail::Blank::make<Affine>();
    camrig_canvas_inverse_transform(c_pointer(this), c_pointer(&out));
    return out;
}

inline Mat4 Canvas::matrix() const {
    auto out = detail::Blank::make<Mat4>();
    camrig_canvas_matrix(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<CascadeSettings> CascadeSettings::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<CascadeSettings>();
    Error error(camrig_cascade_settings_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Confiner> Confiner::create(Maybe<ConfinerSettings> settings) {
    auto out = detail::Blank::make<Confiner>();
    Error error(camrig_confiner_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Confiner::update(const Camera &camera, float dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_confiner_update(c_pointer(this), c_pointer(&camera), dt, &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline ConfinerSettings Confiner::settings() const {
    auto out = detail::Blank::make<ConfinerSettings>();
    camrig_confiner_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Confiner::set_settings(const ConfinerSettings &settings) {
    return Error(camrig_confiner_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Confiner::cut() {
    camrig_confiner_cut(c_pointer(this));
}

inline Result<void> Confiner::rebase(Vec3 shift) {
    return Error(camrig_confiner_rebase(c_pointer(this), to_c(shift)));
}

inline bool Confiner::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_confiner_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<ConfinerSettings> ConfinerSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<ConfinerSettings>();
    Error error(camrig_confiner_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Damper> Damper::create(float half_life) {
    auto out = detail::Blank::make<Damper>();
    Error error(camrig_damper_init(c_pointer(&out), half_life));
    return {error, out};
}

inline Result<Damper> Damper::spring(float half_life) {
    auto out = detail::Blank::make<Damper>();
    Error error(camrig_damper_spring(half_life, c_pointer(&out)));
    return {error, out};
}

inline Result<float> Damper::update(float goal, float dt) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_damper_update(c_pointer(this), goal, dt, c_pointer(&out)));
    return {error, out};
}

inline void Damper::cut() {
    camrig_damper_cut(c_pointer(this));
}

inline Result<void> Damper::warp(float shift) {
    return Error(camrig_damper_warp(c_pointer(this), shift));
}

inline bool Damper::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_damper_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Director> Director::create(Maybe<DirectorSettings> settings) {
    auto out = detail::Blank::make<Director>();
    Error error(camrig_director_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Director::update(Span<const Camera> cameras, float dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_director_update(c_pointer(this), c_pointer(cameras.data()), cameras.size(), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Director::update_2d(Span<const Camera2d> cameras, float dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_director_update_2d(c_pointer(this), c_pointer(cameras.data()), cameras.size(), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Director::activate(std::uint32_t camera) {
    return Error(camrig_director_activate(c_pointer(this), camera));
}

inline Result<void> Director::deactivate(std::uint32_t camera) {
    return Error(camrig_director_deactivate(c_pointer(this), camera));
}

inline Result<void> Director::set_priority(std::uint32_t camera, std::int32_t priority) {
    return Error(camrig_director_set_priority(c_pointer(this), camera, priority));
}

inline Result<void> Director::set_blend(Maybe<std::uint32_t> source, Maybe<std::uint32_t> destination, const Blend &blend) {
    return Error(camrig_director_set_blend(c_pointer(this), c_pointer(source.get()), c_pointer(destination.get()), c_pointer(&blend)));
}

inline std::optional<std::uint32_t> Director::live() const {
    auto out = detail::Blank::make<std::uint32_t>();
    bool found = false;
    camrig_director_live(c_pointer(this), c_pointer(&out), &found);
    return found ? std::optional<std::uint32_t>(out) : std::nullopt;
}

inline std::optional<float> Director::blend_weight() const {
    auto out = detail::Blank::make<float>();
    bool found = false;
    camrig_director_blend_weight(c_pointer(this), c_pointer(&out), &found);
    return found ? std::optional<float>(out) : std::nullopt;
}

inline DirectorEvents Director::events() const {
    auto out = detail::Blank::make<DirectorEvents>();
    camrig_director_events(c_pointer(this), c_pointer(&out));
    return out;
}

inline DirectorSettings Director::settings() const {
    auto out = detail::Blank::make<DirectorSettings>();
    camrig_director_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Director::set_settings(const DirectorSettings &settings) {
    return Error(camrig_director_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Director::cut() {
    camrig_director_cut(c_pointer(this));
}

inline Result<void> Director::rebase(Vec3 shift) {
    return Error(camrig_director_rebase(c_pointer(this), to_c(shift)));
}

inline bool Director::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_director_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<FirstPerson> FirstPerson::create(Maybe<FirstPersonSettings> settings) {
    auto out = detail::Blank::make<FirstPerson>();
    Error error(camrig_first_person_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> FirstPerson::update(Vec3 target, float dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_first_person_update(c_pointer(this), to_c(target), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> FirstPerson::look(float dx, float dy) {
    return Error(camrig_first_person_look(c_pointer(this), dx, dy));
}

inline Result<void> FirstPerson::stick(float x, float y, float dt) {
    return Error(camrig_first_person_stick(c_pointer(this), x, y, dt));
}

inline Result<void> FirstPerson::set_angles(float yaw, float pitch) {
    return Error(camrig_first_person_set_angles(c_pointer(this), yaw, pitch));
}

inline Result<void> FirstPerson::turn_to(float yaw, float pitch) {
    return Error(camrig_first_person_turn_to(c_pointer(this), yaw, pitch));
}

inline void FirstPerson::set_crouching(bool crouching) {
    camrig_first_person_set_crouching(c_pointer(this), crouching);
}

inline Result<void> FirstPerson::set_zoom(float zoom) {
    return Error(camrig_first_person_set_zoom(c_pointer(this), zoom));
}

inline Result<void> FirstPerson::recoil(float yaw, float pitch) {
    return Error(camrig_first_person_recoil(c_pointer(this), yaw, pitch));
}

inline float FirstPerson::yaw() const {
    auto out = detail::Blank::make<float>();
    camrig_first_person_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline float FirstPerson::pitch() const {
    auto out = detail::Blank::make<float>();
    camrig_first_person_pitch(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 FirstPerson::forward() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_first_person_forward(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 FirstPerson::right() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_first_person_right(c_pointer(this), c_pointer(&out));
    return out;
}

inline FirstPersonSettings FirstPerson::settings() const {
    auto out = detail::Blank::make<FirstPersonSettings>();
    camrig_first_person_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> FirstPerson::set_settings(const FirstPersonSettings &settings) {
    return Error(camrig_first_person_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void FirstPerson::cut() {
    camrig_first_person_cut(c_pointer(this));
}

inline Result<void> FirstPerson::warp(Vec3 shift) {
    return Error(camrig_first_person_warp(c_pointer(this), to_c(shift)));
}

inline bool FirstPerson::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_first_person_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> FirstPerson::rebase(Vec3 shift) {
    return Error(camrig_first_person_rebase(c_pointer(this), to_c(shift)));
}

inline Result<FirstPersonSettings> FirstPersonSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<FirstPersonSettings>();
    Error error(camrig_first_person_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Follow> Follow::create(Maybe<FollowSettings> settings) {
    auto out = detail::Blank::make<Follow>();
    Error error(camrig_follow_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<void> Follow::chase(Quat rotation, float dt) {
    return Error(camrig_follow_chase(c_pointer(this), to_c(rotation), dt));
}

inline Result<void> Follow::chase_velocity(Vec3 velocity, float dt) {
    return Error(camrig_follow_chase_velocity(c_pointer(this), to_c(velocity), dt));
}

inline Result<void> Follow::set_up(Vec3 up, float dt) {
    return Error(camrig_follow_set_up(c_pointer(this), to_c(up), dt));
}

inline Result<Camera> Follow::update(Vec3 target, float dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_follow_update(c_pointer(this), to_c(target), dt, &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline Result<Matrices> Follow::update_view(View &view, Vec3 target, float dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<Matrices>();
    Error error(camrig_follow_update_view(c_pointer(this), c_pointer(&view), to_c(target), dt, &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Follow::look(float dx, float dy) {
    return Error(camrig_follow_look(c_pointer(this), dx, dy));
}

inline Result<void> Follow::stick(float x, float y, float dt) {
    return Error(camrig_follow_stick(c_pointer(this), x, y, dt));
}

inline Result<void> Follow::set_angles(float yaw, float pitch) {
    return Error(camrig_follow_set_angles(c_pointer(this), yaw, pitch));
}

inline Result<void> Follow::turn_to(float yaw, float pitch) {
    return Error(camrig_follow_turn_to(c_pointer(this), yaw, pitch));
}

inline Result<void> Follow::set_heading(float heading) {
    return Error(camrig_follow_set_heading(c_pointer(this), heading));
}

inline Result<void> Follow::set_facing(float facing) {
    return Error(camrig_follow_set_facing(c_pointer(this), facing));
}

inline Result<void> Follow::set_shoulder(float side) {
    return Error(camrig_follow_set_shoulder(c_pointer(this), side));
}

inline Result<void> Follow::set_arm_scale(float scale) {
    return Error(camrig_follow_set_arm_scale(c_pointer(this), scale));
}

inline float Follow::fade() const {
    auto out = detail::Blank::make<float>();
    camrig_follow_fade(c_pointer(this), c_pointer(&out));
    return out;
}

inline float Follow::yaw() const {
    auto out = detail::Blank::make<float>();
    camrig_follow_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline float Follow::pitch() const {
    auto out = detail::Blank::make<float>();
    camrig_follow_pitch(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 Follow::forward() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_follow_forward(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 Follow::right() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_follow_right(c_pointer(this), c_pointer(&out));
    return out;
}

inline FollowSettings Follow::settings() const {
    auto out = detail::Blank::make<FollowSettings>();
    camrig_follow_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Follow::set_settings(const FollowSettings &settings) {
    return Error(camrig_follow_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Follow::cut() {
    camrig_follow_cut(c_pointer(this));
}

inline Result<void> Follow::warp(Vec3 shift) {
    return Error(camrig_follow_warp(c_pointer(this), to_c(shift)));
}

inline bool Follow::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_follow_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Follow::rebase(Vec3 shift) {
    return Error(camrig_follow_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Follow2d> Follow2d::create(Maybe<Follow2dSettings> settings) {
    auto out = detail::Blank::make<Follow2d>();
    Error error(camrig_follow2d_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> Follow2d::update(Vec2 target, Vec2 viewport, float dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_follow2d_update(c_pointer(this), to_c(target), to_c(viewport), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Follow2d::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_follow2d_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline void Follow2d::set_grounded(bool grounded) {
    camrig_follow2d_set_grounded(c_pointer(this), grounded);
}

inline Result<void> Follow2d::set_peek(float peek) {
    return Error(camrig_follow2d_set_peek(c_pointer(this), peek));
}

inline Result<void> Follow2d::set_velocity(Maybe<Vec2> velocity) {
    return Error(camrig_follow2d_set_velocity(c_pointer(this), c_pointer(velocity.get())));
}

inline Follow2dSettings Follow2d::settings() const {
    auto out = detail::Blank::make<Follow2dSettings>();
    camrig_follow2d_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Follow2d::set_settings(const Follow2dSettings &settings) {
    return Error(camrig_follow2d_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Follow2d::cut() {
    camrig_follow2d_cut(c_pointer(this));
}

inline Result<void> Follow2d::warp(Vec2 shift) {
    return Error(camrig_follow2d_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> Follow2d::rebase(Vec2 shift) {
    return Error(camrig_follow2d_rebase(c_pointer(this), to_c(shift)));
}

inline bool Follow2d::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_follow2d_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Follow2dSettings Follow2dSettings::platformer() {
    auto out = detail::Blank::make<Follow2dSettings>();
    camrig_follow2d_settings_platformer(c_pointer(&out));
    return out;
}

inline Result<FollowSettings> FollowSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<FollowSettings>();
    Error error(camrig_follow_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<FollowSettings> FollowSettings::high_shoulder(Maybe<Space> given_space) {
    auto out = detail::Blank::make<FollowSettings>();
    Error error(camrig_follow_settings_high_shoulder(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<bool> Frustum::sees_point(Vec3 point) const {
    auto out = detail::Blank::make<bool>();
    Error error(camrig_frustum_sees_point(c_pointer(this), to_c(point), c_pointer(&out)));
    return {error, out};
}

inline Result<bool> Frustum::sees_sphere(Vec3 center, float radius) const {
    auto out = detail::Blank::make<bool>();
    Error error(camrig_frustum_sees_sphere(c_pointer(this), to_c(center), radius, c_pointer(&out)));
    return {error, out};
}

inline Result<bool> Frustum::sees_box(Vec3 min, Vec3 max) const {
    auto out = detail::Blank::make<bool>();
    Error error(camrig_frustum_sees_box(c_pointer(this), to_c(min), to_c(max), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Frustum::sees_spheres(Span<const BoundingSphere> spheres, Span<bool> visible) const {
    return Error(camrig_frustum_sees_spheres(c_pointer(this), c_pointer(spheres.data()), spheres.size(), c_pointer(visible.data()), visible.size()));
}

inline Result<void> Frustum::sees_boxes(Span<const BoundingBox> boxes, Span<bool> visible) const {
    return Error(camrig_frustum_sees_boxes(c_pointer(this), c_pointer(boxes.data()), boxes.size(), c_pointer(visible.data()), visible.size()));
}

inline GlideRule GlideRule::create() {
    auto out = detail::Blank::make<GlideRule>();
    camrig_glide_rule_init(c_pointer(&out));
    return out;
}

inline Result<void> GlideRule::apply(const Turn &turn, Tactics &tactics) {
    return Error(camrig_glide_rule_apply(c_pointer(this), c_pointer(&turn), c_pointer(&tactics)));
}

inline Result<void> GlideRule::rebase(Vec3 shift) {
    return Error(camrig_glide_rule_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Group> Group::create(Maybe<GroupSettings> settings) {
    auto out = detail::Blank::make<Group>();
    Error error(camrig_group_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Group::update(Span<const BoundingSphere> spheres, Vec2 viewport, float dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_group_update(c_pointer(this), c_pointer(spheres.data()), spheres.size(), to_c(viewport), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Group::set_angles(float yaw, float pitch) {
    return Error(camrig_group_set_angles(c_pointer(this), yaw, pitch));
}

inline bool Group::is_cut_off() const {
    auto out = detail::Blank::make<bool>();
    camrig_group_is_cut_off(c_pointer(this), c_pointer(&out));
    return out;
}

inline GroupSettings Group::settings() const {
    auto out = detail::Blank::make<GroupSettings>();
    camrig_group_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Group::set_settings(const GroupSettings &settings) {
    return Error(camrig_group_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Group::cut() {
    camrig_group_cut(c_pointer(this));
}

inline Result<void> Group::warp(Vec3 shift) {
    return Error(camrig_group_warp(c_pointer(this), to_c(shift)));
}

inline bool Group::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_group_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Group::rebase(Vec3 shift) {
    return Error(camrig_group_rebase(c_pointer(this), to_c(shift)));
}

inline Result<GroupSettings> GroupSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<GroupSettings>();
    Error error(camrig_group_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Interpolator Interpolator::create() {
    auto out = detail::Blank::make<Interpolator>();
    camrig_interpolator_init(c_pointer(&out));
    return out;
}

inline Result<void> Interpolator::push(const Camera &camera) {
    return Error(camrig_interpolator_push(c_pointer(this), c_pointer(&camera)));
}

inline Result<void> Interpolator::push_2d(const Camera2d &camera) {
    return Error(camrig_interpolator_push_2d(c_pointer(this), c_pointer(&camera)));
}

inline Result<Camera> Interpolator::at(float fraction) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_interpolator_at(c_pointer(this), fraction, c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Interpolator::at_2d(float fraction) const {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_interpolator_at_2d(c_pointer(this), fraction, c_pointer(&out)));
    return {error, out};
}

inline void Interpolator::cut() {
    camrig_interpolator_cut(c_pointer(this));
}

inline Result<void> Interpolator::rebase(Vec3 shift) {
    return Error(camrig_interpolator_rebase(c_pointer(this), to_c(shift)));
}

inline Result<LensMotion> LensMotion::create(Maybe<LensMotionSettings> settings) {
    auto out = detail::Blank::make<LensMotion>();
    Error error(camrig_lens_motion_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> LensMotion::update(const Camera &camera, Vec2 viewport, float dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_lens_motion_update(c_pointer(this), c_pointer(&camera), to_c(viewport), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> LensMotion::set_zoom(float zoom) {
    return Error(camrig_lens_motion_set_zoom(c_pointer(this), zoom));
}

inline float LensMotion::zoom() const {
    auto out = detail::Blank::make<float>();
    camrig_lens_motion_zoom(c_pointer(this), c_pointer(&out));
    return out;
}

inline LensMotionSettings LensMotion::settings() const {
    auto out = detail::Blank::make<LensMotionSettings>();
    camrig_lens_motion_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> LensMotion::set_settings(const LensMotionSettings &settings) {
    return Error(camrig_lens_motion_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void LensMotion::cut() {
    camrig_lens_motion_cut(c_pointer(this));
}

inline bool LensMotion::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_lens_motion_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<LockOn> LockOn::create(Maybe<LockOnSettings> settings) {
    auto out = detail::Blank::make<LockOn>();
    Error error(camrig_lock_on_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> LockOn::update(Vec3 player, Maybe<Vec3> enemy, Vec2 viewport, float dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_lock_on_update(c_pointer(this), to_c(player), c_pointer(enemy.get()), to_c(viewport), dt, &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline Result<void> LockOn::set_yaw(float yaw) {
    return Error(camrig_lock_on_set_yaw(c_pointer(this), yaw));
}

inline float LockOn::yaw() const {
    auto out = detail::Blank::make<float>();
    camrig_lock_on_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline LockOnSettings LockOn::settings() const {
    auto out = detail::Blank::make<LockOnSettings>();
    camrig_lock_on_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> LockOn::set_settings(const LockOnSettings &settings) {
    return Error(camrig_lock_on_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void LockOn::cut() {
    camrig_lock_on_cut(c_pointer(this));
}

inline Result<void> LockOn::warp(Vec3 shift) {
    return Error(camrig_lock_on_warp(c_pointer(this), to_c(shift)));
}

inline bool LockOn::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_lock_on_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> LockOn::rebase(Vec3 shift) {
    return Error(camrig_lock_on_rebase(c_pointer(this), to_c(shift)));
}

inline Result<LockOnSettings> LockOnSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<LockOnSettings>();
    Error error(camrig_lock_on_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Map> Map::create(Maybe<MapSettings> settings) {
    auto out = detail::Blank::make<Map>();
    Error error(camrig_map_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> Map::update(Vec2 viewport, float dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_map_update(c_pointer(this), to_c(viewport), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Map::drag(float dx, float dy) {
    return Error(camrig_map_drag(c_pointer(this), dx, dy));
}

inline Result<void> Map::fling(Vec2 velocity) {
    return Error(camrig_map_fling(c_pointer(this), to_c(velocity)));
}

inline Result<void> Map::edge_scroll(Vec2 cursor, Vec2 viewport, float dt) {
    return Error(camrig_map_edge_scroll(c_pointer(this), to_c(cursor), to_c(viewport), dt));
}

inline Result<void> Map::zoom_at(Vec2 cursor, float factor, Vec2 viewport) {
    return Error(camrig_map_zoom_at(c_pointer(this), to_c(cursor), factor, to_c(viewport)));
}

inline Result<void> Map::pinch(Vec2 middle, Vec2 movement, float factor, Vec2 viewport) {
    return Error(camrig_map_pinch(c_pointer(this), to_c(middle), to_c(movement), factor, to_c(viewport)));
}

inline Result<void> Map::set_center(Vec2 center) {
    return Error(camrig_map_set_center(c_pointer(this), to_c(center)));
}

inline Result<void> Map::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_map_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline MapSettings Map::settings() const {
    auto out = detail::Blank::make<MapSettings>();
    camrig_map_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Map::set_settings(const MapSettings &settings) {
    return Error(camrig_map_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Map::cut() {
    camrig_map_cut(c_pointer(this));
}

inline Result<void> Map::warp(Vec2 shift) {
    return Error(camrig_map_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> Map::rebase(Vec2 shift) {
    return Error(camrig_map_rebase(c_pointer(this), to_c(shift)));
}

inline bool Map::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_map_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<MultiTarget> MultiTarget::create(Maybe<MultiTargetSettings> settings) {
    auto out = detail::Blank::make<MultiTarget>();
    Error error(camrig_multi_target_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> MultiTarget::update(Span<const Vec2> points, Vec2 viewport, float dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_multi_target_update(c_pointer(this), c_pointer(points.data()), points.size(), to_c(viewport), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> MultiTarget::update_with(Span<const Target> targets, Vec2 viewport, float dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_multi_target_update_with(c_pointer(this), c_pointer(targets.data()), targets.size(), to_c(viewport), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> MultiTarget::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_multi_target_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline MultiTargetSettings MultiTarget::settings() const {
    auto out = detail::Blank::make<MultiTargetSettings>();
    camrig_multi_target_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> MultiTarget::set_settings(const MultiTargetSettings &settings) {
    return Error(camrig_multi_target_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void MultiTarget::cut() {
    camrig_multi_target_cut(c_pointer(this));
}

inline Result<void> MultiTarget::warp(Vec2 shift) {
    return Error(camrig_multi_target_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> MultiTarget::rebase(Vec2 shift) {
    return Error(camrig_multi_target_rebase(c_pointer(this), to_c(shift)));
}

inline bool MultiTarget::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_multi_target_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Orbit> Orbit::create(Maybe<OrbitSettings> settings) {
    auto out = detail::Blank::make<Orbit>();
    Error error(camrig_orbit_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<void> Orbit::zoom_at(Vec2 cursor, float factor, Vec2 viewport) {
    return Error(camrig_orbit_zoom_at(c_pointer(this), to_c(cursor), factor, to_c(viewport)));
}

inline Result<void> Orbit::drag(Vec3 point, Vec2 cursor, Vec2 viewport) {
    return Error(camrig_orbit_drag(c_pointer(this), to_c(point), to_c(cursor), to_c(viewport)));
}

inline Result<void> Orbit::orbit_about(Vec3 pivot, float yaw, float pitch) {
    return Error(camrig_orbit_orbit_about(c_pointer(this), to_c(pivot), yaw, pitch));
}

inline Result<void> Orbit::fling(Vec2 spin, Vec3 velocity, Maybe<Vec3> pivot) {
    return Error(camrig_orbit_fling(c_pointer(this), to_c(spin), to_c(velocity), c_pointer(pivot.get())));
}

inline Result<void> Orbit::fly(float right, float up, float forward, float dt) {
    return Error(camrig_orbit_fly(c_pointer(this), right, up, forward, dt));
}

inline Result<void> Orbit::frame(Span<const BoundingSphere> spheres, Span<const BoundingBox> boxes, Vec2 viewport, float padding) {
    return Error(camrig_orbit_frame(c_pointer(this), c_pointer(spheres.data()), spheres.size(), c_pointer(boxes.data()), boxes.size(), to_c(viewport), padding));
}

inline Result<void> Orbit::set_projection(Projection projection) {
    return Error(camrig_orbit_set_projection(c_pointer(this), static_cast<CamrigProjection>(projection)));
}

inline Result<Camera> Orbit::update(float dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_orbit_update(c_pointer(this), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Orbit::orbit(float yaw, float pitch) {
    return Error(camrig_orbit_orbit(c_pointer(this), yaw, pitch));
}

inline Result<void> Orbit::look(float yaw, float pitch) {
    return Error(camrig_orbit_look(c_pointer(this), yaw, pitch));
}

inline Result<void> Orbit::reframe(Vec3 target) {
    return Error(camrig_orbit_reframe(c_pointer(this), to_c(target)));
}

inline Result<void> Orbit::zoom(float factor) {
    return Error(camrig_orbit_zoom(c_pointer(this), factor));
}

inline Result<void> Orbit::pan(float right, float up) {
    return Error(camrig_orbit_pan(c_pointer(this), right, up));
}

inline Result<void> Orbit::set_target(Vec3 target) {
    return Error(camrig_orbit_set_target(c_pointer(this), to_c(target)));
}

inline Result<void> Orbit::set_distance(float distance) {
    return Error(camrig_orbit_set_distance(c_pointer(this), distance));
}

inline Result<void> Orbit::set_angles(float yaw, float pitch) {
    return Error(camrig_orbit_set_angles(c_pointer(this), yaw, pitch));
}

inline Vec3 Orbit::target() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_orbit_target(c_pointer(this), c_pointer(&out));
    return out;
}

inline float Orbit::distance() const {
    auto out = detail::Blank::make<float>();
    camrig_orbit_distance(c_pointer(this), c_pointer(&out));
    return out;
}

inline float Orbit::yaw() const {
    auto out = detail::Blank::make<float>();
    camrig_orbit_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline float Orbit::pitch() const {
    auto out = detail::Blank::make<float>();
    camrig_orbit_pitch(c_pointer(this), c_pointer(&out));
    return out;
}

inline OrbitSettings Orbit::settings() const {
    auto out = detail::Blank::make<OrbitSettings>();
    camrig_orbit_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Orbit::set_settings(const OrbitSettings &settings) {
    return Error(camrig_orbit_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Orbit::cut() {
    camrig_orbit_cut(c_pointer(this));
}

inline Result<void> Orbit::warp(Vec3 shift) {
    return Error(camrig_orbit_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> Orbit::rebase(Vec3 shift) {
    return Error(camrig_orbit_rebase(c_pointer(this), to_c(shift)));
}

inline bool Orbit::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_orbit_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<OrbitSettings> OrbitSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<OrbitSettings>();
    Error error(camrig_orbit_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<PitchRule> PitchRule::create(Maybe<float> limit) {
    auto out = detail::Blank::make<PitchRule>();
    Error error(camrig_pitch_rule_init(c_pointer(&out), c_pointer(limit.get())));
    return {error, out};
}

inline Result<void> PitchRule::apply(const Turn &turn, Tactics &tactics) const {
    return Error(camrig_pitch_rule_apply(c_pointer(this), c_pointer(&turn), c_pointer(&tactics)));
}

inline Result<PixelSnap> PixelSnap::create(Maybe<PixelSnapSettings> settings) {
    auto out = detail::Blank::make<PixelSnap>();
    Error error(camrig_pixel_snap_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> PixelSnap::update(const Camera2d &camera, Vec2 viewport, Maybe<Vec2> sprite, Maybe<Bounds> bounds) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_pixel_snap_update(c_pointer(this), c_pointer(&camera), to_c(viewport), c_pointer(sprite.get()), c_pointer(bounds.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> PixelSnap::update_3d(const Camera &camera, Vec2 viewport) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_pixel_snap_update_3d(c_pointer(this), c_pointer(&camera), to_c(viewport), c_pointer(&out)));
    return {error, out};
}

inline Result<Cell> PixelSnap::texel(Vec2 point, bool y_up) const {
    auto out = detail::Blank::make<Cell>();
    Error error(camrig_pixel_snap_texel(c_pointer(this), to_c(point), y_up, c_pointer(&out)));
    return {error, out};
}

inline Cell PixelSnap::scroll() const {
    auto out = detail::Blank::make<Cell>();
    camrig_pixel_snap_scroll(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Cell> PixelSnap::layer_scroll(Vec2 scroll) const {
    auto out = detail::Blank::make<Cell>();
    Error error(camrig_pixel_snap_layer_scroll(c_pointer(this), to_c(scroll), c_pointer(&out)));
    return {error, out};
}

inline Cell PixelSnap::size() const {
    auto out = detail::Blank::make<Cell>();
    camrig_pixel_snap_size(c_pointer(this), c_pointer(&out));
    return out;
}

inline std::int32_t PixelSnap::magnification() const {
    auto out = detail::Blank::make<std::int32_t>();
    camrig_pixel_snap_magnification(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec2 PixelSnap::remainder() const {
    auto out = detail::Blank::make<Vec2>();
    camrig_pixel_snap_remainder(c_pointer(this), c_pointer(&out));
    return out;
}

inline PixelSnapSettings PixelSnap::settings() const {
    auto out = detail::Blank::make<PixelSnapSettings>();
    camrig_pixel_snap_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> PixelSnap::set_settings(const PixelSnapSettings &settings) {
    return Error(camrig_pixel_snap_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void PixelSnap::cut() {
    camrig_pixel_snap_cut(c_pointer(this));
}

inline Result<PointDamper> PointDamper::create(float half_life) {
    auto out = detail::Blank::make<PointDamper>();
    Error error(camrig_point_damper_init(c_pointer(&out), half_life));
    return {error, out};
}

inline Result<PointDamper> PointDamper::spring(float half_life) {
    auto out = detail::Blank::make<PointDamper>();
    Error error(camrig_point_damper_spring(half_life, c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> PointDamper::update(Vec3 goal, float dt) {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_point_damper_update(c_pointer(this), to_c(goal), dt, c_pointer(&out)));
    return {error, out};
}

inline void PointDamper::cut() {
    camrig_point_damper_cut(c_pointer(this));
}

inline Result<void> PointDamper::warp(Vec3 shift) {
    return Error(camrig_point_damper_warp(c_pointer(this), to_c(shift)));
}

inline bool PointDamper::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_point_damper_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Rail> Rail::create(Maybe<RailSettings> settings) {
    auto out = detail::Blank::make<Rail>();
    Error error(camrig_rail_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Rail::update(Vec3 target, float dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_rail_update(c_pointer(this), to_c(target), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Rail::set_points(Span<const RailPoint> points, bool closed) {
    return Error(camrig_rail_set_points(c_pointer(this), c_pointer(points.data()), points.size(), closed));
}

inline Result<void> Rail::set_distance(float distance) {
    return Error(camrig_rail_set_distance(c_pointer(this), distance));
}

inline Result<Vec3> Rail::point_at(float distance) const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_rail_point_at(c_pointer(this), distance, c_pointer(&out)));
    return {error, out};
}

inline float Rail::distance() const {
    auto out = detail::Blank::make<float>();
    camrig_rail_distance(c_pointer(this), c_pointer(&out));
    return out;
}

inline float Rail::length() const {
    auto out = detail::Blank::make<float>();
    camrig_rail_length(c_pointer(this), c_pointer(&out));
    return out;
}

inline RailSettings Rail::settings() const {
    auto out = detail::Blank::make<RailSettings>();
    camrig_rail_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Rail::set_settings(const RailSettings &settings) {
    return Error(camrig_rail_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Rail::cut() {
    camrig_rail_cut(c_pointer(this));
}

inline Result<void> Rail::warp(Vec3 shift) {
    return Error(camrig_rail_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> Rail::rebase(Vec3 shift) {
    return Error(camrig_rail_rebase(c_pointer(this), to_c(shift)));
}

inline bool Rail::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_rail_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<RailSettings> RailSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<RailSettings>();
    Error error(camrig_rail_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Rooms> Rooms::create(Maybe<RoomsSettings> settings) {
    auto out = detail::Blank::make<Rooms>();
    Error error(camrig_rooms_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Bounds> Rooms::update(Span<const Rect> level, Vec2 target, float dt) {
    auto out = detail::Blank::make<Bounds>();
    Error error(camrig_rooms_update(c_pointer(this), c_pointer(level.data()), level.size(), to_c(target), dt, c_pointer(&out)));
    return {error, out};
}

inline std::optional<std::uint32_t> Rooms::room() const {
    auto out = detail::Blank::make<std::uint32_t>();
    bool found = false;
    camrig_rooms_room(c_pointer(this), c_pointer(&out), &found);
    return found ? std::optional<std::uint32_t>(out) : std::nullopt;
}

inline RoomsSettings Rooms::settings() const {
    auto out = detail::Blank::make<RoomsSettings>();
    camrig_rooms_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Rooms::set_settings(const RoomsSettings &settings) {
    return Error(camrig_rooms_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Rooms::cut() {
    camrig_rooms_cut(c_pointer(this));
}

inline Result<void> Rooms::rebase(Vec2 shift) {
    return Error(camrig_rooms_rebase(c_pointer(this), to_c(shift)));
}

inline bool Rooms::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_rooms_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Scene> Scene::create(Maybe<Space> space) {
    auto out = detail::Blank::make<Scene>();
    Error error(camrig_scene_init(c_pointer(&out), c_pointer(space.get())));
    return {error, out};
}

inline Result<std::uint32_t> Scene::add(Maybe<std::uint32_t> parent, Maybe<Transform> transform) {
    auto out = detail::Blank::make<std::uint32_t>();
    Error error(camrig_scene_add(c_pointer(this), c_pointer(parent.get()), c_pointer(transform.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Scene::remove(std::uint32_t node) {
    return Error(camrig_scene_remove(c_pointer(this), node));
}

inline Result<void> Scene::set_parent(std::uint32_t node, Maybe<std::uint32_t> parent) {
    return Error(camrig_scene_set_parent(c_pointer(this), node, c_pointer(parent.get())));
}

inline Result<void> Scene::set_transform(std::uint32_t node, const Transform &transform) {
    return Error(camrig_scene_set_transform(c_pointer(this), node, c_pointer(&transform)));
}

inline Result<void> Scene::set_active(std::uint32_t node, bool active) {
    return Error(camrig_scene_set_active(c_pointer(this), node, active));
}

inline Result<void> Scene::set_camera(std::uint32_t node, const Lens &lens) {
    return Error(camrig_scene_set_camera(c_pointer(this), node, c_pointer(&lens)));
}

inline Result<void> Scene::remove_camera(std::uint32_t node) {
    return Error(camrig_scene_remove_camera(c_pointer(this), node));
}

inline Result<void> Scene::set_enabled(std::uint32_t node, bool enabled) {
    return Error(camrig_scene_set_enabled(c_pointer(this), node, enabled));
}

inline Result<void> Scene::rebase(Vec3 shift) {
    return Error(camrig_scene_rebase(c_pointer(this), to_c(shift)));
}

inline Space Scene::space() const {
    auto out = detail::Blank::make<Space>();
    camrig_scene_space(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Transform> Scene::transform(std::uint32_t node) const {
    auto out = detail::Blank::make<Transform>();
    Error error(camrig_scene_transform(c_pointer(this), node, c_pointer(&out)));
    return {error, out};
}

inline std::optional<std::uint32_t> Scene::active_node() const {
    auto out = detail::Blank::make<std::uint32_t>();
    bool found = false;
    camrig_scene_active_node(c_pointer(this), c_pointer(&out), &found);
    return found ? std::optional<std::uint32_t>(out) : std::nullopt;
}

inline Result<std::optional<Camera>> Scene::active_camera() const {
    auto out = detail::Blank::make<Camera>();
    bool found = false;
    Error error(camrig_scene_active_camera(c_pointer(this), c_pointer(&out), &found));
    return {error, found ? std::optional<Camera>(out) : std::nullopt};
}

inline Result<Camera> Scene::camera(std::uint32_t node) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_scene_camera(c_pointer(this), node, c_pointer(&out)));
    return {error, out};
}

inline Result<Shake> Shake::create(Maybe<ShakeSettings> settings) {
    auto out = detail::Blank::make<Shake>();
    Error error(camrig_shake_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Shake::update(const Camera &camera, float dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_shake_update(c_pointer(this), c_pointer(&camera), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Shake::update_2d(const Camera2d &camera, float dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_shake_update_2d(c_pointer(this), c_pointer(&camera), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Shake::add_trauma(float amount) {
    return Error(camrig_shake_add_trauma(c_pointer(this), amount));
}

inline Result<void> Shake::add_impulse(const Impulse &impulse) {
    return Error(camrig_shake_add_impulse(c_pointer(this), c_pointer(&impulse)));
}

inline float Shake::trauma() const {
    auto out = detail::Blank::make<float>();
    camrig_shake_trauma(c_pointer(this), c_pointer(&out));
    return out;
}

inline ShakeSettings Shake::settings() const {
    auto out = detail::Blank::make<ShakeSettings>();
    camrig_shake_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Shake::set_settings(const ShakeSettings &settings) {
    return Error(camrig_shake_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Shake::cut() {
    camrig_shake_cut(c_pointer(this));
}

inline Result<void> Shake::rebase(Vec3 shift) {
    return Error(camrig_shake_rebase(c_pointer(this), to_c(shift)));
}

inline bool Shake::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_shake_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<ShakeSettings> ShakeSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<ShakeSettings>();
    Error error(camrig_shake_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Shape> Shape::plane(Vec3 normal, float distance) {
    auto out = detail::Blank::make<Shape>();
    Error error(camrig_shape_plane(to_c(normal), distance, c_pointer(&out)));
    return {error, out};
}

inline Result<Shape> Shape::sphere(Vec3 center, float radius) {
    auto out = detail::Blank::make<Shape>();
    Error error(camrig_shape_sphere(to_c(center), radius, c_pointer(&out)));
    return {error, out};
}

inline Result<Shape> Shape::capsule(Vec3 start, Vec3 end, float radius) {
    auto out = detail::Blank::make<Shape>();
    Error error(camrig_shape_capsule(to_c(start), to_c(end), radius, c_pointer(&out)));
    return {error, out};
}

inline Result<Shape> Shape::cuboid(Vec3 center, Vec3 half_extents, Quat rotation) {
    auto out = detail::Blank::make<Shape>();
    Error error(camrig_shape_cuboid(to_c(center), to_c(half_extents), to_c(rotation), c_pointer(&out)));
    return {error, out};
}

inline Result<SplitScreen> SplitScreen::create(Maybe<SplitScreenSettings> settings) {
    auto out = detail::Blank::make<SplitScreen>();
    Error error(camrig_split_screen_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<std::array<Camera2d, 2>> SplitScreen::update(Vec2 first, Vec2 second, Vec2 viewport, float dt) {
    auto out = detail::Blank::make<std::array<Camera2d, 2>>();
    Error error(camrig_split_screen_update(c_pointer(this), to_c(first), to_c(second), to_c(viewport), dt, c_pointer(out.data())));
    return {error, out};
}

inline Divider SplitScreen::divider() const {
    auto out = detail::Blank::make<Divider>();
    camrig_split_screen_divider(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> SplitScreen::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_split_screen_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline SplitScreenSettings SplitScreen::settings() const {
    auto out = detail::Blank::make<SplitScreenSettings>();
    camrig_split_screen_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> SplitScreen::set_settings(const SplitScreenSettings &settings) {
    return Error(camrig_split_screen_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void SplitScreen::cut() {
    camrig_split_screen_cut(c_pointer(this));
}

inline Result<void> SplitScreen::warp(Vec2 shift) {
    return Error(camrig_split_screen_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> SplitScreen::rebase(Vec2 shift) {
    return Error(camrig_split_screen_rebase(c_pointer(this), to_c(shift)));
}

inline bool SplitScreen::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_split_screen_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<SpringArm> SpringArm::create(float margin, float probe_radius, float half_life) {
    auto out = detail::Blank::make<SpringArm>();
    Error error(camrig_spring_arm_init(c_pointer(&out), margin, probe_radius, half_life));
    return {error, out};
}

inline Result<ArmPose> SpringArm::update(Vec3 anchor, Vec3 pivot, Vec3 direction, float length, float dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<ArmPose>();
    Error error(camrig_spring_arm_update(c_pointer(this), to_c(anchor), to_c(pivot), to_c(direction), length, dt, &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline void SpringArm::cut() {
    camrig_spring_arm_cut(c_pointer(this));
}

inline bool SpringArm::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_spring_arm_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Tactics> Tactics::create(Maybe<TacticsSettings> settings) {
    auto out = detail::Blank::make<Tactics>();
    Error error(camrig_tactics_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Tactics::update(float dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_tactics_update(c_pointer(this), dt, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Tactics::pan(float right, float forward) {
    return Error(camrig_tactics_pan(c_pointer(this), right, forward));
}

inline Result<void> Tactics::orbit(float yaw, float pitch) {
    return Error(camrig_tactics_orbit(c_pointer(this), yaw, pitch));
}

inline void Tactics::zoom(std::int32_t steps) {
    camrig_tactics_zoom(c_pointer(this), steps);
}

inline void Tactics::set_zoom_step(std::uint32_t step) {
    camrig_tactics_set_zoom_step(c_pointer(this), step);
}

inline Result<void> Tactics::set_pivot(Vec3 pivot) {
    return Error(camrig_tactics_set_pivot(c_pointer(this), to_c(pivot)));
}

inline Result<void> Tactics::set_angles(float yaw, float pitch) {
    return Error(camrig_tactics_set_angles(c_pointer(this), yaw, pitch));
}

inline Result<void> Tactics::glide_to(Vec3 goal) {
    return Error(camrig_tactics_glide_to(c_pointer(this), to_c(goal)));
}

inline Result<void> Tactics::set_pitch_limit(Maybe<float> limit) {
    return Error(camrig_tactics_set_pitch_limit(c_pointer(this), c_pointer(limit.get())));
}

inline Result<void> Tactics::align_yaw(float yaw) {
    return Error(camrig_tactics_align_yaw(c_pointer(this), yaw));
}

inline void Tactics::set_yaw_locked(bool locked) {
    camrig_tactics_set_yaw_locked(c_pointer(this), locked);
}

inline TacticsEvents Tactics::events() const {
    auto out = detail::Blank::make<TacticsEvents>();
    camrig_tactics_events(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 Tactics::pivot() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_tactics_pivot(c_pointer(this), c_pointer(&out));
    return out;
}

inline float Tactics::yaw() const {
    auto out = detail::Blank::make<float>();
    camrig_tactics_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline float Tactics::pitch() const {
    auto out = detail::Blank::make<float>();
    camrig_tactics_pitch(c_pointer(this), c_pointer(&out));
    return out;
}

inline std::uint32_t Tactics::zoom_step() const {
    auto out = detail::Blank::make<std::uint32_t>();
    camrig_tactics_zoom_step(c_pointer(this), c_pointer(&out));
    return out;
}

inline float Tactics::view_height() const {
    auto out = detail::Blank::make<float>();
    camrig_tactics_view_height(c_pointer(this), c_pointer(&out));
    return out;
}

inline bool Tactics::is_gliding() const {
    auto out = detail::Blank::make<bool>();
    camrig_tactics_is_gliding(c_pointer(this), c_pointer(&out));
    return out;
}

inline bool Tactics::is_aligned() const {
    auto out = detail::Blank::make<bool>();
    camrig_tactics_is_aligned(c_pointer(this), c_pointer(&out));
    return out;
}

inline bool Tactics::is_yaw_locked() const {
    auto out = detail::Blank::make<bool>();
    camrig_tactics_is_yaw_locked(c_pointer(this), c_pointer(&out));
    return out;
}

inline TacticsSettings Tactics::settings() const {
    auto out = detail::Blank::make<TacticsSettings>();
    camrig_tactics_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Tactics::set_settings(const TacticsSettings &settings) {
    return Error(camrig_tactics_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Tactics::cut() {
    camrig_tactics_cut(c_pointer(this));
}

inline Result<void> Tactics::warp(Vec3 shift) {
    return Error(camrig_tactics_warp(c_pointer(this), to_c(shift)));
}

inline bool Tactics::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_tactics_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Tactics::rebase(Vec3 shift) {
    return Error(camrig_tactics_rebase(c_pointer(this), to_c(shift)));
}

inline Result<TacticsSettings> TacticsSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<TacticsSettings>();
    Error error(camrig_tactics_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<TargetSet> TargetSet::create(float fade_seconds) {
    auto out = detail::Blank::make<TargetSet>();
    Error error(camrig_target_set_init(c_pointer(&out), fade_seconds));
    return {error, out};
}

inline Result<void> TargetSet::add(std::uint64_t id, const Target &target) {
    return Error(camrig_target_set_add(c_pointer(this), id, c_pointer(&target)));
}

inline Result<void> TargetSet::move_to(std::uint64_t id, Vec2 position) {
    return Error(camrig_target_set_move_to(c_pointer(this), id, to_c(position)));
}

inline Result<void> TargetSet::set(std::uint64_t id, const Target &target) {
    return Error(camrig_target_set_set(c_pointer(this), id, c_pointer(&target)));
}

inline Result<void> TargetSet::remove(std::uint64_t id) {
    return Error(camrig_target_set_remove(c_pointer(this), id));
}

inline Result<void> TargetSet::advance(float dt) {
    return Error(camrig_target_set_advance(c_pointer(this), dt));
}

inline Result<void> TargetSet::rebase(Vec2 shift) {
    return Error(camrig_target_set_rebase(c_pointer(this), to_c(shift)));
}

inline bool TargetSet::contains(std::uint64_t id) const {
    auto out = detail::Blank::make<bool>();
    camrig_target_set_contains(c_pointer(this), id, c_pointer(&out));
    return out;
}

inline Span<const Target> TargetSet::targets() const {
    const Target::C *first = nullptr;
    std::size_t count = 0;
    camrig_target_set_targets(c_pointer(this), &first, &count);
    return Span<const Target>(reinterpret_cast<const Target *>(first), count);
}

inline Result<Temporal> Temporal::create(Maybe<std::uint32_t> samples) {
    auto out = detail::Blank::make<Temporal>();
    Error error(camrig_temporal_init(c_pointer(&out), c_pointer(samples.get())));
    return {error, out};
}

inline TemporalFrame Temporal::update(const View &view) {
    auto out = detail::Blank::make<TemporalFrame>();
    camrig_temporal_update(c_pointer(this), c_pointer(&view), c_pointer(&out));
    return out;
}

inline void Temporal::cut() {
    camrig_temporal_cut(c_pointer(this));
}

inline Result<void> Temporal::rebase(Vec3 shift) {
    return Error(camrig_temporal_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Transform> Transform::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<Transform>();
    Error error(camrig_transform_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Turn> Turn::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<Turn>();
    Error error(camrig_turn_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Cascades> View::cascades(Vec3 light_direction, Maybe<CascadeSettings> settings) const {
    auto out = detail::Blank::make<Cascades>();
    Error error(camrig_view_cascades(c_pointer(this), to_c(light_direction), c_pointer(settings.get()), c_pointer(&out)));
    return {error, out};
}

inline Frustum View::frustum() const {
    auto out = detail::Blank::make<Frustum>();
    camrig_view_frustum(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Frustum> View::cascade_frustum(const Cascades &cascades, std::uint32_t index) const {
    auto out = detail::Blank::make<Frustum>();
    Error error(camrig_view_cascade_frustum(c_pointer(this), c_pointer(&cascades), index, c_pointer(&out)));
    return {error, out};
}

inline std::array<Vec3, 8> View::frustum_corners() const {
    auto out = detail::Blank::make<std::array<Vec3, 8>>();
    camrig_view_frustum_corners(c_pointer(this), c_pointer(out.data()));
    return out;
}

inline Result<std::optional<Vec3>> View::pick_ground(float x, float y, float height) const {
    auto out = detail::Blank::make<Vec3>();
    bool found = false;
    Error error(camrig_view_pick_ground(c_pointer(this), x, y, height, c_pointer(&out), &found));
    return {error, found ? std::optional<Vec3>(out) : std::nullopt};
}

inline Result<std::optional<Cell>> View::pick_cell(float x, float y, float cell_size, float height) const {
    auto out = detail::Blank::make<Cell>();
    bool found = false;
    Error error(camrig_view_pick_cell(c_pointer(this), x, y, cell_size, height, c_pointer(&out), &found));
    return {error, found ? std::optional<Cell>(out) : std::nullopt};
}

inline Mat4 View::view_projection() const {
    auto out = detail::Blank::make<Mat4>();
    camrig_view_view_projection(c_pointer(this), c_pointer(&out));
    return out;
}

inline Mat4 View::inverse_view_projection() const {
    auto out = detail::Blank::make<Mat4>();
    camrig_view_inverse_view_projection(c_pointer(this), c_pointer(&out));
    return out;
}

inline Matrices View::matrices() const {
    auto out = detail::Blank::make<Matrices>();
    camrig_view_matrices(c_pointer(this), c_pointer(&out));
    return out;
}

inline Mat4 View::view_matrix() const {
    auto out = detail::Blank::make<Mat4>();
    camrig_view_view_matrix(c_pointer(this), c_pointer(&out));
    return out;
}

inline Mat4 View::projection_matrix() const {
    auto out = detail::Blank::make<Mat4>();
    camrig_view_projection_matrix(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<float> View::distance_at_depth(float depth) const {
    auto out = detail::Blank::make<float>();
    Error error(camrig_view_distance_at_depth(c_pointer(this), depth, c_pointer(&out)));
    return {error, out};
}

inline Result<std::optional<Vec2>> View::project(Vec3 point) const {
    auto out = detail::Blank::make<Vec2>();
    bool found = false;
    Error error(camrig_view_project(c_pointer(this), to_c(point), c_pointer(&out), &found));
    return {error, found ? std::optional<Vec2>(out) : std::nullopt};
}

inline Result<Ray> View::ray(float x, float y) const {
    auto out = detail::Blank::make<Ray>();
    Error error(camrig_view_ray(c_pointer(this), x, y, c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> View::unproject(float x, float y, float distance) const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_view_unproject(c_pointer(this), x, y, distance, c_pointer(&out)));
    return {error, out};
}

inline Uniform View::uniform() const {
    auto out = detail::Blank::make<Uniform>();
    camrig_view_uniform(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Uniform> View::uniform_with(Maybe<Cascades> cascades, Maybe<Shading> shading) const {
    auto out = detail::Blank::make<Uniform>();
    Error error(camrig_view_uniform_with(c_pointer(this), c_pointer(cascades.get()), c_pointer(shading.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<void> View::set_camera(const Camera &camera) {
    return Error(camrig_view_set_camera(c_pointer(this), c_pointer(&camera)));
}

inline Result<View> View::jittered(Vec2 jitter) const {
    auto out = detail::Blank::make<View>();
    Error error(camrig_view_jittered(c_pointer(this), to_c(jitter), c_pointer(&out)));
    return {error, out};
}

inline Vec3 View::eye() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_view_eye(c_pointer(this), c_pointer(&out));
    return out;
}

inline Space View::space() const {
    auto out = detail::Blank::make<Space>();
    camrig_view_space(c_pointer(this), c_pointer(&out));
    return out;
}

inline Lens View::lens() const {
    auto out = detail::Blank::make<Lens>();
    camrig_view_lens(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec2 View::size() const {
    auto out = detail::Blank::make<Vec2>();
    camrig_view_size(c_pointer(this), c_pointer(&out));
    return out;
}

inline ViewOptions View::options() const {
    auto out = detail::Blank::make<ViewOptions>();
    camrig_view_options(c_pointer(this), c_pointer(&out));
    return out;
}

inline YawRule YawRule::create() {
    auto out = detail::Blank::make<YawRule>();
    camrig_yaw_rule_init(c_pointer(&out));
    return out;
}

inline Result<void> YawRule::apply(const Turn &turn, Tactics &tactics) {
    return Error(camrig_yaw_rule_apply(c_pointer(this), c_pointer(&turn), c_pointer(&tactics)));
}

/// The half-life in seconds of a gap that shrinks by `exp(-rate * seconds)`.
/// `rate` must be finite and above 0.
/// Errors: OUT_OF_RANGE.
inline Result<float> half_life_from_rate(float rate) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_half_life_from_rate(rate, c_pointer(&out)));
    return {error, out};
}

/// The half-life in seconds of a `lerp` that closes `fraction` of a gap every `dt` seconds.
/// `fraction` must be above 0, at most 1.
/// `dt` must be finite and not negative.
/// Errors: OUT_OF_RANGE.
inline Result<float> half_life_from_fraction(float fraction, float dt) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_half_life_from_fraction(fraction, dt, c_pointer(&out)));
    return {error, out};
}

/// The nearest yaw that suits diagonal sprites: 45 + 90n degrees, or 15 to either side of that.
///
/// It is never more than 30 away. Ties go to the even n, and to the diagonal itself.
/// `yaw` must be finite.
/// Errors: OUT_OF_RANGE.
inline Result<float> nearest_readable_yaw(float yaw) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_nearest_readable_yaw(yaw, c_pointer(&out)));
    return {error, out};
}

/// The drawing for a character that faces `facing_yaw` under a camera at `camera_yaw`.
///
/// Both are degrees with positive to the left, so equal yaws face away from the viewer.
/// `facing_yaw` must be finite.
/// `camera_yaw` must be finite.
/// Errors: OUT_OF_RANGE.
inline Result<SpriteFacing> sprite_facing(float facing_yaw, float camera_yaw) {
    CamrigSpriteFacing out{};
    Error error(camrig_sprite_facing(facing_yaw, camera_yaw, &out));
    return {error, static_cast<SpriteFacing>(out)};
}

/// The factor by which to heighten an upright sprite so that this pitch does not squash it.
/// `pitch` must be within 89 degrees of level.
/// Errors: OUT_OF_RANGE.
inline Result<float> sprite_stretch(float pitch) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_sprite_stretch(pitch, c_pointer(&out)));
    return {error, out};
}

/// The screen pixels that one texel covers, in a view of this height in world units and in pixels.
/// `view_height` must be finite and above 0.
/// `viewport_height` must be finite and above 0.
/// `texels_per_unit` must be finite and above 0.
/// Errors: OUT_OF_RANGE.
inline Result<float> pixels_per_texel(float view_height, float viewport_height, float texels_per_unit) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_pixels_per_texel(view_height, viewport_height, texels_per_unit, c_pointer(&out)));
    return {error, out};
}

/// The view height at which a texel covers `magnification` pixels, or 1/n of one for -n.
/// `magnification` must be 1 to 1024, or -1 to -1024.
/// `viewport_height` must be finite and above 0.
/// `texels_per_unit` must be finite and above 0.
/// Errors: OUT_OF_RANGE.
inline Result<float> crisp_view_height(std::int32_t magnification, float viewport_height, float texels_per_unit) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_crisp_view_height(magnification, viewport_height, texels_per_unit, c_pointer(&out)));
    return {error, out};
}

/// The nearest view height at which pixels per texel is a whole number or the reciprocal of one.
/// `view_height` must be finite and above 0.
/// `viewport_height` must be finite and above 0.
/// `texels_per_unit` must be finite and above 0.
/// Errors: OUT_OF_RANGE.
inline Result<float> nearest_crisp_view_height(float view_height, float viewport_height, float texels_per_unit) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_nearest_crisp_view_height(view_height, viewport_height, texels_per_unit, c_pointer(&out)));
    return {error, out};
}

/// How far along a move is after the share `t` of its time. `t` is held to 0..1.
/// `t` must be finite.
/// Errors: OUT_OF_RANGE.
inline Result<float> ease(float t, Easing easing) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_ease(t, static_cast<CamrigEasing>(easing), c_pointer(&out)));
    return {error, out};
}

/// The scale and translation that centre `content` in `view`.
/// `content` is too small or too far out: its transform overflows.
/// `content` must be finite and have an area.
/// `view` must have an area.
/// `view` must be finite.
/// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
inline Result<Fit> fit_rect(Rect content, Rect view, FitMode mode) {
    auto out = detail::Blank::make<Fit>();
    Error error(camrig_fit_rect(to_c(content), to_c(view), static_cast<CamrigFitMode>(mode), c_pointer(&out)));
    return {error, out};
}

/// The part of a window for `player`, counted from 0, of one to four `players`.
///
/// Of three, the first has a whole half. Parts meet on whole pixels, with no gap or overlap.
/// `window` must be finite, with no negative size.
/// `players` must be from 1 to 4.
/// `player` must be less than players.
/// Errors: OUT_OF_RANGE.
inline Result<Rect> split_viewport(Rect window, std::uint32_t players, std::uint32_t player, SplitLayout layout) {
    auto out = detail::Blank::make<Rect>();
    Error error(camrig_split_viewport(to_c(window), players, player, static_cast<CamrigSplitLayout>(layout), c_pointer(&out)));
    return {error, out};
}

/// The eye of a view matrix that turns and moves but does not scale.
/// `matrix` must be a rotation and a translation.
/// Errors: OUT_OF_RANGE.
inline Result<Vec3> eye_from_view_matrix(const Mat4 &matrix) {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_eye_from_view_matrix(c_pointer(&matrix), c_pointer(&out)));
    return {error, out};
}

/// Everything again, in Q16.16.
namespace fixed {

struct Aim;
struct Space;
struct Vec3;
struct Vec2;
struct LookAhead;
struct Optional;
struct Lens;
struct AimSettings;
struct Angles;
struct ArmPose;
struct Blend;
struct BoundingBox;
struct BoundingSphere;
struct Rect;
struct Bounds;
struct BoxBounds;
struct Quat;
struct Camera;
struct Scale;
struct Camera2d;
struct CameraRect;
struct CameraRectSettings;
struct Canvas;
struct CascadeSettings;
struct Confiner;
struct ConfinerSettings;
struct Damper;
struct Director;
struct DirectorSettings;
struct Divider;
struct FirstPerson;
struct LookSettings;
struct FirstPersonSettings;
struct Fit;
struct Follow;
struct Follow2d;
struct Follow2dSettings;
struct FollowSettings;
struct Framing;
struct Frustum;
struct GlideRule;
struct Group;
struct GroupSettings;
struct Impulse;
struct Interpolator;
struct LensMotion;
struct LensMotionSettings;
struct List;
struct LockOn;
struct LockOnSettings;
struct Map;
struct MapSettings;
struct MultiTarget;
struct MultiTargetSettings;
struct Orbit;
struct OrbitSettings;
struct PitchRule;
struct PixelSnap;
struct PixelSnapSettings;
struct PointDamper;
struct Rail;
struct RailPoint;
struct RailSettings;
struct Ray;
struct Rooms;
struct RoomsSettings;
struct Scene;
struct Shading;
struct Shake;
struct ShakeSettings;
struct Shape;
struct SplitScreen;
struct SplitScreenSettings;
struct SpringArm;
struct Sweep;
struct Tactics;
struct TacticsSettings;
struct Target;
struct TargetSet;
struct Temporal;
struct TemporalFrame;
struct Transform;
struct Turn;
struct View;
struct ViewOptions;
struct YawRule;

/// A host's answer to a sweep.
using Hit = BasicHit<Fixed>;
/// What a camera must stay out of: shapes, a callable that answers a sweep, or both.
using Obstacles = BasicObstacles<CamrigFixedObstacles, Shape, Sweep, Hit>;

/// A camera that turns to keep a target near a place on screen: a doorway's, or one on a rail.
struct Aim {
    using C = CamrigFixedAim;

    /// With the default settings.
    Aim() { camrig_fixed_aim_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Aim> create(Maybe<AimSettings> settings = {});
    /// The camera at `eye`, for a viewport of this size, after `dt` more seconds.
    /// `eye` must be finite.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update(Vec3 eye, Vec3 target, Vec2 viewport, Fixed dt);
    /// The settings in use.
    AimSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const AimSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with an eye and a target that both teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Aim(detail::Blank) {}
    CamrigFixedAim state{};
};
static_assert(detail::is_twin<Aim>);

/// The host's coordinate system. Targets, sweeps, poses, matrices and rays are all in it.
///
/// A camera with no rotation looks forward. Positive yaw turns left in every space.
struct Space {
    using C = CamrigFixedSpace;

    /// The world axis that points up.
    /// Default: y.
    camrig::UpAxis up_axis;
    /// Whether the world's axes follow the right-hand rule.
    /// Default: right.
    camrig::Handedness handedness;
    /// How many world units make a metre: 100 for centimetres. It scales default lengths only.
    /// Default: 1.0. Range: 0.001 to 1000.
    Fixed units_per_meter;

    /// The defaults, in metres with Y up.
    Space() { detail::copy(*this, camrig_fixed_space_default()); }
    Space(camrig::UpAxis new_up_axis, camrig::Handedness new_handedness, Fixed new_units_per_meter) : up_axis(new_up_axis), handedness(new_handedness), units_per_meter(new_units_per_meter) {}

    /// The yaw and pitch that look along a world direction. Straight up or down has yaw 0.
    /// `direction` must be finite.
    /// `direction` must not be zero.
    /// Errors: OUT_OF_RANGE.
    Result<Angles> angles_toward(Vec3 direction) const;
};
static_assert(detail::is_twin<Space>);
static_assert(offsetof(Space, up_axis) == offsetof(CamrigFixedSpace, up_axis));
static_assert(offsetof(Space, handedness) == offsetof(CamrigFixedSpace, handedness));
static_assert(offsetof(Space, units_per_meter) == offsetof(CamrigFixedSpace, units_per_meter));

/// A point or direction in space.
struct Vec3 {
    using C = CamrigFixedVec3;

    /// The first coordinate.
    Fixed x{};
    /// The second coordinate.
    Fixed y{};
    /// The third coordinate.
    Fixed z{};

    constexpr Vec3() = default;
    constexpr Vec3(Fixed new_x, Fixed new_y, Fixed new_z) : x(new_x), y(new_y), z(new_z) {}
    /// From a host's type, by the names of its parts.
    template <class V, detail::IfVector<V, 3> = 0>
    constexpr Vec3(const V &other) : x(static_cast<Fixed>(detail::read_x(other, 0))), y(static_cast<Fixed>(detail::read_y(other, 0))), z(static_cast<Fixed>(detail::read_z(other, 0))) {}
    /// To a host's type.
    template <class V, detail::IfVector<V, 3> = 0> V as() const { return detail::make_vector<V>(x, y, z); }
    template <class V, detail::IfVector<V, 3> = 0> operator V() const { return as<V>(); }
};
static_assert(detail::is_twin<Vec3>);
static_assert(offsetof(Vec3, x) == offsetof(CamrigFixedVec3, x));
static_assert(offsetof(Vec3, y) == offsetof(CamrigFixedVec3, y));
static_assert(offsetof(Vec3, z) == offsetof(CamrigFixedVec3, z));

/// A point or direction in a plane, or a pixel.
struct Vec2 {
    using C = CamrigFixedVec2;

    /// The first coordinate.
    Fixed x{};
    /// The second coordinate.
    Fixed y{};

    constexpr Vec2() = default;
    constexpr Vec2(Fixed new_x, Fixed new_y) : x(new_x), y(new_y) {}
    /// From a host's type, by the names of its parts.
    template <class V, detail::IfVector<V, 2> = 0>
    constexpr Vec2(const V &other) : x(static_cast<Fixed>(detail::read_x(other, 0))), y(static_cast<Fixed>(detail::read_y(other, 0))) {}
    /// To a host's type.
    template <class V, detail::IfVector<V, 2> = 0> V as() const { return detail::make_vector<V>(x, y); }
    template <class V, detail::IfVector<V, 2> = 0> operator V() const { return as<V>(); }
};
static_assert(detail::is_twin<Vec2>);
static_assert(offsetof(Vec2, x) == offsetof(CamrigFixedVec2, x));
static_assert(offsetof(Vec2, y) == offsetof(CamrigFixedVec2, y));

/// How far a camera looks ahead of a moving target.
struct LookAhead {
    using C = CamrigFixedLookAhead;

    /// How far ahead in time to look. 0 turns it off.
    /// Unit: seconds. Default: 0.0. Range: 0 to 10.
    Fixed look_ahead_seconds;
    /// The half-life of the filter on the target's velocity.
    /// Unit: seconds. Default: 0.25. Range: 0.01 to 10.
    Fixed look_ahead_half_life;
    /// The farthest to look ahead.
    /// Unit: world units (the default is in metres). Default: 2.0. At least 0.
    Fixed max_look_ahead;

    /// The defaults, in metres with Y up.
    LookAhead() { detail::copy(*this, camrig_fixed_look_ahead_default()); }
    LookAhead(Fixed new_look_ahead_seconds, Fixed new_look_ahead_half_life, Fixed new_max_look_ahead) : look_ahead_seconds(new_look_ahead_seconds), look_ahead_half_life(new_look_ahead_half_life), max_look_ahead(new_max_look_ahead) {}

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<LookAhead> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<LookAhead>);
static_assert(offsetof(LookAhead, look_ahead_seconds) == offsetof(CamrigFixedLookAhead, look_ahead_seconds));
static_assert(offsetof(LookAhead, look_ahead_half_life) == offsetof(CamrigFixedLookAhead, look_ahead_half_life));
static_assert(offsetof(LookAhead, max_look_ahead) == offsetof(CamrigFixedLookAhead, max_look_ahead));

/// A number that may be left unset.
struct Optional {
    using C = CamrigFixedOptional;

    /// Whether `value` counts.
    bool is_set{};
    /// The number, if it is set.
    Fixed value{};

    /// Unset.
    constexpr Optional() = default;
    constexpr Optional(std::nullopt_t) {}
    /// Set to a number.
    template <class N, detail::If<std::is_convertible_v<N, Fixed>> = 0>
    constexpr Optional(N number) : is_set(true), value(static_cast<Fixed>(number)) {}
};
static_assert(detail::is_twin<Optional>);
static_assert(offsetof(Optional, is_set) == offsetof(CamrigFixedOptional, is_set));
static_assert(offsetof(Optional, value) == offsetof(CamrigFixedOptional, value));

/// A perspective or orthographic lens.
struct Lens {
    using C = CamrigFixedLens;

    /// How depth affects size on screen.
    /// Default: perspective.
    camrig::Projection projection;
    /// The vertical field of view of a perspective lens.
    /// Unit: degrees. Default: 60.0. Range: 0.1 to 179.
    Fixed fov_degrees;
    /// Half the height of an orthographic view.
    /// Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
    Fixed ortho_size;
    /// The distance to the near plane. An orthographic one may be zero or negative.
    /// Unit: world units (the default is in metres). Default: 0.1.
    Fixed near_plane;
    /// The distance to the far plane.
    /// Unit: world units (the default is in metres). Default: 1000.0.
    Fixed far_plane;
    /// How far the view is off centre, right and up, in view widths and heights.
    /// Default: (0.0, 0.0). Range: -8 to 8.
    Vec2 shift;
    /// The width over the height of what is seen. Unset, it is the viewport's.
    /// Default: unset. Range: 0.05 to 100.
    Optional aspect;

    /// The defaults, in metres with Y up.
    Lens() { detail::copy(*this, camrig_fixed_lens_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<Lens> for_space(Maybe<Space> space = {});
    /// The lens that sees a rectangle of the near plane, as `glFrustum` and `glOrtho` describe it.
    /// `left` must be less than right.
    /// `left` must be finite.
    /// `right` must be finite.
    /// `bottom` must be less than top.
    /// `bottom` must be finite.
    /// `top` must be finite.
    /// `near_plane` must be at least 1e-6 for a perspective lens.
    /// `near_plane` must be finite.
    /// `far_plane` must be beyond near.
    /// `far_plane` must be finite.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Lens> off_center(Fixed left, Fixed right, Fixed bottom, Fixed top, Fixed given_near, Fixed given_far, camrig::Projection given_projection);
    /// The radius about the eye that holds the near plane on any screen up to 32:9.
    ///
    /// An orthographic near plane is as large as the view, so there it reaches only its centre.
    /// Errors: OUT_OF_RANGE.
    Result<Fixed> probe_radius() const;
};
static_assert(detail::is_twin<Lens>);
static_assert(offsetof(Lens, projection) == offsetof(CamrigFixedLens, projection));
static_assert(offsetof(Lens, fov_degrees) == offsetof(CamrigFixedLens, fov_degrees));
static_assert(offsetof(Lens, ortho_size) == offsetof(CamrigFixedLens, ortho_size));
static_assert(offsetof(Lens, near_plane) == offsetof(CamrigFixedLens, near_plane));
static_assert(offsetof(Lens, far_plane) == offsetof(CamrigFixedLens, far_plane));
static_assert(offsetof(Lens, shift) == offsetof(CamrigFixedLens, shift));
static_assert(offsetof(Lens, aspect) == offsetof(CamrigFixedLens, aspect));

/// The tuning of an `Aim` camera. Places and sizes are shares of the view's width and height.
struct AimSettings {
    using C = CamrigFixedAimSettings;

    /// The host's coordinate system.
    Space space;
    /// The point to aim at, from the target, as (right, up, back) of the world.
    /// Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
    Vec3 offset;
    /// Where on screen the target belongs, from the top left.
    /// Default: (0.5, 0.5). Range: 0 to 1.
    Vec2 screen_anchor;
    /// The zone about the anchor in which the target moves without turning the camera.
    /// Default: (0.1, 0.1). Range: 0 to 1.
    Vec2 dead_zone;
    /// The zone about the anchor that the target never leaves.
    /// Default: (0.8, 0.6). Range: 0 to 1.
    Vec2 hard_limit;
    /// The half-life of bringing the target back to the dead zone.
    /// Unit: seconds. Default: 0.1. Range: 0 to 100.
    Fixed half_life;
    /// The shape of the rig's smoothing.
    /// Default: spring.
    camrig::Smoothing smoothing;
    /// How far the aim leads a moving target.
    LookAhead look_ahead;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    AimSettings() { detail::copy(*this, camrig_fixed_aim_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<AimSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_aim_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_aim_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_aim_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_aim_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_aim_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_aim_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<AimSettings>);
static_assert(offsetof(AimSettings, space) == offsetof(CamrigFixedAimSettings, space));
static_assert(offsetof(AimSettings, offset) == offsetof(CamrigFixedAimSettings, offset));
static_assert(offsetof(AimSettings, screen_anchor) == offsetof(CamrigFixedAimSettings, screen_anchor));
static_assert(offsetof(AimSettings, dead_zone) == offsetof(CamrigFixedAimSettings, dead_zone));
static_assert(offsetof(AimSettings, hard_limit) == offsetof(CamrigFixedAimSettings, hard_limit));
static_assert(offsetof(AimSettings, half_life) == offsetof(CamrigFixedAimSettings, half_life));
static_assert(offsetof(AimSettings, smoothing) == offsetof(CamrigFixedAimSettings, smoothing));
static_assert(offsetof(AimSettings, look_ahead) == offsetof(CamrigFixedAimSettings, look_ahead));
static_assert(offsetof(AimSettings, lens) == offsetof(CamrigFixedAimSettings, lens));

/// A direction of view with no roll.
struct Angles {
    using C = CamrigFixedAngles;

    /// Degrees about the up axis. Positive turns left.
    Fixed yaw{};
    /// Degrees above the horizon. Negative looks down.
    Fixed pitch{};
};
static_assert(detail::is_twin<Angles>);
static_assert(offsetof(Angles, yaw) == offsetof(CamrigFixedAngles, yaw));
static_assert(offsetof(Angles, pitch) == offsetof(CamrigFixedAngles, pitch));

/// Where a spring arm ended up.
struct ArmPose {
    using C = CamrigFixedArmPose;

    /// The pivot, drawn toward the anchor if a wall was in the way.
    Vec3 pivot{};
    /// The end of the arm.
    Vec3 eye{};
    /// The distance from pivot to eye.
    Fixed length{};
    /// Whether the probe overlapped something from the start. The eye is then on the anchor.
    bool started_inside{};
};
static_assert(detail::is_twin<ArmPose>);
static_assert(offsetof(ArmPose, pivot) == offsetof(CamrigFixedArmPose, pivot));
static_assert(offsetof(ArmPose, eye) == offsetof(CamrigFixedArmPose, eye));
static_assert(offsetof(ArmPose, length) == offsetof(CamrigFixedArmPose, length));
static_assert(offsetof(ArmPose, started_inside) == offsetof(CamrigFixedArmPose, started_inside));

/// How one camera gives way to another.
struct Blend {
    using C = CamrigFixedBlend;

    /// How long it takes. 0 is a cut.
    /// Unit: seconds. Default: 1.0. Range: 0 to 100.
    Fixed blend_seconds;
    /// Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
    /// Default: sine.
    camrig::Easing easing;
    /// The way that the eye takes.
    /// Default: arc.
    camrig::BlendPath path;

    /// The defaults, in metres with Y up.
    Blend() { detail::copy(*this, camrig_fixed_blend_default()); }
    Blend(Fixed new_blend_seconds, camrig::Easing new_easing, camrig::BlendPath new_path) : blend_seconds(new_blend_seconds), easing(new_easing), path(new_path) {}
};
static_assert(detail::is_twin<Blend>);
static_assert(offsetof(Blend, blend_seconds) == offsetof(CamrigFixedBlend, blend_seconds));
static_assert(offsetof(Blend, easing) == offsetof(CamrigFixedBlend, easing));
static_assert(offsetof(Blend, path) == offsetof(CamrigFixedBlend, path));

/// An axis-aligned box around something to cull.
struct BoundingBox {
    using C = CamrigFixedBoundingBox;

    /// Its lowest corner.
    Vec3 min{};
    /// Its highest corner.
    Vec3 max{};
};
static_assert(detail::is_twin<BoundingBox>);
static_assert(offsetof(BoundingBox, min) == offsetof(CamrigFixedBoundingBox, min));
static_assert(offsetof(BoundingBox, max) == offsetof(CamrigFixedBoundingBox, max));

/// A sphere around something to cull.
struct BoundingSphere {
    using C = CamrigFixedBoundingSphere;

    /// Its centre.
    Vec3 center{};
    /// Its radius.
    Fixed radius{};
};
static_assert(detail::is_twin<BoundingSphere>);
static_assert(offsetof(BoundingSphere, center) == offsetof(CamrigFixedBoundingSphere, center));
static_assert(offsetof(BoundingSphere, radius) == offsetof(CamrigFixedBoundingSphere, radius));

/// An upright rectangle.
struct Rect {
    using C = CamrigFixedRect;

    /// Its least x.
    Fixed x{};
    /// Its least y: the top, on a screen.
    Fixed y{};
    /// Its width.
    Fixed width{};
    /// Its height.
    Fixed height{};
};
static_assert(detail::is_twin<Rect>);
static_assert(offsetof(Rect, x) == offsetof(CamrigFixedRect, x));
static_assert(offsetof(Rect, y) == offsetof(CamrigFixedRect, y));
static_assert(offsetof(Rect, width) == offsetof(CamrigFixedRect, width));
static_assert(offsetof(Rect, height) == offsetof(CamrigFixedRect, height));

/// The rectangle that a 2D view stays inside, or a moment of the change from one to another.
///
/// Along an axis on which it is smaller than the view, it is centred.
struct Bounds {
    using C = CamrigFixedBounds;

    /// The room.
    Rect room{};
    /// The room that the view is leaving. `Rooms` draws it along behind the target.
    Rect previous{};
    /// How far the change has gone, from 0 to 1.
    Fixed progress{};

    /// One room that does not change.
    /// `room` must be finite, with no negative size.
    /// Errors: OUT_OF_RANGE.
    static Result<Bounds> create(Rect given_room);
    /// The camera moved as little as keeps its view inside, at any zoom and rotation.
    ///
    /// This is the last word, after a blend or shake. During a change, either room will do.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> confine(const Camera2d &camera, Vec2 viewport) const;
    /// `confine`, and carried from the previous room to the new one: for a rig of your own.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> guide(const Camera2d &camera, Vec2 viewport) const;
};
static_assert(detail::is_twin<Bounds>);
static_assert(offsetof(Bounds, room) == offsetof(CamrigFixedBounds, room));
static_assert(offsetof(Bounds, previous) == offsetof(CamrigFixedBounds, previous));
static_assert(offsetof(Bounds, progress) == offsetof(CamrigFixedBounds, progress));

/// A box in the world that a 3D camera stays inside.
struct BoxBounds {
    using C = CamrigFixedBoxBounds;

    /// Whether the box from `bounds_min` to `bounds_max` applies.
    /// Default: false.
    bool has_bounds;
    /// The box's lowest corner, in the world.
    /// Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).
    Vec3 bounds_min;
    /// The box's highest corner, in the world.
    /// Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
    Vec3 bounds_max;

    /// The defaults, in metres with Y up.
    BoxBounds() { detail::copy(*this, camrig_fixed_box_bounds_default()); }
    BoxBounds(bool new_has_bounds, Vec3 new_bounds_min, Vec3 new_bounds_max) : has_bounds(new_has_bounds), bounds_min(new_bounds_min), bounds_max(new_bounds_max) {}

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<BoxBounds> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<BoxBounds>);
static_assert(offsetof(BoxBounds, has_bounds) == offsetof(CamrigFixedBoxBounds, has_bounds));
static_assert(offsetof(BoxBounds, bounds_min) == offsetof(CamrigFixedBoxBounds, bounds_min));
static_assert(offsetof(BoxBounds, bounds_max) == offsetof(CamrigFixedBoxBounds, bounds_max));

/// A rotation, as a quaternion of length 1.
struct Quat {
    using C = CamrigFixedQuat;

    /// The axis's x, times the sine of half the angle.
    Fixed x{};
    /// The axis's y, times the sine of half the angle.
    Fixed y{};
    /// The axis's z, times the sine of half the angle.
    Fixed z{};
    /// The cosine of half the angle.
    Fixed w{};

    constexpr Quat() = default;
    constexpr Quat(Fixed new_x, Fixed new_y, Fixed new_z, Fixed new_w) : x(new_x), y(new_y), z(new_z), w(new_w) {}
    /// From a host's type, by the names of its parts.
    template <class V, detail::IfVector<V, 4> = 0>
    constexpr Quat(const V &other) : x(static_cast<Fixed>(detail::read_x(other, 0))), y(static_cast<Fixed>(detail::read_y(other, 0))), z(static_cast<Fixed>(detail::read_z(other, 0))), w(static_cast<Fixed>(detail::read_w(other, 0))) {}
    /// To a host's type.
    template <class V, detail::IfVector<V, 4> = 0> V as() const { return detail::make_vector<V>(x, y, z, w); }
    template <class V, detail::IfVector<V, 4> = 0> operator V() const { return as<V>(); }
};
static_assert(detail::is_twin<Quat>);
static_assert(offsetof(Quat, x) == offsetof(CamrigFixedQuat, x));
static_assert(offsetof(Quat, y) == offsetof(CamrigFixedQuat, y));
static_assert(offsetof(Quat, z) == offsetof(CamrigFixedQuat, z));
static_assert(offsetof(Quat, w) == offsetof(CamrigFixedQuat, w));

/// A pose and a lens, in the host's space.
struct Camera {
    using C = CamrigFixedCamera;

    /// The eye.
    Vec3 position{};
    /// The turn from looking forward, as a quaternion x, y, z, w.
    Quat rotation{};
    /// The point that the shot is about.
    Vec3 focus{};
    /// A point known to be clear of walls, from which later collision starts.
    Vec3 anchor{};
    /// The lens.
    Lens lens{};
    /// The host's coordinate system.
    Space space{};
    /// Whether the collision probe overlapped something from the start, so that no place was clear.
    bool started_inside{};

    /// A camera from its pose. It focuses one metre ahead.
    /// `position` must be finite.
    /// `rotation` must be finite and not zero.
    /// `lens` must keep to the ranges that its fields state.
    /// `space` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Camera> create(Vec3 given_position, Quat given_rotation, Maybe<Lens> given_lens = {}, Maybe<Space> given_space = {});
    /// A camera at `eye` that faces `target`, in the default space.
    /// `eye` must be finite.
    /// `target` must be finite.
    /// `lens` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Camera> look_at(Vec3 eye, Vec3 target, Maybe<Lens> given_lens = {});
    /// A camera at `eye` that faces `target`. `up` is the space's unless given.
    ///
    /// Looking along `up` keeps right to the right. With `target` on the eye it looks forward.
    /// `eye` must be finite.
    /// `target` must be finite.
    /// `up` must be finite.
    /// `up` must not be zero.
    /// `lens` must keep to the ranges that its fields state.
    /// `space` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Camera> look_at_with(Vec3 eye, Vec3 target, Maybe<Vec3> up = {}, Maybe<Lens> given_lens = {}, Maybe<Space> given_space = {});
    /// An orthographic camera 10 m behind the origin that sees 100 m, for sprites on a plane.
    /// `space` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Camera> flat(Maybe<Space> given_space = {});
    /// This camera, turned to face `target`. `up` is the space's unless given.
    ///
    /// Where that leaves a choice (along `up`, or `target` on the eye) it keeps its orientation.
    /// `target` must be finite.
    /// `up` must be finite.
    /// `up` must not be zero.
    /// Errors: OUT_OF_RANGE.
    Result<Camera> aimed_at(Vec3 target, Maybe<Vec3> up = {}) const;
    /// The direction of view.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> forward() const;
    /// The direction of the screen's right.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> right() const;
    /// The direction of the screen's top.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> up() const;
    /// The yaw and pitch of the view. Straight up or down, the screen's top tells the yaw.
    /// Errors: OUT_OF_RANGE.
    Result<Angles> angles() const;
    /// The view through a viewport of this size in pixels, with depth from 0 to 1.
    /// `width` must be at least 0.01 pixels: the viewport is empty.
    /// `width` must be finite.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<View> view(Fixed width, Fixed height) const;
    /// The view through a viewport of this size in pixels. An empty one is an error.
    /// `width` must be at least 0.01 pixels: the viewport is empty.
    /// `width` must be finite.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// `options` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<View> view_with(Fixed width, Fixed height, Maybe<ViewOptions> options = {}) const;
    /// This camera, moved or zoomed so that the shapes just fit a viewport of this size.
    ///
    /// A point is a sphere of radius 0. With no shapes it stays as it is.
    /// `spheres` and boxes are too large to frame with this lens.
    /// `spheres` and boxes must be ahead of the eye to zoom to.
    /// `spheres` must be finite, with no negative radius.
    /// `boxes` must be finite, with min not above max.
    /// `framing` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> framed(Span<const BoundingSphere> spheres, Span<const BoundingBox> boxes, Vec2 viewport, Maybe<Framing> framing = {}) const;
};
static_assert(detail::is_twin<Camera>);
static_assert(offsetof(Camera, position) == offsetof(CamrigFixedCamera, position));
static_assert(offsetof(Camera, rotation) == offsetof(CamrigFixedCamera, rotation));
static_assert(offsetof(Camera, focus) == offsetof(CamrigFixedCamera, focus));
static_assert(offsetof(Camera, anchor) == offsetof(CamrigFixedCamera, anchor));
static_assert(offsetof(Camera, lens) == offsetof(CamrigFixedCamera, lens));
static_assert(offsetof(Camera, space) == offsetof(CamrigFixedCamera, space));
static_assert(offsetof(Camera, started_inside) == offsetof(CamrigFixedCamera, started_inside));

/// So many pixels for so many world units. A ratio stays exact where 1/24 would not.
struct Scale {
    using C = CamrigFixedScale;

    /// A length on screen.
    Fixed pixels{};
    /// The same length in the world.
    Fixed units{};
};
static_assert(detail::is_twin<Scale>);
static_assert(offsetof(Scale, pixels) == offsetof(CamrigFixedScale, pixels));
static_assert(offsetof(Scale, units) == offsetof(CamrigFixedScale, units));

/// A centre, a scale and a rotation in a 2D world.
struct Camera2d {
    using C = CamrigFixedCamera2d;

    /// The world point in the middle of the viewport.
    Vec2 center{};
    /// How large the world is drawn.
    Scale scale{};
    /// The camera's turn from +X toward +Y: clockwise when Y is down.
    Fixed rotation_degrees{};
    /// Whether the world's Y points up the screen.
    bool y_up{};
    /// Whether the rig's targets did not all fit, even at its zoom limit.
    bool targets_cut_off{};

    /// An upright camera in a world with Y down.
    /// `center` must be finite.
    /// `units_per_pixel` must be finite and above 0.
    /// Errors: OUT_OF_RANGE.
    static Result<Camera2d> create(Vec2 given_center, Fixed units_per_pixel);
    /// The same from the inverse scale, which keeps a whole number exact in fixed point.
    /// `center` must be finite.
    /// `pixels_per_unit` must be finite and above 0.
    /// Errors: OUT_OF_RANGE.
    static Result<Camera2d> from_pixels_per_unit(Vec2 given_center, Fixed pixels_per_unit);
    /// How much of the world one pixel shows. Larger shows more.
    /// Errors: OUT_OF_RANGE.
    Result<Fixed> units_per_pixel() const;
    /// How many pixels one world unit covers. Larger is closer.
    /// Errors: OUT_OF_RANGE.
    Result<Fixed> pixels_per_unit() const;
    /// The transform between the world and a viewport of this size in pixels.
    /// `width` must be at least 0.01 pixels: the viewport is empty.
    /// `width` must be finite.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Canvas> canvas(Fixed width, Fixed height) const;
    /// The transform between the world and a viewport whose top left is `origin`, or else (0, 0).
    /// `width` must be at least 0.01 pixels: the viewport is empty.
    /// `width` must be finite.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// `origin` must be finite.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Canvas> canvas_with(Fixed width, Fixed height, Maybe<Vec2> origin = {}) const;
    /// The orthographic 3D camera that shows the plane z = 0 alike, `height` pixels high.
    ///
    /// With Y down it stands on the -Z side, so that nothing is mirrored.
    /// `height` must be at least 0.01 pixels: the viewport is empty.
    /// `height` must be finite.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> to_camera(Fixed height) const;
};
static_assert(detail::is_twin<Camera2d>);
static_assert(offsetof(Camera2d, center) == offsetof(CamrigFixedCamera2d, center));
static_assert(offsetof(Camera2d, scale) == offsetof(CamrigFixedCamera2d, scale));
static_assert(offsetof(Camera2d, rotation_degrees) == offsetof(CamrigFixedCamera2d, rotation_degrees));
static_assert(offsetof(Camera2d, y_up) == offsetof(CamrigFixedCamera2d, y_up));
static_assert(offsetof(Camera2d, targets_cut_off) == offsetof(CamrigFixedCamera2d, targets_cut_off));

/// A 2D camera that shows one rectangle about a target, at any window size.
struct CameraRect {
    using C = CamrigFixedCameraRect;

    /// With the default settings.
    CameraRect() { camrig_fixed_camera_rect_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<CameraRect> create(Maybe<CameraRectSettings> settings = {});
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> update(Vec2 target, Vec2 viewport, Fixed dt);
    /// Keeps the view inside these bounds, or frees it.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// The settings in use.
    CameraRectSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const CameraRectSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit CameraRect(detail::Blank) {}
    CamrigFixedCameraRect state{};
};
static_assert(detail::is_twin<CameraRect>);

/// The tuning of a `CameraRect`.
struct CameraRectSettings {
    using C = CamrigFixedCameraRectSettings;

    /// The rectangle's width and height at a zoom of 1.
    /// Unit: world units. Default: (854.0, 480.0). At least 0.01.
    Vec2 size;
    /// How it fills a viewport of another shape. A camera has one scale, so it cannot stretch.
    /// Default: contain.
    camrig::FitMode fit_mode;
    /// The magnification: 2 halves the rectangle.
    /// Default: 1.0. Range: 0.01 to 100.
    Fixed zoom;
    /// The camera's turn from +X toward +Y: clockwise when Y is down.
    /// Unit: degrees. Default: 0.0.
    Fixed rotation_degrees;
    /// The rectangle's centre from the target.
    /// Unit: world units. Default: (0.0, 0.0).
    Vec2 offset;
    /// The half-life of following.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    Fixed half_life;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    camrig::Smoothing smoothing;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;

    /// The defaults, in metres with Y up.
    CameraRectSettings() { detail::copy(*this, camrig_fixed_camera_rect_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_camera_rect_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_camera_rect_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_camera_rect_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_camera_rect_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_camera_rect_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_camera_rect_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<CameraRectSettings>);
static_assert(offsetof(CameraRectSettings, size) == offsetof(CamrigFixedCameraRectSettings, size));
static_assert(offsetof(CameraRectSettings, fit_mode) == offsetof(CamrigFixedCameraRectSettings, fit_mode));
static_assert(offsetof(CameraRectSettings, zoom) == offsetof(CamrigFixedCameraRectSettings, zoom));
static_assert(offsetof(CameraRectSettings, rotation_degrees) == offsetof(CamrigFixedCameraRectSettings, rotation_degrees));
static_assert(offsetof(CameraRectSettings, offset) == offsetof(CamrigFixedCameraRectSettings, offset));
static_assert(offsetof(CameraRectSettings, half_life) == offsetof(CamrigFixedCameraRectSettings, half_life));
static_assert(offsetof(CameraRectSettings, smoothing) == offsetof(CamrigFixedCameraRectSettings, smoothing));
static_assert(offsetof(CameraRectSettings, y_up) == offsetof(CamrigFixedCameraRectSettings, y_up));

/// A 2D camera seen through a viewport. Draw with it, and leave the world itself unscaled.
struct Canvas {
    using C = CamrigFixedCanvas;

    /// The pixel that shows a world point. It may be off screen.
    /// `point` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Vec2> to_screen(Vec2 point) const;
    /// The world point under a pixel.
    /// `pixel` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Vec2> to_world(Vec2 pixel) const;
    /// The smallest upright rectangle of the world that holds all that is on screen.
    Rect visible_rect() const;
    /// The canvas of a layer that scrolls at this share of the camera's pace: 0.5 is parallax.
    /// `scroll` must be finite, and keep the layer in range.
    /// Errors: OUT_OF_RANGE.
    Result<Canvas> layer(Vec2 scroll) const;
    /// The canvas of an interface or a backdrop: its units are pixels from the viewport's top left.
    Canvas screen_layer() const;
    /// The 2x3 matrix from the world to pixels.
    camrig::Affine transform() const;
    /// The 2x3 matrix from pixels to the world.
    camrig::Affine inverse_transform() const;
    /// The 4x4 matrix from the world to pixels. It leaves z alone.
    camrig::Mat4 matrix() const;

  private:
    friend struct detail::Blank;
    explicit Canvas(detail::Blank) {}
    CamrigFixedCanvas state{};
};
static_assert(detail::is_twin<Canvas>);

/// How shadow cascades divide a view.
struct CascadeSettings {
    using C = CamrigFixedCascadeSettings;

    /// How many cascades there are.
    /// Default: 4. Range: 1 to 4.
    std::uint32_t count;
    /// How far from the eye shadows fall.
    /// Unit: world units (the default is in metres). Default: 100.0. At least 0.001.
    Fixed shadow_distance;
    /// How far toward the sun, beyond a cascade, things still cast into it.
    /// Unit: world units (the default is in metres). Default: 200.0. At least 0.
    Fixed caster_distance;
    /// The spacing of a perspective view's splits: 0 is even, 1 makes each a quarter of the next.
    /// Default: 0.8. Range: 0 to 1.
    Fixed split_bias;
    /// The width and height of each shadow map.
    /// Unit: pixels. Default: 2048. Range: 16 to 16384.
    std::uint32_t map_size;

    /// The defaults, in metres with Y up.
    CascadeSettings() { detail::copy(*this, camrig_fixed_cascade_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<CascadeSettings> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<CascadeSettings>);
static_assert(offsetof(CascadeSettings, count) == offsetof(CamrigFixedCascadeSettings, count));
static_assert(offsetof(CascadeSettings, shadow_distance) == offsetof(CamrigFixedCascadeSettings, shadow_distance));
static_assert(offsetof(CascadeSettings, caster_distance) == offsetof(CamrigFixedCascadeSettings, caster_distance));
static_assert(offsetof(CascadeSettings, split_bias) == offsetof(CamrigFixedCascadeSettings, split_bias));
static_assert(offsetof(CascadeSettings, map_size) == offsetof(CamrigFixedCascadeSettings, map_size));

/// The last stage of a frame: it keeps any camera in bounds and its near plane out of walls.
///
/// It sweeps from the camera's anchor to its eye. Where bounds and a wall disagree, the wall wins.
struct Confiner {
    using C = CamrigFixedConfiner;

    /// With the default settings.
    Confiner() { camrig_fixed_confiner_init(&state, nullptr); }

    /// A confiner with no history.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Confiner> create(Maybe<ConfinerSettings> settings = {});
    /// The camera, moved only if it must be or is still easing back, after `dt` more seconds.
    ///
    /// `obstacles` must leave out the followed body.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, CONFLICT, OUT_OF_RANGE.
    Result<Camera> update(const Camera &camera, Fixed dt, const Obstacles &obstacles = {});
    /// The settings in use.
    ConfinerSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const ConfinerSettings &settings);
    /// Drops the history, so that the next update takes all the room there is.
    void cut();
    /// Moves the bounds with an origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether it has stopped easing out.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Confiner(detail::Blank) {}
    CamrigFixedConfiner state{};
};
static_assert(detail::is_twin<Confiner>);

/// The tuning of a `Confiner`.
struct ConfinerSettings {
    using C = CamrigFixedConfinerSettings;

    /// The host's coordinate system.
    Space space;
    /// The half-life of easing back out after a collision. Pulling in is instant.
    /// Unit: seconds. Default: 0.1155245. Range: 0 to 100.
    Fixed recovery_half_life;
    /// The shape of that easing.
    /// Default: exponential.
    camrig::Smoothing smoothing;
    /// The largest probe. A near plane too wide for it is drawn in, and one beyond it meets no walls.
    /// Unit: world units (the default is in metres). Default: 1.0. At least 0.
    Fixed max_probe_radius;
    /// The box that the eye stays inside.
    BoxBounds bounds;

    /// The defaults, in metres with Y up.
    ConfinerSettings() { detail::copy(*this, camrig_fixed_confiner_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<ConfinerSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_confiner_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_confiner_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_confiner_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_confiner_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_confiner_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_confiner_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<ConfinerSettings>);
static_assert(offsetof(ConfinerSettings, space) == offsetof(CamrigFixedConfinerSettings, space));
static_assert(offsetof(ConfinerSettings, recovery_half_life) == offsetof(CamrigFixedConfinerSettings, recovery_half_life));
static_assert(offsetof(ConfinerSettings, smoothing) == offsetof(CamrigFixedConfinerSettings, smoothing));
static_assert(offsetof(ConfinerSettings, max_probe_radius) == offsetof(CamrigFixedConfinerSettings, max_probe_radius));
static_assert(offsetof(ConfinerSettings, bounds) == offsetof(CamrigFixedConfinerSettings, bounds));

/// The rigs' smoothing, for a number of your own.
struct Damper {
    using C = CamrigFixedDamper;

    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<Damper> create(Fixed half_life);
    /// A critically damped spring that, from rest, halves a gap in `half_life` seconds.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<Damper> spring(Fixed half_life);
    /// The smoothed number after `dt` more seconds. The first update starts on the goal.
    /// `goal` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Fixed> update(Fixed goal, Fixed dt);
    /// Drops the history, so that the next update starts on its goal.
    void cut();
    /// Carries the history along with a goal that jumped by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Fixed shift);
    /// Whether the number has reached its goal.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Damper(detail::Blank) {}
    CamrigFixedDamper state{};
};
static_assert(detail::is_twin<Damper>);

/// Shows the best of up to 16 cameras, and blends when that changes.
///
/// It owns no rigs. A camera is known by its place in the list that each update takes.
struct Director {
    using C = CamrigFixedDirector;

    /// With the default settings.
    Director() { camrig_fixed_director_init(&state, nullptr); }

    /// A director whose cameras are all active with priority 0, so that the first is the best.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Director> create(Maybe<DirectorSettings> settings = {});
    /// The camera to show after `dt` more seconds. Update every rig first: both ends stay live.
    /// `cameras` must number at most 16.
    /// `cameras` must hold one that is active.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, FULL, NOT_FOUND, OUT_OF_RANGE.
    Result<Camera> update(Span<const Camera> cameras, Fixed dt);
    /// `update` for 2D cameras.
    /// `cameras` must number at most 16.
    /// `cameras` must hold one that is active.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, FULL, NOT_FOUND, OUT_OF_RANGE.
    Result<Camera2d> update_2d(Span<const Camera2d> cameras, Fixed dt);
    /// Lets a camera be chosen, and makes it win any tie of priority.
    /// `camera` must be from 0 to 15.
    /// Errors: OUT_OF_RANGE.
    Result<void> activate(std::uint32_t camera);
    /// Keeps a camera from being chosen until it is activated. With none active, the live one stays.
    /// `camera` must be from 0 to 15.
    /// Errors: OUT_OF_RANGE.
    Result<void> deactivate(std::uint32_t camera);
    /// Sets a camera's priority. The highest goes live.
    /// `camera` must be from 0 to 15.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_priority(std::uint32_t camera, std::int32_t priority);
    /// Gives a pair of cameras a blend of its own; none stands for any camera. Up to 16 pairs.
    ///
    /// The exact pair wins, then the one that names the destination, then the source.
    /// `source` must be from 0 to 15.
    /// `destination` must be from 0 to 15.
    /// `blend` has no room: 16 pairs have their own.
    /// `blend` must keep to the ranges that its fields state.
    /// Errors: FULL, NOT_FOUND, OUT_OF_RANGE.
    Result<void> set_blend(Maybe<std::uint32_t> source, Maybe<std::uint32_t> destination, const Blend &blend);
    /// The camera that is shown, or being blended to. None before the first update.
    std::optional<std::uint32_t> live() const;
    /// How far the running blend has gone, from 0 to 1. None if there is no blend.
    std::optional<Fixed> blend_weight() const;
    /// What happened in the last update.
    camrig::DirectorEvents events() const;
    /// The settings in use.
    DirectorSettings settings() const;
    /// Changes the settings. A running blend carries on as it was.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const DirectorSettings &settings);
    /// Makes the next update cut to the best camera, with no blend, delay or hold.
    void cut();
    /// Follows a teleport or a move of the origin that added `shift` to every camera. 2D uses x and y.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether no blend is running and no camera is waiting.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Director(detail::Blank) {}
    CamrigFixedDirector state{};
};
static_assert(detail::is_twin<Director>);

/// The tuning of a `Director`.
struct DirectorSettings {
    using C = CamrigFixedDirectorSettings;

    /// The blend between any two cameras that have none of their own.
    Blend blend;
    /// How long a camera must stay the best before it goes live.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    Fixed activation_delay;
    /// How long a camera stays live before another may take over.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    Fixed min_hold;

    /// The defaults, in metres with Y up.
    DirectorSettings() { detail::copy(*this, camrig_fixed_director_settings_default()); }
    DirectorSettings(Blend new_blend, Fixed new_activation_delay, Fixed new_min_hold) : blend(new_blend), activation_delay(new_activation_delay), min_hold(new_min_hold) {}

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_director_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_director_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_director_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_director_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_director_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_director_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<DirectorSettings>);
static_assert(offsetof(DirectorSettings, blend) == offsetof(CamrigFixedDirectorSettings, blend));
static_assert(offsetof(DirectorSettings, activation_delay) == offsetof(CamrigFixedDirectorSettings, activation_delay));
static_assert(offsetof(DirectorSettings, min_hold) == offsetof(CamrigFixedDirectorSettings, min_hold));

/// The line between two players' parts of the screen.
struct Divider {
    using C = CamrigFixedDivider;

    /// A pixel on it.
    Vec2 point{};
    /// Its normal on screen, with length 1. It points into the second player's part.
    Vec2 normal{};
    /// How many pixels apart the two cameras are. At 0 they are merged: draw one picture, and no line.
    Fixed gap{};
};
static_assert(detail::is_twin<Divider>);
static_assert(offsetof(Divider, point) == offsetof(CamrigFixedDivider, point));
static_assert(offsetof(Divider, normal) == offsetof(CamrigFixedDivider, normal));
static_assert(offsetof(Divider, gap) == offsetof(CamrigFixedDivider, gap));

/// A first-person camera. It is never behind the feet; only its height is eased.
struct FirstPerson {
    using C = CamrigFixedFirstPerson;

    /// With the default settings.
    FirstPerson() { camrig_fixed_first_person_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<FirstPerson> create(Maybe<FirstPersonSettings> settings = {});
    /// The camera above `target`, the character's feet, after `dt` more seconds.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Camera> update(Vec3 target, Fixed dt);
    /// Turns by a mouse movement in pixels: x right, y down.
    /// `dx` must be finite.
    /// `dy` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> look(Fixed dx, Fixed dy);
    /// Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> stick(Fixed x, Fixed y, Fixed dt);
    /// Sets yaw and pitch at once, in degrees.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(Fixed yaw, Fixed pitch);
    /// Eases to a yaw and a pitch in degrees, the short way round, unless the player turns.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> turn_to(Fixed yaw, Fixed pitch);
    /// Eases down to the crouching height, or back up.
    void set_crouching(bool crouching);
    /// Eases to a magnification from 0.1 to 100. The mouse then moves the picture as far as before.
    /// `zoom` must be from 0.1 to 100.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_zoom(Fixed zoom);
    /// Kicks the view by these degrees. It eases back, and the aim stays where it was.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> recoil(Fixed yaw, Fixed pitch);
    /// The aim's yaw in degrees, without recoil. Positive is left.
    Fixed yaw() const;
    /// The aim's pitch in degrees, without recoil. Negative looks down.
    Fixed pitch() const;
    /// The level direction ahead, to steer the character by.
    Vec3 forward() const;
    /// The level direction to the right, to steer the character by.
    Vec3 right() const;
    /// The settings in use.
    FirstPersonSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const FirstPersonSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit FirstPerson(detail::Blank) {}
    CamrigFixedFirstPerson state{};
};
static_assert(detail::is_twin<FirstPerson>);

/// How a player turns a camera.
struct LookSettings {
    using C = CamrigFixedLookSettings;

    /// The turn for mouse movement across and down.
    /// Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.
    Vec2 mouse_sensitivity;
    /// Whether moving the mouse down looks up.
    /// Default: false.
    bool invert_mouse_y;
    /// The turn with the stick fully across and fully up.
    /// Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.
    Vec2 stick_speed;
    /// The share of the stick's travel, about its centre, that does nothing.
    /// Default: 0.15. Range: 0 to 0.95.
    Fixed stick_dead_zone;
    /// How long a pushed stick takes to reach its speed.
    /// Unit: seconds. Default: 0.0. Range: 0 to 10.
    Fixed stick_ramp;
    /// Whether pushing the stick right turns left.
    /// Default: false.
    bool invert_stick_x;
    /// Whether pushing the stick up looks down.
    /// Default: false.
    bool invert_stick_y;
    /// The half-life of an eased turn. The player's own turning is never smoothed.
    /// Unit: seconds. Default: 0.15. Range: 0 to 100.
    Fixed turn_half_life;

    /// The defaults, in metres with Y up.
    LookSettings() { detail::copy(*this, camrig_fixed_look_settings_default()); }
};
static_assert(detail::is_twin<LookSettings>);
static_assert(offsetof(LookSettings, mouse_sensitivity) == offsetof(CamrigFixedLookSettings, mouse_sensitivity));
static_assert(offsetof(LookSettings, invert_mouse_y) == offsetof(CamrigFixedLookSettings, invert_mouse_y));
static_assert(offsetof(LookSettings, stick_speed) == offsetof(CamrigFixedLookSettings, stick_speed));
static_assert(offsetof(LookSettings, stick_dead_zone) == offsetof(CamrigFixedLookSettings, stick_dead_zone));
static_assert(offsetof(LookSettings, stick_ramp) == offsetof(CamrigFixedLookSettings, stick_ramp));
static_assert(offsetof(LookSettings, invert_stick_x) == offsetof(CamrigFixedLookSettings, invert_stick_x));
static_assert(offsetof(LookSettings, invert_stick_y) == offsetof(CamrigFixedLookSettings, invert_stick_y));
static_assert(offsetof(LookSettings, turn_half_life) == offsetof(CamrigFixedLookSettings, turn_half_life));

/// The tuning of a `FirstPerson` camera.
struct FirstPersonSettings {
    using C = CamrigFixedFirstPersonSettings;

    /// The host's coordinate system.
    Space space;
    /// The eye's height above the feet when standing.
    /// Unit: world units (the default is in metres). Default: 1.65.
    Fixed eye_height;
    /// The eye's height above the feet when crouching.
    /// Unit: world units (the default is in metres). Default: 1.0.
    Fixed crouch_height;
    /// The half-life of crouching, zooming and recovering from recoil.
    /// Unit: seconds. Default: 0.08. Range: 0 to 100.
    Fixed half_life;
    /// The half-life of following the feet up and down steps.
    /// Unit: seconds. Default: 0.05. Range: 0 to 100.
    Fixed step_half_life;
    /// The most that the eye trails the feet in height, as in a fall.
    /// Unit: world units (the default is in metres). Default: 0.3. At least 0.
    Fixed max_step;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    camrig::Smoothing smoothing;
    /// How far the head sways sideways and dips at a brisk walk. Some players feel sick with any.
    /// Unit: world units (the default is in metres). Default: (0.0, 0.0). At least 0.
    Vec2 bob;
    /// The ground covered by one left and one right step.
    /// Unit: world units (the default is in metres). Default: 3.0. At least 0.01.
    Fixed stride;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -89.0. Range: -90 to 90.
    Fixed min_pitch;
    /// The highest pitch: how far the camera may look up.
    /// Unit: degrees. Default: 89.0. Range: -90 to 90.
    Fixed max_pitch;
    /// How the player turns the camera. Turning slows as the view zooms in.
    LookSettings look;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    FirstPersonSettings() { detail::copy(*this, camrig_fixed_first_person_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<FirstPersonSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_first_person_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_first_person_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_first_person_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_first_person_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_first_person_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_first_person_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<FirstPersonSettings>);
static_assert(offsetof(FirstPersonSettings, space) == offsetof(CamrigFixedFirstPersonSettings, space));
static_assert(offsetof(FirstPersonSettings, eye_height) == offsetof(CamrigFixedFirstPersonSettings, eye_height));
static_assert(offsetof(FirstPersonSettings, crouch_height) == offsetof(CamrigFixedFirstPersonSettings, crouch_height));
static_assert(offsetof(FirstPersonSettings, half_life) == offsetof(CamrigFixedFirstPersonSettings, half_life));
static_assert(offsetof(FirstPersonSettings, step_half_life) == offsetof(CamrigFixedFirstPersonSettings, step_half_life));
static_assert(offsetof(FirstPersonSettings, max_step) == offsetof(CamrigFixedFirstPersonSettings, max_step));
static_assert(offsetof(FirstPersonSettings, smoothing) == offsetof(CamrigFixedFirstPersonSettings, smoothing));
static_assert(offsetof(FirstPersonSettings, bob) == offsetof(CamrigFixedFirstPersonSettings, bob));
static_assert(offsetof(FirstPersonSettings, stride) == offsetof(CamrigFixedFirstPersonSettings, stride));
static_assert(offsetof(FirstPersonSettings, min_pitch) == offsetof(CamrigFixedFirstPersonSettings, min_pitch));
static_assert(offsetof(FirstPersonSettings, max_pitch) == offsetof(CamrigFixedFirstPersonSettings, max_pitch));
static_assert(offsetof(FirstPersonSettings, look) == offsetof(CamrigFixedFirstPersonSettings, look));
static_assert(offsetof(FirstPersonSettings, lens) == offsetof(CamrigFixedFirstPersonSettings, lens));

/// Content centred in a view: a point `p` lands on `axis_scale * p + translation`.
struct Fit {
    using C = CamrigFixedFit;

    /// The uniform scale. When stretching, the lesser of the two.
    Fixed scale{};
    /// What is added after scaling.
    Vec2 translation{};
    /// The part of the view that the content covers. The rest is bars.
    Rect letterbox{};
    /// The scale of each axis. They differ only when stretching.
    Vec2 axis_scale{};
};
static_assert(detail::is_twin<Fit>);
static_assert(offsetof(Fit, scale) == offsetof(CamrigFixedFit, scale));
static_assert(offsetof(Fit, translation) == offsetof(CamrigFixedFit, translation));
static_assert(offsetof(Fit, letterbox) == offsetof(CamrigFixedFit, letterbox));
static_assert(offsetof(Fit, axis_scale) == offsetof(CamrigFixedFit, axis_scale));

/// A third-person camera: it trails a target on an arm that walls push in.
///
/// Following is smoothed, looking is immediate, and collision comes last.
struct Follow {
    using C = CamrigFixedFollow;

    /// With the default settings.
    Follow() { camrig_fixed_follow_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Follow> create(Maybe<FollowSettings> settings = {});
    /// Turns after a vehicle with this rotation for `dt` seconds. With no rotation it faces forward.
    /// `rotation` must be finite and not zero.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> chase(Quat rotation, Fixed dt);
    /// Turns after the direction of travel for `dt` seconds, as in a drift.
    /// `velocity` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> chase_velocity(Vec3 velocity, Fixed dt);
    /// Tilts toward a new up direction for `dt` seconds, as on a small planet. Call it each frame.
    /// `up` must be finite.
    /// `up` must not be zero.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_up(Vec3 up, Fixed dt);
    /// The camera after `dt` more seconds of following `target`, the character's feet.
    ///
    /// `obstacles` must leave out the followed body, since the first sweep starts at its chest.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, OUT_OF_RANGE.
    Result<Camera> update(Vec3 target, Fixed dt, const Obstacles &obstacles = {});
    /// `update`, `View::set_camera` and `View::matrices` in one quicker call, for a game that needs
    /// only the view. The matrices are the same to within rounding.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, OUT_OF_RANGE.
    Result<camrig::Matrices> update_view(View &view, Vec3 target, Fixed dt, const Obstacles &obstacles = {});
    /// Turns by a mouse movement in pixels: x right, y down.
    /// `dx` must be finite.
    /// `dy` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> look(Fixed dx, Fixed dy);
    /// Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> stick(Fixed x, Fixed y, Fixed dt);
    /// Sets the world yaw and the pitch at once, in degrees.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(Fixed yaw, Fixed pitch);
    /// Eases to a world yaw and a pitch in degrees, the short way round, unless the player turns.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> turn_to(Fixed yaw, Fixed pitch);
    /// Gives the target's own yaw in degrees. The camera rides on it, as a child node would.
    /// `heading` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_heading(Fixed heading);
    /// Gives the yaw in degrees to recentre behind, for a camera that does not ride on the heading.
    /// `facing` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_facing(Fixed facing);
    /// Eases the pivot to a side: 1 is the shoulder of `offset`, -1 the other, 0 between them.
    /// `side` must be from -1 to 1.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_shoulder(Fixed side);
    /// Eases the arm to a multiple of its length, from 0 to 100: 0.4 to aim, 1.2 to sprint.
    /// `scale` must be from 0 to 100.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_arm_scale(Fixed scale);
    /// How far to fade the character out, from 0 to 1, as the eye crowds it.
    Fixed fade() const;
    /// The yaw in degrees about the up direction, above -180 and up to 180. Positive is left.
    Fixed yaw() const;
    /// The pitch in degrees. Negative looks down.
    Fixed pitch() const;
    /// The level direction away from the camera, to steer the character by.
    Vec3 forward() const;
    /// The level direction to the camera's right, to steer the character by.
    Vec3 right() const;
    /// The settings in use.
    FollowSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const FollowSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Follow(detail::Blank) {}
    CamrigFixedFollow state{};
};
static_assert(detail::is_twin<Follow>);

/// A 2D camera that follows a target through a dead zone, within a hard limit and any bounds.
struct Follow2d {
    using C = CamrigFixedFollow2d;

    /// With the default settings.
    Follow2d() { camrig_fixed_follow2d_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Follow2d> create(Maybe<Follow2dSettings> settings = {});
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> update(Vec2 target, Vec2 viewport, Fixed dt);
    /// Keeps the view inside these bounds, or frees it. Give it those of `Rooms` each frame.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// Says whether the player stands on something, for `waits_for_landing`.
    void set_grounded(bool grounded);
    /// Looks up the screen, from -1 for fully down to 1 for fully up.
    /// `peek` must be from -1 to 1.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_peek(Fixed peek);
    /// Gives the velocity to look ahead by, in place of the target's own movement.
    /// `velocity` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_velocity(Maybe<Vec2> velocity = {});
    /// The settings in use.
    Follow2dSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const Follow2dSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Follow2d(detail::Blank) {}
    CamrigFixedFollow2d state{};
};
static_assert(detail::is_twin<Follow2d>);

/// The tuning of a `Follow2d` camera. Distances are shares of the view.
struct Follow2dSettings {
    using C = CamrigFixedFollow2dSettings;

    /// How many pixels one world unit covers.
    /// Default: 1.0. Range: 0.001 to 10000.
    Fixed pixels_per_unit;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;
    /// Where on screen the target belongs, from the top left.
    /// Default: (0.5, 0.5). Range: 0 to 1.
    Vec2 screen_anchor;
    /// How far left of the anchor the target goes before the camera moves.
    /// Default: 0.05. Range: 0 to 1.
    Fixed dead_zone_left;
    /// How far right of the anchor the target goes before the camera moves.
    /// Default: 0.05. Range: 0 to 1.
    Fixed dead_zone_right;
    /// How far above the anchor the target goes before the camera moves.
    /// Default: 0.08. Range: 0 to 1.
    Fixed dead_zone_top;
    /// How far below the anchor the target goes before the camera moves.
    /// Default: 0.08. Range: 0 to 1.
    Fixed dead_zone_bottom;
    /// The hard limit: the target comes no nearer than this to the sides, and to the top and bottom.
    /// Default: (0.1, 0.12). Range: 0 to 0.5.
    Vec2 edge_margin;
    /// The half-life of following, across and down.
    /// Unit: seconds. Default: (0.1, 0.12). Range: 0 to 100.
    Vec2 half_life;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    camrig::Smoothing smoothing;
    /// How far ahead in time to look. 0 turns it off.
    /// Unit: seconds. Default: 0.0. Range: 0 to 10.
    Fixed look_ahead_seconds;
    /// The farthest to look ahead, across and down.
    /// Default: (0.15, 0.15). Range: 0 to 0.5.
    Vec2 max_look_ahead;
    /// How far the view leads in the direction that the target faces.
    /// Default: 0.0. Range: 0 to 0.5.
    Fixed facing_bias;
    /// How far the target must go back before it counts as facing the other way.
    /// Default: 0.12. Range: 0 to 1.
    Fixed reversal_distance;
    /// How far a full peek looks up or down.
    /// Default: 0.25. Range: 0 to 1.
    Fixed peek_distance;
    /// The half-life of looking ahead, of facing about and of peeking.
    /// Unit: seconds. Default: 0.25. Range: 0.01 to 10.
    Fixed lead_half_life;
    /// Whether a jump is followed only once it lands. A fall below the last ground always is.
    /// Default: false.
    bool waits_for_landing;
    /// The direction from which the camera never scrolls back.
    /// Default: off.
    camrig::OneWay one_way;
    /// The world units a second by which the view scrolls by itself. A moving axis ignores the target.
    /// Default: (0.0, 0.0).
    Vec2 auto_scroll;
    /// Whether the camera slows as it nears its bounds, rather than stopping dead.
    /// Default: true.
    bool soft_stop;

    /// The defaults, in metres with Y up.
    Follow2dSettings() { detail::copy(*this, camrig_fixed_follow2d_settings_default()); }

    /// The rules of a side-scrolling platformer. Tell the rig when the player is on the ground.
    static Follow2dSettings platformer();

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_follow2d_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_follow2d_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_follow2d_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_follow2d_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_follow2d_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_follow2d_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<Follow2dSettings>);
static_assert(offsetof(Follow2dSettings, pixels_per_unit) == offsetof(CamrigFixedFollow2dSettings, pixels_per_unit));
static_assert(offsetof(Follow2dSettings, y_up) == offsetof(CamrigFixedFollow2dSettings, y_up));
static_assert(offsetof(Follow2dSettings, screen_anchor) == offsetof(CamrigFixedFollow2dSettings, screen_anchor));
static_assert(offsetof(Follow2dSettings, dead_zone_left) == offsetof(CamrigFixedFollow2dSettings, dead_zone_left));
static_assert(offsetof(Follow2dSettings, dead_zone_right) == offsetof(CamrigFixedFollow2dSettings, dead_zone_right));
static_assert(offsetof(Follow2dSettings, dead_zone_top) == offsetof(CamrigFixedFollow2dSettings, dead_zone_top));
static_assert(offsetof(Follow2dSettings, dead_zone_bottom) == offsetof(CamrigFixedFollow2dSettings, dead_zone_bottom));
static_assert(offsetof(Follow2dSettings, edge_margin) == offsetof(CamrigFixedFollow2dSettings, edge_margin));
static_assert(offsetof(Follow2dSettings, half_life) == offsetof(CamrigFixedFollow2dSettings, half_life));
static_assert(offsetof(Follow2dSettings, smoothing) == offsetof(CamrigFixedFollow2dSettings, smoothing));
static_assert(offsetof(Follow2dSettings, look_ahead_seconds) == offsetof(CamrigFixedFollow2dSettings, look_ahead_seconds));
static_assert(offsetof(Follow2dSettings, max_look_ahead) == offsetof(CamrigFixedFollow2dSettings, max_look_ahead));
static_assert(offsetof(Follow2dSettings, facing_bias) == offsetof(CamrigFixedFollow2dSettings, facing_bias));
static_assert(offsetof(Follow2dSettings, reversal_distance) == offsetof(CamrigFixedFollow2dSettings, reversal_distance));
static_assert(offsetof(Follow2dSettings, peek_distance) == offsetof(CamrigFixedFollow2dSettings, peek_distance));
static_assert(offsetof(Follow2dSettings, lead_half_life) == offsetof(CamrigFixedFollow2dSettings, lead_half_life));
static_assert(offsetof(Follow2dSettings, waits_for_landing) == offsetof(CamrigFixedFollow2dSettings, waits_for_landing));
static_assert(offsetof(Follow2dSettings, one_way) == offsetof(CamrigFixedFollow2dSettings, one_way));
static_assert(offsetof(Follow2dSettings, auto_scroll) == offsetof(CamrigFixedFollow2dSettings, auto_scroll));
static_assert(offsetof(Follow2dSettings, soft_stop) == offsetof(CamrigFixedFollow2dSettings, soft_stop));

/// The tuning of a `Follow` camera.
struct FollowSettings {
    using C = CamrigFixedFollowSettings;

    /// The host's coordinate system.
    Space space;
    /// The pivot's place from the target, as (right, up, back) in every space. It turns with yaw.
    /// Unit: world units (the default is in metres). Default: (0.5, 1.6, 0.0).
    Vec3 offset;
    /// The distance from pivot to eye when nothing is in the way.
    /// Unit: world units (the default is in metres). Default: 4.8. At least 0.
    Fixed arm_length;
    /// The half-life of following. A steady target leads by 1.44 times its travel in this time.
    /// Unit: seconds. Default: 0.1155245. Range: 0 to 100.
    Fixed half_life;
    /// Scales that half-life along the camera's level right, up and back.
    /// Default: (1.0, 1.0, 1.0). Range: 0 to 10.
    Vec3 half_life_scale;
    /// The height above the target of a point that is always clear of walls. Sweeps start there.
    /// Unit: world units (the default is in metres). Default: 1.5.
    Fixed chest_height;
    /// How far short of an obstacle the probe stops.
    /// Unit: world units (the default is in metres). Default: 0.5. At least 0.
    Fixed margin;
    /// The radius of the swept sphere; 0 is a ray. Unset, it holds the near plane up to 32:9.
    /// Unit: world units (the default is in metres). Default: unset. At least 0.
    Optional probe_radius;
    /// The half-life of easing back out after a collision. Pulling in is instant.
    /// Unit: seconds. Default: 0.1155245. Range: 0 to 100.
    Fixed recovery_half_life;
    /// How long the arm waits before easing out, so that a fence does not pump it.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    Fixed recovery_hold;
    /// The arm length below which `fade` starts to rise.
    /// Unit: world units (the default is in metres). Default: 1.2. At least 0.001.
    Fixed fade_distance;
    /// The half-life of a change of shoulder or of arm scale, which is always a spring.
    /// Unit: seconds. Default: 0.1. Range: 0 to 100.
    Fixed stance_half_life;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -90.0. Range: -90 to 90.
    Fixed min_pitch;
    /// The highest pitch: how far the camera may look up.
    /// Unit: degrees. Default: 45.0. Range: -90 to 90.
    Fixed max_pitch;
    /// If set, the idle time after which the camera eases round behind the target.
    /// Unit: seconds. Default: unset. Range: 0 to 100.
    Optional recenter_delay;
    /// The pitch that it eases to then.
    /// Unit: degrees. Default: -10.0. Range: -90 to 90.
    Fixed recenter_pitch;
    /// The half-life of turning after a chased vehicle, or to a new up direction.
    /// Unit: seconds. Default: 0.25. Range: 0 to 100.
    Fixed chase_half_life;
    /// Whether the camera rolls and pitches with a chased vehicle.
    /// Default: false.
    bool chase_roll;
    /// The speed below which a chased velocity has no heading.
    /// Unit: world units per second (the default is in metres). Default: 1.0. At least 0.
    Fixed chase_min_speed;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    camrig::Smoothing smoothing;
    /// How the player turns the camera.
    LookSettings look;
    /// How far the pivot leads a target that moves over the ground.
    LookAhead look_ahead;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    FollowSettings() { detail::copy(*this, camrig_fixed_follow_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<FollowSettings> for_space(Maybe<Space> given_space = {});
    /// A pivot 3 m to the side and 4.3 m up, with a slow stick: for a large creature or a mech.
    /// Errors: OUT_OF_RANGE.
    static Result<FollowSettings> high_shoulder(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_follow_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_follow_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_follow_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_follow_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_follow_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_follow_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<FollowSettings>);
static_assert(offsetof(FollowSettings, space) == offsetof(CamrigFixedFollowSettings, space));
static_assert(offsetof(FollowSettings, offset) == offsetof(CamrigFixedFollowSettings, offset));
static_assert(offsetof(FollowSettings, arm_length) == offsetof(CamrigFixedFollowSettings, arm_length));
static_assert(offsetof(FollowSettings, half_life) == offsetof(CamrigFixedFollowSettings, half_life));
static_assert(offsetof(FollowSettings, half_life_scale) == offsetof(CamrigFixedFollowSettings, half_life_scale));
static_assert(offsetof(FollowSettings, chest_height) == offsetof(CamrigFixedFollowSettings, chest_height));
static_assert(offsetof(FollowSettings, margin) == offsetof(CamrigFixedFollowSettings, margin));
static_assert(offsetof(FollowSettings, probe_radius) == offsetof(CamrigFixedFollowSettings, probe_radius));
static_assert(offsetof(FollowSettings, recovery_half_life) == offsetof(CamrigFixedFollowSettings, recovery_half_life));
static_assert(offsetof(FollowSettings, recovery_hold) == offsetof(CamrigFixedFollowSettings, recovery_hold));
static_assert(offsetof(FollowSettings, fade_distance) == offsetof(CamrigFixedFollowSettings, fade_distance));
static_assert(offsetof(FollowSettings, stance_half_life) == offsetof(CamrigFixedFollowSettings, stance_half_life));
static_assert(offsetof(FollowSettings, min_pitch) == offsetof(CamrigFixedFollowSettings, min_pitch));
static_assert(offsetof(FollowSettings, max_pitch) == offsetof(CamrigFixedFollowSettings, max_pitch));
static_assert(offsetof(FollowSettings, recenter_delay) == offsetof(CamrigFixedFollowSettings, recenter_delay));
static_assert(offsetof(FollowSettings, recenter_pitch) == offsetof(CamrigFixedFollowSettings, recenter_pitch));
static_assert(offsetof(FollowSettings, chase_half_life) == offsetof(CamrigFixedFollowSettings, chase_half_life));
static_assert(offsetof(FollowSettings, chase_roll) == offsetof(CamrigFixedFollowSettings, chase_roll));
static_assert(offsetof(FollowSettings, chase_min_speed) == offsetof(CamrigFixedFollowSettings, chase_min_speed));
static_assert(offsetof(FollowSettings, smoothing) == offsetof(CamrigFixedFollowSettings, smoothing));
static_assert(offsetof(FollowSettings, look) == offsetof(CamrigFixedFollowSettings, look));
static_assert(offsetof(FollowSettings, look_ahead) == offsetof(CamrigFixedFollowSettings, look_ahead));
static_assert(offsetof(FollowSettings, lens) == offsetof(CamrigFixedFollowSettings, lens));

/// How a camera frames things.
struct Framing {
    using C = CamrigFixedFraming;

    /// What changes to make things fit.
    /// Default: dolly.
    camrig::FramingMode mode;
    /// The share of the view to leave empty on each side.
    /// Default: 0.0. Range: 0 to 0.45.
    Fixed padding;

    /// The defaults, in metres with Y up.
    Framing() { detail::copy(*this, camrig_fixed_framing_default()); }
    Framing(camrig::FramingMode new_mode, Fixed new_padding) : mode(new_mode), padding(new_padding) {}
};
static_assert(detail::is_twin<Framing>);
static_assert(offsetof(Framing, mode) == offsetof(CamrigFixedFraming, mode));
static_assert(offsetof(Framing, padding) == offsetof(CamrigFixedFraming, padding));

/// The six planes around what a view shows.
///
/// The tests go plane by plane: they never miss a visible shape, and may keep one near a corner.
struct Frustum {
    using C = CamrigFixedFrustum;

    /// Whether a point is in view.
    /// `point` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<bool> sees_point(Vec3 point) const;
    /// Whether any of a sphere may be in view.
    /// `center` must be finite.
    /// `radius` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<bool> sees_sphere(Vec3 center, Fixed radius) const;
    /// Whether any of an axis-aligned box may be in view.
    /// `min` must not be above max.
    /// `min` must be finite.
    /// `max` must be finite.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<bool> sees_box(Vec3 min, Vec3 max) const;
    /// Whether each sphere may be in view.
    /// `spheres` must be finite, with no negative radius.
    /// `visible` must have one entry for each shape.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> sees_spheres(Span<const BoundingSphere> spheres, Span<bool> visible) const;
    /// Whether each axis-aligned box may be in view.
    /// `boxes` must be finite, with min not above max.
    /// `visible` must have one entry for each shape.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> sees_boxes(Span<const BoundingBox> boxes, Span<bool> visible) const;

  private:
    friend struct detail::Blank;
    explicit Frustum(detail::Blank) {}
    CamrigFixedFrustum state{};
};
static_assert(detail::is_twin<Frustum>);

/// Glides to the unit when its turn starts, when it starts picking, when it returns to the menu,
/// and when its place changes with no change of phase, as after a cancelled move.
struct GlideRule {
    using C = CamrigFixedGlideRule;

    /// With the default settings.
    GlideRule() { camrig_fixed_glide_rule_init(&state); }

    /// A rule that has seen no turn.
    static GlideRule create();
    /// Starts a glide if the turn calls for one.
    /// `turn` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> apply(const Turn &turn, Tactics &tactics);
    /// Follows a move of the world's origin, so that it does not read as the unit moving.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit GlideRule(detail::Blank) {}
    CamrigFixedGlideRule state{};
};
static_assert(detail::is_twin<GlideRule>);

/// A 3D camera that keeps its angles, and moves to keep some spheres on screen.
///
/// None leaves the screen on any frame unless the distance limit is reached.
struct Group {
    using C = CamrigFixedGroup;

    /// With the default settings.
    Group() { camrig_fixed_group_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Group> create(Maybe<GroupSettings> settings = {});
    /// The camera for a viewport of this size, after `dt` more seconds. With no spheres it holds.
    /// `spheres` must be finite, with no negative radius.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update(Span<const BoundingSphere> spheres, Vec2 viewport, Fixed dt);
    /// Sets the yaw and pitch of the shot at once, in degrees.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(Fixed yaw, Fixed pitch);
    /// Whether the last shot could not hold everything, even at `max_distance`.
    bool is_cut_off() const;
    /// The settings in use.
    GroupSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const GroupSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Group(detail::Blank) {}
    CamrigFixedGroup state{};
};
static_assert(detail::is_twin<Group>);

/// The tuning of a `Group` camera.
struct GroupSettings {
    using C = CamrigFixedGroupSettings;

    /// The host's coordinate system.
    Space space;
    /// The share of the view to leave empty on each side.
    /// Default: 0.12. Range: 0 to 0.45.
    Fixed padding;
    /// The closest that the eye comes to the middle of the group.
    /// Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
    Fixed min_distance;
    /// The farthest that the eye goes from it.
    /// Unit: world units (the default is in metres). Default: 100.0. At least 0.0001.
    Fixed max_distance;
    /// The half-life of following.
    /// Unit: seconds. Default: 0.25. Range: 0 to 100.
    Fixed half_life;
    /// The shape of the rig's smoothing.
    /// Default: spring.
    camrig::Smoothing smoothing;
    /// The lens. An orthographic one frames what `fov_degrees` would at the group.
    Lens lens;

    /// The defaults, in metres with Y up.
    GroupSettings() { detail::copy(*this, camrig_fixed_group_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<GroupSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_group_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_group_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_group_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_group_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_group_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_group_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<GroupSettings>);
static_assert(offsetof(GroupSettings, space) == offsetof(CamrigFixedGroupSettings, space));
static_assert(offsetof(GroupSettings, padding) == offsetof(CamrigFixedGroupSettings, padding));
static_assert(offsetof(GroupSettings, min_distance) == offsetof(CamrigFixedGroupSettings, min_distance));
static_assert(offsetof(GroupSettings, max_distance) == offsetof(CamrigFixedGroupSettings, max_distance));
static_assert(offsetof(GroupSettings, half_life) == offsetof(CamrigFixedGroupSettings, half_life));
static_assert(offsetof(GroupSettings, smoothing) == offsetof(CamrigFixedGroupSettings, smoothing));
static_assert(offsetof(GroupSettings, lens) == offsetof(CamrigFixedGroupSettings, lens));

/// One jolt, such as a landing or a blast.
struct Impulse {
    using C = CamrigFixedImpulse;

    /// The camera's farthest offset, in the world.
    /// Unit: world units. Default: (0.0, 0.0, 0.0).
    Vec3 kick;
    /// The most that the field of view widens.
    /// Unit: degrees. Default: 0.0. Range: -90 to 90.
    Fixed fov_kick;
    /// Where it happens.
    /// Unit: world units. Default: (0.0, 0.0, 0.0).
    Vec3 position;
    /// The distance from the camera's focus at which it has faded out. Unset, it reaches everywhere.
    /// Unit: world units. Default: unset. At least 0.001.
    Optional radius;
    /// How long it takes to peak.
    /// Unit: seconds. Default: 0.04. Range: 0 to 100.
    Fixed attack;
    /// How long it then takes to die away.
    /// Unit: seconds. Default: 0.4. Range: 0.001 to 100.
    Fixed decay;
    /// How often it swings back and forth as it dies away. 0 is a single push.
    /// Unit: per second. Default: 5.0. Range: 0 to 100.
    Fixed frequency;

    /// The defaults, in metres with Y up.
    Impulse() { detail::copy(*this, camrig_fixed_impulse_default()); }
};
static_assert(detail::is_twin<Impulse>);
static_assert(offsetof(Impulse, kick) == offsetof(CamrigFixedImpulse, kick));
static_assert(offsetof(Impulse, fov_kick) == offsetof(CamrigFixedImpulse, fov_kick));
static_assert(offsetof(Impulse, position) == offsetof(CamrigFixedImpulse, position));
static_assert(offsetof(Impulse, radius) == offsetof(CamrigFixedImpulse, radius));
static_assert(offsetof(Impulse, attack) == offsetof(CamrigFixedImpulse, attack));
static_assert(offsetof(Impulse, decay) == offsetof(CamrigFixedImpulse, decay));
static_assert(offsetof(Impulse, frequency) == offsetof(CamrigFixedImpulse, frequency));

/// Keeps the cameras of the last two ticks, for a display that is faster than the simulation.
struct Interpolator {
    using C = CamrigFixedInterpolator;

    /// With the default settings.
    Interpolator() { camrig_fixed_interpolator_init(&state); }

    /// An interpolator that has seen no tick.
    static Interpolator create();
    /// Records a tick's camera.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> push(const Camera &camera);
    /// `push` for a 2D camera.
    /// Errors: OUT_OF_RANGE.
    Result<void> push_2d(const Camera2d &camera);
    /// The camera at `fraction`, from 0 to 1, of the way from the tick before last to the last.
    /// `fraction` must be from 0 to 1.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<Camera> at(Fixed fraction) const;
    /// `at` for 2D cameras.
    /// `fraction` must be from 0 to 1.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<Camera2d> at_2d(Fixed fraction) const;
    /// Makes the next tick stand alone, so that no frame shows the way there.
    void cut();
    /// Follows a teleport or a move of the origin that added `shift` to the camera. 2D uses x and y.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Interpolator(detail::Blank) {}
    CamrigFixedInterpolator state{};
};
static_assert(detail::is_twin<Interpolator>);

/// Eases the zoom of any camera, for sprinting and aiming, and can lock its horizontal view.
struct LensMotion {
    using C = CamrigFixedLensMotion;

    /// With the default settings.
    LensMotion() { camrig_fixed_lens_motion_init(&state, nullptr); }

    /// A stage that starts at a zoom of 1.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<LensMotion> create(Maybe<LensMotionSettings> settings = {});
    /// The camera with its lens zoomed, for a viewport of this size, after `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update(const Camera &camera, Vec2 viewport, Fixed dt);
    /// Eases to a magnification from 0.1 to 100: 2 to aim, 0.85 to sprint, 1 for the lens's own.
    /// `zoom` must be from 0.1 to 100.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_zoom(Fixed zoom);
    /// The magnification now.
    Fixed zoom() const;
    /// The settings in use.
    LensMotionSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const LensMotionSettings &settings);
    /// Finishes a change of zoom at once.
    void cut();
    /// Whether the zoom has stopped changing.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit LensMotion(detail::Blank) {}
    CamrigFixedLensMotion state{};
};
static_assert(detail::is_twin<LensMotion>);

/// The tuning of a `LensMotion`.
struct LensMotionSettings {
    using C = CamrigFixedLensMotionSettings;

    /// The half-life of a change of zoom.
    /// Unit: seconds. Default: 0.1. Range: 0 to 100.
    Fixed half_life;
    /// The shape of that change.
    /// Default: spring.
    camrig::Smoothing smoothing;
    /// If set, every screen shows the width that a screen of this aspect would.
    /// Default: unset. Range: 0.05 to 100.
    Optional locked_aspect;

    /// The defaults, in metres with Y up.
    LensMotionSettings() { detail::copy(*this, camrig_fixed_lens_motion_settings_default()); }
    LensMotionSettings(Fixed new_half_life, camrig::Smoothing new_smoothing, Optional new_locked_aspect) : half_life(new_half_life), smoothing(new_smoothing), locked_aspect(new_locked_aspect) {}

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_lens_motion_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_lens_motion_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_lens_motion_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_lens_motion_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_lens_motion_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_lens_motion_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<LensMotionSettings>);
static_assert(offsetof(LensMotionSettings, half_life) == offsetof(CamrigFixedLensMotionSettings, half_life));
static_assert(offsetof(LensMotionSettings, smoothing) == offsetof(CamrigFixedLensMotionSettings, smoothing));
static_assert(offsetof(LensMotionSettings, locked_aspect) == offsetof(CamrigFixedLensMotionSettings, locked_aspect));

/// Up to 16 numbers.
struct List {
    using C = CamrigFixedList;

    /// How many of `values` count.
    std::uint32_t count{};
    /// The numbers.
    Fixed values[16]{};
};
static_assert(detail::is_twin<List>);
static_assert(offsetof(List, count) == offsetof(CamrigFixedList, count));
static_assert(offsetof(List, values) == offsetof(CamrigFixedList, values));

/// A camera behind the player and a little to one side, that keeps both fighters on screen.
struct LockOn {
    using C = CamrigFixedLockOn;

    /// With the default settings.
    LockOn() { camrig_fixed_lock_on_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<LockOn> create(Maybe<LockOnSettings> settings = {});
    /// The camera for the feet of the two, after `dt` more seconds. With no enemy it keeps its yaw.
    ///
    /// `obstacles` must leave out the player's body.
    /// `player` must be finite.
    /// `enemy` must be finite.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update(Vec3 player, Maybe<Vec3> enemy, Vec2 viewport, Fixed dt, const Obstacles &obstacles = {});
    /// Sets the yaw in degrees at once: to take over from another camera without a swing.
    /// `yaw` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_yaw(Fixed yaw);
    /// The yaw in degrees, above -180 and up to 180. Positive is left.
    Fixed yaw() const;
    /// The settings in use.
    LockOnSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const LockOnSettings &settings);
    /// Drops the history, so that the next update starts at rest, facing the enemy.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit LockOn(detail::Blank) {}
    CamrigFixedLockOn state{};
};
static_assert(detail::is_twin<LockOn>);

/// The tuning of a `LockOn` camera.
struct LockOnSettings {
    using C = CamrigFixedLockOnSettings;

    /// The host's coordinate system.
    Space space;
    /// How far to the right of straight behind the camera stands, so that the player hides no one.
    /// Unit: degrees. Default: 38.0. Range: -90 to 90.
    Fixed side_angle;
    /// The pitch of the shot.
    /// Unit: degrees. Default: -15.0. Range: -90 to 90.
    Fixed pitch;
    /// The fastest that the camera turns.
    /// Unit: degrees per second. Default: 150.0. Range: 0 to 3600.
    Fixed max_turn_speed;
    /// The level distance within which turning fades out, so that a passing enemy causes no flip.
    /// Unit: world units (the default is in metres). Default: 2.5. At least 0.001.
    Fixed close_range;
    /// The half-life of turning.
    /// Unit: seconds. Default: 0.15. Range: 0 to 100.
    Fixed turn_half_life;
    /// An enemy that moves this far from the player in one frame counts as another enemy.
    /// Unit: world units (the default is in metres). Default: 1.5. At least 0.
    Fixed switch_distance;
    /// The half-life of following, and of locking, switching and releasing.
    /// Unit: seconds. Default: 0.2. Range: 0 to 100.
    Fixed half_life;
    /// The shape of that smoothing.
    /// Default: spring.
    camrig::Smoothing smoothing;
    /// The player's height. Sweeps start at five sixths of it, which must be clear of walls.
    /// Unit: world units (the default is in metres). Default: 1.8. At least 0.
    Fixed player_height;
    /// The enemy's height.
    /// Unit: world units (the default is in metres). Default: 1.8. At least 0.
    Fixed enemy_height;
    /// The share of the view to leave empty on each side.
    /// Default: 0.14. Range: 0 to 0.45.
    Fixed padding;
    /// The closest that the eye comes to the middle of the two, unless a wall pushes it.
    /// Unit: world units (the default is in metres). Default: 4.8. At least 0.0001.
    Fixed min_distance;
    /// The farthest that the eye goes from it.
    /// Unit: world units (the default is in metres). Default: 60.0. At least 0.0001.
    Fixed max_distance;
    /// How far short of an obstacle the probe stops.
    /// Unit: world units (the default is in metres). Default: 0.3. At least 0.
    Fixed margin;
    /// The half-life of easing back out after a collision.
    /// Unit: seconds. Default: 0.2. Range: 0 to 100.
    Fixed recovery_half_life;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    LockOnSettings() { detail::copy(*this, camrig_fixed_lock_on_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<LockOnSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_lock_on_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_lock_on_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_lock_on_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_lock_on_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_lock_on_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_lock_on_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<LockOnSettings>);
static_assert(offsetof(LockOnSettings, space) == offsetof(CamrigFixedLockOnSettings, space));
static_assert(offsetof(LockOnSettings, side_angle) == offsetof(CamrigFixedLockOnSettings, side_angle));
static_assert(offsetof(LockOnSettings, pitch) == offsetof(CamrigFixedLockOnSettings, pitch));
static_assert(offsetof(LockOnSettings, max_turn_speed) == offsetof(CamrigFixedLockOnSettings, max_turn_speed));
static_assert(offsetof(LockOnSettings, close_range) == offsetof(CamrigFixedLockOnSettings, close_range));
static_assert(offsetof(LockOnSettings, turn_half_life) == offsetof(CamrigFixedLockOnSettings, turn_half_life));
static_assert(offsetof(LockOnSettings, switch_distance) == offsetof(CamrigFixedLockOnSettings, switch_distance));
static_assert(offsetof(LockOnSettings, half_life) == offsetof(CamrigFixedLockOnSettings, half_life));
static_assert(offsetof(LockOnSettings, smoothing) == offsetof(CamrigFixedLockOnSettings, smoothing));
static_assert(offsetof(LockOnSettings, player_height) == offsetof(CamrigFixedLockOnSettings, player_height));
static_assert(offsetof(LockOnSettings, enemy_height) == offsetof(CamrigFixedLockOnSettings, enemy_height));
static_assert(offsetof(LockOnSettings, padding) == offsetof(CamrigFixedLockOnSettings, padding));
static_assert(offsetof(LockOnSettings, min_distance) == offsetof(CamrigFixedLockOnSettings, min_distance));
static_assert(offsetof(LockOnSettings, max_distance) == offsetof(CamrigFixedLockOnSettings, max_distance));
static_assert(offsetof(LockOnSettings, margin) == offsetof(CamrigFixedLockOnSettings, margin));
static_assert(offsetof(LockOnSettings, recovery_half_life) == offsetof(CamrigFixedLockOnSettings, recovery_half_life));
static_assert(offsetof(LockOnSettings, lens) == offsetof(CamrigFixedLockOnSettings, lens));

/// A camera over a map or a board: drag, edge scroll, and zoom about the cursor or a pinch.
struct Map {
    using C = CamrigFixedMap;

    /// With the default settings.
    Map() { camrig_fixed_map_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Map> create(Maybe<MapSettings> settings = {});
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> update(Vec2 viewport, Fixed dt);
    /// Drags the map with a pointer that moved by these pixels, at once. It stops a fling.
    /// `dx` must be finite.
    /// `dy` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> drag(Fixed dx, Fixed dy);
    /// Lets go of a drag at this velocity, in pixels a second.
    /// `velocity` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> fling(Vec2 velocity);
    /// Scrolls for `dt` seconds if the cursor is near an edge, faster the nearer it is.
    /// `cursor` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> edge_scroll(Vec2 cursor, Vec2 viewport, Fixed dt);
    /// Magnifies by `factor`, keeping what is under the cursor there unless the bounds forbid it.
    /// `cursor` must be finite.
    /// `factor` must be finite and above 0.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> zoom_at(Vec2 cursor, Fixed factor, Vec2 viewport);
    /// Follows two fingers at once: their midpoint is now `middle`, having moved by `movement`
    /// pixels, and their distance has grown by `factor`.
    /// `movement` must be finite.
    /// `factor` must be finite and above 0.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> pinch(Vec2 middle, Vec2 movement, Fixed factor, Vec2 viewport);
    /// Eases the view's centre to a world point. It stops a fling.
    /// `center` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_center(Vec2 center);
    /// Keeps the view inside these bounds, or frees it.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// The settings in use.
    MapSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const MapSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Map(detail::Blank) {}
    CamrigFixedMap state{};
};
static_assert(detail::is_twin<Map>);

/// The tuning of a `Map` camera.
struct MapSettings {
    using C = CamrigFixedMapSettings;

    /// The zoom that a new rig starts with.
    /// Unit: units per pixel. Default: 1.0. At least 0.0001.
    Fixed start_units_per_pixel;
    /// The closest that the camera zooms in.
    /// Unit: units per pixel. Default: 0.125. At least 0.0001.
    Fixed min_units_per_pixel;
    /// The farthest that the camera zooms out.
    /// Unit: units per pixel. Default: 8.0. At least 0.0001.
    Fixed max_units_per_pixel;
    /// The half-life of zooming and of `set_center`. Drags and pinches are never smoothed.
    /// Unit: seconds. Default: 0.06. Range: 0 to 100.
    Fixed half_life;
    /// The shape of that smoothing.
    /// Default: exponential.
    camrig::Smoothing smoothing;
    /// The half-life of a fling's speed.
    /// Unit: seconds. Default: 0.2. Range: 0 to 100.
    Fixed momentum_half_life;
    /// The width of the band at each edge that scrolls, as a share of the view's height.
    /// Default: 0.04. Range: 0.001 to 0.5.
    Fixed edge_width;
    /// The view heights a second that it scrolls with the cursor on the very edge.
    /// Unit: per second. Default: 1.0. Range: 0 to 20.
    Fixed edge_speed;
    /// The camera's turn from +X toward +Y: clockwise when Y is down.
    /// Unit: degrees. Default: 0.0.
    Fixed rotation_degrees;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;

    /// The defaults, in metres with Y up.
    MapSettings() { detail::copy(*this, camrig_fixed_map_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_map_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_map_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_map_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_map_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_map_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_map_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<MapSettings>);
static_assert(offsetof(MapSettings, start_units_per_pixel) == offsetof(CamrigFixedMapSettings, start_units_per_pixel));
static_assert(offsetof(MapSettings, min_units_per_pixel) == offsetof(CamrigFixedMapSettings, min_units_per_pixel));
static_assert(offsetof(MapSettings, max_units_per_pixel) == offsetof(CamrigFixedMapSettings, max_units_per_pixel));
static_assert(offsetof(MapSettings, half_life) == offsetof(CamrigFixedMapSettings, half_life));
static_assert(offsetof(MapSettings, smoothing) == offsetof(CamrigFixedMapSettings, smoothing));
static_assert(offsetof(MapSettings, momentum_half_life) == offsetof(CamrigFixedMapSettings, momentum_half_life));
static_assert(offsetof(MapSettings, edge_width) == offsetof(CamrigFixedMapSettings, edge_width));
static_assert(offsetof(MapSettings, edge_speed) == offsetof(CamrigFixedMapSettings, edge_speed));
static_assert(offsetof(MapSettings, rotation_degrees) == offsetof(CamrigFixedMapSettings, rotation_degrees));
static_assert(offsetof(MapSettings, y_up) == offsetof(CamrigFixedMapSettings, y_up));

/// A 2D camera that moves and zooms to keep a group on screen.
///
/// No target leaves the screen on any frame unless the group outgrows the zoom limit.
struct MultiTarget {
    using C = CamrigFixedMultiTarget;

    /// With the default settings.
    MultiTarget() { camrig_fixed_multi_target_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<MultiTarget> create(Maybe<MultiTargetSettings> settings = {});
    /// The camera for these points and a viewport of this size, after `dt` more seconds.
    ///
    /// With no points the camera holds.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, FULL, OUT_OF_RANGE.
    Result<Camera2d> update(Span<const Vec2> points, Vec2 viewport, Fixed dt);
    /// The camera for these targets and a viewport of this size, after `dt` more seconds.
    ///
    /// With no targets the camera holds.
    /// `targets` must number at most 1,000,000.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, FULL, OUT_OF_RANGE.
    Result<Camera2d> update_with(Span<const Target> targets, Vec2 viewport, Fixed dt);
    /// Keeps the view inside these bounds, or frees it.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// The settings in use.
    MultiTargetSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const MultiTargetSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit MultiTarget(detail::Blank) {}
    CamrigFixedMultiTarget state{};
};
static_assert(detail::is_twin<MultiTarget>);

/// The tuning of a `MultiTarget` camera.
struct MultiTargetSettings {
    using C = CamrigFixedMultiTargetSettings;

    /// The room to leave on each side of the targets, across and down.
    /// Unit: world units. Default: (400.0, 200.0). At least 0.
    Vec2 margin;
    /// The closest that the camera zooms in.
    /// Unit: units per pixel. Default: 1.5. At least 0.0001.
    Fixed min_units_per_pixel;
    /// The farthest that the camera zooms out.
    /// Unit: units per pixel. Default: 5.0. At least 0.0001.
    Fixed max_units_per_pixel;
    /// The half-life of following the centre.
    /// Unit: seconds. Default: 0.016666667. Range: 0 to 100.
    Fixed half_life;
    /// The half-life of zooming.
    /// Unit: seconds. Default: 0.0402. Range: 0 to 100.
    Fixed zoom_half_life;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    camrig::Smoothing smoothing;
    /// What the camera centres on.
    /// Default: box.
    camrig::Centering centering;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;

    /// The defaults, in metres with Y up.
    MultiTargetSettings() { detail::copy(*this, camrig_fixed_multi_target_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_multi_target_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_multi_target_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_multi_target_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_multi_target_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_multi_target_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_multi_target_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<MultiTargetSettings>);
static_assert(offsetof(MultiTargetSettings, margin) == offsetof(CamrigFixedMultiTargetSettings, margin));
static_assert(offsetof(MultiTargetSettings, min_units_per_pixel) == offsetof(CamrigFixedMultiTargetSettings, min_units_per_pixel));
static_assert(offsetof(MultiTargetSettings, max_units_per_pixel) == offsetof(CamrigFixedMultiTargetSettings, max_units_per_pixel));
static_assert(offsetof(MultiTargetSettings, half_life) == offsetof(CamrigFixedMultiTargetSettings, half_life));
static_assert(offsetof(MultiTargetSettings, zoom_half_life) == offsetof(CamrigFixedMultiTargetSettings, zoom_half_life));
static_assert(offsetof(MultiTargetSettings, smoothing) == offsetof(CamrigFixedMultiTargetSettings, smoothing));
static_assert(offsetof(MultiTargetSettings, centering) == offsetof(CamrigFixedMultiTargetSettings, centering));
static_assert(offsetof(MultiTargetSettings, y_up) == offsetof(CamrigFixedMultiTargetSettings, y_up));

/// A camera that swings about a target, as in an editor or a model viewer.
///
/// Yaw, pitch and distance are smoothed as numbers, so it never rolls or cuts a corner.
struct Orbit {
    using C = CamrigFixedOrbit;

    /// With the default settings.
    Orbit() { camrig_fixed_orbit_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Orbit> create(Maybe<OrbitSettings> settings = {});
    /// Magnifies by `factor`, keeping what is under the pixel `cursor` there, even at a limit.
    /// `factor` must be finite and above 0.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> zoom_at(Vec2 cursor, Fixed factor, Vec2 viewport);
    /// Pans so that the world `point` that was grabbed lies under the pixel `cursor`.
    /// `point` must be finite.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> drag(Vec3 point, Vec2 cursor, Vec2 viewport);
    /// Swings about a picked point by these degrees. The point keeps its place on screen.
    /// `pivot` must be finite.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> orbit_about(Vec3 pivot, Fixed yaw, Fixed pitch);
    /// Lets go of a drag at speed: `spin` is yaw and pitch in degrees a second, about `pivot` or
    /// else the target, and `velocity` is the target's. The next drag or turn stops it.
    /// `spin` must be finite.
    /// `velocity` must be finite.
    /// `pivot` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> fling(Vec2 spin, Vec3 velocity, Maybe<Vec3> pivot = {});
    /// Flies for `dt` seconds along the view's right, up and forward, each as a share of `fly_speed`.
    /// `right` must be finite.
    /// `up` must be finite.
    /// `forward` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> fly(Fixed right, Fixed up, Fixed forward, Fixed dt);
    /// Moves so that these just fit, with `padding` as a share of the view on each side.
    /// `spheres` must be finite, with no negative radius.
    /// `boxes` must be finite, with min not above max.
    /// `padding` must be from 0 to 0.45.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<void> frame(Span<const BoundingSphere> spheres, Span<const BoundingBox> boxes, Vec2 viewport, Fixed padding);
    /// Switches projection. What is at the target keeps its size on screen.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_projection(camrig::Projection projection);
    /// The camera after `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Camera> update(Fixed dt);
    /// Swings the eye about the target by these degrees: yaw to look left, pitch to look up.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> orbit(Fixed yaw, Fixed pitch);
    /// Turns about the eye by these degrees, at once. The target moves.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> look(Fixed yaw, Fixed pitch);
    /// Turns at once to a new target. The eye stays, unless that would break a limit.
    /// `target` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> reframe(Vec3 target);
    /// Magnifies by `factor`: 2 halves the distance.
    /// `factor` must be finite and above 0.
    /// Errors: OUT_OF_RANGE.
    Result<void> zoom(Fixed factor);
    /// Slides eye and target along the screen's right and up, in world units.
    /// `right` must be finite.
    /// `up` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> pan(Fixed right, Fixed up);
    /// Moves the target, and the eye with it.
    /// `target` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_target(Vec3 target);
    /// Sets the distance from eye to target, within the limits.
    /// `distance` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_distance(Fixed distance);
    /// Sets yaw and pitch in degrees, by the shortest way that the limits allow.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(Fixed yaw, Fixed pitch);
    /// The point that the camera faces.
    Vec3 target() const;
    /// The distance from eye to target.
    Fixed distance() const;
    /// The yaw in degrees, above -180 and up to 180. Positive is left.
    Fixed yaw() const;
    /// The pitch in degrees. Negative looks down.
    Fixed pitch() const;
    /// The settings in use.
    OrbitSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const OrbitSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Orbit(detail::Blank) {}
    CamrigFixedOrbit state{};
};
static_assert(detail::is_twin<Orbit>);

/// The tuning of an `Orbit` camera.
struct OrbitSettings {
    using C = CamrigFixedOrbitSettings;

    /// The host's coordinate system.
    Space space;
    /// The distance from eye to target that a new rig starts with.
    /// Unit: world units (the default is in metres). Default: 10.0. At least 0.
    Fixed start_distance;
    /// The closest that the eye comes to the target.
    /// Unit: world units (the default is in metres). Default: 0.1. At least 0.0001.
    Fixed min_distance;
    /// The farthest that the eye goes from the target.
    /// Unit: world units (the default is in metres). Default: 1000.0. At least 0.0001.
    Fixed max_distance;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -89.9. Range: -89.9 to 89.9.
    Fixed min_pitch;
    /// The highest pitch: how far the camera may look up.
    /// Unit: degrees. Default: 89.9. Range: -89.9 to 89.9.
    Fixed max_pitch;
    /// The lowest yaw. Set both yaw limits or neither.
    /// Unit: degrees. Default: unset. Range: -360 to 360.
    Optional min_yaw;
    /// The highest yaw.
    /// Unit: degrees. Default: unset. Range: -360 to 360.
    Optional max_yaw;
    /// The half-life of orbiting, zooming and panning.
    /// Unit: seconds. Default: 0.0. Range: 0 to 100.
    Fixed half_life;
    /// The half-life of a fling's speed.
    /// Unit: seconds. Default: 0.2. Range: 0 to 100.
    Fixed momentum_half_life;
    /// The speed of flying.
    /// Unit: world units per second (the default is in metres). Default: 8.0. At least 0.
    Fixed fly_speed;
    /// The shape of the rig's smoothing.
    /// Default: exponential.
    camrig::Smoothing smoothing;
    /// The box that the target stays inside.
    BoxBounds bounds;
    /// The lens. An orthographic one frames what `fov_degrees` would at the target.
    Lens lens;

    /// The defaults, in metres with Y up.
    OrbitSettings() { detail::copy(*this, camrig_fixed_orbit_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<OrbitSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_orbit_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_orbit_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_orbit_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_orbit_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_orbit_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_orbit_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<OrbitSettings>);
static_assert(offsetof(OrbitSettings, space) == offsetof(CamrigFixedOrbitSettings, space));
static_assert(offsetof(OrbitSettings, start_distance) == offsetof(CamrigFixedOrbitSettings, start_distance));
static_assert(offsetof(OrbitSettings, min_distance) == offsetof(CamrigFixedOrbitSettings, min_distance));
static_assert(offsetof(OrbitSettings, max_distance) == offsetof(CamrigFixedOrbitSettings, max_distance));
static_assert(offsetof(OrbitSettings, min_pitch) == offsetof(CamrigFixedOrbitSettings, min_pitch));
static_assert(offsetof(OrbitSettings, max_pitch) == offsetof(CamrigFixedOrbitSettings, max_pitch));
static_assert(offsetof(OrbitSettings, min_yaw) == offsetof(CamrigFixedOrbitSettings, min_yaw));
static_assert(offsetof(OrbitSettings, max_yaw) == offsetof(CamrigFixedOrbitSettings, max_yaw));
static_assert(offsetof(OrbitSettings, half_life) == offsetof(CamrigFixedOrbitSettings, half_life));
static_assert(offsetof(OrbitSettings, momentum_half_life) == offsetof(CamrigFixedOrbitSettings, momentum_half_life));
static_assert(offsetof(OrbitSettings, fly_speed) == offsetof(CamrigFixedOrbitSettings, fly_speed));
static_assert(offsetof(OrbitSettings, smoothing) == offsetof(CamrigFixedOrbitSettings, smoothing));
static_assert(offsetof(OrbitSettings, bounds) == offsetof(CamrigFixedOrbitSettings, bounds));
static_assert(offsetof(OrbitSettings, lens) == offsetof(CamrigFixedOrbitSettings, lens));

/// Keeps the camera from going flat while the player picks a cell.
struct PitchRule {
    using C = CamrigFixedPitchRule;

    /// With the default settings.
    PitchRule() { camrig_fixed_pitch_rule_init(&state, nullptr); }

    /// A rule that holds the pitch at or below `limit` degrees, or else -25.
    /// `limit` must be finite.
    /// Errors: OUT_OF_RANGE.
    static Result<PitchRule> create(Maybe<Fixed> limit = {});
    /// Sets or lifts the camera's pitch limit.
    /// `turn` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> apply(const Turn &turn, Tactics &tactics) const;

  private:
    friend struct detail::Blank;
    explicit PitchRule(detail::Blank) {}
    CamrigFixedPitchRule state{};
};
static_assert(detail::is_twin<PitchRule>);

/// Rounds a camera to whole texels at a whole-number scale. It is the last stage of a frame.
struct PixelSnap {
    using C = CamrigFixedPixelSnap;

    /// With the default settings.
    PixelSnap() { camrig_fixed_pixel_snap_init(&state, nullptr); }

    /// Starts with no last frame.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<PixelSnap> create(Maybe<PixelSnapSettings> settings = {});
    /// The camera with its top left on a whole texel, and its scale raised to a whole number.
    ///
    /// Give the followed `sprite`, and it holds one pixel while the camera keeps pace with it.
    /// Give the `bounds`, and the view is confined to them, rounding and all.
    /// `sprite` must be finite.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera2d> update(const Camera2d &camera, Vec2 viewport, Maybe<Vec2> sprite = {}, Maybe<Bounds> bounds = {});
    /// `update` for an orthographic 3D camera: it snaps along the camera's own axes.
    /// `camera` must be orthographic to snap to texels.
    /// Errors: CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<Camera> update_3d(const Camera &camera, Vec2 viewport);
    /// The texel on which to draw something at a world point. In a Y-up world, rows count down.
    /// `point` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<camrig::Cell> texel(Vec2 point, bool y_up) const;
    /// The texel at the view's top left. Draw a sprite at its `texel` less this.
    camrig::Cell scroll() const;
    /// `scroll` for a layer that moves at this share of the camera's pace, from -8 to 8.
    /// `scroll` must be from -8 to 8.
    /// Errors: OUT_OF_RANGE.
    Result<camrig::Cell> layer_scroll(Vec2 scroll) const;
    /// How many texels the view covers, across and down. With `scroll`, it is the visible rectangle.
    camrig::Cell size() const;
    /// How many pixels each texel covers.
    std::int32_t magnification() const;
    /// The texels right and down that rounding left out. Move an upscaled picture back by them,
    /// times the magnification, to scroll smoothly.
    Vec2 remainder() const;
    /// The settings in use.
    PixelSnapSettings settings() const;
    /// Changes the settings. Another size of texel drops the last frame.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const PixelSnapSettings &settings);
    /// Drops the last frame. Call it after a cut, a warp or a rebase.
    void cut();

  private:
    friend struct detail::Blank;
    explicit PixelSnap(detail::Blank) {}
    CamrigFixedPixelSnap state{};
};
static_assert(detail::is_twin<PixelSnap>);

/// The tuning of a `PixelSnap`.
struct PixelSnapSettings {
    using C = CamrigFixedPixelSnapSettings;

    /// How many of the art's texels make one world unit.
    /// Default: 1.0. Range: 0.01 to 1024.
    Fixed texels_per_unit;

    /// The defaults, in metres with Y up.
    PixelSnapSettings() { detail::copy(*this, camrig_fixed_pixel_snap_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_pixel_snap_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_pixel_snap_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_pixel_snap_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_pixel_snap_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_pixel_snap_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_pixel_snap_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<PixelSnapSettings>);
static_assert(offsetof(PixelSnapSettings, texels_per_unit) == offsetof(CamrigFixedPixelSnapSettings, texels_per_unit));

/// The rigs' smoothing, for a point of your own.
struct PointDamper {
    using C = CamrigFixedPointDamper;

    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<PointDamper> create(Fixed half_life);
    /// A critically damped spring that, from rest, halves a gap in `half_life` seconds.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<PointDamper> spring(Fixed half_life);
    /// The smoothed point after `dt` more seconds. The first update starts on the goal.
    /// `goal` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> update(Vec3 goal, Fixed dt);
    /// Drops the history, so that the next update starts on its goal.
    void cut();
    /// Carries the history along with a goal that jumped by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether the point has reached its goal.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit PointDamper(detail::Blank) {}
    CamrigFixedPointDamper state{};
};
static_assert(detail::is_twin<PointDamper>);

/// A camera on a smooth track through up to 32 points. It never leaves the track.
struct Rail {
    using C = CamrigFixedRail;

    /// With the default settings.
    Rail() { camrig_fixed_rail_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Rail> create(Maybe<RailSettings> settings = {});
    /// The camera after `dt` more seconds. The rail needs its points first.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<Camera> update(Vec3 target, Fixed dt);
    /// Lays the track through 2 to 32 points, and starts afresh on it. A closed one is a loop.
    /// `points` must each differ from the next.
    /// `points` must number at most 32.
    /// `points` are too far apart.
    /// `points` make too long a rail.
    /// `points` must be finite.
    /// `points` must number at least 2, or 3 if closed.
    /// Errors: CONFLICT, FULL, OUT_OF_RANGE.
    Result<void> set_points(Span<const RailPoint> points, bool closed);
    /// Puts the camera at a distance along the track, at once.
    /// `distance` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_distance(Fixed distance);
    /// The point at a distance along the track, for drawing it.
    /// `distance` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> point_at(Fixed distance) const;
    /// The camera's distance along the track.
    Fixed distance() const;
    /// The track's length.
    Fixed length() const;
    /// The settings in use.
    RailSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const RailSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// The target teleported, so the next update searches the whole track for it. The track stays.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Rail(detail::Blank) {}
    CamrigFixedRail state{};
};
static_assert(detail::is_twin<Rail>);

/// A point that a rail passes through.
struct RailPoint {
    using C = CamrigFixedRailPoint;

    /// Where it is.
    Vec3 position{};
    /// The camera's roll there in degrees, anticlockwise to the viewer.
    Fixed roll{};
};
static_assert(detail::is_twin<RailPoint>);
static_assert(offsetof(RailPoint, position) == offsetof(CamrigFixedRailPoint, position));
static_assert(offsetof(RailPoint, roll) == offsetof(CamrigFixedRailPoint, roll));

/// The tuning of a `Rail` camera.
struct RailSettings {
    using C = CamrigFixedRailSettings;

    /// The host's coordinate system.
    Space space;
    /// What moves the camera along.
    /// Default: nearest.
    camrig::RailMode mode;
    /// The speed of travel. Negative goes backward.
    /// Unit: world units per second (the default is in metres). Default: 3.0.
    Fixed speed;
    /// How far along from the nearest point the camera keeps. Negative trails it.
    /// Unit: world units (the default is in metres). Default: 0.0.
    Fixed lead_distance;
    /// Where the camera looks.
    /// Default: target.
    camrig::RailAim aim;
    /// The point to look at, from the target, as (right, up, back) of the world.
    /// Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
    Vec3 offset;
    /// The half-life of moving along the rail, which also softens a start and a stop.
    /// Unit: seconds. Default: 0.25. Range: 0 to 100.
    Fixed half_life;
    /// The shape of the rig's smoothing.
    /// Default: spring.
    camrig::Smoothing smoothing;
    /// The lens.
    Lens lens;

    /// The defaults, in metres with Y up.
    RailSettings() { detail::copy(*this, camrig_fixed_rail_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<RailSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_rail_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_rail_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_rail_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_rail_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_rail_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_rail_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<RailSettings>);
static_assert(offsetof(RailSettings, space) == offsetof(CamrigFixedRailSettings, space));
static_assert(offsetof(RailSettings, mode) == offsetof(CamrigFixedRailSettings, mode));
static_assert(offsetof(RailSettings, speed) == offsetof(CamrigFixedRailSettings, speed));
static_assert(offsetof(RailSettings, lead_distance) == offsetof(CamrigFixedRailSettings, lead_distance));
static_assert(offsetof(RailSettings, aim) == offsetof(CamrigFixedRailSettings, aim));
static_assert(offsetof(RailSettings, offset) == offsetof(CamrigFixedRailSettings, offset));
static_assert(offsetof(RailSettings, half_life) == offsetof(CamrigFixedRailSettings, half_life));
static_assert(offsetof(RailSettings, smoothing) == offsetof(CamrigFixedRailSettings, smoothing));
static_assert(offsetof(RailSettings, lens) == offsetof(CamrigFixedRailSettings, lens));

/// A half-line.
struct Ray {
    using C = CamrigFixedRay;

    /// Where it starts.
    Vec3 origin{};
    /// Where it heads, with length 1.
    Vec3 direction{};
};
static_assert(detail::is_twin<Ray>);
static_assert(offsetof(Ray, origin) == offsetof(CamrigFixedRay, origin));
static_assert(offsetof(Ray, direction) == offsetof(CamrigFixedRay, direction));

/// Follows a target from room to room, and gives the bounds for a 2D rig.
///
/// Rooms are rectangles, which may overlap to make L and T shapes.
struct Rooms {
    using C = CamrigFixedRooms;

    /// With the default settings.
    Rooms() { camrig_fixed_rooms_init(&state, nullptr); }

    /// Starts in no room.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Rooms> create(Maybe<RoomsSettings> settings = {});
    /// The bounds among the rooms of `level`, after `dt` more seconds.
    ///
    /// A room holds until the target is out of it and in another: the one that it is deepest in.
    /// A change of room finishes before the next starts.
    /// `level` must not be empty.
    /// `level` must be finite, with no negative size.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<Bounds> update(Span<const Rect> level, Vec2 target, Fixed dt);
    /// The place in the list of the room that holds the view, or that it is changing to.
    std::optional<std::uint32_t> room() const;
    /// The settings in use.
    RoomsSettings settings() const;
    /// Changes the settings. A change of room carries on as it was.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const RoomsSettings &settings);
    /// Drops the history, so that the next update starts in the target's room.
    void cut();
    /// Follows a move of the world's origin that added `shift` to every position, the rooms' too.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether no change of room is under way.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Rooms(detail::Blank) {}
    CamrigFixedRooms state{};
};
static_assert(detail::is_twin<Rooms>);

/// The tuning of `Rooms`.
struct RoomsSettings {
    using C = CamrigFixedRoomsSettings;

    /// How far the target goes into another room before it takes over, so that a doorway is calm.
    /// Unit: world units. Default: 8.0. At least 0.
    Fixed hysteresis;
    /// How long the view takes to change rooms. 0 is a cut.
    /// Unit: seconds. Default: 0.5. Range: 0 to 100.
    Fixed transition_seconds;

    /// The defaults, in metres with Y up.
    RoomsSettings() { detail::copy(*this, camrig_fixed_rooms_settings_default()); }
    RoomsSettings(Fixed new_hysteresis, Fixed new_transition_seconds) : hysteresis(new_hysteresis), transition_seconds(new_transition_seconds) {}

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_rooms_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_rooms_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_rooms_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_rooms_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_rooms_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_rooms_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<RoomsSettings>);
static_assert(offsetof(RoomsSettings, hysteresis) == offsetof(CamrigFixedRoomsSettings, hysteresis));
static_assert(offsetof(RoomsSettings, transition_seconds) == offsetof(CamrigFixedRoomsSettings, transition_seconds));

/// Up to 256 nodes (in Rust, `N`), each with a parent, a transform and perhaps a camera.
///
/// The active camera is the first added that is enabled, on a node that is active all the way up.
struct Scene {
    using C = CamrigFixedScene;

    /// With the default settings.
    Scene() { camrig_fixed_scene_init(&state, nullptr); }

    /// An empty scene.
    /// `space` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Scene> create(Maybe<Space> space = {});
    /// Adds an active node, at the top unless it has a parent, and gives its id.
    /// `parent` is not in the scene.
    /// `transform` must keep to the ranges that its fields state.
    /// Errors: FULL, NOT_FOUND, OUT_OF_RANGE.
    Result<std::uint32_t> add(Maybe<std::uint32_t> parent = {}, Maybe<Transform> transform = {});
    /// Removes a node and all below it. Their ids are stale from then on.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<void> remove(std::uint32_t node);
    /// Moves a node under another, or to the top. It keeps its transform. A cycle is an error.
    /// `node` is not in the scene.
    /// `parent` is the node itself or below it: that makes a cycle.
    /// `parent` is not in the scene.
    /// Errors: CONFLICT, NOT_FOUND.
    Result<void> set_parent(std::uint32_t node, Maybe<std::uint32_t> parent = {});
    /// Places a node in its parent.
    /// `node` is not in the scene.
    /// `transform` must keep to the ranges that its fields state.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<void> set_transform(std::uint32_t node, const Transform &transform);
    /// Turns a node, and so all below it, on or off.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<void> set_active(std::uint32_t node, bool active);
    /// Gives a node a camera, or changes its lens.
    /// `node` is not in the scene.
    /// `lens` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, NOT_FOUND, OUT_OF_RANGE.
    Result<void> set_camera(std::uint32_t node, const Lens &lens);
    /// Takes a node's camera away.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<void> remove_camera(std::uint32_t node);
    /// Lets a node's camera be the active one, or not. Cameras start enabled.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<void> set_enabled(std::uint32_t node, bool enabled);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// The host's coordinate system.
    Space space() const;
    /// A node's place in its parent.
    /// `node` is not in the scene.
    /// Errors: NOT_FOUND.
    Result<Transform> transform(std::uint32_t node) const;
    /// The node whose camera draws, if there is one.
    std::optional<std::uint32_t> active_node() const;
    /// The camera that draws, if there is one.
    /// Errors: CONFLICT, NOT_FOUND, OUT_OF_RANGE.
    Result<std::optional<Camera>> active_camera() const;
    /// A node's camera in the world, whether or not it is enabled: for a preview or a gizmo.
    /// `node` has no camera.
    /// `node` is not in the scene.
    /// Errors: CONFLICT, NOT_FOUND, OUT_OF_RANGE.
    Result<Camera> camera(std::uint32_t node) const;

  private:
    friend struct detail::Blank;
    explicit Scene(detail::Blank) {}
    CamrigFixedScene state{};
};
static_assert(detail::is_twin<Scene>);

/// The sky and the flags that ride on the camera's uniform.
struct Shading {
    using C = CamrigFixedShading;

    /// The linear RGB of the sky overhead.
    /// Default: (0.12, 0.3, 0.72). At least 0.
    Vec3 sky_zenith;
    /// The linear RGB of the sky at the horizon.
    /// Default: (0.62, 0.74, 0.88). At least 0.
    Vec3 sky_horizon;
    /// The linear RGB below the horizon.
    /// Default: (0.24, 0.22, 0.2). At least 0.
    Vec3 sky_ground;
    /// Whether screen-space ambient occlusion is on.
    /// Default: false.
    bool ssao;
    /// How a shader brings light into the display's range.
    /// Default: linear.
    camrig::ToneMapping tone_mapping;

    /// The defaults, in metres with Y up.
    Shading() { detail::copy(*this, camrig_fixed_shading_default()); }
};
static_assert(detail::is_twin<Shading>);
static_assert(offsetof(Shading, sky_zenith) == offsetof(CamrigFixedShading, sky_zenith));
static_assert(offsetof(Shading, sky_horizon) == offsetof(CamrigFixedShading, sky_horizon));
static_assert(offsetof(Shading, sky_ground) == offsetof(CamrigFixedShading, sky_ground));
static_assert(offsetof(Shading, ssao) == offsetof(CamrigFixedShading, ssao));
static_assert(offsetof(Shading, tone_mapping) == offsetof(CamrigFixedShading, tone_mapping));

/// Shakes a finished camera. It changes only what it returns, so nothing feeds back into a rig.
struct Shake {
    using C = CamrigFixedShake;

    /// With the default settings.
    Shake() { camrig_fixed_shake_init(&state, nullptr); }

    /// A shake with no trauma and no impulses.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<Shake> create(Maybe<ShakeSettings> settings = {});
    /// The camera, shaken, after `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<Camera> update(const Camera &camera, Fixed dt);
    /// `update` for a 2D camera. It uses the x and y of offsets, kicks and positions, and the roll.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Camera2d> update_2d(const Camera2d &camera, Fixed dt);
    /// Adds trauma, which stays from 0 to 1. Its shake grows with its square.
    /// `amount` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> add_trauma(Fixed amount);
    /// Starts an impulse. Up to 8 mix; past that the weakest gives way, which may be this one.
    /// `impulse` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> add_impulse(const Impulse &impulse);
    /// The trauma, from 0 to 1.
    Fixed trauma() const;
    /// The settings in use.
    ShakeSettings settings() const;
    /// Changes the settings. The noise carries on from where it is.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const ShakeSettings &settings);
    /// Drops all trauma and impulses.
    void cut();
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);
    /// Whether there is no trauma, impulse or handheld noise.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit Shake(detail::Blank) {}
    CamrigFixedShake state{};
};
static_assert(detail::is_twin<Shake>);

/// The tuning of a `Shake`. Offsets are (right, up, back), and turns (pitch, yaw, roll).
struct ShakeSettings {
    using C = CamrigFixedShakeSettings;

    /// The host's coordinate system.
    Space space;
    /// Scales all shake: give it to the player. At 0 the camera passes through unchanged.
    /// Default: 1.0. Range: 0 to 10.
    Fixed gain;
    /// Chooses the noise.
    /// Default: 0.
    std::uint32_t seed;
    /// The largest offset of the constant, handheld noise.
    /// Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0). At least 0.
    Vec3 handheld_offset;
    /// The largest turn of the handheld noise.
    /// Unit: degrees. Default: (0.0, 0.0, 0.0). Range: 0 to 45.
    Vec3 handheld_turn;
    /// How often the handheld noise changes course.
    /// Unit: per second. Default: 0.8. Range: 0 to 100.
    Fixed handheld_frequency;
    /// The largest offset at full trauma.
    /// Unit: world units (the default is in metres). Default: (0.12, 0.12, 0.0). At least 0.
    Vec3 trauma_offset;
    /// The largest turn at full trauma.
    /// Unit: degrees. Default: (2.0, 2.0, 3.0). Range: 0 to 45.
    Vec3 trauma_turn;
    /// How often the noise of trauma changes course.
    /// Unit: per second. Default: 15.0. Range: 0 to 100.
    Fixed trauma_frequency;
    /// How much trauma drains.
    /// Unit: per second. Default: 1.25. Range: 0 to 100.
    Fixed trauma_decay;

    /// The defaults, in metres with Y up.
    ShakeSettings() { detail::copy(*this, camrig_fixed_shake_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<ShakeSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_shake_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_shake_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_shake_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_shake_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_shake_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_shake_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<ShakeSettings>);
static_assert(offsetof(ShakeSettings, space) == offsetof(CamrigFixedShakeSettings, space));
static_assert(offsetof(ShakeSettings, gain) == offsetof(CamrigFixedShakeSettings, gain));
static_assert(offsetof(ShakeSettings, seed) == offsetof(CamrigFixedShakeSettings, seed));
static_assert(offsetof(ShakeSettings, handheld_offset) == offsetof(CamrigFixedShakeSettings, handheld_offset));
static_assert(offsetof(ShakeSettings, handheld_turn) == offsetof(CamrigFixedShakeSettings, handheld_turn));
static_assert(offsetof(ShakeSettings, handheld_frequency) == offsetof(CamrigFixedShakeSettings, handheld_frequency));
static_assert(offsetof(ShakeSettings, trauma_offset) == offsetof(CamrigFixedShakeSettings, trauma_offset));
static_assert(offsetof(ShakeSettings, trauma_turn) == offsetof(CamrigFixedShakeSettings, trauma_turn));
static_assert(offsetof(ShakeSettings, trauma_frequency) == offsetof(CamrigFixedShakeSettings, trauma_frequency));
static_assert(offsetof(ShakeSettings, trauma_decay) == offsetof(CamrigFixedShakeSettings, trauma_decay));

/// A solid that a camera stays out of.
struct Shape {
    using C = CamrigFixedShape;

    /// The half of space where `dot(normal, p) < distance`. The normal points into the open.
    /// `normal` must be finite.
    /// `normal` must not be zero.
    /// `distance` must be finite.
    /// Errors: OUT_OF_RANGE.
    static Result<Shape> plane(Vec3 normal, Fixed distance);
    /// A ball.
    /// `center` must be finite.
    /// `radius` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    static Result<Shape> sphere(Vec3 center, Fixed radius);
    /// Everything within `radius` of the line from `start` to `end`.
    /// `start` must be finite.
    /// `end` must be finite.
    /// `radius` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    static Result<Shape> capsule(Vec3 start, Vec3 end, Fixed radius);
    /// A box, turned about its centre by `rotation`.
    /// `center` must be finite.
    /// `half_extents` must be finite and not negative.
    /// `rotation` must be finite and not zero.
    /// Errors: OUT_OF_RANGE.
    static Result<Shape> cuboid(Vec3 center, Vec3 half_extents, Quat rotation);

  private:
    friend struct detail::Blank;
    explicit Shape(detail::Blank) {}
    CamrigFixedShape state{};
};
static_assert(detail::is_twin<Shape>);

/// A 2D camera for two players that splits along a turning line as they part.
///
/// Both cameras fill the viewport. Draw each on its own side of the divider.
struct SplitScreen {
    using C = CamrigFixedSplitScreen;

    /// With the default settings.
    SplitScreen() { camrig_fixed_split_screen_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    static Result<SplitScreen> create(Maybe<SplitScreenSettings> settings = {});
    /// Each player's camera for a viewport of this size in pixels, after `dt` more seconds.
    /// `first` must be finite.
    /// `second` must be finite.
    /// `dt` must be finite and not negative.
    /// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
    Result<std::array<Camera2d, 2>> update(Vec2 first, Vec2 second, Vec2 viewport, Fixed dt);
    /// The line between the two parts after the last update. Each player is on their own side.
    Divider divider() const;
    /// Keeps both views inside these bounds, or frees them.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_bounds(Maybe<Bounds> bounds = {});
    /// The settings in use.
    SplitScreenSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_settings(const SplitScreenSettings &settings);
    /// Drops the history, so that the next update starts at rest.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec2 shift);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit SplitScreen(detail::Blank) {}
    CamrigFixedSplitScreen state{};
};
static_assert(detail::is_twin<SplitScreen>);

/// The tuning of a `SplitScreen`.
struct SplitScreenSettings {
    using C = CamrigFixedSplitScreenSettings;

    /// How many pixels one world unit covers.
    /// Default: 1.0. Range: 0.001 to 10000.
    Fixed pixels_per_unit;
    /// Whether the world's Y points up the screen.
    /// Default: false.
    bool y_up;
    /// The farthest apart that the two are shown, across and down, as shares of the view. The
    /// screen starts to split at three quarters of it.
    /// Default: (0.5, 0.5). Range: 0.05 to 0.9.
    Vec2 separation;
    /// The half-life of following the point between them.
    /// Unit: seconds. Default: 0.1. Range: 0 to 100.
    Fixed half_life;
    /// The shape of that smoothing.
    /// Default: exponential.
    camrig::Smoothing smoothing;

    /// The defaults, in metres with Y up.
    SplitScreenSettings() { detail::copy(*this, camrig_fixed_split_screen_settings_default()); }

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_split_screen_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_split_screen_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_split_screen_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_split_screen_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_split_screen_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_split_screen_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<SplitScreenSettings>);
static_assert(offsetof(SplitScreenSettings, pixels_per_unit) == offsetof(CamrigFixedSplitScreenSettings, pixels_per_unit));
static_assert(offsetof(SplitScreenSettings, y_up) == offsetof(CamrigFixedSplitScreenSettings, y_up));
static_assert(offsetof(SplitScreenSettings, separation) == offsetof(CamrigFixedSplitScreenSettings, separation));
static_assert(offsetof(SplitScreenSettings, half_life) == offsetof(CamrigFixedSplitScreenSettings, half_life));
static_assert(offsetof(SplitScreenSettings, smoothing) == offsetof(CamrigFixedSplitScreenSettings, smoothing));

/// The follow camera's collision, for a rig of your own.
///
/// It sweeps from an anchor known to be clear to the pivot, then from the pivot along the arm.
struct SpringArm {
    using C = CamrigFixedSpringArm;

    /// An arm whose probe stops `margin` short of what it meets, and which wins back half of its
    /// lost length every `half_life` seconds.
    /// `margin` must be finite and not negative.
    /// `probe_radius` must be finite and not negative.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<SpringArm> create(Fixed margin, Fixed probe_radius, Fixed half_life);
    /// Places an arm of up to `length` from `pivot` along `direction`, after `dt` more seconds.
    /// `anchor` must be finite.
    /// `pivot` must be finite.
    /// `direction` must be finite.
    /// `direction` must not be zero.
    /// `length` must be finite and not negative.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, OUT_OF_RANGE.
    Result<ArmPose> update(Vec3 anchor, Vec3 pivot, Vec3 direction, Fixed length, Fixed dt, const Obstacles &obstacles = {});
    /// Drops the history, so that the next update takes all the room there is.
    void cut();
    /// Whether the arm has stopped easing out.
    bool is_settled() const;

  private:
    friend struct detail::Blank;
    explicit SpringArm(detail::Blank) {}
    CamrigFixedSpringArm state{};
};
static_assert(detail::is_twin<SpringArm>);

/// A sphere moved along a line, in the host's space.
struct Sweep {
    using C = CamrigFixedSweep;

    /// Where the sphere's centre starts.
    Vec3 origin{};
    /// Where it heads, with length 1.
    Vec3 direction{};
    /// How far it goes.
    Fixed reach{};
    /// The sphere's radius. 0 is a ray.
    Fixed radius{};
};
static_assert(detail::is_twin<Sweep>);
static_assert(offsetof(Sweep, origin) == offsetof(CamrigFixedSweep, origin));
static_assert(offsetof(Sweep, direction) == offsetof(CamrigFixedSweep, direction));
static_assert(offsetof(Sweep, reach) == offsetof(CamrigFixedSweep, reach));
static_assert(offsetof(Sweep, radius) == offsetof(CamrigFixedSweep, radius));

/// An orthographic camera on a pivot, for a battle on a grid.
struct Tactics {
    using C = CamrigFixedTactics;

    /// With the default settings.
    Tactics() { camrig_fixed_tactics_init(&state, nullptr); }

    /// A rig with no history: its first update starts at rest.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    static Result<Tactics> create(Maybe<TacticsSettings> settings = {});
    /// The camera after `dt` more seconds of gliding and easing.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<Camera> update(Fixed dt);
    /// Slides the pivot over the ground, relative to the view, in world units. It cancels a glide.
    /// `right` must be finite.
    /// `forward` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> pan(Fixed right, Fixed forward);
    /// The player's turn and tilt in degrees. A yaw lock refuses the turn; no tilt passes a limit.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> orbit(Fixed yaw, Fixed pitch);
    /// Zooms in by this many steps, or out if negative, as far as the steps go.
    void zoom(std::int32_t steps);
    /// Zooms to a step, where 0 is the closest, or to the last if there are fewer.
    void set_zoom_step(std::uint32_t step);
    /// Puts the pivot somewhere at once.
    /// `pivot` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_pivot(Vec3 pivot);
    /// Sets yaw and pitch at once, in degrees, within the pitch limits. A yaw lock does not stop it.
    /// `yaw` must be finite.
    /// `pitch` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_angles(Fixed yaw, Fixed pitch);
    /// Eases the pivot to a point. The same goal again changes nothing; a new one keeps the velocity.
    /// `goal` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> glide_to(Vec3 goal);
    /// Keeps the pitch at or below `limit` degrees, easing down to it. Lifting it moves nothing.
    /// `limit` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> set_pitch_limit(Maybe<Fixed> limit = {});
    /// Turns to a yaw in degrees at a steady speed, the short way round, unless the player turns.
    /// `yaw` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<void> align_yaw(Fixed yaw);
    /// Refuses or allows the player's turning. Tilting stays free.
    void set_yaw_locked(bool locked);
    /// What the last update changed.
    camrig::TacticsEvents events() const;
    /// The point in the middle of the view.
    Vec3 pivot() const;
    /// The yaw in degrees, above -180 and up to 180. Positive is left.
    Fixed yaw() const;
    /// The pitch in degrees. Negative looks down.
    Fixed pitch() const;
    /// The zoom step, where 0 is the closest.
    std::uint32_t zoom_step() const;
    /// The full height of the view in world units.
    Fixed view_height() const;
    /// Whether a glide is under way.
    bool is_gliding() const;
    /// Whether yaw alignment has finished, so that an action may start.
    bool is_aligned() const;
    /// Whether the player's turning is refused.
    bool is_yaw_locked() const;
    /// The settings in use.
    TacticsSettings settings() const;
    /// Changes the settings. The motion carries on.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_settings(const TacticsSettings &settings);
    /// Finishes any glide, alignment and easing to a pitch limit at once.
    void cut();
    /// Carries the history along with a subject that teleported by `shift`.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> warp(Vec3 shift);
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Tactics(detail::Blank) {}
    CamrigFixedTactics state{};
};
static_assert(detail::is_twin<Tactics>);

/// The tuning of a `Tactics` camera.
struct TacticsSettings {
    using C = CamrigFixedTacticsSettings;

    /// The host's coordinate system.
    Space space;
    /// The full height of the view at each zoom step, closest first.
    /// Unit: world units (the default is in metres). Default: [5.625, 7.5, 11.25, 22.5]. At least 0.001.
    List view_heights;
    /// The zoom step that a new rig starts on, or the last if there are fewer.
    /// Default: 2. At most 15.
    std::uint32_t start_zoom_step;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -45.0. Range: -90 to 90.
    Fixed min_pitch;
    /// The highest pitch.
    /// Unit: degrees. Default: 0.0. Range: -90 to 90.
    Fixed max_pitch;
    /// How fast the camera tilts down to a pitch limit.
    /// Unit: degrees per second. Default: 90.0. Range: 1 to 3600.
    Fixed pitch_limit_speed;
    /// How fast the camera turns to align its yaw.
    /// Unit: degrees per second. Default: 180.0. Range: 1 to 3600.
    Fixed align_speed;
    /// How long a glide takes for each view height that it covers.
    /// Unit: seconds. Default: 0.5. Range: 0 to 100.
    Fixed seconds_per_screen;
    /// The shortest glide.
    /// Unit: seconds. Default: 0.25. Range: 0 to 100.
    Fixed min_glide_seconds;
    /// The longest glide.
    /// Unit: seconds. Default: 0.8. Range: 0 to 100.
    Fixed max_glide_seconds;
    /// The most of a glide that one frame may use, so that a hitch cannot skip it.
    /// Unit: seconds. Default: 0.033333335. Range: 0.001 to 100.
    Fixed max_glide_step;
    /// The distance from pivot to eye. It decides what is clipped, not how large things look.
    /// Unit: world units (the default is in metres). Default: 60.0. At least 0.
    Fixed distance;
    /// The distance from the eye to the near plane. It may be negative.
    /// Unit: world units (the default is in metres). Default: 0.05.
    Fixed near_plane;
    /// The distance from the eye to the far plane.
    /// Unit: world units (the default is in metres). Default: 200.0.
    Fixed far_plane;

    /// The defaults, in metres with Y up.
    TacticsSettings() { detail::copy(*this, camrig_fixed_tactics_settings_default()); }

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<TacticsSettings> for_space(Maybe<Space> given_space = {});

#ifdef CAMRIG_HAS_PRESETS
    /// Replaces these with a TOML preset. A setting that it leaves out takes its default.
    Report load(std::string_view text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_tactics_settings_load(c_pointer(this), text.data(), text.size(), why); });
    }
    /// Writes a TOML preset and a NUL, and gives its length. With no buffer, it only measures.
    Result<std::size_t> save(Span<char> buffer = {}) const {
        std::size_t written = 0;
        Error error(camrig_fixed_tactics_settings_save(c_pointer(this), buffer.data(), buffer.size(), &written));
        return {error, written};
    }
    /// The setting at an index. Past the last one, the error is NOT_FOUND.
    Result<Setting> at(std::size_t index) const {
        Setting out{};
        Error error(camrig_fixed_tactics_settings_at(c_pointer(this), index, &out));
        return {error, out};
    }
    /// The setting with this name.
    Result<Setting> get(const char *name) const {
        Setting out{};
        Error error(camrig_fixed_tactics_settings_get(c_pointer(this), name, &out));
        return {error, out};
    }
    /// Sets one setting from numbers in the form of `Setting::values`, and checks the whole.
    Report set(const char *name, Span<const double> values) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_tactics_settings_set(c_pointer(this), name, values.data(), values.size(), why); });
    }
    /// Sets one setting from text as a preset has it. A word needs no quotes.
    Report set_text(const char *name, const char *text) {
        return Report([&](CamrigMessage *why) { return camrig_fixed_tactics_settings_set_text(c_pointer(this), name, text, why); });
    }
#endif
};
static_assert(detail::is_twin<TacticsSettings>);
static_assert(offsetof(TacticsSettings, space) == offsetof(CamrigFixedTacticsSettings, space));
static_assert(offsetof(TacticsSettings, view_heights) == offsetof(CamrigFixedTacticsSettings, view_heights));
static_assert(offsetof(TacticsSettings, start_zoom_step) == offsetof(CamrigFixedTacticsSettings, start_zoom_step));
static_assert(offsetof(TacticsSettings, min_pitch) == offsetof(CamrigFixedTacticsSettings, min_pitch));
static_assert(offsetof(TacticsSettings, max_pitch) == offsetof(CamrigFixedTacticsSettings, max_pitch));
static_assert(offsetof(TacticsSettings, pitch_limit_speed) == offsetof(CamrigFixedTacticsSettings, pitch_limit_speed));
static_assert(offsetof(TacticsSettings, align_speed) == offsetof(CamrigFixedTacticsSettings, align_speed));
static_assert(offsetof(TacticsSettings, seconds_per_screen) == offsetof(CamrigFixedTacticsSettings, seconds_per_screen));
static_assert(offsetof(TacticsSettings, min_glide_seconds) == offsetof(CamrigFixedTacticsSettings, min_glide_seconds));
static_assert(offsetof(TacticsSettings, max_glide_seconds) == offsetof(CamrigFixedTacticsSettings, max_glide_seconds));
static_assert(offsetof(TacticsSettings, max_glide_step) == offsetof(CamrigFixedTacticsSettings, max_glide_step));
static_assert(offsetof(TacticsSettings, distance) == offsetof(CamrigFixedTacticsSettings, distance));
static_assert(offsetof(TacticsSettings, near_plane) == offsetof(CamrigFixedTacticsSettings, near_plane));
static_assert(offsetof(TacticsSettings, far_plane) == offsetof(CamrigFixedTacticsSettings, far_plane));

/// One member of a group that a camera keeps on screen.
struct Target {
    using C = CamrigFixedTarget;

    /// Its centre.
    /// Unit: world units. Default: (0.0, 0.0).
    Vec2 position;
    /// How far it reaches from its centre.
    /// Unit: world units. Default: 0.0. At least 0.
    Fixed radius;
    /// Its pull on a weighted mean. At 0 it is left out altogether.
    /// Default: 1.0. Range: 0 to 1000.
    Fixed weight;
    /// How far it has faded in. Below 1 it counts as nearer to the middle of the group.
    /// Default: 1.0. Range: 0 to 1.
    Fixed presence;

    /// The defaults, in metres with Y up.
    Target() { detail::copy(*this, camrig_fixed_target_default()); }
    Target(Vec2 new_position, Fixed new_radius, Fixed new_weight, Fixed new_presence) : position(new_position), radius(new_radius), weight(new_weight), presence(new_presence) {}
};
static_assert(detail::is_twin<Target>);
static_assert(offsetof(Target, position) == offsetof(CamrigFixedTarget, position));
static_assert(offsetof(Target, radius) == offsetof(CamrigFixedTarget, radius));
static_assert(offsetof(Target, weight) == offsetof(CamrigFixedTarget, weight));
static_assert(offsetof(Target, presence) == offsetof(CamrigFixedTarget, presence));

/// Up to 32 targets (in Rust, `N`), known by your own ids, that fade in and out.
///
/// Fades run on `advance`. Until its first call, joining and leaving are instant.
struct TargetSet {
    using C = CamrigFixedTargetSet;

    /// An empty set whose members take `fade_seconds` to join or leave. 0 is instant.
    /// `fade_seconds` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<TargetSet> create(Fixed fade_seconds);
    /// Adds a target under an id that is not in the set. The set manages its presence.
    ///
    /// One that is still fading out fades back in. In a full set, the faintest such gives way.
    /// `id` is already in the set.
    /// `id` has no room: the set is full.
    /// `target` must keep to the ranges that its fields state.
    /// Errors: CONFLICT, FULL, OUT_OF_RANGE.
    Result<void> add(std::uint64_t id, const Target &target);
    /// Moves a target.
    /// `id` is not in the set.
    /// `position` must be finite.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<void> move_to(std::uint64_t id, Vec2 position);
    /// Replaces a target's position, radius and weight.
    /// `id` is not in the set.
    /// `target` must keep to the ranges that its fields state.
    /// Errors: NOT_FOUND, OUT_OF_RANGE.
    Result<void> set(std::uint64_t id, const Target &target);
    /// Removes a target. Its id is stale at once, while the camera lets go of it gently.
    /// `id` is not in the set.
    /// Errors: NOT_FOUND.
    Result<void> remove(std::uint64_t id);
    /// Runs the fades for `dt` more seconds.
    /// `dt` must be finite and not negative.
    /// Errors: OUT_OF_RANGE.
    Result<void> advance(Fixed dt);
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);
    /// Whether this id was added and not since removed.
    bool contains(std::uint64_t id) const;
    /// What to hand to a rig: the members, with those still fading out.
    Span<const Target> targets() const;

  private:
    friend struct detail::Blank;
    explicit TargetSet(detail::Blank) {}
    CamrigFixedTargetSet state{};
};
static_assert(detail::is_twin<TargetSet>);

/// Remembers the last frame's view, and steps through a jitter pattern.
struct Temporal {
    using C = CamrigFixedTemporal;

    /// With the default settings.
    Temporal() { camrig_fixed_temporal_init(&state, nullptr); }

    /// A Halton pattern that repeats after `samples` frames, from 1 to 256, or else 8.
    /// `samples` must be from 1 to 256.
    /// Errors: OUT_OF_RANGE.
    static Result<Temporal> create(Maybe<std::uint32_t> samples = {});
    /// Takes this frame's view, without jitter. A change of its size counts as a cut.
    TemporalFrame update(const View &view);
    /// Drops the last frame.
    void cut();
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec3 shift);

  private:
    friend struct detail::Blank;
    explicit Temporal(detail::Blank) {}
    CamrigFixedTemporal state{};
};
static_assert(detail::is_twin<Temporal>);

/// One frame's part in a temporal effect.
struct TemporalFrame {
    using C = CamrigFixedTemporalFrame;

    /// The pixels, each within a half, to give to the view's `jittered`.
    Vec2 jitter{};
    /// The last frame's view-projection without jitter, in this frame's world. On a cut, this one's.
    camrig::Mat4 previous_view_projection{};
    /// Whether there is no last frame to draw on.
    bool is_cut{};
};
static_assert(detail::is_twin<TemporalFrame>);
static_assert(offsetof(TemporalFrame, jitter) == offsetof(CamrigFixedTemporalFrame, jitter));
static_assert(offsetof(TemporalFrame, previous_view_projection) == offsetof(CamrigFixedTemporalFrame, previous_view_projection));
static_assert(offsetof(TemporalFrame, is_cut) == offsetof(CamrigFixedTemporalFrame, is_cut));

/// A node's place in its parent.
struct Transform {
    using C = CamrigFixedTransform;

    /// Its origin.
    /// Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
    Vec3 position;
    /// Its turn, as a quaternion x, y, z, w.
    /// Default: (0.0, 0.0, 0.0, 1.0).
    Quat rotation;
    /// Its scale along its own axes. It moves the cameras below it, but never scales their view.
    /// Default: (1.0, 1.0, 1.0).
    Vec3 scale;

    /// The defaults, in metres with Y up.
    Transform() { detail::copy(*this, camrig_fixed_transform_default()); }
    Transform(Vec3 new_position, Quat new_rotation, Vec3 new_scale) : position(new_position), rotation(new_rotation), scale(new_scale) {}

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<Transform> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<Transform>);
static_assert(offsetof(Transform, position) == offsetof(CamrigFixedTransform, position));
static_assert(offsetof(Transform, rotation) == offsetof(CamrigFixedTransform, rotation));
static_assert(offsetof(Transform, scale) == offsetof(CamrigFixedTransform, scale));

/// The state of the turn, as the rules need it.
struct Turn {
    using C = CamrigFixedTurn;

    /// Any number that changes when a new turn starts.
    /// Default: 0.
    std::uint32_t number;
    /// What the unit is doing.
    /// Default: no_unit.
    camrig::Phase phase;
    /// Whether the player controls the unit.
    /// Default: true.
    bool is_player;
    /// The point to look at: the unit's place.
    /// Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
    Vec3 focus;

    /// The defaults, in metres with Y up.
    Turn() { detail::copy(*this, camrig_fixed_turn_default()); }
    Turn(std::uint32_t new_number, camrig::Phase new_phase, bool new_is_player, Vec3 new_focus) : number(new_number), phase(new_phase), is_player(new_is_player), focus(new_focus) {}

    /// The defaults for a host's space: lengths are in its unit.
    /// Errors: OUT_OF_RANGE.
    static Result<Turn> for_space(Maybe<Space> space = {});
};
static_assert(detail::is_twin<Turn>);
static_assert(offsetof(Turn, number) == offsetof(CamrigFixedTurn, number));
static_assert(offsetof(Turn, phase) == offsetof(CamrigFixedTurn, phase));
static_assert(offsetof(Turn, is_player) == offsetof(CamrigFixedTurn, is_player));
static_assert(offsetof(Turn, focus) == offsetof(CamrigFixedTurn, focus));

/// A camera seen through a viewport: its matrices, projection to pixels and picking.
///
/// Keep one and call `set_camera` each frame to work the lens out only when it changes.
struct View {
    using C = CamrigFixedView;

    /// The cascades for sunlight that travels along `light_direction`.
    ///
    /// Each is fitted to a sphere and snapped to texels, so that edges hold still as the camera moves.
    /// `light_direction` must be finite.
    /// `light_direction` must not be zero.
    /// `settings` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<camrig::Cascades> cascades(Vec3 light_direction, Maybe<CascadeSettings> settings = {}) const;
    /// The planes around what this view shows.
    Frustum frustum() const;
    /// The planes around all that can cast a shadow into one of this view's cascades.
    /// `cascades` must hold matrices that `cascades` gave.
    /// `index` must be less than the count of cascades.
    /// Errors: OUT_OF_RANGE.
    Result<Frustum> cascade_frustum(const camrig::Cascades &cascades, std::uint32_t index) const;
    /// The corners of the lens's near plane, then its far plane, each clockwise from the top left.
    std::array<Vec3, 8> frustum_corners() const;
    /// The point under a pixel on level ground at `height`. None if the pixel shows no ground.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `height` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<std::optional<Vec3>> pick_ground(Fixed x, Fixed y, Fixed height) const;
    /// The grid cell under a pixel on level ground at `height`. A flat view picks none.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `cell_size` must be finite and above 0.
    /// `height` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<std::optional<camrig::Cell>> pick_cell(Fixed x, Fixed y, Fixed cell_size, Fixed height) const;
    /// The matrix from the world to clip space.
    camrig::Mat4 view_projection() const;
    /// The matrix from clip space to the world.
    camrig::Mat4 inverse_view_projection() const;
    /// The view-projection matrix and its inverse, in one call.
    camrig::Matrices matrices() const;
    /// The matrix from the world to view space, which looks down -Z, or +Z if left-handed.
    camrig::Mat4 view_matrix() const;
    /// The matrix from view space to clip space.
    camrig::Mat4 projection_matrix() const;
    /// The distance ahead of the eye that has this clip-space depth. Infinity reads as 1e12.
    /// `depth` must be within depth_range.
    /// Errors: OUT_OF_RANGE.
    Result<float> distance_at_depth(float depth) const;
    /// The pixel that shows a point, which may be off screen. There is none behind the eye.
    /// `point` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<std::optional<Vec2>> project(Vec3 point) const;
    /// The ray through a pixel. It starts at the eye, or level with it for an orthographic lens.
    /// `x` must be finite.
    /// `y` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Ray> ray(Fixed x, Fixed y) const;
    /// The point that a pixel shows at `distance` ahead of the eye, measured along the view's axis.
    /// `x` must be finite.
    /// `y` must be finite.
    /// `distance` must be finite.
    /// Errors: OUT_OF_RANGE.
    Result<Vec3> unproject(Fixed x, Fixed y, Fixed distance) const;
    /// The uniform buffer, with the default sky and no shadows.
    camrig::Uniform uniform() const;
    /// The uniform buffer. With no cascades, their count, matrices and splits are 0.
    /// `cascades` must number at most 4.
    /// `shading` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<camrig::Uniform> uniform_with(Maybe<camrig::Cascades> cascades = {}, Maybe<Shading> shading = {}) const;
    /// Shows another camera, or the same one a frame later, through this viewport.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<void> set_camera(const Camera &camera);
    /// This view with its picture moved right and down by `jitter` pixels, for anti-aliasing.
    /// `jitter` must be finite.
    /// Errors: CONFLICT, OUT_OF_RANGE.
    Result<View> jittered(Vec2 jitter) const;
    /// The eye.
    Vec3 eye() const;
    /// The host's coordinate system.
    Space space() const;
    /// The lens.
    Lens lens() const;
    /// The viewport's width and height in pixels.
    Vec2 size() const;
    /// The viewport's place and clip conventions.
    ViewOptions options() const;

  private:
    friend struct detail::Blank;
    explicit View(detail::Blank) {}
    CamrigFixedView state{};
};
static_assert(detail::is_twin<View>);

/// Where a viewport is, and what its graphics API expects.
struct ViewOptions {
    using C = CamrigFixedViewOptions;

    /// The viewport's top left corner in the window. Projected and picked pixels include it.
    /// Unit: pixels. Default: (0.0, 0.0).
    Vec2 origin;
    /// The depth values that clip space keeps.
    /// Default: zero_to_one.
    camrig::DepthRange depth_range;
    /// Whether the near plane has the highest depth, which suits a float depth buffer.
    /// Default: false.
    bool reversed_depth;
    /// Whether a perspective view goes on past the lens's far plane for ever.
    /// Default: false.
    bool infinite_far;
    /// Whether clip space has Y down, as in Vulkan.
    /// Default: false.
    bool flip_y;

    /// The defaults, in metres with Y up.
    ViewOptions() { detail::copy(*this, camrig_fixed_view_options_default()); }
};
static_assert(detail::is_twin<ViewOptions>);
static_assert(offsetof(ViewOptions, origin) == offsetof(CamrigFixedViewOptions, origin));
static_assert(offsetof(ViewOptions, depth_range) == offsetof(CamrigFixedViewOptions, depth_range));
static_assert(offsetof(ViewOptions, reversed_depth) == offsetof(CamrigFixedViewOptions, reversed_depth));
static_assert(offsetof(ViewOptions, infinite_far) == offsetof(CamrigFixedViewOptions, infinite_far));
static_assert(offsetof(ViewOptions, flip_y) == offsetof(CamrigFixedViewOptions, flip_y));

/// Locks the yaw while any unit acts, and turns it to an angle that suits the sprites.
struct YawRule {
    using C = CamrigFixedYawRule;

    /// With the default settings.
    YawRule() { camrig_fixed_yaw_rule_init(&state); }

    /// A rule that has seen no turn.
    static YawRule create();
    /// Sets or lifts the camera's yaw lock, and starts alignment when an action starts.
    /// `turn` must keep to the ranges that its fields state.
    /// Errors: OUT_OF_RANGE.
    Result<void> apply(const Turn &turn, Tactics &tactics);

  private:
    friend struct detail::Blank;
    explicit YawRule(detail::Blank) {}
    CamrigFixedYawRule state{};
};
static_assert(detail::is_twin<YawRule>);

inline Result<Aim> Aim::create(Maybe<AimSettings> settings) {
    auto out = detail::Blank::make<Aim>();
    Error error(camrig_fixed_aim_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Aim::update(Vec3 eye, Vec3 target, Vec2 viewport, Fixed dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_aim_update(c_pointer(this), to_c(eye), to_c(target), to_c(viewport), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline AimSettings Aim::settings() const {
    auto out = detail::Blank::make<AimSettings>();
    camrig_fixed_aim_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Aim::set_settings(const AimSettings &settings) {
    return Error(camrig_fixed_aim_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Aim::cut() {
    camrig_fixed_aim_cut(c_pointer(this));
}

inline Result<void> Aim::warp(Vec3 shift) {
    return Error(camrig_fixed_aim_warp(c_pointer(this), to_c(shift)));
}

inline bool Aim::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_aim_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Aim::rebase(Vec3 shift) {
    return Error(camrig_fixed_aim_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Angles> Space::angles_toward(Vec3 direction) const {
    auto out = detail::Blank::make<Angles>();
    Error error(camrig_fixed_space_angles_toward(c_pointer(this), to_c(direction), c_pointer(&out)));
    return {error, out};
}

inline Result<LookAhead> LookAhead::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<LookAhead>();
    Error error(camrig_fixed_look_ahead_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Lens> Lens::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<Lens>();
    Error error(camrig_fixed_lens_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Lens> Lens::off_center(Fixed left, Fixed right, Fixed bottom, Fixed top, Fixed given_near, Fixed given_far, camrig::Projection given_projection) {
    auto out = detail::Blank::make<Lens>();
    Error error(camrig_fixed_lens_off_center(to_c(left), to_c(right), to_c(bottom), to_c(top), to_c(given_near), to_c(given_far), static_cast<CamrigProjection>(given_projection), c_pointer(&out)));
    return {error, out};
}

inline Result<Fixed> Lens::probe_radius() const {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_lens_probe_radius(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<AimSettings> AimSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<AimSettings>();
    Error error(camrig_fixed_aim_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Bounds> Bounds::create(Rect given_room) {
    auto out = detail::Blank::make<Bounds>();
    Error error(camrig_fixed_bounds_new(to_c(given_room), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Bounds::confine(const Camera2d &camera, Vec2 viewport) const {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_bounds_confine(c_pointer(this), c_pointer(&camera), to_c(viewport), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Bounds::guide(const Camera2d &camera, Vec2 viewport) const {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_bounds_guide(c_pointer(this), c_pointer(&camera), to_c(viewport), c_pointer(&out)));
    return {error, out};
}

inline Result<BoxBounds> BoxBounds::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<BoxBounds>();
    Error error(camrig_fixed_box_bounds_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::create(Vec3 given_position, Quat given_rotation, Maybe<Lens> given_lens, Maybe<Space> given_space) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_camera_new(to_c(given_position), to_c(given_rotation), c_pointer(given_lens.get()), c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::look_at(Vec3 eye, Vec3 target, Maybe<Lens> given_lens) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_camera_look_at(to_c(eye), to_c(target), c_pointer(given_lens.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::look_at_with(Vec3 eye, Vec3 target, Maybe<Vec3> up, Maybe<Lens> given_lens, Maybe<Space> given_space) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_camera_look_at_with(to_c(eye), to_c(target), c_pointer(up.get()), c_pointer(given_lens.get()), c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::flat(Maybe<Space> given_space) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_camera_flat(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::aimed_at(Vec3 target, Maybe<Vec3> up) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_camera_aimed_at(c_pointer(this), to_c(target), c_pointer(up.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> Camera::forward() const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_fixed_camera_forward(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> Camera::right() const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_fixed_camera_right(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> Camera::up() const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_fixed_camera_up(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<Angles> Camera::angles() const {
    auto out = detail::Blank::make<Angles>();
    Error error(camrig_fixed_camera_angles(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<View> Camera::view(Fixed width, Fixed height) const {
    auto out = detail::Blank::make<View>();
    Error error(camrig_fixed_camera_view(c_pointer(this), to_c(width), to_c(height), c_pointer(&out)));
    return {error, out};
}

inline Result<View> Camera::view_with(Fixed width, Fixed height, Maybe<ViewOptions> options) const {
    auto out = detail::Blank::make<View>();
    Error error(camrig_fixed_camera_view_with(c_pointer(this), to_c(width), to_c(height), c_pointer(options.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera::framed(Span<const BoundingSphere> spheres, Span<const BoundingBox> boxes, Vec2 viewport, Maybe<Framing> framing) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_camera_framed(c_pointer(this), c_pointer(spheres.data()), spheres.size(), c_pointer(boxes.data()), boxes.size(), to_c(viewport), c_pointer(framing.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Camera2d::create(Vec2 given_center, Fixed units_per_pixel) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_camera2d_new(to_c(given_center), to_c(units_per_pixel), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Camera2d::from_pixels_per_unit(Vec2 given_center, Fixed pixels_per_unit) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_camera2d_from_pixels_per_unit(to_c(given_center), to_c(pixels_per_unit), c_pointer(&out)));
    return {error, out};
}

inline Result<Fixed> Camera2d::units_per_pixel() const {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_camera2d_units_per_pixel(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<Fixed> Camera2d::pixels_per_unit() const {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_camera2d_pixels_per_unit(c_pointer(this), c_pointer(&out)));
    return {error, out};
}

inline Result<Canvas> Camera2d::canvas(Fixed width, Fixed height) const {
    auto out = detail::Blank::make<Canvas>();
    Error error(camrig_fixed_camera2d_canvas(c_pointer(this), to_c(width), to_c(height), c_pointer(&out)));
    return {error, out};
}

inline Result<Canvas> Camera2d::canvas_with(Fixed width, Fixed height, Maybe<Vec2> origin) const {
    auto out = detail::Blank::make<Canvas>();
    Error error(camrig_fixed_camera2d_canvas_with(c_pointer(this), to_c(width), to_c(height), c_pointer(origin.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> Camera2d::to_camera(Fixed height) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_camera2d_to_camera(c_pointer(this), to_c(height), c_pointer(&out)));
    return {error, out};
}

inline Result<CameraRect> CameraRect::create(Maybe<CameraRectSettings> settings) {
    auto out = detail::Blank::make<CameraRect>();
    Error error(camrig_fixed_camera_rect_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> CameraRect::update(Vec2 target, Vec2 viewport, Fixed dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_camera_rect_update(c_pointer(this), to_c(target), to_c(viewport), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> CameraRect::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_fixed_camera_rect_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline CameraRectSettings CameraRect::settings() const {
    auto out = detail::Blank::make<CameraRectSettings>();
    camrig_fixed_camera_rect_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> CameraRect::set_settings(const CameraRectSettings &settings) {
    return Error(camrig_fixed_camera_rect_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void CameraRect::cut() {
    camrig_fixed_camera_rect_cut(c_pointer(this));
}

inline Result<void> CameraRect::warp(Vec2 shift) {
    return Error(camrig_fixed_camera_rect_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> CameraRect::rebase(Vec2 shift) {
    return Error(camrig_fixed_camera_rect_rebase(c_pointer(this), to_c(shift)));
}

inline bool CameraRect::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_camera_rect_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Vec2> Canvas::to_screen(Vec2 point) const {
    auto out = detail::Blank::make<Vec2>();
    Error error(camrig_fixed_canvas_to_screen(c_pointer(this), to_c(point), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec2> Canvas::to_world(Vec2 pixel) const {
    auto out = detail::Blank::make<Vec2>();
    Error error(camrig_fixed_canvas_to_world(c_pointer(this), to_c(pixel), c_pointer(&out)));
    return {error, out};
}

inline Rect Canvas::visible_rect() const {
    auto out = detail::Blank::make<Rect>();
    camrig_fixed_canvas_visible_rect(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Canvas> Canvas::layer(Vec2 scroll) const {
    auto out = detail::Blank::make<Canvas>();
    Error error(camrig_fixed_canvas_layer(c_pointer(this), to_c(scroll), c_pointer(&out)));
    return {error, out};
}

inline Canvas Canvas::screen_layer() const {
    auto out = detail::Blank::make<Canvas>();
    camrig_fixed_canvas_screen_layer(c_pointer(this), c_pointer(&out));
    return out;
}

inline camrig::Affine Canvas::transform() const {
    auto out = detail::Blank::make<camrig::Affine>();
    camrig_fixed_canvas_transform(c_pointer(this), c_pointer(&out));
    return out;
}

inline camrig::Affine Canvas::inverse_transform() const {
    auto out = detail::Blank::make<camrig::Affine>();
    camrig_fixed_canvas_inverse_transform(c_pointer(this), c_pointer(&out));
    return out;
}

inline camrig::Mat4 Canvas::matrix() const {
    auto out = detail::Blank::make<camrig::Mat4>();
    camrig_fixed_canvas_matrix(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<CascadeSettings> CascadeSettings::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<CascadeSettings>();
    Error error(camrig_fixed_cascade_settings_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Confiner> Confiner::create(Maybe<ConfinerSettings> settings) {
    auto out = detail::Blank::make<Confiner>();
    Error error(camrig_fixed_confiner_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Confiner::update(const Camera &camera, Fixed dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_confiner_update(c_pointer(this), c_pointer(&camera), to_c(dt), &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline ConfinerSettings Confiner::settings() const {
    auto out = detail::Blank::make<ConfinerSettings>();
    camrig_fixed_confiner_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Confiner::set_settings(const ConfinerSettings &settings) {
    return Error(camrig_fixed_confiner_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Confiner::cut() {
    camrig_fixed_confiner_cut(c_pointer(this));
}

inline Result<void> Confiner::rebase(Vec3 shift) {
    return Error(camrig_fixed_confiner_rebase(c_pointer(this), to_c(shift)));
}

inline bool Confiner::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_confiner_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<ConfinerSettings> ConfinerSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<ConfinerSettings>();
    Error error(camrig_fixed_confiner_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Damper> Damper::create(Fixed half_life) {
    auto out = detail::Blank::make<Damper>();
    Error error(camrig_fixed_damper_init(c_pointer(&out), to_c(half_life)));
    return {error, out};
}

inline Result<Damper> Damper::spring(Fixed half_life) {
    auto out = detail::Blank::make<Damper>();
    Error error(camrig_fixed_damper_spring(to_c(half_life), c_pointer(&out)));
    return {error, out};
}

inline Result<Fixed> Damper::update(Fixed goal, Fixed dt) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_damper_update(c_pointer(this), to_c(goal), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline void Damper::cut() {
    camrig_fixed_damper_cut(c_pointer(this));
}

inline Result<void> Damper::warp(Fixed shift) {
    return Error(camrig_fixed_damper_warp(c_pointer(this), to_c(shift)));
}

inline bool Damper::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_damper_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Director> Director::create(Maybe<DirectorSettings> settings) {
    auto out = detail::Blank::make<Director>();
    Error error(camrig_fixed_director_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Director::update(Span<const Camera> cameras, Fixed dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_director_update(c_pointer(this), c_pointer(cameras.data()), cameras.size(), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Director::update_2d(Span<const Camera2d> cameras, Fixed dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_director_update_2d(c_pointer(this), c_pointer(cameras.data()), cameras.size(), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Director::activate(std::uint32_t camera) {
    return Error(camrig_fixed_director_activate(c_pointer(this), camera));
}

inline Result<void> Director::deactivate(std::uint32_t camera) {
    return Error(camrig_fixed_director_deactivate(c_pointer(this), camera));
}

inline Result<void> Director::set_priority(std::uint32_t camera, std::int32_t priority) {
    return Error(camrig_fixed_director_set_priority(c_pointer(this), camera, priority));
}

inline Result<void> Director::set_blend(Maybe<std::uint32_t> source, Maybe<std::uint32_t> destination, const Blend &blend) {
    return Error(camrig_fixed_director_set_blend(c_pointer(this), c_pointer(source.get()), c_pointer(destination.get()), c_pointer(&blend)));
}

inline std::optional<std::uint32_t> Director::live() const {
    auto out = detail::Blank::make<std::uint32_t>();
    bool found = false;
    camrig_fixed_director_live(c_pointer(this), c_pointer(&out), &found);
    return found ? std::optional<std::uint32_t>(out) : std::nullopt;
}

inline std::optional<Fixed> Director::blend_weight() const {
    auto out = detail::Blank::make<Fixed>();
    bool found = false;
    camrig_fixed_director_blend_weight(c_pointer(this), c_pointer(&out), &found);
    return found ? std::optional<Fixed>(out) : std::nullopt;
}

inline camrig::DirectorEvents Director::events() const {
    auto out = detail::Blank::make<camrig::DirectorEvents>();
    camrig_fixed_director_events(c_pointer(this), c_pointer(&out));
    return out;
}

inline DirectorSettings Director::settings() const {
    auto out = detail::Blank::make<DirectorSettings>();
    camrig_fixed_director_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Director::set_settings(const DirectorSettings &settings) {
    return Error(camrig_fixed_director_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Director::cut() {
    camrig_fixed_director_cut(c_pointer(this));
}

inline Result<void> Director::rebase(Vec3 shift) {
    return Error(camrig_fixed_director_rebase(c_pointer(this), to_c(shift)));
}

inline bool Director::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_director_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<FirstPerson> FirstPerson::create(Maybe<FirstPersonSettings> settings) {
    auto out = detail::Blank::make<FirstPerson>();
    Error error(camrig_fixed_first_person_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> FirstPerson::update(Vec3 target, Fixed dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_first_person_update(c_pointer(this), to_c(target), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> FirstPerson::look(Fixed dx, Fixed dy) {
    return Error(camrig_fixed_first_person_look(c_pointer(this), to_c(dx), to_c(dy)));
}

inline Result<void> FirstPerson::stick(Fixed x, Fixed y, Fixed dt) {
    return Error(camrig_fixed_first_person_stick(c_pointer(this), to_c(x), to_c(y), to_c(dt)));
}

inline Result<void> FirstPerson::set_angles(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_first_person_set_angles(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline Result<void> FirstPerson::turn_to(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_first_person_turn_to(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline void FirstPerson::set_crouching(bool crouching) {
    camrig_fixed_first_person_set_crouching(c_pointer(this), crouching);
}

inline Result<void> FirstPerson::set_zoom(Fixed zoom) {
    return Error(camrig_fixed_first_person_set_zoom(c_pointer(this), to_c(zoom)));
}

inline Result<void> FirstPerson::recoil(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_first_person_recoil(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline Fixed FirstPerson::yaw() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_first_person_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed FirstPerson::pitch() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_first_person_pitch(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 FirstPerson::forward() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_fixed_first_person_forward(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 FirstPerson::right() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_fixed_first_person_right(c_pointer(this), c_pointer(&out));
    return out;
}

inline FirstPersonSettings FirstPerson::settings() const {
    auto out = detail::Blank::make<FirstPersonSettings>();
    camrig_fixed_first_person_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> FirstPerson::set_settings(const FirstPersonSettings &settings) {
    return Error(camrig_fixed_first_person_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void FirstPerson::cut() {
    camrig_fixed_first_person_cut(c_pointer(this));
}

inline Result<void> FirstPerson::warp(Vec3 shift) {
    return Error(camrig_fixed_first_person_warp(c_pointer(this), to_c(shift)));
}

inline bool FirstPerson::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_first_person_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> FirstPerson::rebase(Vec3 shift) {
    return Error(camrig_fixed_first_person_rebase(c_pointer(this), to_c(shift)));
}

inline Result<FirstPersonSettings> FirstPersonSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<FirstPersonSettings>();
    Error error(camrig_fixed_first_person_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Follow> Follow::create(Maybe<FollowSettings> settings) {
    auto out = detail::Blank::make<Follow>();
    Error error(camrig_fixed_follow_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<void> Follow::chase(Quat rotation, Fixed dt) {
    return Error(camrig_fixed_follow_chase(c_pointer(this), to_c(rotation), to_c(dt)));
}

inline Result<void> Follow::chase_velocity(Vec3 velocity, Fixed dt) {
    return Error(camrig_fixed_follow_chase_velocity(c_pointer(this), to_c(velocity), to_c(dt)));
}

inline Result<void> Follow::set_up(Vec3 up, Fixed dt) {
    return Error(camrig_fixed_follow_set_up(c_pointer(this), to_c(up), to_c(dt)));
}

inline Result<Camera> Follow::update(Vec3 target, Fixed dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_follow_update(c_pointer(this), to_c(target), to_c(dt), &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline Result<camrig::Matrices> Follow::update_view(View &view, Vec3 target, Fixed dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<camrig::Matrices>();
    Error error(camrig_fixed_follow_update_view(c_pointer(this), c_pointer(&view), to_c(target), to_c(dt), &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline Result<void> Follow::look(Fixed dx, Fixed dy) {
    return Error(camrig_fixed_follow_look(c_pointer(this), to_c(dx), to_c(dy)));
}

inline Result<void> Follow::stick(Fixed x, Fixed y, Fixed dt) {
    return Error(camrig_fixed_follow_stick(c_pointer(this), to_c(x), to_c(y), to_c(dt)));
}

inline Result<void> Follow::set_angles(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_follow_set_angles(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline Result<void> Follow::turn_to(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_follow_turn_to(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline Result<void> Follow::set_heading(Fixed heading) {
    return Error(camrig_fixed_follow_set_heading(c_pointer(this), to_c(heading)));
}

inline Result<void> Follow::set_facing(Fixed facing) {
    return Error(camrig_fixed_follow_set_facing(c_pointer(this), to_c(facing)));
}

inline Result<void> Follow::set_shoulder(Fixed side) {
    return Error(camrig_fixed_follow_set_shoulder(c_pointer(this), to_c(side)));
}

inline Result<void> Follow::set_arm_scale(Fixed scale) {
    return Error(camrig_fixed_follow_set_arm_scale(c_pointer(this), to_c(scale)));
}

inline Fixed Follow::fade() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_follow_fade(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed Follow::yaw() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_follow_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed Follow::pitch() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_follow_pitch(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 Follow::forward() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_fixed_follow_forward(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 Follow::right() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_fixed_follow_right(c_pointer(this), c_pointer(&out));
    return out;
}

inline FollowSettings Follow::settings() const {
    auto out = detail::Blank::make<FollowSettings>();
    camrig_fixed_follow_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Follow::set_settings(const FollowSettings &settings) {
    return Error(camrig_fixed_follow_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Follow::cut() {
    camrig_fixed_follow_cut(c_pointer(this));
}

inline Result<void> Follow::warp(Vec3 shift) {
    return Error(camrig_fixed_follow_warp(c_pointer(this), to_c(shift)));
}

inline bool Follow::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_follow_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Follow::rebase(Vec3 shift) {
    return Error(camrig_fixed_follow_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Follow2d> Follow2d::create(Maybe<Follow2dSettings> settings) {
    auto out = detail::Blank::make<Follow2d>();
    Error error(camrig_fixed_follow2d_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> Follow2d::update(Vec2 target, Vec2 viewport, Fixed dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_follow2d_update(c_pointer(this), to_c(target), to_c(viewport), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Follow2d::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_fixed_follow2d_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline void Follow2d::set_grounded(bool grounded) {
    camrig_fixed_follow2d_set_grounded(c_pointer(this), grounded);
}

inline Result<void> Follow2d::set_peek(Fixed peek) {
    return Error(camrig_fixed_follow2d_set_peek(c_pointer(this), to_c(peek)));
}

inline Result<void> Follow2d::set_velocity(Maybe<Vec2> velocity) {
    return Error(camrig_fixed_follow2d_set_velocity(c_pointer(this), c_pointer(velocity.get())));
}

inline Follow2dSettings Follow2d::settings() const {
    auto out = detail::Blank::make<Follow2dSettings>();
    camrig_fixed_follow2d_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Follow2d::set_settings(const Follow2dSettings &settings) {
    return Error(camrig_fixed_follow2d_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Follow2d::cut() {
    camrig_fixed_follow2d_cut(c_pointer(this));
}

inline Result<void> Follow2d::warp(Vec2 shift) {
    return Error(camrig_fixed_follow2d_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> Follow2d::rebase(Vec2 shift) {
    return Error(camrig_fixed_follow2d_rebase(c_pointer(this), to_c(shift)));
}

inline bool Follow2d::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_follow2d_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Follow2dSettings Follow2dSettings::platformer() {
    auto out = detail::Blank::make<Follow2dSettings>();
    camrig_fixed_follow2d_settings_platformer(c_pointer(&out));
    return out;
}

inline Result<FollowSettings> FollowSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<FollowSettings>();
    Error error(camrig_fixed_follow_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<FollowSettings> FollowSettings::high_shoulder(Maybe<Space> given_space) {
    auto out = detail::Blank::make<FollowSettings>();
    Error error(camrig_fixed_follow_settings_high_shoulder(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<bool> Frustum::sees_point(Vec3 point) const {
    auto out = detail::Blank::make<bool>();
    Error error(camrig_fixed_frustum_sees_point(c_pointer(this), to_c(point), c_pointer(&out)));
    return {error, out};
}

inline Result<bool> Frustum::sees_sphere(Vec3 center, Fixed radius) const {
    auto out = detail::Blank::make<bool>();
    Error error(camrig_fixed_frustum_sees_sphere(c_pointer(this), to_c(center), to_c(radius), c_pointer(&out)));
    return {error, out};
}

inline Result<bool> Frustum::sees_box(Vec3 min, Vec3 max) const {
    auto out = detail::Blank::make<bool>();
    Error error(camrig_fixed_frustum_sees_box(c_pointer(this), to_c(min), to_c(max), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Frustum::sees_spheres(Span<const BoundingSphere> spheres, Span<bool> visible) const {
    return Error(camrig_fixed_frustum_sees_spheres(c_pointer(this), c_pointer(spheres.data()), spheres.size(), c_pointer(visible.data()), visible.size()));
}

inline Result<void> Frustum::sees_boxes(Span<const BoundingBox> boxes, Span<bool> visible) const {
    return Error(camrig_fixed_frustum_sees_boxes(c_pointer(this), c_pointer(boxes.data()), boxes.size(), c_pointer(visible.data()), visible.size()));
}

inline GlideRule GlideRule::create() {
    auto out = detail::Blank::make<GlideRule>();
    camrig_fixed_glide_rule_init(c_pointer(&out));
    return out;
}

inline Result<void> GlideRule::apply(const Turn &turn, Tactics &tactics) {
    return Error(camrig_fixed_glide_rule_apply(c_pointer(this), c_pointer(&turn), c_pointer(&tactics)));
}

inline Result<void> GlideRule::rebase(Vec3 shift) {
    return Error(camrig_fixed_glide_rule_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Group> Group::create(Maybe<GroupSettings> settings) {
    auto out = detail::Blank::make<Group>();
    Error error(camrig_fixed_group_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Group::update(Span<const BoundingSphere> spheres, Vec2 viewport, Fixed dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_group_update(c_pointer(this), c_pointer(spheres.data()), spheres.size(), to_c(viewport), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Group::set_angles(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_group_set_angles(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline bool Group::is_cut_off() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_group_is_cut_off(c_pointer(this), c_pointer(&out));
    return out;
}

inline GroupSettings Group::settings() const {
    auto out = detail::Blank::make<GroupSettings>();
    camrig_fixed_group_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Group::set_settings(const GroupSettings &settings) {
    return Error(camrig_fixed_group_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Group::cut() {
    camrig_fixed_group_cut(c_pointer(this));
}

inline Result<void> Group::warp(Vec3 shift) {
    return Error(camrig_fixed_group_warp(c_pointer(this), to_c(shift)));
}

inline bool Group::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_group_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Group::rebase(Vec3 shift) {
    return Error(camrig_fixed_group_rebase(c_pointer(this), to_c(shift)));
}

inline Result<GroupSettings> GroupSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<GroupSettings>();
    Error error(camrig_fixed_group_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Interpolator Interpolator::create() {
    auto out = detail::Blank::make<Interpolator>();
    camrig_fixed_interpolator_init(c_pointer(&out));
    return out;
}

inline Result<void> Interpolator::push(const Camera &camera) {
    return Error(camrig_fixed_interpolator_push(c_pointer(this), c_pointer(&camera)));
}

inline Result<void> Interpolator::push_2d(const Camera2d &camera) {
    return Error(camrig_fixed_interpolator_push_2d(c_pointer(this), c_pointer(&camera)));
}

inline Result<Camera> Interpolator::at(Fixed fraction) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_interpolator_at(c_pointer(this), to_c(fraction), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Interpolator::at_2d(Fixed fraction) const {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_interpolator_at_2d(c_pointer(this), to_c(fraction), c_pointer(&out)));
    return {error, out};
}

inline void Interpolator::cut() {
    camrig_fixed_interpolator_cut(c_pointer(this));
}

inline Result<void> Interpolator::rebase(Vec3 shift) {
    return Error(camrig_fixed_interpolator_rebase(c_pointer(this), to_c(shift)));
}

inline Result<LensMotion> LensMotion::create(Maybe<LensMotionSettings> settings) {
    auto out = detail::Blank::make<LensMotion>();
    Error error(camrig_fixed_lens_motion_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> LensMotion::update(const Camera &camera, Vec2 viewport, Fixed dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_lens_motion_update(c_pointer(this), c_pointer(&camera), to_c(viewport), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> LensMotion::set_zoom(Fixed zoom) {
    return Error(camrig_fixed_lens_motion_set_zoom(c_pointer(this), to_c(zoom)));
}

inline Fixed LensMotion::zoom() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_lens_motion_zoom(c_pointer(this), c_pointer(&out));
    return out;
}

inline LensMotionSettings LensMotion::settings() const {
    auto out = detail::Blank::make<LensMotionSettings>();
    camrig_fixed_lens_motion_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> LensMotion::set_settings(const LensMotionSettings &settings) {
    return Error(camrig_fixed_lens_motion_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void LensMotion::cut() {
    camrig_fixed_lens_motion_cut(c_pointer(this));
}

inline bool LensMotion::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_lens_motion_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<LockOn> LockOn::create(Maybe<LockOnSettings> settings) {
    auto out = detail::Blank::make<LockOn>();
    Error error(camrig_fixed_lock_on_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> LockOn::update(Vec3 player, Maybe<Vec3> enemy, Vec2 viewport, Fixed dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_lock_on_update(c_pointer(this), to_c(player), c_pointer(enemy.get()), to_c(viewport), to_c(dt), &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline Result<void> LockOn::set_yaw(Fixed yaw) {
    return Error(camrig_fixed_lock_on_set_yaw(c_pointer(this), to_c(yaw)));
}

inline Fixed LockOn::yaw() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_lock_on_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline LockOnSettings LockOn::settings() const {
    auto out = detail::Blank::make<LockOnSettings>();
    camrig_fixed_lock_on_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> LockOn::set_settings(const LockOnSettings &settings) {
    return Error(camrig_fixed_lock_on_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void LockOn::cut() {
    camrig_fixed_lock_on_cut(c_pointer(this));
}

inline Result<void> LockOn::warp(Vec3 shift) {
    return Error(camrig_fixed_lock_on_warp(c_pointer(this), to_c(shift)));
}

inline bool LockOn::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_lock_on_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> LockOn::rebase(Vec3 shift) {
    return Error(camrig_fixed_lock_on_rebase(c_pointer(this), to_c(shift)));
}

inline Result<LockOnSettings> LockOnSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<LockOnSettings>();
    Error error(camrig_fixed_lock_on_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Map> Map::create(Maybe<MapSettings> settings) {
    auto out = detail::Blank::make<Map>();
    Error error(camrig_fixed_map_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> Map::update(Vec2 viewport, Fixed dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_map_update(c_pointer(this), to_c(viewport), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Map::drag(Fixed dx, Fixed dy) {
    return Error(camrig_fixed_map_drag(c_pointer(this), to_c(dx), to_c(dy)));
}

inline Result<void> Map::fling(Vec2 velocity) {
    return Error(camrig_fixed_map_fling(c_pointer(this), to_c(velocity)));
}

inline Result<void> Map::edge_scroll(Vec2 cursor, Vec2 viewport, Fixed dt) {
    return Error(camrig_fixed_map_edge_scroll(c_pointer(this), to_c(cursor), to_c(viewport), to_c(dt)));
}

inline Result<void> Map::zoom_at(Vec2 cursor, Fixed factor, Vec2 viewport) {
    return Error(camrig_fixed_map_zoom_at(c_pointer(this), to_c(cursor), to_c(factor), to_c(viewport)));
}

inline Result<void> Map::pinch(Vec2 middle, Vec2 movement, Fixed factor, Vec2 viewport) {
    return Error(camrig_fixed_map_pinch(c_pointer(this), to_c(middle), to_c(movement), to_c(factor), to_c(viewport)));
}

inline Result<void> Map::set_center(Vec2 center) {
    return Error(camrig_fixed_map_set_center(c_pointer(this), to_c(center)));
}

inline Result<void> Map::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_fixed_map_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline MapSettings Map::settings() const {
    auto out = detail::Blank::make<MapSettings>();
    camrig_fixed_map_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Map::set_settings(const MapSettings &settings) {
    return Error(camrig_fixed_map_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Map::cut() {
    camrig_fixed_map_cut(c_pointer(this));
}

inline Result<void> Map::warp(Vec2 shift) {
    return Error(camrig_fixed_map_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> Map::rebase(Vec2 shift) {
    return Error(camrig_fixed_map_rebase(c_pointer(this), to_c(shift)));
}

inline bool Map::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_map_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<MultiTarget> MultiTarget::create(Maybe<MultiTargetSettings> settings) {
    auto out = detail::Blank::make<MultiTarget>();
    Error error(camrig_fixed_multi_target_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> MultiTarget::update(Span<const Vec2> points, Vec2 viewport, Fixed dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_multi_target_update(c_pointer(this), c_pointer(points.data()), points.size(), to_c(viewport), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> MultiTarget::update_with(Span<const Target> targets, Vec2 viewport, Fixed dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_multi_target_update_with(c_pointer(this), c_pointer(targets.data()), targets.size(), to_c(viewport), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> MultiTarget::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_fixed_multi_target_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline MultiTargetSettings MultiTarget::settings() const {
    auto out = detail::Blank::make<MultiTargetSettings>();
    camrig_fixed_multi_target_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> MultiTarget::set_settings(const MultiTargetSettings &settings) {
    return Error(camrig_fixed_multi_target_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void MultiTarget::cut() {
    camrig_fixed_multi_target_cut(c_pointer(this));
}

inline Result<void> MultiTarget::warp(Vec2 shift) {
    return Error(camrig_fixed_multi_target_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> MultiTarget::rebase(Vec2 shift) {
    return Error(camrig_fixed_multi_target_rebase(c_pointer(this), to_c(shift)));
}

inline bool MultiTarget::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_multi_target_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Orbit> Orbit::create(Maybe<OrbitSettings> settings) {
    auto out = detail::Blank::make<Orbit>();
    Error error(camrig_fixed_orbit_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<void> Orbit::zoom_at(Vec2 cursor, Fixed factor, Vec2 viewport) {
    return Error(camrig_fixed_orbit_zoom_at(c_pointer(this), to_c(cursor), to_c(factor), to_c(viewport)));
}

inline Result<void> Orbit::drag(Vec3 point, Vec2 cursor, Vec2 viewport) {
    return Error(camrig_fixed_orbit_drag(c_pointer(this), to_c(point), to_c(cursor), to_c(viewport)));
}

inline Result<void> Orbit::orbit_about(Vec3 pivot, Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_orbit_orbit_about(c_pointer(this), to_c(pivot), to_c(yaw), to_c(pitch)));
}

inline Result<void> Orbit::fling(Vec2 spin, Vec3 velocity, Maybe<Vec3> pivot) {
    return Error(camrig_fixed_orbit_fling(c_pointer(this), to_c(spin), to_c(velocity), c_pointer(pivot.get())));
}

inline Result<void> Orbit::fly(Fixed right, Fixed up, Fixed forward, Fixed dt) {
    return Error(camrig_fixed_orbit_fly(c_pointer(this), to_c(right), to_c(up), to_c(forward), to_c(dt)));
}

inline Result<void> Orbit::frame(Span<const BoundingSphere> spheres, Span<const BoundingBox> boxes, Vec2 viewport, Fixed padding) {
    return Error(camrig_fixed_orbit_frame(c_pointer(this), c_pointer(spheres.data()), spheres.size(), c_pointer(boxes.data()), boxes.size(), to_c(viewport), to_c(padding)));
}

inline Result<void> Orbit::set_projection(camrig::Projection projection) {
    return Error(camrig_fixed_orbit_set_projection(c_pointer(this), static_cast<CamrigProjection>(projection)));
}

inline Result<Camera> Orbit::update(Fixed dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_orbit_update(c_pointer(this), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Orbit::orbit(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_orbit_orbit(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline Result<void> Orbit::look(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_orbit_look(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline Result<void> Orbit::reframe(Vec3 target) {
    return Error(camrig_fixed_orbit_reframe(c_pointer(this), to_c(target)));
}

inline Result<void> Orbit::zoom(Fixed factor) {
    return Error(camrig_fixed_orbit_zoom(c_pointer(this), to_c(factor)));
}

inline Result<void> Orbit::pan(Fixed right, Fixed up) {
    return Error(camrig_fixed_orbit_pan(c_pointer(this), to_c(right), to_c(up)));
}

inline Result<void> Orbit::set_target(Vec3 target) {
    return Error(camrig_fixed_orbit_set_target(c_pointer(this), to_c(target)));
}

inline Result<void> Orbit::set_distance(Fixed distance) {
    return Error(camrig_fixed_orbit_set_distance(c_pointer(this), to_c(distance)));
}

inline Result<void> Orbit::set_angles(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_orbit_set_angles(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline Vec3 Orbit::target() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_fixed_orbit_target(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed Orbit::distance() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_orbit_distance(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed Orbit::yaw() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_orbit_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed Orbit::pitch() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_orbit_pitch(c_pointer(this), c_pointer(&out));
    return out;
}

inline OrbitSettings Orbit::settings() const {
    auto out = detail::Blank::make<OrbitSettings>();
    camrig_fixed_orbit_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Orbit::set_settings(const OrbitSettings &settings) {
    return Error(camrig_fixed_orbit_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Orbit::cut() {
    camrig_fixed_orbit_cut(c_pointer(this));
}

inline Result<void> Orbit::warp(Vec3 shift) {
    return Error(camrig_fixed_orbit_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> Orbit::rebase(Vec3 shift) {
    return Error(camrig_fixed_orbit_rebase(c_pointer(this), to_c(shift)));
}

inline bool Orbit::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_orbit_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<OrbitSettings> OrbitSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<OrbitSettings>();
    Error error(camrig_fixed_orbit_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<PitchRule> PitchRule::create(Maybe<Fixed> limit) {
    auto out = detail::Blank::make<PitchRule>();
    Error error(camrig_fixed_pitch_rule_init(c_pointer(&out), c_pointer(limit.get())));
    return {error, out};
}

inline Result<void> PitchRule::apply(const Turn &turn, Tactics &tactics) const {
    return Error(camrig_fixed_pitch_rule_apply(c_pointer(this), c_pointer(&turn), c_pointer(&tactics)));
}

inline Result<PixelSnap> PixelSnap::create(Maybe<PixelSnapSettings> settings) {
    auto out = detail::Blank::make<PixelSnap>();
    Error error(camrig_fixed_pixel_snap_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera2d> PixelSnap::update(const Camera2d &camera, Vec2 viewport, Maybe<Vec2> sprite, Maybe<Bounds> bounds) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_pixel_snap_update(c_pointer(this), c_pointer(&camera), to_c(viewport), c_pointer(sprite.get()), c_pointer(bounds.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera> PixelSnap::update_3d(const Camera &camera, Vec2 viewport) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_pixel_snap_update_3d(c_pointer(this), c_pointer(&camera), to_c(viewport), c_pointer(&out)));
    return {error, out};
}

inline Result<camrig::Cell> PixelSnap::texel(Vec2 point, bool y_up) const {
    auto out = detail::Blank::make<camrig::Cell>();
    Error error(camrig_fixed_pixel_snap_texel(c_pointer(this), to_c(point), y_up, c_pointer(&out)));
    return {error, out};
}

inline camrig::Cell PixelSnap::scroll() const {
    auto out = detail::Blank::make<camrig::Cell>();
    camrig_fixed_pixel_snap_scroll(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<camrig::Cell> PixelSnap::layer_scroll(Vec2 scroll) const {
    auto out = detail::Blank::make<camrig::Cell>();
    Error error(camrig_fixed_pixel_snap_layer_scroll(c_pointer(this), to_c(scroll), c_pointer(&out)));
    return {error, out};
}

inline camrig::Cell PixelSnap::size() const {
    auto out = detail::Blank::make<camrig::Cell>();
    camrig_fixed_pixel_snap_size(c_pointer(this), c_pointer(&out));
    return out;
}

inline std::int32_t PixelSnap::magnification() const {
    auto out = detail::Blank::make<std::int32_t>();
    camrig_fixed_pixel_snap_magnification(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec2 PixelSnap::remainder() const {
    auto out = detail::Blank::make<Vec2>();
    camrig_fixed_pixel_snap_remainder(c_pointer(this), c_pointer(&out));
    return out;
}

inline PixelSnapSettings PixelSnap::settings() const {
    auto out = detail::Blank::make<PixelSnapSettings>();
    camrig_fixed_pixel_snap_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> PixelSnap::set_settings(const PixelSnapSettings &settings) {
    return Error(camrig_fixed_pixel_snap_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void PixelSnap::cut() {
    camrig_fixed_pixel_snap_cut(c_pointer(this));
}

inline Result<PointDamper> PointDamper::create(Fixed half_life) {
    auto out = detail::Blank::make<PointDamper>();
    Error error(camrig_fixed_point_damper_init(c_pointer(&out), to_c(half_life)));
    return {error, out};
}

inline Result<PointDamper> PointDamper::spring(Fixed half_life) {
    auto out = detail::Blank::make<PointDamper>();
    Error error(camrig_fixed_point_damper_spring(to_c(half_life), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> PointDamper::update(Vec3 goal, Fixed dt) {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_fixed_point_damper_update(c_pointer(this), to_c(goal), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline void PointDamper::cut() {
    camrig_fixed_point_damper_cut(c_pointer(this));
}

inline Result<void> PointDamper::warp(Vec3 shift) {
    return Error(camrig_fixed_point_damper_warp(c_pointer(this), to_c(shift)));
}

inline bool PointDamper::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_point_damper_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Rail> Rail::create(Maybe<RailSettings> settings) {
    auto out = detail::Blank::make<Rail>();
    Error error(camrig_fixed_rail_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Rail::update(Vec3 target, Fixed dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_rail_update(c_pointer(this), to_c(target), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Rail::set_points(Span<const RailPoint> points, bool closed) {
    return Error(camrig_fixed_rail_set_points(c_pointer(this), c_pointer(points.data()), points.size(), closed));
}

inline Result<void> Rail::set_distance(Fixed distance) {
    return Error(camrig_fixed_rail_set_distance(c_pointer(this), to_c(distance)));
}

inline Result<Vec3> Rail::point_at(Fixed distance) const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_fixed_rail_point_at(c_pointer(this), to_c(distance), c_pointer(&out)));
    return {error, out};
}

inline Fixed Rail::distance() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_rail_distance(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed Rail::length() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_rail_length(c_pointer(this), c_pointer(&out));
    return out;
}

inline RailSettings Rail::settings() const {
    auto out = detail::Blank::make<RailSettings>();
    camrig_fixed_rail_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Rail::set_settings(const RailSettings &settings) {
    return Error(camrig_fixed_rail_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Rail::cut() {
    camrig_fixed_rail_cut(c_pointer(this));
}

inline Result<void> Rail::warp(Vec3 shift) {
    return Error(camrig_fixed_rail_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> Rail::rebase(Vec3 shift) {
    return Error(camrig_fixed_rail_rebase(c_pointer(this), to_c(shift)));
}

inline bool Rail::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_rail_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<RailSettings> RailSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<RailSettings>();
    Error error(camrig_fixed_rail_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Rooms> Rooms::create(Maybe<RoomsSettings> settings) {
    auto out = detail::Blank::make<Rooms>();
    Error error(camrig_fixed_rooms_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Bounds> Rooms::update(Span<const Rect> level, Vec2 target, Fixed dt) {
    auto out = detail::Blank::make<Bounds>();
    Error error(camrig_fixed_rooms_update(c_pointer(this), c_pointer(level.data()), level.size(), to_c(target), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline std::optional<std::uint32_t> Rooms::room() const {
    auto out = detail::Blank::make<std::uint32_t>();
    bool found = false;
    camrig_fixed_rooms_room(c_pointer(this), c_pointer(&out), &found);
    return found ? std::optional<std::uint32_t>(out) : std::nullopt;
}

inline RoomsSettings Rooms::settings() const {
    auto out = detail::Blank::make<RoomsSettings>();
    camrig_fixed_rooms_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Rooms::set_settings(const RoomsSettings &settings) {
    return Error(camrig_fixed_rooms_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Rooms::cut() {
    camrig_fixed_rooms_cut(c_pointer(this));
}

inline Result<void> Rooms::rebase(Vec2 shift) {
    return Error(camrig_fixed_rooms_rebase(c_pointer(this), to_c(shift)));
}

inline bool Rooms::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_rooms_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Scene> Scene::create(Maybe<Space> space) {
    auto out = detail::Blank::make<Scene>();
    Error error(camrig_fixed_scene_init(c_pointer(&out), c_pointer(space.get())));
    return {error, out};
}

inline Result<std::uint32_t> Scene::add(Maybe<std::uint32_t> parent, Maybe<Transform> transform) {
    auto out = detail::Blank::make<std::uint32_t>();
    Error error(camrig_fixed_scene_add(c_pointer(this), c_pointer(parent.get()), c_pointer(transform.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Scene::remove(std::uint32_t node) {
    return Error(camrig_fixed_scene_remove(c_pointer(this), node));
}

inline Result<void> Scene::set_parent(std::uint32_t node, Maybe<std::uint32_t> parent) {
    return Error(camrig_fixed_scene_set_parent(c_pointer(this), node, c_pointer(parent.get())));
}

inline Result<void> Scene::set_transform(std::uint32_t node, const Transform &transform) {
    return Error(camrig_fixed_scene_set_transform(c_pointer(this), node, c_pointer(&transform)));
}

inline Result<void> Scene::set_active(std::uint32_t node, bool active) {
    return Error(camrig_fixed_scene_set_active(c_pointer(this), node, active));
}

inline Result<void> Scene::set_camera(std::uint32_t node, const Lens &lens) {
    return Error(camrig_fixed_scene_set_camera(c_pointer(this), node, c_pointer(&lens)));
}

inline Result<void> Scene::remove_camera(std::uint32_t node) {
    return Error(camrig_fixed_scene_remove_camera(c_pointer(this), node));
}

inline Result<void> Scene::set_enabled(std::uint32_t node, bool enabled) {
    return Error(camrig_fixed_scene_set_enabled(c_pointer(this), node, enabled));
}

inline Result<void> Scene::rebase(Vec3 shift) {
    return Error(camrig_fixed_scene_rebase(c_pointer(this), to_c(shift)));
}

inline Space Scene::space() const {
    auto out = detail::Blank::make<Space>();
    camrig_fixed_scene_space(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Transform> Scene::transform(std::uint32_t node) const {
    auto out = detail::Blank::make<Transform>();
    Error error(camrig_fixed_scene_transform(c_pointer(this), node, c_pointer(&out)));
    return {error, out};
}

inline std::optional<std::uint32_t> Scene::active_node() const {
    auto out = detail::Blank::make<std::uint32_t>();
    bool found = false;
    camrig_fixed_scene_active_node(c_pointer(this), c_pointer(&out), &found);
    return found ? std::optional<std::uint32_t>(out) : std::nullopt;
}

inline Result<std::optional<Camera>> Scene::active_camera() const {
    auto out = detail::Blank::make<Camera>();
    bool found = false;
    Error error(camrig_fixed_scene_active_camera(c_pointer(this), c_pointer(&out), &found));
    return {error, found ? std::optional<Camera>(out) : std::nullopt};
}

inline Result<Camera> Scene::camera(std::uint32_t node) const {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_scene_camera(c_pointer(this), node, c_pointer(&out)));
    return {error, out};
}

inline Result<Shake> Shake::create(Maybe<ShakeSettings> settings) {
    auto out = detail::Blank::make<Shake>();
    Error error(camrig_fixed_shake_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Shake::update(const Camera &camera, Fixed dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_shake_update(c_pointer(this), c_pointer(&camera), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<Camera2d> Shake::update_2d(const Camera2d &camera, Fixed dt) {
    auto out = detail::Blank::make<Camera2d>();
    Error error(camrig_fixed_shake_update_2d(c_pointer(this), c_pointer(&camera), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Shake::add_trauma(Fixed amount) {
    return Error(camrig_fixed_shake_add_trauma(c_pointer(this), to_c(amount)));
}

inline Result<void> Shake::add_impulse(const Impulse &impulse) {
    return Error(camrig_fixed_shake_add_impulse(c_pointer(this), c_pointer(&impulse)));
}

inline Fixed Shake::trauma() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_shake_trauma(c_pointer(this), c_pointer(&out));
    return out;
}

inline ShakeSettings Shake::settings() const {
    auto out = detail::Blank::make<ShakeSettings>();
    camrig_fixed_shake_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Shake::set_settings(const ShakeSettings &settings) {
    return Error(camrig_fixed_shake_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Shake::cut() {
    camrig_fixed_shake_cut(c_pointer(this));
}

inline Result<void> Shake::rebase(Vec3 shift) {
    return Error(camrig_fixed_shake_rebase(c_pointer(this), to_c(shift)));
}

inline bool Shake::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_shake_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<ShakeSettings> ShakeSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<ShakeSettings>();
    Error error(camrig_fixed_shake_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Shape> Shape::plane(Vec3 normal, Fixed distance) {
    auto out = detail::Blank::make<Shape>();
    Error error(camrig_fixed_shape_plane(to_c(normal), to_c(distance), c_pointer(&out)));
    return {error, out};
}

inline Result<Shape> Shape::sphere(Vec3 center, Fixed radius) {
    auto out = detail::Blank::make<Shape>();
    Error error(camrig_fixed_shape_sphere(to_c(center), to_c(radius), c_pointer(&out)));
    return {error, out};
}

inline Result<Shape> Shape::capsule(Vec3 start, Vec3 end, Fixed radius) {
    auto out = detail::Blank::make<Shape>();
    Error error(camrig_fixed_shape_capsule(to_c(start), to_c(end), to_c(radius), c_pointer(&out)));
    return {error, out};
}

inline Result<Shape> Shape::cuboid(Vec3 center, Vec3 half_extents, Quat rotation) {
    auto out = detail::Blank::make<Shape>();
    Error error(camrig_fixed_shape_cuboid(to_c(center), to_c(half_extents), to_c(rotation), c_pointer(&out)));
    return {error, out};
}

inline Result<SplitScreen> SplitScreen::create(Maybe<SplitScreenSettings> settings) {
    auto out = detail::Blank::make<SplitScreen>();
    Error error(camrig_fixed_split_screen_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<std::array<Camera2d, 2>> SplitScreen::update(Vec2 first, Vec2 second, Vec2 viewport, Fixed dt) {
    auto out = detail::Blank::make<std::array<Camera2d, 2>>();
    Error error(camrig_fixed_split_screen_update(c_pointer(this), to_c(first), to_c(second), to_c(viewport), to_c(dt), c_pointer(out.data())));
    return {error, out};
}

inline Divider SplitScreen::divider() const {
    auto out = detail::Blank::make<Divider>();
    camrig_fixed_split_screen_divider(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> SplitScreen::set_bounds(Maybe<Bounds> bounds) {
    return Error(camrig_fixed_split_screen_set_bounds(c_pointer(this), c_pointer(bounds.get())));
}

inline SplitScreenSettings SplitScreen::settings() const {
    auto out = detail::Blank::make<SplitScreenSettings>();
    camrig_fixed_split_screen_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> SplitScreen::set_settings(const SplitScreenSettings &settings) {
    return Error(camrig_fixed_split_screen_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void SplitScreen::cut() {
    camrig_fixed_split_screen_cut(c_pointer(this));
}

inline Result<void> SplitScreen::warp(Vec2 shift) {
    return Error(camrig_fixed_split_screen_warp(c_pointer(this), to_c(shift)));
}

inline Result<void> SplitScreen::rebase(Vec2 shift) {
    return Error(camrig_fixed_split_screen_rebase(c_pointer(this), to_c(shift)));
}

inline bool SplitScreen::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_split_screen_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<SpringArm> SpringArm::create(Fixed margin, Fixed probe_radius, Fixed half_life) {
    auto out = detail::Blank::make<SpringArm>();
    Error error(camrig_fixed_spring_arm_init(c_pointer(&out), to_c(margin), to_c(probe_radius), to_c(half_life)));
    return {error, out};
}

inline Result<ArmPose> SpringArm::update(Vec3 anchor, Vec3 pivot, Vec3 direction, Fixed length, Fixed dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<ArmPose>();
    Error error(camrig_fixed_spring_arm_update(c_pointer(this), to_c(anchor), to_c(pivot), to_c(direction), to_c(length), to_c(dt), &obstacles.c, c_pointer(&out)));
    return {error, out};
}

inline void SpringArm::cut() {
    camrig_fixed_spring_arm_cut(c_pointer(this));
}

inline bool SpringArm::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_spring_arm_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Tactics> Tactics::create(Maybe<TacticsSettings> settings) {
    auto out = detail::Blank::make<Tactics>();
    Error error(camrig_fixed_tactics_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Tactics::update(Fixed dt) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_tactics_update(c_pointer(this), to_c(dt), c_pointer(&out)));
    return {error, out};
}

inline Result<void> Tactics::pan(Fixed right, Fixed forward) {
    return Error(camrig_fixed_tactics_pan(c_pointer(this), to_c(right), to_c(forward)));
}

inline Result<void> Tactics::orbit(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_tactics_orbit(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline void Tactics::zoom(std::int32_t steps) {
    camrig_fixed_tactics_zoom(c_pointer(this), steps);
}

inline void Tactics::set_zoom_step(std::uint32_t step) {
    camrig_fixed_tactics_set_zoom_step(c_pointer(this), step);
}

inline Result<void> Tactics::set_pivot(Vec3 pivot) {
    return Error(camrig_fixed_tactics_set_pivot(c_pointer(this), to_c(pivot)));
}

inline Result<void> Tactics::set_angles(Fixed yaw, Fixed pitch) {
    return Error(camrig_fixed_tactics_set_angles(c_pointer(this), to_c(yaw), to_c(pitch)));
}

inline Result<void> Tactics::glide_to(Vec3 goal) {
    return Error(camrig_fixed_tactics_glide_to(c_pointer(this), to_c(goal)));
}

inline Result<void> Tactics::set_pitch_limit(Maybe<Fixed> limit) {
    return Error(camrig_fixed_tactics_set_pitch_limit(c_pointer(this), c_pointer(limit.get())));
}

inline Result<void> Tactics::align_yaw(Fixed yaw) {
    return Error(camrig_fixed_tactics_align_yaw(c_pointer(this), to_c(yaw)));
}

inline void Tactics::set_yaw_locked(bool locked) {
    camrig_fixed_tactics_set_yaw_locked(c_pointer(this), locked);
}

inline camrig::TacticsEvents Tactics::events() const {
    auto out = detail::Blank::make<camrig::TacticsEvents>();
    camrig_fixed_tactics_events(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec3 Tactics::pivot() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_fixed_tactics_pivot(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed Tactics::yaw() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_tactics_yaw(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed Tactics::pitch() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_tactics_pitch(c_pointer(this), c_pointer(&out));
    return out;
}

inline std::uint32_t Tactics::zoom_step() const {
    auto out = detail::Blank::make<std::uint32_t>();
    camrig_fixed_tactics_zoom_step(c_pointer(this), c_pointer(&out));
    return out;
}

inline Fixed Tactics::view_height() const {
    auto out = detail::Blank::make<Fixed>();
    camrig_fixed_tactics_view_height(c_pointer(this), c_pointer(&out));
    return out;
}

inline bool Tactics::is_gliding() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_tactics_is_gliding(c_pointer(this), c_pointer(&out));
    return out;
}

inline bool Tactics::is_aligned() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_tactics_is_aligned(c_pointer(this), c_pointer(&out));
    return out;
}

inline bool Tactics::is_yaw_locked() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_tactics_is_yaw_locked(c_pointer(this), c_pointer(&out));
    return out;
}

inline TacticsSettings Tactics::settings() const {
    auto out = detail::Blank::make<TacticsSettings>();
    camrig_fixed_tactics_settings(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Tactics::set_settings(const TacticsSettings &settings) {
    return Error(camrig_fixed_tactics_set_settings(c_pointer(this), c_pointer(&settings)));
}

inline void Tactics::cut() {
    camrig_fixed_tactics_cut(c_pointer(this));
}

inline Result<void> Tactics::warp(Vec3 shift) {
    return Error(camrig_fixed_tactics_warp(c_pointer(this), to_c(shift)));
}

inline bool Tactics::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_tactics_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Tactics::rebase(Vec3 shift) {
    return Error(camrig_fixed_tactics_rebase(c_pointer(this), to_c(shift)));
}

inline Result<TacticsSettings> TacticsSettings::for_space(Maybe<Space> given_space) {
    auto out = detail::Blank::make<TacticsSettings>();
    Error error(camrig_fixed_tactics_settings_for_space(c_pointer(given_space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<TargetSet> TargetSet::create(Fixed fade_seconds) {
    auto out = detail::Blank::make<TargetSet>();
    Error error(camrig_fixed_target_set_init(c_pointer(&out), to_c(fade_seconds)));
    return {error, out};
}

inline Result<void> TargetSet::add(std::uint64_t id, const Target &target) {
    return Error(camrig_fixed_target_set_add(c_pointer(this), id, c_pointer(&target)));
}

inline Result<void> TargetSet::move_to(std::uint64_t id, Vec2 position) {
    return Error(camrig_fixed_target_set_move_to(c_pointer(this), id, to_c(position)));
}

inline Result<void> TargetSet::set(std::uint64_t id, const Target &target) {
    return Error(camrig_fixed_target_set_set(c_pointer(this), id, c_pointer(&target)));
}

inline Result<void> TargetSet::remove(std::uint64_t id) {
    return Error(camrig_fixed_target_set_remove(c_pointer(this), id));
}

inline Result<void> TargetSet::advance(Fixed dt) {
    return Error(camrig_fixed_target_set_advance(c_pointer(this), to_c(dt)));
}

inline Result<void> TargetSet::rebase(Vec2 shift) {
    return Error(camrig_fixed_target_set_rebase(c_pointer(this), to_c(shift)));
}

inline bool TargetSet::contains(std::uint64_t id) const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_target_set_contains(c_pointer(this), id, c_pointer(&out));
    return out;
}

inline Span<const Target> TargetSet::targets() const {
    const Target::C *first = nullptr;
    std::size_t count = 0;
    camrig_fixed_target_set_targets(c_pointer(this), &first, &count);
    return Span<const Target>(reinterpret_cast<const Target *>(first), count);
}

inline Result<Temporal> Temporal::create(Maybe<std::uint32_t> samples) {
    auto out = detail::Blank::make<Temporal>();
    Error error(camrig_fixed_temporal_init(c_pointer(&out), c_pointer(samples.get())));
    return {error, out};
}

inline TemporalFrame Temporal::update(const View &view) {
    auto out = detail::Blank::make<TemporalFrame>();
    camrig_fixed_temporal_update(c_pointer(this), c_pointer(&view), c_pointer(&out));
    return out;
}

inline void Temporal::cut() {
    camrig_fixed_temporal_cut(c_pointer(this));
}

inline Result<void> Temporal::rebase(Vec3 shift) {
    return Error(camrig_fixed_temporal_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Transform> Transform::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<Transform>();
    Error error(camrig_fixed_transform_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<Turn> Turn::for_space(Maybe<Space> space) {
    auto out = detail::Blank::make<Turn>();
    Error error(camrig_fixed_turn_for_space(c_pointer(space.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<camrig::Cascades> View::cascades(Vec3 light_direction, Maybe<CascadeSettings> settings) const {
    auto out = detail::Blank::make<camrig::Cascades>();
    Error error(camrig_fixed_view_cascades(c_pointer(this), to_c(light_direction), c_pointer(settings.get()), c_pointer(&out)));
    return {error, out};
}

inline Frustum View::frustum() const {
    auto out = detail::Blank::make<Frustum>();
    camrig_fixed_view_frustum(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<Frustum> View::cascade_frustum(const camrig::Cascades &cascades, std::uint32_t index) const {
    auto out = detail::Blank::make<Frustum>();
    Error error(camrig_fixed_view_cascade_frustum(c_pointer(this), c_pointer(&cascades), index, c_pointer(&out)));
    return {error, out};
}

inline std::array<Vec3, 8> View::frustum_corners() const {
    auto out = detail::Blank::make<std::array<Vec3, 8>>();
    camrig_fixed_view_frustum_corners(c_pointer(this), c_pointer(out.data()));
    return out;
}

inline Result<std::optional<Vec3>> View::pick_ground(Fixed x, Fixed y, Fixed height) const {
    auto out = detail::Blank::make<Vec3>();
    bool found = false;
    Error error(camrig_fixed_view_pick_ground(c_pointer(this), to_c(x), to_c(y), to_c(height), c_pointer(&out), &found));
    return {error, found ? std::optional<Vec3>(out) : std::nullopt};
}

inline Result<std::optional<camrig::Cell>> View::pick_cell(Fixed x, Fixed y, Fixed cell_size, Fixed height) const {
    auto out = detail::Blank::make<camrig::Cell>();
    bool found = false;
    Error error(camrig_fixed_view_pick_cell(c_pointer(this), to_c(x), to_c(y), to_c(cell_size), to_c(height), c_pointer(&out), &found));
    return {error, found ? std::optional<camrig::Cell>(out) : std::nullopt};
}

inline camrig::Mat4 View::view_projection() const {
    auto out = detail::Blank::make<camrig::Mat4>();
    camrig_fixed_view_view_projection(c_pointer(this), c_pointer(&out));
    return out;
}

inline camrig::Mat4 View::inverse_view_projection() const {
    auto out = detail::Blank::make<camrig::Mat4>();
    camrig_fixed_view_inverse_view_projection(c_pointer(this), c_pointer(&out));
    return out;
}

inline camrig::Matrices View::matrices() const {
    auto out = detail::Blank::make<camrig::Matrices>();
    camrig_fixed_view_matrices(c_pointer(this), c_pointer(&out));
    return out;
}

inline camrig::Mat4 View::view_matrix() const {
    auto out = detail::Blank::make<camrig::Mat4>();
    camrig_fixed_view_view_matrix(c_pointer(this), c_pointer(&out));
    return out;
}

inline camrig::Mat4 View::projection_matrix() const {
    auto out = detail::Blank::make<camrig::Mat4>();
    camrig_fixed_view_projection_matrix(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<float> View::distance_at_depth(float depth) const {
    auto out = detail::Blank::make<float>();
    Error error(camrig_fixed_view_distance_at_depth(c_pointer(this), depth, c_pointer(&out)));
    return {error, out};
}

inline Result<std::optional<Vec2>> View::project(Vec3 point) const {
    auto out = detail::Blank::make<Vec2>();
    bool found = false;
    Error error(camrig_fixed_view_project(c_pointer(this), to_c(point), c_pointer(&out), &found));
    return {error, found ? std::optional<Vec2>(out) : std::nullopt};
}

inline Result<Ray> View::ray(Fixed x, Fixed y) const {
    auto out = detail::Blank::make<Ray>();
    Error error(camrig_fixed_view_ray(c_pointer(this), to_c(x), to_c(y), c_pointer(&out)));
    return {error, out};
}

inline Result<Vec3> View::unproject(Fixed x, Fixed y, Fixed distance) const {
    auto out = detail::Blank::make<Vec3>();
    Error error(camrig_fixed_view_unproject(c_pointer(this), to_c(x), to_c(y), to_c(distance), c_pointer(&out)));
    return {error, out};
}

inline camrig::Uniform View::uniform() const {
    auto out = detail::Blank::make<camrig::Uniform>();
    camrig_fixed_view_uniform(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<camrig::Uniform> View::uniform_with(Maybe<camrig::Cascades> cascades, Maybe<Shading> shading) const {
    auto out = detail::Blank::make<camrig::Uniform>();
    Error error(camrig_fixed_view_uniform_with(c_pointer(this), c_pointer(cascades.get()), c_pointer(shading.get()), c_pointer(&out)));
    return {error, out};
}

inline Result<void> View::set_camera(const Camera &camera) {
    return Error(camrig_fixed_view_set_camera(c_pointer(this), c_pointer(&camera)));
}

inline Result<View> View::jittered(Vec2 jitter) const {
    auto out = detail::Blank::make<View>();
    Error error(camrig_fixed_view_jittered(c_pointer(this), to_c(jitter), c_pointer(&out)));
    return {error, out};
}

inline Vec3 View::eye() const {
    auto out = detail::Blank::make<Vec3>();
    camrig_fixed_view_eye(c_pointer(this), c_pointer(&out));
    return out;
}

inline Space View::space() const {
    auto out = detail::Blank::make<Space>();
    camrig_fixed_view_space(c_pointer(this), c_pointer(&out));
    return out;
}

inline Lens View::lens() const {
    auto out = detail::Blank::make<Lens>();
    camrig_fixed_view_lens(c_pointer(this), c_pointer(&out));
    return out;
}

inline Vec2 View::size() const {
    auto out = detail::Blank::make<Vec2>();
    camrig_fixed_view_size(c_pointer(this), c_pointer(&out));
    return out;
}

inline ViewOptions View::options() const {
    auto out = detail::Blank::make<ViewOptions>();
    camrig_fixed_view_options(c_pointer(this), c_pointer(&out));
    return out;
}

inline YawRule YawRule::create() {
    auto out = detail::Blank::make<YawRule>();
    camrig_fixed_yaw_rule_init(c_pointer(&out));
    return out;
}

inline Result<void> YawRule::apply(const Turn &turn, Tactics &tactics) {
    return Error(camrig_fixed_yaw_rule_apply(c_pointer(this), c_pointer(&turn), c_pointer(&tactics)));
}

/// The half-life in seconds of a gap that shrinks by `exp(-rate * seconds)`.
/// `rate` must be finite and above 0.
/// Errors: OUT_OF_RANGE.
inline Result<Fixed> half_life_from_rate(Fixed rate) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_half_life_from_rate(to_c(rate), c_pointer(&out)));
    return {error, out};
}

/// The half-life in seconds of a `lerp` that closes `fraction` of a gap every `dt` seconds.
/// `fraction` must be above 0, at most 1.
/// `dt` must be finite and not negative.
/// Errors: OUT_OF_RANGE.
inline Result<Fixed> half_life_from_fraction(Fixed fraction, Fixed dt) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_half_life_from_fraction(to_c(fraction), to_c(dt), c_pointer(&out)));
    return {error, out};
}

/// The nearest yaw that suits diagonal sprites: 45 + 90n degrees, or 15 to either side of that.
///
/// It is never more than 30 away. Ties go to the even n, and to the diagonal itself.
/// `yaw` must be finite.
/// Errors: OUT_OF_RANGE.
inline Result<Fixed> nearest_readable_yaw(Fixed yaw) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_nearest_readable_yaw(to_c(yaw), c_pointer(&out)));
    return {error, out};
}

/// The drawing for a character that faces `facing_yaw` under a camera at `camera_yaw`.
///
/// Both are degrees with positive to the left, so equal yaws face away from the viewer.
/// `facing_yaw` must be finite.
/// `camera_yaw` must be finite.
/// Errors: OUT_OF_RANGE.
inline Result<camrig::SpriteFacing> sprite_facing(Fixed facing_yaw, Fixed camera_yaw) {
    CamrigSpriteFacing out{};
    Error error(camrig_fixed_sprite_facing(to_c(facing_yaw), to_c(camera_yaw), &out));
    return {error, static_cast<camrig::SpriteFacing>(out)};
}

/// The factor by which to heighten an upright sprite so that this pitch does not squash it.
/// `pitch` must be within 89 degrees of level.
/// Errors: OUT_OF_RANGE.
inline Result<Fixed> sprite_stretch(Fixed pitch) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_sprite_stretch(to_c(pitch), c_pointer(&out)));
    return {error, out};
}

/// The screen pixels that one texel covers, in a view of this height in world units and in pixels.
/// `view_height` must be finite and above 0.
/// `viewport_height` must be finite and above 0.
/// `texels_per_unit` must be finite and above 0.
/// Errors: OUT_OF_RANGE.
inline Result<Fixed> pixels_per_texel(Fixed view_height, Fixed viewport_height, Fixed texels_per_unit) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_pixels_per_texel(to_c(view_height), to_c(viewport_height), to_c(texels_per_unit), c_pointer(&out)));
    return {error, out};
}

/// The view height at which a texel covers `magnification` pixels, or 1/n of one for -n.
/// `magnification` must be 1 to 1024, or -1 to -1024.
/// `viewport_height` must be finite and above 0.
/// `texels_per_unit` must be finite and above 0.
/// Errors: OUT_OF_RANGE.
inline Result<Fixed> crisp_view_height(std::int32_t magnification, Fixed viewport_height, Fixed texels_per_unit) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_crisp_view_height(magnification, to_c(viewport_height), to_c(texels_per_unit), c_pointer(&out)));
    return {error, out};
}

/// The nearest view height at which pixels per texel is a whole number or the reciprocal of one.
/// `view_height` must be finite and above 0.
/// `viewport_height` must be finite and above 0.
/// `texels_per_unit` must be finite and above 0.
/// Errors: OUT_OF_RANGE.
inline Result<Fixed> nearest_crisp_view_height(Fixed view_height, Fixed viewport_height, Fixed texels_per_unit) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_nearest_crisp_view_height(to_c(view_height), to_c(viewport_height), to_c(texels_per_unit), c_pointer(&out)));
    return {error, out};
}

/// How far along a move is after the share `t` of its time. `t` is held to 0..1.
/// `t` must be finite.
/// Errors: OUT_OF_RANGE.
inline Result<Fixed> ease(Fixed t, camrig::Easing easing) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_ease(to_c(t), static_cast<CamrigEasing>(easing), c_pointer(&out)));
    return {error, out};
}

/// The scale and translation that centre `content` in `view`.
/// `content` is too small or too far out: its transform overflows.
/// `content` must be finite and have an area.
/// `view` must have an area.
/// `view` must be finite.
/// Errors: EMPTY_VIEWPORT, OUT_OF_RANGE.
inline Result<Fit> fit_rect(Rect content, Rect view, camrig::FitMode mode) {
    auto out = detail::Blank::make<Fit>();
    Error error(camrig_fixed_fit_rect(to_c(content), to_c(view), static_cast<CamrigFitMode>(mode), c_pointer(&out)));
    return {error, out};
}

/// The part of a window for `player`, counted from 0, of one to four `players`.
///
/// Of three, the first has a whole half. Parts meet on whole pixels, with no gap or overlap.
/// `window` must be finite, with no negative size.
/// `players` must be from 1 to 4.
/// `player` must be less than players.
/// Errors: OUT_OF_RANGE.
inline Result<Rect> split_viewport(Rect window, std::uint32_t players, std::uint32_t player, camrig::SplitLayout layout) {
    auto out = detail::Blank::make<Rect>();
    Error error(camrig_fixed_split_viewport(to_c(window), players, player, static_cast<CamrigSplitLayout>(layout), c_pointer(&out)));
    return {error, out};
}

} // namespace fixed
} // namespace camrig

/// Calls `X(FollowSettings)` and so on for each struct that has presets.
#define CAMRIG_FOR_EACH_RIG_SETTINGS(X) \
    X(AimSettings) \
    X(CameraRectSettings) \
    X(ConfinerSettings) \
    X(DirectorSettings) \
    X(FirstPersonSettings) \
    X(Follow2dSettings) \
    X(FollowSettings) \
    X(GroupSettings) \
    X(LensMotionSettings) \
    X(LockOnSettings) \
    X(MapSettings) \
    X(MultiTargetSettings) \
    X(OrbitSettings) \
    X(PixelSnapSettings) \
    X(RailSettings) \
    X(RoomsSettings) \
    X(ShakeSettings) \
    X(SplitScreenSettings) \
    X(TacticsSettings)

#endif
