/** Addresses within the page: `#/maze`, `#/maze/daily`, `#/maze/link/<code>` and `#/maze/game/<id>`. */
export interface Route {
  readonly game: string;
  /** What to open in place of the current game. */
  readonly kind?: string;
  readonly value?: string;
}

export function hashOf({ game, kind, value }: Route): string {
  return ['#', game, kind, value].filter((part) => part !== undefined).join('/');
}

/** The whole address, for sharing. */
export function addressOf(route: Route): string {
  return location.href.replace(/[?#].*/, '') + hashOf(route);
}

/** Whether the page's address still names a route. */
export function isCurrent(route: Route): boolean {
  const current = routeIn(location.hash);
  return current !== undefined && hashOf(current) === hashOf(route);
}

/** The route in a hash, or in any text that holds a link. Whatever follows it is passed over. */
export function routeIn(text: string): Route | undefined {
  const [, game, kind, value] =
    /#\/([a-z]+(?:-[a-z]+)*)(?:\/([a-z]+)(?:\/([\w~-]+))?)?/.exec(text) ?? [];
  return game === undefined ? undefined : { game, kind, value };
}
