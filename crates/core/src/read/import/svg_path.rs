//! Turns an SVG path into straight lines. A few of SudokuPad's lines are drawn as such paths.

use crate::grid::{Point, towards};

/// The strokes of an SVG path. A curve becomes four straight steps, and an arc one.
pub(crate) fn strokes(path: &str) -> Vec<Vec<Point>> {
    let is_command = |symbol: char| symbol.is_ascii_alphabetic() && symbol != 'e';
    let (mut strokes, mut pen) = (Vec::<Vec<Point>>::new(), [0.0; 2]);
    for (command, numbers) in path.chars().filter(|&symbol| is_command(symbol)).zip(path.split(is_command).skip(1)) {
        let numbers = numbers.replace('-', " -").replace("e -", "e-");
        let numbers: Vec<f32> = numbers.split([' ', ',']).filter_map(|number| number.parse().ok()).collect();
        let (count, axes): (usize, &[usize]) = match command.to_ascii_uppercase() {
            'H' => (1, &[0]),
            'V' => (1, &[1]),
            'Q' | 'S' => (4, &[0, 1]),
            'C' => (6, &[0, 1]),
            'A' => (7, &[0, 1]),
            _ => (2, &[0, 1]),
        };
        match (command.to_ascii_uppercase(), strokes.last_mut()) {
            ('Z', Some(stroke)) => stroke.extend(stroke.first().copied()),
            ('M', _) | (_, None) => strokes.push(Vec::new()),
            _ => {}
        }
        for step in numbers.chunks_exact(count) {
            let start = if command.is_ascii_lowercase() { pen } else { [0.0; 2] };
            let mut controls = vec![pen];
            if count.is_multiple_of(2) {
                controls.extend(step[..count - 2].chunks(2).map(|it| [start[0] + it[0], start[1] + it[1]]));
            }
            for (&axis, to) in axes.iter().zip(&step[count - axes.len()..]) {
                pen[axis] = start[axis] + to;
            }
            controls.push(pen);
            let shares: &[f32] = if controls.len() > 2 { &[0.25, 0.5, 0.75, 1.0] } else { &[1.0] };
            if let Some(stroke) = strokes.last_mut() {
                stroke.extend(shares.iter().map(|&share| on_curve(&controls, share)));
            }
        }
    }
    strokes
}

/// A point of a Bézier curve, by de Casteljau's construction.
fn on_curve(controls: &[Point], share: f32) -> Point {
    match controls {
        [point] => *point,
        _ => on_curve(&Vec::from_iter(controls.windows(2).map(|two| towards(two[0], two[1], share))), share),
    }
}
