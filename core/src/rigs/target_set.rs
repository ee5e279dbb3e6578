//! A group whose members join and leave without a pop.

use heapless::Vec;

use super::Target;
use crate::Result;
use crate::math::{Numbers, Scalar, Stride, Vec2, shifted, sine_ease};
use crate::settings::Settings;

/// Up to 32 targets (in Rust, `N`), known by your own ids, that fade in and out.
///
/// Fades run on `advance`. Until its first call, joining and leaving are instant.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TargetSet<S: Scalar = f32, const N: usize = 32> {
    /// Apart from `members`, so that a rig can take them as a slice.
    targets: Vec<Target<S>, N, u16>,
    members: Vec<Member<S>, N, u16>,
    fade_seconds: S,
    is_running: bool,
}

value! {
    struct Member<S: Scalar> {
        id: u64,
        is_leaving: bool,
        /// From 0 when absent to 180 when wholly present.
        phase: S,
    }
}

impl<S: Scalar, const N: usize> TargetSet<S, N> {
    /// An empty set whose members take `fade_seconds` to join or leave. 0 is instant.
    pub fn new(fade_seconds: S) -> Result<Self> {
        let valid = fade_seconds.all_within(S::ZERO, S::from_int(100));
        require!(valid, OutOfRange, "fade_seconds", "must be finite, at least 0, at most 100");
        // Dividing by -0 would run the fades backward.
        let fade_seconds = fade_seconds.abs();
        Ok(Self { targets: Vec::new(), members: Vec::new(), fade_seconds, is_running: false })
    }

    /// Adds a target under an id that is not in the set. The set manages its presence.
    ///
    /// One that is still fading out fades back in. In a full set, the faintest such gives way.
    pub fn add(&mut self, id: u64, target: Target<S>) -> Result {
        target.validate()?;
        require!(!self.contains(id), Conflict, "id", "is already in the set");
        let returning = self.members.iter().position(|member| member.id == id);
        let mut phase = if self.fades() { S::ZERO } else { S::from_int(180) };
        if let Some(index) = returning.or_else(|| self.faintest_if_full()) {
            let gone = self.take(index).filter(|member| member.id == id);
            phase = gone.map_or(phase, |member| member.phase);
        }
        let added = self.members.push(Member { id, is_leaving: false, phase }).is_ok()
            && self.targets.push(Target { presence: sine_ease(phase), ..target }).is_ok();
        require!(added, Full, "id", "has no room: the set is full");
        Ok(())
    }

    /// Moves a target.
    pub fn move_to(&mut self, id: u64, position: Vec2<S>) -> Result {
        require_finite!(position);
        self.find(id)?.1.position = position;
        Ok(())
    }

    /// Replaces a target's position, radius and weight.
    pub fn set(&mut self, id: u64, target: Target<S>) -> Result {
        target.validate()?;
        let (_, held) = self.find(id)?;
        *held = Target { presence: held.presence, ..target };
        Ok(())
    }

    /// Removes a target. Its id is stale at once, while the camera lets go of it gently.
    pub fn remove(&mut self, id: u64) -> Result {
        self.find(id)?.0.is_leaving = true;
        if !self.fades() {
            self.members
                .iter()
                .position(|member| member.id == id)
                .and_then(|index| self.take(index));
        }
        Ok(())
    }

    /// Runs the fades for `dt` more seconds.
    pub fn advance(&mut self, dt: S) -> Result {
        require_not_negative!(dt);
        self.is_running = true;
        let stride = Stride::new((S::from_int(180) / self.fade_seconds).at_most(S::LIMIT), dt);
        for (member, target) in self.members.iter_mut().zip(&mut self.targets) {
            let goal = if member.is_leaving { S::ZERO } else { S::from_int(180) };
            member.phase = stride.toward(member.phase, goal);
            target.presence = sine_ease(member.phase);
        }
        let is_gone = |member: &Member<S>| member.is_leaving && member.phase == S::ZERO;
        while self.members.iter().position(is_gone).and_then(|index| self.take(index)).is_some() {}
        Ok(())
    }

    /// Follows a move of the world's origin that added `shift` to every position.
    pub fn rebase(&mut self, shift: Vec2<S>) -> Result {
        require_finite!(shift);
        self.targets.iter().try_for_each(|target| shifted(target.position, shift).map(drop))?;
        self.targets.iter_mut().for_each(|target| target.position += shift);
        Ok(())
    }

    /// Whether this id was added and not since removed.
    pub fn contains(&self, id: u64) -> bool {
        self.members.iter().any(|member| member.id == id && !member.is_leaving)
    }

    /// What to hand to a rig: the members, with those still fading out.
    pub fn targets(&self) -> &[Target<S>] {
        &self.targets
    }

    fn fades(&self) -> bool {
        self.is_running && self.fade_seconds > S::ZERO
    }

    fn find(&mut self, id: u64) -> Result<(&mut Member<S>, &mut Target<S>)> {
        let mut entries = self.members.iter_mut().zip(&mut self.targets);
        let entry = entries.find(|(member, _)| member.id == id && !member.is_leaving);
        entry.ok_or(refusal!(NotFound, "id", "is not in the set"))
    }

    fn faintest_if_full(&self) -> Option<usize> {
        let leaving = self.members.iter().enumerate().filter(|(_, member)| member.is_leaving);
        let faintest = leaving.reduce(|a, b| if b.1.phase < a.1.phase { b } else { a });
        faintest.filter(|_| self.members.is_full()).map(|(index, _)| index)
    }

    fn take(&mut self, index: usize) -> Option<Member<S>> {
        (index < self.members.len() && index < self.targets.len()).then(|| {
            self.targets.swap_remove(index);
            self.members.swap_remove(index)
        })
    }
}
