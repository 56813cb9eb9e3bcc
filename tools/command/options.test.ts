import { expect, it } from 'vitest';
import { HELP, parseOptions } from './options.js';

it('uses the port that the help names', () => {
  expect(HELP).toContain(`${parseOptions([]).port} by default`);
});

it.each([
  [['--port', '8080'], 8080],
  [['--port=65535'], 65_535],
  [['-p', '0'], 0],
])('reads %j', (args, port) => {
  expect(parseOptions(args).port).toBe(port);
});

it.each(['', ' ', 'http', '-1', '80.5', '1e3', '0x50', '65536'])('refuses port "%s"', (port) => {
  expect(() => parseOptions([`--port=${port}`])).toThrow(`from 0 to 65535, not "${port}"`);
});

it.each(['--port', '--prot', 'maze'])('names %s when it cannot use it', (word) => {
  expect(() => parseOptions([word])).toThrow(word);
});
