/** The question is valid, but its answer is past a limit of work or memory, and so is not known. */
export class LimitError extends Error {
  override name = "LimitError";
}

/** @internal Calls the WebAssembly, and turns what it throws into an error. */
export function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (!Array.isArray(thrown)) throw thrown;
    const [isLimit, message] = thrown as [boolean, string];
    throw isLimit ? new LimitError(message) : new RangeError(message);
  }
}
