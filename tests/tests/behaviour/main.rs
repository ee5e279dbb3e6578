//! The core's behaviour, in both scalars.

mod aim;
mod bounds;
mod canvas;
mod cascades;
mod collision;
mod damping;
mod director;
mod driven;
mod every_rig;
mod first_person;
mod follow;
mod follow2d;
mod framing;
mod frustum;
mod lock_on;
mod look_at;
mod multi_target;
mod navigation;
mod numbers;
mod orbit;
mod pixels;
mod presets;
mod rail;
mod scene;
mod settings;
mod shapes;
mod spaces;
mod split;
mod sprites;
mod stages;
mod stories;
mod tactics;
mod third_person;
mod tipped_blends;
mod view;

mod prelude {
    pub use camrig::{ErrorKind, prelude::*};
    pub use camrig_tests::*;
    pub use fastrand::Rng;
    pub use glam::{DMat4, DQuat, DVec2, DVec3, dvec2, dvec3};
    pub use macro_rules_attribute::apply;

    pub const FRAME: f64 = 1.0 / 60.0;
}

#[test]
fn the_replay_has_its_recorded_hashes() {
    use camrig_tests::replay::replay;
    let (float, fixed) = (replay::<f32>().unwrap(), replay::<camrig::Fixed>().unwrap());
    assert_eq!(
        format!("f32 {float:08x}\nfixed {fixed:08x}\n"),
        include_str!("../../replay-hashes.txt")
    );
}
