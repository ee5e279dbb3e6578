//! The numbers of a CSV file, from its cells and back to text. Python's `csv` splits the cells.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use crate::Any;
use crate::frames::Stop;

/// The most characters of a cell that a message shows.
const SHOWN: usize = 40;

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// A column that is read.
#[derive(FromPyObject)]
pub struct Heading {
    place: usize,
    name: String,
    is_flag: bool,
}

/// Reads cells with a decimal point or a decimal comma, and refuses a file with both.
#[derive(Default)]
struct Numbers {
    has_point: bool,
    has_decimal_comma: bool,
    /// Where the first comma is, and its cell.
    first_comma: Option<String>,
}

impl Numbers {
    fn read(&mut self, cell: &str, heading: &Heading, line: i64) -> PyResult<f64> {
        self.has_point = self.has_point || cell.contains('.');
        cell.parse().or_else(|_| self.read_unusual(cell.trim(), heading, line))
    }

    fn read_unusual(&mut self, cell: &str, heading: &Heading, line: i64) -> PyResult<f64> {
        let place = || format!("row {line}, column {}", heading.name);
        let shown = || {
            format!(
                "'{}'",
                cell.chars().take(SHOWN).flat_map(char::escape_debug).collect::<String>()
            )
        };
        if cell.is_empty() {
            return Err(PyValueError::new_err(format!("{}: the cell is empty", place())));
        }
        if heading.is_flag
            && let Ok(flag) = cell.to_ascii_lowercase().parse::<bool>()
        {
            return Ok(flag.into());
        }
        if cell.contains(',') {
            self.first_comma.get_or_insert_with(|| format!("{}: {}", place(), shown()));
            self.has_decimal_comma |= !may_be_thousands(cell);
        }
        cell.replace(',', ".").replace('−', "-").parse().map_err(|_| {
            PyValueError::new_err(format!("{}: {} is not a plain number", place(), shown()))
        })
    }

    fn check(self) -> PyResult<()> {
        match self.first_comma.filter(|_| self.has_point || !self.has_decimal_comma) {
            Some(first) => Err(PyValueError::new_err(format!(
                "{first} may have a decimal comma or a thousands separator. \
                Use one decimal mark throughout, and no thousands separators"
            ))),
            None => Ok(()),
        }
    }
}

/// Whether it is like `1,500`.
fn may_be_thousands(cell: &str) -> bool {
    let (high, low) = cell.trim_start_matches(['+', '-', '−']).split_once(',').unwrap_or_default();
    let are_digits = high.bytes().chain(low.bytes()).all(|byte| byte.is_ascii_digit());
    are_digits && (1..=3).contains(&high.len()) && !high.starts_with('0') && low.len() == 3
}

/// The numbers under each heading, and each row's line. It stops one row past `most_rows`.
///
/// `reader` is a `csv.reader` that starts after the header, which is `width` cells on `header_line`.
#[pyfunction]
pub fn _read_table<'py>(
    reader: &Any<'py>,
    headings: Vec<Heading>,
    width: usize,
    header_line: i64,
    most_rows: usize,
) -> PyResult<(Vec<Column<'py, f64>>, Column<'py, i64>)> {
    let py = reader.py();
    let (mut columns, mut lines) = (vec![Vec::new(); headings.len()], Vec::new());
    let mut numbers = Numbers::default();
    for row in reader.try_iter()? {
        py.check_signals()?;
        let row = row?.cast_into::<PyList>()?;
        let cell = |place| PyResult::Ok(row.get_item(place)?.cast_into::<PyString>()?);
        let is_blank_from = |start| {
            (start..row.len()).try_fold(true, |is_blank, place| {
                PyResult::Ok(is_blank && cell(place)?.to_str()?.trim().is_empty())
            })
        };
        if is_blank_from(0)? {
            continue;
        }
        let line = header_line + reader.getattr(intern!(py, "line_num"))?.extract::<i64>()?;
        if !is_blank_from(width)? {
            return Err(PyValueError::new_err(format!(
                "row {line} has {} cells, and the header {width}. \
                With decimal commas, separate the cells by semicolons",
                row.len()
            )));
        }
        for (heading, column) in headings.iter().zip(&mut columns) {
            let cell = (heading.place < row.len()).then(|| cell(heading.place)).transpose()?;
            let text = cell.as_ref().map_or(Ok(""), |cell| cell.to_str())?;
            column.try_reserve(1).map_err(Stop::from)?;
            column.push(numbers.read(text, heading, line)?);
        }
        lines.try_reserve(1).map_err(Stop::from)?;
        lines.push(line);
        if lines.len() > most_rows {
            break;
        }
    }
    numbers.check()?;
    let columns = columns.into_iter().map(|column| PyArray1::from_vec(py, column));
    Ok((columns.collect(), PyArray1::from_vec(py, lines)))
}

/// A column to write, with any strides.
#[derive(FromPyObject)]
pub enum Values<'py> {
    Double(PyReadonlyArray1<'py, f64>),
    Single(PyReadonlyArray1<'py, f32>),
    Whole(PyReadonlyArray1<'py, i64>),
}

/// The first `count` rows as text. Each number has the fewest digits that read back to its bits.
#[pyfunction]
pub fn _format_table<'py>(py: Python<'py>, columns: Vec<Values<'py>>, count: usize) -> Any<'py> {
    let (mut text, mut float, mut whole) = (Vec::new(), zmij::Buffer::new(), itoa::Buffer::new());
    for row in 0..count {
        for (place, column) in (1..).zip(&columns) {
            let cell = match column {
                Values::Double(values) => values.get([row]).map(|value| float.format(*value)),
                Values::Single(values) => values.get([row]).map(|value| float.format(*value)),
                Values::Whole(values) => values.get([row]).map(|value| whole.format(*value)),
            };
            text.extend_from_slice(cell.filter(|cell| *cell != "NaN").unwrap_or("nan").as_bytes());
            text.push(if place == columns.len() { b'\n' } else { b',' });
        }
    }
    PyBytes::new(py, &text).into_any()
}
