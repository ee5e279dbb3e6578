//! What must hold for any rig or stage, after any sequence of calls.

use std::fmt::Debug;

use crate::prelude::*;

/// A call's source, and the call with rolled arguments.
pub type Call<S, T> = (&'static str, fn(&mut T, &mut Dice<S>) -> Result);

/// Something with state, and all the ways to call it.
pub struct Subject<S: Scalar, T, Output> {
    pub start: T,
    /// One update, and all that can be read afterwards.
    pub frame: fn(&mut T, &mut Dice<S>, S) -> Result<Output>,
    pub calls: Vec<Call<S, T>>,
}

/// Makes the tests of a `Subject`. For one that has `is_settled`, `restless` ends any input that
/// stands between frames, and says whether its settings keep it moving all the same.
#[macro_export]
macro_rules! subject {
    (
        $name:ident: $type:ty = $start:expr;
        |$it:ident, $dice:ident, $dt:ident| $frame:expr;
        $(rig $point:ident;)?
        $(has $settings:ident;)?
        $(calls: $($call:expr),+;)?
        $(restless: $is_restless:expr;)?
    ) => {
        mod $name {
            use $crate::prelude::*;

            #[allow(unused_variables, clippy::unit_arg, reason = "some calls take or give nothing")]
            fn subject<S: Scalar>() -> Subject<S, $type, impl Usable> {
                Subject {
                    start: Result::unwrap($start),
                    frame: |$it: &mut $type, $dice, $dt| $frame,
                    calls: $crate::subject!(@calls $type, |$it, $dice| $($($call,)+)? $(
                        Ok($it.cut()),
                        $it.warp($dice.$point()),
                        $it.rebase($dice.$point()),
                        $it.set_settings($dice.changed($it.settings())),
                        $it.set_settings($dice.changed($it.settings())),
                        $it.set_settings($dice.changed($it.settings())),
                    )?),
                }
            }

            #[apply(both_scalars)]
            fn any_call_gives_a_usable_result_or_changes_nothing<S: Scalar>() {
                subject::<S>().batter();
            }

            #[apply(both_scalars)]
            fn the_same_calls_give_the_same_bits_in_every_build<S: Scalar>() {
                $crate::fingerprints::check::<S>(stringify!($name), subject::<S>().fingerprint());
            }

            $crate::subject!(@tuned $($point)? $($settings)?);

            $(
                #[apply(both_scalars)]
                fn it_rests_after_any_calls_and_no_time_moves_nothing<S: Scalar>() {
                    #[allow(unused_variables, reason = "most always come to rest")]
                    subject::<S>().rest(|it| it.is_settled(), |$it| $is_restless);
                }
            )?
        }
    };
    (@tuned) => {};
    (@tuned $has_settings:ident) => {
        #[apply(both_scalars)]
        fn new_settings_are_taken_and_its_own_leave_the_motion_alone<S: Scalar>() {
            subject::<S>().retune(|it| it.settings(), |it, settings| it.set_settings(settings));
        }
    };
    (@calls $type:ty, |$it:ident, $dice:ident| $($call:expr,)*) => {
        vec![$((stringify!($call), |$it: &mut $type, $dice: &mut Dice<S>| $call)),*]
    };
}

impl<S: Scalar, T: Clone + PartialEq + Debug, Output: Usable> Subject<S, T, Output> {
    /// One random call, or as often a frame. Gives the frame, if one was asked for.
    fn step(&self, subject: &mut T, dice: &mut Dice<S>) -> Result<Option<Output>> {
        dice.rolled.clear();
        let before = subject.clone();
        let (name, result) =
            match self.calls.get(dice.below(2 * self.calls.len() as u32 + 1) as usize) {
                Some((name, call)) => (*name, call(subject, dice).map(|()| None)),
                None => {
                    let dt = dice.dt();
                    ("a frame", (self.frame)(subject, dice, dt).map(Some))
                }
            };
        // Only a NaN in its state keeps a value from equalling itself.
        let is_sound = match &result {
            Ok(output) => output.is_usable() && T::eq(subject, subject),
            Err(_) => *subject == before,
        };
        let rolled = &dice.rolled;
        assert!(
            is_sound,
            "{name} with {rolled:?}\ngave {result:?}\nfrom {before:?}\nto {subject:?}"
        );
        result
    }

    /// Calls with anything from a few to mostly edge values, in lives of every length.
    pub fn batter(&self) {
        let steps = crate::length("CAMRIG_STEPS", 10_000);
        let (mut dice, mut subject, mut frames) = (Dice::new(1), self.start.clone(), 0);
        for step in 0..steps {
            if step % 50 == 0 {
                dice.wildness = [4, 30, 90, 220][dice.below(4) as usize];
                subject = if dice.below(6) == 0 { self.start.clone() } else { subject };
            }
            frames += u32::from(matches!(self.step(&mut subject, &mut dice), Ok(Some(_))));
        }
        assert!(frames > steps / 20, "only {frames} frames were accepted");
    }

    /// An FNV-1a hash of every frame and refusal, in games with a few edge values or none.
    pub fn fingerprint(&self) -> u32 {
        let (mut dice, mut hash) = (Dice::new(3), 2_166_136_261u32);
        for game in 0..24 {
            let mut subject = self.start.clone();
            dice.wildness = [0, 0, 3, 30][game % 4];
            for _ in 0..250 {
                let shown = format!("{:?}", self.step(&mut subject, &mut dice));
                hash = shown
                    .bytes()
                    .fold(hash, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619));
            }
        }
        hash
    }

    /// Changes the settings in mid-motion.
    pub fn retune<Tuning: Settings<S>>(
        &self,
        get: fn(&T) -> Tuning,
        set: fn(&mut T, Tuning) -> Result,
    ) {
        let (mut dice, mut changes) = (Dice::new(4), 0);
        for _ in 0..150 {
            let mut subject = self.start.clone();
            (0..dice.below(60)).for_each(|_| _ = self.step(&mut subject, &mut dice));
            let (mut twin, own) = (subject.clone(), get(&subject));
            set(&mut twin, own).unwrap();
            let dt = dice.dt();
            let expected = (self.frame)(&mut subject, &mut dice.clone(), dt);
            assert_eq!((self.frame)(&mut twin, &mut dice, dt), expected, "from {subject:?}");

            let other = dice.changed(get(&twin));
            if set(&mut twin, other).is_ok() {
                assert_eq!(get(&twin), other);
                changes += u32::from(other != own);
            }
        }
        assert!(changes > 50, "only {changes} changes were accepted");
    }

    /// Calls as a game might, and then holds the input.
    pub fn rest(&self, is_settled: fn(&T) -> bool, is_restless: fn(&mut T) -> bool) {
        let (games, mut dice, mut rested) = (crate::length("CAMRIG_GAMES", 150), Dice::new(2), 0);
        for _ in 0..games {
            let mut subject = self.start.clone();
            (0..dice.below(60)).for_each(|_| _ = self.step(&mut subject, &mut dice));
            dice.rolled.clear();
            let held = |subject: &mut T, dt| (self.frame)(subject, &mut dice.clone(), n(dt));
            let (before, Ok(first)) = (subject.clone(), held(&mut subject, 0.01)) else {
                continue;
            };
            assert_eq!(held(&mut subject, 0.0).as_ref(), Ok(&first), "no time passed: {before:?}");
            if is_restless(&mut subject) {
                continue;
            }
            let mut last = held(&mut subject, 0.01).unwrap();
            for frame in 0.. {
                if is_settled(&subject) {
                    break;
                }
                assert!(frame < 5000, "it never rests: {subject:?}");
                last = held(&mut subject, if frame < 100 { 0.25 } else { 30.0 }).unwrap();
            }
            let at_rest = subject.clone();
            assert_eq!(held(&mut subject, 2.0), Ok(last), "it moved from rest: {at_rest:?}");
            rested += 1;
        }
        assert!(rested > games / 10, "only {rested} games came to rest");
    }
}
