//! How hard a search tries, and the eight levels.

use crate::rules::turn::FULL_SIGHT;

const MAX_DEPTH: i32 = 48;

/// A player. Its budgets are in nodes, so it is the same player on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// For a turn of the battle.
    pub nodes: u64,
    pub placement_nodes: u64,
    /// Turns ahead, before captures are followed up.
    pub depth: i32,
    /// Capturing turns that are followed up beyond that.
    pub capture_depth: u8,
    /// The steps of a chain that the player imagines.
    pub sight: u8,
    /// Whether the player knows more than the count of dogs.
    pub learned: bool,
    /// Whether the player knows how to run down the last few dogs.
    pub hunts: bool,
    /// The largest error in judging a position, in hundredths of a dog.
    pub noise: i32,
    /// Whether to answer at once when there is only one legal turn, leaving the score rough.
    pub hasty: bool,
}

impl Settings {
    pub const DEFAULT_LEVEL: u8 = 3;
    pub const TOP_LEVEL: u8 = 8;

    /// Full strength within a budget.
    pub const fn full(nodes: u64) -> Self {
        Self {
            nodes,
            placement_nodes: nodes,
            depth: MAX_DEPTH,
            capture_depth: 8,
            sight: FULL_SIGHT,
            learned: true,
            hunts: true,
            noise: 0,
            hasty: false,
        }
    }

    /// Level 1 to 8; any other number is taken as the nearest of them.
    pub const fn level(level: u8) -> Self {
        let (nodes, placement_nodes, depth, capture_depth, sight, noise) = match level {
            0 | 1 => (500, 1, 1, 0, 1, 30),
            2 => (500, 60, 1, 1, 2, 40),
            3 => (1_000, 600, 2, 4, 3, 20),
            4 => (3_000, 2_000, 3, 8, FULL_SIGHT, 15),
            5 => (10_000, 6_000, MAX_DEPTH, 8, FULL_SIGHT, 10),
            6 => (50_000, 20_000, MAX_DEPTH, 8, FULL_SIGHT, 6),
            7 => (250_000, 70_000, MAX_DEPTH, 8, FULL_SIGHT, 4),
            _ => (2_500_000, 2_500_000, MAX_DEPTH, 8, FULL_SIGHT, 0),
        };
        Self {
            nodes,
            placement_nodes,
            depth,
            capture_depth,
            sight,
            learned: level > 2,
            hunts: level > 2,
            noise,
            hasty: true,
        }
    }

    /// This player, stopping after `nodes` if it would have gone on longer.
    pub fn capped(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), placement_nodes: self.placement_nodes.min(nodes), ..self }
    }
}
