let answer: Promise<boolean> | undefined;

/** Asks the browser, once a visit, never to evict what is stored. Says whether it agreed. */
export function askToPersist(): Promise<boolean> {
  // A page that is not served securely has no storage manager.
  answer ??= Promise.resolve()
    .then(() => navigator.storage.persist())
    .catch(() => false);
  return answer;
}
