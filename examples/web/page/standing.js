// Where the people at this screen stand in the game.

/**
 * Whether the seat that is shown can still win.
 * @param {Table} table
 */
export const isStillIn = ({ me, state }) =>
  me !== undefined && !state.players[me.seat]?.is_out && !state.game?.ending;

/**
 * Whether the game waits for any seat of this browser.
 * @param {Table} table
 */
export function isCalled({ state, seats }) {
  const question = state.game?.question;
  return seats.some((it) => it.seat === question?.player && question.buttons.length > 0);
}
