//! A smooth path through points, measured by distance along it.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Numbers, Scalar, Vec3, shifted, wrap_degrees};

const MAX_POINTS: usize = 32;
/// Each segment is measured in this many pieces.
const PIECES: usize = 16;

/// A point that a rail passes through.
#[apply(value)]
#[derive(Default)]
#[repr(C)]
pub struct RailPoint<S: Scalar = f32> {
    /// Where it is.
    pub position: Vec3<S>,
    /// The camera's roll there in degrees, anticlockwise to the viewer.
    pub roll: S,
}

/// A cubic from one point to the next.
#[apply(value)]
#[derive(Default)]
struct Segment<S: Scalar> {
    start: RailPoint<S>,
    /// The factors of t, t² and t³.
    terms: [Vec3<S>; 3],
    end_roll: S,
    /// The distance along the whole path at the end of each piece.
    distances: [S; PIECES],
}

impl<S: Scalar> Segment<S> {
    fn offset(&self, t: S) -> Vec3<S> {
        let [a, b, c] = self.terms;
        (a + (b + c.scaled(t)).scaled(t)).scaled(t)
    }

    fn velocity(&self, t: S) -> Vec3<S> {
        let [a, b, c] = self.terms;
        a + (b + b + (c + c + c).scaled(t)).scaled(t)
    }

    /// The length between two places in one piece, by Simpson's rule.
    fn length(&self, from: S, to: S) -> S {
        let [first, middle, last] =
            [from, (from + to).half(), to].map(|t| self.velocity(t).length());
        (middle + (first + last - middle - middle) / S::from_int(6)).scaled(to - from)
    }
}

/// Where the pieces' borders are, in a segment's `t`.
fn border<S: Scalar>(piece: usize) -> S {
    S::from_int(piece as i32).scaled(S::from_f64(1.0 / PIECES as f64))
}

#[apply(value)]
#[derive(Default)]
pub struct Spline<S: Scalar> {
    segments: [Segment<S>; MAX_POINTS],
    count: u32,
    pub is_closed: bool,
}

