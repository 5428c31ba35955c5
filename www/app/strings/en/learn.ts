// The lessons and the rule book.
import { turns } from "./counts.js";

export const lessons = {
  placing: {
    title: "The board",
    intro: "The hollows are houses and the pieces are dogs. Each side places its 24 dogs, two at a turn.",
    task: "Place two dogs, anywhere but the centre.",
    wrong: "Choose any empty house but the centre.",
    solved: "That is one turn. You go on until only the centre is empty.",
  },
  stepping: {
    title: "Stepping",
    intro: "Once all the dogs stand, the battle begins. A dog steps one house up, down, left or right.",
    task: "Tap your red dog, then the marked house. You can also drag it.",
    wrong: "That is a step, but not to the marked house.",
    solved: "One step, and the turn passes to the other side.",
  },
  capturing: {
    title: "Capturing",
    intro: "Step so that an enemy dog is caught in a line between two of yours, and it leaves the board.",
    task: "Capture a blue dog.",
    wrong: "Nothing was caught. Close the gap beside e4.",
    solved: "Captured! Take every enemy dog and you win.",
  },
  diagonals: {
    title: "Never diagonally",
    intro: "Only a straight line captures, along a rank or a file. A dog between two of yours on a slant is safe.",
    task: "Only one of the blue dogs can be captured. Take it.",
    wrong: "No capture: your two dogs must be in one rank or file.",
    solved: "f5 was in a straight line. Going to f4 would only have held e3 on a slant.",
  },
  between: {
    title: "Stepping between",
    intro: "Only the dog that moves captures. So you may step between two enemies without harm.",
    task: "You are blue. Step into the centre.",
    wrong: "Do not be afraid: step between the two red dogs.",
    solved: "Safe. To take it, a red dog must leave and come back.",
  },
  several: {
    title: "Several at once",
    intro: "One step captures in every direction in which it closes a line: up to three dogs.",
    task: "Capture three dogs with one step.",
    wrong: "Find the empty house that touches all three.",
    solved: "Three dogs with one step.",
  },
  chains: {
    title: "Chains",
    intro: "After a capture, if the same dog can capture again, it must. Long chains win games.",
    task: "Capture three dogs in one turn.",
    wrong: "A step that captures nothing ends the turn. Begin with a capture.",
    solved: "A chain can even enter the houses that it has just cleared.",
  },
  fortress: {
    title: "Asking for two",
    intro: "The Defender may give up a free dog that is safe behind a wall. The Attacker must give two in return.",
    task: "You are blue. Press “Ask for two”, then tap the marked dog.",
    wrong: "That was an ordinary step. Use the “Ask for two” button.",
    solved: "One for two. This is why the Defender builds a fortress.",
  },
  paying: {
    title: "Paying",
    intro: "The Attacker chooses which two dogs to pay. They must be free to move and out of the battle.",
    task: "Pay two dogs. The one on c4 is in the battle.",
    wrong: "Choose the two marked dogs.",
    solved: "Paid. The Attacker now takes an ordinary turn.",
  },
  shutting: {
    title: "Shutting the Attacker in",
    intro: "If the Attacker has no step to make, the Defender wins at once.",
    task: "You are blue. Win with one step.",
    wrong: "The red dog can still move. Fill its last empty house.",
    solved: "The Attacker cannot move, and you win.",
  },
  blockade: {
    title: "Shutting the Defender in",
    intro:
      "The Attacker may shut the Defender in only by a capture, and then plays on alone. The way must be opened within 20 turns.",
    task: "Capture e4. Then move again, and let the corner dog out.",
    wrong: "Capture e4 first, and open the way in time.",
    solved: "In a real game, use the free turns to set a trap before you open.",
  },
  planning: {
    title: "A good placement",
    intro:
      "Placement decides most games. The Attacker needs a dog beside the centre and a capture waiting; the Defender, a walled corner.",
    task: "Place two dogs so that a first step into the centre would capture c4.",
    wrong: "You need one dog behind c4, and one beside the centre.",
    solved: "One dog to step in, one to close the line. You are ready to play.",
  },
  smallBoard: {
    title: "The small board",
    intro: "On 5×5 each side has 12 dogs, and the centre is c3. The rules are the same, and a game fits a short break.",
    task: "Capture a blue dog.",
    wrong: "Step into the centre, so that c4 is between two of yours.",
    solved: "With so few dogs, each one counts for more.",
  },
  firstDog: {
    title: "The first dog",
    intro: "In northern Tunisia, each side's very first dog goes beside the centre.",
    task: "Place two dogs: the first on a marked house.",
    wrong: "The first dog must touch the centre.",
    solved: "So both sides always have a way into the centre.",
  },
  stopping: {
    title: "Stopping a chain",
    intro: "In northern Tunisia and in Seega you need not go on capturing. The next capture may be a trap.",
    task: "Capture e4, then press “Stop here”.",
    wrong: "Take only e4: on f5 your dog would be captured at once.",
    solved: "One dog won, and yours is safe.",
  },
  noSacrifice: {
    title: "No asking for two",
    intro:
      "In northern Tunisia and in Seega nobody asks for two. A fortress only keeps dogs safe, and you must still move.",
    task: "You are blue. Move without opening your wall.",
    wrong: "That dog was part of the wall. Move the one inside.",
    solved: "A fortress needs an empty house inside it, to move in.",
  },
  shutInLoses: {
    title: "Shut in, you lose",
    intro: "In northern Tunisia, either side loses when it cannot move. Any step may shut it in.",
    task: "Win with one step.",
    wrong: "The blue dog can still move. Fill its last empty house.",
    solved: "The Defender cannot move, and you win.",
  },
  defenderFirst: {
    title: "The Defender places first",
    intro: "In Seega the Defender places the first two dogs. The Attacker places last, and then opens the battle.",
    task: "You are blue. Place two dogs.",
    wrong: "Choose any empty house but the centre.",
    solved: "The Attacker will have the last word in the placement.",
  },
  safeCentre: {
    title: "The safe centre",
    intro: "In Seega a dog on the centre cannot be captured.",
    task: "Only one blue dog can be captured. Take it.",
    wrong: "The dog on the centre is safe. Close the line on a4.",
    solved: "The centre is a refuge, and a dog there still helps to capture.",
  },
  reopening: {
    title: "Making room",
    intro: "In Seega a side that cannot move misses its turn, and the other side must give it room.",
    task: "Blue is shut in. Play a step that lets it out.",
    wrong: "Move one of the two dogs beside a1.",
    solved: "Blue has a step again, and it is blue's turn.",
  },
  noChains: {
    title: "One capture a turn",
    intro: "Under “Our own rules” you can play without chains. A step that captures then ends the turn.",
    task: "Capture two dogs this turn.",
    wrong: "No chain follows here. Find the step that takes two at once.",
    solved: "Without chains, only what one step takes counts.",
  },
};

