//! The envelope: one line of text, `<tag> <number> <body>`.

use std::fmt;

/// Goes up with any change to a message. The worker's address holds a hash of its files, so this
/// is a second guard against meeting the worker of another build.
pub const VERSION: u32 = 1;

/// The tags that open a message, beside each [`Job::NAME`](crate::Job::NAME).
pub mod tag {
    /// From the worker: it has loaded, and the number is its version.
    pub const READY: &str = "ready";
    /// From the worker: the body is the job's progress.
    pub const PROGRESS: &str = "progress";
    /// From the worker: the body is the job's answer.
    pub const DONE: &str = "done";
    /// From the worker: the job makes no sense.
    pub const REFUSED: &str = "refused";
    /// From the app: forget the job.
    pub const CANCEL: &str = "cancel";
}

/// A message in either direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message<'a> {
    /// What kind of message it is.
    pub tag: &'a str,
    /// The job that it is about.
    pub number: u32,
    /// JSON, or nothing.
    pub body: &'a str,
}

impl<'a> Message<'a> {
    /// Reads what [`Display`](fmt::Display) wrote.
    pub fn read(text: &'a str) -> Option<Self> {
        let (tag, rest) = text.split_once(' ')?;
        let (number, body) = rest.split_once(' ')?;
        let number = number.parse().ok()?;
        Some(Self { tag, number, body })
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {}", self.tag, self.number, self.body)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_reads_back_and_other_text_does_not() {
        for body in ["", r#"{"board":"1 2/3 0"}"#] {
            let (tag, number) = (tag::DONE, 7);
            let message = Message { tag, number, body };
            assert_eq!(Message::read(&message.to_string()), Some(message));
        }
        for text in ["", "done", "done seven {}", "done 99999999999 {}"] {
            assert_eq!(Message::read(text), None);
        }
    }
}
