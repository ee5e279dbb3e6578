//! Debug lines, and the gizmo that shows a camera.

use glam::Vec3;

/// An unlit line with the same width at any distance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// One end, in the world.
    pub start: Vec3,
    /// The other end.
    pub end: Vec3,
    /// The colour and opacity. Tone mapping and fog leave it alone.
    pub color: [f32; 4],
    /// The width in pixels.
    pub width: f32,
    /// Whether it shows through what stands in front of it.
    pub on_top: bool,
}

impl Line {
    /// A line 2 pixels wide that objects can hide.
    pub const fn new(start: Vec3, end: Vec3, color: [f32; 4]) -> Self {
        Self { start, end, color, width: 2.0, on_top: false }
    }

    /// The twelve edges of what `view` sees. For a short gizmo, give its lens a close far plane.
    pub fn frustum(view: &camrig::View, color: [f32; 4]) -> [Self; 12] {
        let corners = view.frustum_corners().map(|corner| Vec3::from(corner.to_array()));
        std::array::from_fn(|edge| {
            let (corner, next) = (edge % 4, (edge + 1) % 4);
            let (start, end) =
                [(corner, next), (corner + 4, next + 4), (corner, corner + 4)][edge / 4];
            Self::new(corners[start], corners[end], color)
        })
    }
}
