//! Markdown tables, printed a row at a time.

pub struct Table {
    widths: Vec<usize>,
}

impl Table {
    pub fn start<T: AsRef<str>>(title: &str, headings: impl IntoIterator<Item = T>) -> Self {
        let headings: Vec<String> = headings.into_iter().map(|heading| heading.as_ref().to_owned()).collect();
        let width = |(at, heading): (usize, &String)| heading.chars().count().max(if at == 0 { 36 } else { 8 });
        let table = Self { widths: headings.iter().enumerate().map(width).collect() };
        println!("\n{title}\n");
        table.row(headings);
        let rule =
            |(at, width): (usize, &usize)| format!("{}{}", "-".repeat(width - 1), if at == 0 { '-' } else { ':' });
        table.row(table.widths.iter().enumerate().map(rule));
        table
    }

    pub fn row(&self, cells: impl IntoIterator<Item = String>) {
        for (at, (cell, &width)) in cells.into_iter().zip(&self.widths).enumerate() {
            if at == 0 { print!("| {cell:<width$} ") } else { print!("| {cell:>width$} ") }
        }
        println!("|");
    }
}

/// Three significant digits.
pub fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}
