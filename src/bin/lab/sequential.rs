//! The sequential probability ratio test, which stops a match as soon as it has shown enough.

/// The logarithm of 19: either verdict is wrong one time in twenty.
const BOUND: f64 = 2.944;
/// Fewer pairs say too little about their own variance.
const FEWEST_PAIRS: usize = 20;

/// Whether the first player's true score is `better` rather than a half, once the pairs of games can tell.
/// Each of `pairs` is the mean of two games' points, which is taken as normally distributed.
pub fn is_better(pairs: &[f64], better: f64) -> Option<bool> {
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / count;
    // The floor is the variance that one decisive pair would give.
    let evidence = count * (better - 0.5) * (2.0 * mean - 0.5 - better) / (2.0 * variance.max(0.25 / count));
    (pairs.len() >= FEWEST_PAIRS && evidence.abs() >= BOUND).then_some(evidence > 0.0)
}

#[cfg(test)]
mod tests {
    use kharbga::random::Random;

    use super::*;

    /// Of 400 matches by a player who wins `percent` of its games, how many call it better at 55%.
    fn accepted(percent: u32) -> usize {
        let mut random = Random::new(percent.into());
        let mut verdict = || {
            let mut pairs = Vec::new();
            loop {
                pairs.push([0; 2].map(|_| f64::from(random.below(100) < percent)).iter().sum::<f64>() / 2.0);
                if let Some(verdict) = is_better(&pairs, 0.55) {
                    return verdict;
                }
            }
        };
        (0..400).filter(|_| verdict()).count()
    }

    #[test]
    fn each_verdict_is_wrong_about_one_time_in_twenty() {
        assert!((5..=36).contains(&accepted(50)), "{}", accepted(50));
        assert!((364..=395).contains(&accepted(55)), "{}", accepted(55));
    }
}
