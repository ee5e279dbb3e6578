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
#include <iterator>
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

/// Whether the world's axes follow the right-hand rule.
enum class Handedness : std::uint32_t {
    /// With Y up, right is +X and forward is -Z. With Z up, right is +X and forward is +Y.
    right = CAMRIG_HANDEDNESS_RIGHT,
    /// With Y up, right is +X and forward is +Z. With Z up, right is +Y and forward is +X.
    left = CAMRIG_HANDEDNESS_LEFT,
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
struct Angles;
struct Vec3;
struct ArmPose;
struct BoundingBox;
struct BoundingSphere;
struct Quat;
struct Vec2;
struct Optional;
struct Lens;
struct Space;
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
struct Damper;
struct Rect;
struct Fit;
struct Follow;
struct LookSettings;
struct FollowSettings;
struct Frustum;
struct GlideRule;
struct List;
struct Matrices;
struct MultiTarget;
struct MultiTargetSettings;
struct Orbit;
struct OrbitSettings;
struct PitchRule;
struct PointDamper;
struct Ray;
struct Scene;
struct Shading;
struct Shape;
struct SpringArm;
struct Sweep;
struct Tactics;
struct TacticsEvents;
struct TacticsSettings;
struct Target;
struct TargetSet;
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
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);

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

/// The rigs' smoothing, for a number of your own.
struct Damper {
    using C = CamrigDamper;

    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<Damper> create(float half_life);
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
    /// The camera after `dt` more seconds of following `target`, the character's feet.
    ///
    /// `obstacles` must leave out the followed body, since the first sweep starts at its chest.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, OUT_OF_RANGE.
    Result<Camera> update(Vec3 target, float dt, const Obstacles &obstacles = {});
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
    /// The world yaw in degrees, above -180 and up to 180. Positive is left.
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
    explicit Follow(detail::Blank) {}
    CamrigFollow state{};
};
static_assert(detail::is_twin<Follow>);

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
    /// Whether pushing the stick right turns left.
    /// Default: false.
    bool invert_stick_x;
    /// Whether pushing the stick up looks down.
    /// Default: false.
    bool invert_stick_y;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -90.0. Range: -90 to 90.
    float min_pitch;
    /// The highest pitch: how far the camera may look up.
    /// Unit: degrees. Default: 45.0. Range: -90 to 90.
    float max_pitch;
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
static_assert(offsetof(LookSettings, invert_stick_x) == offsetof(CamrigLookSettings, invert_stick_x));
static_assert(offsetof(LookSettings, invert_stick_y) == offsetof(CamrigLookSettings, invert_stick_y));
static_assert(offsetof(LookSettings, min_pitch) == offsetof(CamrigLookSettings, min_pitch));
static_assert(offsetof(LookSettings, max_pitch) == offsetof(CamrigLookSettings, max_pitch));
static_assert(offsetof(LookSettings, turn_half_life) == offsetof(CamrigLookSettings, turn_half_life));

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
    /// How the player turns the camera.
    LookSettings look;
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
static_assert(offsetof(FollowSettings, chest_height) == offsetof(CamrigFollowSettings, chest_height));
static_assert(offsetof(FollowSettings, margin) == offsetof(CamrigFollowSettings, margin));
static_assert(offsetof(FollowSettings, probe_radius) == offsetof(CamrigFollowSettings, probe_radius));
static_assert(offsetof(FollowSettings, recovery_half_life) == offsetof(CamrigFollowSettings, recovery_half_life));
static_assert(offsetof(FollowSettings, look) == offsetof(CamrigFollowSettings, look));
static_assert(offsetof(FollowSettings, lens) == offsetof(CamrigFollowSettings, lens));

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
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);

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

