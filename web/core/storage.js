// What the browser keeps between visits. Each value is filed under its version, so that a later
// release can read an earlier one's, and an earlier release cannot spoil a later one's.

import { useEffect, useState } from "../vendor/preact.js";

/** @template Value */
export class Store {
  #key;
  #initial;
  #isSound;
  /** @type {Set<() => void>} */
  #watchers = new Set();
  /** @type {{ text: string | null, value: Value } | undefined} */
  #seen;
  /** Whether the last change is only in memory, because the browser's storage is full or shut. */
  unsaved = false;

  /**
   * @param {string} name
   * @param {number} version
   * @param {Value} initial the value until one is stored
   * @param {(value: any) => boolean} [isSound] tells a stored value from a damaged one
   */
  constructor(name, version, initial, isSound = (value) => value != null) {
    this.#key = `sleightless.${name}.v${version}`;
    this.#initial = initial;
    this.#isSound = isSound;
    addEventListener("storage", () => this.#announce());
  }

  /** @returns {Value} */
  get() {
    if (this.unsaved && this.#seen) return this.#seen.value;
    let text = null;
    let value = this.#initial;
    try {
      text = localStorage.getItem(this.#key);
      if (this.#seen?.text === text) return this.#seen.value;
      const stored = JSON.parse(text ?? "null");
      if (this.#isSound(stored)) value = stored;
    } catch {
      // A damaged value counts as none.
    }
    this.#seen = { text, value };
    return value;
  }

  /** @param {Value} value */
  set(value) {
    const text = JSON.stringify(value);
    this.#seen = { text, value };
    try {
      localStorage.setItem(this.#key, text);
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
    this.#announce();
  }

  /**
   * Changes the value as it is stored now, so that another tab's changes are kept.
   * @param {(value: Value) => Value} change
   */
  update(change) {
    this.set(change(this.get()));
  }

  /**
   * @param {() => void} watcher called after every change, in this tab or another
   * @returns {() => void} stops watching
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  #announce() {
    for (const watcher of this.#watchers) watcher();
  }
}

/**
 * The store's value, kept up to date.
 * @template Value
 * @param {Store<Value>} store
 */
export function useStored(store) {
  const [, redraw] = useState({});
  useEffect(() => store.watch(() => redraw({})), [store]);
  return store.get();
}
