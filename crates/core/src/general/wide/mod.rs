//! Search with a bit for each of 512 nodes, so that one vector instruction applies a rule to all of them.
//!
//! | module | job |
//! |---|---|
//! | `lanes` | the bits |
//! | `circuit`, `diagram` | the rules, as lists of candidates and graphs over them |
//! | `compile`, `sums` | from the model to those |
//! | `sweep` | applying them |
//! | `probe` | trying every candidate at the root |
//! | `blame`, `team` | where to guess, and the nodes that result |
//!
//! The nodes are dealt among teams, which work in shifts. Teams and shifts depend on the puzzle alone, and threads
//! only decide who runs a team's shift. So solutions come in the same order on any number of cores.

mod blame;
mod circuit;
mod compile;
mod diagram;
mod lanes;
mod probe;
mod sums;
mod sweep;
mod team;

pub(super) use compile::compile;

use super::{Clock, Hardware, MOST_SEEN, Seen, TimedOut, Visit};
use circuit::Circuit;
use lanes::Lanes;
use std::sync::{Mutex, PoisonError};
use sweep::Board;
use team::Team;

/// After this many rounds, and then after four times as many, a search that has most of its tree left starts again.
const FIRST_RESTART: usize = 20;
const MOST_OF_THE_TREE: f32 = 0.8;
/// There is one more team after so many rounds, as long as each has the nodes to fill its lanes.
const ROUNDS_FOR_A_TEAM: usize = 64;
const MOST_TEAMS: usize = 64;
const ROUNDS_IN_A_SHIFT: usize = 8;
/// Beyond this, rounds are narrow, so that the nodes grow only as those of a plain search would.
const MOST_BYTES: usize = 64 << 20;
const NARROW: usize = 16;

pub(super) fn each_solution(
    circuit: &Circuit,
    hardware: Hardware<'_>,
    seen: &mut Seen,
    clock: &mut Clock,
    visit: Visit<'_>,
) -> Result<(), TimedOut> {
    let (mut board, mut is_left) = (Board::default(), vec![true; circuit.places.len()]);
    let probed = hardware.backend.with_instructions(
        #[inline(always)]
        || probe::probe(circuit, &mut is_left, &mut board),
    );
    let Some((circuit, _)) = probed.and_then(|_| circuit.narrowed(&is_left)) else { return Ok(()) };
    let (mut teams, boards) = (vec![Team::new(&circuit)], Mutex::new(vec![board]));
    let (mut rounds, mut next_restart) = (0, FIRST_RESTART);
    while !teams.is_empty() {
        clock.check()?;
        let is_roomy = teams.iter().map(Team::bytes).sum::<usize>() < MOST_BYTES;
        rounds += work_a_shift(&circuit, &mut teams, &boards, hardware, if is_roomy { Lanes::COUNT } else { NARROW });
        for solution in teams.iter_mut().flat_map(|team| team.solutions.drain(..)) {
            if !seen.contains(&solution) && visit(&solution, clock).is_break() {
                return Ok(());
            }
            seen.extend((seen.len() < MOST_SEEN).then_some(solution));
        }
        teams.retain(|team| team.len() > 0);
        if rounds >= next_restart && !looks_ahead(&circuit) && seen.len() < MOST_SEEN {
            next_restart *= 4;
            if teams.iter().map(Team::share_left).sum::<f32>() > MOST_OF_THE_TREE {
                teams.truncate(1);
                teams[0].restart(&circuit);
            }
        }
        if is_roomy && teams.len() < MOST_TEAMS.min(1 + rounds / ROUNDS_FOR_A_TEAM) {
            let enough = if looks_ahead(&circuit) { 1 } else { 4 * Lanes::COUNT };
            let largest = teams.iter_mut().max_by_key(|team| team.len()).filter(|team| team.len() > enough);
            let new = largest.map(Team::split);
            teams.extend(new);
        }
    }
    Ok(())
}

/// Trying every candidate at every node makes the tree a thousand times smaller under rules of two cells. Under sums
/// it misleads, and blame does better.
fn looks_ahead(circuit: &Circuit) -> bool {
    circuit.diagrams.all.is_empty()
}

/// Returns the number of rounds. `boards` are spare ones, for any thread.
fn work_a_shift(
    circuit: &Circuit,
    teams: &mut [Team],
    boards: &Mutex<Vec<Board>>,
    hardware: Hardware<'_>,
    width: usize,
) -> usize {
    let (count, backend, waiting) = (teams.len(), hardware.backend, Mutex::new(teams.iter_mut()));
    let rounds = if count == 1 { 1 } else { ROUNDS_IN_A_SHIFT };
    let next_team = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let spare = || boards.lock().unwrap_or_else(PoisonError::into_inner);
    hardware.helpers.share(count - 1, &|| {
        let mut board = spare().pop().unwrap_or_default();
        while let Some(team) = next_team() {
            for _ in 0..rounds {
                if team.len() > 0 {
                    backend.with_instructions(
                        #[inline(always)]
                        || {
                            if looks_ahead(circuit) {
                                team.look_ahead(circuit, &mut board)
                            } else {
                                team.round(circuit, &mut board, width)
                            }
                        },
                    );
                }
            }
        }
        spare().push(board);
    });
    count * rounds
}
