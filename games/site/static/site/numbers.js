// Whole numbers as people type them, sums too. They go in text fields: an iPhone's number pad has
// no minus.

const SIGN = "(-|−|–|\\++)";
/** For a field's `pattern`. */
export const WHOLE_NUMBER = ` *${SIGN}? *[0-9]{1,5}( *${SIGN} *[0-9]{1,5})* *(\\+*|=) *`;

/** @param {string} typed */
export const termsIn = (typed) => typed.replace(/[-−–] */g, "-").match(/-?\d+/g) ?? [];

/** @param {string} typed */
export const numberIn = (typed) => termsIn(typed).reduce((sum, term) => sum + Number(term), 0);