export const rules = {
  title: "Rules",
  intro: (houses: number, dogs: number): string =>
    `The game is played on ${houses} houses, with ${dogs} dogs a side: the Attacker's are red, the Defender's blue. Step through each diagram with its arrows.`,
  firstToPlace: { attacker: "The Attacker begins.", defender: "The Defender begins." },
  firstDog: "Each side's very first dog must go beside the centre.",
  unopened: {
    blockade: "An Attacker who keeps the Defender shut in for 20 turns without a capture loses.",
    reopens: "A side that cannot give its shut-in opponent room loses, once 20 turns have gone without a capture.",
  },
  stall: {
    count: (count: number): string =>
      `After ${turns(count)} in which no dog leaves the board, the side with more dogs wins; after 12, the players may count at once.`,
    draw: (count: number): string => `After ${turns(count)} in which no dog leaves the board, the game is drawn.`,
    never: "This game has no limit on turns without a capture.",
  },
  unchecked: "These rules come from books, and no player of this game has checked our reading.",
  others: "Other boards and rules are under “New game”, and the stall options in the settings.",
  sections: {
    placement: {
      title: "Placement",
      text: "In turn, each side places two dogs on any empty houses but the centre. Nothing is captured yet. When all of them stand, the Attacker opens the battle by stepping into the centre.",
    },
    capture: {
      title: "Stepping and capturing",
      text: "A dog steps to an empty house beside it, never diagonally. It captures each enemy neighbour that has another of your dogs straight behind it. Two enemies in a row are safe, and so is a dog that steps between two enemies. You never have to start capturing.",
    },
    forced: {
      title: "Chains",
      text: "After a capture, the same dog must capture again for as long as it can. Where it has a choice, you choose.",
    },
    sacrifice: {
      title: "Asking for two",
      text: "Instead of moving, the Defender may give up a dog that can move and that the Attacker could never reach. The Attacker pays two dogs that can move and that touch no Defender dog open to capture, and then moves. Without two such dogs there is no sacrifice.",
    },
    blockade: {
      title: "Shutting the Defender in",
      text: "The Attacker may not leave the Defender without a step on the first turn of the battle, and later only by a capture. The Attacker then plays turn after turn until the Defender has a step again.",
    },
    safeCentre: {
      title: "The safe centre",
      text: "A dog on the centre is never captured. It captures, and helps to capture, like any other.",
    },
    optional: {
      title: "Chains",
      text: "After a capture, the same dog may capture again for as long as it can. You may also stop at any point.",
    },
    none: {
      title: "One capture a turn",
      text: "A step that captures ends the turn, even if the dog could capture again.",
    },
    loses: {
      title: "Shutting in",
      text: "A side that has no step when its turn comes loses. This holds for both sides, from the first step of the battle.",
    },
    reopens: {
      title: "Shutting in",
      text: "A side that has no step misses its turn. The other side must then play a step that gives it room, if there is one.",
    },
    blocked: {
      title: "Shutting the Attacker in",
      text: "The Defender wins whenever the Attacker has no legal step, even the very first.",
    },
    winning: { title: "Winning", text: "You win when the other side has no dogs left, or resigns." },
    stalling: { title: "House rules", text: "These are not traditional; they end a game that goes nowhere." },
  },
};
