//! The game: units take turns to move, and then strike a foe beside them.

use std::collections::VecDeque;
use std::f32::consts::PI;

use camrig::{Phase, Scalar, Turn};
use glam::{IVec2, Vec3};

use super::board::{is_open, middle_of};
use crate::cast::point;

pub const FULL_HEALTH: u32 = 4;
/// The cells that a unit can walk in a turn.
const RANGE: usize = 3;
/// In seconds.
const STEP_TIME: f32 = 0.28;
const STRIKE_TIME: f32 = 0.45;
const THINKING_TIME: f32 = 0.9;
const WAYS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

pub struct Unit {
    pub is_player: bool,
    pub health: u32,
    /// Where it is drawn, which is between cells while it acts.
    pub position: Vec3,
    pub facing: IVec2,
    cell: IVec2,
}

/// What the player asks for in one frame.
#[derive(Clone, Copy)]
pub struct Orders {
    pub confirm: bool,
    pub cancel: bool,
    pub cell: Option<IVec2>,
}

enum State {
    Menu,
    Picking,
    /// Along these cells, the first of which is the unit's own.
    Walking(Vec<IVec2>),
    /// The unit with this index.
    Striking(usize),
}

pub struct Battle {
    pub units: [Unit; 6],
    turn_number: u32,
    state: State,
    /// Since the state began.
    seconds: f32,
    /// Where the unit stood before this turn's move.
    moved_from: Option<IVec2>,
}

impl Default for Battle {
    fn default() -> Self {
        let cells = [(0, 0), (-3, -2), (1, 3), (0, -4), (-2, 3), (2, -3)];
        let units = std::array::from_fn(|index| {
            let (cell, is_player) = (IVec2::from(cells[index]), index % 2 == 0);
            let facing = if is_player { [IVec2::NEG_Y, IVec2::X][index / 2 % 2] } else { IVec2::Y };
            Unit {
                is_player,
                health: FULL_HEALTH - index as u32 % 3,
                position: middle_of(cell),
                facing,
                cell,
            }
        });
        Self { units, turn_number: 0, state: State::Menu, seconds: 0.0, moved_from: None }
    }
}

impl Battle {
    fn current(&self) -> usize {
        self.turn_number as usize % self.units.len()
    }

    /// What the camera's rules need to know.
    pub fn turn<S: Scalar>(&self) -> Turn<S> {
        let phase = match self.state {
            State::Menu => Phase::Menu,
            State::Picking => Phase::Picking,
            State::Walking(_) | State::Striking(_) => Phase::Acting,
        };
        let Unit { is_player, cell, .. } = self.units[self.current()];
        Turn { number: self.turn_number, phase, is_player, focus: point(middle_of(cell)) }
    }

    pub fn has_moved(&self) -> bool {
        self.moved_from.is_some()
    }

    /// The cells that the player may pick now.
    pub fn choices(&self) -> impl Iterator<Item = IVec2> {
        let paths = if matches!(self.state, State::Picking) { self.paths() } else { Vec::new() };
        paths.into_iter().map(|path| end_of(&path))
    }

    pub fn play(&mut self, orders: Orders, dt: f32) {
        self.seconds += dt;
        let is_player = self.units[self.current()].is_player;
        let goes_on = if is_player { orders.confirm } else { self.seconds > THINKING_TIME };
        let next = match self.state {
            State::Menu if is_player && orders.cancel => self.take_back(),
            State::Menu if !goes_on => None,
            State::Menu if self.has_moved() => Some(self.strike_or_end()),
            State::Menu if is_player => Some(State::Picking),
            State::Menu => self.approach().map(State::Walking),
            State::Picking if orders.cancel => Some(State::Menu),
            State::Picking if !goes_on => None,
            State::Picking => self
                .paths()
                .into_iter()
                .find(|path| Some(end_of(path)) == orders.cell)
                .map(State::Walking),
            State::Walking(ref path) => self.walk(&path.clone()),
            State::Striking(foe) => self.strike(foe),
        };
        if let Some(next) = next {
            (self.state, self.seconds) = (next, 0.0);
        }
    }

    /// The shortest path to each cell in range, staying put included.
    fn paths(&self) -> Vec<Vec<IVec2>> {
        let mut pending = VecDeque::from([vec![self.units[self.current()].cell]]);
        let mut taken: Vec<_> = self.units.iter().map(|unit| unit.cell).collect();
        let mut paths = Vec::new();
        while let Some(path) = pending.pop_front() {
            for next in WAYS.map(|way| end_of(&path) + way) {
                if path.len() <= RANGE && is_open(next) && !taken.contains(&next) {
                    taken.push(next);
                    pending.push_back([&path[..], &[next]].concat());
                }
            }
            paths.push(path);
        }
        paths
    }

    /// The path that ends nearest to one of the player's units.
    fn approach(&self) -> Option<Vec<IVec2>> {
        let players = self.units.iter().filter(|unit| unit.is_player);
        let gap =
            |cell: IVec2| players.clone().map(|unit| unit.cell.manhattan_distance(cell)).min();
        self.paths().into_iter().min_by_key(|path| gap(end_of(path)))
    }

    fn take_back(&mut self) -> Option<State> {
        let (cell, unit) = (self.moved_from.take()?, &mut self.units[self.current()]);
        (unit.cell, unit.position) = (cell, middle_of(cell));
        Some(State::Menu)
    }

    fn walk(&mut self, path: &[IVec2]) -> Option<State> {
        let (steps, unit) = (self.seconds / STEP_TIME, &mut self.units[self.current()]);
        if let Some(&[from, to]) = path.get(steps as usize..).and_then(<[_]>::first_chunk) {
            let hop = Vec3::Y * 0.15 * (steps.fract() * PI).sin();
            unit.position = middle_of(from).lerp(middle_of(to), steps.fract()) + hop;
            unit.facing = to - from;
            return None;
        }
        (unit.cell, unit.position) = (end_of(path), middle_of(end_of(path)));
        self.moved_from = Some(path[0]);
        Some(State::Menu)
    }

    fn strike_or_end(&mut self) -> State {
        let unit = &self.units[self.current()];
        let is_beside = |foe: &Unit| {
            foe.is_player != unit.is_player && foe.cell.manhattan_distance(unit.cell) == 1
        };
        self.units.iter().position(is_beside).map_or_else(|| self.end_turn(), State::Striking)
    }

    fn strike(&mut self, foe: usize) -> Option<State> {
        let (aim, share) = (self.units[foe].cell, (self.seconds / STRIKE_TIME).min(1.0));
        let unit = &mut self.units[self.current()];
        unit.facing = aim - unit.cell;
        unit.position = middle_of(unit.cell).lerp(middle_of(aim), 0.45 * (share * PI).sin());
        (share == 1.0).then(|| {
            // No one falls, so that the battle lasts for as long as the tuning does.
            let health = &mut self.units[foe].health;
            *health = if *health > 1 { *health - 1 } else { FULL_HEALTH };
            self.end_turn()
        })
    }

    fn end_turn(&mut self) -> State {
        (self.turn_number, self.moved_from) = (self.turn_number + 1, None);
        State::Menu
    }
}

fn end_of(path: &[IVec2]) -> IVec2 {
    path[path.len() - 1]
}
