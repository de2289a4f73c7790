//! `man`: the manual page, with a section for each command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use crate::app::cli::usage;
use crate::service::words::Words;

pub fn write(words: &Words, output: &mut impl Write) -> io::Result<()> {
    let command = usage::command(words);
    let page = Man::new(command.clone());
    page.render_title(output)?;
    page.render_name_section(output)?;
    page.render_synopsis_section(output)?;
    page.render_options_section(output)?;
    write_example(&command, output)?;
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
        write_example(subcommand, output)?;
    }
    for (heading, text) in
        [("help-notation", "help-notation-text"), ("help-exit", "help-exit-text")]
    {
        writeln!(output, ".SH \"{}\"\n{}", words.say(heading).to_uppercase(), words.say(text))?;
    }
    Ok(())
}

fn write_example(command: &Command, output: &mut impl Write) -> io::Result<()> {
    let example = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(output, ".PP\n{}", example.replace('-', "\\-"))
}
