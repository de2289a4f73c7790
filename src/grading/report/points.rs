//! What each grade is worth.

use std::str::FromStr;

use crate::grading::Grade;

/// By default the Czech exercise's: up to 4 for keeping the rules, 5, and 1 more as the bonus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Points([(Grade, f64); 5]);

impl Default for Points {
    fn default() -> Points {
        use Grade::*;
        Points([(Broken, 0.0), (Legal, 4.0), (Sensible, 5.0), (Intelligent, 6.0), (Perfect, 6.0)])
    }
}

impl Points {
    /// `None` beside `ungraded`.
    pub fn of(&self, grade: Grade) -> Option<f64> {
        self.0.iter().find(|(graded, _)| *graded == grade).map(|&(_, points)| points)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("no list of GRADE=N")]
pub struct BadPoints;

/// `legal=3,perfect=7.5` changes those two.
impl FromStr for Points {
    type Err = BadPoints;

    fn from_str(text: &str) -> Result<Points, BadPoints> {
        let mut points = Points::default();
        for item in text.split(',') {
            let (grade, number) = item.split_once('=').ok_or(BadPoints)?;
            let grade: Grade = grade.trim().parse().map_err(|_| BadPoints)?;
            let number = number
                .trim()
                .parse()
                .ok()
                .filter(|number: &f64| number.abs() < 1e9)
                .ok_or(BadPoints)?;
            points.0.iter_mut().find(|(graded, _)| *graded == grade).ok_or(BadPoints)?.1 = number;
        }
        Ok(points)
    }
}

/// Whole points are written without a fraction.
pub fn as_number<S: serde::Serializer>(
    points: &Option<f64>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match points.unwrap_or_default() {
        whole if whole.fract() == 0.0 => serializer.serialize_i64(whole as i64),
        points => serializer.serialize_f64(points),
    }
}
