//! The follow frame on dolly and glam.

use dolly::prelude::*;
use glam::{Affine3A, Mat4, Vec3, vec3};

use crate::Input;

pub fn follow() -> impl FnMut(&Input) -> (Mat4, Mat4) {
    // dolly's rate is 8 over its smoothness. A sideways offset is the same at any pitch.
    let mut rig: CameraRig = CameraRig::builder()
        .with(Position::new(Vec3::ZERO))
        .with(Smooth::new_position(8.0 / 6.0))
        .with(YawPitch::new())
        .with(Arm::new(vec3(0.5, 0.0, 4.8)))
        .build();
    let projection =
        glam::camera::rh::proj::directx::perspective(60f32.to_radians(), 16.0 / 9.0, 0.1, 1000.0);
    let inverse_projection = projection.inverse();
    move |input| {
        let angles = rig.driver_mut::<YawPitch>();
        angles.rotate_yaw_pitch(-0.5 * input.mouse[0], -0.5 * input.mouse[1]);
        angles.pitch_degrees = angles.pitch_degrees.min(45.0);
        rig.driver_mut::<Position>().position =
            (Vec3::from(input.target) + vec3(0.0, 1.6, 0.0)).into();
        let pose = rig.update(input.dt);

        let world = Affine3A::from_rotation_translation(pose.rotation.into(), pose.position.into());
        let matrix3 = world.matrix3.transpose();
        let view = Affine3A { matrix3, translation: -(matrix3 * world.translation) };
        (projection * Mat4::from(view), Mat4::from(world) * inverse_projection)
    }
}
