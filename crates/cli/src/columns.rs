//! Rows of text, lined up.

use unicode_width::UnicodeWidthStr;

/// The last cell of a row is never padded, and sets no width.
pub fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        rows.iter().filter(|row| column + 1 < row.len()).map(|row| row[column].width()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let padded = |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width.saturating_sub(cell.width()) + 2);
    rows.iter().map(|row| row.iter().zip(&widths).map(padded).collect::<String>().trim_end().into()).collect()
}
