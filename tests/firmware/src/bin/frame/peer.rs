//! The same frame by hand on glam and micromath, with its lens cached and no validation.

use core::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::{Mat3, Mat4, Quat, Vec2, Vec3, vec2, vec3};
use micromath::F32Ext;

use crate::{Input, SCREEN, inputs};

pub struct Peer {
    yaw: f32,
    pitch: f32,
    smoothed: Vec3,
    focal_pixels: f32,
    projection: Mat4,
    inverse_projection: Mat4,
}

impl Peer {
    pub fn new() -> Self {
        let (fov, [width, height]) = (60f32.to_radians(), SCREEN.map(|pixels| pixels as f32));
        let projection =
            glam::camera::rh::proj::directx::perspective(fov, width / height, 0.1, 1000.0);
        Self {
            yaw: 0.0,
            pitch: 0.0,
            smoothed: inputs()[0].target.into(),
            focal_pixels: height / 2.0 / F32Ext::tan(fov / 2.0),
            projection,
            inverse_projection: projection.inverse(),
        }
    }

    /// The rotation, and the point above the smoothed target that the arm hangs from.
    #[inline(always)]
    fn advance(&mut self, input: &Input<f32>) -> (Quat, Vec3) {
        const RADIANS_PER_PIXEL: f32 = 0.5f32.to_radians();
        self.yaw -= input.mouse[0] * RADIANS_PER_PIXEL;
        self.pitch = (self.pitch - input.mouse[1] * RADIANS_PER_PIXEL).clamp(-FRAC_PI_2, FRAC_PI_4);
        let target = Vec3::from(input.target);
        self.smoothed = target + (self.smoothed - target) * F32Ext::exp(-6.0 * input.dt);

        let (yaw_sin, yaw_cos) = F32Ext::sin_cos(self.yaw * 0.5);
        let (pitch_sin, pitch_cos) = F32Ext::sin_cos(self.pitch * 0.5);
        let rotation = Quat::from_xyzw(0.0, yaw_sin, 0.0, yaw_cos)
            * Quat::from_xyzw(pitch_sin, 0.0, 0.0, pitch_cos);
        (rotation, self.smoothed + vec3(0.0, 1.6, 0.0))
    }

    #[inline(never)]
    pub fn project(&mut self, input: &Input<f32>) -> (Vec3, Quat, Option<Vec2>) {
        let (rotation, head) = self.advance(input);
        let eye = head + rotation * vec3(0.5, 0.0, 4.8);
        let local = rotation.conjugate() * (Vec3::from(input.target) - eye);
        let middle = vec2(SCREEN[0] as f32, SCREEN[1] as f32) * 0.5;
        let pixel = (local.z < 0.0)
            .then(|| middle + vec2(-local.x, local.y) * (self.focal_pixels / local.z));
        (eye, rotation, pixel)
    }

    #[inline(never)]
    pub fn matrices(&mut self, input: &Input<f32>) -> (Mat4, Mat4) {
        let (rotation, head) = self.advance(input);
        let axes = Mat3::from_quat(rotation);
        let eye = head + axes.x_axis * 0.5 + axes.z_axis * 4.8;
        let view = Mat4::from_mat3_translation(axes.transpose(), -(axes.transpose() * eye));
        (self.projection * view, Mat4::from_mat3_translation(axes, eye) * self.inverse_projection)
    }
}
