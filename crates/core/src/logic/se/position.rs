//! A classic 9x9 position, kept as a bit mask for each group so that the finders can test many groups at once.

use super::group::{GROUPS, Id, cell_in, cell_of, digit_of, house_group, houses_of, id, member, memberships, peers_of};
use super::{Candidate, Step, bits, count, lowest};
use crate::grid::{Classic, Digits};

const ALL: u16 = 0x1FF;

impl Candidate {
    pub(super) fn of(id: Id) -> Self {
        Self::at(cell_of(id), digit_of(id))
    }

    pub(super) fn id(self) -> Id {
        id(self.cell, self.digit_index())
    }
}

/// A placed cell has no candidates. Placing a digit takes it from the peers, and nothing more follows by itself.
#[derive(Clone)]
pub(crate) struct ClassicPosition {
    digits: Digits,
    /// The members that each group has left.
    groups: [u16; GROUPS],
    /// The places of each house that hold no digit.
    empty: [u16; 27],
}

impl ClassicPosition {
    /// A player's position, in which a cell's only candidate counts as placed.
    pub(crate) fn of_player(puzzle: Classic<'_>) -> Self {
        Self::with_placed(puzzle, |_, _| true)
    }

    /// A puzzle to be rated. As in Sudoku Explainer, a cell's only candidate is not yet placed if a peer also has it.
    pub(crate) fn of_puzzle(puzzle: Classic<'_>) -> Self {
        Self::with_placed(puzzle, |cell, digit| match puzzle {
            Classic::Givens(_) => true,
            Classic::Pencilmarks(masks) => bits(peers_of(cell)).all(|peer| masks[peer] >> digit & 1 == 0),
        })
    }

    fn with_placed(puzzle: Classic<'_>, is_placed: impl Fn(usize, usize) -> bool) -> Self {
        let mut position = Self { digits: [0; 81], groups: [ALL; GROUPS], empty: [ALL; 27] };
        for (cell, mask) in puzzle.masks().into_iter().enumerate() {
            if mask.is_power_of_two() && is_placed(cell, lowest(mask)) {
                position.place(id(cell, lowest(mask)));
            } else {
                for digit in bits(ALL & !mask) {
                    position.remove(id(cell, digit));
                }
            }
        }
        position
    }

    pub(crate) fn digits(&self) -> &Digits {
        &self.digits
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: usize) -> u16 {
        self.groups[cell]
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        for candidate in &step.removals {
            self.remove(candidate.id());
        }
        for candidate in &step.placements {
            self.place(candidate.id());
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.empty[..9] == [0; 9]
    }

    #[inline]
    pub(super) fn group(&self, group: usize) -> u16 {
        self.groups[group]
    }

    #[inline]
    pub(super) fn members(&self, group: usize) -> impl Iterator<Item = Id> + Clone + use<> {
        bits(self.groups[group]).map(move |place| member(group, place))
    }

    /// All the candidates, in order.
    pub(super) fn ids(&self) -> Vec<Id> {
        let mut ids = Vec::with_capacity(320);
        for (first, cells) in (0..).step_by(63).zip(self.groups[..81].chunks(7)) {
            let all = cells.iter().rev().fold(0, |all, &digits| all << 9 | u64::from(digits));
            for at in bits(all) {
                ids.push(first + at as Id);
            }
        }
        ids
    }

    /// Where in the house the digit can go.
    #[inline]
    pub(super) fn places(&self, house: usize, digit: usize) -> u16 {
        self.groups[house_group(house, digit)]
    }

    pub(super) fn empty_cells(&self, house: usize) -> usize {
        count(self.empty[house])
    }

    pub(super) fn times_placed(&self, digit: usize) -> usize {
        self.digits.iter().map(|&placed| u8::from(usize::from(placed) == digit + 1)).sum::<u8>().into()
    }

    /// The cells that have the digit as a candidate, as a bit for each.
    pub(super) fn cells_with(&self, digit: usize) -> u128 {
        (0..9).rev().fold(0, |cells, row| cells << 9 | u128::from(self.places(row, digit)))
    }

    /// A bit for each of the 81 groups from `first` on, set if its members pass the test.
    #[inline(always)]
    pub(super) fn groups_where(&self, first: usize, test: impl Fn(u16) -> bool) -> u128 {
        // In this form the compiler tests many at once.
        let (groups, mut passed) = (&self.groups[first..first + 81], [0u8; 80]);
        passed.iter_mut().zip(groups).for_each(|(passed, &members)| *passed = test(members).into());
        let packed = passed
            .as_chunks()
            .0
            .iter()
            .map(|&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56);
        packed.rev().fold(test(groups[80]).into(), |all: u128, byte| all << 8 | u128::from(byte))
    }

    /// [`Self::groups_where`] for the groups with from two to `most` members. `most` is 2, 3 or 4.
    pub(super) fn small_groups(&self, first: usize, most: usize) -> u128 {
        let rest = |members: u16| members & members.wrapping_sub(1);
        match most {
            2 => self.groups_where(first, |all| (rest(all) != 0) & (rest(rest(all)) == 0)),
            3 => self.groups_where(first, |all| (rest(all) != 0) & (rest(rest(rest(all))) == 0)),
            _ => self.groups_where(first, |all| (rest(all) != 0) & (rest(rest(rest(rest(all)))) == 0)),
        }
    }

    /// [`Self::groups_where`] for the groups with exactly one member.
    pub(super) fn single_groups(&self, first: usize) -> u128 {
        self.groups_where(first, |members| members ^ members.wrapping_sub(1) > members.wrapping_sub(1))
    }

    /// The cells that have this many candidates, which is 2 or 3.
    pub(super) fn cells_of_size(&self, size: usize) -> u128 {
        self.small_groups(0, size) & if size == 2 { u128::MAX } else { !self.small_groups(0, size - 1) }
    }

    /// Those of `digits` that are still candidates in `cells`.
    pub(super) fn among(&self, cells: impl IntoIterator<Item = usize>, digits: u16) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells {
            found.extend(bits(self.groups[cell] & digits).map(|digit| Candidate::at(cell, digit)));
        }
        found
    }

    /// Those of `digits` that are still candidates at these places of a house.
    pub(super) fn in_house(&self, house: usize, places: u16, digits: u16) -> Vec<Candidate> {
        self.among(bits(places & ALL).map(|place| cell_in(house, place)), digits)
    }

    #[inline]
    pub(super) fn remove(&mut self, id: Id) {
        for membership in memberships(id) {
            self.groups[usize::from(membership.group)] &= !membership.bit;
        }
    }

    fn place(&mut self, id: Id) {
        let Candidate { cell, digit } = Candidate::of(id);
        for membership in memberships(id) {
            for conflict in self.members(usize::from(membership.group)) {
                self.remove(conflict);
            }
        }
        for (house, membership) in houses_of(cell).into_iter().zip(&memberships(id)[1..]) {
            self.empty[house] &= !membership.bit;
        }
        self.digits[cell] = digit;
    }
}
