//! Cutting a record into tags, comments and words, in one pass.

use std::str::Chars;

use crate::error::{Detail, ErrorCode, Result};
use crate::notation::plain::plain_char;

pub enum Token {
    Tag {
        name: String,
        value: String,
    },
    Comment(String),
    /// A turn number, steps, a mark, a bracket or a result, as it was written.
    Word(String),
}

/// Yields each token with the line that it starts on.
#[derive(Clone)]
pub struct Tokens<'a> {
    rest: Chars<'a>,
    pub line: u32,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.chars(), line: 1 }
    }

    pub fn line_breaks(text: &'a str) -> u32 {
        let mut tokens = Self::new(text);
        while tokens.take_raw().is_some() {}
        tokens.line - 1
    }

    pub fn rest(&self) -> &'a str {
        self.rest.as_str()
    }

    pub fn is_spent(&self) -> bool {
        self.rest().is_empty()
    }

    /// The text from the next token to the end of its line.
    pub fn rest_of_line(&mut self) -> &'a str {
        self.skip_spaces();
        self.clone().take_line()
    }

    fn take_line(&mut self) -> &'a str {
        let start = self.rest.as_str();
        while self.peek_raw().is_some_and(|c| !matches!(c, '\r' | '\n')) {
            self.rest.next();
        }
        self.taken_since(start)
    }

    fn taken_since(&self, start: &'a str) -> &'a str {
        start.get(..start.len() - self.rest.as_str().len()).unwrap_or_default().trim_ascii()
    }

    /// Takes one character, with every kind of line ending as `\n`.
    fn take_raw(&mut self) -> Option<char> {
        let c = self.rest.next()?;
        if c != '\r' && c != '\n' {
            return Some(c);
        }
        if c == '\r' && self.peek_raw() == Some('\n') {
            self.rest.next();
        }
        self.line += 1;
        Some('\n')
    }

    fn peek_raw(&self) -> Option<char> {
        self.rest.clone().next()
    }

    /// The plain form of the next character, after passing any invisible marks.
    fn peek(&mut self) -> Option<char> {
        loop {
            match plain_char(self.peek_raw()?) {
                Some(c) => return Some(c),
                None => self.rest.next(),
            };
        }
    }

    fn skip_spaces(&mut self) {
        while self.peek() == Some(' ') {
            self.take_raw();
        }
    }

    /// Takes `wanted` if it comes next, spaces aside.
    fn accept(&mut self, wanted: char) -> Option<char> {
        self.skip_spaces();
        if self.peek() == Some(wanted) { self.take_raw() } else { None }
    }

    /// The character that `c`, just taken, stands for in quoted text.
    fn unescape(&mut self, c: char) -> char {
        match self.peek_raw() {
            Some(next @ ('"' | '}' | '\\')) if c == '\\' => {
                self.rest.next();
                next
            }
            _ => c,
        }
    }

    fn comment(&mut self) -> Option<Token> {
        self.accept('{')?;
        let mut text = String::new();
        loop {
            match self.take_raw()? {
                '}' => return Some(Token::Comment(text)),
                c => text.push(self.unescape(c)),
            }
        }
    }

    fn tag(&mut self) -> Option<Token> {
        self.accept('[')?;
        self.skip_spaces();
        let mut name = String::new();
        while let Some(c) = self.peek().filter(|c| !matches!(c, ' ' | '"' | ']')) {
            name.push(c);
            self.take_raw();
        }
        // Between straight quotes, curly ones are part of the text.
        let curly = self.accept('"')? != '"';
        let mut value = String::new();
        loop {
            match self.take_raw()? {
                '\n' => return None,
                '"' => return self.accept(']').map(|_| Token::Tag { name, value }),
                c if curly && plain_char(c) == Some('"') && self.clone().accept(']').is_some() => {
                    return self.accept(']').map(|_| Token::Tag { name, value });
                }
                c => value.push(self.unescape(c)),
            }
        }
    }

    fn word(&mut self, first: char) -> Token {
        let start = self.rest.as_str();
        let mut last = first;
        self.take_raw();
        while !matches!(last, '(' | ')' | '.') {
            if last == ',' {
                self.skip_spaces();
            }
            let belongs = |&c: &char| match c {
                '!' | '?' => matches!(first, '!' | '?'),
                ' ' | '{' | '[' | '(' | ')' | ';' | '$' => false,
                _ => !matches!(first, '!' | '?'),
            };
            let Some(next) = self.peek().filter(belongs) else { break };
            last = next;
            self.take_raw();
        }
        Token::Word(self.taken_since(start).to_owned())
    }
}

impl Iterator for Tokens<'_> {
    type Item = Result<(u32, Token)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_spaces();
        let mut start = self.clone();
        let token = match self.peek()? {
            '{' => self.comment().ok_or(ErrorCode::UnclosedComment),
            '[' => self.tag().ok_or(ErrorCode::InvalidTag),
            ';' => {
                self.take_raw();
                Ok(Token::Comment(self.take_line().to_owned()))
            }
            first => Ok(self.word(first)),
        };
        let line = start.line;
        Some(token.map(|token| (line, token)).map_err(|code| {
            let text = start.take_line();
            let error = code.quoting(text).on_line(line);
            let cut = code == ErrorCode::InvalidTag && start.is_spent() && !text.ends_with(']');
            if cut { error.due_to(Detail::CutShort) } else { error }
        }))
    }
}
