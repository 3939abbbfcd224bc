//! The stack of open nodes for each lane of the planes, and a linked list that orders the lanes that share a tree.

use crate::planes::Packed;

/// The lanes of the widest plane.
const MOST_LANES: usize = 512;

/// A bit for each lane.
pub(super) type LaneSet = [u64; MOST_LANES / 64];

#[derive(Clone, Copy, Default)]
struct LaneInfo {
    task: u32,
    inspections: u16,
    /// The lanes that hold the parts of the same tree just before and just after this lane's.
    earlier: Option<u16>,
    later: Option<u16>,
}

pub(super) struct Stacks {
    /// The stacks, with a row for each height, so that the few rows that are in use lie close together in memory.
    rows: Vec<Box<[Packed]>>,
    width: usize,
    /// Each guess decides one of nine digits in one of six bands, so a stack has at most 54 nodes.
    heights: [u8; MOST_LANES],
    lanes: [LaneInfo; MOST_LANES],
    /// The lanes that work on a task.
    pub(super) busy: LaneSet,
    /// How many tasks are in the lanes.
    pub(super) tasks: usize,
}

impl Stacks {
    pub(super) fn new(width: usize) -> Self {
        Self { rows: Vec::new(), width, heights: [0; _], lanes: [LaneInfo::default(); _], busy: [0; _], tasks: 0 }
    }

    #[inline(always)]
    pub(super) fn is_busy(&self, lane: usize) -> bool {
        self.busy[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn task(&self, lane: usize) -> usize {
        self.lanes[lane].task as usize
    }

    #[inline(always)]
    pub(super) fn height(&self, lane: usize) -> usize {
        self.heights[lane].into()
    }

    /// Counts an inspection of the lane's task, and returns how many came before it.
    pub(super) fn inspections(&mut self, lane: usize) -> usize {
        self.lanes[lane].inspections += 1;
        usize::from(self.lanes[lane].inspections) - 1
    }

    pub(super) fn later(&self, lane: usize) -> Option<usize> {
        self.lanes[lane].later.map(usize::from)
    }

    /// The lane that has the first part of the same tree.
    #[inline(always)]
    pub(super) fn earliest(&self, mut lane: usize) -> usize {
        while let Some(earlier) = self.lanes[lane].earlier {
            lane = earlier.into();
        }
        lane
    }

    /// Gives a free lane a task.
    #[inline(always)]
    pub(super) fn begin(&mut self, lane: usize, task: usize) {
        self.lanes[lane].task = task as u32;
        self.busy[lane / 64] |= 1 << (lane % 64);
        self.tasks += 1;
    }

    /// Lets `fill` write a node above a lane's stack, and keeps it there if that returns true.
    #[inline(always)]
    pub(super) fn push(&mut self, lane: usize, fill: impl FnOnce(&mut Packed) -> bool) {
        let height = self.height(lane);
        if height >= self.rows.len() {
            self.grow();
        }
        let is_kept = fill(&mut self.rows[height][lane]);
        self.heights[lane] = (height + usize::from(is_kept)) as u8;
    }

    #[cold]
    fn grow(&mut self) {
        self.rows.push(vec![Packed::EMPTY; self.width].into());
    }

    /// Calls `take` with the top node of a stack, which must not be empty, and then drops that node's first child.
    #[inline(always)]
    pub(super) fn pop(&mut self, lane: usize, take: impl FnOnce(&Packed)) {
        let height = self.height(lane) - 1;
        let top = &mut self.rows[height][lane];
        take(top);
        let is_kept = top.keep_children_after_first(top.children());
        self.heights[lane] = (height + usize::from(is_kept)) as u8;
    }

    /// Those of the 64 lanes from `64 * word` on whose stack is not empty.
    #[inline(always)]
    pub(super) fn stacked(&self, word: usize) -> u64 {
        let mut stacked = 0;
        for (at, &heights) in self.heights[64 * word..][..64].as_chunks().0.iter().enumerate() {
            // No height reaches 128, so the sum sets the top bit of those above 0. The product gathers these bits.
            let tops = (u64::from_le_bytes(heights) + 0x7F7F_7F7F_7F7F_7F7F) & 0x8080_8080_8080_8080;
            stacked |= tops.wrapping_mul(0x0002_0408_1020_4081) >> 56 << (8 * at);
        }
        stacked
    }

    /// Moves a lane's stack to a free lane, which then comes right after it in the order of the tree.
    #[inline(always)]
    pub(super) fn hand_over(&mut self, from: usize, to: usize) {
        for row in &mut self.rows[..usize::from(self.heights[from])] {
            row[to] = row[from];
        }
        self.heights.swap(from, to);
        self.lanes[to] = LaneInfo { earlier: Some(from as u16), ..self.lanes[from] };
        if let Some(later) = self.later(from) {
            self.lanes[later].earlier = Some(to as u16);
        }
        self.lanes[from].later = Some(to as u16);
        self.busy[to / 64] |= 1 << (to % 64);
    }

    /// Empties a lane and its stack.
    #[inline(always)]
    pub(super) fn free(&mut self, lane: usize) {
        self.busy[lane / 64] &= !(1 << (lane % 64));
        self.heights[lane] = 0;
        let LaneInfo { earlier, later, .. } = std::mem::take(&mut self.lanes[lane]);
        if let Some(earlier) = earlier {
            self.lanes[usize::from(earlier)].later = later;
        }
        if let Some(later) = later {
            self.lanes[usize::from(later)].earlier = earlier;
        }
        self.tasks -= usize::from(earlier.is_none() && later.is_none());
    }
}
