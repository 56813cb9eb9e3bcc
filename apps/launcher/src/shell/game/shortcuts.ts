/** What the keys that every game shares can do. */
export interface Commands {
  readonly undo: () => void;
  readonly redo: () => void;
  readonly newGame: () => void;
  readonly restart: () => void;
  readonly help: () => void;
  readonly closePanel: () => void;
  /** The game's own keys, which come first. */
  readonly gameKey: (event: KeyboardEvent) => boolean;
}

/** Whether an event is aimed at something that takes typed text. */
export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.matches(
      'textarea, select, input:not([type=checkbox], [type=radio], [type=file], [type=range])',
    )
  );
}

function belongsToControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element)) return false;
  if (key === ' ' || key === 'Enter') return target.matches('button, a, input, summary');
  return /^(Arrow|Home|End|Page)/.test(key) && target.matches('[type=radio], [type=range]');
}

function sharedCommand(event: KeyboardEvent, commands: Commands): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z') return event.shiftKey ? commands.redo : commands.undo;
    return key === 'y' ? commands.redo : undefined;
  }
  if (event.repeat) return undefined;
  if (key === '?') return commands.help;
  if (key === 'n' || key === 'f2') return commands.newGame;
  return key === 'r' ? commands.restart : undefined;
}

export function listenForKeys(commands: Commands, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') commands.closePanel();
    if (event.altKey || isTyping(event) || belongsToControl(event)) return;
    if (event.ctrlKey || event.metaKey || !commands.gameKey(event)) {
      const command = sharedCommand(event, commands);
      if (command === undefined) return;
      command();
    }
    event.preventDefault();
  };
  addEventListener('keydown', onKey, { signal });
}
