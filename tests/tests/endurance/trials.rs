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

            $(
                #[apply(both_scalars)]
                fn it_rests_after_any_calls_and_no_time_moves_nothing<S: Scalar>() {
                    #[allow(unused_variables, reason = "most always come to rest")]
                    subject::<S>().rest(|it| it.is_settled(), |$it| $is_restless);
                }
            )?
        }
    };
    (@calls $type:ty, |$it:ident, $dice:ident| $($call:expr,)*) => {
        vec![$((stringify!($call), |$it: &mut $type, $dice: &mut Dice<S>| $call)),*]
    };
}

impl<S: Scalar, T: Clone + PartialEq + Debug, Output: Usable> Subject<S, T, Output> {
    /// One random call, or as often a frame. Says whether a frame was given.
    fn step(&self, subject: &mut T, dice: &mut Dice<S>) -> bool {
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
        matches!(result, Ok(Some(_)))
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
            frames += u32::from(self.step(&mut subject, &mut dice));
        }
        assert!(frames > steps / 20, "only {frames} frames were accepted");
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
