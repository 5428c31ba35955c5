//! The board seen through sixty windows of two houses by three. The small board has twenty-four of them.

use crate::rules::board::{Bitboard, House, SIZE, Side};
use crate::rules::position::Position;

pub const WINDOWS: usize = 60;
/// Six houses, each empty, the Attacker's or the Defender's.
pub const CODES: usize = 729;
/// Holds every code, and lets the compiler see that a look-up needs no bounds check.
const CODE_MASK: usize = 1023;
/// Pairs of a window and its contents, counting once those that a symmetry of the board makes equal.
pub const CLASSES: usize = 5589;
pub const SMALL_CLASSES: usize = 2268;
/// The class of a window that is not wholly on the board.
pub const OFF_BOARD: u16 = u16::MAX;
const POWERS: [u16; 6] = [1, 3, 9, 27, 81, 243];

/// The houses of a window, in the order of its code's digits. The first thirty windows stand upright.
fn houses(window: usize) -> [House; 6] {
    let (across, along) = ((window % 30 / 5) as u8, (window % 5) as u8);
    std::array::from_fn(|digit| {
        let house = House::new(across + digit as u8 / 3, along + digit as u8 % 3).unwrap_or(House::CENTRE);
        house.transformed(if window < 30 { 0 } else { 4 })
    })
}

/// Moves bit n of a file's seven to the bottom of byte n.
const fn spread(file: u64) -> u64 {
    ((file & 0x7f) * 0x0002_0408_1020_4081) & 0x0001_0101_0101_0101
}

/// Visits each window with its contents as a base-three number, working on a whole file at a time.
pub fn each_code(position: &Position, mut visit: impl FnMut(usize, usize)) {
    let (attackers, defenders) = (position.dogs(Side::Attacker), position.dogs(Side::Defender));
    let (mut files, mut triples) = ([0; SIZE as usize], [0; SIZE as usize]);
    for file in 0..7 {
        files[file] = spread(attackers.bits() >> (8 * file)) + 2 * spread(defenders.bits() >> (8 * file));
        triples[file] = files[file] + 3 * (files[file] >> 8) + 9 * (files[file] >> 16);
    }
    for across in 0..6 {
        let codes = joined(triples[across], triples[across + 1]);
        for along in 0..5 {
            visit(across * 5 + along, lane(codes, along));
        }
    }
    for along in 0..5 {
        let triples = files[along] + 3 * files[along + 1] + 9 * files[along + 2];
        let codes = joined(triples, triples >> 8);
        for across in 0..6 {
            visit(30 + across * 5 + along, lane(codes, across));
        }
    }
}

/// Joins the bytes of two words into codes. A code needs ten bits, so even and odd bytes go apart.
const fn joined(low: u64, high: u64) -> [u64; 2] {
    const LANES: u64 = 0x00ff_00ff_00ff;
    [(low & LANES) + 27 * (high & LANES), (low >> 8 & LANES) + 27 * (high >> 8 & LANES)]
}

const fn lane(codes: [u64; 2], byte: usize) -> usize {
    (codes[byte % 2] >> (16 * (byte / 2))) as usize & CODE_MASK
}

/// The class of every window and code on a board of `size` ranks, at `window * CODES + code`.
pub fn classes(size: u8) -> Vec<u16> {
    let mut classes = vec![OFF_BOARD; WINDOWS * CODES];
    let windows: Vec<[House; 6]> = (0..WINDOWS).map(houses).collect();
    let mut next_class = 0;
    for (window, own) in windows.iter().enumerate() {
        if classes[window * CODES] != OFF_BOARD || !Bitboard::square(size).contains(own[5]) {
            continue;
        }
        let images: Vec<(usize, [u16; 6])> =
            (0..8).filter_map(|symmetry| image(own, size, symmetry, &windows)).collect();
        for code in 0..CODES as u16 {
            if classes[window * CODES + usize::from(code)] != OFF_BOARD {
                continue;
            }
            for (twin, powers) in &images {
                let twin_code: u16 = (0..6).map(|digit| code / POWERS[digit] % 3 * powers[digit]).sum();
                classes[twin * CODES + usize::from(twin_code)] = next_class;
            }
            next_class += 1;
        }
    }
    classes
}

/// The window that a symmetry carries `own` to, and what each of its digits is worth there.
fn image(own: &[House; 6], size: u8, symmetry: u8, windows: &[[House; 6]]) -> Option<(usize, [u16; 6])> {
    windows.iter().enumerate().find_map(|(twin, theirs)| {
        let mut powers = [0; 6];
        for (power, house) in powers.iter_mut().zip(own) {
            *power =
                POWERS[theirs.iter().position(|&other| other == house.transformed_within(size, symmetry))?];
        }
        Some((twin, powers))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::{Phase, Rules, Setup};

    #[test]
    fn the_class_count_is_right() {
        for (size, count) in [(7, CLASSES), (5, SMALL_CLASSES)] {
            let last = classes(size).into_iter().filter(|&class| class != OFF_BOARD).max();
            assert_eq!(last, Some(count as u16 - 1));
        }
    }

    #[test]
    fn codes_match_the_houses_of_their_windows() {
        let mut random = Random::new(0);
        for _ in 0..100 {
            let attackers = random.houses(Bitboard::ALL, 20);
            let defenders = random.houses(!attackers, 20);
            let digit =
                |house| u16::from(attackers.contains(house)) + 2 * u16::from(defenders.contains(house));
            let mut seen = 0_u64;
            let position =
                Setup::new(attackers, defenders, Side::Attacker, Phase::Move).validate(Rules::default());
            each_code(&position.unwrap(), |window, code| {
                let expected: u16 =
                    houses(window).into_iter().zip(POWERS).map(|(house, power)| digit(house) * power).sum();
                assert_eq!(code, usize::from(expected));
                seen |= 1 << window;
            });
            assert_eq!(seen.count_ones() as usize, WINDOWS);
        }
    }
}