/// The rigs' smoothing, for a point of your own.
struct PointDamper {
    using C = CamrigPointDamper;

    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<PointDamper> create(float half_life);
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

inline Result<Angles> Space::angles_toward(Vec3 direction) const {
    auto out = detail::Blank::make<Angles>();
    Error error(camrig_space_angles_toward(c_pointer(this), to_c(direction), c_pointer(&out)));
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

inline bool CameraRect::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_camera_rect_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> CameraRect::rebase(Vec2 shift) {
    return Error(camrig_camera_rect_rebase(c_pointer(this), to_c(shift)));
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

inline Result<Damper> Damper::create(float half_life) {
    auto out = detail::Blank::make<Damper>();
    Error error(camrig_damper_init(c_pointer(&out), half_life));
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

inline Result<Follow> Follow::create(Maybe<FollowSettings> settings) {
    auto out = detail::Blank::make<Follow>();
    Error error(camrig_follow_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Follow::update(Vec3 target, float dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_follow_update(c_pointer(this), to_c(target), dt, &obstacles.c, c_pointer(&out)));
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

inline bool MultiTarget::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_multi_target_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> MultiTarget::rebase(Vec2 shift) {
    return Error(camrig_multi_target_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Orbit> Orbit::create(Maybe<OrbitSettings> settings) {
    auto out = detail::Blank::make<Orbit>();
    Error error(camrig_orbit_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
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

inline bool Orbit::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_orbit_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Orbit::rebase(Vec3 shift) {
    return Error(camrig_orbit_rebase(c_pointer(this), to_c(shift)));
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

inline Result<PointDamper> PointDamper::create(float half_life) {
    auto out = detail::Blank::make<PointDamper>();
    Error error(camrig_point_damper_init(c_pointer(&out), half_life));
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

/// How far along a move is after the share `t` of its time. `t` is held to 0..1.
/// `t` must be finite.
/// Errors: OUT_OF_RANGE.
inline Result<float> ease(float t, Easing easing) {
    auto out = detail::Blank::make<float>();
    Error error(camrig_ease(t, static_cast<CamrigEasing>(easing), c_pointer(&out)));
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

struct Angles;
struct Vec3;
struct ArmPose;
struct BoundingBox;
struct BoundingSphere;
struct Quat;
struct Vec2;
struct Optional;
struct Lens;
struct Space;
struct Camera;
struct Scale;
struct Camera2d;
struct CameraRect;
struct CameraRectSettings;
struct Canvas;
struct CascadeSettings;
struct Damper;
struct Rect;
struct Fit;
struct Follow;
struct LookSettings;
struct FollowSettings;
struct Frustum;
struct GlideRule;
struct List;
struct MultiTarget;
struct MultiTargetSettings;
struct Orbit;
struct OrbitSettings;
struct PitchRule;
struct PointDamper;
struct Ray;
struct Scene;
struct Shading;
struct Shape;
struct SpringArm;
struct Sweep;
struct Tactics;
struct TacticsSettings;
struct Target;
struct TargetSet;
struct Transform;
struct Turn;
struct View;
struct ViewOptions;
struct YawRule;

/// A host's answer to a sweep.
using Hit = BasicHit<Fixed>;
/// What a camera must stay out of: shapes, a callable that answers a sweep, or both.
using Obstacles = BasicObstacles<CamrigFixedObstacles, Shape, Sweep, Hit>;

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
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);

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

/// The rigs' smoothing, for a number of your own.
struct Damper {
    using C = CamrigFixedDamper;

    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<Damper> create(Fixed half_life);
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
    /// The camera after `dt` more seconds of following `target`, the character's feet.
    ///
    /// `obstacles` must leave out the followed body, since the first sweep starts at its chest.
    /// `target` must be finite.
    /// `dt` must be finite and not negative.
    /// `obstacles` must answer clear, inside, or a finite distance that is not negative.
    /// Errors: BAD_SWEEP, OUT_OF_RANGE.
    Result<Camera> update(Vec3 target, Fixed dt, const Obstacles &obstacles = {});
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
    /// The world yaw in degrees, above -180 and up to 180. Positive is left.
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
    explicit Follow(detail::Blank) {}
    CamrigFixedFollow state{};
};
static_assert(detail::is_twin<Follow>);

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
    /// Whether pushing the stick right turns left.
    /// Default: false.
    bool invert_stick_x;
    /// Whether pushing the stick up looks down.
    /// Default: false.
    bool invert_stick_y;
    /// The lowest pitch: how far the camera may look down.
    /// Unit: degrees. Default: -90.0. Range: -90 to 90.
    Fixed min_pitch;
    /// The highest pitch: how far the camera may look up.
    /// Unit: degrees. Default: 45.0. Range: -90 to 90.
    Fixed max_pitch;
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
static_assert(offsetof(LookSettings, invert_stick_x) == offsetof(CamrigFixedLookSettings, invert_stick_x));
static_assert(offsetof(LookSettings, invert_stick_y) == offsetof(CamrigFixedLookSettings, invert_stick_y));
static_assert(offsetof(LookSettings, min_pitch) == offsetof(CamrigFixedLookSettings, min_pitch));
static_assert(offsetof(LookSettings, max_pitch) == offsetof(CamrigFixedLookSettings, max_pitch));
static_assert(offsetof(LookSettings, turn_half_life) == offsetof(CamrigFixedLookSettings, turn_half_life));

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
    /// How the player turns the camera.
    LookSettings look;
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
static_assert(offsetof(FollowSettings, chest_height) == offsetof(CamrigFixedFollowSettings, chest_height));
static_assert(offsetof(FollowSettings, margin) == offsetof(CamrigFixedFollowSettings, margin));
static_assert(offsetof(FollowSettings, probe_radius) == offsetof(CamrigFixedFollowSettings, probe_radius));
static_assert(offsetof(FollowSettings, recovery_half_life) == offsetof(CamrigFixedFollowSettings, recovery_half_life));
static_assert(offsetof(FollowSettings, look) == offsetof(CamrigFixedFollowSettings, look));
static_assert(offsetof(FollowSettings, lens) == offsetof(CamrigFixedFollowSettings, lens));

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
    /// Whether more updates with the same input would give the same camera.
    bool is_settled() const;
    /// Follows a move of the world's origin that added `shift` to every position.
    /// `shift` must be finite and keep every position in range.
    /// Errors: OUT_OF_RANGE.
    Result<void> rebase(Vec2 shift);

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

/// The rigs' smoothing, for a point of your own.
struct PointDamper {
    using C = CamrigFixedPointDamper;

    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    /// `half_life` must be finite, at least 0, at most 100.
    /// Errors: OUT_OF_RANGE.
    static Result<PointDamper> create(Fixed half_life);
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

inline Result<Angles> Space::angles_toward(Vec3 direction) const {
    auto out = detail::Blank::make<Angles>();
    Error error(camrig_fixed_space_angles_toward(c_pointer(this), to_c(direction), c_pointer(&out)));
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

inline bool CameraRect::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_camera_rect_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> CameraRect::rebase(Vec2 shift) {
    return Error(camrig_fixed_camera_rect_rebase(c_pointer(this), to_c(shift)));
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

inline Result<Damper> Damper::create(Fixed half_life) {
    auto out = detail::Blank::make<Damper>();
    Error error(camrig_fixed_damper_init(c_pointer(&out), to_c(half_life)));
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

inline Result<Follow> Follow::create(Maybe<FollowSettings> settings) {
    auto out = detail::Blank::make<Follow>();
    Error error(camrig_fixed_follow_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
}

inline Result<Camera> Follow::update(Vec3 target, Fixed dt, const Obstacles &obstacles) {
    auto out = detail::Blank::make<Camera>();
    Error error(camrig_fixed_follow_update(c_pointer(this), to_c(target), to_c(dt), &obstacles.c, c_pointer(&out)));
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

inline bool MultiTarget::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_multi_target_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> MultiTarget::rebase(Vec2 shift) {
    return Error(camrig_fixed_multi_target_rebase(c_pointer(this), to_c(shift)));
}

inline Result<Orbit> Orbit::create(Maybe<OrbitSettings> settings) {
    auto out = detail::Blank::make<Orbit>();
    Error error(camrig_fixed_orbit_init(c_pointer(&out), c_pointer(settings.get())));
    return {error, out};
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

inline bool Orbit::is_settled() const {
    auto out = detail::Blank::make<bool>();
    camrig_fixed_orbit_is_settled(c_pointer(this), c_pointer(&out));
    return out;
}

inline Result<void> Orbit::rebase(Vec3 shift) {
    return Error(camrig_fixed_orbit_rebase(c_pointer(this), to_c(shift)));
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

inline Result<PointDamper> PointDamper::create(Fixed half_life) {
    auto out = detail::Blank::make<PointDamper>();
    Error error(camrig_fixed_point_damper_init(c_pointer(&out), to_c(half_life)));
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

/// How far along a move is after the share `t` of its time. `t` is held to 0..1.
/// `t` must be finite.
/// Errors: OUT_OF_RANGE.
inline Result<Fixed> ease(Fixed t, camrig::Easing easing) {
    auto out = detail::Blank::make<Fixed>();
    Error error(camrig_fixed_ease(to_c(t), static_cast<CamrigEasing>(easing), c_pointer(&out)));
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

} // namespace fixed
} // namespace camrig

/// Calls `X(FollowSettings)` and so on for each struct that has presets.
#define CAMRIG_FOR_EACH_RIG_SETTINGS(X) \
    X(CameraRectSettings) \
    X(FollowSettings) \
    X(MultiTargetSettings) \
    X(OrbitSettings) \
    X(TacticsSettings)

#endif
