// What a puzzle's stated goal means, worked out apart from the site's judge and the miner: it shares only the `Game`.

const lead = (side, { dogs, toPlace }) =>
  (dogs.attacker.length + toPlace.attacker - dogs.defender.length - toPlace.defender) * (side === "attacker" ? 1 : -1);

function playing(game, steps, work) {
  for (const step of steps) game.play(step);
  const result = work();
  for (const _ of steps) game.undo();
  return result;
}

/** Every whole turn, as lists of steps, with a pair in alphabetical order. */
export function turnsOf(game) {
  const legal = game.legalMoves();
  if (legal[0]?.kind === "place") {
    const houses = legal.map((step) => step.house).sort();
    return houses.flatMap((first, index) => houses.slice(index + 1).map((second) => [first, second]));
  }
  const rests = () => (game.state().chain ? turnsOf(game) : [[]]);
  return legal.flatMap(({ notation, captures }) =>
    captures.length ? playing(game, [notation], rests).map((rest) => [notation, ...rest]) : [[notation]],
  );
}

const beside = (house, files, ranks) => String.fromCharCode(house.charCodeAt(0) + files) + (Number(house[1]) + ranks);
const lines = (house) => [
  [beside(house, -1, 0), beside(house, 1, 0)],
  [beside(house, 0, -1), beside(house, 0, 1)],
];

/** The Defender's dogs that the Attacker's could never touch, walking and capturing for as long as they liked. */
export function untouchable(game) {
  const { attacker, defender } = game.state().dogs;
  const reached = new Set(attacker);
  const gives = (house) =>
    /^[a-g][1-7]$/.test(house) &&
    (!defender.includes(house) || lines(house).some((ends) => ends.every((end) => reached.has(end))));
  // A set's loop also visits what is added to it.
  for (const house of reached) for (const next of lines(house).flat().filter(gives)) reached.add(next);
  return defender.filter(
    (dog) =>
      !lines(dog)
        .flat()
        .some((house) => reached.has(house)),
  );
}

/** The Defender's dogs that are out of touch with the Attacker's reach, were every other house the Attacker's. */
export function walledIn(game) {
  const dogs = game.state().dogs.defender;
  const safe = new Set(dogs);
  const reached = (house) => /^[a-g][1-7]$/.test(house) && !safe.has(house);
  const exposed = () => [...safe].find((dog) => lines(dog).some((ends) => ends.every(reached)));
  while (safe.delete(exposed()));
  return dogs.filter((dog) => !lines(dog).flat().some(reached));
}

/** `met` and `holds` take a game from the puzzle's position, between two turns. */
export function oracleFor({ goal }) {
  const known = new Map();
  let solver;
  let target;

  /** When each turn last settled a question. The latest are tried first, which only saves time. */
  const settled = new Map();
  let clock = 0;

  /** Whether the solver can bring `check` about by the next turn, or the other side cannot prevent it. */
  function next(game, { turn }, check) {
    const recency = (steps) => settled.get(turn + steps) ?? 0;
    const turns = turnsOf(game).sort((first, second) => recency(second) - recency(first));
    const decisive = turns.find((steps) => playing(game, steps, check) === (turn === solver));
    if (decisive) settled.set(turn + decisive, ++clock);
    return Boolean(decisive) === (turn === solver);
  }

  function met(game, replies = goal.kept, state = game.state()) {
    if (state.outcome) return state.outcome.winner === solver;
    if (goal.aim === "fortress") return walledIn(game).length >= goal.inside.length;
    if (goal.aim === "opening") return state.phase !== "place";
    if (goal.aim === "win") return false;
    if (state.phase === "pay") return next(game, state, () => met(game, replies));
    if (lead(solver, state) < target) return false;
    return !replies || state.turn === solver || next(game, state, () => met(game, false));
  }

  function holds(game, left) {
    const key = left + game.position();
    if (!known.has(key)) known.set(key, canMeet(game, left, game.state()));
    return known.get(key);
  }

  function canMeet(game, left, state) {
    if (met(game, goal.kept, state)) return true;
    if (state.outcome || (left === 0 && goal.aim !== "opening")) return false;
    return next(game, state, () => holds(game, left - Number(state.turn === solver && state.phase !== "pay")));
  }

  /** Learns the start from the game, and gives the solver's turns that are left. */
  function survey(game) {
    const start = game.at(0).state();
    solver = start.turn;
    target = lead(solver, start) + goal.dogs;
    return goal.turns - game.turns().filter(({ side, notation }) => side === solver && !/^\*.*,/.test(notation)).length;
  }

  return {
    holds: (game) => holds(game, survey(game)),
    met: (game) => survey(game) >= 0 && met(game),
    gain: (game) => lead(game.at(0).state().turn, game.state()) - lead(game.at(0).state().turn, game.at(0).state()),
  };
}
