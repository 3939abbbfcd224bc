//! The classic grid as an exact cover problem: 729 candidates in 324 groups, each with exactly one true member.
//!
//! A group is the nine digits of a cell, or the nine places for a digit in a house. Here cells, houses
//! and digits are all indices from 0, with rows, columns and boxes in the order of `House::all`.

use std::ops::Range;

pub(super) const ROWS: Range<usize> = 0..9;
pub(super) const COLUMNS: Range<usize> = 9..18;
pub(super) const BOXES: Range<usize> = 18..27;

pub(super) const GROUPS: usize = 324;
pub(super) const CANDIDATES: usize = 729;

/// A candidate as one number: `9 * cell + digit`.
pub(super) type Id = u16;

pub(super) fn id(cell: usize, digit: usize) -> Id {
    (9 * cell + digit) as Id
}

pub(super) fn cell_of(id: Id) -> usize {
    usize::from(id) / 9
}

pub(super) fn digit_of(id: Id) -> usize {
    usize::from(id) % 9
}

/// The group of a digit's places in a house. These come after the 81 groups of cells, which have their cell's index.
pub(super) const fn house_group(house: usize, digit: usize) -> usize {
    81 + 9 * house + digit
}

pub(super) fn house_of(group: usize) -> Option<usize> {
    group.checked_sub(81).map(|rest| rest / 9)
}

/// The cell's box, row and column.
pub(super) const fn houses_of(cell: usize) -> [usize; 3] {
    [18 + cell / 27 * 3 + cell % 9 / 3, cell / 9, 9 + cell % 9]
}

/// The cell's place in its box, row and column.
const fn places_of(cell: usize) -> [usize; 3] {
    [cell / 9 % 3 * 3 + cell % 3, cell % 9, cell / 9]
}

/// A candidate's membership of one group: the group, and the candidate's bit in that group's mask.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub(super) group: u16,
    pub(super) bit: u16,
}

/// Each candidate's memberships (cell, box, row, column), and each group's members.
static TABLES: ([[Membership; 4]; CANDIDATES], [[Id; 9]; GROUPS]) = {
    let (mut memberships, mut members) = ([[Membership { group: 0, bit: 0 }; 4]; CANDIDATES], [[0; 9]; GROUPS]);
    let mut entry = 0;
    while entry < 4 * CANDIDATES {
        let (id, kind) = (entry / 4, entry % 4);
        let (cell, digit) = (id / 9, id % 9);
        let (group, place) = match kind {
            0 => (cell, digit),
            _ => (house_group(houses_of(cell)[kind - 1], digit), places_of(cell)[kind - 1]),
        };
        memberships[id][kind] = Membership { group: group as u16, bit: 1 << place };
        members[group][place] = id as Id;
        entry += 1;
    }
    (memberships, members)
};

#[inline]
pub(super) fn memberships(id: Id) -> &'static [Membership; 4] {
    &TABLES.0[usize::from(id)]
}

#[inline]
pub(super) fn member(group: usize, place: usize) -> Id {
    TABLES.1[group][place]
}

/// A candidate's four groups, each with the places of the conflicts that no earlier group has listed.
#[inline]
pub(super) fn conflict_places(id: Id) -> [(usize, u16); 4] {
    std::array::from_fn(|kind| {
        let Membership { group, bit } = memberships(id)[kind];
        // The three cells that a line shares with the box have been listed under the box.
        (usize::from(group), !if kind < 2 { bit } else { 0o7 << (bit.trailing_zeros() / 3 * 3) })
    })
}

pub(super) fn cell_in(house: usize, place: usize) -> usize {
    cell_of(member(house_group(house, 0), place))
}

/// The first group that two candidates share: cell, box, row, column.
pub(super) fn shared_group(a: Id, b: Id) -> Option<usize> {
    memberships(a)
        .iter()
        .zip(memberships(b))
        .find(|(a, b)| a.group == b.group)
        .map(|(membership, _)| usize::from(membership.group))
}

/// The cells of a house, as a bit for each.
pub(super) const fn cells_of(house: usize) -> u128 {
    static CELLS: [u128; 27] = {
        let mut cells = [0; 27];
        let mut entry = 0;
        while entry < 3 * 81 {
            cells[houses_of(entry / 3)[entry % 3]] |= 1 << (entry / 3);
            entry += 1;
        }
        cells
    };
    CELLS[house]
}

pub(super) fn peers_of(cell: usize) -> u128 {
    static PEERS: [u128; 81] = {
        let mut peers = [0; 81];
        let mut cell = 0;
        while cell < 81 {
            let [in_box, row, column] = houses_of(cell);
            peers[cell] = (cells_of(in_box) | cells_of(row) | cells_of(column)) & !(1 << cell);
            cell += 1;
        }
        peers
    };
    PEERS[cell]
}

/// The cells that see every one of `cells`.
pub(super) fn common_peers(cells: impl IntoIterator<Item = usize>) -> u128 {
    cells.into_iter().fold(u128::MAX, |common, cell| common & peers_of(cell))
}
