// What picture.py sends. Only the type checker reads this file.

/** @typedef {{colour: string, ink: string, figure: string, name: string}} Chip */
/** @typedef {{chip: Chip, number: number}[]} Stack Runs of one colour, from the bottom up. */
/** @typedef {{figure: string, number: number, coin: boolean}} Notes */
/**
 * @typedef {object} Pile Chips, notes or lammers.
 * @property {string} role
 * @property {string} label
 * @property {string} figure
 * @property {string} name
 * @property {Stack} stack
 * @property {Notes[]} notes
 * @property {number} lammers
 */
/** @typedef {{rank: string, suit: string, sideways: boolean}} Card One that is face down has no rank. */
/** @typedef {{seat: number, hand: number, kind?: string}} Spot */

/**
 * @typedef {object} Place A hand, or a wager that lies apart from it.
 * @property {Spot} spot
 * @property {string} key
 * @property {boolean} marked
 * @property {boolean} hand
 * @property {string} name All of it in words.
 * @property {string} label
 * @property {string} short
 * @property {Card[]} cards
 * @property {Pile[]} piles
 * @property {string} result Empty while it is at stake.
 * @property {boolean} taken
 * @property {string} total
 */

/** @typedef {Place & {caption: string, says: string, note: string, against: Card[], againstLabel: string}} CloseUp */
/** @typedef {{number: number, marked: boolean, name: string, places: Place[], asks: string, late: Stack}} Seat */

/**
 * @typedef {object} Moving A signal, or the sight of an incident.
 * @property {string} movement Empty where there is only speech.
 * @property {string} words
 * @property {string} says
 * @property {string} where
 * @property {string} lacks Said of a signal that comes with no chips.
 * @property {boolean} lammer One lies in place of the bet.
 * @property {number} skin
 * @property {number} sleeve
 * @property {boolean} left
 * @property {Card[]} cards
 * @property {Stack} bet
 * @property {Stack} chips The ones that move.
 */

/**
 * @typedef {object} Picture
 * @property {boolean} whole False for a drill on one hand or one stack.
 * @property {boolean} dealt
 * @property {string} house
 * @property {string[]} headlines
 * @property {string[]} features
 * @property {string[]} rules
 * @property {string[]} sign
 * @property {string[][]} limits
 * @property {Chip[]} rack
 * @property {Seat[]} seats
 * @property {Place & {peek: string}} dealer
 * @property {CloseUp | null} closeUp
 * @property {Moving | null} moving
 */

export {};
