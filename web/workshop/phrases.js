/**
 * The commonest lines of the language, with their meanings. In this order they make a sound trick.
 * @type {Record<string, [line: string, meaning: string][]>}
 */
export const PHRASES = {
  "Words for the handout": [
    ['trick "My trick"', "The title. Only this one is needed"],
    ['credit "Traditional"', "Who invented it"],
    ['effect "I name your card."', "What the audience sees"],
    ['setup "Take a new deck."', "What to prepare"],
    ['step "Deal two piles."', "One step of the method. Write as many as you need"],
    ['why "Each card has its own value."', "The reason"],
  ],
  "The cards": [
    ["piles deck = new_deck, left, right, hand", "A full deck and three empty piles"],
    ["piles packet = [AC 2H 3S 4D]", "These cards, top first"],
    ['param most = 3 in 1..4 "the deepest cut"', "A number that Settings can change"],
  ],
  Moves: [
    ["deal 6 from deck to left, right", "Six cards in all, one at a time"],
    ["move 3 from deck to bottom of left", "A block, in its order"],
    ["cut 2 of packet", "From the top to the bottom"],
    ["turn 2 of packet", "Two cards turn over as one"],
    ["flip packet[1]", "One card turns over. Place 1 is the top"],
    ["swap packet[1] with packet[4]", "Two cards change places"],
    ['spell(packet, "ace")', "Deal a card for each letter, and drop the rest on top"],
    ["repeat 3 { cut 1 of packet }", "Three times over"],
  ],
  "The spectator, in secret": [
    ["spectator { choose n in 1..most; cut n of packet }", "Any number, and a move that uses it"],
    ["spectator { pick 1 from left to hand }", "Any card"],
    ["spectator { cut_anywhere(packet) }", "Any cut"],
    ["spectator { riffle_shuffle(packet) }", "Any riffle"],
    ["spectator { shuffle right }", "Any order"],
  ],
  "What you say and learn": [
    ['say "Look at your card."', "Patter"],
    ['see key = bottom(packet) ask "Which card is on the bottom?"', "You glimpse a card"],
    [
      'spectator { tell total = 2 * value(hand[1]) ask "What is twice its value?" }',
      "They tell you something. A card also has a `suit` and a `colour`",
    ],
  ],
  "What you claim": [
    ['expect size(right) == 3 "three cards are on the right"', "This is always true"],
    ["reveal value(hand[1]) by total / 2", "Your method gives the secret"],
    [
      'reveal hand[1] saying "It is {it}."',
      "With no method, Sleightless looks for one and makes the crib",
    ],
  ],
};
