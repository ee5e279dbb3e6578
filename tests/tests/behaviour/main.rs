//! The core's behaviour, in both scalars.

mod canvas;
mod cascades;
mod collision;
mod damping;
mod every_rig;
mod follow;
mod frustum;
mod look_at;
mod multi_target;
mod numbers;
mod orbit;
mod presets;
mod scene;
mod settings;
mod shapes;
mod spaces;
mod sprites;
mod stories;
mod tactics;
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
