//! Comments as a record writes them.

/// `text` as a comment keeps it.
pub(crate) fn with_plain_line_endings(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub(crate) fn comment_text(comment: &str) -> String {
    format!(" {{{}}}", escaped(comment, '}'))
}

/// With a backslash before each `closer` and each backslash.
pub(super) fn escaped(text: &str, closer: char) -> String {
    text.replace('\\', "\\\\").replace(closer, &format!("\\{closer}"))
}
