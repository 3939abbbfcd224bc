//! The table of sets as a bar chart.

use svg::Document;
use svg::node::element::{Rectangle, Text};

const COLOURS: [&str; 5] = ["#1f6fd6", "#9aa3ad", "#d9a441", "#7fb38a", "#b58bc4"];
const LABEL_WIDTH: f64 = 250.0;
const LONGEST_BAR: f64 = 420.0;
const BAR_HEIGHT: f64 = 13.0;

/// A job, and the microseconds a puzzle of each program that could do it. The first is ninefold.
pub struct Group {
    pub label: String,
    pub times: Vec<(String, Option<f64>)>,
}

pub fn draw(groups: &[Group]) -> Document {
    let text = |content: String, x: f64, y: f64| Text::new(content).set("x", x.round()).set("y", y + BAR_HEIGHT - 3.0);
    let title = "Time per puzzle on one core. Shorter is faster; each group has its own scale.";
    let mut chart = Document::new()
        .set("font-family", "sans-serif")
        .set("font-size", 11)
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white"))
        .add(text(title.to_owned(), 12.0, 12.0).set("font-size", 13).set("font-weight", "bold"));
    let mut y = 40.0;
    for Group { label, times } in groups {
        chart = chart.add(text(label.clone(), LABEL_WIDTH - 8.0, y).set("text-anchor", "end").set("font-size", 12));
        let slowest = times.iter().filter_map(|(_, time)| *time).fold(0.0, f64::max);
        for ((name, time), colour) in times.iter().zip(COLOURS.iter().cycle()) {
            let Some(time) = *time else { continue };
            let length = (LONGEST_BAR * time / slowest).round();
            let bar = Rectangle::new().set("x", LABEL_WIDTH).set("y", y).set("width", length);
            chart = chart.add(bar.set("height", BAR_HEIGHT - 2.0).set("fill", *colour)).add(text(
                format!("{name} {} µs", crate::table::figure(time)),
                LABEL_WIDTH + length + 5.0,
                y,
            ));
            y += BAR_HEIGHT;
        }
        y += BAR_HEIGHT;
    }
    let width = LABEL_WIDTH + LONGEST_BAR + 130.0;
    chart.set("viewBox", (0.0, 0.0, width, y)).set("width", width)
}
