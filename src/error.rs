//! Why a call was refused.

use std::fmt;

use crate::rules::board::House;

macro_rules! error_codes {
    ($($variant:ident $code:literal $reason:literal,)*) => {
        /// One for each rule that can be broken and each kind of bad input.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ErrorCode {
            $(#[doc = $reason] $variant,)*
        }

        impl ErrorCode {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The stable kebab-case name.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $code,)* }
            }

            pub const fn reason(self) -> &'static str {
                match self { $(Self::$variant => $reason,)* }
            }
        }
    };
}

error_codes! {
    GameOver "game-over" "the game is over",
    CentreReserved "centre-reserved" "the centre stays empty during placement",
    HouseOccupied "house-occupied" "that house is occupied",
    OffBoard "off-board" "that house is off this board",
    NotBesideCentre "not-beside-centre" "each side's first dog goes beside the centre",
    PlacementOver "placement-over" "every dog has been placed",
    PlacementUnfinished "placement-unfinished" "every dog must be placed first",
    NoDog "no-dog" "there is no dog on that house",
    EnemyDog "enemy-dog" "that dog belongs to the other side",
    NotAdjacent "not-adjacent" "a dog steps one house, never diagonally",
    ChainUnfinished "chain-unfinished" "the dog that captured must go on capturing",
    OpeningShutsIn "opening-shuts-in" "the opening turn may not shut the Defender in",
    QuietShutsIn "quiet-shuts-in" "only a capture may shut the Defender in",
    MustReopen "must-reopen" "the step must give the side that is shut in room to move",
    NoChain "no-chain" "there is no chain to stop",
    NoSacrifice "no-sacrifice" "these rules have no asking for two",
    DefenderOnly "defender-only" "only the Defender may ask for two",
    NotSheltered "not-sheltered" "only a sheltered dog can be given up",
    NoSpareDogs "no-spare-dogs" "the Attacker does not have two spare dogs",
    PaymentDue "payment-due" "the Attacker must first pay two dogs",
    NoPaymentDue "no-payment-due" "no payment is due",
    NotSpare "not-spare" "only a spare dog can be paid",
    SameDogTwice "same-dog-twice" "a payment takes two different dogs",
    CountRefused "count-refused" "dogs are counted after 12 quiet turns, in an unfinished game with no blockade and stallResult \"count\"",
    InvalidHouse "invalid-house" "expected a house from a1 to g7",
    InvalidStep "invalid-step" "expected a step such as c4, d3-d4, d3xd4, *f7, *a2,b1 or stop",
    InvalidArgument "invalid-argument" "the argument is not valid",
    InvalidOption "invalid-option" "the option is not valid",
    UnknownOption "unknown-option" "there is no such option",
    InvalidBoard "invalid-board" "a board is seven ranks of seven houses or five of five, written with S, s, digits and /",
    InvalidPosition "invalid-position" "expected a board, a side (a or d), a phase (place, open, move or pay) and a quiet count",
    AmbiguousPosition "ambiguous-position" "the board alone is ambiguous: add the side and phase, such as \"a move\"",
    TooManyDogs "too-many-dogs" "a side has 24 dogs at most, or 12 on the small board",
    EmptyBattle "empty-battle" "a battle needs dogs on the board",
    WrongSize "wrong-size" "the board is not of the size that the rules give",
    WrongPhase "wrong-phase" "these rules have no phase open: the battle starts in move",
    WrongSide "wrong-side" "it cannot be that side's turn",
    WrongDogCount "wrong-dog-count" "the numbers of dogs do not fit the phase",
    WrongQuietCount "wrong-quiet-count" "the quiet count must be 0 in this phase",
    ImpossibleChain "impossible-chain" "the chain's dog has no legal capture",
    DefenderShutIn "defender-shut-in" "the Defender is shut in, so it is the Attacker's turn",
    AttackerShutIn "attacker-shut-in" "the Attacker is shut in, so it is the Defender's turn",
    InvalidTag "invalid-tag" "a tag is a name of letters, digits and _ with one line of text in quotes",
    ReservedTag "reserved-tag" "the game writes that tag itself",
    DuplicateTag "duplicate-tag" "the tag appears twice",
    MisplacedTag "misplaced-tag" "tags come before the steps, and a record holds one game",
    UnsupportedFormat "unsupported-format" "this release reads the formats \"Kharbga 1\" to \"Kharbga 3\"; a later format needs a later release",
    UnclosedComment "unclosed-comment" "the comment has no closing }",
    InvalidMark "invalid-mark" "a mark is !, ?, !!, ??, !?, ?! or $1 to $6, after a turn",
    InvalidSideLine "invalid-side-line" "a side line follows a turn, and has steps from the position before that turn",
    UnclosedSideLine "unclosed-side-line" "the side line has no closing )",
    NestedTooDeep "nested-too-deep" "side lines nest 20 deep at most",
    InvalidShape "invalid-shape" "expected rings and arrows such as Gd4 Rc4d4, in the colours G, R, B and Y",
    TurnOverrun "turn-overrun" "joined steps must lie within one turn",
    TurnUnfinished "turn-unfinished" "a turn places two dogs",
    InvalidResult "invalid-result" "a result is 1-0, 0-1, 1/2-1/2 or *",
    ResultMismatch "result-mismatch" "the result or ending contradicts the game",
    TextAfterResult "text-after-result" "nothing but comments may follow the result",
    TextTooLong "text-too-long" "a record holds 1 MB of text at most",
    TooManySteps "too-many-steps" "a game holds 20,000 steps at most",
    TooManyGames "too-many-games" "a file holds 10,000 games at most",
}

