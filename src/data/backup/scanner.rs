//! Cuts a backup's JSON into its records as it is read, so that the file is never held whole and
//! damage to one record spares the others.

/// How a record begins as we write it. Wherever this is met, a record begins.
const RECORD_START: &[u8; 8] = b"\n{\"key\":";
/// What may surround the records, and so how much of another kind of file is read.
const MAX_FRAME_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Before,
    Records,
    After,
}

/// Takes the text of a record, and the line that it ends on.
pub(super) type Found<'a> = &'a mut dyn FnMut(&[u8], usize);

#[derive(Default)]
pub(super) struct Scanner {
    place: Place,
    /// All up to the list's `[`.
    head: Vec<u8>,
    /// What has been read of the head, a record or the tail.
    pending: Vec<u8>,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    line_ends: usize,
}

/// The JSON that is left without the records.
pub(super) struct Frame {
    pub text: Vec<u8>,
    /// The line on which the file broke off, or went astray.
    pub break_line: Option<usize>,
}

impl Scanner {
    pub fn feed(&mut self, piece: &[u8], found: Found) {
        let mut bytes = std::mem::take(&mut self.pending);
        let (mut start, scanned) = (0, bytes.len());
        bytes.extend_from_slice(piece);
        let mut next = scanned;
        while next < bytes.len() {
            let at = next;
            next += 1;
            let (byte, is_escaped) = (bytes[at], self.is_escaped);
            self.is_escaped = false;
            match byte {
                // No string holds a line end, so a lost quotation mark spoils only its own line.
                b'\n' => (self.line_ends, self.is_in_string) = (self.line_ends + 1, false),
                b'"' if !is_escaped => self.is_in_string = !self.is_in_string,
                b'\\' if self.is_in_string => self.is_escaped = !is_escaped,
                _ if self.is_in_string => next += plain_length(&bytes[next..]),
                b':' if self.place != Place::Before && ends_record_start(&bytes, at) => {
                    let begins = at + 1 - RECORD_START.len();
                    emit(&bytes[start.min(begins)..begins], self.line_ends, found);
                    (start, self.depth, self.place) = (begins, 1, Place::Records);
                }
                b'[' if self.opens_list(&bytes[..at]) => {
                    self.head = bytes[..=at].to_vec();
                    (start, self.depth, self.place) = (at + 1, 0, Place::Records);
                }
                b',' | b']' if self.place == Place::Records && self.depth == 0 => {
                    emit(&bytes[start..at], self.line_ends + 1, found);
                    start = at + 1;
                    if byte == b']' {
                        self.place = Place::After;
                    }
                }
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        bytes.drain(..start);
        self.pending = bytes;
    }

    /// Whether so much has gone by without a record that this is no backup.
    pub fn is_astray(&self) -> bool {
        self.place == Place::Before && self.pending.len() > MAX_FRAME_BYTES
    }

    pub fn finish(mut self, found: Found) -> Frame {
        let line = self.line_ends + 1;
        let is_whole = |text: &[u8]| serde_json::from_slice::<serde::de::IgnoredAny>(text).is_ok();
        let text = match self.place {
            Place::Before => self.pending,
            Place::Records => {
                // A record that was cut is the break itself.
                if is_whole(&self.pending) {
                    emit(&self.pending, line, found);
                }
                Vec::new()
            }
            Place::After => [&self.head[..], b"]", &self.pending].concat(),
        };
        if self.place == Place::Before || is_whole(&text) {
            let break_line = None;
            return Frame { text, break_line };
        }
        self.head.extend(b"]}");
        Frame {
            text: self.head,
            break_line: Some(line),
        }
    }

    fn opens_list(&self, before: &[u8]) -> bool {
        let name = || before.trim_ascii_end().strip_suffix(b":");
        self.place == Place::Before
            && self.depth == 1
            && name().is_some_and(|name| name.trim_ascii_end().ends_with(b"\"records\""))
    }
}

/// How many records begin in a piece as we write them. It is many times quicker than a scan.
pub(super) fn count_starts(piece: &[u8]) -> usize {
    let line_ends = memchr::memchr_iter(b'\n', piece);
    line_ends
        .filter(|&at| piece[at..].first_chunk() == Some(RECORD_START))
        .count()
}

/// How many of the first bytes could not end a string. Most of a file is skipped here.
fn plain_length(bytes: &[u8]) -> usize {
    let mut rest = bytes;
    while let [first, others @ ..] = rest
        && !matches!(first, b'"' | b'\\' | b'\n')
    {
        rest = others;
    }
    bytes.len() - rest.len()
}

/// One byte is tested first, since a build for size compares slices slowly.
#[inline(always)]
fn ends_record_start(bytes: &[u8], at: usize) -> bool {
    let length = RECORD_START.len();
    at + 1 >= length && bytes[at + 1 - length] == b'\n' && bytes[..=at].ends_with(RECORD_START)
}

fn emit(text: &[u8], line: usize, found: Found) {
    let record = text.trim_ascii();
    if !record.is_empty() {
        let trailing = &text[text.trim_ascii_end().len()..];
        found(
            record,
            line - trailing.iter().filter(|&&it| it == b'\n').count(),
        );
    }
}
