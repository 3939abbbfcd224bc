//! X-Wing, swordfish and jellyfish. If a digit's places in `n` *base* lines lie in only `n` crossing lines, the base
//! lines use up that digit for the crossing lines. It can be removed from their other cells.
//!
//! The houses of a step are the base lines, and then the crossing ones.

use super::{Found, locked_sets, with_enough};
use crate::logic::se::group::{COLUMNS, ROWS, house_group};
use crate::logic::{ClassicPosition, Step, Technique, bits};
use std::ops::ControlFlow;

pub(crate) fn each(position: &ClassicPosition, size: usize, found: Found<'_>) -> ControlFlow<()> {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    for (base, cover) in [(COLUMNS.start, ROWS.start), (ROWS.start, COLUMNS.start)] {
        let (mut fishes, mut small) = (Vec::new(), [0; 9]);
        for at in bits(position.small_groups(house_group(base, 0), size)) {
            small[at % 9] |= 1 << (at / 9);
        }
        for digit in bits(with_enough(&small, size)) {
            let places = std::array::from_fn(|line| position.places(base + line, digit));
            let _ = locked_sets(&places, small[digit], size, |lines, crossing| {
                let removes = bits(crossing).any(|line| position.places(cover + line, digit) & !lines != 0);
                // With fewer lines open, the others form a smaller fish the other way round.
                if removes && position.times_placed(digit) + 2 * size <= 9 {
                    fishes.push((lines, digit, crossing));
                }
                ControlFlow::<()>::Continue(())
            });
        }
        fishes.sort_by_cached_key(|&(lines, digit, _)| 9 * usize::from(lines) + digit);
        for (lines, digit, crossing) in fishes {
            let within =
                |places| bits(crossing).flat_map(move |line| position.in_house(cover + line, places, 1 << digit));
            let step =
                Step { removals: within(!lines).collect(), pattern: within(lines).collect(), ..Step::new(technique) };
            found(step.in_houses(bits(lines).map(|line| base + line).chain(bits(crossing).map(|line| cover + line))))?;
        }
    }
    ControlFlow::Continue(())
}
