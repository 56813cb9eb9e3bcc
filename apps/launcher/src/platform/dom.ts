export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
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
