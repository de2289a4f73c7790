//! `review --all`: every game of a collection, or of one player with a coach's summary.

mod journal;

use serde_json::json;

use self::journal::{Journal, Reviewed};
use super::print;
use super::review::Named;
use crate::app::cli::arguments::Review;
use crate::app::cli::context::{Context, TerminalHost};
use crate::app::failure::Failure;
use crate::app::system::files::RecordFile;
use crate::app::system::{interrupt, warn};
use crate::grading::report::LOCAL_PAGE;
use crate::record::{Collection, Entry, Record, by_mark};
use crate::service::coaching::{NumberedDigest, Pupil, Summary, games_of};
use crate::service::words::args;
use crate::service::{REVIEW_TIME, Service, answers};

/// Of each kind of mistake, in words. The JSON has them all.
const MOST_EXAMPLES: usize = 5;

struct Coach<'a> {
    context: &'a Context,
    service: Service<TerminalHost>,
    journal: Journal,
    /// Without one, each game is seen from its first seat, and nothing is summed up.
    name: Option<String>,
    digests: Vec<NumberedDigest>,
}

pub fn run(options: &Review, context: &Context) -> Result<(), Failure> {
    let file = RecordFile::open(&options.file)?;
    let collection = file.collection(options.record_game.as_deref())?;
    let (name, numbers) = match &options.pupil {
        Some(search) => {
            games_of(&collection, search).map(|(name, numbers)| (Some(name), numbers))?
        }
        None => (None, (1..=collection.entries().len()).collect()),
    };
    let mut coach = Coach {
        context,
        service: context.service(),
        journal: Journal::default(),
        name,
        digests: Vec::new(),
    };
    if options.file.is_file() {
        let path = Journal::beside(&options.file);
        match Journal::open(&path) {
            Ok(journal) => {
                coach.journal = journal;
                let path = path.display().to_string();
                warn(&context.words.format("coach-kept-in", args!(path)));
            }
            Err(failure) => coach.warn_unkept(&failure),
        }
    }
    // On Ctrl-C, the games that were reviewed are still summed up.
    interrupt::deferred(|| {
        let entries: Vec<&Entry> = collection.entries().collect();
        for number in numbers.into_iter().take_while(|_| !interrupt::is_requested()) {
            coach.take(&collection, number, entries[number - 1])?;
        }
        if interrupt::is_requested() {
            warn(&context.words.say("coach-stopped"));
        }
        coach.sum_up()
    })
}

impl Coach<'_> {
    fn warn_unkept(&mut self, failure: &Failure) {
        self.journal = Journal::default();
        let cause = self.context.words.failure(failure);
        warn(&self.context.words.format("coach-unkept", args!(cause)));
    }

    /// `None` if it was stopped.
    fn reviewed(&mut self, record: &Record) -> Result<Option<Reviewed>, Failure> {
        let pupil = Pupil::in_record(record, self.name.as_ref().unwrap_or(&record.names[0]))?;
        let key = pupil.key(&record.history);
        let time = self.context.time_or(REVIEW_TIME);
        if let Some(reviewed) = self.journal.find(&key, time) {
            return Ok(Some(reviewed));
        }
        let review = self.context.review(&mut self.service, &record.history);
        if interrupt::is_requested() {
            return Ok(None);
        }
        let fields =
            serde_json::from_str(&answers::line(&Named::of(record, &review))).unwrap_or_default();
        let reviewed =
            Reviewed { key, time, digest: pupil.digest(&record.history, &review), review: fields };
        if let Err(failure) = self.journal.add(&reviewed) {
            self.warn_unkept(&failure);
        }
        Ok(Some(reviewed))
    }

    fn take(
        &mut self,
        collection: &Collection,
        number: usize,
        entry: &Entry,
    ) -> Result<(), Failure> {
        let Context { words, common, .. } = self.context;
        let record = match collection.game(number).map_err(|error| words.failure(&error)) {
            Ok(record) => record,
            Err(error) if common.json => {
                return print(&answers::line(&json!({ "number": number, "error": error })));
            }
            Err(error) => return print(&words.entry(number, entry, Some(&error))),
        };
        let Some(Reviewed { digest, mut review, .. }) = self.reviewed(&record)? else {
            return Ok(());
        };
        if common.json {
            // The same moves may have been kept for other players.
            if record.names != ["", ""] {
                review.insert("names".to_owned(), json!(by_mark(&record.history, &record.names)));
            }
            review.insert("number".to_owned(), number.into());
            print(&answers::line(&review))?;
        } else {
            let turn = digest
                .turned_at
                .map(|stone| format!("  {}", words.format("coach-turned", args!(stone))));
            print(&(words.entry(number, entry, None) + &turn.unwrap_or_default()))?;
        }
        self.digests.push(NumberedDigest { number, digest });
        Ok(())
    }

    fn sum_up(&self) -> Result<(), Failure> {
        let Some(name) = &self.name else { return Ok(()) };
        let words = self.context.words;
        let summary = Summary::of(&self.digests, words);
        if self.context.common.json {
            return print(&answers::line(&json!({ "player": name, "summary": summary })));
        }
        print(&format!("\n{name}\n{}", summary.text.join("\n")))?;
        for habit in &summary.mistakes {
            print(&format!("\n{}", habit.text))?;
            for example in habit.examples.iter().take(MOST_EXAMPLES) {
                print(&format!("  {}: {LOCAL_PAGE}{}", example.text, example.link))?;
            }
        }
        if summary.mistakes.is_empty() {
            Ok(())
        } else {
            print(&format!("\n{}", words.say("coach-links")))
        }
    }
}
