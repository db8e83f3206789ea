/** The text of a new trick: short, sound, and easy to break. */
export const STARTER = `trick "My trick"
effect "You cut five cards and take one. The magician names it."

# Change anything: the trick is proved again as you type.
# What happens if you make the cut a shuffle?

piles packet = [AC 2H 3S 4D 5C], hand

spectator {
  choose depth in 0..4
  cut depth of packet
  deal 1 from packet to hand
}

see next = packet[1] ask "Which card is on top now?"
reveal hand[1]
`;