impl<S: Scalar> Spline<S> {
    pub fn new(points: &[RailPoint<S>], is_closed: bool) -> Result<Self> {
        let count = points.len();
        require!(count <= MAX_POINTS, Full, "points", "must number at most 32");
        require!(
            count >= 2 + usize::from(is_closed),
            OutOfRange,
            "points",
            "must number at least 2, or 3 if closed"
        );
        let finite =
            points.iter().all(|point| point.position.all_finite() && point.roll.all_finite());
        require!(finite, OutOfRange, "points", "must be finite");

        // `max` shows the optimiser that this cannot panic.
        let point = |index: usize| points.get(index % count.max(1)).copied().unwrap_or_default();
        let heading = |index: usize| {
            point(index).position.direction_to(point(index + 1).position).unwrap_or(Vec3::ZERO)
        };
        // Between the two chords, and shorter at a sharp turn, so that the curve makes no loop.
        let tangent = |index: usize| match index {
            0 if !is_closed => heading(0),
            _ if !is_closed && index == count - 1 => heading(index - 1),
            _ => (heading(index + count - 1) + heading(index)).map(S::half),
        };
        let mut spline =
            Self { count: (count - usize::from(!is_closed)) as u32, is_closed, ..Self::default() };
        let mut distance = S::ZERO;
        for (index, segment) in spline.segments.iter_mut().enumerate().take(spline.count as usize) {
            let (start, end) = (point(index), point(index + 1));
            let chord = end.position - start.position;
            let span = chord.length();
            require!(
                span >= S::from_f64(0.001),
                Conflict,
                "points",
                "must each differ from the next"
            );
            require!(span < S::LIMIT / S::from_int(16), OutOfRange, "points", "are too far apart");
            let (out, into) = (tangent(index).scaled(span), tangent(index + 1).scaled(span));
            let terms = [out, chord + chord + chord - out - out - into, out + into - chord - chord];
            // A loop closes the short way, so that it does not unwind a barrel roll.
            let closing = start.roll + wrap_degrees(end.roll - start.roll);
            let end_roll = if index + 1 == count { closing } else { end.roll };
            *segment = Segment { start, terms, end_roll, distances: [S::ZERO; PIECES] };
            for piece in 0..PIECES {
                distance += segment.length(border(piece), border(piece + 1));
                segment.distances[piece] = distance;
            }
        }
        require!(distance < S::LIMIT.half(), OutOfRange, "points", "make too long a rail");
        Ok(spline)
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn length(&self) -> S {
        self.distance_before(self.pieces())
    }

    pub fn shift(&mut self, shift: Vec3<S>) -> Result {
        self.segments
            .iter()
            .try_for_each(|segment| shifted(segment.start.position, shift).map(drop))?;
        self.segments
            .iter_mut()
            .take(self.count as usize)
            .for_each(|segment| segment.start.position += shift);
        Ok(())
    }

    /// The same place as a distance from 0 to the length: round a loop, or held at an end.
    pub fn normalized(&self, distance: S) -> S {
        let length = self.length();
        let laps = if self.is_closed { distance.floor_div(length) } else { 0 };
        (distance - length * S::from_int(laps)).clamped(S::ZERO, length)
    }

    fn pieces(&self) -> usize {
        self.count as usize * PIECES
    }

    /// A piece's segment, and its borders there.
    fn piece(&self, piece: usize) -> (&Segment<S>, S, S) {
        (
            &self.segments[piece / PIECES % MAX_POINTS],
            border(piece % PIECES),
            border(piece % PIECES + 1),
        )
    }

    fn distance_before(&self, piece: usize) -> S {
        piece.checked_sub(1).map_or(S::ZERO, |last| self.piece(last).0.distances[last % PIECES])
    }

    fn piece_at(&self, distance: S) -> usize {
        let (mut low, mut high) = (0, self.pieces());
        while high - low > 1 {
            let middle = (low + high) / 2;
            if self.distance_before(middle) <= distance { low = middle } else { high = middle }
        }
        low
    }

    /// The point at a distance along it, and the direction of travel there.
    pub fn at(&self, distance: S) -> (RailPoint<S>, Vec3<S>) {
        let piece = self.piece_at(distance);
        let ((segment, from, to), before) = (self.piece(piece), self.distance_before(piece));
        let (wanted, whole) = (distance - before, self.distance_before(piece + 1) - before);
        let step = |t: S, by: S, speed: S| {
            if speed > S::ZERO { (t + by / speed).clamped(from, to) } else { t }
        };
        let t = step(from, wanted.scaled(to - from), whole);
        let t = step(t, wanted - segment.length(from, t), segment.velocity(t).length());
        // What is still missing, `t` being coarse in fixed point, is made up along the tangent.
        let heading = segment.velocity(t).normalized().unwrap_or(Vec3::ZERO);
        let offset = segment.offset(t) + heading.scaled(wanted - segment.length(from, t));
        let roll = segment.start.roll.lerp(segment.end_roll, t * t * (S::from_int(3) - t - t));
        (RailPoint { position: segment.start.position + offset, roll }, heading)
    }

    /// The distance along it of the nearest point to `target` that is downhill from `last`.
    ///
    /// Going only downhill keeps it from hopping across a hairpin.
    pub fn nearest(&self, target: Vec3<S>, last: Option<S>) -> S {
        let away =
            |segment: &Segment<S>, t: S| segment.offset(t) - (target - segment.start.position);
        let slope = |segment: &Segment<S>, t: S| away(segment, t).dot(segment.velocity(t));
        let gap = |piece: usize| (piece, away(self.piece(piece).0, self.piece(piece).1).length());
        let closest = || {
            (0..self.pieces())
                .map(gap)
                .reduce(|a, b| if b.1 < a.1 { b } else { a })
                .map_or(0, |it| it.0)
        };
        let (mut piece, count) =
            (last.map_or_else(closest, |last| self.piece_at(last)), self.pieces());

        let mut heading = None;
        for _ in 0..count {
            let (segment, from, to) = self.piece(piece);
            let forward = slope(segment, to) < S::ZERO && slope(segment, from) <= S::ZERO;
            let is_end = !self.is_closed && piece == if forward { count - 1 } else { 0 };
            if !forward && slope(segment, from) <= S::ZERO || is_end || heading == Some(!forward) {
                break;
            }
            piece =
                if forward { piece + 1 } else { piece + count - 1 }.checked_rem(count).unwrap_or(0);
            heading = Some(forward);
        }
        let (segment, from, to) = self.piece(piece);
        let (mut low, mut high) = (from, to);
        for _ in 0..5 {
            let middle = (low + high).half();
            if slope(segment, middle) < S::ZERO { low = middle } else { high = middle }
        }
        let (falling, rising) =
            (slope(segment, low).at_most(S::ZERO), slope(segment, high).at_least(S::ZERO));
        let share = if rising > falling { falling / (falling - rising) } else { S::ZERO };
        self.distance_before(piece)
            + segment.length(from, low)
            + segment.length(low, high).scaled(share)
    }
}
