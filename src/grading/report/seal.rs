//! A checksum inside each report, by which a later run knows that the file is still as we wrote it.

const LABEL: &str = "piskvorky-check-";
/// Stands in a report where its checksum will be.
pub const BLANK: &str = "piskvorky-check-00000000";

/// Fills in the report's first `BLANK`, which must come before any text of a student's.
pub fn sealed(report: &str) -> String {
    report.replacen(BLANK, &format!("{LABEL}{:08x}", crc32fast::hash(report.as_bytes())), 1)
}

pub fn is_intact(bytes: &[u8]) -> bool {
    let check = || {
        let report = str::from_utf8(bytes).ok()?;
        let start = report.find(LABEL)?;
        let unsealed = [&report[..start], BLANK, report.get(start + BLANK.len()..)?].concat();
        Some(sealed(&unsealed) == report)
    };
    check().unwrap_or(false)
}
