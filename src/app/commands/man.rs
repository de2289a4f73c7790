//! `man`: the manual page, with a section for each command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

pub fn write(command: Command, output: &mut impl Write) -> io::Result<()> {
    Man::new(command.clone()).render(output)?;
    for subcommand in command.get_subcommands() {
        let name = format!("piskvorky {}", subcommand.get_name());
        let page = Man::new(subcommand.clone().bin_name(&name).disable_help_flag(true));
        let mut part = Vec::new();
        page.render_synopsis_section(&mut part)?;
        page.render_description_section(&mut part)?;
        page.render_options_section(&mut part)?;
        writeln!(output, ".SH \"{}\"", name.to_uppercase())?;
        // Within a command's section, its own sections become paragraphs.
        for line in String::from_utf8_lossy(&part).lines() {
            writeln!(output, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
        if let Some(example) = subcommand.get_after_help() {
            writeln!(output, ".PP\n{}", example.to_string().replace('-', "\\-"))?;
        }
    }
    Ok(())
}
