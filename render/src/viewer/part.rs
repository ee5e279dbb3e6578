//! What rigs and stages have in common: settings that can be read and changed.

use camrig::prelude::*;

pub trait Part<S: Scalar>: Sized {
    type Settings: Settings<S>;

    fn create(settings: Self::Settings) -> camrig::Result<Self>;
    fn tuned(&self) -> Self::Settings;
    fn tune(&mut self, settings: Self::Settings) -> camrig::Result;
}

/// Stages have these three methods by convention and not by a trait, so each type is listed.
macro_rules! parts {
    ($($part:ident: $settings:ident,)+) => {$(
        impl<S: Scalar> Part<S> for $part<S> {
            type Settings = $settings<S>;

            fn create(settings: Self::Settings) -> camrig::Result<Self> {
                Self::new(settings)
            }

            fn tuned(&self) -> Self::Settings {
                self.settings()
            }

            fn tune(&mut self, settings: Self::Settings) -> camrig::Result {
                self.set_settings(settings)
            }
        }
    )+};
}

parts! {
    Aim: AimSettings,
    CameraRect: CameraRectSettings,
    Confiner: ConfinerSettings,
    Director: DirectorSettings,
    FirstPerson: FirstPersonSettings,
    Follow: FollowSettings,
    Follow2d: Follow2dSettings,
    Group: GroupSettings,
    LensMotion: LensMotionSettings,
    LockOn: LockOnSettings,
    Map: MapSettings,
    MultiTarget: MultiTargetSettings,
    Orbit: OrbitSettings,
    PixelSnap: PixelSnapSettings,
    Rail: RailSettings,
    Rooms: RoomsSettings,
    Shake: ShakeSettings,
    SplitScreen: SplitScreenSettings,
    Tactics: TacticsSettings,
}
