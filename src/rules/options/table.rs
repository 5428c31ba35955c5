//! The one table of options: their names, their values, and what each named rule set chooses.

/// An option with a few named values. The rule set's come in the order in which its text gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Variant,
    Size,
    Chains,
    FirstDog,
    FirstToPlace,
    Sacrifice,
    SafeCentre,
    ShutIn,
    StallResult,
}

pub struct Row {
    pub name: &'static str,
    /// The default comes first.
    pub values: &'static [&'static str],
    /// What a refusal says.
    pub expected: &'static str,
}

macro_rules! rows {
    ($($name:literal: $first:literal $(, $other:literal)*;)*) => {
        [$(Row {
            name: $name,
            values: &[$first $(, $other)*],
            expected: concat!($name, " is one of: ", $first $(, ", ", $other)*),
        }),*]
    };
}

static ROWS: [Row; Setting::ALL.len()] = rows! {
    "variant": "kharbga", "tunisian", "seega";
    "size": "7", "5";
    "chains": "forced", "optional", "none";
    "firstDog": "anywhere", "beside-centre";
    "firstToPlace": "attacker", "defender";
    "sacrifice": "true", "false";
    "safeCentre": "false", "true";
    "shutIn": "blockade", "loses", "reopens";
    "stallResult": "count", "draw";
};

/// Where each variant departs from the defaults.
pub const VARIANTS: [&[(Setting, &str)]; 3] = [
    &[],
    &[
        (Setting::Chains, "optional"),
        (Setting::FirstDog, "beside-centre"),
        (Setting::Sacrifice, "false"),
        (Setting::ShutIn, "loses"),
    ],
    &[
        (Setting::Chains, "optional"),
        (Setting::FirstToPlace, "defender"),
        (Setting::Sacrifice, "false"),
        (Setting::SafeCentre, "true"),
        (Setting::ShutIn, "reopens"),
    ],
];

impl Setting {
    pub const ALL: [Self; 9] = [
        Self::Variant,
        Self::Size,
        Self::Chains,
        Self::FirstDog,
        Self::FirstToPlace,
        Self::Sacrifice,
        Self::SafeCentre,
        Self::ShutIn,
        Self::StallResult,
    ];

    /// The six that a variant chooses.
    pub const REGIONAL: [Self; 6] =
        [Self::Chains, Self::FirstDog, Self::FirstToPlace, Self::Sacrifice, Self::SafeCentre, Self::ShutIn];

    #[inline(never)]
    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    #[inline(never)]
    pub fn index_of(self, value: &str) -> Option<usize> {
        self.row().values.iter().position(|known| *known == value)
    }
}
