import { describe, expect, it } from 'vitest';
import { createGame, play } from './index.js';
import { errorOf, playAll } from './testing/positions.js';

const start = createGame({ size: 15, rule: 'standard', opening: 'swap2' });
const three = playAll(start, 'h8 i9 j10');
const choose = (game, choice) => play(game, { type: 'choose', choice });
const five = playAll(choose(three, 'place-two'), 'a1 b2');

describe('Swap2', () => {
  it('has the first player place three stones, and then the second choose', () => {
    expect(playAll(start, 'h8 i9').swap2).toMatchObject({
      phase: 'place-three',
      actor: 'first',
      choices: [],
    });
    expect(three.swap2).toEqual({
      phase: 'second-chooses',
      actor: 'second',
      choices: ['black', 'white', 'place-two'],
      colours: undefined,
    });
  });

  it('lets the second player place two more and hand the choice back', () => {
    const four = playAll(choose(three, 'place-two'), 'a1');
    expect(four.swap2).toMatchObject({ phase: 'place-two', actor: 'second', choices: [] });
    expect(five.swap2).toMatchObject({
      phase: 'first-chooses',
      actor: 'first',
      choices: ['black', 'white'],
    });
  });

  it.each([
    ['second', 'black', three],
    ['second', 'white', three],
    ['first', 'black', five],
    ['first', 'white', five],
  ])(
    'gives the %s player %s, and each turn to the holder of its colour',
    (player, colour, before) => {
      let game = choose(before, colour);
      expect(game.toMove).toBe('white');
      for (let x = 0; x < 4; x++) {
        const { phase, colours, actor } = game.swap2;
        expect([phase, colours[player], colours[actor]]).toEqual(['done', colour, game.toMove]);
        game = play(game, { x, y: 0 });
      }
    },
  );

  it('remembers how many stones were placed before the colours were taken', () => {
    const stonesOf = (game) => game.swap2.openingStones;
    expect(stonesOf(playAll(choose(three, 'white'), 'a1 b2 c3'))).toBe(3);
    expect(stonesOf(playAll(choose(five, 'black'), 'c3'))).toBe(5);
    expect(stonesOf(five)).toBeUndefined();
  });

  it('refuses a stone when a choice is due, and a choice that is not open', () => {
    expect(errorOf(() => playAll(three, 'a1')).code).toBe('choice-due');
    expect(errorOf(() => choose(five, 'place-two')).code).toBe('choice-not-open');
    expect(errorOf(() => choose(start, 'black')).code).toBe('choice-not-open');
    expect(errorOf(() => choose(createGame({ size: 15, rule: 'renju' }), 'black')).code).toBe(
      'choice-not-open',
    );
  });
});
