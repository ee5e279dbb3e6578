//! The few facts about the core that its source does not say.

/// The bytes that C sets aside for each type with private state. The ABI checks at compile time
/// that they are enough. Leave some to spare: a change breaks binary compatibility.
pub const OBJECT_BYTES: &[(&str, usize)] = &[
    ("Aim", 320),
    ("CameraRect", 160),
    ("Canvas", 64),
    ("Confiner", 160),
    ("Damper", 32),
    ("Director", 1280),
    ("FirstPerson", 448),
    ("Follow", 704),
    ("Follow2d", 512),
    ("Frustum", 128),
    ("GlideRule", 48),
    ("Group", 256),
    ("Interpolator", 256),
    ("LensMotion", 64),
    ("LockOn", 448),
    ("Map", 224),
    ("MultiTarget", 192),
    ("Orbit", 352),
    ("PitchRule", 16),
    ("PixelSnap", 128),
    ("PointDamper", 64),
    ("Rail", 4096),
    ("Rooms", 96),
    ("Scene", 28672),
    ("Shake", 768),
    ("Shape", 96),
    ("SplitScreen", 160),
    ("SpringArm", 80),
    ("Tactics", 384),
    ("TargetSet", 1280),
    ("Temporal", 320),
    ("View", 320),
    ("YawRule", 24),
];

/// Plain structs whose methods are bound. Those of the rest, such as vector maths, are left to
/// each language's own libraries.
pub const RECORDS: &[&str] = &["Bounds", "Camera", "Camera2d"];

/// Types that each language expresses in its own way.
pub const RUST_ONLY: &[&str] =
    &["Cause", "Entry", "Fixed", "Hit", "NoObstacles", "SettingInfo", "Slot", "Unit"];

/// Methods that take a Rust closure, or a capacity in their type.
pub const RUST_ONLY_METHODS: &[&str] = &["project_each", "with_pool"];

/// Settings structs that describe an input, so that leaving one out is a mistake.
pub const INPUTS: &[&str] = &["Impulse", "Target", "Turn"];

/// Methods of one point that take a whole array of points in Python.
pub const BATCHED: &[(&str, &str)] =
    &[("View", "project"), ("Canvas", "to_screen"), ("Canvas", "to_world")];

/// Plain structs whose Python objects are filled in again, by hand-written code.
pub const RECYCLED: &[&str] = &["Matrices"];