/// What lies behind a refusal of a record, where its code alone would mislead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    CutShort,
    Title,
}

impl Detail {
    pub const ALL: [Self; 2] = [Self::CutShort, Self::Title];

    pub const fn name(self) -> &'static str {
        ["cut-short", "title"][self as usize]
    }

    const fn reason(self) -> &'static str {
        [
            "the record is cut short: it stops before the game's end",
            "text above the tags must be a comment, between { and }",
        ][self as usize]
    }
}

/// A refusal, with what is needed to word it in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: ErrorCode,
    pub house: Option<House>,
    /// The line of a record, counted from one.
    pub line: Option<u32>,
    /// The text at fault, cut short if it is long.
    pub text: Option<String>,
    pub detail: Option<Detail>,
    reason: &'static str,
}

pub type Result<T> = std::result::Result<T, Error>;

const LONGEST_QUOTE: usize = 80;

impl ErrorCode {
    pub(crate) fn at(self, house: House) -> Error {
        Error { house: Some(house), ..self.into() }
    }

    pub(crate) fn quoting(self, text: &str) -> Error {
        Error::from(self).quoting(text)
    }
}

impl Error {
    /// Names the text at fault, unless a narrower piece of it is named already.
    pub(crate) fn quoting(mut self, text: &str) -> Self {
        self.text.get_or_insert_with(|| text.chars().take(LONGEST_QUOTE).collect());
        self
    }

    pub(crate) fn on_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn due_to(self, detail: Detail) -> Self {
        Self { detail: Some(detail), ..self.because(detail.reason()) }
    }

    /// Replaces the code's general reason with a more exact one.
    pub(crate) fn because(self, reason: &'static str) -> Self {
        Self { reason, ..self }
    }
}

impl From<ErrorCode> for Error {
    fn from(code: ErrorCode) -> Self {
        Self { code, house: None, line: None, text: None, detail: None, reason: code.reason() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(text) = &self.text {
            write!(f, "\"{text}\": ")?;
        }
        f.write_str(self.reason)?;
        self.house.map_or(Ok(()), |house| write!(f, " ({house})"))
    }
}

impl std::error::Error for Error {}
