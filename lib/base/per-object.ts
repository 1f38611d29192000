/** A class that extends this one puts its fields on the object that it is given. */
class Onto {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is how a subclass gets the object as its own
    return target;
  }
}

/**
 * Makes `compute` run once for each object, and keeps the result in a private field of that object. In a `WeakMap`,
 * a result that leads back to its object would outlive the quick collections, and keep a whole audit's data with it.
 * A frozen object may refuse the field, so it gets its result anew each time.
 */
export function perObject<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  class Holder extends Onto {
    readonly #result: T;

    constructor(key: Key, result: T) {
      super(key);
      this.#result = result;
    }

    static resultOf(key: Key): T {
      if (#result in key) return key.#result;
      return Object.isExtensible(key) ? new Holder(key, compute(key)).#result : compute(key);
    }
  }
  return Holder.resultOf;
}
